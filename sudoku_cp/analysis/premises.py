"""The parts of a key that has premises, and when a solve may assume uniqueness."""

from collections.abc import Iterator

from sudoku_cp.analysis.crosscheck import find_solutions
from sudoku_cp.geometry.cells import bits_of, each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import DerivedSum, Kept, Key, Unique
from sudoku_cp.techniques.groups import EVERYTHING, Group, groups_of, ruled_out


def may_assume_unique(position: Position, deadline: Deadline) -> bool:
    """Whether a swap among blank cells would be a second solution, and there is none."""
    if not position.ruleset.is_classic or position.excluded:
        return False
    return len(find_solutions(position.without_work(), "sat", 2, deadline)) == 1


def premise_roles(tables: Tables, key: Key) -> dict[str, int]:
    """The candidates of the cells that play each part."""
    shape, roles = tables.shape, dict[str, int]()

    def add(role: str, cells: int) -> None:
        if cells:
            roles[role] = roles.get(role, 0) | shape.every_plane * cells & (key.seen | key.observed)

    for step in key.premises:
        cells = bits_of(step.cells)
        if isinstance(step, Kept):
            add("cage" if is_cage(tables, step) else "clue", cells)
        elif isinstance(step, DerivedSum):
            region = region_of(tables, step)
            add("innies", cells & region)
            add("outies", cells & ~region)
        elif is_grave(step):
            add("extra", shape.cells_in(step.options))
        else:
            add("floor", cells & ~shape.cells_in(step.options))
            add("roof", shape.cells_in(step.options))
            add("subset", shape.cells_in(key.observed) & ~cells)
    return roles


def is_cage(tables: Tables, step: Kept) -> bool:
    return tables.labelled[step.label].kind in ("killer", "sum")


def is_grave(step: Unique) -> bool:
    """Whether it speaks of all the blank cells, rather than of a rectangle."""
    return len(step.cells) > 4


def units_in(tables: Tables, step: DerivedSum) -> list[int]:
    return [
        unit
        for _, label, cell in step.parts
        if cell is not None
        for unit in tables.units_of[cell]
        if tables.units[unit].label == label
    ]


def region_of(tables: Tables, step: DerivedSum) -> int:
    return sum(tables.unit_cells[unit] for unit in units_in(tables, step))


def group_of(tables: Tables, step: Kept | DerivedSum) -> Group:
    return next(group for group in groups_of(tables) if group.step == step)


def fillings(tables: Tables, group: Group, board: int, place: int = 0) -> Iterator[int]:
    """Each way to fill the group, as a board."""
    if (struck := ruled_out(tables, group, board)) == EVERYTHING:
        return
    board &= group.span & ~struck
    if place == len(group.cells):
        yield board
        return
    for candidate in each_candidate(board & tables.shape.cell_masks[group.cells[place]]):
        yield from fillings(tables, group, board & ~tables.rivals[candidate], place + 1)
