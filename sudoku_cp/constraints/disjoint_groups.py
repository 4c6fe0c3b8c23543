"""Disjoint groups: the cells that have the same place in their blocks."""

from sudoku_cp.constraints.base import Cells, NoRepeats
from sudoku_cp.constraints.houses import Blocks, block_sides, grouped
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape


class DisjointGroups(NoRepeats):
    kind = "disjoint-groups"
    meaning = "cells with the same place in their blocks hold different digits"

    def scopes(self, shape: Shape) -> list[Cells]:
        height, width = block_sides(shape)
        return grouped(shape, lambda row, column: (row % height, column % width))

    def units(self, shape: Shape) -> list[Cells]:
        return list(zip(*Blocks().units(shape), strict=True))

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"the disjoint group of {cell_label(shape, min(cells))}"

    def misfit(self, shape: Shape) -> str | None:
        return None if shape.blocks else "disjoint groups need rectangular blocks"
