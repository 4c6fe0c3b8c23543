"""The rules that the fields of a record state, whatever its writer called them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal

from sudoku_cp.constraints import KINDS
from sudoku_cp.formats import vocabulary
from sudoku_cp.formats.documents import typed
from sudoku_cp.formats.rules import (
    NOTHING,
    Stated,
    is_region_map,
    mentioned_rules,
    stated_rules,
    tagged_rules,
)
from sudoku_cp.formats.spelling import SEPARATORS, SIDES

_Role = Literal["rules", "tag", "remark", "regions", "blocks", "size", "side", "flag"]
_ROLES: dict[_Role, str] = {
    "rules": "(?:extra|special|puzzle|sudoku|game)?(?:variant|rule|ruleset|constraint)s?"
    "(?:name|type|text)?|ignored",
    "tag": "(?:game|puzzle|sudoku)?(?:type|kind|mode|style|category)|tags?",
    "remark": "name|title|label|description|instructions?|comments?|notes?",
    "regions": "(?:jigsaw)?(?:regions?|areas|layout)(?:map)?|jigsaw",
    "blocks": "(?:block|box|boxe)s?(?:size|shape)?",
    "size": "(?:grid|board)?size",
    "side": "(?:block|box|subgrid)(?:height|rows|width|cols|columns)",
}
_FALSE = frozenset({"", "0", "false", "no", "none", "null", "nan", "off", "[]", "{}", "-"})
_TRUE = frozenset({"1", "true", "yes", "on", "both"})


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


@lru_cache(maxsize=256)
def rule_role(name: str) -> _Role | None:
    """How a field of this name bears on the rules, if it does."""
    plain = plain_name(name)
    for role, names in _ROLES.items():
        if re.fullmatch(names, plain):
            return role
    flag = _flag(name)
    return "flag" if flag and flag == vocabulary.variant_in(flag) else None


def stated_in_fields(fields: Iterable[tuple[str, Any]]) -> Stated:
    stated, sides, fields = NOTHING, {}, list(fields)
    spelled_out = _kinds_in(dict(fields).get("constraints"))
    for name, value in fields:
        # Constraints are known by their form, under however misspelt a name.
        has_constraints = any(kind in list(KINDS) for kind in _kinds_in(value))
        role = "rules" if has_constraints else rule_role(name)
        if not role or (_is_false(value) and (name, value) != ("blocks", "none")):
            continue
        if name == "rules" and isinstance(value, list):
            # A result names its kinds again here, and by name alone one diagonal would be both.
            value = [item for item in value if item not in spelled_out]
        if role == "side":
            sides[bool(re.search("(?i)width|col", name))] = value
        else:
            stated |= _stated(role, name, value)
    if len(sides) == 2:
        stated |= tagged_rules(f"blocks={sides[False]}x{sides[True]}")
    return stated


def _kinds_in(constraints: Any) -> list[Any]:
    items = constraints if isinstance(constraints, list) else []
    return [item["kind"] for item in items if isinstance(item, dict) and "kind" in item]


def _stated(role: _Role, name: str, value: Any) -> Stated:
    text = value if isinstance(value, str) else ""
    if role in ("regions", "blocks") and (marks := _region_map(value)):
        return Stated(regions=marks)
    if role == "rules":
        return _rules(value)
    if role == "tag":
        items = value if isinstance(value, list) else [text]
        return tagged_rules(";".join(item for item in items if isinstance(item, str)))
    if role == "remark":
        return mentioned_rules(text)
    if role == "blocks":
        return tagged_rules(f"blocks={text}") if len(text) <= 5 else NOTHING
    if role == "size":
        side = re.fullmatch(r"([0-9]{1,2})(?:\.0|x\1)?", text)
        return Stated(size=int(side[1])) if side and int(side[1]) ** 2 in SIDES else NOTHING
    if role == "regions":
        # A short text is more likely a part of the world.
        is_rule = not text or len(text) > 30 or plain_name(name) == "jigsaw"
        return Stated(unknown=(name,)) if is_rule else NOTHING
    return _switched_on(_flag(name), value)


def _rules(value: Any) -> Stated:
    stated = NOTHING
    if isinstance(value, str):
        return stated_rules(value)
    if isinstance(value, list):
        for item in value:
            stated |= _rules(item)
    elif isinstance(value, dict):
        fields = dict(value)
        kind = next((fields.pop(key) for key in ("kind", "type", "name") if key in fields), None)
        if "kind" in value and fields:
            return Stated(kinds=((str(kind), typed(fields)),))
        if kind is not None:
            return _switched_on(str(kind), not fields.keys() - {"description"})
        for name, setting in fields.items():
            if not _is_false(setting):
                known = rule_role(name) not in (None, "flag")
                stated |= (
                    stated_in_fields([(name, setting)]) if known else _switched_on(name, setting)
                )
    return stated


def _switched_on(name: str, value: Any) -> Stated:
    """A rule with more to it than its name is not one that we know."""
    stated = stated_rules(name)
    is_plain = value is True or (isinstance(value, str) and value.lower() in _TRUE)
    return stated if is_plain or stated is NOTHING else Stated(unknown=(name,))


def _flag(name: str) -> str:
    name = name.strip().lower()
    return "diagonal" if name in ("isx", "is_x") else re.sub("^(?:is|has|uses?|with)_?", "", name)


def _is_false(value: Any) -> bool:
    return not value or (isinstance(value, str) and value.strip().lower() in _FALSE)


def _region_map(value: Any) -> tuple[str, ...] | None:
    if isinstance(value, list):
        rows = (row if isinstance(row, list) else [row] for row in value)
        value = " ".join(cell for row in rows for cell in row if isinstance(cell, str))
    if not isinstance(value, str) or len(value) > 2000:
        return None
    words = re.findall(f"[^{SEPARATORS}]+", value)
    return next((tuple(marks) for marks in (words, "".join(words)) if is_region_map(marks)), None)
