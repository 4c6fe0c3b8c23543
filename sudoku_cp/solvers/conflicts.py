"""Which clues are to blame where there is no solution."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoku_cp.board.candidates import RIVALS
from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue, in_order
from sudoku_cp.solvers.background import within
from sudoku_cp.solvers.cnf import VARIABLES, literal_of, rule_clauses
from sudoku_cp.solvers.oracle import Oracle


def minimal_conflict(clues: Sequence[Clue], deadline: Deadline) -> list[Clue]:
    """Of clues that have no solution, some that have none, but do once any one is dropped."""
    for first, second in combinations(sorted(clues, key=lambda clue: clue.cell), 2):
        if first.holds and second.holds and RIVALS[first.candidate] >> second.candidate & 1:
            return in_order([first, second])
    clue_of = {literal_of(clue): clue for clue in clues}
    return in_order(clue_of[literal] for literal in Oracle().shrink(list(clue_of), (), deadline))


def smallest_corrections(
    doubtful: Sequence[Clue], trusted: Sequence[Clue], deadline: Deadline
) -> Iterator[list[Clue]]:
    """Each smallest set of doubtful clues without which there is a solution.

    The trusted clues must have a solution, and all the clues together none.
    """
    oracle, hard = Oracle(), [literal_of(clue) for clue in trusted]
    alone = False
    for suspect in doubtful:
        if oracle.solve(hard + [literal_of(c) for c in doubtful if c != suspect], deadline):
            alone = True
            yield [suspect]
    if not alone:
        yield from _by_max_sat(doubtful, hard, deadline)


def _by_max_sat(
    doubtful: Sequence[Clue], hard: list[int], deadline: Deadline
) -> Iterator[list[Clue]]:
    from pysat.examples.rc2 import RC2
    from pysat.formula import WCNF

    formula = WCNF()
    formula.hard = [*map(list, rule_clauses()), *([literal] for literal in hard)]
    for clue in doubtful:
        formula.append([literal_of(clue)], weight=1)
    formula.nv = VARIABLES
    fewest = None
    with RC2(formula, minz=True) as solver:
        while model := within(
            deadline, lambda: solver.compute(expect_interrupt=True), solver.interrupt
        ):
            true = set(model)
            dropped = [clue for clue in doubtful if literal_of(clue) not in true]
            fewest = fewest or len(dropped)
            if len(dropped) > fewest:
                return
            yield dropped
            solver.add_clause([literal_of(clue) for clue in dropped])
