"""What the fields of a record say of its rules, whatever its writer called them."""

import re
from collections.abc import Iterable
from typing import Any

from sudoku_cp.constraints import KINDS
from sudoku_cp.formats.cells.spelling import SIDES, words_of
from sudoku_cp.formats.cursor import excerpt, printable
from sudoku_cp.formats.fields.names import Role, role_of, switch_of
from sudoku_cp.formats.fields.values import as_text, is_empty
from sudoku_cp.formats.rules import (
    NOTHING,
    Stated,
    described_rules,
    is_region_map,
    remarked_rules,
    stated_rules,
    tagged_rules,
)
from sudoku_cp.formats.vocabulary import plain_name

_FALSE = frozenset({"0", "0.0", "false", "no", "off"})
_TRUE = frozenset({"1", "1.0", "true", "yes", "on", "both"})
# Fields that name cells because they are about solving the puzzle, or about its blanks.
_ABOUT_SOLVING = (
    "move step hint trace path history undo redo note mark candidate blank empty missing hole mask "
    "given clue fixed lock select highlight error mistake conflict wrong target answer solution "
    "deduction technique strateg elimination backdoor order entr action position"
)


def stated_in(fields: Iterable[tuple[str, Any]]) -> Stated:
    """Each field states a rule, is plainly no rule, or is unread."""
    stated, sides = NOTHING, {}
    for name, value in fields:
        if role_of(name) == "side" and not is_empty(value):
            sides["width" in name.lower() or "col" in name.lower()] = as_text(value)
        elif not _is_off(value) or (name, value) == ("blocks", "none"):
            # Constraints are known by their form, under however misspelt a name.
            stated |= _stated("rules" if _are_constraints(value) else role_of(name), name, value)
    if len(sides) == 2:
        stated |= tagged_rules(f"blocks={sides[False]}x{sides[True]}")
    return stated


def region_map(value: Any) -> tuple[str, ...] | None:
    if isinstance(value, list):
        rows = (row if isinstance(row, list) else [row] for row in value)
        value = " ".join(as_text(cell) for row in rows for cell in row)
    if not isinstance(value, str) or not 16 <= len(value) <= 2000:
        return None
    words = words_of(value)
    return next((tuple(marks) for marks in (words, "".join(words)) if is_region_map(marks)), None)


def _stated(role: Role | None, name: str, value: Any) -> Stated:
    text = "" if isinstance(value, list | dict) else as_text(value)
    if role in ("regions", "blocks") and (marks := region_map(value)):
        return Stated(regions=marks)
    match role:
        case "rules":
            return _rules(value)
        case "switch":
            return _switched_on(switch_of(name), value)
        case "tag" if not isinstance(value, dict):
            items = value if isinstance(value, list) else [text]
            return tagged_rules(";".join(item for item in items if isinstance(item, str)))
        case "remark" if text:
            is_the_setter_s = plain_name(name).startswith(("description", "comment", "note"))
            return described_rules(text) if is_the_setter_s else remarked_rules(text)
        case "blocks" if len(text) <= 5:
            return tagged_rules(f"blocks={text}") if text else NOTHING
        case "size":
            side = text.removesuffix(".0").split("x")
            is_size = side[0].isdecimal() and len(text) < 6 and int(side[0]) ** 2 in SIDES
            return Stated(size=int(side[0])) if is_size and side[0] == side[-1] else NOTHING
        # A short text is more likely a part of the world.
        case "regions" if not text or len(text) > 30 or plain_name(name) == "jigsaw":
            return Stated(unknown=(name,))
        case "suspect" if not _is_number(text):
            return _unread(name)
    if isinstance(value, dict):
        return stated_in(value.items())
    is_about_solving = any(word in name.lower() for word in _ABOUT_SOLVING.split())
    return _unread(name) if _has_groups_of_cells(value) and not is_about_solving else NOTHING


def _rules(value: Any) -> Stated:
    stated = NOTHING
    if isinstance(value, str):
        return stated_rules(value)
    if isinstance(value, list):
        for item in value:
            is_data = isinstance(item, list) and item and not isinstance(item[0], str | dict)
            stated |= Stated(unknown=("a list of numbers",)) if is_data else _rules(item)
    elif isinstance(value, dict):
        fields = dict(value)
        kind = next((fields.pop(key) for key in ("kind", "type", "name") if key in fields), None)
        if "kind" in value and fields:
            return Stated(kinds=((str(kind), fields),))
        if kind is not None:
            return _switched_on(str(kind), not fields.keys() - {"description"})
        for name, setting in fields.items():
            if role_of(name) not in (None, "switch", "suspect"):
                stated |= stated_in([(name, setting)])
            elif not _is_off(setting):
                stated |= _switched_on(name, setting)
    return stated


def _switched_on(name: str, value: Any) -> Stated:
    """A rule with more to it than its name is not one that we know."""
    stated = stated_rules(name)
    is_plain = not isinstance(value, list | dict) and as_text(value).lower() in _TRUE
    return stated if is_plain or stated is NOTHING else Stated(unknown=(name,))


def _unread(name: str) -> Stated:
    return Stated(unread=(f"the field {excerpt(printable(name))}",))


def _is_off(value: Any) -> bool:
    return is_empty(value) or (
        not isinstance(value, list | dict) and as_text(value).strip().lower() in _FALSE
    )


def _is_number(text: str) -> bool:
    """A count or a score, unlike a digit for each cell."""
    return len(text) < 16 and text.lstrip("-").replace(".", "", 1).isdigit()


def _are_constraints(value: Any) -> bool:
    items = value if isinstance(value, list) else []
    return any(isinstance(item, dict) and str(item.get("kind")) in KINDS for item in items)


def _has_groups_of_cells(value: Any) -> bool:
    """As cages and lines are stored: a list of objects with `cells`, or of lists of cell names."""
    first = value[0] if isinstance(value, list) and value else None
    if isinstance(first, dict):
        return any(isinstance(first.get(name), list) for name in ("cells", "line", "lines"))
    cell = first[0] if isinstance(first, list) and first else first
    return isinstance(cell, str) and bool(re.fullmatch("(?i)r[0-9]+c[0-9]+|[a-p][0-9]{1,2}", cell))
