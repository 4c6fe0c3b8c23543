"""Cages among the fields of a record, as JSON, Python and tables hold them."""

import re
from collections.abc import Sequence
from typing import Any

from sudoku_cp.formats.cells.spelling import SIDES
from sudoku_cp.formats.cursor import excerpt
from sudoku_cp.formats.killers import KEYWORD, maps
from sudoku_cp.formats.killers.layouts import Cages, refusal
from sudoku_cp.formats.killers.lists import (
    FRAMES,
    NO_SUM,
    SUM_FIRST,
    SURE,
    Row,
    layouts_in,
    tokens_of,
    with_sums,
)
from sudoku_cp.formats.killers.text import cages_in_text
from sudoku_cp.formats.vocabulary import plain_name

_Fields = Sequence[tuple[str, Any]]
_MOST_CAGES, _MOST_FIELDS = 256, 30
_SUM = ("sum", "total", "target", "result", "clue", "goal", "value")
_LABEL = ("id", "cageid", "label", "name", "letter", "cage", "index")
_CELLS = "cell|coord|pos|ind|square|member|tile|point|field|loc"
_PLACES = (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j"))
# The fields by which a cage would be more than a killer's, and what they may say of one.
_RULING = "kind|type|op|operat.*|rule|.*unique.*|distinct"
_PLAIN = ("+", "sum", "add", "addition", "killer", "cage", "killercage", "true", "none", "")


def cages_in(fields: _Fields, size: int | None) -> tuple[Cages, set[str]] | None:
    fields = [(name, value) for name, value in fields if isinstance(value, list | dict | str)]
    fields = sorted(fields, key=lambda each: not re.search(KEYWORD, each[0]))[:_MOST_FIELDS]
    for name, value in fields:
        others = [each for each in fields if each[0] != name]
        if found := _map_in(name, value, others) or _list_in(name, value, others, size):
            return found
    return None


def _list_in(
    name: str, value: Any, others: _Fields, size: int | None
) -> tuple[Cages, set[str]] | None:
    """Only under a name that says so may the cages leave cells out, or their sums to a key."""
    is_named = bool(re.search(KEYWORD, name))
    if isinstance(value, str):
        cages = cages_in_text(value, size) if is_named and value else None
        return (cages, {name}) if cages else None
    items = list(value.values()) if isinstance(value, dict) else value
    if not 0 < len(items) <= _MOST_CAGES or not all(map(_is_plain, items)):
        return None
    rows = _rows_of(value)
    summed = layouts_in(rows, [SUM_FIRST] if isinstance(items[0], dict) else FRAMES, size)
    count = len(summed[0].cages) if summed else 0
    if count == len(rows) and summed[0].is_full:
        return Cages(tuple(summed)), {name}
    cells = [_cells_of(item) for item in items]
    for layout in layouts_in(cells, [NO_SUM], size):
        if len(layout.cages) == len(cells) and layout.is_full:
            for other, sums in others:
                if isinstance(value, dict) and isinstance(sums, dict):
                    sums = [sums.get(label) for label in value]
                if found := with_sums(layout, _tokens(sums)):
                    return Cages((found,)), {name, other}
            if is_named and (rows == cells or not any(rows)):
                return Cages((layout,)), {name}
    if is_named and count == len(rows):
        return Cages(tuple(summed)), {name}
    if SURE <= count < len(rows):
        item = f"item {count + 1} of the cages, {excerpt(' '.join(rows[count]))},"
        raise refusal(f"{item} is no cage, or overlaps another")
    return None


def _rows_of(value: list[Any] | dict[str, Any]) -> list[Row]:
    """The key of an object may be a cage's cells, its sum, or its number."""
    if isinstance(value, list):
        return list(map(_row_of, value))
    return [
        _row_of(item) if isinstance(item, dict) else [*tokens_of(key), *_tokens(item)]
        for key, item in value.items()
    ]


def _is_plain(cage: Any) -> bool:
    for name, value in cage.items() if isinstance(cage, dict) else ():
        if re.fullmatch(_RULING, plain_name(name)) and str(value).lower() not in _PLAIN:
            return False
        if value and re.search("repeat|duplicate", name.lower()):
            return False
    return True


def _row_of(cage: Any) -> Row:
    """An object gives its sum and then its cells, or nothing if it has no sum."""
    if not isinstance(cage, dict):
        return _tokens(cage)
    return [] if (total := _sum_of(cage)) is None else [*_tokens(total), *_cells_of(cage)]


def _sum_of(cage: dict[str, Any]) -> Any:
    """The number with the name of a sum, or else the only one."""
    numbers = {plain_name(name): it for name, it in cage.items() if _text(it).isdigit()}
    named = (it for word in _SUM for name, it in numbers.items() if word in name)
    others = [it for name, it in numbers.items() if name not in _LABEL]
    return next(named, others[0] if len(others) == 1 else None)


def _cells_of(cage: Any) -> Row:
    if not isinstance(cage, dict):
        return _tokens(cage)
    lists = {name: it for name, it in cage.items() if isinstance(it, list)}
    named = {name: it for name, it in (lists or cage).items() if re.search(_CELLS, name.lower())}
    return max(map(_tokens, (named or lists).values()), key=len, default=[])


def _tokens(value: Any) -> list[str]:
    if isinstance(value, dict):
        cell = {plain_name(name).removesuffix("index"): it for name, it in value.items()}
        places = ([cell[row], cell[col]] for row, col in _PLACES if {row, col} <= cell.keys())
        value = next(places, list(value.values()))
    if isinstance(value, list):
        return [token for item in value for token in _tokens(item)]
    return tokens_of(_text(value))


def _text(value: Any) -> str:
    return "" if value is None or isinstance(value, list | dict) else str(value).removesuffix(".0")


def _map_in(name: str, value: Any, others: _Fields) -> tuple[Cages, set[str]] | None:
    cells = _grid_in(value)
    labels = [_text(_field(cell, "cage(id|index)?")) for cell in cells]
    if not maps.is_map(labels):
        return None
    # A grid of objects has the givens too, and perhaps the sums.
    taken = set() if isinstance(cells[0], dict) else {name}
    own = [_text(_field(cell, ".*sum")) for cell in cells]
    for other, sums in others:
        tokens, grid = _listed_sums(sums), list(map(_text, _grid_in(sums)))
        found = maps.layout_by_list(labels, tokens)
        layout = found[0] if found and found[1] == len(tokens) else None
        if not layout and len(grid) == len(labels):
            layout = maps.layout_by_grid(labels, grid)
        if layout:
            return Cages((layout,)), {*taken, other}
    layout = maps.layout_by_grid(labels, own) if own != labels else maps.layout_of_sums(labels)
    return (Cages((layout,)), taken) if layout else None


def _field(cell: Any, pattern: str) -> Any:
    if not isinstance(cell, dict):
        return cell
    return next((it for name, it in cell.items() if re.fullmatch(pattern, plain_name(name))), None)


def _grid_in(value: Any) -> list[Any]:
    """Its cells, if it is a grid in one list, in rows or in a text."""
    if isinstance(value, dict) or len(value) > 4 * _MOST_CAGES:
        return []
    if isinstance(value, list) and not all(isinstance(row, str) for row in value):
        cells = [cell for row in value for cell in (row if isinstance(row, list) else [row])]
        return cells if len(cells) in SIDES else []
    if isinstance(value, list) and len(value) > 16:
        return value if len(value) in SIDES else []
    words = re.findall(r"[^\s,;|/]+", value if isinstance(value, str) else " ".join(value))
    return next((list(it) for it in (words, "".join(words)) if len(it) in SIDES), [])


def _listed_sums(value: Any) -> list[str]:
    """The sums in order, or each after its label."""
    if isinstance(value, str):
        return re.findall("[A-Za-z]+|[0-9]+", value)
    tokens = []
    for key, item in value.items() if isinstance(value, dict) else ((None, it) for it in value):
        if isinstance(item, dict):
            key, item = key or _field(item, "|".join(_LABEL)), _sum_of(item)
        tokens += [] if key is None else [_text(key)]
        tokens += map(_text, item if isinstance(item, list) else [item])
    return tokens
