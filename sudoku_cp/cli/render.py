"""`sudoku-cp render`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sudoku_cp.analysis.deducing import method_of
from sudoku_cp.api.book import Layout, print_book
from sudoku_cp.api.diagnose import diagnose
from sudoku_cp.api.playing import as_played
from sudoku_cp.api.render import KINDS, draw, kind_of
from sudoku_cp.cli import options, playing
from sudoku_cp.cli.runner import Run
from sudoku_cp.cli.status import outcome
from sudoku_cp.cli.terminal import as_text
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.files import replacing
from sudoku_cp.formats.options import AS_WRITTEN, Reading
from sudoku_cp.limits import DEFAULT_TIMEOUT
from sudoku_cp.pictures.paper import PAPERS


def render(
    inputs: options.Inputs = None,
    output: options.Output = None,
    to: Annotated[
        str | None,
        typer.Option(
            "--to",
            metavar="KIND",
            help="svg, html or pdf. By default the output's suffix decides.",
            autocompletion=lambda: list(KINDS),
        ),
    ] = None,
    per_page: Annotated[
        int | None,
        typer.Option(
            "--per-page",
            metavar="N",
            help="Puzzles on a page of a book: 1, 2, 4 or 6. By default the paper decides.",
        ),
    ] = None,
    paper: Annotated[
        str | None,
        typer.Option(
            "--paper",
            metavar="SIZE",
            help="a4 (the default), a5, b5, letter, or a trim size like 6x9 or 129x198mm.",
            autocompletion=lambda: list(PAPERS),
        ),
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The book's title.")
    ] = None,
    answers: Annotated[
        bool, typer.Option("--answers", help="Put the answers at the back of the book.")
    ] = False,
    font: Annotated[
        Path | None,
        typer.Option(
            "--font", metavar="FILE", help="A TrueType font for titles and names in other scripts."
        ),
    ] = None,
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Replace the output if it exists, and print a book despite its faults."
        ),
    ] = False,
    work: playing.Work = None,
    notes: playing.Notes = False,
    prefer: playing.Prefer = "simple",
    assume_unique: playing.AssumeUnique = False,
    reading: Reading = AS_WRITTEN,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    as_json: options.Json = False,
) -> None:
    """Draw a diagnosis, a solve, a report or a book.

    An .svg is the grid with its diagnosis. An .html page steps through the solve; for several
    puzzles it is an editor's report, the faulty ones first. A .pdf is a book, which a faulty or
    repeated puzzle stops.

    \b
    Example:
      sudoku-cp render book.txt -o report.html
      sudoku-cp render book.txt -o book.pdf --paper 6x9 --answers
    """
    layout = Layout(per_page, paper, title, answers, font)
    kind = kind_of(output, to, layout)
    if kind == "pdf" and output is None:
        raise UsageError("a book needs -o FILE")
    if kind == "pdf" and (work or notes):
        raise UsageError("a book shows no player's work: for --work or --notes, write an .svg")
    if as_json and output is None:
        raise UsageError("--json prints the diagnoses, so the picture needs -o FILE")
    attempt, method = playing.read_work(work, reading), method_of(prefer, assume_unique)
    with Run(inputs, reading, as_json=as_json) as run:
        if kind == "pdf" and output is not None:
            _book(run, output, layout, force, timeout)
            return
        records = (
            each if isinstance(each, InputError) else as_played(each, attempt, notes=notes)
            for each in run.records()
        )
        try:
            if output is None:
                picture = draw(records, kind, method, timeout)
                # Entities keep the page whole in any console's encoding.
                run.write(picture.text.rstrip().encode("ascii", "xmlcharrefreplace").decode())
            else:
                with replacing(output, force=force, inputs=run.inputs) as stream:
                    picture = draw(records, kind, method, timeout)
                    stream.write(picture.text)
        except InputError:
            if run.unreadable:
                return  # Reading has reported it already.
            raise
        run.note(outcome(timed_out=picture.timed_out))
        if as_json:
            for result in picture.diagnoses:
                run.write(json.dumps(result.to_dict()))


def _book(run: Run, output: Path, layout: Layout, force: bool, timeout: float) -> None:
    with replacing(output, force=force, inputs=run.inputs) as stream:
        printing = print_book(run.records(), layout, force, timeout)
        stream.buffer.write(printing.pdf)
    for each in printing.vettings:
        run.warn_of(each.position)
        run.note(outcome(passed=force or not each.fault, timed_out=each.timed_out))
        if run.as_json:
            run.write(json.dumps(diagnose(each.position, timeout=timeout).to_dict()))
    for objection in printing.objections:
        run.bar.tell(f"{'warning' if force else 'error'}: {as_text(objection)}")
    for warning in printing.warnings:
        run.bar.tell(f"warning: {as_text(warning)}")
    if printing.vettings and not printing.pdf:
        run.bar.tell(
            f"error: {output} is not written. An .html report gives the causes and the repairs, "
            "and --force prints the book as it is."
        )
