"""The Jinja templates. Everything is escaped, but for what `drawing` and `frame` make."""

import re
from functools import cache
from typing import TYPE_CHECKING

from sudoku_cp.pictures import drawing, frame

if TYPE_CHECKING:
    from jinja2 import Environment

# XML allows none of these, even escaped.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def fill_in(template: str, **values: object) -> str:
    text = _environment().get_template(template).render(values)
    return _FORBIDDEN.sub("\ufffd", text)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("sudoku_cp.pictures"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"drawing": drawing, "frame": frame}
    return environment
