import shutil
import subprocess

import pytest
from ortools.sat.python import cp_model

import sudoku_cp
from scripts.update_models import EXAMPLE, FILES, FOLDER
from sudoku_cp import Position
from tests.samples import GLOBE, IMPOSSIBLE, STAR, STAR_SOLUTION, brute_force

CASES = [
    (STAR, STAR_SOLUTION),
    (IMPOSSIBLE, None),
    # Only the struck 1 in A3 makes this one unique.
    (Position(GLOBE, erased=1 << 18), next(s for s in brute_force(GLOBE, 9) if s[18] != "1")),
]


@pytest.mark.parametrize(("name", "kind"), FILES.items())
def test_the_models_folder_has_not_drifted(name, kind):
    assert (FOLDER / name).read_text() == sudoku_cp.export(EXAMPLE, kind), (
        "run scripts/update_models.py"
    )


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
