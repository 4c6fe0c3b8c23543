"""A fault in what the constraints compile to cannot hide from the checkers."""

import pytest

import sudoku_cp
from sudoku_cp.analysis.deducing import Truth, solve_by_rules
from sudoku_cp.constraints.base import Tie
from sudoku_cp.constraints.houses import Rows
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.ruleset import CLASSIC, Ruleset
from sudoku_cp.model.tables import Tables
from sudoku_cp.techniques.stages import transcribe
from sudoku_cp.words.transcript import printed
from tests.samples import GLOBE, STAR, brute_force


@pytest.fixture
def corrupted():
    """The Globe misprint, under tables in which a given rules out two of its three solutions."""
    shape, ruleset = CLASSIC.shape, Ruleset(CLASSIC.shape)
    kept, *others = map(shape.board_of, brute_force(GLOBE, 9))
    given = each_candidate(shape.board_of(GLOBE))[0]
    struck = others[0] & others[1] & ~kept or (others[0] | others[1]) & ~kept

    class FaultyRows(Rows):
        def ties(self, shape):
            pairs = [(given, rival) for rival in each_candidate(struck)]
            return [
                Tie([tuple(map(shape.cell_of, pair))], [tuple(map(shape.digit_of, pair))])
                for pair in pairs
            ]

    vars(ruleset)["tables"] = Tables(shape, ruleset.labelled | {"R": FaultyRows()})
    return sudoku_cp.Position(GLOBE, ruleset=ruleset), kept


def test_our_own_steps_are_refused(corrupted):
    position, solution = corrupted
    with pytest.raises(sudoku_cp.DisagreementError, match="step checker rejects"):
        solve_by_rules(position, Truth("unique", solution, solution), Deadline())


def test_verify_refuses_the_transcript_even_under_those_tables(corrupted, monkeypatch):
    position, _ = corrupted
    monkeypatch.setitem(vars(CLASSIC), "tables", position.ruleset.tables)
    transcript = transcribe(position, lambda _: ())
    assert transcript.filled
    result = sudoku_cp.verify(printed(transcript).text)
    assert (result.valid, result.complete) == (False, False)


def test_complete_needs_a_grid_that_keeps_every_constraint(monkeypatch):
    transcript = sudoku_cp.explain(STAR).transcript
    assert sudoku_cp.verify(transcript).complete
    monkeypatch.setattr(Ruleset, "allows", lambda *_: False)
    assert not sudoku_cp.verify(transcript).complete
