"""How f-puzzles, ISS and Sudoku Maker write a kind, as data. Readers and writers follow these."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sudoku_cp.geometry.shape import Shape

if TYPE_CHECKING:
    from sudoku_cp.constraints.base import Constraint


class UnmodelledError(Exception):
    """An item says more than our kind does. The message follows the item's name."""


class Setting(NamedTuple):
    """The puzzle that an item stands in, with the constraints that are known so far.

    `regions` has each cell's block or region, or None where it lies in none.
    """

    shape: Shape
    regions: Sequence[Hashable | None]
    constraints: Sequence["Constraint"]


# From a `Setting` and the values that were read, where the format means something of its own.
Maker = Callable[..., Sequence["Constraint"]]


class FPuzzles(NamedTuple):
    """A `key` of an f-puzzles file, which stands for the kind with the `fixed` fields.

    | `form` | The key holds |
    | --- | --- |
    | switch | True |
    | negative | Nothing: its name is in the list under `negative` |
    | lines, cells, cell | Entries with that field, which gives the cells |
    | scattered | Entries with a `cell` each, which together are one constraint |
    | arrow | Entries with a bulb in `cells`, and `lines` that start in it |
    | outside, diagonal | Entries with a `cell` outside the grid |

    `value` is the field that an entry's value gives, as a number or as one of the `letters`.
    `more` has our names for its other fields. A key that only an `add_on` of that name knows is
    also written as a drawing, for the plain editor and SudokuPad.
    """

    key: str
    form: Literal[
        "switch", "negative", "lines", "cells", "cell", "scattered", "arrow", "outside", "diagonal"
    ]
    fixed: Mapping[str, Any] = {}
    value: str | None = None
    letters: Mapping[str, int] = {}
    more: Mapping[str, str] = {}
    add_on: str | None = None
    make: Maker | None = None


class Iss(NamedTuple):
    """An item of an ISS string, which stands for the kind with the `fixed` fields.

    `name` may end with arguments that never change, as `Diagonal~1` does. `arguments` has a word
    for each of the others: one that `formats/iss/arguments.py` lists, or else the field that a
    number gives. `is_taken` says of a constraint whether ISS takes it so, where we read more.
    """

    name: str
    arguments: str = ""
    fixed: Mapping[str, Any] = {}
    make: Maker | None = None
    is_taken: Callable[[Any, Shape], bool] | None = None


def in_size_nine(constraint: "Constraint", shape: Shape) -> bool:
    return shape.size == 9


class SudokuMaker(NamedTuple):
    """A constraint of this `type` in Sudoku Maker, which stands for the kind with `fixed` fields.

    `form` says how it gives its cells, as `formats/sudoku_maker/rules.py` lists. `value` is the
    field that a clue's value gives, and `more` has our names for the constraint's own settings.
    It is this kind only `when` its switches are so.
    """

    type: int
    form: str
    fixed: Mapping[str, Any] = {}
    value: str | None = None
    more: Mapping[str, str] = {}
    when: Mapping[str, bool] = {}
    make: Maker | None = None
