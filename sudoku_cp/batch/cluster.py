"""Workers on a Dask cluster. They and the scheduler need this package, but not the files."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from time import monotonic, sleep
from typing import Any

from sudoku_cp.batch.chunks import Chunk
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.work import Done, work
from sudoku_cp.errors import UsageError
from sudoku_cp.version import VERSION

_CONNECT_SECONDS = 10
_WAIT_FOR_WORKERS_SECONDS = 120
_SECONDS_BETWEEN_LOOKS = 1.0
_CHUNKS_A_THREAD = 3


@contextmanager
def cluster_at(address: str, options: Options) -> Iterator["Cluster"]:
    try:
        import distributed
    except ImportError:
        raise UsageError("--scheduler needs Dask: pip install 'dask[distributed]'") from None
    connect: Any = distributed.Client
    with _without_dask_logs():
        try:
            client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            cause = _one_line(error)
            raise UsageError(f"cannot reach a Dask scheduler at {address}: {cause}") from None
        try:
            yield Cluster(client, options)
        finally:
            with suppress(OSError, RuntimeError):
                client.close(timeout=_CONNECT_SECONDS)


class Cluster:
    """Dask gives a dead worker's chunks to another."""

    def __init__(self, client: Any, options: Options) -> None:
        self._client, self._options = client, options
        self._rows: dict[Any, int] = {}  # The number of each chunk that is out, by its future.
        self._threads: dict[str, int] = {}  # Of each worker that has been found fit.
        with _failures():
            _require_fit("scheduler", {client.scheduler.address: client.run_on_scheduler(_probe())})
            self._await_workers()

    @property
    def capacity(self) -> int:
        return _CHUNKS_A_THREAD * max(1, sum(self._threads.values()))

    def send(self, number: int, item: Chunk) -> None:
        with _failures():
            # As plain arguments, Dask would search the chunk's lists for tasks.
            future = self._client.submit(partial(work, item, self._options), pure=False)
        self._rows[future] = number

    def receive(self) -> tuple[int, Done]:
        import distributed

        wait: Any = distributed.wait
        with _failures(), self._client.as_current():
            while not (ready := [future for future in self._rows if future.done()]):
                with suppress(TimeoutError):
                    wait(list(self._rows), _SECONDS_BETWEEN_LOOKS, "FIRST_COMPLETED")
                if monotonic() > self._next_look:
                    self._await_workers()
            return self._rows.pop(ready[0]), ready[0].result()

    def _await_workers(self) -> None:
        give_up = monotonic() + _WAIT_FOR_WORKERS_SECONDS
        self._look_at_workers()
        while not self._threads:
            if monotonic() > give_up:
                raise UsageError(
                    f"the Dask cluster has had no workers for {_WAIT_FOR_WORKERS_SECONDS} s"
                )
            sleep(_SECONDS_BETWEEN_LOOKS / 4)
            self._look_at_workers()

    def _look_at_workers(self) -> None:
        """They come and go. One that cannot load our task would be shut down by it."""
        threads = self._client.nthreads()
        if new := sorted(threads.keys() - self._threads.keys()):
            _require_fit("worker", self._client.run(_probe(), workers=new, on_error="ignore"))
        self._threads, self._next_look = threads, monotonic() + _SECONDS_BETWEEN_LOOKS


def _probe() -> Any:
    """A function that travels whole, as an inner one does, so it runs without this package."""

    def probe() -> tuple[str | None, str]:
        from importlib import import_module

        try:
            version: str = import_module("sudoku_cp.version").VERSION
            import_module("sudoku_cp.batch.work")
            import_module("pysat.solvers")
        except ImportError as error:
            return None, str(error)
        return version, ""

    return probe


def _require_fit(role: str, answers: dict[str, tuple[str | None, str]]) -> None:
    for address, (version, why) in answers.items():
        if version != VERSION:
            fault = f"has sudoku-cp {version}" if version else f"cannot load sudoku-cp ({why})"
            raise UsageError(
                f"the Dask {role} at {address} {fault}: the scheduler and every worker need "
                f"sudoku-cp {VERSION}"
            )


@contextmanager
def _failures() -> Iterator[None]:
    from distributed import KilledWorker, client

    # Older versions of Dask have no such class.
    closed: type[Exception] = getattr(client, "ClosedClientError", OSError)
    try:
        yield
    except KilledWorker:
        raise UsageError("several Dask workers died on the same chunk") from None
    except (OSError, CancelledError, closed) as error:
        raise UsageError(f"the Dask scheduler was lost: {_one_line(error)}") from None
    except (RuntimeError, ImportError) as error:
        raise UsageError(f"the Dask cluster failed: {_one_line(error)}") from None


def _one_line(error: BaseException) -> str:
    return re.sub(r"\s+", " ", str(error)).strip() or type(error).__name__


@contextmanager
def _without_dask_logs() -> Iterator[None]:
    """Its threads log a traceback for what we report in one line."""
    logging.disable(logging.CRITICAL)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
