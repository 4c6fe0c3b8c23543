"""Transcripts and certificates for every kind of constraint, held against brute force."""

import json
import shutil

import dratify
import pytest
from pysat.solvers import Glucose4

import sudoku_cp
from sudoku_cp.geometry.cells import SYMBOLS, each_candidate
from sudoku_cp.proof.formula import second_solution_formula
from tests.constraints.examples import EXAMPLE_KINDS, brute_force, example, unique_example
from tests.samples import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "certificate-v2"
every_kind = pytest.mark.parametrize("kind", EXAMPLE_KINDS)


@every_kind
@pytest.mark.parametrize("size", [4, 6])
def test_the_techniques_make_true_moves_which_verify(kind, size):
    loose = [example(kind, size, 0, 2)] if size == 4 else []
    for puzzle in [unique_example(kind, size, 1), *loose]:
        shape, solutions = puzzle.shape, brute_force(puzzle)
        explained = sudoku_cp.explain(puzzle)
        verified = sudoku_cp.verify(explained.transcript)
        assert verified.valid
        assert verified.complete == (len(solutions) == 1)
        assert verified.contradiction == (not solutions)
        for true in (each_candidate(shape.board_of(solution)) for solution in solutions):
            fills, erasures = set(map(shape.fill_name, true)), set(map(shape.erasure_name, true))
            for move in explained.moves:
                assert fills.issuperset(move.places)
                assert erasures.isdisjoint(move.eliminates)


@every_kind
def test_the_models_of_the_formula_are_the_other_solutions(kind):
    for puzzle in (example(kind, 4, 0, 1), example(kind, 4, 1, 2), example(kind, 6, 1, 11)):
        first, *others = brute_force(puzzle) or ["1" * puzzle.size**2]
        size, found = puzzle.size, []
        with Glucose4(bootstrap_with=second_solution_formula(puzzle, first)) as solver:
            while solver.solve():
                true = [each for each in solver.get_model()[: size**3] if each > 0]
                found.append("".join(SYMBOLS[(each - 1) % size] for each in true))
                solver.add_clause([-each for each in true])
        assert sorted(found) == others


@every_kind
def test_a_certificate_verifies_here_and_in_dratify(kind, tmp_path):
    small = unique_example(kind, 4, 1)
    puzzle = small if brute_force(small) else unique_example(kind, 6, 1)
    assert [sudoku_cp.prove(puzzle, tmp_path).solution] == brute_force(puzzle)
    assert sudoku_cp.verify(tmp_path).complete
    formula = dratify.parse_dimacs((tmp_path / "formula.cnf").read_text())
    assert dratify.check_proof(formula, (tmp_path / "proof.drat").read_text()).ok


@pytest.mark.parametrize("name", ["certificate-v2", "certificate-v2-automata"])
def test_a_stored_certificate_of_version_2_verifies(name):
    result = sudoku_cp.verify(FIXTURE.with_name(name))
    assert (result.valid, result.complete) == (True, True)


@pytest.mark.parametrize("kind", ["killer", "arrow", "sandwich", "kropki", "even-odd"])
def test_a_certificate_proves_nothing_about_other_rules(kind, tmp_path):
    path = shutil.copytree(FIXTURE, tmp_path / "copy") / "certificate.json"
    claim = json.loads(path.read_text())
    claim["constraints"] = [each for each in claim["constraints"] if each["kind"] != kind]
    path.write_text(json.dumps(claim))
    assert sudoku_cp.verify(path.parent).valid is False
