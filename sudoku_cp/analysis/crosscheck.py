"""Holding the engines against each other. Every disagreement raises `DisagreementError`."""

from collections.abc import Container
from typing import NamedTuple

from sudoku_cp.errors import DisagreementError
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position
from sudoku_cp.solvers import engine_for, get_solver, get_solvers
from sudoku_cp.solvers.contract import Verdict, verdict_of
from sudoku_cp.techniques.quick import quick_solve
from sudoku_cp.techniques.state import State


class Checked(NamedTuple):
    solutions: list[str]
    engines: tuple[str, ...]

    @property
    def verdict(self) -> Verdict:
        return verdict_of(len(self.solutions))


def disagreement(detail: str, position: Position) -> DisagreementError:
    puzzle = position.candidates if position.banned else position.digits
    if not position.ruleset.is_classic:
        import json

        from sudoku_cp.model.fields import ruleset_fields

        puzzle = json.dumps({"sudoku-cp": 2, "puzzle": puzzle, **ruleset_fields(position.ruleset)})
    return DisagreementError(detail, puzzle)


def solves(grid: str, position: Position) -> bool:
    """Whether the grid obeys the rules and agrees with all that the position states."""
    if not position.ruleset.allows(grid):
        return False
    board = position.shape.board_of(grid)
    return not (position.shape.board_of(position.digits) & ~board or position.banned & board)


def require_solution(grid: str, position: Position, engine: str) -> None:
    if not solves(grid, position):
        raise disagreement(f"{engine} gave {grid}, which is no solution", position)


def find_solutions(position: Position, engine: str, limit: int, deadline: Deadline) -> list[str]:
    """Up to `limit` solutions from one back end, each checked against the rules."""
    solver = get_solver(engine, position.ruleset)
    solutions = solver.find(position, limit, deadline)
    for solution in solutions:
        require_solution(solution, position, solver.name)
    if len(set(solutions)) < len(solutions):
        raise disagreement(f"{solver.name} gave the same solution twice", position)
    return solutions


def agreed_solutions(position: Position, engine: str, deadline: Deadline) -> dict[str, list[str]]:
    """Up to two solutions from each of the named back ends, which must tell the same story."""
    found = {
        solver.name: find_solutions(position, solver.name, 2, deadline)
        for solver in get_solvers(engine_for(engine, position), position.ruleset)
    }
    solutions = next(iter(found.values()))
    if any(len(other) != len(solutions) for other in found.values()):
        verdicts = ", ".join(f"{name} says {verdict_of(len(each))}" for name, each in found.items())
        raise disagreement(verdicts, position)
    if len(solutions) == 1 and any(other != solutions for other in found.values()):
        raise disagreement(f"{', '.join(found)} each find one solution, but not the same", position)
    return found


def require_same_counts(counts: dict[str, int], position: Position) -> None:
    if len(set(counts.values())) > 1:
        raise disagreement(", ".join(f"{e} counts {n}" for e, n in counts.items()), position)


def checked_solutions(position: Position, engine: str, deadline: Deadline) -> Checked:
    """Up to two solutions, on which the named back ends and the cheap rules agree."""
    found = agreed_solutions(position, engine, deadline)
    solutions = next(iter(found.values()))
    deduced = quick_solve(State.of(position))
    witnesses = [solution for each in found.values() for solution in each]
    if len(solutions) > 1 and (struck := position.board & ~deduced.board):
        # Two solutions do not speak for all of them, so ask for one that the rules deny.
        witnesses += filter(None, [_solution_using(position, struck, found, deadline)])
    require_agreement(position, deduced, position.shape.union_of(witnesses))
    return Checked(solutions, (*found, "rules"))


def _solution_using(
    position: Position, candidates: int, engines: Container[str], deadline: Deadline
) -> str | None:
    """By one of the engines that ran, if any can be asked. Each is imported only then."""
    if "sat" in engines:
        from sudoku_cp.solvers import queries

        return queries.solution_using(position, candidates, deadline)
    if "propagator" in engines:
        from sudoku_cp.solvers.propagator import solver

        return solver.solution_using(position, candidates, deadline)
    return None


def require_agreement(position: Position, deduced: State, possible: int) -> None:
    """Hold what the rules deduced against candidates that are each true in some solution.

    A fill strikes its cell's other candidates, so a wrong fill shows as a wrong elimination.
    """
    if wrong := possible & ~deduced.board:
        name = position.shape.fill_name(each_candidate(wrong)[0])
        raise disagreement(f"the rules strike {name}, which a solution has", position)
    if possible or deduced.undecided or deduced.broken:
        return
    # The cheap rules know nothing of relations, and can finish a grid that breaks one.
    ruleset = position.ruleset
    if not ruleset.tables.has_relations or ruleset.allows(position.shape.grid_of(deduced.board)):
        raise disagreement(
            "the rules finish a grid in which the solver finds no solution", position
        )
