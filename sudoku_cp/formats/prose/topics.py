"""What prose may speak of: the topics that the kinds declare, and those of no one kind."""

from sudoku_cp.constraints import each_class
from sudoku_cp.constraints.kropki import BLACK, WHITE
from sudoku_cp.constraints.spoken import EACH_ONCE, HOUSE, Topic
from sudoku_cp.constraints.xv import V, X

CLASSIC = Topic(
    "",
    f"""normal rule|sudoku, sudoku|rule rule|sudoku, {HOUSE} {EACH_ONCE}, {EACH_ONCE} {HOUSE},
    row column box|region, alldigits""",
    "or outlined usual single include anyorder set talk",
    asides="some digit given",
    name="sudoku",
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

_OF_KINDS = [topic for kind in each_class() for topic in kind.topics]
MARKED = tuple(each for each in _OF_KINDS if each.looks)
EDGE_MARKS = (WHITE, BLACK, X, V)
_WHOLE_GRID = (each for each in _OF_KINDS if not each.looks)
# Of those that fit a clause, the first is taken.
TOPICS = (CLASSIC, ALL_GIVEN, *MARKED, *_WHOLE_GRID, NOT_ALL_GIVEN, NOTHING_MORE)
