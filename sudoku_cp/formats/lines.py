"""A puzzle on one line: 81 cells, a Sukaku, or a line of HoDoKu's library."""

import re
from dataclasses import replace
from itertools import dropwhile

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt, name_from
from sudoku_cp.formats.spelling import (
    CELL,
    CELL_CHARACTERS,
    DIGITS,
    NINE,
    cell_count,
    digit_count,
    grid_from,
    is_key_for,
    marks_puzzle,
    value_of,
    wrong_length,
)
from sudoku_cp.geometry.cells import BLANK, bits_of, each_candidate
from sudoku_cp.model.position import Position

# What source code has before a list: `int[][] board = `, `np.array`.
ASSIGNMENT = r"^\s*(?:[\w.\[\]]+ ){0,3}?(?:= )?(?:[\w.]*array|\w+=)?(?=[(\[{]+\s*[-\d.\"'])"
SEPARATORS = r"\s,;:|/!\"'=()\[\]{}<>"
_WORD = f"[^{SEPARATORS}]+"
_ODD_BLANKS = r"\s*(?=(?:\D*\d){17})[0-9+#@~^=o]+\s*"


def read_line(text: str) -> Position | None:
    """81 cells or a Sukaku, with whatever stands around them."""
    words = [word for word in re.finditer(_WORD, text) if is_grid_like(word[0])]
    longest = max((len(word[0]) for word in words), default=0)
    if longest < 81 and (position := _read_spaced(text)):
        return position
    # A stray character may have cut the puzzle in two.
    if longest < 81 and len(text.strip()) == 81 and (words or re.fullmatch(_ODD_BLANKS, text)):
        grid_from(text.strip())
    if not words:
        return None
    if longest < 60:
        return _position(text[words[0].start() : words[-1].end()])
    whole = list(dropwhile(lambda word: len(word[0]) < 30 and "+" not in word[0], words))
    before, after = text[: whole[0].start()], text[whole[-1].end() :]
    if len(whole) == 1:
        return _position(whole[0][0], name_of(before, after))
    if len(whole) == 2:
        puzzle, key = whole[0][0], whole[1][0]
        if not puzzle.strip(DIGITS) and key.strip(DIGITS):
            puzzle, key = key, puzzle
        puzzle, key = grid_from(puzzle), grid_from(key, "answer key")
        if is_key_for(key, puzzle):
            return Position(puzzle, answer_key=key, name=name_of(before, after))
    raise InputError(
        f"{len(whole)} grids stand on the line, and they are not a puzzle and its full answer key: "
        "put each puzzle on its own line"
    )


def is_grid_like(word: str) -> bool:
    """Whether a word was meant as a grid, sound or not, unlike a hash, a date or a ruled line."""
    if len(word) < 20:
        return word[-4:-2] in ("E+", "e+") and bool(re.fullmatch(r"[0-9.]+[eE]\+[4-8][0-9]", word))
    if cell_count(word) < 0.88 * len(word) or is_hash(word):
        return False
    digits = digit_count(word)
    return digits >= 4 or (len(word) > 70 and (digits > 0 or not word.strip(".xX?")))


def is_hash(word: str) -> bool:
    hexadecimal = re.fullmatch("[0-9a-fA-F-]{20,64}", word)
    return bool(hexadecimal) and len(re.findall("[a-fA-F]", word)) > 1


def name_of(before: str, after: str) -> str | None:
    """The label before a puzzle, or else the words after it. Ratings and counts are no names."""
    if "#" in after:
        after = after[after.index("#") :]
    else:
        fields = (field for field in re.split("[\t;,]", after) if "=" not in field)
        after = next((field for field in fields if any(map(str.isalpha, field))), "")
    return name_from(before.rstrip(" \t,;:.([{\"'=")) or name_from(after)


def refuse_broken(text: str) -> None:
    """Object to a line that no reader took, if it is too much like a puzzle to be prose."""
    words = [word for word in re.findall(_WORD, text) if not is_hash(word)]
    if digit_count("".join(words)) < 10:
        return
    longest = max(words, key=len)
    if len(longest) >= 60 and digit_count(longest) >= 17:
        grid_from(longest)
    cells = "".join(words)
    if sum(value_of(word) is not None for word in words) > 40:
        cells = "".join(filter(None, map(value_of, words)))
    if len(cells) > 40 and cell_count(cells) >= 0.9 * len(cells):
        if len(cells) != 81 and CELL_CHARACTERS.issuperset(cells):
            raise InputError(wrong_length(list(cells)))
        grid_from(cells)
        raise InputError("the line has 81 cells, but stray text or uneven separators among them")


def _position(cells: str, name: str | None = None) -> Position:
    if len(cells) == 729 and (marks := _sukaku_marks(cells)):
        return replace(marks_puzzle(marks), name=name)
    return Position(grid_from(cells), name=name)


def _sukaku_marks(text: str) -> list[str] | None:
    marks = "".join(value_of(mark) or mark for mark in text)
    astray = [place for place, mark in enumerate(marks) if mark not in (BLANK, DIGITS[place % 9])]
    if not astray:
        return [marks[start : start + 9].replace(BLANK, "") for start in range(0, 729, 9)]
    if len(astray) > 20:
        return None
    place = astray[0]
    raise InputError(
        f"character {place + 1} of the Sukaku is {text[place]!r}, where only {place % 9 + 1} "
        "or a blank can stand"
    )


def _read_spaced(text: str) -> Position | None:
    """81 cells with separators between cells, blocks, rows or bands."""
    if len(text) < 81:
        return None
    text = re.sub(ASSIGNMENT, "", text)
    words = re.findall(_WORD, text)
    if words == [DIGITS] * 9:
        return None  # One row of pencil marks, with every candidate left.
    # In a sheet's row an empty field is a blank.
    fields = (
        words if len(words) == 81 else re.split("[,;]" if re.search("[,;]", text) else "\t", text)
    )
    if len(fields) == 81 and digit_count(text) and all(values := list(map(value_of, fields))):
        return Position("".join(filter(None, values)))
    cells = "".join(words)
    even = len(cells) in (81, 729) and len({len(word) for word in words}) == 1
    if even and (is_grid_like(cells) or not cells.strip(BLANK)):
        return _position(cells)
    return None


def read_hodoku(text: str) -> Position | None:
    """`:technique:digits:grid:erased:...`, or the grid alone, with `+` before each entry."""
    fields = text.strip().split(":")
    if len(fields) >= 4 and not fields[0] and cell_count(fields[3]) >= 20:
        grid, erased = fields[3], "".join(fields[4:5]).split()
    elif "+" in text and re.fullmatch(rf"(?:\+[1-9]|{CELL}){{81}}", text.strip()):
        grid, erased = text.strip(), []
    else:
        return None
    givens = grid_from(re.sub(r"\+[1-9]", BLANK, grid))
    entries = re.sub(r"\+([1-9])|.", lambda cell: cell[1] or BLANK, grid)
    for word in erased:
        if not re.fullmatch("[1-9]{3}", word):
            raise InputError(f"the erased candidate {excerpt(word)} is not digit, row and column")
    triples = (map(int, word) for word in erased)
    gone = bits_of(
        NINE.candidate(NINE.cell_at(row - 1, column - 1), digit) for digit, row, column in triples
    )
    return Position(givens, entries, gone)


def write_line(position: Position) -> str:
    return position.givens


def write_sukaku(position: Position) -> str:
    return position.candidates


def write_hodoku(position: Position) -> str:
    cells = zip(position.givens, position.entries, strict=True)
    grid = "".join(given if entry == BLANK else f"+{entry}" for given, entry in cells)
    erased = " ".join(
        f"{NINE.digit_of(gone)}{NINE.cell_of(gone) // 9 + 1}{NINE.cell_of(gone) % 9 + 1}"
        for gone in each_candidate(position.banned)
    )
    return f":0000:x:{grid}:{erased}::"
