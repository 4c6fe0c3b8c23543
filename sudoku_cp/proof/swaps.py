"""Confirms that cells could swap their digits, which a puzzle with one solution rules out."""

from sudoku_cp.geometry.cells import bits_of, each_cell
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.notation.steps import Unique
from sudoku_cp.proof.meaning import meaning_of


def swap_flaw(ruleset: Ruleset, step: Unique, possible: int, given: int) -> str | None:
    """Why the cells need not have a second solution where no option is true, if they need not.

    Each cell must be left with two digits, and each of those with two of the cells in any unit.
    A solution then takes one of each two, and the ones that it leaves are a solution as well.
    """
    if not ruleset.is_classic:
        return "only under classic rules is a swap sure to give a second solution"
    shape, cells = ruleset.shape, bits_of(step.cells)
    if fixed := cells & shape.cells_in(given):
        return f"{shape.cell_names[each_cell(fixed)[0]]} is given, so it cannot swap"
    left = possible & cells * shape.every_plane & ~step.options
    digits = [digit for digit in shape.digits if left & shape.plane_masks[digit - 1]]
    if len(digits) == 2:
        # The second solution need not keep to the candidates that were struck on the way.
        left = shape.board_with(step.cells, digits)
    for cell in step.cells:
        if (left & shape.cell_masks[cell]).bit_count() != 2:
            return f"{shape.cell_names[cell]} would not be left with two digits to swap"
    for label, units in meaning_of(ruleset).units.items():
        for unit in units:
            for digit in shape.digits:
                if (left & shape.board_with(unit, [digit])).bit_count() not in (0, 2):
                    name = ruleset.labelled[label].name_of(shape, unit)
                    return f"{digit} would not have two places to swap in {name}"
    return None
