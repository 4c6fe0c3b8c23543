"""The solve as a transcript: stages of fills, and keys where there is no fill."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import repeat
from typing import Literal

from sudoku_cp.geometry.cells import bits_of, each_candidate, members
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Contradiction, Elimination, Fill, Key, Stage, Transcript
from sudoku_cp.techniques.breaches import broken_scope
from sudoku_cp.techniques.deduction import Deduction, eliminations
from sudoku_cp.techniques.engine import engine_of
from sudoku_cp.techniques.fills import lone_candidates
from sudoku_cp.techniques.state import State

Planner = Callable[[State], Iterable[Deduction]]
StageState = Literal["open", "jammed", "locked"]


def available_fills(state: State) -> list[Fill] | None:
    """Every fill with all its reasons, by column letter and then row. None on a broken grid."""
    tables, board, placed = state
    if state.breaks_relation:
        return None
    if board == placed and placed.bit_count() == tables.shape.area:
        return []
    if engine := engine_of(tables):
        found = engine.fills(board, placed)
        return list(_decoder(tables)(*found)) if found else None
    by_reason = lone_candidates(tables, board)
    if by_reason is None:
        return None
    lone = placed
    for each in by_reason:
        lone |= each
    candidates = each_candidate(lone ^ placed)
    candidates.sort(key=_column_order(tables.shape).__getitem__)
    reasons = [
        bits_of(reason for reason, each in enumerate(by_reason) if each >> candidate & 1)
        for candidate in candidates
    ]
    return list(_decoder(tables)(candidates, reasons))


def stage_state(state: State, fills: list[Fill]) -> StageState:
    return _stage_state(len(fills), state.tables.shape.area - state.placed.bit_count())


def transcript_start(position: Position) -> Transcript:
    return Transcript(position.ruleset, position.digits, _given(position))


def _given(position: Position) -> tuple[Elimination, ...]:
    if not (banned := position.banned):
        return ()
    return eliminations(position.shape, ((candidate, ()) for candidate in each_candidate(banned)))


def transcribe(position: Position, planner: Planner) -> Transcript:
    """Solve for as long as there are fills or keys. `planner` is asked once, at the first lock."""
    state, stages = _open_stages(State.of(position))
    plan: Iterator[Deduction] | None = None
    while (fills := available_fills(state)) == [] and state.undecided:
        keys: list[Key] = []
        plan = plan or iter(planner(state))
        for deduction in plan:
            keys.append(deduction.as_key(state.tables, state.undecided))
            state = state.strike(deduction.targets)
            if (fills := available_fills(state)) != []:
                break
        if not keys:
            break
        state, made = _make(state, fills or [])
        state, following = _open_stages(state)
        stages += [Stage(tuple(keys), made, "locked"), *following]
    ending = _contradiction(position, state) if fills is None else None
    return Transcript(position.ruleset, position.digits, _given(position), tuple(stages), ending)


def _open_stages(state: State) -> tuple[State, list[Stage]]:
    """The stages that need no key, and where they lead."""
    tables, board, placed = state
    stages = []
    if not tables.has_relations and (engine := engine_of(tables)):
        blanks, decode = tables.shape.area - placed.bit_count(), _decoder(tables)
        board, placed, found = engine.open_stages(board, placed)
        for available, (candidates, reasons) in found:
            fills = tuple(decode(candidates, reasons))
            stages.append(Stage((), fills, _stage_state(available, blanks)))
            blanks -= len(fills)
        return State(tables, board, placed), stages
    while state.undecided and (offered := available_fills(state)):
        kind = stage_state(state, offered)
        state, made = _make(state, offered)
        stages.append(Stage((), made, kind))
    return state, stages


def _stage_state(fills: int, blanks: int) -> StageState:
    if not fills:
        return "locked"
    # The last blank cell is no jam.
    return "jammed" if fills == 1 and blanks > 1 else "open"


@lru_cache(maxsize=16)
def _column_order(shape: Shape) -> list[int]:
    size = shape.size
    places = [column * size + row for column, row in map(shape.by_column, shape.cells)]
    return [place * size + plane for plane in range(size) for place in places]


@lru_cache(maxsize=16)
def _decoder(tables: Tables) -> Callable[[Iterable[int], Iterable[int]], Iterator[Fill]]:
    @cache
    def labels(reasons: int) -> tuple[str, ...]:
        return tuple([tables.reasons[reason] for reason in members(reasons)])

    # This is twice as quick as `Fill(...)`, and quicker than a cache of thousands of fills.
    return lambda candidates, reasons: map(
        tuple.__new__, repeat(Fill), zip(candidates, map(labels, reasons), strict=True)
    )


def _make(state: State, fills: list[Fill]) -> tuple[State, tuple[Fill, ...]]:
    """Make the fills in order. In a grid with no solution, one can rule out a later one."""
    tables, board, placed = state
    made = []
    for fill in fills:
        bit = 1 << fill.candidate
        if board & bit:
            board &= ~tables.rivals[fill.candidate]
            placed |= bit
            made.append(fill)
            if tables.has_relations and broken_scope(tables, placed):
                break
    return State(tables, board, placed), tuple(made)


def _contradiction(position: Position, state: State) -> Contradiction:
    tables = state.tables
    clash = next(iter(tables.clashes(position.digits)), None)
    if clash is None and (broken := broken_scope(tables, state.placed)):
        return Contradiction(broken=broken)
    rule = next(rule for rule, mask in enumerate(tables.rule_masks) if not state.board & mask)
    return Contradiction(rule, clash)
