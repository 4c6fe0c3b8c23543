"""Placed digits that break a cage, a line or a clue."""

from functools import lru_cache

from sudoku_cp.constraints.base import Cells
from sudoku_cp.geometry.cells import bits_of
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Kept


def broken_scope(tables: Tables, placed: int) -> Kept | None:
    """The first cells whose digits break a constraint, where no two of them need be rivals."""
    for label, cells, span in _scopes(tables):
        if _breaks(tables, label, cells, placed & span):
            return Kept(tuple(sorted(cells)), label)
    return None


@lru_cache(maxsize=8)
def _scopes(tables: Tables) -> list[tuple[str, Cells, int]]:
    shape = tables.shape
    return [
        (label, cells, shape.every_plane * bits_of(cells))
        for label in dict(tables.shortcuts) | tables.bans
        for cells in tables.labelled[label].scopes(shape)
    ]


@lru_cache(maxsize=4096)
def _breaks(tables: Tables, label: str, cells: Cells, placed: int) -> bool:
    digits = [max(tables.shape.digits_at(placed, cell), default=0) for cell in cells]
    return not tables.labelled[label].holds(digits)
