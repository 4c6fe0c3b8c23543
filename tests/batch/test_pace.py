"""Chunks follow the time that their rows take. A made-up clock stands in for the real one."""

import threading
from itertools import count, groupby
from pathlib import Path

import pytest

from sudoku_cp import limits
from sudoku_cp.batch import clock, output, run
from tests.batch.running import batch, json_rows, write_book
from tests.samples import STAR

COLUMNS = "verdict,solution,count,minimal,key_matches,canonical,state"


def test_rows_that_turn_slow_are_written_a_few_at_a_time(monkeypatch):
    write_book(Path("a.txt"), 60)
    arguments = ["a.txt", "--columns", COLUMNS, "--limit", 5, "--jobs", 1]
    whole = batch(*arguments, status=2)
    ticks, sizes, append = count(0, 0.03), [], output.Output.append
    monkeypatch.setattr(clock, "monotonic", lambda: next(ticks))
    monkeypatch.setattr(
        output.Output, "append", lambda *given: sizes.append(given[3].rows) or append(*given)
    )
    slow = batch(*arguments, status=2)
    assert max(sizes) <= 4
    assert (slow.stdout, slow.stderr.split("\n")[1:]) == (
        whole.stdout,
        whole.stderr.split("\n")[1:],
    )


class Backwards:
    """Workers that finish the latest chunk first, and only half of it."""

    capacity = 3

    def __init__(self, work, jobs):
        self._work, self._out = work, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def send(self, number, chunk):
        self._out.append((number, self._work(chunk.split((chunk.size + 1) // 2)[0])))

    def receive(self):
        return self._out.pop()


def test_what_workers_give_back_is_done_in_its_place(monkeypatch):
    write_book(Path("a.txt"), 400)
    whole = batch("a.txt", STAR, "a.txt", "--jobs", 1, status=2).stdout
    monkeypatch.setattr(run, "Processes", Backwards)
    monkeypatch.setattr(run, "_SECONDS_ALONE", 0)
    monkeypatch.setattr(run, "_SECONDS_A_CHEAP_ROW", 0)
    monkeypatch.setattr(run, "_LEAD", 20)
    assert batch("a.txt", STAR, "a.txt", "--jobs", 2, status=2).stdout == whole


@pytest.mark.parametrize(("timeout", "status"), [(15, 3), (25, 0)])
def test_the_time_limit_holds_for_a_row_and_not_for_each_search(timeout, status, monkeypatch):
    from sudoku_cp.analysis.bulk import Counting

    now, count_one = [0], Counting.count_one

    def slowly(counting, position, deadline):
        # The puzzle takes ten seconds, and so does the first try without one of its clues.
        now[0] = min(now[0] + 10, 20)
        return count_one(counting, position, deadline)

    monkeypatch.setattr(Counting, "count_one", slowly)
    for module in (clock, limits):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    options = ["--columns", "verdict,minimal", "--engine", "sat", "--timeout", timeout]
    (row,) = json_rows(STAR, *options, status=status)
    assert (row["verdict"], row["minimal"] is None) == ("unique", bool(status))


def test_threads_hand_over_to_processes_with_no_row_lost(monkeypatch):
    write_book(Path("a.txt"), 400)
    whole = batch("a.txt", "--jobs", 1, status=2).stdout
    work, threads = run.work, {}

    def heavy_from_row_200(chunk, options):
        threads[chunk.first_row] = threading.current_thread()
        done = work(chunk.split(7)[0], options)
        return done._replace(busy_seconds=0.01 if chunk.first_row < 200 else 100)

    monkeypatch.setattr(run, "work", heavy_from_row_200)
    monkeypatch.setattr(run, "Processes", Backwards)
    monkeypatch.setattr(run, "_SECONDS_A_CHEAP_ROW", 1)
    # Else one thread could finish the file while the other is held up before row 200.
    monkeypatch.setattr(run, "_LEAD", 20)
    assert batch("a.txt", "--jobs", 2, status=2).stdout == whole
    in_place = [threads[row] is threading.main_thread() for row in sorted(threads)]
    assert [key for key, _ in groupby(in_place)] == [True, False, True]
