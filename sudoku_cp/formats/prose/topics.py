"""How setters speak of each kind of rule, in the concepts of `vocabulary.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.model.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Topic:
    """A rule as prose states it.

    `says` lists patterns, with commas between them. In a pattern, a space means "and later", `|`
    means "or", and `colour` is any colour. A clause states the rule if it matches one, has no
    concept but the neutral ones and those of this entry, and matches no regex in `never`.
    """

    kinds: str
    says: str
    words: str = ""
    never: tuple[str, ...] = ()
    # Patterns of what else may be said of it, which adds nothing.
    asides: str = ""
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
    # What its marks look like. A whole-grid rule has none.
    looks: str = ""

    def marks_in(self, ruleset: Ruleset) -> list[Constraint]:
        found = [each for each in ruleset.constraints if each.kind in self.kinds.split()]
        if not self.having:
            return found
        name, value = self.having
        return [each for each in found if getattr(each, name) == value]


def _line(kind: str, says: str, words: str = "", **more: Any) -> Topic:
    usual: dict[str, Any] = {"mark": "line", "repeats": True, "looks": "line"}
    return Topic(kind, says, f"colour set {words}", **usual | more)


def _cage(kind: str, says: str, *never: str, **more: Any) -> Topic:
    words, only_some = (
        "clue small corner outlined some there colour",
        "corner cell|some (digit|cell)",
    )
    return Topic(kind, says, words, (only_some, *never), mark="cage", looks="cage", **more)


def _outside(kind: str, says: str, words: str = "", **more: Any) -> Topic:
    words = f"clue row column direction see adjacent {words}"
    return Topic(kind, says, words, mark="outside", looks="outside", **more)


def _edge(kind: str, says: str, words: str = "", **more: Any) -> Topic:
    words = f"joined between adjacent orthogonal pair small mark clue exactly = {words}"
    return Topic(kind, says, words, **more)


def _forbidding(kinds: str, says: str, words: str, *never: str, **more: Any) -> Topic:
    twice = "(not|distinct) .*not|not .*distinct"
    return Topic(kinds, says, f"pair {words}", (twice, *never), **more)


_HOUSE = "row|column|box|region"
_EACH_ONCE = "alldigits|once|distinct"
_FROM_A_BULB = "round circle bulb tip end move joined"
_WRONG_WAY = ("from (tip|end)", "to (round |circle )?(bulb|circle)", "tip to")
_AT_AN_EXTREME = "orthogonal joined white 4 arrow point square"
_IN_THREES = "3 adjacent consecutive include exactly anyorder row"

CLASSIC = Topic(
    "",
    f"""normal rule|sudoku, sudoku|rule rule|sudoku, {_HOUSE} {_EACH_ONCE}, {_EACH_ONCE} {_HOUSE},
    row column box|region, alldigits""",
    "or outlined usual single include anyorder set talk",
    asides="some digit given",
    name="sudoku",
)

_AREAS = (
    _cage(
        "killer",
        "cage sum, sum cage, cage distinct|differ, distinct cage",
        # It is digits that differ, and not sums or clues.
        "(?<!to )sum (all )?distinct|distinct sum",
        "(sum|given|clue|corner) .*differ|differ (?!and|,)",
        asides="""notall cage sum|clue, some cage not sum|clue, cage not sum|clue may anything,
        cage sum may given, cage not sum necessarily distinct""",
        name="killer",
        value="sum",
        repeats=False,
    ),
    _cage("sum", "cage sum, sum cage", repeats=True),
    _cage("product", "cage product, product cage", repeats=True),
    Topic(
        "extra-region windoku jigsaw",
        f"""colour|extra|given region|box {_EACH_ONCE}, {_EACH_ONCE} colour|extra|given region|box,
        9 colour cell alldigits""",
        "outlined usual set include 4",
        name="extra",
        mark="region",
        repeats=False,
        looks="shaded",
    ),
    Topic(
        "clone",
        """colour|region|cage clone, clone|colour region same, sameplace colour|clone same,
        colour|clone same sameplace|order""",
        "pair set circle or exactly",
        asides="not turned or|allowed",
        name="clone",
        repeats=True,
        looks="shaded cage",
    ),
)

_LINES = (
    _line(
        "thermo",
        """thermo increase, increase thermo, line increase bulb,
        thermo greater previous|bulb""",
        f"{_FROM_A_BULB} order there some loosely than",
        never=_WRONG_WAY,
        asides="thermo loosely, thermo lowest bulb, bulb bulb, thermo optional increase 1",
        name="thermo",
        repeats=False,
        looks="line circle",
    ),
    _line(
        "slow-thermo",
        "thermo|line nofall, nofall thermo|line",
        f"{_FROM_A_BULB} adjacent",
        never=_WRONG_WAY,
        name="slow",
        mark="thermo",
        looks="line circle",
    ),
    _line(
        "arrow",
        "arrow sum circle|pill|bulb, sum arrow circle|pill|bulb, circle|pill|bulb sum arrow",
        "shaft line joined read readingorder end adjacent separately pass clue include",
        never=("(circle|pill|bulb) (digit )?sum to", "adjacent (digit|cell)", "(?<!circle )end"),
        asides="""pill readingorder, pair pill pill, pill pill, circle several arrow,
        exclusive circle""",
        name="arrow",
        mark="arrow",
        looks="line circle",
    ),
    _line(
        "double-arrow",
        "line sum circle, sum line sum circle",
        "end pair both joined between same",
        name="doublearrow",
        looks="line circle",
    ),
    _line(
        "whispers",
        """line differ atleast, line atleast differ|joined, differ line atleast,
        differ atleast line""",
        "adjacent pair between consecutive",
        never=("consecutive(?! digit| cell)",),
        name="whispers",
        value="gap",
    ),
    _line(
        "renban",
        "line consecutive, consecutive line, line set anyorder",
        "once joined",
        never=("^(?!.*(anyorder|set|renban)).*joined",),
        asides="line anyorder",
        name="renban",
        repeats=False,
    ),
    _line(
        "nabner",
        "line distinct not consecutive, pair line distinct or consecutive",
        name="nabner",
        repeats=False,
    ),
    _line(
        "palindrome",
        "line same bothways, same bothways line, line palindrome, line mirrored same",
        "read end order direction pair",
        name="palindrome",
    ),
    _line(
        "between",
        """line between circle|end|bulb, line greater than 1 circle|end less than other,
        line greater than less circle|end less than greater""",
        "pair joined exclusive thermo",
        asides="""line anyorder, line optional increase, optional increase line,
        circle not segment line, line distinct either circle""",
        name="betweenline",
        looks="line circle",
    ),
    _line(
        "lockout",
        "diamond differ atleast line not between diamond|end",
        "pair joined other or same",
        name="lockout",
        value="gap",
        looks="line square",
    ),
    _line(
        "region-sum",
        """line box|region same sum, line same sum box|region, line sum box|region same,
        line sum same box|region, sum line box|region same, box|region line segment same sum""",
        "pass usual border divide joined segment",
        never=("all (blue |grey )?line",),
        asides="line pass several box|region, line varies",
        name="regionsum",
    ),
    _line(
        "entropic",
        "line entropies",
        _IN_THREES,
        asides="line repeat pattern low|high middle low|high|or|like",
        name="entropic",
    ),
    _line(
        "modular",
        "line 3 residues, 3 line residues",
        _IN_THREES,
        name="modular",
        having=("modulus", 3),
    ),
    _line(
        "parity-line",
        "line alternate parity, alternate parity line, adjacent line distinct parity",
        "between pair",
        name="parity",
    ),
    _line(
        "zipper",
        "mirrored line sum middle, line mirrored sum middle, mirrored zipper sum",
        "pair joined circle same",
        name="zipper",
    ),
    _line(
        "same-difference",
        "adjacent line same differ, line adjacent same differ, line adjacent differ same",
        "pair",
    ),
    _line("sum-line", "line divide segment|set sum", "may joined exactly adjacent", value="sum"),
)

_OUTSIDE_CLUES = (
    Topic(
        "little-killer",
        "diagonal sum, sum diagonal, outside sum direction arrow, arrow outside sum",
        "clue point small adjacent line mark include pass colour",
        never=("diagonal sum to arrow$",),
        asides="outside littlekiller",
        name="littlekiller",
        value="sum",
        mark="diagonal",
        repeats=True,
        looks="outside",
    ),
    _outside(
        "sandwich", "sum crusts, crusts sum", "exclusive", asides="0 1 9 adjacent", name="sandwich"
    ),
    _outside(
        "skyscraper",
        "outside count|digit see",
        "height hide may less greater small first",
        asides="digit height|skyscraper, height hide 1|height|less",
        name="skyscraper",
    ),
    _outside("x-sum", "sum first x x first|adjacent", "joined", name="xsum"),
    _outside(
        "numbered-room", "outside xth x first|adjacent", "position count same", name="numberedroom"
    ),
)

WHITE = _edge(
    "kropki",
    "dot consecutive|differ, circle between|joined consecutive|differ, white circle consecutive",
    "white",
    never=("(?<!given )differ$",),
    asides="1 2 may either|or|dot dot|black|colouring, 1 2 either|white black circle|dot may",
    name="kropki",
    mark="white dot",
    having=("colour", "white"),
    value="value",
    implied={"consecutive": 1},
    looks="dot",
)
BLACK = _edge(
    "kropki",
    "dot ratio|double, black circle ratio|double",
    "other x",
    asides="greater divide less",
    name="kropki",
    mark="black dot",
    having=("colour", "black"),
    value="value",
    implied={"double": 2},
    looks="dot",
)
X = _edge("xv", "x sum|= 10", name="xv", mark="x", having=("sum", 10), looks="text")
V = _edge("xv", "v sum|= 5", name="xv", mark="v", having=("sum", 5), looks="text")
EDGE_MARKS = (WHITE, BLACK, X, V)

_CELL_MARKS = (
    _edge(
        "greater-than",
        "inequality point less|lowest, inequality given greater|less",
        "2",
        name="inequality",
        looks="text",
    ),
    *(
        Topic(
            "even-odd",
            f"{mark} {parity}",
            "colour mark only",
            asides=f"notall {parity} {mark}",
            name=parity,
            mark=mark,
            having=("parity", parity),
            looks=mark,
        )
        for mark, parity in (("circle", "odd"), ("square", "even"))
    ),
    Topic(
        "min-max",
        """colour|maximum|fortress|outward greater than adjacent|around|orthogonal|point,
        colour white adjacent colour greater, white less than adjacent colour, colour fortress""",
        _AT_AN_EXTREME,
        never=(
            r"greater than (\w+ )*grey",
            r"^(\w+ )?white cell greater",
            r"(?<!white cell )(?<!white )less",
        ),
        asides="adjacent colour not compared, maybe adjacent colour|there, optional other colour",
        name="fortress",
        having=("extreme", "max"),
        looks="shaded",
    ),
    Topic(
        "min-max",
        "colour|minimum|inward less than adjacent|around|orthogonal|point",
        _AT_AN_EXTREME,
        never=(r"than (\w+ )*grey",),
        having=("extreme", "min"),
        looks="shaded",
    ),
    Topic(
        "quadruple",
        "circle|clue around|adjacent, circle|dot|corner 4 cell, corner around",
        "white small somewhere anyorder 2x2 square region box set joined include",
        asides="""circle repeat|double repeat, repeat circle repeat, circle anyorder,
        circle atleast repeat""",
        name="quadruple",
        mark="circle",
        repeats=True,
        looks="corner",
    ),
    Topic(
        "counting-circles", "circle count circle", "exactly colour", name="counting", looks="circle"
    ),
    Topic("indexer", "", "row column box colour", name="indexer", looks="shaded"),
)
MARKED = (*_AREAS, *_LINES, *_OUTSIDE_CLUES, *EDGE_MARKS, *_CELL_MARKS)


def _diagonal(which: str, **more: Any) -> Topic:
    says = f"{which} {_EACH_ONCE}, {_EACH_ONCE} {which}, {which} sudoku|extra region"
    return Topic("diagonal", says, "colour main line include 2", **more)


INDEXING = Topic("indexer", "indexer column", "colour", value="column")
BOTH_DIAGONALS = _diagonal("bothdiagonals", name="sudokux")
_WHOLE_GRID = (
    BOTH_DIAGONALS,
    INDEXING,
    _diagonal("diagonal", name="diagonal"),
    _diagonal("rising", having=("direction", "rising")),
    _diagonal("falling", having=("direction", "falling")),
    Topic(
        "jigsaw",
        "irregular, cell shaded joined region",
        f"{_HOUSE} {_EACH_ONCE} outlined or",
        name="irregular",
    ),
    Topic("windoku", f"window {_EACH_ONCE}", "colour usual region box 4", name="windoku"),
    Topic(
        "global-entropy",
        "2x2 entropies",
        "square box region set include there entropic",
        name="global",
    ),
    _forbidding(
        "anti-knight",
        "knight distinct|differ, distinct knight, not digit see knight",
        "move joined",
        name="antiknight",
    ),
    _forbidding(
        "anti-king",
        """king distinct|differ, distinct king, diagonally adjacent distinct,
        adjacent diagonally distinct, distinct adjacent diagonally, distinct diagonally adjacent,
        digit not adjacent diagonally""",
        "move joined see orthogonal or",
        name="antiking",
    ),
    _forbidding(
        "disjoint-groups",
        """sameplace distinct|alldigits, distinct sameplace, not digit sameplace,
        digit not sameplace""",
        "box region usual several other than set",
        name="disjoint",
    ),
    _forbidding(
        "non-consecutive kropki-negative",
        """adjacent not consecutive, consecutive not adjacent, not pair adjacent consecutive,
        not consecutive adjacent, adjacent nonconsecutive""",
        "orthogonal differ 1",
        r"(?<!consecutive \( )differ|(?<!differ )1",
        name="nonconsecutive",
    ),
    _forbidding(
        "ratio-negative kropki-negative",
        "adjacent not 2 ratio, adjacent not ratio 2",
        "orthogonal",
        having=("ratios", (2,)),
    ),
    _forbidding(
        "xv-negative",
        "adjacent not sum 5 or 10, adjacent not sum 10 or 5, not pair adjacent sum 5 or 10",
        "orthogonal either",
    ),
)

_ABOUT_PAIRS = """dot white black x v xv kropki mark clue pair possible or either there
    consecutive ratio differ sum adjacent orthogonal between joined 1 2 5 10"""
# That a pair without a dot, an X or a V could not have one.
ALL_GIVEN = Topic(
    "",
    """all dot|x|v|xv|possible|pair given, all consecutive|sum|ratio dot|x|v, negative rule,
    unmarked|other not consecutive|ratio|sum""",
    _ABOUT_PAIRS,
    # "All digits joined by an X sum to 10" is only the rule of the marks.
    never=("^(?!.*(unmarked|other)).*(not|all .*(dot|x|v) .*(consecutive|ratio|sum))",),
)
# That it could.
NOT_ALL_GIVEN = Topic(
    "",
    """notall, unmarked|other may|maybe|necessarily, may other, maybe unmarked, dot maybe,
    unmarked not relation, optional dot|x|v""",
    f"{_ABOUT_PAIRS} 3 4 6 7 8 9 circle square colour quadruple inequality some odd even anything",
    never=("(may|necessarily) not",),
)
# That the colours of cells are no rule.
NOTHING_MORE = Topic("", "thatsall, colouring|colour decorative", "there only talk")

TOPICS = (CLASSIC, ALL_GIVEN, *MARKED, *_WHOLE_GRID, NOT_ALL_GIVEN, NOTHING_MORE)
