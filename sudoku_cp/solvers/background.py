"""Running a native search so that a deadline and Ctrl-C both stop it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import TypeVar

from sudoku_cp.limits import Deadline

T = TypeVar("T")
POLL_SECONDS = 0.02


@contextmanager
def running(search: Callable[[], T], stop: Callable[[], object]) -> Iterator[Future[T]]:
    """Run `search` in a thread of its own, and make sure that it has ended on the way out.

    Python handles signals only in the main thread, and only between its own instructions.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(search())
        except Exception as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield outcome
    finally:
        # A search that has not quite begun misses the request to stop, so repeat it.
        while not outcome.done():
            stop()
            thread.join(POLL_SECONDS)


def within(deadline: Deadline, search: Callable[[], T], stop: Callable[[], object]) -> T:
    """The result of `search`, or `LimitError` if the deadline comes first."""
    deadline.check()
    with running(search, stop) as outcome:
        while not wait([outcome], POLL_SECONDS).done:
            deadline.check()
        return outcome.result()
