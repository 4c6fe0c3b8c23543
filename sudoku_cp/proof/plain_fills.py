"""Most steps of a classic solve are fills whose reasons plainly hold. C can pass over those."""

from functools import cache

from sudoku_cp.geometry.cells import values_of
from sudoku_cp.model.ruleset import CLASSIC, Ruleset
from sudoku_cp.native import has_native
from sudoku_cp.notation.steps import Step
from sudoku_cp.proof.meaning import meaning_of

_BOARD_BYTES = 96


class PlainFills:
    def __init__(self) -> None:
        from sudoku_cp.proof import _native

        # A rule's candidates share one board, which keeps the tables in the processor's cache.
        meaning, shared = meaning_of(CLASSIC), cache(_packed)
        self._rules = {label: tuple(map(shared, each)) for label, each in meaning.rules.items()}
        self._native, self._spared = _native, tuple(map(_packed, meaning.spared))

    def left_by(self, grid: str) -> int:
        """The candidates that are no rivals of the grid's digits."""
        left = self._native.left_by(self._spared, values_of(grid))
        return _board(left) & CLASSIC.shape.full_board

    def make(self, fills: tuple[Step, ...], possible: int, filled: int) -> tuple[int, int, int]:
        """How many of the first fills plainly hold, and what is then possible and filled."""
        passed, left, made = self._native.pass_fills(
            self._rules, self._spared, _packed(possible), _packed(filled), fills
        )
        return passed, _board(left), _board(made)


def plain_fills_of(ruleset: Ruleset) -> PlainFills | None:
    return _classic() if ruleset.is_classic and has_native(__package__) else None


_classic = cache(PlainFills)


def _packed(board: int) -> bytes:
    return board.to_bytes(_BOARD_BYTES, "little")


def _board(packed: bytes) -> int:
    return int.from_bytes(packed, "little")
