"""Windoku: windows of a block's shape, one cell apart from each other and from the edge."""

from collections.abc import Sequence

from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats
from sudoku_cp.constraints.extra_region import ExtraRegion
from sudoku_cp.constraints.foreign import Iss, Setting
from sudoku_cp.constraints.houses import grouped
from sudoku_cp.constraints.looks import Area
from sudoku_cp.constraints.spoken import EACH_ONCE, Topic
from sudoku_cp.geometry.shape import Shape, usual_blocks, usual_shape


def _off_the_edge(setting: Setting) -> Sequence[Constraint]:
    """Unlike ours, the windows of ISS never touch the edge."""
    shape = setting.shape
    if not usual_blocks(shape.size):
        return []
    windows = Windoku().scopes(usual_shape(shape.size))
    inner = [cells for cells in windows if shape.size - 1 not in shape.place_of(max(cells))]
    return [Windoku()] if inner == Windoku().scopes(shape) else list(map(ExtraRegion, inner))


class Windoku(NoRepeats):
    kind = "windoku"
    meaning = "each shaded window holds every digit once"
    noun = "window"
    look = Area("shaded")
    iss = (Iss("Windoku", make=_off_the_edge),)
    topics = (Topic(kind, f"window {EACH_ONCE}", "colour usual region box 4", name="windoku"),)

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

    def equivalents(self, setting: Setting) -> Sequence[Constraint]:
        return list(map(ExtraRegion, self.scopes(setting.shape)))

    def misfit(self, shape: Shape) -> str | None:
        return None if usual_blocks(shape.size) else f"no window has {shape.size} cells"


def _window(shape: Shape) -> tuple[int, int]:
    """A jigsaw has the windows of the ordinary grid of its size."""
    sides = shape.blocks or usual_blocks(shape.size)
    assert sides
    return sides
