"""A grid with its marks as SVG elements. Each kind of mark has a shape, not only a colour."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_cp.analysis.diagnosis import Diagnosis, Marks
from sudoku_cp.board.candidates import EVERY_PLANE, board_of, cell_of, cells_in, digit_of, members
from sudoku_cp.board.cells import BLANK, COLUMN_LETTERS

CELL, MARGIN = 54, 26
SIDE = 9 * CELL + MARGIN + 8
_THIRD = (CELL - 6) // 3


class Scene(NamedTuple):
    """`placed` is every digit on the grid, and `candidates` the small ones of the blank cells."""

    givens: str
    placed: int
    candidates: int
    marks: Marks = Marks()


def scene_of(diagnosis: Diagnosis) -> Scene:
    _, position, marks = diagnosis
    placed = board_of(position.digits)
    candidates = position.board & ~placed
    if marks.varying:
        candidates = marks.varying | candidates & ~(EVERY_PLANE * cells_in(marks.varying))
    return Scene(position.givens, placed, candidates, marks)


def frame() -> list[str]:
    """The lines and labels that every grid has."""
    end = MARGIN + 9 * CELL
    elements = []
    for kind, lines in (("thin", range(1, 9)), ("thick", range(0, 10, 3))):
        places = (MARGIN + CELL * line for line in lines)
        path = "".join(f"M{at} {MARGIN}V{end}M{MARGIN} {at}H{end}" for at in places)
        elements.append(f'<path class="{kind}" d="{path}"/>')
    for index, letter in enumerate(COLUMN_LETTERS):
        middle = MARGIN + CELL * index + CELL // 2
        elements.append(_text("label", middle, MARGIN - 8, letter))
        elements.append(_text("label", MARGIN // 2 - 1, middle + 5, index + 1))
    return elements


def elements(scene: Scene) -> list[str]:
    """The digits, candidates and marks, bottom layer first."""
    givens, placed, candidates, marks = scene
    drawn = [*_cell_marks(scene)]
    marked = marks.fills | marks.faults | marks.support
    for candidate in members(placed):
        x, y = _corner(cell_of(candidate))
        kind = "entry" if givens[cell_of(candidate)] == BLANK else "given"
        drawn.append(_text(kind, x + CELL // 2, y + CELL // 2 + 11, digit_of(candidate)))
    for candidate in members((candidates | marked) & ~placed):
        x, y = _corner(cell_of(candidate))
        row, column = divmod(digit_of(candidate) - 1, 3)
        x, y = x + 3 + _THIRD * column + _THIRD // 2, y + 3 + _THIRD * row + _THIRD // 2
        if (shape := _shape(marks, candidate)) is not None:
            drawn.append(symbol(shape, x, y, _THIRD // 2))
        drawn.append(_text("small" + " marked" * bool(shape), x, y + 4, digit_of(candidate)))
    return drawn


def legend(marks: Marks) -> list[tuple[str, str]]:
    """The shapes in use, each with what it means."""
    entries = (
        ("fill", marks.fills, marks.meaning),
        ("fault", marks.faults, marks.meaning),
        ("varying", marks.varying, marks.meaning),
        ("support", marks.support & ~marks.faults, marks.support_meaning),
    )
    return [(shape, meaning) for shape, board, meaning in entries if board]


def symbol(shape: str, x: int, y: int, radius: int) -> str:
    """A circle for a fill, a square for support, a struck square for a fault, dashes for doubt."""
    if shape == "fill":
        return f'<circle class="fill" cx="{x}" cy="{y}" r="{radius}"/>'
    side = 2 * radius
    path = f"M{x - radius} {y - radius}h{side}v{side}h-{side}z"
    if shape == "fault":
        path += f"m0 {side}l{side} -{side}"
    return f'<path class="{shape}" d="{path}"/>'


def _shape(marks: Marks, candidate: int) -> str | None:
    for shape, board in (
        ("fill", marks.fills),
        ("fault", marks.faults),
        ("support", marks.support),
    ):
        if board >> candidate & 1:
            return shape
    return None


def _cell_marks(scene: Scene) -> Iterator[str]:
    marks = scene.marks
    for cell in members(cells_in((marks.fills | marks.faults) & ~scene.placed)):
        x, y = _corner(cell)
        yield f'<rect class="focus" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>'
    shapes = {cell_of(candidate): _shape(marks, candidate) for candidate in members(scene.placed)}
    shapes |= dict.fromkeys(members(cells_in(marks.varying)), "varying")
    for cell, shape in shapes.items():
        if shape is not None:
            x, y = _corner(cell)
            radius = CELL // 2 - (3 if shape == "varying" else 6)
            yield symbol(shape, x + CELL // 2, y + CELL // 2, radius)


def _corner(cell: int) -> tuple[int, int]:
    return MARGIN + CELL * (cell % 9), MARGIN + CELL * (cell // 9)


def _text(kind: str, x: int, y: int, content: int | str) -> str:
    return f'<text class="{kind}" x="{x}" y="{y}">{content}</text>'
