"""Each kind of constraint, drawn as solvers know it. A rule for the whole grid has a caption."""

from operator import itemgetter

from sudoku_cp.constraints import KINDS
from sudoku_cp.constraints.arrow import Arrow
from sudoku_cp.constraints.base import Cells, Constraint
from sudoku_cp.constraints.between import Between
from sudoku_cp.constraints.clone import Clone
from sudoku_cp.constraints.diagonal import Diagonal
from sudoku_cp.constraints.even_odd import EvenOdd
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.jigsaw import Jigsaw
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.kropki import Kropki
from sudoku_cp.constraints.little_killer import LittleKiller
from sudoku_cp.constraints.min_max import MinMax
from sudoku_cp.constraints.negative import Negative
from sudoku_cp.constraints.palindrome import Palindrome
from sudoku_cp.constraints.quadruple import Quadruple
from sudoku_cp.constraints.region_sum import RegionSum
from sudoku_cp.constraints.renban import Renban
from sudoku_cp.constraints.sandwich import Sandwich
from sudoku_cp.constraints.sum import SumCage
from sudoku_cp.constraints.thermo import Thermo
from sudoku_cp.constraints.whispers import Whispers
from sudoku_cp.constraints.windoku import Windoku
from sudoku_cp.constraints.xv import XV
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.figures import Figure, Pen, Point, Stroke
from sudoku_cp.pictures.rules import areas, clues, lines
from sudoku_cp.pictures.rules.layers import CELL, MARGIN, Drawing, Layer, centre, outline

# The box of a sample in the key.
SAMPLE_WIDTH, SAMPLE_HEIGHT = 44, 18
# The kinds that take room along the sides of cells.
CROWDING = frozenset({"killer", "sum", "kropki", "xv", "quadruple", "min-max", "clone"})
_ADDED_REGION = Pen("#e0a060", 3, cap="square")


def layered(ruleset: Ruleset) -> list[tuple[Layer, Figure]]:
    """The figures of all constraints, from the bottom up."""
    shape, constraints = ruleset.shape, ruleset.constraints
    drawn = [each for constraint in constraints for each in _drawing(constraint, ruleset)]
    outlined = (c for c in constraints if isinstance(c, Jigsaw | ExtraRegion | Killer | SumCage))
    drawn += areas.pieces_tagged(shape, (cells for c in outlined for cells in c.scopes(shape)))
    return sorted(drawn, key=itemgetter(0))


def reach(ruleset: Ruleset) -> int:
    """The room that outside clues take on every side. The grid stays, and the picture grows."""
    return clues.TIER * len({"sandwich", "little-killer"}.intersection(ruleset.kinds))


def key(ruleset: Ruleset) -> list[tuple[list[Figure], str]]:
    """A sample and a name for each kind that could be taken for another."""
    y, samples = SAMPLE_HEIGHT / 2, dict[str, Drawing]()
    ends = [(y, y), (SAMPLE_WIDTH - y, y)]
    for each in ruleset.constraints:
        match each:
            case Thermo():
                samples[each.noun] = lines.thermometer(ends, 8)
            case Arrow():
                samples[each.noun] = lines.arrow(ends[:1], ends[1:], 7)
            case Between():
                samples[each.noun] = lines.between(ends, 6)
            case Whispers() | Renban() | Palindrome() | RegionSum():
                is_whispers = isinstance(each, Whispers)
                gap = f": a gap of at least {_usual_gap(ruleset)}" if is_whispers else ""
                samples[each.noun + gap] = lines.band(each.kind, ends)
            case Killer() | SumCage() if "sum" in ruleset.kinds:
                name = "cage with no repeats" if each.kind == "killer" else "cage that may repeat"
                samples[name] = _sample(ends, areas.CAGE_PENS[each.kind])
            case Jigsaw() if each is not ruleset.labelled.get("B"):
                samples["region, besides the blocks"] = _sample(ends, _ADDED_REGION)
    return [([figure for _, figure in drawn], name) for name, drawn in samples.items()]


def _drawing(this: Constraint, ruleset: Ruleset) -> Drawing:
    shape = ruleset.shape

    def through(cells: Cells) -> list[Point]:
        return [centre(shape, cell) for cell in cells]

    match this:
        case Jigsaw() if this is ruleset.labelled.get("B"):
            pass  # The frame has these in place of blocks.
        case Jigsaw():
            runs = [run for cells in this.scopes(shape) for run in outline(shape, cells, 3.5)]
            yield Layer.THIN_LINE, Stroke(runs, _ADDED_REGION)
        case Diagonal(direction):
            ends = MARGIN, MARGIN + CELL * shape.size
            run = list(zip(ends, ends if direction == "falling" else ends[::-1], strict=True))
            yield Layer.THIN_LINE, Stroke([run], Pen("#8fb0d0", 2, cap="butt"))
        case ExtraRegion() | Windoku():
            for cells in this.scopes(shape):
                yield from areas.region(shape, cells)
        case Killer() | SumCage():
            yield from areas.cage(this, ruleset)
        case EvenOdd():
            yield from areas.parity(this, shape)
        case MinMax():
            yield from areas.extremes(this, shape)
        case Clone():
            yield from areas.clone(this, ruleset)
        case Thermo(cells):
            yield from lines.thermometer(through(cells))
        case Arrow(bulb=bulb, cells=shaft):
            yield from lines.arrow(through(bulb), through(shaft))
        case Between(cells):
            yield from lines.between(through(cells))
        case Whispers(cells) | Renban(cells) | Palindrome(cells) | RegionSum(cells):
            yield from lines.band(this.kind, through(cells))
            if isinstance(this, Whispers) and this.gap != _usual_gap(ruleset):
                yield from clues.lettered(shape, cells[:2], f"{this.gap}+")
        case Kropki():
            yield from clues.dot(this, shape)
        case XV(cells, total):
            yield from clues.lettered(shape, cells, "X" if total == 10 else "V")
        case Quadruple():
            yield from clues.quadruple(this, shape)
        case Sandwich():
            yield from clues.sandwich(this, shape, reach(ruleset))
        case LittleKiller():
            yield from clues.little_killer(this, shape)
        case _ if not (isinstance(this, Negative) or KINDS[this.kind].whole_grid):
            raise NotImplementedError(f"the kind {this.kind} has no drawing")


def _usual_gap(ruleset: Ruleset) -> int:
    """The key has this one, and a line with another shows its own."""
    return max(each.gap for each in ruleset.constraints if isinstance(each, Whispers))


def _sample(ends: list[Point], pen: Pen) -> Drawing:
    yield Layer.LINE, Stroke([ends], pen)
