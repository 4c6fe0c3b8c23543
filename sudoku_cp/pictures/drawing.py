"""A grid with its marks as SVG elements. Each kind of mark has a shape, not only a colour."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from sudoku_cp.geometry.cells import BLANK, Candidate, each_candidate, each_cell
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.frame import CELL, MARGIN, corner, text
from sudoku_cp.words.marks import Marks


class Scene(NamedTuple):
    """`placed` is every digit on the grid, and `candidates` the small ones of the blank cells."""

    ruleset: Ruleset
    givens: str
    placed: int
    candidates: int
    marks: Marks = Marks()

    @property
    def side(self) -> int:
        return self.ruleset.shape.size * CELL + MARGIN + 8


def scene_of(position: Position, marks: Marks) -> Scene:
    shape = position.shape
    placed = shape.board_of(position.digits)
    candidates = position.board & ~placed
    if marks.varying:
        candidates = marks.varying | candidates & ~(
            shape.every_plane * shape.cells_in(marks.varying)
        )
    return Scene(position.ruleset, position.givens, placed, candidates, marks)


def elements(scene: Scene) -> list[str]:
    """The digits, candidates and marks, bottom layer first."""
    ruleset, givens, placed, candidates, marks = scene
    grid, drawn = ruleset.shape, [*_cell_marks(scene)]
    marked = marks.fills | marks.faults | marks.support
    for candidate in each_candidate(placed):
        x, y = corner(grid, grid.cell_of(candidate))
        kind = "entry" if givens[grid.cell_of(candidate)] == BLANK else "given"
        drawn.append(text(kind, x + CELL // 2, y + CELL // 2 + 11, grid.digit_of(candidate)))
    # The small digits stand in a square.
    abreast = max(3, isqrt(grid.size - 1) + 1)
    room, small = (CELL - 6) // abreast, "small" if abreast == 3 else "small tiny"
    for candidate in each_candidate((candidates | marked) & ~placed):
        x, y = corner(grid, grid.cell_of(candidate))
        row, column = divmod(grid.digit_of(candidate) - 1, abreast)
        x, y = x + 3 + room * column + room // 2, y + 3 + room * row + room // 2
        if (shape := _shape(marks, candidate)) is not None:
            drawn.append(symbol(shape, x, y, room // 2))
        drawn.append(
            text(small + " marked" * bool(shape), x, y + room // 4, grid.digit_of(candidate))
        )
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


def _shape(marks: Marks, candidate: Candidate) -> str | None:
    for shape, board in (
        ("fill", marks.fills),
        ("fault", marks.faults),
        ("support", marks.support),
    ):
        if board >> candidate & 1:
            return shape
    return None


def _cell_marks(scene: Scene) -> Iterator[str]:
    marks, grid = scene.marks, scene.ruleset.shape
    for cell in each_cell(grid.cells_in((marks.fills | marks.faults) & ~scene.placed)):
        x, y = corner(grid, cell)
        yield f'<rect class="focus" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>'
    shapes = {grid.cell_of(each): _shape(marks, each) for each in each_candidate(scene.placed)}
    shapes |= dict.fromkeys(each_cell(grid.cells_in(marks.varying)), "varying")
    for cell, shape in shapes.items():
        if shape is not None:
            x, y = corner(grid, cell)
            radius = CELL // 2 - (3 if shape == "varying" else 6)
            yield symbol(shape, x + CELL // 2, y + CELL // 2, radius)
