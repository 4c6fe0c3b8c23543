"""Links that carry a puzzle. They are decoded, never fetched.

A site that packs whole variants has a package of its own, which `read_link` hands its links to.
"""

import re

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.pairs import is_key_for
from sudoku_cp.formats.cells.spelling import (
    CELL,
    DIGITS,
    LINK,
    NINE,
    missing_marks,
)
from sudoku_cp.formats.cells.symbols import grid_from
from sudoku_cp.formats.cursor import Lines, excerpt
from sudoku_cp.formats.editors import has_editors_link, read_editors_link
from sudoku_cp.formats.iss import read_iss
from sudoku_cp.formats.text.named.codes import decode, is_code
from sudoku_cp.formats.text.named.solo import is_solo, read_solo
from sudoku_cp.geometry.cells import BLANK, Cell
from sudoku_cp.model.position import Position

_VARIANTS = (
    "killer|jigsaw|squiggly|irregular|windoku|hyper|diagonal|sudoku[-_]?x\\b|\\bx[-_]?sudoku|"
    "colou?r[-_]?sudoku|samurai|thermo|sandwich|anti[-_]?k|kenken|kendoku|str8ts"
)
_PACKED_SITES = r"crackingthecryptic\.|penpa"
_BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_BASE_60 = _BASE_36.upper() + _BASE_36[10:34]


def has_link(text: str) -> bool:
    return bool(re.search(LINK, text)) or has_editors_link(text) or "?q=." in text


def read_link(text: str, lines: Lines) -> list[Position] | None:
    """The puzzle of the one link on a line that holds one. A mere address is prose."""
    if has_editors_link(text):
        return read_editors_link(text, lines)
    if "q=" in text and (variant := read_iss(text, lines)):
        return variant
    positions = []
    for link in re.findall(LINK, text):
        if position := _decode_link(link):
            positions.append(position)
        elif link == text.strip() and re.search(r"[?#].*[^&=]{24}", link):
            raise InputError("the link holds no puzzle that can be decoded: paste the grid itself")
    if len(set(positions)) > 1:
        raise InputError("the line links to several puzzles: put each on its own line")
    return positions[:1] or None


def _decode_link(link: str) -> Position | None:
    from urllib.parse import unquote

    link = unquote(link).replace("&amp;", "&").rstrip(",;'")
    page, *parts = link.replace("?", "&").replace("#", "&").split("&")
    if re.search(_PACKED_SITES, page.lower()) and re.search(r"\.\w+/\w|\?", link):
        raise InputError("the link's site packs variant puzzles, and is not read: paste the grid")
    position = _find_puzzle(link, page.lower(), parts)
    if position and (variant := re.search(f"(?:{_VARIANTS})(?!=(?:0|false))", link.lower())):
        raise InputError(f"the link is to a variant puzzle ({variant[0]}), not classic sudoku")
    return position


def _find_puzzle(link: str, page: str, parts: list[str]) -> Position | None:
    values = {name: value for name, _, value in (part.partition("=") for part in parts)}
    if "sudokuwiki" in page and "bd" in values:
        return _read_sudokuwiki(values["bd"])
    if "sudokuexchange" in page and "s" in values:
        return _read_exchange(values["s"])
    if is_solo(game := link.partition("#")[2]):
        return read_solo(game)
    if len(parts) == 1 and parts[0] and ("hjkeen" in page or is_code(parts[0])):
        return Position(grid_from(parts[0])) if parts[0].isdigit() else decode(parts[0])
    runs = re.findall(rf"(?<![^\W_]){CELL}{{60,}}(?![^\W_])", link.replace(".htm", " "))
    grids = [grid_from(run) for run in dict.fromkeys(runs)]
    if len(grids) == 2 and is_key_for(grids[1], grids[0]):
        return Position(grids[0], answer_key=grids[1])
    if len(grids) > 1:
        raise InputError(f"the link holds {len(grids)} grids, so its puzzle is unclear")
    return Position(grids[0]) if grids else None


def _read_sudokuwiki(board: str) -> Position:
    if len(board) == 162 and not board.strip(_BASE_36[:32]):
        return _read_masks([int(board[at : at + 2], 32) for at in range(0, 162, 2)])
    if not board.upper().startswith("S9B"):
        if re.match("[A-WYZ][0-9]+[A-Z]|X9[A-Z]", board) or "," in board:
            raise InputError(f"the link is to a variant puzzle ({excerpt(board[:3])})")
        return Position(grid_from(board))
    pairs = board[3:].rstrip(".").lower()
    if len(pairs) != 162 or pairs.strip(_BASE_36):
        raise InputError("the SudokuWiki link is damaged: S9B needs 81 pairs of base-36 digits")
    values = [int(pairs[at : at + 2], 36) for at in range(0, 162, 2)]
    if max(values) > 18 + 511:
        raise InputError("the SudokuWiki link is damaged: a cell has more than nine candidates")
    marks = (
        "".join(d for bit, d in enumerate(DIGITS) if value - 18 >> bit & 1) if value > 18 else BLANK
        for value in values
    )
    return Position(
        "".join(str(value) if 1 <= value <= 9 else BLANK for value in values),
        "".join(str(value - 9) if 10 <= value <= 18 else BLANK for value in values),
    ).with_marks(missing_marks(marks))


def _read_masks(masks: list[int]) -> Position:
    """Bit 0 marks a given, and bit d the candidate d. A cell with one candidate is filled."""
    marks = ["".join(d for d in DIGITS if mask >> int(d) & 1) or BLANK for mask in masks]
    if any(mask & 1 and mask.bit_count() != 2 for mask in masks):
        raise InputError("the SudokuWiki link is damaged: a given is not one digit")
    givens, entries = (
        "".join(
            cell if len(cell) == 1 and mask & 1 == is_given else BLANK
            for cell, mask in zip(marks, masks, strict=True)
        )
        for is_given in (1, 0)
    )
    return Position(givens, entries).with_marks(missing_marks(marks))


def _read_exchange(text: str) -> Position:
    if not text.isdigit() and set(text.rstrip(".")) <= set(_BASE_60):
        pairs = (divmod(_BASE_60.index(character), 10) for character in text.rstrip("."))
        text = "".join(str(digit) + BLANK * blanks for blanks, digit in pairs)
    return Position(grid_from(text))


def write_sudokuwiki(position: Position) -> str:
    board = position.givens.replace(BLANK, "0")
    if position.has_work or position.excluded:
        left = position.board
        values = (_packed_cell(position, left, cell) for cell in NINE.cells)
        board = "S9B" + "".join(_BASE_36[value // 36] + _BASE_36[value % 36] for value in values)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd={board}"


def _packed_cell(position: Position, board: int, cell: Cell) -> int:
    if position.givens[cell] != BLANK:
        return int(position.givens[cell])
    if position.entries[cell] != BLANK:
        return 9 + int(position.entries[cell])
    mask = sum(1 << int(digit) - 1 for digit in NINE.symbols_at(board, cell))
    return 18 + mask if mask else 0  # 18 itself is an entry of 9.


def write_exchange(position: Position) -> str:
    return f"https://sudokuexchange.com/play/?s={position.givens.replace(BLANK, '0')}"
