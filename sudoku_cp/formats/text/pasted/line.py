"""A puzzle on one line: its cells or a Sukaku, and maybe a map of regions and an answer key."""

import re
from dataclasses import replace

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.pairs import as_key_of, is_key_for
from sudoku_cp.formats.cells.spelling import (
    BLANKS,
    CELL_CHARACTERS,
    DIGITS,
    EMPTY,
    NINE,
    SIDES,
    WORD,
    cell_count,
    digit_count,
    is_grid_like,
    is_hash,
    marks_puzzle,
    value_of,
    words_of,
)
from sudoku_cp.formats.cells.symbols import (
    FEW_CLASHES,
    KEY,
    clash_count,
    grid_from,
    puzzle_from,
    wrong_length,
)
from sudoku_cp.formats.cursor import Lines
from sudoku_cp.formats.rules import NOTHING, Stated, is_region_map
from sudoku_cp.formats.text.labels import labelled, rules_beside
from sudoku_cp.geometry.cells import BLANK, SYMBOLS
from sudoku_cp.geometry.shape import SIZES
from sudoku_cp.model.position import Position

_AS_DOTS = str.maketrans(dict.fromkeys(BLANKS, BLANK))
_SUKAKU_SIDES = {size**3: size for size in SIZES}
_Word = re.Match[str]


def unwrapped(text: str, lines: Lines) -> str:
    """With the next lines, if all are equally long but the last, and together make 81 cells."""
    first = text.replace(" ", "")
    if not 0 < (width := len(first)) < 81 or width == 9 or cell_count(first) < width:
        return text
    more = [line.replace(" ", "") for line in lines.upcoming(80 // width)]
    cells = first + "".join(more)
    if any(len(line) != width for line in more[:-1]) or not len(cells) == cell_count(cells) == 81:
        return text
    # Under a line that has lost a cell or two, a number may be that of the next puzzle.
    is_number = width > 77 and more[0].isdigit() and more[0][0] != "0" and lines.peek(1)
    if (
        is_number
        or not digit_count(cells)
        or clash_count(cells.translate(_AS_DOTS), NINE) > FEW_CLASHES
    ):
        return text
    lines.skip(len(more))
    return cells


def read_line(text: str, size: int | None = None) -> Position | None:
    """A grid or a Sukaku, with whatever stands around it."""
    words = [
        word for word in re.finditer(WORD, text) if is_grid_like(word[0]) or _has_a_size(word[0])
    ]
    longest = max((len(word[0]) for word in words), default=0)
    if longest < 81 and (position := _read_spaced(text, size)):
        return position
    # A stray character, or a blank that is one, may have cut the puzzle into words.
    if longest < 81 == len(text) and (words or _is_odd(text)) and longest not in SIDES:
        return puzzle_from(text)
    if not words:
        return None
    if len(words) > 1 and longest < 60 and len({len(word[0]) for word in words}) > 1:
        return puzzle_from(text[words[0].start() : words[-1].end()], size)
    # Beside a grid, a short word of cells is a date or a number.
    return _read_words(text, [word for word in words if len(word[0]) >= min(longest, 30)], size)


def _has_a_size(word: str) -> bool:
    size = SIDES.get(len(word)) or _SUKAKU_SIDES.get(len(word))
    if not size:
        return False
    marks = set(word) - set(BLANKS)
    if not marks:
        return not word.strip(".0")
    if size >= 9:
        return len(marks) <= 2 * size and (size > 9 or _is_odd(word) or is_grid_like(word))
    is_lettered = BLANK in word and marks <= set("ABCDEFGH"[:size])
    return is_lettered or marks <= set(DIGITS[:size]) or is_region_map(word)


def _is_odd(word: str) -> bool:
    """Whether 81 characters are digits and one other mark, or letters in the place of digits."""
    marks = set(word) - set(DIGITS)
    if digit_count(word) >= 17 and len(marks) == 1:
        return True
    return marks - EMPTY == set(word) - EMPTY <= set("ABCDEFGHI") or is_region_map(word)


def _read_words(text: str, words: list[_Word], size: int | None) -> Position:
    before, after = text[: words[0].start()], text[words[-1].end() :]
    grids, stated = [word[0] for word in words], NOTHING
    if len(grids) > 1 and is_region_map(grids[1]):
        stated = Stated(regions=grids.pop(1))
        if len(words) == 2:
            lead = text[words[0].end() : words[1].start()]
            # The map is part of a tag, or else stands where an Andoku line may have none.
            after = f"{lead}{stated.regions}{after}" if "=" in lead else lead[-1:] + after
    size = (stated | rules_beside(before, after)).size_or(size)
    if len(grids) == 1:
        return labelled(stated.on(_position(grids[0], size)), before, after)
    if len(grids) == 2:
        grids.sort(key=set(BLANKS).isdisjoint)  # A full grid comes last.
        # A full grid beside a puzzle shows that neither is cut short.
        key_size = SIDES.get(len(grids[1])) if len(set(grids[1])) ** 2 == len(grids[1]) else None
        puzzle = puzzle_from(grids[0], size or key_size)
        key = as_key_of(grid_from(grids[1], KEY, puzzle.size), puzzle.givens)
        if is_key_for(key, puzzle.givens):
            return labelled(stated.on(replace(puzzle, answer_key=key)), before, after)
    raise InputError(
        f"{len(words)} grids stand on the line, and they are not a puzzle and its full answer key: "
        "put each puzzle on its own line"
    )


def refuse_broken(text: str) -> None:
    """Object to a line that no reader took, if it is too much like a puzzle to be prose."""
    words = [word for word in words_of(text) if not is_hash(word)]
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


def _position(cells: str, size: int | None) -> Position:
    marks = _sukaku_marks(cells) if len(cells) in _SUKAKU_SIDES else None
    return marks_puzzle(marks) if marks else puzzle_from(cells, size)


def _sukaku_marks(text: str) -> list[str] | None:
    size = _SUKAKU_SIDES[len(text)]
    marks = "".join(value_of(mark, size) or mark for mark in text).replace("0", BLANK)
    astray = [at for at, mark in enumerate(marks) if mark not in (BLANK, SYMBOLS[at % size])]
    cells = [marks[start : start + size].replace(BLANK, "") for start in range(0, len(text), size)]
    if size < 9:
        # It may as well be an 8x8 grid, or a piece of a longer line.
        return None if astray or not all(cells) else cells
    if not astray or len(astray) > 20:
        return None if astray else cells
    place = astray[0]
    raise InputError(
        f"character {place + 1} of the Sukaku is {text[place]!r}, where only "
        f"{SYMBOLS[place % size]} or a blank can stand"
    )


def _read_spaced(text: str, size: int | None) -> Position | None:
    """Cells with separators between cells, blocks, rows or bands."""
    if len(text) < 19:
        return None
    words = words_of(text)
    if words == [DIGITS[: len(words)]] * len(words):
        return None  # One row of pencil marks, with every candidate left.
    # In a sheet's row an empty field is a blank.
    for fields in (words, text.split(max(",;\t", key=text.count))):
        side = SIDES.get(len(fields))
        if side and digit_count(text) and all(value_of(field, side) for field in fields):
            return puzzle_from(fields, size)
    cells = "".join(words)
    if len({len(word) for word in words}) != 1 or len(words) == 1:
        return None
    if len(cells) in (81, 729):
        return _position(cells, size) if is_grid_like(cells) or not cells.strip(BLANK) else None
    is_square = len(words) == len(words[0]) and _has_a_size(cells)
    return puzzle_from(cells, size, in_rows=True) if is_square else None
