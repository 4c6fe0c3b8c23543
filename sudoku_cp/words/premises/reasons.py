"""Why a rule strikes a digit, for a rule of which only the plain meaning is known."""

from collections.abc import Iterator, Sequence

from sudoku_cp.english import listed
from sudoku_cp.geometry.cells import Cell, each_candidate
from sudoku_cp.techniques.groups import Group, ruled_out
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.premises.groups import any_of, leaving

# How many cells get a reason of their own, each of which costs a search.
_MOST_CELLS = 4
# The candidates of more cells than this are not spelt out.
_MOST_BLANKS = 3


def reasons(say: Phrases, group: Group, seen: int, targets: int) -> Iterator[str]:
    """First what the rule strikes alone, then what its placed digits do, and then cell by cell.

    The targets lie in the group. Each reason names no more of what is `seen` than it needs.
    """
    shape, tables = say.shape, say.tables
    masks = [shape.cell_masks[cell] for cell in group.cells]
    only_placed = seen | sum(mask for mask in masks if (seen & mask).bit_count() > 1)
    alone, by_placed = (ruled_out(tables, group, board) for board in (group.span, only_placed))
    if struck := alone & targets:
        whole = alone & shape.every_plane * shape.cells_in(struck)
        yield f"Whatever the other cells hold, {leaving(say, group.span, whole)}."
        seen ^= struck
    for part in [by_placed, *[mask for mask in masks if mask & targets][:_MOST_CELLS]]:
        if (struck := part & targets & seen) and (reason := _reason(say, group, seen, struck)):
            yield f"{reason} {leaving(say, seen, struck)}."
            seen ^= struck
            settled = sum(own for mask in masks if (own := seen & mask).bit_count() == 1)
            if repeats := tables.any_rivals(settled) & targets & seen:
                yield f"Then {leaving(say, seen, repeats)}."
                seen ^= repeats
    if rest := targets & seen:
        yield f"In every way that its cells' candidates allow, {leaving(say, seen, rest)}."


def _reason(say: Phrases, group: Group, seen: int, struck: int) -> str:
    """The words that lead up to what is struck, or none if they would be too many."""
    shape, board = say.shape, _loosest(say, group, seen, struck)
    facts = {c: _fact(say, c, board) for c in group.cells if shape.cell_masks[c] & ~board}
    blanks = [cell for cell in facts if shape.digits_at(seen, cell)[1:]]
    is_one_cell = shape.cells_in(struck).bit_count() == 1
    needs = {cell: _needed(say, group, board, struck, cell) for cell in blanks if is_one_cell}
    if not any(needs.values()):
        return f"As {listed(facts.values())}," if facts and len(blanks) <= _MOST_BLANKS else ""
    other = min(filter(needs.get, needs), key=lambda cell: len(needs[cell]))
    del facts[other]
    digits = any_of([shape.digit_of(each) for each in each_candidate(struck)])
    supposing = f"If {say.cells_in(struck)} were {digits},"
    if len(blanks) > _MOST_BLANKS:
        supposing += f" then by the candidates of {say.cells(facts)},"
    elif facts:
        supposing = f"{listed(facts.values())}. {supposing}"
    need = f"{say.cell(other)} would have to be {any_of(needs[other])}"
    return f"{supposing} {need}, which it cannot be. So"


def _loosest(say: Phrases, group: Group, board: int, wanted: int) -> int:
    """The board, with all given back to it that the group does not need to strike the wanted."""
    masks = [say.shape.cell_masks[cell] for cell in group.cells]

    def loosened(board: int, candidates: int) -> int:
        looser = board | candidates
        return board if wanted & ~ruled_out(say.tables, group, looser) else looser

    # A placed digit is the easiest thing to see, so it is the last to go.
    for mask in sorted(masks, key=lambda mask: -(board & mask).bit_count()):
        board = loosened(board, mask)
    unplaced = sum(mask for mask in masks if (board & mask).bit_count() > 1)
    for candidate in each_candidate(unplaced & ~board):
        board = loosened(board, 1 << candidate)
    return board


def _needed(say: Phrases, group: Group, board: int, struck: int, other: Cell) -> Sequence[int]:
    """The digits that the struck ones of one cell would allow the other, if it could take any."""
    shape = say.shape
    own = shape.every_plane * shape.cells_in(struck)
    supposed = board & ~own | struck | shape.cell_masks[other]
    return shape.digits_at(~ruled_out(say.tables, group, supposed), other)


def _fact(say: Phrases, cell: Cell, board: int) -> str:
    left, gone = say.shape.digits_at(board, cell), say.shape.digits_at(~board, cell)
    if len(left) <= len(gone):
        return f"{say.cell(cell)} is {any_of(left)}"
    return f"{say.cell(cell)} is not {any_of(gone)}"
