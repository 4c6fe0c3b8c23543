"""The clues on the grid's lines, and those outside it."""

from sudoku_cp.constraints.base import Cells
from sudoku_cp.constraints.kropki import USUAL_VALUES, Kropki
from sudoku_cp.constraints.little_killer import LittleKiller
from sudoku_cp.constraints.quadruple import Quadruple
from sudoku_cp.constraints.sandwich import Sandwich
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.pictures.figures import INK, PAPER, Disc, Pen, Point, Stroke, Text
from sudoku_cp.pictures.rules.layers import CELL, Drawing, Layer, centre

# The width of one ring of outside clues.
TIER = 32
_RIM = Pen(INK, 1.2)


def dot(this: Kropki, shape: Shape) -> Drawing:
    at, is_usual = centre(shape, *this.cells), this.value == USUAL_VALUES[this.colour]
    fill, ink = (PAPER, INK) if this.colour == "white" else (INK, PAPER)
    yield from _ties(shape, this.cells)
    yield Layer.CLUE, Disc(at, 5.5 if is_usual else 7.5, fill, _RIM)
    if not is_usual:
        yield Layer.CLUE, _centred(at, str(this.value), 10, ink)


def lettered(shape: Shape, cells: Cells, letters: str) -> Drawing:
    at = centre(shape, *cells)
    yield from _ties(shape, cells)
    yield Layer.CLUE, Disc(at, 4.5 + 3 * len(letters), PAPER)
    yield Layer.CLUE, _centred(at, letters, 14 if len(letters) == 1 else 10)


def quadruple(this: Quadruple, shape: Shape) -> Drawing:
    (x, y), digits = centre(shape, *this.cells), list(map(str, this.digits))
    rows = [digits[:2], digits[2:]] if digits[2:] else [digits]
    is_wide = max(this.digits) > 9
    yield from _ties(shape, this.cells)
    yield Layer.CLUE, Disc((x, y), 16 if is_wide else 13, PAPER, _RIM)
    for number, row in enumerate(rows):
        at = x, y + 10 * number - 5 * (len(rows) - 1)
        yield Layer.CLUE, _centred(at, " ".join(row), 8 if is_wide else 9.5)


def sandwich(this: Sandwich, shape: Shape, reach: int) -> Drawing:
    (x, y), out = centre(shape, this.cells[0]), CELL / 2 + reach - TIER / 2
    at = (x - out, y) if this.cells[1] == this.cells[0] + 1 else (x, y - out)
    yield Layer.CLUE, _centred(at, str(this.sum), 17)


def little_killer(this: LittleKiller, shape: Shape) -> Drawing:
    """It keeps near its corner, as another may start from the same place outside."""
    (down, right), (x, y) = this.step(shape), centre(shape, this.cells[0])
    x, y = x - right * (CELL / 2 + 2.5), y - down * (CELL / 2 + 2.5)
    head = [(x - 5 * right, y), (x, y), (x, y - 5 * down)]
    yield Layer.CLUE, Stroke([[(x - 8 * right, y - 8 * down), (x, y)], head], Pen(INK, 1.4))
    row, _ = shape.place_of(this.cells[0])
    if 0 <= row - down < shape.size:
        at = x - 17 * right, y - 14 * down
    else:
        at = x - 12 * right, y - 17 * down
    yield Layer.CLUE, _centred(at, str(this.sum), 14)


def _ties(shape: Shape, cells: Cells) -> Drawing:
    """A clue whose place does not show its cells has a thread to each."""
    spans = {shape.distance(cell, other) for cell in cells for other in cells}
    is_plain = (spans <= {(0, 0), (0, 1)}) or (len(cells) == 4 and max(map(max, spans)) == 1)
    if not is_plain:
        runs = [[centre(shape, *cells), centre(shape, cell)] for cell in cells]
        yield Layer.THIN_LINE, Stroke(runs, Pen("#808080", 1))


def _centred(at: Point, content: str, size: float, colour: str = INK) -> Text:
    return Text((at[0], at[1] + 0.36 * size), content, size, colour, bold=True)
