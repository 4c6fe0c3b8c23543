"""What the user says about the input, besides the input itself."""

from typing import NamedTuple


class Reading(NamedTuple):
    """`form` and `size` settle what the text leaves open. `rules` are added to each puzzle.

    With `keep_fields`, a row of a table or a JSON object brings its own fields along.
    """

    form: str | None = None
    size: int | None = None
    rules: tuple[str, ...] = ()
    ignore_unknown_rules: bool = False
    givens_only: bool = False
    keep_fields: bool = False


AS_WRITTEN = Reading()
