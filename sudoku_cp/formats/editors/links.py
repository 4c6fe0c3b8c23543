"""Finding the packed puzzle in a link. Nothing is ever fetched."""

import json
import re
from dataclasses import replace
from itertools import takewhile
from typing import Any
from urllib.parse import unquote

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, excerpt
from sudoku_cp.formats.editors import BARE, SITES, editor_of, read_as
from sudoku_cp.formats.editors.lz_string import CutShortError, decompress
from sudoku_cp.formats.sudokupad.abbreviated import expanded
from sudoku_cp.formats.sudokupad.compact import compact_puzzle
from sudoku_cp.model.position import Position

_MOST_CHARACTERS = 1_000_000
_MOST_WRAPPED_LINES = 2_000
_LONGEST_SERVER_ID = 20
_HOW_TO_GET_IT = {
    "f-puzzles": "open it in f-puzzles and export the long link, which has ?load=",
    "SudokuPad": "export the long link from the setter's editor, or put the id after "
    "https://sudokupad.app/api/puzzle/ in a browser and give the text that it shows",
}


def linked_puzzle(text: str, source: Lines) -> Position | None:
    """None for a mere mention of a site."""
    line, text = source.number or None, unquote(unquote(text)).replace("\\", "")
    if (
        len(re.findall("(?:load=|puzzle=|fpuz(?:zles)?|[ ,;]|^)N4Ig|/(?:scl|ctc)N4|app/scf", text))
        > 1
    ):
        raise InputError("the line links to several puzzles: put each on its own line")
    if (packed := _packed_in(text)) is None:
        return None
    if packed.startswith("scf"):
        position = compact_puzzle(packed.removeprefix("scf").strip())
    else:
        position = _puzzle_in(_unpacked(packed, source))
    return replace(position, source=source.source, line=line)


def _unpacked(packed: str, source: Lines) -> str:
    # A mail program may have wrapped it, and an address may have a space for each plus.
    more = [*takewhile(_continues, source.upcoming(_MOST_WRAPPED_LINES))] if packed else []
    try:
        return decompress(packed.strip().replace(" ", "+"), _MOST_CHARACTERS)
    except CutShortError:
        if not more:
            raise
        source.skip(len(more))
        packed = unquote("".join(map(str.strip, [packed, *more])))
        return decompress(packed.replace(" ", "+"), _MOST_CHARACTERS)


def _continues(line: str) -> bool:
    return bool(re.fullmatch(r"(?!N4Ig|N4Sw|(?:scl|ctc)N4)[A-Za-z0-9+/%-]+=*", line.strip()))


def _packed_in(text: str) -> str | None:
    site = re.search(SITES, text)
    if site and (query := re.match(r"\S*?[?&;](load|puzzle|id|puzzleid)=", text[site.end() :])):
        rest = text[site.end() + query.end() :]
        if query[1] == "id":
            raise _needs_network(rest, "f-puzzles")
        return _packed_in_id(rest) if query[1] == "puzzleid" else rest
    path = site and re.match(r"/+(?:sudoku/+)?(?=\w)", text[site.end() :])
    if site and path and not re.match("(?i)f-puzzles|sudokumaker", site[0]):
        return _packed_in_id(text[site.end() + path.end() :])
    if bare := re.search(BARE, text):
        rest = text[bare.start() :]
        return rest if rest.startswith("N4") else _packed_in_id(rest)
    return None


def _packed_in_id(text: str) -> str:
    """SudokuPad tells its formats apart by a prefix, of which only `scf` is kept."""
    prefix = re.match("fpuzzles|fpuz|scl|ctc|pack|(?=scf)", text)
    packed = re.split("[?&#]", text[prefix.end() :])[0] if prefix else ""
    if not prefix or len(packed) <= _LONGEST_SERVER_ID:
        raise _needs_network(text, "SudokuPad")
    if prefix[0] == "pack":
        raise InputError("the link holds a SudokuPad pack: give the link of one of its puzzles")
    return packed


def _needs_network(text: str, site: str) -> InputError:
    name = excerpt(re.split(r"[?&#\s]", text)[0])
    return InputError(
        f"the link has only the server id {name}, which needs the network "
        f"(links are decoded, never fetched): {_HOW_TO_GET_IT[site]}"
    )


def _puzzle_in(unpacked: str) -> Position:
    try:
        is_plain = re.match(r'\s*{\s*"', unpacked)
        puzzle: Any = json.loads(unpacked) if is_plain else expanded(unpacked)
    except (ValueError, RecursionError):
        raise InputError("the packed puzzle is damaged: it does not unpack to JSON") from None
    if isinstance(puzzle, dict):
        editor = "fpuzzles" if "grid" in puzzle else "sudokupad" if "cells" in puzzle else None
        if editor := editor or editor_of(puzzle):
            return read_as(editor, puzzle)
    raise InputError("the packed JSON is not a puzzle: it has no grid")
