"""How a supposed candidate fails among claims and groups: forced steps, and cases if need be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import Candidate, each_candidate
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Claim
from sudoku_cp.techniques.groups import EVERYTHING, Group, ruled_out

Source = Claim | Group


class Trial(NamedTuple):
    """Each of the `steps` strikes some candidates. Then `end` cannot be met, or else each of the
    `cases` fails. It takes the `premises` to be struck beforehand."""

    steps: list[tuple[Source, int]]
    end: Source | None
    cases: dict[Candidate, "Trial"]
    premises: int


def struck_by(tables: Tables, source: Source, board: int) -> int:
    if isinstance(source, Group):
        return ruled_out(tables, source, board)
    options = source.options & board
    return tables.common_rivals(options) if options else EVERYTHING


def refute(
    tables: Tables, sources: Sequence[Source], seen: int, board: int, splits: Iterator[int]
) -> Trial:
    """`board` is what is left of the candidates `seen`. Raises `LimitError` after the `splits`."""
    made: list[tuple[Source, int, int]] = []
    while True:
        outcomes = [(source, struck_by(tables, source, board)) for source in sources]
        if end := next((source for source, struck in outcomes if struck == EVERYTHING), None):
            trial = Trial([], end, {}, _needed(tables, end, seen, board, EVERYTHING))
            break
        if not any(struck & board for _, struck in outcomes):
            trial = _split(tables, sources, seen, board, splits)
            break
        # A round at a time, so that the steps that are kept make short paths.
        before = board
        for source, struck in outcomes:
            made.append((source, before, struck & board))
            board &= ~struck
    steps, premises = list[tuple[Source, int]](), trial.premises
    for source, before, struck in reversed(made):
        if wanted := struck & premises:
            steps.insert(0, (source, wanted))
            premises = premises ^ wanted | _needed(tables, source, seen, before, wanted)
    return trial._replace(steps=steps, premises=premises)


def _split(
    tables: Tables, sources: Sequence[Source], seen: int, board: int, splits: Iterator[int]
) -> Trial:
    if next(splits, None) is None:
        raise LimitError
    groups = [source for source in sources if isinstance(source, Group)]
    choices = [source.options for source in sources if isinstance(source, Claim)]
    choices += [seen & tables.shape.cell_masks[cell] for group in groups for cell in group.cells]

    def promise(options: int) -> float:
        left = each_candidate(options & board)
        met = min((tables.rivals[option] & board).bit_count() for option in left)
        return len(left) - met / 100 + 1 / choices.count(options)

    options = min((each for each in choices if (each & board).bit_count() > 1), key=promise)
    cases, premises = {}, options & ~board
    for option in each_candidate(options & board):
        case = cases[option] = refute(tables, sources, seen, board & ~tables.rivals[option], splits)
        premises |= case.premises & ~tables.rivals[option]
    return Trial([], None, cases, premises)


def _needed(tables: Tables, source: Source, seen: int, board: int, wanted: int) -> int:
    """Candidates that must be gone for the source to strike those that are wanted."""
    if isinstance(source, Claim):
        return source.options & ~board
    for cell in source.cells:
        restored = board | seen & tables.shape.cell_masks[cell]
        if not wanted & ~ruled_out(tables, source, restored):
            board = restored
    return seen & source.span & ~board
