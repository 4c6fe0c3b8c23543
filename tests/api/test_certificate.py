import json
import random
import shutil
import subprocess

import dratify
import pytest

import sudoku_cp
from sudoku_cp import InputError, LimitError, NotUniqueError, Position, UsageError
from sudoku_cp.limits import Deadline
from sudoku_cp.proof.drat import find_flaw
from tests.samples import CLASHING, GLOBE, HARD, HARDEST, STAR, STAR_SOLUTION, put


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proved")
    sudoku_cp.prove(HARDEST, folder)
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "copy")


def rewrite(path, change):
    path.write_text("\n".join(change(path.read_text().splitlines())) + "\n")


def amend(folder, **fields):
    path = folder / "certificate.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


@pytest.mark.parametrize("puzzle", [STAR, STAR_SOLUTION, HARD, Position(GLOBE, excluded=1 << 18)])
def test_a_certificate_verifies_here_and_in_dratify(puzzle, tmp_path):
    sudoku_cp.prove(puzzle, tmp_path)
    result = sudoku_cp.verify(tmp_path)
    assert (result.kind, result.valid, result.complete) == ("certificate", True, True)
    formula = dratify.parse_dimacs((tmp_path / "formula.cnf").read_text())
    assert dratify.check_proof(formula, (tmp_path / "proof.drat").read_text()).ok


@pytest.mark.skipif(not shutil.which("cadical"), reason="needs cadical")
def test_an_outside_solver_refutes_the_formula(folder):
    assert (
        subprocess.run(["cadical", "-q", folder / "formula.cnf"], capture_output=True).returncode
        == 20
    )


@pytest.mark.parametrize(
    ("name", "change", "reason"),
    [
        ("proof.drat", lambda lines: lines[: len(lines) // 2], "ends without a contradiction"),
        ("proof.drat", lambda lines: ["0"], "proof.drat:1: its clause does not follow"),
        ("proof.drat", lambda lines: ["1 x 0", *lines], "not a clause"),
        ("proof.drat", lambda lines: [*lines, "0"], "has changed"),
        ("formula.cnf", lambda lines: [*lines, "1 0"], "should have"),
        ("formula.cnf", lambda lines: lines[:-1], "should have"),
        ("formula.cnf", lambda lines: [*lines[:500], "1 0", *lines[501:]], "formula.cnf:501"),
    ],
)
def test_a_changed_file_fails(folder, name, change, reason):
    rewrite(folder / name, change)
    result = sudoku_cp.verify(folder)
    assert (result.valid, result.complete) == (False, False)
    assert reason in result.reason


@pytest.mark.parametrize(
    "fields",
    [
        {"puzzle": put(HARDEST, 8, ".")},
        {"puzzle": STAR},
        {"solution": STAR_SOLUTION},
        {"solution": "é"},
    ],
)
def test_a_changed_claim_fails(folder, fields):
    amend(folder, **fields)
    assert sudoku_cp.verify(folder).valid is False


def test_other_line_endings_do_no_harm(folder):
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert sudoku_cp.verify(folder / "certificate.json").valid


@pytest.mark.parametrize(
    "fields", [{"version": 2}, {"format": None}, {"puzzle": 7}, {"struck": [[]]}]
)
def test_an_unreadable_claim_is_bad_input(folder, fields):
    amend(folder, **fields)
    with pytest.raises(InputError, match=r"certificate\.json"):
        sudoku_cp.verify(folder)


def test_our_checker_agrees_with_dratify_on_damaged_proofs(original):
    rng = random.Random(0)
    text = (original / "formula.cnf").read_text()
    formula = [
        list(map(int, line.split()[:-1])) for line in text.splitlines() if line[0] not in "cp"
    ]
    proof = [line for line in (original / "proof.drat").read_text().splitlines() if line[0] != "d"]
    verdicts = []
    for _ in range(14):
        damaged, at = proof.copy(), rng.randrange(len(proof) - 1)
        damaged[at] = rng.choice(
            ["", damaged[at].partition(" ")[2], f"{rng.randint(1, 729)} {damaged[at]}"]
        )
        ours = find_flaw(formula, damaged, Deadline()) is None
        assert ours == dratify.check_proof(dratify.parse_dimacs(text), "\n".join(damaged)).ok
        verdicts.append(ours)
    assert set(verdicts) == {True, False}


def test_a_satisfiable_formula_has_no_proof():
    # "1" may be added on its own, but "-1" then may not.
    assert find_flaw([[1, 2], [3, 4]], ["1 0", "d 1 0", "-1 0", "0"], Deadline()).line == 3


@pytest.mark.parametrize(
    ("puzzle", "timeout", "error"),
    [(GLOBE, 30, NotUniqueError), (CLASHING, 30, NotUniqueError), (STAR, 0, LimitError)],
)
def test_nothing_is_written_without_a_proof(puzzle, timeout, error, tmp_path):
    with pytest.raises(error):
        sudoku_cp.prove(puzzle, tmp_path / "new", timeout=timeout)
    assert not (tmp_path / "new").exists()


def test_a_certificate_is_replaced_only_by_force(folder):
    with pytest.raises(UsageError, match="--force"):
        sudoku_cp.prove(STAR, folder)
    assert sudoku_cp.verify(folder).puzzle == HARDEST
    sudoku_cp.prove(STAR, folder, force=True)
    assert sudoku_cp.verify(folder).puzzle == STAR


def test_evidence_says_what_it_takes_as_given(cli):
    # Only the struck 1 in A3 makes this one unique.
    game = sudoku_cp.convert(Position(GLOBE, erased=1 << 18), "json").text
    assert cli("prove", game).exit_code == 1
    assert "with the player's work" in cli("prove", game, "--with-work").stdout
    assert sudoku_cp.prove(game, "again", with_work=True).assumed == ("A3<>1",)
    for evidence in (["certificate"], ["-"]):
        transcript = sudoku_cp.explain(game).transcript
        assert "given 1 candidate struck" in cli("verify", *evidence, stdin=transcript).stdout
        (row,) = cli("verify", *evidence, "--json", stdin=transcript).rows
        assert (row["puzzle"], row["complete"], row["struck"]) == (GLOBE, True, ["A3<>1"])


def test_a_certificate_does_not_hide_the_numbered_ones_beside_it(folder):
    sudoku_cp.prove(HARD, folder / "1")
    assert sudoku_cp.verify(folder).valid
    (folder / "1" / "proof.drat").write_text("0\n")
    assert not sudoku_cp.verify(folder).valid
