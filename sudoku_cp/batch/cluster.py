"""Workers on a Dask cluster. They need this package, but not the files."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from sudoku_cp.batch.chunks import Chunk
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.work import Done, work
from sudoku_cp.errors import SudokuError, UsageError

_CONNECT_SECONDS = 10
_WAIT_FOR_WORKERS_SECONDS = 120
_CHUNKS_A_THREAD = 3


@contextmanager
def connected(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise UsageError("--scheduler needs Dask: pip install 'dask[distributed]'") from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client


def on_cluster(
    chunks: Iterator[Chunk], options: Options, client: Any
) -> Generator[Done, None, None]:
    """Each chunk's result, in order. Dask gives a dead worker's chunks to another."""
    from distributed import KilledWorker

    pending: deque[Any] = deque()
    try:
        window = 0
        for number, chunk in enumerate(chunks):
            if number % (window or 1) == 0:  # Workers come and go.
                window = _CHUNKS_A_THREAD * max(1, sum(client.nthreads().values()))
            # As plain arguments, Dask would search the chunk's lists for tasks.
            pending.append(client.submit(partial(work, chunk, options), pure=False))
            while len(pending) >= window:
                yield _result(pending.popleft(), client)
        while pending:
            yield _result(pending.popleft(), client)
    except SudokuError:
        raise
    except KilledWorker:
        raise UsageError("several Dask workers died on the same chunk") from None
    except (OSError, CancelledError, RuntimeError, ImportError) as error:
        raise UsageError(f"the Dask cluster failed: {error or 'its scheduler is gone'}") from None


def _result(future: Any, client: Any) -> Done:
    while True:
        try:
            done: Done = future.result(timeout=_WAIT_FOR_WORKERS_SECONDS)
        except TimeoutError:
            if not client.nthreads():
                raise UsageError("the Dask cluster has no workers") from None
        else:
            return done
