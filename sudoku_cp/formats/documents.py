"""JSON text: where a value ends, and what it holds."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import Lines, tidy
from sudoku_cp.formats.text import MAX_DOCUMENT, MAX_DOCUMENT_LINES, MAX_NESTING

TOO_DEEP = f"lists or objects are nested deeper than the limit of {MAX_NESTING}"

_LITERAL = "null|None|NaN|true|false"
_OPENING = (
    r"""\s*+(?:\[\s*+)*(?:\{\s*+(?:["'}]|$)|\[\s*+(?:$|["']|\[\[|"""
    rf"(?:-?[0-9.]+|{_LITERAL})\s*,))"
)
_BRACKETS = frozenset("[]{}")
_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?'


class Number(str):
    """A number as it was written, since a puzzle can be one, and `1.50` is not `1.5`."""

    __slots__ = ()


class Document(NamedTuple):
    value: Any
    text: str
    line: int


def typed(value: Any) -> Any:
    """The value as `json.loads` would have given it."""
    if isinstance(value, dict):
        return {name: typed(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(typed, value))
    if isinstance(value, Number) and len(value) < 100:
        return int(value) if value.lstrip("-").isdigit() else float(value)
    return value


def as_text(value: Any) -> str:
    """A value as a field of a table."""
    import json

    if value is None or isinstance(value, str):
        return str(value or "")
    return json.dumps(typed(value), ensure_ascii=False)


def document_at(text: str, lines: Lines) -> Document | None:
    """The JSON value that starts on this line. Other text in brackets is left alone."""
    if not re.match(_OPENING, text[:200]) or lines.has_given_up(document_at):
        return None
    first = lines.number
    document, count, is_closed = _gather(lines)
    try:
        value, document = _parse(document, first)
    except InputError:
        is_cut = not is_closed and not re.search("[a-km-z]{5}|[0-9.]{9}|_", document)
        is_cut = is_cut and bool(re.search("[0-9l] ?,", document))
        if not (is_cut or re.search("[\"'] ?:", document) or re.match(r'\s*\{"', text)):
            lines.give_up(document_at, count)
            return None
        lines.skip(count)
        raise
    lines.skip(count)
    return Document(value, document, first)


def _gather(lines: Lines) -> tuple[str, int, bool]:
    """The lines from this one to where its brackets close, how many follow, and if they close."""
    document, first, line, depth = io.StringIO(), lines.raw, lines.raw, 0
    for count in range(MAX_DOCUMENT_LINES):
        document.write(line)
        if document.tell() > MAX_DOCUMENT:
            break
        if not _BRACKETS.isdisjoint(line):
            for bracket in re.sub(r"[^\[\]{}]+", "", re.sub(_STRING, "", line)):
                depth += 1 if bracket in "[{" else -1
                if depth > MAX_NESTING:
                    raise lines.stop(TOO_DEEP) if count else InputError(TOO_DEEP)
        following = lines.peek(count) if depth > 0 else None
        # A value that was cut short must not take the next one with it.
        if following is None or (following[:1] != " " and _starts_again(first, line, following)):
            return document.getvalue(), count, depth <= 0
        document.write("\n")
        line = following
    limit = f"{MAX_DOCUMENT:,} characters or {MAX_DOCUMENT_LINES:,} lines"
    raise lines.stop(f"the JSON value is over the limit of {limit} (JSON Lines has none)")


def _starts_again(first: str, last: str, following: str) -> bool:
    if re.match(rf"(?!{_LITERAL})[^\W\d]|[0-9.]{{9}}", following):
        return True  # Prose or a grid.
    if first[:1] not in "[{" or following[:2] != first[:2] or len(first[:99].strip()) < 3:
        return False
    return first[0] == "{" or len(following) > 160 or not last.rstrip().endswith((",", "["))


def _parse(document: str, first: int) -> tuple[Any, str]:
    """The value, and the JSON that it was parsed from."""
    import json

    decode = json.JSONDecoder(parse_int=Number, parse_float=Number, parse_constant=Number).decode
    with suppress(ValueError, RecursionError):
        return decode(document), document
    # What Python prints or a person types: None, single quotes, comments, a last comma.
    document = "\n".join(map(tidy, document.split("\n")))
    document = document if '"' in document else document.replace("'", '"')
    repairs = rf"({_STRING})|(None|True|False)|(?://|#)[^\n]*|,(?=\s*+[\]}}])|[,;]\s*+\Z"
    words = {"None": "null", "True": "true", "False": "false"}
    document = re.sub(repairs, lambda found: words.get(found[2]) or found[1] or "", document)
    try:
        return decode(document), document
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged at column {error.colno}: {error.msg.lower()}"
        raise InputError(cause, line=first + error.lineno - 1) from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None


def item_lines(document: Document) -> Iterator[int]:
    """The line on which each item of a list starts."""
    import json

    text, line = document.text, document.line
    decoder, gap = json.JSONDecoder(parse_int=str), re.compile(r"[^\s,]")
    counted, end = 0, text.index("[") + 1
    while start := gap.search(text, end):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        yield line
        end = decoder.raw_decode(text, counted)[1]
