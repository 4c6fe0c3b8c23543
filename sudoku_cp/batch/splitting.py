"""A guess at the pieces of one record's text, from what the general reader made of it."""

import re
from collections.abc import Iterator

from sudoku_cp.batch.pieces import Cells, Piece, Slot
from sudoku_cp.batch.plain import own_columns
from sudoku_cp.model.position import Position

# A piece that varies, and where its sample starts.
_Found = tuple[int, Cells | Slot]

_LONGEST_LABEL = 60
_MOST_DIGITS = 7
_JSON_VALUE = rb'\s*:\s*(?:"((?:[^"\\]|\\.)*)"|(-?[0-9.]+))'


def pieces_of(unit: bytes, record: Position) -> tuple[Piece, ...] | None:
    """None unless the unit holds the record's grid, key and name. Every slot is at its loosest."""
    grids = [_cells(unit, record.givens, is_key=False)]
    if record.answer_key:
        grids.append(_cells(unit, record.answer_key, is_key=True))
    found = [each for each in grids if each]
    # Digits in groups, with no blank among them, may as well be a list of clues.
    if len(found) < len(grids) or ("." not in record.givens and len(found[0][1].sample) > 81):
        return None
    if record.fields:
        is_json = unit.lstrip().startswith(b"{")
        for start, slot in (_json_values if is_json else _table_fields)(unit, record):
            found = _with_field(found, start, slot)
    elif record.name:
        name = record.name.encode(errors="replace")
        places = (each.start() for each in re.finditer(re.escape(name), unit))
        label = Slot(name, "label", _LONGEST_LABEL, is_name=True)
        free = [start for start in places if not _overlapping(found, start, label)]
        if not free:
            return None
        found.append((free[0], label))
    if not record.fields:
        for digits in re.finditer(b"[0-9]+", unit):
            slot = Slot(digits[0], "digits", _MOST_DIGITS)
            found += [] if _overlapping(found, digits.start(), slot) else [(digits.start(), slot)]
    return _interleaved(unit, found)


def _cells(unit: bytes, grid: str, *, is_key: bool) -> _Found | None:
    """The grid in one stretch, or else spread out with no other digit or blank among its cells."""
    for blanks in (b".0", b"0.", b"-", b"_", b"*", b"x"):
        text = grid.encode().replace(b".", blanks[:1])
        if (start := unit.find(text)) >= 0:
            return start, Cells(text, tuple(range(81)), blanks, is_key)
    for blank in (b".", b"0"):
        cell = b"[1-9]" if "." not in grid else b"[1-9%s]" % blank
        places = [each.start() for each in re.finditer(cell, unit)]
        first = bytes(unit[place] for place in places).find(grid.encode().replace(b".", blank))
        if first >= 0:
            start, *_, last = places = places[first : first + 81]
            within = tuple(place - start for place in places)
            return start, Cells(unit[start : last + 1], within, blank, is_key)
    return None


def _json_values(unit: bytes, record: Position) -> Iterator[tuple[int, Slot]]:
    for name in own_columns(record.fields):
        key = re.escape(f'"{name}"'.encode(errors="replace"))
        if value := re.search(key + _JSON_VALUE, unit):
            group = 2 if value[2] else 1
            kind: Slot = Slot(value[group], "number" if value[2] else "string", field=name)
            yield value.start(group), kind


def _table_fields(unit: bytes, record: Position) -> Iterator[tuple[int, Slot]]:
    names = own_columns(record.fields)
    for delimiter in (b",", b";", b"\t", b"|"):
        field = b' *("(?:[^"\n]|"")*+"|[^"\n%s]*?) *' % re.escape(delimiter)
        # Possessive, as backtracking over many empty fields would take too long.
        row = re.escape(delimiter).join([b"(?>%s(?=[\n%s]))" % (field, delimiter)] * len(names))
        if fields := re.fullmatch(row + b"\n", unit):
            for group, name in enumerate(names, 1):
                slot = Slot(fields[group], "field", delimiter=delimiter, field=name)
                yield fields.start(group), slot
            return


def _with_field(found: list[_Found], start: int, slot: Slot) -> list[_Found]:
    """A field that holds a grid lends it its name. Any other is a slot."""
    if not (inside := _overlapping(found, start, slot)):
        return [*found, (start, slot)]
    return [
        (at, piece._replace(field=slot.field) if (at, piece) in inside else piece)
        for at, piece in found
    ]


def _overlapping(found: list[_Found], start: int, new: Slot) -> list[_Found]:
    stop = start + len(new.sample)
    return [(at, piece) for at, piece in found if at < stop and start < at + len(piece.sample)]


def _interleaved(unit: bytes, found: list[_Found]) -> tuple[Piece, ...] | None:
    pieces: list[Piece] = []
    done = 0
    for start, piece in sorted(found, key=lambda each: each[0]):
        if start < done:
            return None
        pieces += [unit[done:start], piece]
        done = start + len(piece.sample)
    return tuple(piece for piece in [*pieces, unit[done:]] if piece != b"")
