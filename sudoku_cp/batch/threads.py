"""Workers for rows so cheap that sending them to a process would cost more than the work.

Nearly all of that work is C, which runs without the GIL.
"""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Self

from sudoku_cp.batch.chunks import Chunk
from sudoku_cp.batch.work import Done

# More would only wait for the one thread that reads and writes.
_MOST_THREADS = 4


class Threads:
    def __init__(self, work: Callable[[Chunk], Done], jobs: int) -> None:
        self._work = work
        self._to_do: SimpleQueue[tuple[int, Chunk] | None] = SimpleQueue()
        self._done: SimpleQueue[tuple[int, Done | Exception]] = SimpleQueue()
        count = min(jobs, _MOST_THREADS)
        self._threads = [Thread(target=self._serve, daemon=True) for _ in range(count)]
        self.capacity = count + 1

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        for _thread in self._threads:
            self._to_do.put(None)
        # After an error or Ctrl-C, nobody waits for a slow row.
        for thread in self._threads:
            thread.join(1 if kind else None)

    def send(self, number: int, item: Chunk) -> None:
        self._to_do.put((number, item))

    def receive(self) -> tuple[int, Done | Exception]:
        return self._done.get()

    def _serve(self) -> None:
        while task := self._to_do.get():
            number, chunk = task
            try:
                self._done.put((number, self._work(chunk)))
            except Exception as error:
                self._done.put((number, error))
