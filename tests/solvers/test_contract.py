"""One suite for every back end."""

import random
import signal
import subprocess
import sys
import time
from contextlib import closing
from itertools import islice

import pytest

import sudoku_cp
from sudoku_cp import LimitError, Position
from sudoku_cp.limits import Deadline
from sudoku_cp.solvers import get_solver
from tests.samples import (
    CLASHING,
    EMPTY,
    GLOBE,
    HARDEST,
    IMPOSSIBLE,
    ROOT,
    SKY,
    STAR,
    STAR_SOLUTION,
    brute_force,
    put,
    reference,
    reference_cases,
    unique_puzzle,
)

pytestmark = pytest.mark.parametrize("engine", ["sat", "cpsat", "kernel"])


@pytest.mark.parametrize(
    ("puzzle", "solutions"),
    [
        (STAR, 1),
        (STAR_SOLUTION, 1),
        (HARDEST, 1),
        (GLOBE, 3),
        (SKY, 1905),
        (IMPOSSIBLE, 0),
        (CLASHING, 0),
    ],
)
def test_counts(engine, puzzle, solutions):
    result = sudoku_cp.count(puzzle, engine=engine)
    assert (result.count, result.exact) == (solutions, True)


def test_a_count_is_exact_at_the_limit_and_a_bound_past_it(engine):
    counts = [sudoku_cp.count(GLOBE, limit=limit, engine=engine) for limit in (1, 2, 3, 4)]
    assert [(each.count, each.exact) for each in counts] == [
        (1, False),
        (2, False),
        (3, True),
        (3, True),
    ]
    assert {each.verdict for each in counts} == {"multiple"}


def test_every_solution_is_listed_once(engine):
    result = sudoku_cp.solve(SKY, limit=None, engine=engine)
    assert len(result.solutions) == len(set(result.solutions)) == 1905
    assert result.more is False


def test_damaged_puzzles_match_brute_force(engine):
    rng = random.Random(1)
    for _ in range(25):
        puzzle, _ = unique_puzzle(rng)
        for _ in range(4):
            puzzle = put(puzzle, rng.randrange(81), rng.choice("123456789" + "." * 30))
        found = sudoku_cp.solve(puzzle, limit=None, engine=engine).solutions
        assert sorted(found) == sorted(brute_force(puzzle, 10**6)), puzzle


def test_struck_candidates_are_obeyed(engine):
    ones_in_a3 = 1 << 18
    kept = [grid for grid in brute_force(GLOBE, 9) if grid[18] != "1"]
    found = sudoku_cp.solve(Position(GLOBE, erased=ones_in_a3), limit=None, engine=engine)
    assert sorted(found.solutions) == sorted(kept) != []


def test_streams_are_lazy_and_may_be_interleaved(engine):
    with closing(sudoku_cp.solutions(EMPTY, engine=engine)) as endless:
        first = list(islice(endless, 3))
        assert sudoku_cp.check(STAR, engine=engine).solutions == (STAR_SOLUTION,)
        assert len({*first, *islice(endless, 500)}) == 503


def test_no_time_gives_unknown(engine):
    assert sudoku_cp.check(STAR, engine=engine, timeout=0).verdict == "unknown"
    counted = sudoku_cp.count(IMPOSSIBLE, engine=engine, timeout=0)
    assert (counted.verdict, counted.exact, counted.timed_out) == ("unknown", False, True)


def test_the_solver_works_on_after_a_time_limit(engine):
    with pytest.raises(LimitError):
        get_solver(engine).count(Position(EMPTY), 10**15, Deadline(0.1))
    assert sudoku_cp.count(GLOBE, engine=engine).count == 3


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_stops_a_search(engine):
    words = ["count", GLOBE, EMPTY, "--engine", engine, "--limit", str(10**15), "--timeout", "inf"]
    with subprocess.Popen(
        [sys.executable, "-m", "sudoku_cp", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline() == "3\n"
            time.sleep(0.2)
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, "interrupted\n")


def test_published_counts(engine):
    lines = reference("puzzles/tdoku-counts.txt").read_text().split()
    lines += reference("puzzles/multiple-counts.txt").read_text().split()[::400]
    for line in lines:
        puzzle, solutions = line.split(":")[:2]
        assert sudoku_cp.count(puzzle, engine=engine).count == int(solutions), puzzle


def test_published_cases(engine):
    for case in reference_cases():
        result = sudoku_cp.check(case["input"], engine=engine, with_work=True)
        assert result.verdict == {0: "none", 1: "unique"}.get(case["solutions"], "multiple")
        if case["solution"]:
            assert result.solutions == (case["solution"],)
