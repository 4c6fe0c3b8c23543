"""A position as an ISS string.

A constraint is written as the item that its kind declares, if that reads back as the same. Any
other is written from its plain meaning, as digits for a cell, pairs for two, or a state machine.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from sudoku_cp.constraints.all_of import AllOf
from sudoku_cp.constraints.base import Cells, Constraint, NoRepeats
from sudoku_cp.constraints.compiling import automata
from sudoku_cp.constraints.compound import Compound
from sudoku_cp.constraints.foreign import Setting
from sudoku_cp.constraints.houses import Blocks, regions_of
from sudoku_cp.constraints.marked import Totalled
from sudoku_cp.constraints.sum import SumCage
from sudoku_cp.errors import InputError
from sudoku_cp.formats.iss import spelling
from sudoku_cp.formats.iss.arguments import is_one_to_a_place
from sudoku_cp.formats.iss.items import items_of
from sudoku_cp.formats.iss.machines import text_of_machine
from sudoku_cp.formats.iss.reading import constraints_in, layout_of, position_of
from sudoku_cp.formats.options import MAX_LINE
from sudoku_cp.geometry.cells import BLANK, SYMBOLS, values_of
from sudoku_cp.geometry.shape import usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset


def string_of(position: Position) -> str:
    """It always states its shape, which keeps the strings of a list apart."""
    layout, others = _layout(position.ruleset)
    writer = _Writer(layout)
    try:
        text = "".join([layout, _givens(position), *map(writer.items_for, others)])
        if len(text) > MAX_LINE:
            raise InputError(f"its string would be over the limit of {MAX_LINE:,} characters")
        lost = position_of(text).ignored
    except InputError as error:
        lost = (error.cause,)
    if lost:
        cause = f"the form 'iss' cannot hold this: {lost[0]}; --to json holds everything"
        raise InputError(cause, position.source, position.line, position.name)
    return text


def _layout(ruleset: Ruleset) -> tuple[str, list[Constraint]]:
    """The items for the size and the regions, and the constraints that are left."""
    shape, others = ruleset.shape, list(ruleset.constraints)
    text, is_usual = f".Shape~{shape.size}x{shape.size}", shape is usual_shape(shape.size)
    if shape.blocks and not is_usual:
        regions = Blocks().scopes(shape)
    else:
        regions = list(others.pop(0).scopes(shape)) if "jigsaw" in ruleset.kinds else []
    marks = {cell: SYMBOLS[number] for number, cells in enumerate(regions) for cell in cells}
    text += "" if is_usual else ".NoBoxes"
    return text + (
        f".Jigsaw~{''.join(map(marks.__getitem__, shape.cells))}" if marks else ""
    ), others


def _givens(position: Position) -> str:
    shape, board, values = position.shape, position.without_work().board, []
    for cell, symbol in zip(shape.cells, position.givens, strict=True):
        if symbol != BLANK:
            values.append(spelling.given(cell, values_of(symbol), shape))
        elif position.excluded & shape.cell_masks[cell]:
            values.append(spelling.given(cell, shape.digits_at(board, cell), shape))
    return "~".join([".", *values]) if values else ""


class _Writer:
    def __init__(self, layout: str) -> None:
        self._shape, self._written = layout_of(items_of(layout))
        self._setting = Setting(self._shape, regions_of(self._shape, self._written), self._written)
        self._places: set[tuple[str, Cells]] = set()

    def items_for(self, constraint: Constraint, *, is_choice: bool = False) -> str:
        if isinstance(constraint, Compound):
            name = "And" if isinstance(constraint, AllOf) else "Or"
            return f".{name}{''.join(map(self._choice, constraint.constraints))}.End"
        if item := self._declared(constraint, is_choice=is_choice):
            return item
        if isinstance(constraint, Totalled):
            # ISS has each diagonal from only one of its ends.
            turned = replace(constraint, cells=constraint.cells[::-1])
            plain = SumCage(constraint.cells, constraint.sum)
            items = (self._declared(each, is_choice=is_choice) for each in (turned, plain))
            if item := next(filter(None, items), None):
                return item
        if [constraint] != (others := list(constraint.equivalents(self._setting))):
            return "".join(self.items_for(each, is_choice=is_choice) for each in others)
        return "".join(self._by_meaning(constraint))

    def _choice(self, constraint: Constraint) -> str:
        text = self.items_for(constraint, is_choice=True)
        return text if len(items_of(text or ".")) == 1 else f".And{text}.End"

    def _declared(self, constraint: Constraint, *, is_choice: bool) -> str | None:
        """An `Or` may hold no rule of the whole grid, and a clue no place that another has."""
        shape = self._shape
        for how in constraint.iss:
            place = how.name, vars(constraint).get("cells", ())
            if (is_choice and not how.arguments) or place in self._places:
                continue
            if how.is_taken and not how.is_taken(constraint, shape):
                continue
            item = "~".join([f".{how.name}", *spelling.arguments(how.arguments, constraint, shape)])
            made = constraints_in(item, self._setting)
            if [each.settled(shape, self._written) for each in made] == [constraint]:
                self._written += [] if is_choice else [constraint]
                self._places |= {place} if is_one_to_a_place(how.arguments) else set()
                return item
        return None

    def _by_meaning(self, constraint: Constraint) -> Iterator[str]:
        shape, holds = self._shape, constraint.holds
        scopes, title = (
            list(constraint.scopes(shape)),
            spelling.title_of(constraint, constraint.noun),
        )
        if isinstance(constraint, NoRepeats):
            yield from ("~".join([".AllDifferent", *spelling.cells(it, shape)]) for it in scopes)
        elif all(len(scope) == 1 for scope in scopes):
            digits = [digit for digit in shape.digits if holds([digit])]
            yield from (f".~{spelling.given(cell, digits, shape)}" for (cell,) in scopes)
        elif all(len(scope) == len(set(scope)) == 2 for scope in scopes):
            table = spelling.table(filter(holds, product(shape.digits, repeat=2)), shape)
            lines = "~~".join("~".join(spelling.cells(scope, shape)) for scope in scopes)
            yield "~".join([".Pair", table, *title, lines])
        else:
            for each in automata(constraint, shape):
                machine = text_of_machine(each.layers, shape.size)
                yield "~".join([".NFA", machine, *title, *spelling.cells(each.cells, shape)])
