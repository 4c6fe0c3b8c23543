"""How setters speak of each kind of rule, in the concepts of `vocabulary.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.model.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Topic:
    """A rule as prose states it. In its patterns, a space means "and later", and `|` means "or".

    A clause states it if it matches one of `says`, holds no concept but those of this entry and
    the neutral ones, and holds none of the phrases in `never`.
    """

    kinds: str
    says: tuple[str, ...]
    words: str = ""
    never: tuple[str, ...] = ()
    # What else may be said of it, which adds nothing. Each may use its own concepts too.
    asides: tuple[str, ...] = ()
    # Its name alone states it. Its name, or the clause before, stands in for its mark.
    name: str = ""
    mark: str = ""
    # Of the constraints of its kinds, it speaks of those with this field and value.
    having: tuple[str, object] | None = None
    # The field that a number in the clause gives, and the concepts that stand for a number.
    value: str | None = None
    implied: Mapping[str, int] = field(default_factory=dict)
    # Whether digits may repeat on its mark, which a remark may confirm.
    repeats: bool | None = None
    # What its marks look like. A whole-grid rule has none, and cannot be vacuous.
    looks: str = ""

    def marks_in(self, ruleset: Ruleset) -> list[Constraint]:
        found = [each for each in ruleset.constraints if each.kind in self.kinds.split()]
        if not self.having:
            return found
        name, value = self.having
        return [each for each in found if getattr(each, name) == value]


_HOUSE = "row|column|box|region"
_EACH_ONCE = "alldigits|once|distinct"
_ON_A_LINE = "colour set"
_ON_AN_EDGE = "joined between adjacent orthogonal pair small mark clue"
_IN_A_CAGE = "clue small corner outlined some there colour"
_OUTSIDE = "clue row column direction see adjacent first"
_BY_A_MOVE = "move joined pair see"

CLASSIC = Topic(
    "",
    (
        "normal rule|sudoku",
        "sudoku|rule rule|sudoku",
        f"{_HOUSE} {_EACH_ONCE}",
        f"{_EACH_ONCE} {_HOUSE}",
        "row column box|region",
        "alldigits",
    ),
    "or outlined usual single include anyorder set",
    asides=("some digit given",),
    name="sudoku",
)

MARKED = (
    Topic(
        "killer",
        ("cage sum", "sum cage", "cage distinct", "distinct cage"),
        _IN_A_CAGE,
        never=("(?<!to )sum (all )?distinct", "distinct sum", "corner cell", "some (digit|cell)"),
        asides=(
            "notall cage sum|clue",
            "some cage not sum|clue",
            "cage not sum|clue may anything",
            "cage sum may given",
        ),
        name="killer",
        mark="cage",
        repeats=False,
        looks="cage",
    ),
    Topic(
        "sum",
        ("cage sum", "sum cage"),
        _IN_A_CAGE,
        never=("corner cell", "some (digit|cell)"),
        mark="cage",
        repeats=True,
        looks="cage",
    ),
    Topic(
        "product",
        ("cage product", "product cage"),
        _IN_A_CAGE,
        never=("corner cell", "some (digit|cell)"),
        mark="cage",
        repeats=True,
        looks="cage",
    ),
    Topic(
        "extra-region windoku jigsaw",
        (
            f"colour|extra|given region|box {_EACH_ONCE}",
            f"{_EACH_ONCE} colour|extra|given region|box",
            "9 colour cell alldigits",
        ),
        "outlined usual box set include 4",
        name="extra",
        mark="region",
        repeats=False,
        looks="shaded",
    ),
    Topic(
        "little-killer",
        ("diagonal sum", "sum diagonal", "outside sum direction arrow"),
        "outside clue arrow point small direction adjacent line",
        never=("diagonal sum to arrow$",),
        asides=("there|some diagonal outside",),
        name="littlekiller",
        mark="diagonal",
        repeats=True,
        looks="outside",
    ),
    Topic(
        "sandwich",
        ("sum crusts", "crusts sum"),
        f"{_OUTSIDE} exclusive",
        never=("first",),
        asides=("0 1 9 adjacent",),
        name="sandwich",
        mark="outside",
        looks="outside",
    ),
    Topic(
        "thermo",
        ("thermo increase", "increase thermo", "line increase bulb", "thermo bulb increase"),
        f"{_ON_A_LINE} round circle bulb tip end move joined order there some loosely",
        never=("from (tip|end)", "to (round |circle )?(bulb|circle)", "tip to"),
        asides=("thermo loosely", "thermo may branch", "thermo lowest bulb"),
        name="thermo",
        mark="line",
        repeats=False,
        looks="line circle",
    ),
    Topic(
        "slow-thermo",
        ("thermo|line nofall", "nofall thermo|line"),
        f"{_ON_A_LINE} round circle bulb tip end move joined adjacent",
        never=("from (tip|end)", "to (round |circle )?(bulb|circle)", "tip to"),
        name="slow",
        mark="thermo",
        repeats=True,
        looks="line circle",
    ),
    Topic(
        "arrow",
        (
            "arrow sum circle|pill|bulb",
            "sum arrow circle|pill|bulb",
            "circle|pill|bulb sum arrow",
        ),
        "shaft line joined read readingorder colour end adjacent separately",
        never=("(circle|pill|bulb) (digit )?sum to", "adjacent (digit|cell)", "(?<!circle )end"),
        asides=(
            "pill readingorder",
            "pair pill pill",
            "pill pill",
            "circle several arrow",
            "notall possible|necessarily arrow",
            "notall arrow necessarily",
        ),
        name="arrow",
        mark="arrow",
        repeats=True,
        looks="line circle",
    ),
    Topic(
        "double-arrow",
        ("line sum circle", "sum line sum circle"),
        f"{_ON_A_LINE} end pair both joined between same 2",
        name="doublearrow",
        mark="line",
        repeats=True,
        looks="line circle",
    ),
    Topic(
        "whispers",
        (
            "line differ atleast",
            "line atleast differ|joined",
            "differ line atleast",
            "differ atleast line",
        ),
        f"{_ON_A_LINE} adjacent joined pair between consecutive",
        never=("(not|and) consecutive", "consecutive ($|set|and|,)"),
        name="whispers",
        mark="line",
        value="gap",
        repeats=True,
        looks="line",
    ),
    Topic(
        "renban",
        ("line consecutive", "consecutive line", "line anyorder"),
        f"{_ON_A_LINE} once",
        name="renban",
        mark="line",
        repeats=False,
        looks="line",
    ),
    Topic(
        "nabner",
        (
            "line distinct not consecutive",
            "not pair line consecutive",
            "pair line distinct or consecutive",
        ),
        f"{_ON_A_LINE} or",
        name="nabner",
        mark="line",
        repeats=False,
        looks="line",
    ),
    Topic(
        "palindrome",
        ("line same bothways|end", "same bothways line", "line palindrome"),
        f"{_ON_A_LINE} read end order",
        name="palindrome",
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "between",
        ("line between circle|end|bulb", "line greater than 1 circle|end less than other"),
        f"{_ON_A_LINE} pair joined exclusive 2 thermo",
        name="betweenline",
        mark="line",
        repeats=True,
        looks="line circle",
    ),
    Topic(
        "lockout",
        ("diamond differ atleast 4 line not between diamond|end",),
        f"{_ON_A_LINE} pair joined other or same 2",
        name="lockout",
        mark="line",
        repeats=True,
        looks="line square",
    ),
    Topic(
        "region-sum",
        (
            "line box|region same sum",
            "line same sum box|region",
            "line sum box|region same",
            "sum line box|region same",
            "box|region line segment same sum",
        ),
        f"{_ON_A_LINE} pass usual border divide segment joined",
        never=("all (colour )?line",),
        asides=("line pass several box|region", "line varies"),
        name="regionsum",
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "entropic",
        ("line 3 entropies", "3 line entropies"),
        f"{_ON_A_LINE} adjacent consecutive include exactly anyorder row",
        asides=("line repeat pattern low|high middle low|high|or|like",),
        name="entropic",
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "modular",
        ("line 3 residues", "3 line residues"),
        f"{_ON_A_LINE} adjacent consecutive include exactly anyorder",
        name="modular",
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "parity-line",
        ("line alternate parity|odd", "alternate parity|odd line", "adjacent line distinct parity"),
        f"{_ON_A_LINE} between pair or even",
        never=("(?<!odd )or", "odd(?! or even)", "(?<!or )even"),
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "zipper",
        ("same distance middle line sum", "line same distance middle sum"),
        f"{_ON_A_LINE} pair joined circle",
        name="zipper",
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "same-difference",
        ("adjacent line same differ", "line adjacent same differ", "line adjacent differ same"),
        f"{_ON_A_LINE} pair",
        mark="line",
        repeats=True,
        looks="line",
    ),
    Topic(
        "sum-line",
        ("line divide segment|set sum",),
        f"{_ON_A_LINE} may joined exactly adjacent",
        mark="line",
        value="sum",
        repeats=True,
        looks="line",
    ),
    WHITE := Topic(
        "kropki",
        (
            "white dot consecutive|differ",
            "white circle between|joined consecutive|differ",
            "dot consecutive",
        ),
        f"{_ON_AN_EDGE} exactly =",
        never=("(?<!given )differ$",),
        asides=("1 2 may either|or dot|black",),
        name="kropki",
        mark="white dot",
        having=("colour", "white"),
        value="value",
        implied={"consecutive": 1},
        looks="dot",
    ),
    BLACK := Topic(
        "kropki",
        ("black dot ratio|double", "black circle between|joined ratio|double"),
        f"{_ON_AN_EDGE} exactly other = x",
        asides=("1 2 may either|or dot|white",),
        name="kropki",
        mark="black dot",
        having=("colour", "black"),
        value="value",
        implied={"double": 2},
        looks="dot",
    ),
    X := Topic(
        "xv", ("x sum 10",), _ON_AN_EDGE, name="xv", mark="x", having=("sum", 10), looks="text"
    ),
    V := Topic(
        "xv", ("v sum 5",), _ON_AN_EDGE, name="xv", mark="v", having=("sum", 5), looks="text"
    ),
    Topic(
        "greater-than",
        ("inequality point less|lowest",),
        f"{_ON_AN_EDGE} 2",
        name="inequality",
        mark="inequality",
        looks="text",
    ),
    Topic(
        "even-odd",
        ("circle odd",),
        "colour mark only",
        name="odd",
        mark="circle",
        having=("parity", "odd"),
        looks="circle",
    ),
    Topic(
        "even-odd",
        ("square even",),
        "colour mark only",
        name="even",
        mark="square",
        having=("parity", "even"),
        looks="square",
    ),
    Topic(
        "min-max",
        (
            "colour|maximum greater than adjacent|around",
            "colour white adjacent colour greater",
            "outward arrow greater than adjacent",
        ),
        "orthogonal white 4 arrow point",
        never=("than (\\w+ )*grey",),
        name="fortress",
        having=("extreme", "max"),
        looks="shaded",
    ),
    Topic(
        "min-max",
        ("colour|minimum less than adjacent|around", "inward arrow less than adjacent"),
        "orthogonal white 4 arrow point",
        never=("than (\\w+ )*grey",),
        having=("extreme", "min"),
        looks="shaded",
    ),
    Topic(
        "quadruple",
        ("circle|clue around|adjacent", "circle 4 cell"),
        "white small corner somewhere anyorder 2x2 square region set joined",
        asides=("digit repeat circle repeat",),
        name="quadruple",
        mark="circle",
        repeats=True,
        looks="corner",
    ),
    Topic(
        "counting-circles",
        ("circle count circle",),
        "exactly colour",
        mark="circle",
        looks="circle",
    ),
    Topic(
        "clone",
        (
            "colour|region|cage clone",
            "clone region same",
            "colour|clone same digit sameplace",
            "sameplace colour region same",
        ),
        "colour region cage same sameplace order pair set 2 circle or exactly",
        asides=("not turned or|allowed",),
        name="clone",
        repeats=True,
        looks="shaded cage",
    ),
    Topic(
        "skyscraper",
        ("outside count|digit see",),
        f"{_OUTSIDE} height hide may less greater small",
        asides=("digit height|skyscraper", "height hide 1|height|less"),
        name="skyscraper",
        mark="outside",
        looks="outside",
    ),
    Topic(
        "x-sum",
        ("sum first x x first|adjacent",),
        f"{_OUTSIDE} joined",
        name="xsum",
        mark="outside",
        looks="outside",
    ),
    Topic(
        "numbered-room",
        ("outside xth x first|adjacent",),
        f"{_OUTSIDE} position count same",
        name="numberedroom",
        mark="outside",
        looks="outside",
    ),
    Topic("indexer", (), "row column box colour", name="indexer", looks="shaded"),
)

BOTH_DIAGONALS = Topic(
    "diagonal",
    (f"bothdiagonals {_EACH_ONCE}", f"{_EACH_ONCE} bothdiagonals"),
    "colour include",
    name="sudokux",
)
WHOLE_GRID = (
    BOTH_DIAGONALS,
    Topic(
        "diagonal",
        (f"diagonal {_EACH_ONCE}", f"{_EACH_ONCE} diagonal", "diagonal sudoku|extra region"),
        "colour main line include",
        name="diagonal",
    ),
    *(
        Topic(
            "diagonal",
            (f"{way} {_EACH_ONCE}", f"{_EACH_ONCE} {way}"),
            "colour main",
            having=("direction", way),
        )
        for way in ("rising", "falling")
    ),
    Topic("jigsaw", ("irregular",), f"{_HOUSE} {_EACH_ONCE} outlined or", name="irregular"),
    Topic("windoku", (f"window {_EACH_ONCE}",), "colour usual region box 4", name="windoku"),
    Topic(
        "anti-knight",
        ("knight distinct|differ", "distinct knight", "not digit see knight"),
        _BY_A_MOVE,
        never=("distinct .*not", "not .*distinct"),
        name="antiknight",
    ),
    Topic(
        "anti-king",
        (
            "king distinct|differ",
            "distinct king",
            "diagonally adjacent distinct",
            "adjacent diagonally distinct",
            "distinct adjacent diagonally",
            "distinct diagonally adjacent",
            "digit not adjacent diagonally",
        ),
        f"{_BY_A_MOVE} orthogonal or",
        never=("distinct .*not", "not .*distinct"),
        name="antiking",
    ),
    Topic(
        "disjoint-groups",
        (
            "sameplace distinct|alldigits",
            "distinct sameplace",
            "not digit sameplace",
            "digit not sameplace",
        ),
        "box region usual pair several other than set",
        never=("distinct .*not", "not .*distinct"),
        name="disjoint",
    ),
    NON_CONSECUTIVE := Topic(
        "non-consecutive kropki-negative",
        (
            "adjacent not consecutive",
            "consecutive not adjacent",
            "not pair adjacent consecutive",
            "not consecutive adjacent",
            "adjacent nonconsecutive",
        ),
        "orthogonal pair differ 1",
        never=("not .*not", r"(?<!consecutive \( )differ", "(?<!differ )1"),
        name="nonconsecutive",
    ),
    Topic(
        "ratio-negative kropki-negative",
        ("adjacent not 2 ratio", "adjacent not ratio 2"),
        "orthogonal pair",
        having=("ratios", (2,)),
        never=("not .*not",),
    ),
    Topic(
        "xv-negative",
        ("adjacent not sum 5 or 10", "adjacent not sum 10 or 5", "not pair adjacent sum 5 or 10"),
        "orthogonal pair",
        never=("not .*not",),
    ),
    Topic(
        "global-entropy",
        ("2x2 entropies",),
        "square box region set include entropic there",
        name="global",
    ),
)

_EDGE_MARKS = "dot white black x v xv kropki mark clue pair possible or"
_RELATIONS = "consecutive ratio differ sum adjacent orthogonal between joined 1 2 5 10"
# That a pair without a dot, an X or a V could not have one.
ALL_GIVEN = Topic(
    "",
    (
        "all dot|x|v|xv|possible|pair given",
        "all consecutive|sum|ratio dot|x|v",
        "negative rule",
        "unmarked not consecutive|ratio|sum",
    ),
    f"{_EDGE_MARKS} {_RELATIONS} there",
    # The first is a pair's own rule: "all digits joined by an X sum to 10".
    never=("^(?!.*unmarked).*(not|all .*(dot|x|v) .*(consecutive|ratio|sum))",),
)
# That it could.
NOT_ALL_GIVEN = Topic(
    "",
    ("notall", "unmarked|other may|maybe", "may other not given"),
    f"{_EDGE_MARKS} {_RELATIONS} 3 4 6 7 8 9 unmarked other may maybe necessarily there not "
    "circle square colour quadruple inequality relation",
    never=("may not",),
)
# That the colours of cells are no rule.
NOTHING_MORE = Topic("", ("thatsall", "colouring|colour decorative"), "there only talk")
EDGE_MARKS = (WHITE, BLACK, X, V)
TOPICS = (CLASSIC, ALL_GIVEN, *MARKED, *WHOLE_GRID, NOT_ALL_GIVEN, NOTHING_MORE)
