"""The grid during a solve."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku_cp.model.position import Position
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.breaches import broken_scope
from sudoku_cp.techniques.engine import Tier, engine_of
from sudoku_cp.techniques.fills import lone_candidates

_ANY_FILL = (Tier(-1),)


class State(NamedTuple):
    """`board` is every candidate that is still possible, the `placed` ones included.

    Digits that clash strike each other, so any contradiction shows as a rule with no candidate,
    or as digits that break a relation.
    """

    tables: Tables
    board: int
    placed: int

    @classmethod
    def of(cls, position: Position) -> "State":
        shape, tables = position.shape, position.ruleset.tables
        placed = shape.board_of(position.digits)
        struck = position.banned | (placed and (engine_of(tables) or tables).any_rivals(placed))
        return cls(tables, shape.full_board & ~struck, placed)

    @property
    def undecided(self) -> int:
        """The candidates of the blank cells."""
        return self.board & ~self.placed

    @property
    def broken(self) -> bool:
        return lone_candidates(self.tables, self.board) is None or self.breaks_relation

    @property
    def breaks_relation(self) -> bool:
        return self.tables.has_relations and broken_scope(self.tables, self.placed) is not None

    def fill(self, fills: int) -> "State":
        return State(self.tables, self.board & ~self.tables.any_rivals(fills), self.placed | fills)

    def strike(self, targets: int) -> "State":
        return State(self.tables, self.board & ~(targets & ~self.placed), self.placed)

    def settle(self) -> "State":
        """Make fills for as long as there are any. A broken grid settles with an empty board."""
        settled = self._settled()
        return settled._replace(board=0) if settled.breaks_relation else settled

    def settle_by(self, tiers: tuple[Tier, ...]) -> tuple["State", Sequence[int]]:
        """Each round makes all the fills of the first tier that has any. Counts those rounds."""
        state, tables = self, self.tables
        if engine := engine_of(tables):
            board, placed, counted = engine.fill(self.board, self.placed, tiers)
            return State(tables, board, placed), counted
        rounds = [0] * len(tiers)
        while by_reason := lone_candidates(tables, state.board):
            for number, tier in enumerate(tiers):
                if fills := _in_tier(tier, by_reason) & ~state.placed:
                    state = state.fill(fills)
                    rounds[number] += 1
                    break
            else:
                return state, rounds
        return State(tables, 0, state.placed), rounds

    def _settled(self) -> "State":
        tables, board, placed = self
        if engine := engine_of(tables):
            board, placed, _ = engine.fill(board, placed, _ANY_FILL)
            return State(tables, board, placed)
        while by_reason := lone_candidates(tables, board):
            lone = placed
            for each in by_reason:
                lone |= each
            if lone == placed:
                return State(tables, board, placed)
            board &= ~tables.any_rivals(lone ^ placed)
            placed = lone
        return State(tables, 0, placed)


def _in_tier(tier: Tier, by_reason: list[int]) -> int:
    once = twice = 0
    for reason, lone in enumerate(by_reason):
        if tier.reasons >> reason & 1:
            twice |= once & lone
            once |= lone
    return twice if tier.needs_two else once
