"""A progress bar that shows only on a terminal, and only once a run has proved slow."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from sudoku_cp.cli.terminal import say, tell

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


class ProgressBar:
    """Counts puzzles. Whatever is printed while it shows must go through `say` or `tell`.

    `total` is asked when the bar first shows, for the amount of work in any unit, or None.
    """

    def __init__(self, total: Callable[[], float | None]) -> None:
        self.total = total
        self._started = monotonic()
        self._next_draw = self._started + _PATIENCE_SECONDS if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None
        self._held: list[str] = []

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        self._make_room()

    def say(self, text: str) -> None:
        if self._bar is not None and sys.stdout.isatty():
            self._held.append(text)
        else:
            say(text)

    def tell(self, text: str) -> None:
        self._make_room()
        tell(text)

    def update(self, puzzles: int, done: float) -> None:
        """`done` is in the unit of `total`."""
        now = monotonic()
        if now < self._next_draw:
            return
        self._next_draw = now + _REDRAW_SECONDS
        if self._held:
            self._make_room()
        self._bar = bar = self._bar or self._new_bar()
        rate = puzzles / (now - self._started)
        bar.update(bar.task_ids[0], completed=done, description=f"{puzzles:,} at {rate:,.0f}/s")
        bar.start()
        bar.refresh()

    def _make_room(self) -> None:
        if self._bar is not None:
            self._bar.stop()
        if self._held:
            held, self._held = self._held, []
            say("\n".join(held))

    def _new_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import Progress

        bar = Progress(
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task("", total=self.total())
        return bar
