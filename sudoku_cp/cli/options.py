"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from sudoku_cp.cli.groups import option_group
from sudoku_cp.constraints import whole_grid_kinds
from sudoku_cp.formats.options import Reading
from sudoku_cp.geometry.naming import CELL_STYLES
from sudoku_cp.geometry.shape import SIZES
from sudoku_cp.model.ruleset import rule_names


def unless_dash(path: Path | None) -> Path | None:
    """`-o -` means standard output."""
    return None if path == Path("-") else path


def _form_names() -> list[str]:
    from sudoku_cp.formats.registry import FORMS

    return list(FORMS)


Inputs = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="INPUT",
        help="A puzzle typed in place, a file of puzzles, or - for standard input.",
        show_default=False,
    ),
]
Form = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FORMAT",
        help="Read this format, instead of detecting it.",
        autocompletion=_form_names,
    ),
]
Givens = Annotated[
    bool, typer.Option("--givens", help="Drop the player's entries and erased candidates.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="A,B",
        help=f"Rules to add: {', '.join(whole_grid_kinds())}.",
        autocompletion=whole_grid_kinds,
    ),
]
Size = Annotated[
    int | None,
    typer.Option(
        "--size",
        metavar="N",
        min=SIZES[0],
        max=SIZES[-1],
        help="The grid's side, where the input leaves it in doubt.",
    ),
]
IgnoreUnknownRules = Annotated[
    bool,
    typer.Option(
        "--ignore-unknown-rules", help="Go on without what was not read or cannot be modelled."
    ),
]
WithWork = Annotated[
    bool, typer.Option("--with-work", help="Take the player's work as part of the puzzle.")
]
Cells = Annotated[
    str | None,
    typer.Option(
        "--cells",
        metavar="STYLE",
        help="Name cells like A3 (sp), or like r3c1 (rc). SUDOKU_CP_CELLS sets the default.",
        autocompletion=lambda: list(CELL_STYLES),
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Timeout = Annotated[
    float,
    typer.Option("--timeout", metavar="SECONDS", help="Time limit for each puzzle; inf for none."),
]
Engine = Annotated[
    str,
    typer.Option(
        "--engine",
        metavar="ENGINE",
        help="auto, sat, cpsat, kernel, propagator, or all to hold them against each other.",
        autocompletion=lambda: ["auto", "sat", "cpsat", "kernel", "propagator", "all"],
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Write to this file.", callback=unless_dash
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")]


@option_group
def reading(
    form: Form = None,
    size: Size = None,
    rules: Rules = None,
    ignore_unknown_rules: IgnoreUnknownRules = False,
    givens: Givens = False,
) -> Reading:
    return Reading(form, size, rule_names(rules or ()), ignore_unknown_rules, givens)
