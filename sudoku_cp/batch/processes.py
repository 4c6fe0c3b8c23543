"""Worker processes on this machine.

The standard pools share one result pipe among their workers, and wait for ever if a worker is
killed while writing to it. Here each has a pipe of its own, so a death at any moment is an end of
file: for the run if a worker dies, and for the workers if the run does.
"""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from sudoku_cp.batch.chunks import Chunk
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.work import Done, work
from sudoku_cp.errors import SudokuError, UsageError

# How far the workers may run ahead of a slow chunk, in chunks for each. It bounds the memory.
_LEAD = 4


def in_processes(
    chunks: Iterator[Chunk], options: Options, jobs: int
) -> Generator[Done, None, None]:
    """Each chunk's result, in order. Close it to stop the workers."""
    pool = _Pool(options, jobs)
    finished: dict[int, Done] = {}
    sent = given = 0
    try:
        chunk = next(chunks, None)
        while chunk or given < sent:
            if chunk and pool.has_room() and sent - given < _LEAD * jobs:
                pool.send(sent, chunk)
                sent += 1
                chunk = next(chunks, None)
            elif given in finished:
                yield finished.pop(given)
                given += 1
            else:
                finished.update([pool.receive()])
    finally:
        pool.close()


class _Pool:
    """Workers are started as they are needed. Each has one chunk at a time."""

    def __init__(self, options: Options, jobs: int) -> None:
        self._options = options
        # Windows can wait on only so many pipes at once.
        self._jobs = min(jobs, 60) if sys.platform == "win32" else jobs
        self._workers: dict[Any, Any] = {}  # Each process, by its pipe.
        self._busy: dict[Any, int] = {}  # The number of each chunk that is out, by its pipe.

    def has_room(self) -> bool:
        return len(self._busy) < self._jobs

    def send(self, number: int, chunk: Chunk) -> None:
        pipe = next((pipe for pipe in self._workers if pipe not in self._busy), None)
        pipe = pipe or self._start_worker()
        try:
            pipe.send(chunk)
        except OSError:
            raise self._death(pipe) from None
        self._busy[pipe] = number

    def receive(self) -> tuple[int, Done]:
        pipe: Any = wait(list(self._workers))[0]
        try:
            result = pipe.recv()
        except (EOFError, OSError):
            raise self._death(pipe) from None
        if isinstance(result, SudokuError):
            raise result
        return self._busy.pop(pipe), result

    def close(self) -> None:
        for pipe, process in self._workers.items():
            process.kill()
            process.join()
            pipe.close()

    def _start_worker(self) -> Any:
        # A fork starts at once, with everything imported, but is safe only on Linux and unthreaded.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *self._workers] if can_fork else []
        process = context.Process(
            target=_serve, args=(theirs, inherited, self._options), daemon=True
        )
        process.start()
        theirs.close()
        self._workers[ours] = process
        return ours

    def _death(self, pipe: Any) -> UsageError:
        process = self._workers[pipe]
        process.join(5)
        code = process.exitcode or 0
        how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
        return UsageError(f"worker process {process.pid} {how}")


def _serve(pipe: Any, inherited: list[Any], options: Options) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The run gets Ctrl-C too, and ends its workers.
    for other in inherited:
        other.close()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(work(pipe.recv(), options))
            except SudokuError as error:
                pipe.send(error)
