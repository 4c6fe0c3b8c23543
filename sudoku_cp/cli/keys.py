"""The options that choose among keys."""

from typing import Annotated

import typer

from sudoku_cp.analysis.deducing import Method, method_of
from sudoku_cp.cli.groups import option_group

__all__ = ["Method"]


@option_group
def method(
    prefer: Annotated[
        str,
        typer.Option(
            "--prefer",
            metavar="simple|short",
            help="The easiest techniques, or the fewest keys.",
            autocompletion=lambda: ["simple", "short"],
        ),
    ] = "simple",
    assume_unique: Annotated[
        bool,
        typer.Option(
            "--assume-unique",
            help="Allow unique rectangles and BUG+1, once the puzzle is proved unique.",
        ),
    ] = False,
) -> Method:
    return method_of(prefer, assume_unique)
