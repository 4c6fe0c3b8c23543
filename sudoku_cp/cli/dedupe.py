"""`sudoku-cp dedupe`."""

from sudoku_cp.cli import options
from sudoku_cp.cli.runner import Run
from sudoku_cp.english import counted
from sudoku_cp.errors import UsageError
from sudoku_cp.formats.options import AS_WRITTEN, Reading


def dedupe(
    inputs: options.Inputs = None,
    output: options.Output = None,
    force: options.Force = False,
    reading: Reading = AS_WRITTEN,
    as_json: options.Json = False,
) -> None:
    """Keep the first of each set of equivalent puzzles.

    Puzzles are equivalent if transposing, reordering bands, stacks, rows and columns, and renaming
    digits turns one into the other. Each that is kept is written on a line, with its answer key and
    name. With --json every puzzle is reported, with the line of the first that it repeats.

    \b
    Example:
      sudoku-cp dedupe old.txt new.txt -o distinct.txt
    """
    from sudoku_cp.batch.dedupe import Deduping
    from sudoku_cp.batch.inputs import Input

    if output and output.suffix.lower() in (".csv", ".parquet", ".xlsx", ".gz", ".zip"):
        raise UsageError(
            "dedupe writes a puzzle a line, as plain text: end the name in .txt. "
            "For a table, use batch --columns canonical --keep all"
        )
    with Run(inputs, reading, as_json=as_json, output=output, force=force) as run:
        sources = [
            Input(argument, reading._replace(keep_fields=True)) for argument in run.arguments()
        ]
        run.bar.total = lambda: sum(each.size or 0 for each in sources) or None
        deduping = Deduping(as_json, lambda warning: run.bar.tell(f"warning: {warning}"))
        for bytes_done, piece in deduping.pieces(sources):
            if isinstance(piece, str):
                run.write(piece)
                run.answered += 1
            else:
                run.fail(piece)
            run.bar.update(deduping.puzzles, bytes_done)
        unreadable = deduping.unreadable
        run.bar.tell(
            f"{counted(deduping.puzzles + unreadable, 'puzzle')}: "
            f"{deduping.puzzles + unreadable - deduping.repeats:,} kept, "
            f"{deduping.repeats:,} equivalent to an earlier one."
            + f" Of those kept, {unreadable:,} could not be read."
            * bool(unreadable)
        )
