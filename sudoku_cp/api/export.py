"""A puzzle's constraint model, for other solvers."""

from collections.abc import Callable

from sudoku_cp.analysis.unread import require_settled
from sudoku_cp.api.inputs import as_given
from sudoku_cp.formats import PuzzleLike
from sudoku_cp.limits import DEFAULT_TIMEOUT, Deadline, require_choice
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.cnf import dimacs, formula_of
from sudoku_cp.solvers.minizinc import minizinc_model
from sudoku_cp.words.phrases import rules_in_brief, rules_in_full


def _cnf(position: Position) -> str:
    shape = position.shape
    legend = (
        f"variable {shape.area}*(row-1) + {shape.size}*(column-1) + digit is true "
        "where the cell holds the digit"
    )
    title = f"sudoku {position.digits} {rules_in_brief(position.ruleset)}".rstrip()
    return dimacs(formula_of(position), [title, legend, *rules_in_full(position.ruleset)])


def _cpsat(position: Position) -> str:
    from sudoku_cp.solvers.cpsat import model_of

    header = "# proto-file: ortools/sat/cp_model.proto\n# proto-message: CpModelProto\n"
    return header + str(model_of(position).proto)


MODELS: dict[str, Callable[[Position], str]] = {
    "cnf": _cnf,
    "cpsat": _cpsat,
    "minizinc": minizinc_model,
}


def export(puzzle: PuzzleLike, to: str = "cnf", *, ignore_unknown_rules: bool = False) -> str:
    """The text of the model: DIMACS (`cnf`), a CP-SAT text proto (`cpsat`) or `minizinc`."""
    require_choice("model", to, MODELS)
    position = as_given(puzzle, ignore_unknown_rules)
    require_settled(position, Deadline(DEFAULT_TIMEOUT))
    return MODELS[to](position)
