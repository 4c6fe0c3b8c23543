"""A whole run: inputs to chunks, chunks to workers, and their rows to the output in order."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Protocol

from sudoku_cp.batch.chunks import Backlog, Chunk
from sudoku_cp.batch.inputs import Input
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.output import Output
from sudoku_cp.batch.work import Done, work
from sudoku_cp.errors import SudokuError
from sudoku_cp.limits import Deadline, require_positive
from sudoku_cp.solvers import get_solvers
from sudoku_cp.workers import Processes, usable_cores

# A run that is over sooner needs no workers.
_SECONDS_ALONE = 0.08
# Sending a row to a worker and back costs about this much, so cheaper rows are done in place.
_SECONDS_TO_SEND_A_ROW = 0.5e-6
# How many rows each worker may run ahead of a slow one. It bounds the memory.
_LEAD = 100_000


class Workers(Protocol):
    """They have several chunks in hand, and finish them in any order."""

    @property
    def capacity(self) -> int:
        """How many chunks they can have in hand just now."""

    def send(self, number: int, item: Chunk) -> None: ...

    def receive(self) -> tuple[int, Done | SudokuError]:
        """The next chunk to be done, by the number that it was sent with."""


def require_sound(options: Options) -> None:
    """Refuse bad options, before any output is touched."""
    require_positive("limit", options.limit)
    Deadline(options.timeout)
    get_solvers(options.engine)


def run(
    inputs: Sequence[Input],
    output: Output,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    report: Callable[[int, int], None],
) -> None:
    """Write a row for each record. `report` gets this run's rows, and the input's bytes, so far."""
    options, rows_before = output.options, output.progress.tally.rows
    backlog = Backlog(inputs, output.progress.place, rows_before)
    with ExitStack() as stack:
        if scheduler:
            from sudoku_cp.batch.cluster import cluster_at

            results = _in_order(backlog, stack.enter_context(cluster_at(scheduler, options)))
        else:
            results = _on_this_machine(backlog, options, jobs, stack)
        stack.enter_context(output)
        for chunk, done in results:
            output.append(done.text, chunk.start.after(chunk.parts), done.tally)
            report(chunk.first_row + chunk.size - rows_before, chunk.bytes_done[1])
        output.finish()


def _on_this_machine(
    backlog: Backlog, options: Options, jobs: int | None, stack: ExitStack
) -> Iterator[tuple[Chunk, Done]]:
    """Work starts in this process, and moves to workers once they are worth their start."""
    cost_a_row = 0 if jobs else _SECONDS_TO_SEND_A_ROW
    jobs, forgone = jobs or usable_cores(), 0.0
    while chunk := backlog.take():
        done = work(chunk, options)
        yield backlog.settle(chunk, done.tally.rows, done.seconds), done
        forgone = max(0.0, forgone + done.seconds - cost_a_row * done.tally.rows)
        if jobs > 1 and forgone > _SECONDS_ALONE:
            workers = stack.enter_context(Processes(partial(work, options=options), jobs))
            yield from _in_order(backlog, workers)


def _in_order(backlog: Backlog, workers: Workers) -> Iterator[tuple[Chunk, Done]]:
    out: dict[int, Chunk] = {}
    finished: dict[int, tuple[Chunk, Done]] = {}
    due = None  # The row that is to be written next.
    while True:
        capacity = workers.capacity
        horizon = float("inf") if due is None else due + _LEAD * capacity
        if len(out) < capacity and (chunk := backlog.take(horizon)):
            due = chunk.first_row if due is None else due
            out[chunk.first_row] = chunk
            workers.send(chunk.first_row, chunk)
        elif due in finished:
            chunk, done = finished.pop(due)
            yield chunk, done
            due += chunk.size
        elif out:
            row, result = workers.receive()
            if isinstance(result, SudokuError):
                raise result
            finished[row] = backlog.settle(out.pop(row), result.tally.rows, result.seconds), result
        else:
            return
