"""A grid with its marks as SVG elements. Each kind of mark has a shape, not only a colour."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_cp.geometry.cells import BLANK, Candidate, bits_of, each_candidate, each_cell
from sudoku_cp.geometry.lettering import lettered
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.pictures.arrows import arrow, link_arrow
from sudoku_cp.pictures.frame import CELL, MARGIN, corner, spot, text
from sudoku_cp.words.marks import Marks

_ROUND, _ARROWS = ("fill", "on", "off"), ("strong", "weak", "forces")
SHAPES = (*_ROUND, *_ARROWS, "fault", "varying", "accent", "support", "area")
_SMALL = {12: "small", 11: "small snug", 9: "small tiny"}


class Scene(NamedTuple):
    """`placed` is every digit on the grid, and `candidates` the small ones of the blank cells."""

    ruleset: Ruleset
    givens: str
    placed: int
    candidates: int
    marks: Marks = Marks()
    symbols: str | None = None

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
    return Scene(position.ruleset, position.givens, placed, candidates, marks, position.symbols)


def elements(scene: Scene) -> list[str]:
    """The digits, candidates and marks, bottom layer first."""
    ruleset, givens, placed, candidates, marks, symbols = scene
    grid, drawn, shapes = lettered(ruleset.shape, symbols), [*_cell_marks(scene)], _shapes(marks)
    for candidate in each_candidate(placed):
        x, y = corner(grid, grid.cell_of(candidate))
        kind = "entry" if givens[grid.cell_of(candidate)] == BLANK else "given"
        drawn.append(text(kind, x + CELL // 2, y + CELL // 2 + 11, grid.digit_of(candidate)))
    for candidate in each_candidate((candidates | bits_of(shapes)) & ~placed):
        x, y, room, font = spot(ruleset, candidate)
        if candidate in shapes:
            drawn.append(symbol(shapes[candidate], x, y, room // 2))
        kind = _SMALL[font] + " marked" * (candidate in shapes)
        drawn.append(text(kind, x, y + room // 4, grid.digit_of(candidate)))
    drawn += [link_arrow(ruleset, k, "strong" if k.strong else "weak") for k in marks.links]
    return drawn + [link_arrow(ruleset, link, "forces") for link in marks.forces]


def legend(marks: Marks) -> list[tuple[str, str]]:
    """The shapes in use, each with what it means."""
    entries = (
        ("fill", marks.fills, marks.meaning),
        ("fault", marks.faults, marks.meaning),
        ("varying", marks.varying, marks.meaning),
        ("accent", marks.accent, marks.accent_meaning),
        ("support", marks.support & ~marks.faults, marks.support_meaning),
        ("area", marks.area, marks.area_meaning),
        ("off", marks.off, "if off"),
        ("on", marks.on, "then on" if marks.off else "follows"),
        ("strong", marks.links, "strong link"),
        ("weak", marks.links, "weak link"),
        ("forces", marks.forces, "forces"),
    )
    return [(shape, meaning) for shape, is_used, meaning in entries if is_used]


def symbol(shape: str, x: int, y: int, radius: int) -> str:
    """Circles are true or false in turn, a square supports, a diamond stands out, a struck square
    is a fault, and dashes are doubt."""
    if shape in _ROUND:
        return f'<circle class="{shape}" cx="{x}" cy="{y}" r="{radius}"/>'
    if shape in _ARROWS:
        return arrow(complex(x - 9, y), complex(x, y), complex(x + 9, y), shape)
    side, reach = 2 * radius, radius + 2
    path = f"M{x - radius} {y - radius}h{side}v{side}h-{side}z"
    if shape == "fault":
        path += f"m0 {side}l{side} -{side}"
    elif shape == "accent":
        path = f"M{x - reach} {y}L{x} {y - reach}L{x + reach} {y}L{x} {y + reach}z"
    return f'<path class="{shape}" d="{path}"/>'


def _shapes(marks: Marks) -> dict[Candidate, str]:
    """Where a candidate has several marks, the later of these shows."""
    boards = {
        "support": marks.support,
        "off": marks.off,
        "on": marks.on,
        "accent": marks.accent,
        "fault": marks.faults,
        "fill": marks.fills,
    }
    return {each: shape for shape, board in boards.items() for each in each_candidate(board)}


def _cell_marks(scene: Scene) -> Iterator[str]:
    marks, grid = scene.marks, scene.ruleset.shape
    focus = grid.cells_in((marks.fills | marks.faults) & ~scene.placed)
    for kind, cells in (("area", marks.area), ("focus", focus)):
        for x, y in (corner(grid, cell) for cell in each_cell(cells)):
            yield f'<rect class="{kind}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>'
    shapes = {
        grid.cell_of(c): shape for c, shape in _shapes(marks).items() if scene.placed >> c & 1
    }
    shapes |= dict.fromkeys(each_cell(grid.cells_in(marks.varying)), "varying")
    for cell, shape in shapes.items():
        x, y = corner(grid, cell)
        radius = CELL // 2 - (3 if shape == "varying" else 6)
        yield symbol(shape, x + CELL // 2, y + CELL // 2, radius)
