"""A whole run: inputs to chunks, chunks to workers, and their rows to the output in order."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import accumulate

from sudoku_cp.batch.chunks import Chunk, Pace, chunks_of
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.output import Output
from sudoku_cp.batch.resume import can_be_read_again
from sudoku_cp.batch.work import Done, work
from sudoku_cp.errors import InputError
from sudoku_cp.files import STDIN
from sudoku_cp.formats import is_file, read_input
from sudoku_cp.formats.options import Reading
from sudoku_cp.limits import Deadline, require_positive
from sudoku_cp.solvers import get_solvers
from sudoku_cp.workers import in_processes, usable_cores

# A run that is over sooner needs no workers.
_SECONDS_ALONE = 0.08
# Sending a row to a worker and back costs about this much, so cheaper rows are done in place.
_SECONDS_TO_SEND_A_ROW = 0.5e-6


def require_sound(inputs: Sequence[str], options: Options) -> None:
    """Refuse bad options and inputs that cannot be opened, before any output is touched."""
    require_positive("limit", options.limit)
    Deadline(options.timeout)
    get_solvers(options.engine)
    for argument in inputs:
        records = read_input(argument, Reading(options.form))  # This refuses an unknown form.
        if argument == STDIN or (os.access(argument, os.R_OK) and not os.path.isdir(argument)):
            continue
        first = next(records)
        if isinstance(first, InputError) and first.line is None:
            raise first


def input_sizes(inputs: Sequence[str]) -> list[int] | None:
    """In bytes, or None if there is a pipe among them."""
    if not all(map(can_be_read_again, inputs)):
        return None
    return [os.path.getsize(argument) if is_file(argument) else 0 for argument in inputs]


def run(
    inputs: Sequence[str],
    output: Output,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    report: Callable[[int, int], None],
) -> None:
    """Write a row for each record. `report` gets this run's rows, and the input's bytes, so far."""
    options, pace = output.options, Pace()
    offsets = [0, *accumulate(input_sizes(inputs) or [0] * len(inputs))]
    before = output.progress
    chunks = chunks_of(inputs, options.form, before.place, before.tally.rows, pace)
    with ExitStack() as stack:
        if scheduler:
            from sudoku_cp.batch.cluster import connected, on_cluster

            results = on_cluster(chunks, options, stack.enter_context(connected(scheduler)))
        else:
            results = _on_this_machine(chunks, options, jobs, pace)
        stack.enter_context(output)
        for done in stack.enter_context(closing(results)):
            output.append(done.text, done.end, done.tally)
            pace.note(done.tally.rows, done.seconds)
            report(pace.rows, offsets[done.end.input] + done.bytes_done)
        output.finish()


def _on_this_machine(
    chunks: Iterator[Chunk], options: Options, jobs: int | None, pace: Pace
) -> Generator[Done, None, None]:
    """Work starts in this process, and moves to workers once they are worth their start."""
    cost_a_row = 0 if jobs else _SECONDS_TO_SEND_A_ROW
    jobs = jobs or usable_cores()
    for chunk in chunks:
        yield work(chunk, options)
        if jobs > 1 and pace.seconds > _SECONDS_ALONE + cost_a_row * pace.rows:
            yield from in_processes(partial(work, options=options), chunks, jobs)
