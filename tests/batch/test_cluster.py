"""A real Dask cluster on loopback."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.batch.running import batch, start, wait_for, write_book
from tests.samples import STAR

distributed = pytest.importorskip("distributed")

SMALL_CHUNKS = "from sudoku_cp.batch import chunks; chunks._MOST_ROWS = 4"
OWN_CLUSTER = """
import time, distributed
cluster = distributed.LocalCluster(
    n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", scheduler_port=0,
    dashboard_address="127.0.0.1:0", local_directory=".",
)
print(cluster.scheduler_address, flush=True)
time.sleep(300)
"""


@pytest.fixture
def cluster():
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            scheduler_port=0,
            dashboard_address="127.0.0.1:0",
            local_directory=os.getcwd(),
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


def test_the_same_bytes_though_a_worker_is_killed(cluster):
    write_book(Path("book.txt"), 500)
    whole = batch("book.txt", "--jobs", 1, status=2)
    victim, _ = cluster.run(os.getpid).values()
    out = Path("out.csv")
    options = ["-o", out, "--scheduler", cluster.scheduler.address]
    with start("book.txt", *options, setup=SMALL_CHUNKS) as process:
        wait_for(lambda: out.exists() and out.stat().st_size > 3000)
        os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
        assert out.stat().st_size < len(whole.stdout_bytes)
        summary = process.communicate(timeout=120)[1]
    assert process.returncode == 2, summary
    assert out.read_bytes() == whole.stdout_bytes
    assert summary.endswith(whole.stderr.split("\n", 1)[1])


def test_an_address_that_is_none_touches_nothing():
    result = batch("." * 81, "-o", "out.csv", "--scheduler", "nonsense://", status=2)
    assert "cannot reach a Dask scheduler" in result.stderr
    assert not list(Path().iterdir())


def test_what_a_cluster_lacks_is_named_before_any_work(cluster):
    address = cluster.scheduler.address
    first, second = cluster.nthreads()
    for worker, change, words in [
        (second, "import sudoku_cp.version as v; v.VERSION = '0.0'", "has sudoku-cp 0.0"),
        (first, "import sys; sys.modules['sudoku_cp.version'] = None", "cannot load sudoku-cp"),
    ]:
        cluster.run(lambda code: exec(code), change, workers=[worker])
        errors = batch(STAR, "-o", "out.csv", "--scheduler", address, status=2).stderr
        assert f"worker at {worker} {words}" in errors
        cluster.run(
            lambda code: exec(code),
            "import sys; del sys.modules['sudoku_cp.version']",
            workers=[worker],
        )
    assert (len(cluster.nthreads()), Path("out.csv").exists()) == (2, False)


def test_a_lost_scheduler_is_one_line_and_the_run_can_resume():
    write_book(Path("book.txt"), 1000)
    out = Path("out.csv")
    with subprocess.Popen([sys.executable, "-c", OWN_CLUSTER], stdout=subprocess.PIPE) as own:
        try:
            address = own.stdout.readline().decode().strip()
            with start(
                "book.txt", "-o", out, "--scheduler", address, setup=SMALL_CHUNKS
            ) as process:
                wait_for(lambda: out.exists() and out.stat().st_size > 1000)
                own.kill()
                kept, error = process.communicate(timeout=120)[1].splitlines()
        finally:
            own.kill()
    assert (process.returncode, "--resume" in kept) == (2, True)
    assert error.startswith("error: the Dask scheduler was lost")
    assert "\\n" not in error
