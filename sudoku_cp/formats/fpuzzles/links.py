"""Finding the packed puzzle in a link. Nothing is ever fetched."""

import json
import re
from dataclasses import replace
from itertools import takewhile
from typing import Any
from urllib.parse import unquote

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, excerpt
from sudoku_cp.formats.fpuzzles import BARE, SITES
from sudoku_cp.formats.fpuzzles.lz_string import CutShortError, decompress
from sudoku_cp.formats.fpuzzles.reading import position_of
from sudoku_cp.model.position import Position

_MOST_CHARACTERS = 1_000_000
_MOST_WRAPPED_LINES = 2_000
_LONGEST_SERVER_ID = 20
_OWN_FORMATS = {
    "scl": "SudokuPad's own format (scl), which has drawings in place of rules",
    "ctc": "SudokuPad's own format (ctc), which has drawings in place of rules",
    "scf": "SudokuPad's compact format (scf)",
    "pack": "a SudokuPad pack of several puzzles",
}
_INSTEAD = "give the long f-puzzles link, with ?load="


def linked_puzzle(text: str, source: Lines) -> Position | None:
    """None for a mere mention of a site."""
    line, text = source.number or None, unquote(unquote(text)).replace("\\", "")
    if len(re.findall("(?:load=|fpuz(?:zles)?|[ ,;]|^)N4Ig", text)) > 1:
        raise InputError("the line links to several puzzles: put each on its own line")
    if (packed := _packed_in(text)) is None:
        return None
    # A mail program may have wrapped it, and an address may have a space for each plus.
    more = [*takewhile(_continues, source.upcoming(_MOST_WRAPPED_LINES))] if packed else []
    try:
        unpacked = decompress(packed.strip().replace(" ", "+"), _MOST_CHARACTERS)
    except CutShortError:
        if not more:
            raise
        source.skip(len(more))
        packed = unquote("".join(map(str.strip, [packed, *more])))
        unpacked = decompress(packed.replace(" ", "+"), _MOST_CHARACTERS)
    return replace(position_of(_puzzle_in(unpacked)), source=source.source, line=line)


def _continues(line: str) -> bool:
    return bool(re.fullmatch(r"(?!N4Ig)[A-Za-z0-9+/%]+=*", line.strip()))


def _packed_in(text: str) -> str | None:
    site = re.search(SITES, text)
    if site and (query := re.match(r"\S*?[?&;](load|id|puzzleid)=", text[site.end() :])):
        rest = text[site.end() + query.end() :]
        if query[1] == "id":
            raise _needs_network(rest)
        return rest if query[1] == "load" else _packed_in_id(rest)
    path = site and re.match(r"/+(?:sudoku/+)?(?=\w)", text[site.end() :])
    if site and path and "f-puzzles" not in site[0].lower():
        return _packed_in_id(text[site.end() + path.end() :])
    if bare := re.search(BARE, text):
        rest = text[bare.start() :]
        return rest if rest.startswith("N4Ig") else _packed_in_id(rest)
    return None


def _packed_in_id(text: str) -> str:
    """SudokuPad tells its formats apart by a prefix."""
    prefix = re.match("fpuzzles|fpuz|" + "|".join(_OWN_FORMATS), text)
    packed = re.split("[?&#]", text[prefix.end() :])[0] if prefix else ""
    if not prefix or len(packed) <= _LONGEST_SERVER_ID:
        raise _needs_network(text)
    if prefix[0] in _OWN_FORMATS:
        raise InputError(f"the link holds {_OWN_FORMATS[prefix[0]]}, and is not read: {_INSTEAD}")
    return packed


def _needs_network(text: str) -> InputError:
    name = excerpt(re.split(r"[?&#\s]", text)[0])
    return InputError(
        f"the link has only the server id {name}, which needs the network "
        f"(links are decoded, never fetched): {_INSTEAD}"
    )


def _puzzle_in(unpacked: str) -> dict[str, Any]:
    try:
        puzzle = json.loads(unpacked)
    except (ValueError, RecursionError):
        raise InputError("the packed puzzle is damaged: it does not unpack to JSON") from None
    if isinstance(puzzle, dict) and "grid" in puzzle:
        return puzzle
    if isinstance(puzzle, dict) and "cells" in puzzle:
        raise InputError(f"this is {_OWN_FORMATS['scl']}, and is not read: {_INSTEAD}")
    raise InputError("the packed JSON is not an f-puzzles puzzle: it has no grid")
