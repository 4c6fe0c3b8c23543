"""The table of forms, with their readers and writers. Each is loaded when it is first needed."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, Record
from sudoku_cp.formats.escaping import csv_field
from sudoku_cp.limits import require_choice
from sudoku_cp.model.position import Position

CSV_HEADER = "name,puzzle,solution"


class Reader(NamedTuple):
    """A function that is offered each tidied line with one of its `signs`, and declines with None.

    It gets the `Lines`, takes as many as it needs, and returns parts. One that `takes_one_line`
    gets the stated size instead, and returns a position.
    """

    function: str
    signs: str = ""
    takes_one_line: bool = False


class Form(NamedTuple):
    readers: tuple[Reader, ...]
    writer: str | None = None


LINE = Reader("lines.read_line", takes_one_line=True)
TABLE = Reader("tables.read_table", "\t;,|")
_HODOKU = Reader("hodoku.read_hodoku", ":+", takes_one_line=True)
_LINK = Reader("links.read_link", "/?", takes_one_line=True)
_SOLO = Reader("solo.read_solo", ":#", takes_one_line=True)
_OTHER_SIZES = Reader("grids.read_other_sizes")
_DRAWN = (Reader("saves.read_game_line"), Reader("grids.read_grids"))
_FPUZZLES, _ISS = Reader("fpuzzles.read_fpuzzles", "/N?"), Reader("iss.read_iss", ".=")
_XML, _JSON = Reader("opensudoku.read_opensudoku", "<"), Reader("values.read_json", "[{")
DOCUMENTS = (_XML, _JSON)

FORMS = {
    "line": Form((LINE,), "lines.write_line"),
    "rows": Form((_OTHER_SIZES, *_DRAWN), "grids.write_rows"),
    "code": Form((Reader("codes.read_any_code", takes_one_line=True),), "codes.write_code"),
    "solo": Form((_SOLO,), "solo.write_solo"),
    "grid": Form((_OTHER_SIZES, *_DRAWN), "grids.write_grid"),
    "marks": Form((_OTHER_SIZES, *_DRAWN), "grids.write_marks"),
    "sukaku": Form((LINE,), "lines.write_sukaku"),
    "sdk": Form(_DRAWN, "saves.write_sdk"),
    "hodoku": Form((_HODOKU,), "hodoku.write_hodoku"),
    "csv": Form((_OTHER_SIZES, TABLE, LINE, *_DRAWN), "registry.write_csv"),
    "json": Form((_JSON,), "own_json.write_json"),
    "sudokuwiki": Form((_LINK,), "links.write_sudokuwiki"),
    "exchange": Form((_LINK,), "links.write_exchange"),
    "fpuzzles": Form((_FPUZZLES, _JSON), "fpuzzles.write_fpuzzles"),
    "canonical": Form((LINE,), "lines.write_canonical"),
    "link": Form((_FPUZZLES, _ISS, _LINK)),
    "iss": Form((_ISS,)),
    "opensudoku": Form((_XML,)),
}
WRITERS = {name: form.writer for name, form in FORMS.items() if form.writer}
_CLASSIC_ONLY = ("code", "sdk", "hodoku", "sudokuwiki", "exchange")
# The surest signs come first. A table's header and a grid's first row are known by little.
DETECTION = (
    *DOCUMENTS,
    _FPUZZLES,
    _ISS,
    _OTHER_SIZES,
    _LINK,
    _SOLO,
    _HODOKU,
    Reader("clue_lists.read_clue_list"),
    Reader("embedded.read_embedded"),
    Reader("codes.read_code", takes_one_line=True),
    LINE,
    TABLE,
    *_DRAWN,
)


@cache
def loaded(function: str) -> Any:
    module, _, name = function.partition(".")
    return getattr(import_module(f"{__package__}.{module}"), name)


def writer_named(form: str) -> Callable[[Position], str]:
    """It raises `InputError` for a puzzle whose size or rules the form cannot hold."""
    require_choice("form", form, WRITERS)

    def write(position: Position) -> str:
        if text := _checked(position, form):
            return text
        size, rules = position.size, ", ".join(position.rules)
        puzzle = f"{size}x{size} puzzle" + f" with these rules: {rules}" * bool(rules)
        cause = f"the form {form!r} cannot hold this {puzzle}; --to json holds everything"
        raise InputError(cause, position.source, position.line, position.name)

    return write


def _written(position: Position, form: str) -> str:
    return str(loaded(WRITERS[form])(position))


def _checked(position: Position, form: str) -> str | None:
    """The text, if it reads back under the same rules. So no writer can drop one."""
    # The f-puzzles writer checks itself, as it may say a rule in other kinds.
    if position.ruleset.is_classic or form in ("canonical", "fpuzzles"):
        return _written(position, form)
    if form in _CLASSIC_ONLY:
        return None
    from sudoku_cp.formats.scanning import records_found

    text = _written(position, form)
    # A grid with few clues must name its size.
    for spelled in (text, f"{text} {position.size}x{position.size}")[: 1 + (form == "line")]:
        found = list(records_found(Lines(spelled.split("\n"), None)))
        if len(found) == 1 and _rules_of(found[0]) == _rules_of(position):
            return spelled
    return None


def _rules_of(record: Record) -> object:
    return isinstance(record, Position) and (record.shape, set(record.ruleset.constraints))


def one_line(position: Position) -> str:
    """Any position on one line that reads back whole: its cells and a tag, or else JSON."""
    line = None if position.has_work or position.excluded else _checked(position, "line")
    return line or _written(position, "json")


def line_or_json(position: Position) -> str:
    """The simplest form on one line that holds the puzzle's rules."""
    return "line" if _checked(position, "line") else "json"


def write_csv(position: Position) -> str:
    name = csv_field(" ".join((position.name or "").split()))
    puzzle = position.with_givens(position.givens)
    return f"{CSV_HEADER}\n{name},{csv_field(one_line(puzzle))},{position.answer_key or ''}"
