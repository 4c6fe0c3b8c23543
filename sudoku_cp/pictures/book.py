"""A book of puzzles as a PDF: a title page, the puzzles, and the answers at the back."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sudoku_cp.analysis.vetting import Vetting
from sudoku_cp.errors import UsageError
from sudoku_cp.geometry.cells import BLANK, each_candidate
from sudoku_cp.geometry.lettering import lettered
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.position import Position
from sudoku_cp.pictures import frame
from sudoku_cp.pictures.figures import INK, PAPER, Disc, Figure, Pen, Stroke, Text
from sudoku_cp.pictures.frame import CELL, MARGIN
from sudoku_cp.pictures.lines import wrapped
from sudoku_cp.pictures.paper import MM, Box, Paper
from sudoku_cp.pictures.pdf import Pdf
from sudoku_cp.techniques.rating import LEVEL_TOPS, level_of
from sudoku_cp.words.phrases import rules_in_full

# How many may share a page, the most first, and the least side of a cell that it must leave.
_PUZZLES, _TO_WRITE_IN = (4, 2, 1), 9 * MM
_ANSWERS, _TO_READ = (12, 6, 4, 2, 1), 5 * MM
_FOR_SMALL_PRINT = 11 * MM
_CAPTION, _NOTE, _LEADING = 18, 7.5, 10.5
_GREY = "#444444"


class _Item(NamedTuple):
    vetting: Vetting
    is_answer: bool = False

    @property
    def number(self) -> int:
        return self.vetting.number

    @property
    def level(self) -> int | None:
        return level_of(self.vetting.rating.value) if self.vetting.rating else None


class Book:
    def __init__(self, pdf: Pdf, paper: Paper, title: str) -> None:
        self._pdf, self._paper, self._title = pdf, paper, title
        self._page = 1

    def print(self, vettings: list[Vetting], per_page: int | None, answers: bool) -> bytes:
        puzzles = list(map(_Item, vettings))
        keys = [each._replace(is_answer=True) for each in puzzles if answers]
        is_fine = any(_has_small_print(each.position) for each in vettings)
        cell = _FOR_SMALL_PRINT if is_fine else _TO_WRITE_IN
        per_page = per_page or self._most_a_page(puzzles, _PUZZLES, cell)
        keys_a_page = self._most_a_page(keys, _ANSWERS, _TO_READ)
        if self._title:
            self._title_page(len(puzzles))
        pages, level = _chunks(puzzles, per_page), 0
        back = self._page + len(pages)
        for items in pages:
            for item in items:
                if item.level and item.level > level:
                    self._pdf.bookmark(f"Level {(level := item.level)}")
            found_on = back + (items[0].number - 1) // keys_a_page
            self._fill_page(items, per_page, f"Answers from page {found_on}" * answers)
        if keys:
            self._pdf.bookmark("Answers")
        for items in _chunks(keys, keys_a_page):
            self._fill_page(items, keys_a_page, "Answers")
        return self._pdf.data()

    def _most_a_page(self, items: list[_Item], counts: tuple[int, ...], cell: float) -> int:
        for count in counts:
            slot = self._paper.slots(1, count)[0]
            if all(self._side(item, slot) * CELL >= cell * _span(item) for item in items):
                break
        return count

    def _title_page(self, count: int) -> None:
        left, top, width, height = self._paper.body(1)
        size, middle, y = width / 13, left + width / 2, top + height / 3
        for line in wrapped(
            self._title, width, partial(self._pdf.width_of, size=size, bold=True), 6
        ):
            self._pdf.draw([Text((middle, y), line, size, bold=True)])
            y += 1.25 * size
        self._pdf.draw([Text((middle, y), f"{count:,} sudoku", size / 2.2, _GREY)])
        self._end_page()

    def _fill_page(self, items: list[_Item], room: int, footnote: str) -> None:
        placed = list(zip(items, self._paper.slots(self._page, room), strict=False))
        # One drop for all keeps the grids of a row in line.
        drop = (
            min(self._height_for(item, slot) - self._side(item, slot) for item, slot in placed) / 2
        )
        for item, slot in placed:
            self._place(item, slot, drop)
        left, top, width, height = self._paper.body(self._page)
        y, number, size = top + height + 22, str(self._page), 8
        measure = partial(self._pdf.width_of, size=size)
        title = wrapped(self._title, width - measure(footnote) - 70, measure, 1)
        # The number stands at the outer edge, the title beside it, and the footnote by the spine.
        for text, inset in (
            (number, 0.0),
            ("".join(title), 30.0),
            (footnote, width - measure(footnote)),
        ):
            x = width - inset - measure(text) if self._page % 2 else inset
            self._pdf.draw([Text((left + x, y), text, size, _GREY, anchor="start")])
        self._end_page()

    def _end_page(self) -> None:
        self._pdf.end_page()
        self._page += 1

    def _side(self, item: _Item, slot: Box) -> float:
        """Of the grid with its outside clues."""
        return min(slot.width, self._height_for(item, slot))

    def _height_for(self, item: _Item, slot: Box) -> float:
        """What the caption and the notes leave."""
        notes = len(self._notes(item, slot.width))
        return slot.height - _CAPTION - _LEADING * (notes + 0.5 * bool(notes))

    def _place(self, item: _Item, slot: Box, drop: float) -> None:
        position, side = item.vetting.position, self._side(item, slot)
        if side < 3 * MM * _span(item) / CELL:
            raise UsageError(
                f"puzzle {item.number} does not fit: put fewer on a page, or use larger paper"
            )
        notes = self._notes(item, slot.width)
        left, top = slot.left + (slot.width - side) / 2, slot.top + _CAPTION + drop
        scale, inset = side / _span(item), frame.reach(position.ruleset) - MARGIN
        self._pdf.draw(self._caption(item, side), (left, top - 6))
        self._pdf.draw(_grid(item), (left + scale * inset, top + scale * inset), scale)
        widest = max((self._pdf.width_of(text, _NOTE) for _, text in notes), default=0)
        left, scale = left if widest < side - 30 else slot.left, _NOTE / frame.SAMPLE_HEIGHT
        for row, (sample, text) in enumerate(notes, 1):
            y = top + side + _LEADING * (row + 0.3)
            self._pdf.draw(sample, (left, y - 0.85 * _NOTE), scale)
            x = left + bool(sample) * (scale * frame.SAMPLE_WIDTH + 4)
            self._pdf.draw([Text((x, y), text, _NOTE, anchor="start")])

    def _caption(self, item: _Item, width: float) -> Iterator[Figure]:
        """The number, the name and the level, along the baseline."""
        size, number = 9 if item.is_answer else 11, str(item.number)
        measure = partial(self._pdf.width_of, size=8)
        yield Text((0, 0), number, size, bold=True, anchor="start")
        start, name = self._pdf.width_of(number, size, True) + 6, item.vetting.position.name or ""
        if item.is_answer and not item.vetting.solution:
            name = "has no single answer"
        elif item.level and not item.is_answer:
            levels = len(LEVEL_TOPS) + 1
            width -= 7 * levels
            for pip in range(levels):
                fill = INK if pip < item.level else PAPER
                yield Disc((width + 7 * pip + 4.5, -3), 2.3, fill, Pen(INK, 0.5))
            width -= measure(level := f"Level {item.level}") + 2
            yield Text((width, 0), level, 8, anchor="start")
        if self._pdf.can_spell(name := " ".join(name.split())) and width - start > 30:
            for line in wrapped(name, width - start - 8, measure, 1):
                yield Text((start, 0), line, 8, _GREY, anchor="start")

    def _notes(self, item: _Item, width: float) -> list[tuple[list[Figure], str]]:
        """The lines under a variant: its rules, and a sample of each kind of line."""
        if item.is_answer:
            return []
        position, measure = item.vetting.position, partial(self._pdf.width_of, size=_NOTE)
        rules = rules_in_full(position.ruleset)
        rules += ["Each cell takes one of its small digits."] * bool(position.excluded)
        lines = wrapped(" ".join(rules), width, measure)
        return [*(([], line) for line in lines), *frame.key(position.ruleset)]


def _has_small_print(position: Position) -> bool:
    """Such as the sums of cages, which need larger cells, and lines that keep clear of them."""
    figures = frame.under(position.ruleset) + frame.over(position.ruleset)
    return bool(position.excluded) or any(isinstance(each, Text) for each in figures)


def _span(item: _Item) -> int:
    position = item.vetting.position
    return position.size * CELL + 2 * frame.reach(position.ruleset)


def _grid(item: _Item) -> Iterator[Figure]:
    position = item.vetting.position
    shape = lettered(position.shape, position.symbols)
    grid = item.is_answer * item.vetting.solution or position.givens
    yield from frame.under(position.ruleset)
    size = 34 if shape.size <= 9 else 28
    for candidate in each_candidate(shape.board_of(grid)):
        cell, digit = shape.cell_of(candidate), str(shape.digit_of(candidate))
        x, y = frame.corner(shape, cell)
        is_given = position.givens[cell] != BLANK
        at = x + CELL / 2, y + CELL / 2 + 0.365 * size
        yield Text(at, digit, size, INK if is_given else _GREY, bold=is_given and item.is_answer)
    if position.excluded and grid == position.givens:
        yield from _pencil_marks(position, shape)
    is_fine = _has_small_print(position)
    for figure in frame.over(position.ruleset):
        # On paper a grid is small, and its blocks need a heavier line to stand out.
        if isinstance(figure, Stroke) and figure.pen.styled_as == "thick" and not is_fine:
            figure = figure._replace(pen=figure.pen._replace(width=4))
        yield figure


def _pencil_marks(position: Position, shape: Shape) -> Iterator[Figure]:
    for candidate in each_candidate(position.board & ~position.shape.board_of(position.givens)):
        x, y, _, size = frame.spot(position.ruleset, candidate)
        yield Text((x, y + 0.365 * size), str(shape.digit_of(candidate)), size)


def _chunks(items: list[_Item], size: int) -> list[list[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
