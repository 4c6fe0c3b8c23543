"""A puzzle's constraint model, for other solvers."""

from collections.abc import Callable

from sudoku_cp.formats import PuzzleLike, as_position
from sudoku_cp.limits import require_choice
from sudoku_cp.model.position import Position
from sudoku_cp.solvers.cnf import dimacs, formula_of
from sudoku_cp.solvers.minizinc import minizinc_model

CNF_LEGEND = "variable 81*(row-1) + 9*(column-1) + digit is true where the cell holds the digit"


def _cnf(position: Position) -> str:
    return dimacs(formula_of(position), [f"sudoku {position.digits}", CNF_LEGEND])


def _cpsat(position: Position) -> str:
    from sudoku_cp.solvers.cpsat import model_of

    header = "# proto-file: ortools/sat/cp_model.proto\n# proto-message: CpModelProto\n"
    return header + str(model_of(position).proto)


MODELS: dict[str, Callable[[Position], str]] = {
    "cnf": _cnf,
    "cpsat": _cpsat,
    "minizinc": minizinc_model,
}


def export(puzzle: PuzzleLike, to: str = "cnf") -> str:
    """The text of the model: DIMACS (`cnf`), a CP-SAT text proto (`cpsat`) or `minizinc`."""
    require_choice("model", to, MODELS)
    return MODELS[to](as_position(puzzle))
