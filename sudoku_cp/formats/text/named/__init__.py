"""The named formats of free text. Each is known by its signature, so their order does not matter.

To add one, write a module here and a line in `NAMED`.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sudoku_cp.formats import iss, killers
from sudoku_cp.formats.cursor import Lines
from sudoku_cp.formats.text.named import clue_lists, codes, hodoku, links, saves, solo, transcripts
from sudoku_cp.formats.text.parts import Found, Grid
from sudoku_cp.formats.text.pasted.stretches import other_size_ahead
from sudoku_cp.model.position import Position

Reader = Callable[[str, Lines], Iterable[Found] | None]


class Format(NamedTuple):
    """`read` gets a tidied line that has the `signature`, and takes any further lines it needs.

    It raises `InputError` for damage, and gives None if the line holds no puzzle of its own.
    One that `is_whole_line` starts where the line does, so what is within it, such as a link in a
    JSON string, is its own.
    """

    name: str
    signature: Callable[[str], bool]
    read: Reader
    is_whole_line: bool = True


def _one_line(read: Callable[[str], Position | None]) -> Reader:
    def read_line(text: str, lines: Lines) -> list[Found] | None:
        position = read(text)
        return [Grid(position, lines.number, lines.title, is_drawn=False)] if position else None

    return read_line


def _link(text: str, lines: Lines) -> list[Found] | None:
    line, found = lines.number, links.read_link(text, lines)
    return [Grid(found[0], line, lines.title, is_drawn=False)] if found else None


def _iss(text: str, lines: Lines) -> list[Found] | None:
    line, found = lines.number, iss.read_iss(text, lines)
    return [Grid(found[0], line, lines.title, is_drawn=False, is_iss=True)] if found else None


def _unless_a_row(read: Reader) -> Reader:
    """`7C15843B69A2` looks like a code, and `138 246` like two clues, unless it heads a square."""
    return lambda text, lines: (
        None if not lines.reading.form and other_size_ahead(text, lines) else read(text, lines)
    )


NAMED = (
    Format("transcript", transcripts.is_transcript, transcripts.read_transcript),
    Format("sdk", saves.is_game_line, saves.read_game_line),
    Format("iss", iss.is_iss, _iss),
    Format("solo", solo.is_solo, _one_line(solo.read_solo)),
    Format("sumocue", killers.is_sumocue, killers.read_sumocue),
    Format("arrows", killers.is_arrows, killers.read_arrows),
    Format("hodoku", hodoku.is_hodoku, _one_line(hodoku.read_hodoku)),
    Format("link", links.has_link, _link, is_whole_line=False),
    Format("code", codes.has_code, _unless_a_row(_one_line(codes.read_code)), is_whole_line=False),
    Format(
        "clues",
        clue_lists.is_clue_list,
        _unless_a_row(clue_lists.read_clue_list),
        is_whole_line=False,
    ),
)
