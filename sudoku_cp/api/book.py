"""A checked book of puzzles, as a PDF."""

from collections.abc import Iterable
from typing import NamedTuple

from sudoku_cp.analysis.vetting import Vetting, as_a_book, vet
from sudoku_cp.errors import InputError, UsageError
from sudoku_cp.files import PathLike
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.pictures.paper import paper_named
from sudoku_cp.words.vetting import kinship, objection_to, title_of

PER_PAGE = (1, 2, 4, 6)


class Layout(NamedTuple):
    """By default, as many a page as leaves room to write, on A4."""

    per_page: int | None = None
    paper: str | None = None
    title: str | None = None
    answers: bool = False
    font: PathLike | None = None


class Printing(NamedTuple):
    """There is no `pdf` where the `objections`, or an unreadable record, stopped it."""

    pdf: bytes
    vettings: list[Vetting]
    unreadable: list[InputError]
    objections: list[str]
    warnings: list[str]


def print_book(
    records: Iterable[Position | InputError],
    layout: Layout,
    allow_faulty: bool,
    timeout: float | None,
) -> Printing:
    try:
        from sudoku_cp.pictures.book import Book
        from sudoku_cp.pictures.pdf import Pdf
    except ImportError:
        raise UsageError("a PDF needs ReportLab: pip install 'sudoku-cp[pdf]'") from None
    if layout.per_page not in (None, *PER_PAGE):
        raise UsageError(f"a page takes 1, 2, 4 or 6 puzzles, not {layout.per_page}")
    paper, title = paper_named(layout.paper or "a4"), " ".join((layout.title or "").split())
    pdf = Pdf(paper, title, layout.font)
    if not pdf.can_spell(title):
        raise UsageError("the font lacks a letter of the title: name another with --font FILE.ttf")

    vettings, unreadable = [], []
    for record in records:
        if isinstance(record, InputError):
            unreadable.append(record)
        else:
            with Deadline(timeout) as deadline:
                vettings.append(vet(record.without_work(), deadline))
    vettings, objections, warnings = as_a_book(vettings), [], []
    for each in vettings:
        label, name = title_of(each), "".join((each.position.name or "").split())
        if objection := objection_to(each):
            objections.append(f"{label}: {objection}")
        elif each.shares_grid_with:
            warnings.append(f"{label}: {kinship(each)}")
        if each.solution and each.timed_out:
            warnings.append(f"{label}: The time ran out, so it has no level.")
        if not pdf.can_spell(name):
            warnings.append(f"{label}: Its name is left out: --font names a font that has it.")
    data = b""
    if vettings and (allow_faulty or not (objections or unreadable)):
        data = Book(pdf, paper, title).print(vettings, layout.per_page, layout.answers)
    return Printing(data, vettings, unreadable, objections, warnings)
