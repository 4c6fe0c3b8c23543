"""JSON text, and the like as Python prints it: one value a file, or one a line.

Our own output mixes lines of JSON with plain ones, so a value is found by its signature, as a named
format of free text is.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat, takewhile
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.lists import is_array
from sudoku_cp.formats.cursor import Lines, Outcome, amended, tidy
from sudoku_cp.formats.fields.values import Written
from sudoku_cp.formats.options import MAX_DOCUMENT, MAX_DOCUMENT_LINES, MAX_LINE
from sudoku_cp.formats.records.trees import TOO_DEEP, Tree, as_json, require_shallow
from sudoku_cp.formats.text.named import Format

DECODER = json.JSONDecoder(parse_float=Written)

_PLAIN = {0xA0: " ", **{0xFF10 + digit: str(digit) for digit in range(10)}}
_OPENING = (
    r"""[\s\[]*+\{\s*+(?:["'}]|$)|"""
    r"""\s*+\[[\s\[]*+(?:$|["']|(?:-?[0-9.]++|null|NaN|true|false)\s*+[,\]])"""
)
# What no grid in source code starts like, so that it is JSON or else damaged.
_OBJECT = r"""[\s\[]*+\{\s*+["']\w[^"'\n]*+["'] ?:|\{"|\[\[(?:[-0-9nul, \[]|\](?!,? ?\]))*+$"""


def is_json(text: str) -> bool:
    return bool(re.match(_OPENING, text[:200]))


def read_json(text: str, lines: Lines) -> Iterable[Outcome] | None:
    """Other text in brackets, and one row of a grid, is left to the reader of pasted grids."""
    if lines.has_given_up(read_json):
        return None
    first = lines.number
    try:
        document, value = _value_at(text, lines)
    except InputError as error:
        return [lines.error(error.cause, error.line or first)]
    if document is None or _is_one_row(value, lines):
        return None
    lines.skip(document.count("\n"))
    return _outcomes(value, document, first, lines)


JSON = Format("json", is_json, read_json)


def _outcomes(value: Any, document: str, line: int, lines: Lines) -> Iterator[Outcome]:
    tree = Tree(lines.size, lines.reading)
    if tree.is_shelf(value):
        starts = repeat(line) if _is_python(document) else _item_lines(document, line)
        for (index, item), start in zip(enumerate(value), starts, strict=False):
            yield from (
                amended(each, source=lines.source, line=start) for each in tree.item(item, index)
            )
    else:
        yield from (amended(each, source=lines.source, line=line) for each in tree.outcomes(value))


def _value_at(text: str, lines: Lines) -> tuple[str | None, Any]:
    """The value that starts on this line, and its text. The parser says where it ends."""
    # Tidying would change the names, so it is only for a value that stands in markup.
    clean = with_plain_signs if lines.raw.lstrip()[:2] == text.lstrip()[:2] else tidy
    first = clean(lines.raw).strip()
    taken, rest = [first], map(clean, _continuation(first, lines))
    while True:
        document = "\n".join(taken)
        if len(document) > MAX_DOCUMENT or len(taken) >= MAX_DOCUMENT_LINES:
            limit = f"{MAX_DOCUMENT:,} characters or {MAX_DOCUMENT_LINES:,} lines"
            raise lines.stop(f"the JSON value is over the limit of {limit} (JSON Lines has none)")
        try:
            value, end = DECODER.raw_decode(document)
            require_shallow(value)
        except json.JSONDecodeError as error:
            count = len(taken)
            if error.pos >= len(document.rstrip()):
                taken += islice(rest, count)
            if len(taken) == count:
                # The rest of its paragraph is still its own.
                taken = [
                    *taken[: error.lineno],
                    *takewhile(str.strip, chain(taken[error.lineno :], rest)),
                ]
                return _not_json(taken, error, lines)
        except (RecursionError, InputError):
            raise lines.stop(TOO_DEEP) if len(taken) > 1 else InputError(TOO_DEEP) from None
        except ValueError:
            raise InputError("the JSON is damaged: a number has thousands of digits") from None
        else:
            if not document[end:].partition("\n")[0].strip(" \t,;"):
                return document[:end], value
            return _not_json(
                taken[: document.count("\n", 0, end) + 1],
                json.JSONDecodeError("extra data", document, end),
                lines,
            )


def _continuation(first: str, lines: Lines) -> Iterator[str]:
    """The next lines, up to prose, a grid or the next record, which a cut value must not take."""
    last, is_one_of_many = first, len(first) > 2
    for line in lines.upcoming(MAX_DOCUMENT_LINES):
        starts_again = is_one_of_many and line[:2] == first[:2]
        if starts_again and (
            first[0] == "{" or len(line) > 160 or not last.rstrip().endswith((",", "["))
        ):
            return
        if re.match(r"(?!null|NaN|true|false)[^\W\d]|[0-9.]{9}|```", line):
            return
        yield (last := line)


def _not_json(
    taken: list[str], error: json.JSONDecodeError, lines: Lines
) -> tuple[str | None, Any]:
    document = "\n".join(taken)
    if _is_python(document) and (value := _python_value(document)) is not None:
        return document, value
    if not re.match(_OBJECT, document[:MAX_LINE]):
        lines.give_up(read_json, len(taken) - 1)
        return None, None
    line = lines.number + min(error.lineno, len(document.rstrip().split("\n"))) - 1
    lines.skip(len(taken) - 1)
    raise InputError(f"the JSON is damaged at column {error.colno}: {error.msg.lower()}", line=line)


def with_plain_signs(line: str) -> str:
    return line if line.isascii() else line.translate(_PLAIN)


def _is_python(document: str) -> bool:
    return document[:99].lstrip("[{ \n")[:1] == "'"


def _python_value(document: str) -> Any:
    import ast

    try:
        return as_json(ast.literal_eval(document)) if len(document) <= MAX_LINE else None
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None


def _is_one_row(value: Any, lines: Lines) -> bool:
    """Whether the list is a row of a grid that was printed row by row."""
    if not isinstance(value, list) or not is_array(value) or len(value) > 49:
        return False
    if not all(len(str(cell)) <= 4 and not isinstance(cell, list) for cell in value):
        return False
    return len(value) < 16 or (
        (lines.peek() or "").count(",") >= len(value) - 1 and len(value) != 36
    )


def _item_lines(document: str, line: int) -> Iterator[int]:
    """The line on which each item of a list starts."""
    counted, end, gap = 0, 1, re.compile(r"[^\s,]")
    while start := gap.search(document, end):
        line += document.count("\n", counted, start.start())
        counted = start.start()
        yield line
        end = DECODER.raw_decode(document, counted)[1]
