"""Other ways in which a grid with many clashing clues may have been meant."""

from contextlib import suppress

from sudoku_cp.constraints.houses import Blocks
from sudoku_cp.errors import InputError
from sudoku_cp.formats.clue_lists import clues_position
from sudoku_cp.formats.symbols import FEW_CLASHES, clash_count
from sudoku_cp.geometry.cells import values_of
from sudoku_cp.geometry.shape import shape_of
from sudoku_cp.model.position import Position


def other_reading(position: Position) -> str | None:
    """A warning, if its clues clash as they were read, and in another reading do not."""
    grid, shape = position.givens, position.shape
    clashes = clash_count(grid, shape) if shape.blocks else 0
    if not shape.blocks or clashes < 2:
        return None
    start, (height, width) = f"{clashes} clues clash, but none would", shape.blocks
    if not clash_count(grid, shape_of(shape.size, (width, height))):
        return f"{start} in blocks of {width} rows: if so, add the tag blocks={width}x{height}"
    if clashes <= FEW_CLASHES:
        return None
    cells = [cell for block in Blocks().units(shape) for cell in block]
    by_block = "".join(symbol for _, symbol in sorted(zip(cells, grid, strict=True)))
    if not clash_count(by_block, shape):
        return f"{start} if the cells are listed block by block: that is {by_block}"
    values = values_of(grid)
    with suppress(InputError):
        triples = list(zip(values[::3], values[1::3], values[2::3], strict=False))
        listed = clues_position(triples, shape.size).givens
        if shape.size == 9 and not clash_count(listed, shape):
            return f"{start} if each three digits are a row, a column and a clue: that is {listed}"
    return None
