"""Grids in source code or markup, wrapped at any width, or with a blank mark of their own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby, takewhile

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import BLANKS, CELL, SIDES, filled
from sudoku_cp.formats.cells.symbols import FEW_CLASHES, clash_count, puzzle_from
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.text.labels import name_from
from sudoku_cp.formats.text.parts import Grid
from sudoku_cp.formats.text.pasted.pieces import Piece, pieces_in
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import SIZES
from sudoku_cp.model.position import Position

_LONGEST_LINE, _MOST_LINES = 20_000, 3_000
_AREA = 81
# A rule, or a title or a sentence with no sign of code or of cells.
_NO_START = (
    r"[-=|\s]*+\+[-=+|\s]*+$|"
    r"(?=.*[a-z]{2})(?!.*(?:[\[({<\"']|[0-9.]{5}|(?:[0-9._],? ){4}|(\w)\1\1)).* "
)
_COMMENT = r"\s*+(?:%++|--?|;++|\*|!|REM) "
_SPACED_ROW = "[1-9 ]{0,9}"
_ODD_ROW = r"[1-9\s|,]*+([^\s1-9|,])(?:[1-9\s|,]|\1)*+"
# The cells of one grid, and the piece with which it starts and ends.
_Found = tuple[list[str], Piece, Piece]


def read_embedded(text: str, lines: Lines) -> list[Grid] | None:
    """Rows with nothing around them are left to `grids`, which knows their labels and faults."""
    if len(text) > _LONGEST_LINE or lines.has_given_up(read_embedded):
        return None
    if (line := re.search(f"(?<!{CELL}){CELL}{{81}}", text)) and (
        text.count("</") < 3 or not line.start()
    ):
        return None
    if re.match(_NO_START, text):
        return None
    if grids := _with_spaces(text, lines):
        return grids
    odd = re.fullmatch(_ODD_ROW, text)
    blank = odd[1] if odd and odd[1] not in BLANKS else None
    comment = None if blank else re.match(_COMMENT, text)
    window = takewhile(
        lambda line: len(line) <= _LONGEST_LINE, chain([text], lines.upcoming(_MOST_LINES))
    )
    plain = (_undressed(tidy(line), blank, comment[0] if comment else "") for line in window)
    is_open = lines.above.rstrip().endswith(("[", "{", "("))
    is_dressed = bool(blank or comment or is_open or re.search(r"[\[({<]|[\"'].{4}", text))
    if not is_dressed and len(re.findall(CELL, text)) == 9:
        return None
    runs = list(_runs(pieces_in(plain, is_open=is_open)))
    for found, in_rows in _layouts(runs, is_dressed=is_dressed):
        with suppress(InputError):
            positions = [puzzle_from(cells, lines.size, in_rows=in_rows) for cells, _, _ in found]
            is_sure = (in_rows and not blank) or found[0][1].is_enclosed
            if is_sure or all(_is_plausible(each, is_odd=bool(blank)) for each in positions):
                return _taken(found, positions, lines)
    lines.give_up(read_embedded, max((run[-1].last for run in runs if not run[0].first), default=0))
    return None


def _with_spaces(text: str, lines: Lines) -> list[Grid] | None:
    """Nine rows with no frame, whose blanks are spaces that may be cut from their ends."""
    if " " not in text.ljust(9) or not re.fullmatch(_SPACED_ROW, text):
        return None
    *rows, below = [text, *lines.upcoming(9), "", ""][:10]
    are_rows = len(rows) == 9 and all(re.fullmatch(_SPACED_ROW, row) for row in rows)
    if not are_rows or not rows[-1].strip() or (below.strip() and re.fullmatch(_SPACED_ROW, below)):
        return None
    position = Position("".join(row.ljust(9) for row in rows).replace(" ", BLANK))
    has_gaps = sum(" " in row.rstrip() for row in rows) > 4
    if not (has_gaps and filled(position.givens) >= 17 and _is_plausible(position, is_odd=True)):
        return None
    grid = Grid(position, lines.number, lines.title)
    lines.skip(8)
    return [grid]


def _undressed(line: str, blank: str | None, comment: str) -> str:
    if blank and not re.fullmatch(r"[-=+|\s]*[-=]{3}[-=+|\s]*", line[:400]):
        return line.translate(str.maketrans(blank + BLANKS, BLANK + "z" * len(BLANKS)))
    return line.lstrip().removeprefix(comment.strip()) if comment else line


def _runs(pieces: Iterator[Piece]) -> Iterator[list[Piece]]:
    """Pieces of equal length together: those that start on the first line, and two more."""
    later = 0
    for count, run in enumerate(run for _, run in groupby(pieces, lambda piece: len(piece.cells))):
        first = next(run)
        later += first.first > 0
        if later == 2 or (later and not count):
            yield from [[first]] * bool(count)
            return
        yield [first, *run]


def _layouts(runs: list[list[Piece]], *, is_dressed: bool) -> Iterator[tuple[list[_Found], bool]]:
    """Each way in which a grid may start on the first line, and whether it stands in rows."""
    for index, run in enumerate(takewhile(lambda run: not run[0].first, runs)):
        width, later = len(run[0].cells), runs[index + 1 : index + 3]
        if is_dressed and width in SIZES and len(run) % width == 0:
            yield _joined(run, width), True
        elif run[0].is_enclosed and (width in SIDES or width % _AREA == 0 < width):
            area = width if width in SIDES else _AREA
            cut = [
                (each.cells[at : at + area], each) for each in run for at in range(0, width, area)
            ]
            yield [(cells, piece, piece) for cells, piece in cut], False
        elif width in (1, 3, 27) and len(run) % (_AREA // width) == 0:
            yield _joined(run, _AREA // width), False
        elif width != 9 and (wrapped := _wrapped(run, later)):
            yield _joined(wrapped, len(wrapped)), False


def _wrapped(run: list[Piece], later: list[list[Piece]]) -> list[Piece] | None:
    """Lines of one width and a shorter last one. Code may have pushed the first to the right."""
    pieces = list(run)
    is_pushed = len(run) == 1 and run[0].before.endswith((*"\"'[({",)) and later
    if is_pushed and len(later[0][0].cells) > len(run[0].cells):
        pieces += later.pop(0)
    if later and 0 < len(later[0][0].cells) < len(pieces[-1].cells):
        pieces += later[0][:1] * (sum(len(piece.cells) for piece in pieces) < _AREA)
    is_whole = sum(len(piece.cells) for piece in pieces) == _AREA and len(pieces) > 1
    one_a_line = all(piece.first == number for number, piece in enumerate(pieces))
    is_bare = not any(re.search(r"\w", piece.before) for piece in pieces[1:])
    is_bare = is_bare and all(piece.after in "\"';)]}\n" for piece in pieces)
    return pieces if is_whole and one_a_line and is_bare else None


def _joined(pieces: list[Piece], count: int) -> list[_Found]:
    groups = (pieces[start : start + count] for start in range(0, len(pieces), count))
    return [
        ([cell for piece in each for cell in piece.cells], each[0], each[-1]) for each in groups
    ]


def _is_plausible(position: Position, *, is_odd: bool) -> bool:
    grid = position.givens
    has_blanks = not is_odd or grid.count(BLANK) > position.size
    enough = filled(grid) >= position.size
    return has_blanks and enough and clash_count(grid, position.shape) <= FEW_CLASHES


def _taken(found: list[_Found], positions: list[Position], lines: Lines) -> list[Grid]:
    grids, title = [], lines.title
    for (_, first, last), position in zip(found, positions, strict=True):
        if re.search("(?i)solution|answer|solved", first.before):
            title = "Solution"
        elif re.fullmatch(r"[^\W\d]+:", first.before):
            title = name_from(first.before)
        # A line that lost a cell or two, above the number of the next puzzle, looks the same.
        if last.first == first.first + 1 and len(last.cells) < 4 and not last.is_enclosed:
            joined = "".join(last.cells)
            position = position.with_unread(f"whether the {joined!r} on the next line is its end")
        grids.append(Grid(position, lines.number + first.first, title))
        title = None
    lines.skip(found[-1][2].last)
    return grids
