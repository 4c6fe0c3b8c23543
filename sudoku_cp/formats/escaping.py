"""Users' text as a field of CSV that stays text, in a terminal and in a spreadsheet."""

import re

# What a terminal obeys, and what turns the direction of the text around it.
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_FORMULA = r"\s*[=+\-@]|\t"


def csv_field(text: str) -> str:
    text = re.sub(_CONTROL, lambda control: _escaped(ord(control[0])), text)
    text = "'" + text if re.match(_FORMULA, text) else text
    return quoted(text)


def quoted(text: str, delimiter: str = ",") -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(f'["{delimiter}\n]', text) else text


def unguarded(field: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it as a formula."""
    return field[1:] if field[:1] == "'" and re.match(_FORMULA, field[1:]) else field


def _escaped(code: int) -> str:
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"
