"""Users' text as a field of CSV that stays text, in a terminal and in a spreadsheet."""

import csv
import io

# What a terminal obeys, and what turns the direction of the text around it.
_CONTROLS = (
    *range(0x09),
    *range(0x0B, 0x20),
    *range(0x7F, 0xA0),
    *range(0x2028, 0x202F),
    *range(0x2066, 0x206A),
)
_ESCAPES = {code: f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" for code in _CONTROLS}


def csv_field(text: str) -> str:
    text, row = text.translate(_ESCAPES), io.StringIO()
    csv.writer(row, lineterminator="\n").writerow(["'" * _is_formula(text) + text, ""])
    return row.getvalue().removesuffix(",\n")


def unguarded(field: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it as a formula."""
    return field[1:] if field[:1] == "'" and _is_formula(field[1:]) else field


def _is_formula(text: str) -> bool:
    return text.startswith("\t") or text.lstrip().startswith(("=", "+", "-", "@"))
