"""The size and blocks of a grid, with all that follows from its size alone."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from math import isqrt

from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import (
    BLANK,
    SYMBOLS,
    Candidate,
    Cell,
    Digit,
    bits_of,
    each_candidate,
    planes_of,
)

SIZES = range(4, len(SYMBOLS) + 1)
COLUMN_LETTERS = "ABCDEFGHIJKLMNOP"


class Shape:
    """`blocks` is their height and width, or None where there are none, as in a jigsaw.

    Names follow SP Notation: a column letter, then a row number. Get a shape from `shape_of` or
    `usual_shape`, which give one object for each.
    """

    def __init__(self, size: int, blocks: tuple[int, int] | None) -> None:
        self.size, self.blocks = size, blocks
        self.area = area = size * size
        self.cells = tuple(map(Cell, range(area)))
        self.digits = tuple(map(Digit, range(1, size + 1)))
        self.symbols = SYMBOLS[:size]
        self.empty_grid = BLANK * area
        self.cell_names = tuple(f"{COLUMN_LETTERS[c % size]}{c // size + 1}" for c in self.cells)
        self.cell_named = dict(zip(self.cell_names, self.cells, strict=True))
        self.full_board = (1 << size * area) - 1
        self.one_plane = (1 << area) - 1
        # Multiplying a set of cells by this copies it into every plane.
        self.every_plane = bits_of(range(0, size * area, area))
        self.plane_masks = tuple(self.one_plane << area * plane for plane in range(size))
        self.cell_masks = tuple(self.every_plane << cell for cell in self.cells)
        self._characters = (self.symbols + BLANK).encode()
        self._folds = tuple(area << power for power in reversed(range((size - 1).bit_length())))

    def __repr__(self) -> str:
        return f"shape_of({self.size}, {self.blocks})"

    def __reduce__(self) -> tuple[object, ...]:
        return shape_of, (self.size, self.blocks)

    def cell_at(self, row: int, column: int) -> Cell:
        """Both count from 0."""
        return Cell(self.size * row + column)

    def place_of(self, cell: Cell) -> tuple[int, int]:
        """The row and the column, from 0."""
        return divmod(cell, self.size)

    def by_column(self, cell: Cell) -> tuple[int, int]:
        """The sort key of SP Notation: column letter, then row."""
        return cell % self.size, cell // self.size

    def distance(self, cell: Cell, other: Cell) -> tuple[int, int]:
        """How many rows and columns lie between two cells, the smaller number first."""
        rows = abs(cell // self.size - other // self.size)
        columns = abs(cell % self.size - other % self.size)
        return min(rows, columns), max(rows, columns)

    def pairs_apart(self, *steps: tuple[int, int]) -> list[tuple[Cell, Cell]]:
        """Each cell with each that lies one of these steps, as (down, right), away from it."""
        lines = range(self.size)
        return [
            (cell, self.cells[cell + down * self.size + right])
            for cell, (row, column) in zip(self.cells, product(lines, lines), strict=True)
            for down, right in steps
            if row + down in lines and column + right in lines
        ]

    def candidate(self, cell: Cell, digit: int) -> Candidate:
        return Candidate(self.area * (digit - 1) + cell)

    def cell_of(self, candidate: Candidate) -> Cell:
        return Cell(candidate % self.area)

    def digit_of(self, candidate: Candidate) -> Digit:
        return Digit(candidate // self.area + 1)

    def names_of(self, cells: Iterable[Cell]) -> tuple[str, ...]:
        return tuple(self.cell_names[cell] for cell in sorted(cells, key=self.by_column))

    def fill_name(self, candidate: Candidate) -> str:
        return f"{self.cell_names[candidate % self.area]}={candidate // self.area + 1}"

    def erasure_name(self, candidate: Candidate) -> str:
        return f"{self.cell_names[candidate % self.area]}<>{candidate // self.area + 1}"

    def cells_in(self, board: int) -> int:
        """The set of cells that hold any of the board's candidates."""
        for shift in self._folds:
            board |= board >> shift
        return board & self.one_plane

    def digits_at(self, board: int, cell: Cell) -> tuple[Digit, ...]:
        return tuple(map(self.digit_of, each_candidate(board & self.cell_masks[cell])))

    def symbols_at(self, board: int, cell: Cell) -> str:
        """The digits that the board holds in one cell, such as `"179"`."""
        return "".join([SYMBOLS[digit - 1] for digit in self.digits_at(board, cell)])

    def board_with(self, cells: Iterable[Cell], digits: Iterable[Digit]) -> int:
        """Each of these digits in each of these cells."""
        return bits_of([self.area * (digit - 1) for digit in digits]) * bits_of(cells)

    def board_of(self, grid: str) -> int:
        """One candidate for each filled cell of the grid."""
        return planes_of(grid, self.size)

    def union_of(self, grids: Iterable[str]) -> int:
        """The candidates that are filled in at least one of the grids."""
        board = 0
        for grid in grids:
            board |= planes_of(grid, self.size)
        return board

    def grid_of(self, board: int, onto: str | None = None) -> str:
        """The empty grid, or `onto`, with these candidates filled in. No two may share a cell."""
        grid = list(onto or self.empty_grid)
        for candidate in each_candidate(board):
            grid[candidate % self.area] = SYMBOLS[candidate // self.area]
        return "".join(grid)

    def marks_of(self, board: int) -> str:
        """The board as `size` characters a cell, with `.` where a candidate is gone."""
        bits = f"{board:0{self.size * self.area}b}"[::-1]
        return "".join(
            symbol if bit == "1" else BLANK
            for cell in self.cells
            for symbol, bit in zip(self.symbols, bits[cell :: self.area], strict=True)
        )

    def spells(self, text: str) -> bool:
        """Whether the text holds nothing but this size's symbols and blanks."""
        return text.isascii() and not text.encode().translate(None, self._characters)

    def rows_of(self, grid: str) -> list[str]:
        return [grid[start : start + self.size] for start in range(0, self.area, self.size)]


@cache
def shape_of(size: int, blocks: tuple[int, int] | None, /) -> Shape:
    if size not in SIZES:
        raise InputError(f"sizes run from {SIZES[0]} to {SIZES[-1]}, and this is {size}")
    if blocks and (blocks[0] * blocks[1] != size or min(blocks) < 2):
        raise InputError(f"blocks of {blocks[0]}x{blocks[1]} do not suit a grid of size {size}")
    return Shape(size, blocks)


def usual_blocks(size: int) -> tuple[int, int] | None:
    """As near to square as can be, and wider than tall. A prime size has none."""
    heights = [height for height in range(2, isqrt(size) + 1) if size % height == 0]
    return (heights[-1], size // heights[-1]) if heights else None


def usual_shape(size: int) -> Shape:
    return shape_of(size, usual_blocks(size) if size in SIZES else None)
