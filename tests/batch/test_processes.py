"""Real processes, signals and limits."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.batch.running import batch, start, wait_for, write_book
from tests.samples import STAR

psutil = pytest.importorskip("psutil")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

RUN = ["book.txt", "-o", "out.csv"]
# Small chunks that take a while, on any machine and with any kernel.
SLOWED = """
import time
from sudoku_cp.batch import chunks, run, work
run._SECONDS_A_CHEAP_ROW = -0.01
chunks._MOST_ROWS, audit = 8, work.audit
work.audit = lambda *given: time.sleep({seconds}) or audit(*given)
"""


@pytest.fixture
def whole():
    write_book(Path("book.txt"), 400)
    return batch("book.txt", "--jobs", 1, status=2).stdout_bytes


@pytest.fixture
def busy(whole):
    """A run that is under way, and its two workers."""
    if sys.platform != "linux":
        pytest.skip("only forked workers inherit the slowing")
    process = start(*RUN, "--jobs", 2, setup=SLOWED.format(seconds=0.2), start_new_session=True)
    try:
        wait_for(lambda: Path("out.csv").exists() and Path("out.csv").stat().st_size > 4000)
        workers = psutil.Process(process.pid).children()
        assert len(workers) == 2
        yield process, workers
    finally:
        process.kill()
        process.communicate()


def is_gone(worker):
    with suppress(psutil.NoSuchProcess):
        return worker.status() == psutil.STATUS_ZOMBIE
    return True


def assert_ends(process, status, words):
    errors = process.communicate(timeout=60)[1]
    assert (process.returncode, words in errors, "Traceback" in errors) == (status, True, False)


def assert_resumes(whole, workers=()):
    wait_for(lambda: all(map(is_gone, workers)))
    assert "from before" in batch(*RUN, "--resume", status=2).stderr
    assert Path("out.csv").read_bytes() == whole


@pytest.mark.parametrize(
    "setup",
    ["", "import threading; threading.Thread(target=time.sleep, args=[99], daemon=True).start()"],
    ids=["forked", "spawned"],
)
def test_workers_give_the_same_bytes(whole, setup):
    assert_ends(start(*RUN, "--jobs", 3, setup=SLOWED.format(seconds=0.02) + setup), 2, "398 rows")
    assert Path("out.csv").read_bytes() == whole


def test_ctrl_c(busy, whole):
    process, workers = busy
    os.killpg(process.pid, signal.SIGINT)
    assert_ends(process, 130, "--resume")
    assert_resumes(whole, workers)


def test_kill_9(busy, whole):
    process, workers = busy
    process.kill()
    assert_ends(process, -9, "")
    assert_resumes(whole, workers)


def test_a_killed_worker(busy, whole):
    process, workers = busy
    workers[0].kill()
    assert_ends(process, 2, "killed by signal 9")
    assert_resumes(whole, workers)


@posix_only
def test_a_full_disk(whole):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))"
    assert_ends(start(*RUN, setup=limit), 2, "cannot write out.csv")
    assert_resumes(whole)


def test_redirected_input_is_never_replaced():
    Path("a.csv").write_text(STAR)
    with open("a.csv") as stdin:
        assert_ends(start("-o", "a.csv", "--force", stdin=stdin), 2, "is an input")
    assert Path("a.csv").read_text() == STAR


@posix_only
def test_a_closed_pipe_ends_quietly():
    Path("book.txt").write_text(f"{STAR}\n" * 5000)
    with start("book.txt", stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@posix_only
def test_a_terminal_gets_the_rate_and_the_time_left(whole):
    ours, theirs = os.openpty()
    setup = f"{SLOWED.format(seconds=0.03)}import os; os.dup2({theirs}, 2)"
    environment = os.environ | {"TERM": "xterm"}
    with start(*RUN, "-j", 1, setup=setup, pass_fds=[theirs], env=environment):
        os.close(theirs)
        shown = b""
        with suppress(OSError), open(ours, "rb", 0) as terminal:
            while piece := terminal.read(4096):
                shown += piece
    assert all(words in shown for words in (b"/s", b"%", b"0:00:0", b"398 rows"))


@pytest.mark.parametrize("option", ["--resume", "--force"])
def test_a_second_run_on_the_same_output_is_refused(busy, whole, option):
    process, workers = busy
    os.symlink("out.csv", "other.csv")
    for name in ("out.csv", "other.csv"):
        assert "another run" in batch("book.txt", "-o", name, option, status=2).stderr
    # The lock goes with the run, though its workers live on.
    for worker in workers:
        worker.suspend()
    process.kill()
    process.wait()
    try:
        assert_resumes(whole)
    finally:
        for worker in workers:
            worker.kill()
    assert list(Path().glob("out*")) == [Path("out.csv")]
