"""Why a rule strikes a digit, for a rule of which only the plain meaning is known."""

from collections.abc import Iterator

from sudoku_cp.english import listed, sentence
from sudoku_cp.geometry.cells import Cell, each_candidate, each_cell
from sudoku_cp.techniques.groups import Group, ruled_out
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.premises.groups import any_of, leaving

# Each costs a search, and a reader's patience. The last one takes all the targets that are left.
_MOST_REASONS = 4


def reasons(say: Phrases, group: Group, seen: int, targets: int) -> Iterator[str]:
    """Targets within the group, each with no more of what is `seen` than it takes to strike it."""
    shape, tables = say.shape, say.tables
    if alone := targets & ruled_out(tables, group, group.span):
        yield f"Whatever the other cells hold, {leaving(say, seen, alone)}."
        targets ^= alone
    for number in range(1, _MOST_REASONS + 1):
        if not targets:
            return
        first = next(own for cell in group.cells if (own := targets & shape.cell_masks[cell]))
        wanted = targets if number == _MOST_REASONS else first
        board = _loosest(say, group, seen, wanted)
        struck = targets & ruled_out(tables, group, board)
        yield _reason(say, group, seen, board, struck)
        targets ^= struck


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


def _reason(say: Phrases, group: Group, seen: int, board: int, struck: int) -> str:
    shape = say.shape
    known = [cell for cell in group.cells if shape.cell_masks[cell] & ~board]
    facts = {cell: _fact(say, cell, board) for cell in known}
    own = each_cell(shape.cells_in(struck))
    others = [cell for cell in known if cell not in own]
    if own[1:] or not others:
        return f"As {listed(facts.values())}, {leaving(say, seen, struck)}."
    # Put the other way round, it says what would go wrong.
    last = max(others, key=lambda cell: len(shape.digits_at(board, cell)))
    supposed = board & ~shape.cell_masks[own[0]] | struck | shape.cell_masks[last]
    needed = shape.digits_at(supposed & ~ruled_out(say.tables, group, supposed), last)
    if not needed or len(needed) == shape.size:
        return f"As {listed(facts.values())}, {leaving(say, seen, struck)}."
    rest = listed(fact for cell, fact in facts.items() if cell != last)
    digits, name = any_of(shape.digits_at(struck, own[0])), say.cell(own[0])
    return sentence(
        f"{f'as {rest}, ' if rest else ''}{digits} in {name} would need {any_of(needed)} in "
        f"{say.cell(last)}, which it cannot have. So {leaving(say, seen, struck)}"
    )


def _fact(say: Phrases, cell: Cell, board: int) -> str:
    left, gone = say.shape.digits_at(board, cell), say.shape.digits_at(~board, cell)
    if len(left) <= len(gone):
        return f"{say.cell(cell)} is {any_of(left)}"
    return f"{say.cell(cell)} is not {any_of(gone)}"
