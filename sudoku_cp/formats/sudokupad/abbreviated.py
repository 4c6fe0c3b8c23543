"""The abbreviated JSON of `scl` and `ctc`, such as `{ce:[[,{v:3}]],l:[{c:f067f0}]}`."""

import json
import re
from typing import Any

_KEYS = {
    "a": "arrows",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "ct": "center",
    "d": "duration",
    "d2": "d",
    "fs": "fontSize",
    "h": "height",
    "hl": "headLength",
    "l": "lines",
    "o": "overlays",
    "r": "rounded",
    "re": "regions",
    "t": "title",
    "te": "text",
    "th": "thickness",
    "u": "underlays",
    "v": "value",
    "vd": "videos",
    "w": "width",
    "wp": "wayPoints",
}
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_PIECE = r"""(?sx)
    (?P<string> "(?:[^"\\]|\\.)*+"? | '(?:[^'\\]|\\.)*+'? )
  | (?<=[,{]) (?P<key> [A-Za-z0-9]++ ) (?=:)
  | (?<=:) (?P<value> [tf] | \#[0F] | [0-9a-fA-F]{6} ) (?=[,}\]])
  | (?<=[,\[]) (?=[,\]])
"""


def expanded(text: str) -> Any:
    """It raises `ValueError` for a text that is damaged."""
    return json.loads(re.sub(_PIECE, _as_json, text), object_hook=_with_long_keys)


def _as_json(piece: re.Match[str]) -> str:
    text = piece[0]
    if piece["key"]:
        return f'"{text}"'
    if piece["value"]:
        return _WORDS.get(text, f'"#{text}"')
    if text.startswith("'"):
        unescaped = re.sub(r"(?s)\\.", lambda it: "'" if it[0] == "\\'" else it[0], text[1:-1])
        return f'"{unescaped}"'
    return text or "{}"


def _with_long_keys(record: dict[str, Any]) -> dict[str, Any]:
    record = {_KEYS.get(key, key): value for key, value in record.items()}
    # A number of six digits looks like a colour.
    for key in "value", "text":
        if isinstance(text := record.get(key), str) and re.fullmatch("#[0-9]{6}", text):
            record[key] = text[1:]
    return record
