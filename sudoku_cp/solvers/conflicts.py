"""Which clues are to blame where there is no solution."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue, in_order
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.solvers.background import within
from sudoku_cp.solvers.cnf import Encoding
from sudoku_cp.solvers.oracle import Oracle


def minimal_conflict(ruleset: Ruleset, clues: Sequence[Clue], deadline: Deadline) -> list[Clue]:
    """Of clues that have no solution, some that have none, but do once any one is dropped."""
    shape, rivals = ruleset.shape, ruleset.tables.rivals
    filled = sorted((c for c in clues if c.holds), key=lambda clue: shape.cell_of(clue.candidate))
    for first, second in combinations(filled, 2):
        if rivals[first.candidate] >> second.candidate & 1:
            return in_order(shape, [first, second])
    oracle = Oracle(ruleset)
    clue_of = {oracle.encoding.literal(clue): clue for clue in clues}
    return in_order(shape, [clue_of[each] for each in oracle.shrink(list(clue_of), (), deadline)])


def smallest_corrections(
    ruleset: Ruleset, doubtful: Sequence[Clue], trusted: Sequence[Clue], deadline: Deadline
) -> Iterator[list[Clue]]:
    """Each smallest set of doubtful clues without which there is a solution.

    All the clues together must have none. Nothing comes if the trusted ones alone have none.
    """
    oracle = Oracle(ruleset)
    literal_of = oracle.encoding.literal
    hard, alone = [literal_of(clue) for clue in trusted], False
    for suspect in doubtful:
        if oracle.solve(hard + [literal_of(c) for c in doubtful if c != suspect], deadline):
            alone = True
            yield [suspect]
    if not alone:
        yield from _by_max_sat(oracle.encoding, doubtful, hard, deadline)


def _by_max_sat(
    encoding: Encoding, doubtful: Sequence[Clue], hard: list[int], deadline: Deadline
) -> Iterator[list[Clue]]:
    from pysat.examples.rc2 import RC2
    from pysat.formula import WCNF

    formula, literal_of = WCNF(), encoding.literal
    formula.hard = [*map(list, encoding.clauses()), *([literal] for literal in hard)]
    for clue in doubtful:
        formula.append([literal_of(clue)], weight=1)
    formula.nv = encoding.variables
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
