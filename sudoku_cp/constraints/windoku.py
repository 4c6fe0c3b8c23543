"""Windoku: windows of a block's shape, one cell apart from each other and from the edge."""

from sudoku_cp.constraints.base import Cells, NoRepeats
from sudoku_cp.constraints.houses import grouped
from sudoku_cp.geometry.naming import cell_label
from sudoku_cp.geometry.shape import Shape, usual_blocks


class Windoku(NoRepeats):
    kind = "windoku"
    meaning = "each shaded window holds every digit once"

    def scopes(self, shape: Shape) -> list[Cells]:
        height, width = _window(shape)

        def window_of(row: int, column: int) -> tuple[int, int]:
            (band, down), (stack, right) = divmod(row, height + 1), divmod(column, width + 1)
            return (band, stack) if down and right else (-row - 1, column)

        return [cells for cells in grouped(shape, window_of) if len(cells) == shape.size]

    def units(self, shape: Shape) -> list[Cells]:
        height, width = _window(shape)
        return [
            tuple(
                shape.cell_at(row, column)
                for row in range(top, top + height)
                for column in range(left, left + width)
            )
            for top in range(1, shape.size - height + 1, height + 1)
            for left in range(1, shape.size - width + 1, width + 1)
        ]

    def name_of(self, shape: Shape, cells: Cells) -> str:
        return f"the window at {cell_label(shape, min(cells))}"

    def misfit(self, shape: Shape) -> str | None:
        return None if usual_blocks(shape.size) else f"no window has {shape.size} cells"


def _window(shape: Shape) -> tuple[int, int]:
    """A jigsaw has the windows of the ordinary grid of its size."""
    sides = shape.blocks or usual_blocks(shape.size)
    assert sides
    return sides
