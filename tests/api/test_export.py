import shutil
import subprocess

import pytest
from ortools.sat.python import cp_model

import sudoku_cp
from scripts.update_models import FOLDER, model_files, variant_puzzles
from sudoku_cp import Position
from sudoku_cp.constraints import KINDS
from sudoku_cp.geometry.cells import values_of
from tests.constraints import examples
from tests.samples import GLOBE, IMPOSSIBLE, STAR, STAR_SOLUTION, brute_force

CASES = [
    (STAR, STAR_SOLUTION),
    (IMPOSSIBLE, None),
    # Only the struck 1 in A3 makes this one unique.
    (Position(GLOBE, erased=1 << 18), next(s for s in brute_force(GLOBE, 9) if s[18] != "1")),
]


VARIANTS = variant_puzzles()
every_variant = pytest.mark.parametrize("puzzle", VARIANTS, ids=[each.name for each in VARIANTS])


def test_the_models_folder_has_not_drifted():
    stale = [path.name for path, text in model_files().items() if path.read_text() != text]
    assert not stale, "run scripts/update_models.py"


def test_the_models_folder_shows_every_kind():
    examples_in_order = [kind for kind in KINDS if kind in examples.EXAMPLE_KINDS]
    assert [each.name for each in VARIANTS if each.name in each.rules] == examples_in_order


@pytest.mark.skipif(not shutil.which("cadical"), reason="needs cadical")
@pytest.mark.parametrize(("puzzle", "solution"), CASES)
def test_cadical_solves_the_cnf(puzzle, solution):
    run = subprocess.run(
        ["cadical", "-q"], input=sudoku_cp.export(puzzle), capture_output=True, text=True
    )
    model = [
        int(word) for line in run.stdout.splitlines() if line[0] == "v" for word in line.split()[1:]
    ]
    assert run.returncode == (10 if solution else 20)
    assert "".join(str((each - 1) % 9 + 1) for each in model if each > 0) == (solution or "")


@pytest.mark.skipif(not shutil.which("minizinc"), reason="needs minizinc")
@pytest.mark.parametrize(("puzzle", "solution"), [CASES[0], CASES[2]])
def test_minizinc_solves_the_model(puzzle, solution, tmp_path):
    path = tmp_path / "sudoku.mzn"
    path.write_text(sudoku_cp.export(puzzle, "minizinc"))
    run = subprocess.run(
        ["minizinc", "--solver", "gecode", "-a", path], capture_output=True, text=True
    )
    assert run.stdout.split() == [solution, "-" * 10, "=" * 10]


@pytest.mark.parametrize(("puzzle", "solution"), CASES)
def test_cp_sat_solves_the_text_proto(puzzle, solution):
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    assert model.proto.parse_text_format(sudoku_cp.export(puzzle, "cpsat"))
    assert solver.solve(model) == (cp_model.OPTIMAL if solution else cp_model.INFEASIBLE)
    assert "".join(map(str, solver.response_proto.solution)) == (solution or "")


@pytest.mark.skipif(not shutil.which("cadical"), reason="needs cadical")
@every_variant
def test_cadical_finds_the_solution_of_a_variant_and_no_other(puzzle):
    (solution,) = examples.brute_force(puzzle)
    header, *clauses = [line for line in sudoku_cp.export(puzzle).splitlines() if line[0] != "c"]
    true = [puzzle.size * cell + digit for cell, digit in enumerate(values_of(solution))]
    *_, variables, count = header.split()
    another = " ".join(f"-{each}" for each in true) + " 0"
    for more, status in (([f"{each} 0" for each in true], 10), ([another], 20)):
        text = "\n".join([f"p cnf {variables} {int(count) + len(more)}", *clauses, *more])
        run = subprocess.run(["cadical", "-q"], input=text, capture_output=True, text=True)
        assert run.returncode == status


@pytest.mark.skipif(not shutil.which("minizinc"), reason="needs minizinc")
@every_variant
def test_minizinc_finds_the_solution_of_a_variant_and_no_other(puzzle):
    path = FOLDER / "variants" / f"{puzzle.name}.mzn"
    run = subprocess.run(
        ["minizinc", "--solver", "gecode", "-a", path], capture_output=True, text=True
    )
    assert run.stdout.split() == [*examples.brute_force(puzzle), "-" * 10, "=" * 10], run.stderr


@every_variant
def test_cp_sat_solves_the_text_proto_of_a_variant(puzzle):
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    assert model.proto.parse_text_format(sudoku_cp.export(puzzle, "cpsat"))
    solver.parameters.num_workers = 1
    assert solver.solve(model) == cp_model.OPTIMAL
    grid = "".join(map(str, list(solver.response_proto.solution)[: puzzle.size**2]))
    assert [grid] == examples.brute_force(puzzle)
