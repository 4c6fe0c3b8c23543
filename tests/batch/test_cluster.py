"""A real Dask cluster on loopback."""

import os
import signal
from pathlib import Path

import pytest

from tests.batch.running import batch, start, wait_for, write_book

distributed = pytest.importorskip("distributed")

SMALL_CHUNKS = "from sudoku_cp.batch import chunks; chunks._MOST_ROWS = 4"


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
    write_book(Path("book.txt"), 1000)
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
