"""Candidates, and sets of them as 729-bit integers.

A candidate is a digit in a cell, numbered `81 * (digit - 1) + cell`. A *board* is an integer with
one bit a candidate: nine planes of 81 bits, one plane a digit.

A *rule* is a set of nine candidates of which exactly one is true. There are 324: the digits of a
cell (numbered like the cell), and the places of a digit in a unit (`81 + 9 * unit + digit - 1`).
"""

from collections.abc import Iterable

from sudoku_cp.board.cells import BLANK, CELL_NAMES, CELLS, DIGITS, UNITS, UNITS_OF

CANDIDATES = range(729)
FULL_BOARD = (1 << 729) - 1
ONE_PLANE = (1 << 81) - 1
# Multiplying a set of cells by this copies it into all nine planes.
EVERY_PLANE = sum(1 << 81 * plane for plane in range(9))

PLANE_MASKS = tuple(ONE_PLANE << 81 * plane for plane in range(9))
UNIT_CELLS = tuple(sum(1 << cell for cell in unit) for unit in UNITS)
CELL_MASKS = tuple(EVERY_PLANE << cell for cell in CELLS)
RULE_MASKS = CELL_MASKS + tuple(cells << 81 * plane for cells in UNIT_CELLS for plane in range(9))

# The four rules of each candidate, in the order of REASONS.
REASONS = "BCNR"
RULES_OF = tuple(
    (81 + 9 * block + plane, 81 + 9 * column + plane, cell, 81 + 9 * row + plane)
    for plane in range(9)
    for cell, (block, column, row) in enumerate(UNITS_OF)
)
# The candidates that cannot be true together with each candidate.
RIVALS = tuple(
    (RULE_MASKS[block] | RULE_MASKS[column] | RULE_MASKS[cell] | RULE_MASKS[row]) ^ 1 << candidate
    for candidate, (block, column, cell, row) in enumerate(RULES_OF)
)

_IS_DIGIT = [
    bytes(ord("1") if byte == ord(digit) else ord("0") for byte in range(256))
    for digit in reversed(DIGITS)
]


def candidate_at(cell: int, digit: int) -> int:
    return 81 * (digit - 1) + cell


def cell_of(candidate: int) -> int:
    return candidate % 81


def digit_of(candidate: int) -> int:
    return candidate // 81 + 1


def fill_name(candidate: int) -> str:
    return f"{CELL_NAMES[candidate % 81]}={candidate // 81 + 1}"


def erasure_name(candidate: int) -> str:
    return f"{CELL_NAMES[candidate % 81]}<>{candidate // 81 + 1}"


def members(bits: int) -> list[int]:
    """The numbers of the set bits, lowest first."""
    found = []
    while bits:
        top = bits.bit_length() - 1
        found.append(top)
        bits ^= 1 << top
    found.reverse()
    return found


def bits_of(numbers: Iterable[int]) -> int:
    """The set with these members: the inverse of `members`."""
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def any_rivals(candidates: int) -> int:
    """The candidates that are rivals of at least one of these."""
    rivals = 0
    while candidates:
        top = candidates.bit_length() - 1
        rivals |= RIVALS[top]
        candidates ^= 1 << top
    return rivals


def common_rivals(candidates: int) -> int:
    """The candidates that are rivals of every one of these."""
    rivals = FULL_BOARD
    for candidate in members(candidates):
        rivals &= RIVALS[candidate]
    return rivals


def cells_in(board: int) -> int:
    """The cells that hold any of the board's candidates, as 81 bits."""
    board |= board >> 243 | board >> 486
    return (board | board >> 81 | board >> 162) & ONE_PLANE


def digits_at(board: int, cell: int) -> str:
    """The digits that the board holds in one cell, such as `"179"`."""
    return "".join(DIGITS[candidate // 81] for candidate in members(board & CELL_MASKS[cell]))


def board_of(grid: str) -> int:
    """One candidate for each filled cell of the grid."""
    backwards = grid[::-1].encode()
    return int(b"".join([backwards.translate(table) for table in _IS_DIGIT]), 2)


def plane_of(characters: bytes, digit: int) -> int:
    """A bit for each character, set where it is this digit."""
    return int(characters[::-1].translate(_IS_DIGIT[9 - digit]), 2)


def union_of(grids: Iterable[str]) -> int:
    """The candidates that are filled in at least one of the grids."""
    board = 0
    for grid in grids:
        board |= board_of(grid)
    return board


def grid_of(board: int) -> str:
    """The grid with these candidates filled in. They must lie in different cells."""
    grid = [BLANK] * 81
    for candidate in members(board):
        grid[candidate % 81] = DIGITS[candidate // 81]
    return "".join(grid)


def open_candidates(grid: str) -> int:
    """The candidates of the blank cells that no filled cell rules out."""
    placed = board_of(grid)
    return FULL_BOARD ^ (placed | any_rivals(placed))


def marks_of(board: int) -> str:
    """The board as 729 characters, nine a cell, with `.` where a candidate is gone."""
    bits = f"{board:0729b}"[::-1]
    return "".join(
        digit if bit == "1" else BLANK
        for cell in CELLS
        for digit, bit in zip(DIGITS, bits[cell::81], strict=True)
    )
