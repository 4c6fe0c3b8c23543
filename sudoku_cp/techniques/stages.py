"""The solve as a transcript: stages of fills, and keys where there is no fill."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, product
from typing import Literal

from sudoku_cp.board.candidates import CANDIDATES, REASONS, RIVALS, RULE_MASKS, members
from sudoku_cp.board.cells import clashes, describe_clash
from sudoku_cp.model.position import Position
from sudoku_cp.notation.steps import Contradiction, Fill, Key, Stage, Transcript
from sudoku_cp.techniques.deduction import Deduction, eliminations
from sudoku_cp.techniques.state import State, lone_candidates
from sudoku_cp.words.phrases import no_option

Planner = Callable[[State], Iterable[Deduction]]

_REASON_TEXTS = ["".join(compress(REASONS, held)) for held in product((0, 1), repeat=4)]
_COLUMN_ORDER = [candidate % 9 * 9 + candidate % 81 // 9 for candidate in CANDIDATES]


def available_fills(state: State) -> list[Fill] | None:
    """Every fill with all its reasons, by column letter and then row. None on a broken grid."""
    lone = lone_candidates(state.board)
    if lone is None:
        return None
    block, column, cell, row = lone
    candidates = members((block | column | cell | row) ^ state.placed)
    candidates.sort(key=_COLUMN_ORDER.__getitem__)
    return [
        Fill(
            c,
            _REASON_TEXTS[
                (block >> c & 1) << 3 | (column >> c & 1) << 2 | (cell >> c & 1) << 1 | row >> c & 1
            ],
        )
        for c in candidates
    ]


def stage_state(state: State, fills: list[Fill]) -> Literal["open", "jammed", "locked"]:
    if not fills:
        return "locked"
    # The last blank cell is no jam.
    return "jammed" if len(fills) == 1 and state.placed.bit_count() < 80 else "open"


def transcribe(position: Position, planner: Planner) -> Transcript:
    """Solve for as long as there are fills or keys. `planner` is asked once, at the first lock."""
    state = State.of(position)
    plan: Iterator[Deduction] | None = None
    stages = []
    while (fills := available_fills(state)) is not None and state.undecided:
        kind = stage_state(state, fills)
        keys: list[Key] = []
        if not fills:
            plan = plan or iter(planner(state))
            for deduction in plan:
                keys.append(deduction.as_key(state.undecided))
                state = state.strike(deduction.targets)
                if (fills := available_fills(state)) != []:
                    break
            if not keys:
                break
        state, made = _make(state, fills or [])
        stages.append(Stage(tuple(keys), made, kind))
    given = eliminations((candidate, "") for candidate in members(position.banned))
    ending = _contradiction(position, state) if fills is None else None
    return Transcript(position.digits, given, tuple(stages), ending)


def _make(state: State, fills: list[Fill]) -> tuple[State, tuple[Fill, ...]]:
    """Make the fills in order. In a grid with no solution, one can rule out a later one."""
    board, placed = state
    made = []
    for fill in fills:
        bit = 1 << fill.candidate
        if board & bit:
            board &= ~RIVALS[fill.candidate]
            placed |= bit
            made.append(fill)
    return State(board, placed), tuple(made)


def _contradiction(position: Position, state: State) -> Contradiction:
    rule = next(rule for rule, mask in enumerate(RULE_MASKS) if not state.board & mask)
    found = clashes(position.digits)
    return Contradiction(
        describe_clash(position.digits, found[0]) if found else no_option(rule), rule
    )
