"""Disjoint groups: the cells that have the same place in their blocks."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.foreign import FPuzzles, Iss, Setting, SudokuMaker, UnmodelledError
from sudoku_cp.constraints.houses import Blocks, block_sides, grouped
from sudoku_cp.constraints.spoken import forbidding
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape, usual_blocks, usual_shape


def _in_blocks(setting: Setting) -> list[Constraint]:
    if not setting.shape.blocks:
        raise UnmodelledError("without rectangular blocks")
    return [DisjointGroups()]


def _in_usual_blocks(setting: Setting) -> Sequence[Constraint]:
    """In ISS they follow the usual blocks, even where those are switched off."""
    if setting.shape.blocks or not usual_blocks(setting.shape.size):
        return [DisjointGroups()]
    return list(map(ExtraRegion, DisjointGroups().scopes(usual_shape(setting.shape.size))))


class DisjointGroups(NoRepeats):
    kind = "disjoint-groups"
    meaning = "cells with the same place in their blocks hold different digits"
    fpuzzles = (FPuzzles("disjointgroups", "switch", make=_in_blocks),)
    iss = (Iss("DisjointSets", make=_in_usual_blocks),)
    sudoku_maker = (SudokuMaker(14, "switch", make=_in_blocks),)
    topics = (
        forbidding(
            kind,
            """sameplace distinct|alldigits, distinct sameplace, not digit sameplace,
            digit not sameplace""",
            "box region usual several other than set",
            name="disjoint",
        ),
    )

    def scopes(self, shape: Shape) -> list[Cells]:
        height, width = block_sides(shape)
        return grouped(shape, lambda row, column: (row % height, column % width))

    def units(self, shape: Shape) -> list[Cells]:
        return list(zip(*Blocks().units(shape), strict=True))

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"the disjoint group of {cell_label(shape, min(cells))}"

    def misfit(self, shape: Shape) -> str | None:
        return None if shape.blocks else "disjoint groups need rectangular blocks"
