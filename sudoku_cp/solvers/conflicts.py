"""Which clues and constraints are to blame where there is no solution."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoku_cp.limits import Deadline
from sudoku_cp.model.clues import Clue
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.statements import Statement, clues_among, optional_constraints
from sudoku_cp.solvers.background import within
from sudoku_cp.solvers.cnf import Encoding
from sudoku_cp.solvers.oracle import Oracle


def minimal_conflict(
    ruleset: Ruleset, statements: Sequence[Statement], deadline: Deadline
) -> list[Statement]:
    """Of statements that have no solution, some that have none, but do once any one is dropped.

    Any constraint that is not among them holds throughout.
    """
    clues = clues_among(statements)
    if clash := _clash(ruleset, clues):
        if not ruleset.constraints:
            return [each for each in statements if each in clash]
        statements = [each for each in statements if each in clash or each not in clues]
    oracle, literals = _oracle_for(ruleset, statements)
    needed = oracle.shrink(list(literals.values()), (), deadline)
    return [each for each, literal in literals.items() if literal in needed]


def smallest_corrections(
    ruleset: Ruleset, doubtful: Sequence[Statement], trusted: Sequence[Clue], deadline: Deadline
) -> Iterator[list[Statement]]:
    """Each smallest set of doubtful statements without which there is a solution.

    All together must have none. Nothing comes if there is none without any of them either.
    """
    oracle, literals = _oracle_for(ruleset, doubtful)
    hard, alone = [oracle.encoding.literal(clue) for clue in trusted], False
    suspects = set(literals.values())
    for suspect, own in literals.items():
        if own not in suspects:
            continue
        if oracle.solve(hard + [other for other in literals.values() if other != own], deadline):
            alone = True
            yield [suspect]
        else:
            # Whatever is to blame on its own lies in every conflict.
            suspects &= oracle.core()
    if not alone:
        yield from _by_max_sat(oracle.encoding, literals, hard, deadline)


def _clash(ruleset: Ruleset, clues: Sequence[Clue]) -> tuple[Clue, ...]:
    """Two digits that rule each other out, which is the plainest conflict; or nothing."""
    shape, rivals = ruleset.shape, ruleset.tables.rivals
    filled = sorted((c for c in clues if c.holds), key=lambda clue: shape.cell_of(clue.candidate))
    pairs = combinations(filled, 2)
    return next(((a, b) for a, b in pairs if rivals[a.candidate] >> b.candidate & 1), ())


def _oracle_for(
    ruleset: Ruleset, statements: Sequence[Statement]
) -> tuple[Oracle, dict[Statement, int]]:
    """An oracle in which each statement holds only where its literal is assumed."""
    labels = {c: label for label, c in optional_constraints(ruleset).items() if c in statements}
    oracle = Oracle(ruleset, optional=labels.values())
    return oracle, {
        each: oracle.encoding.literal(each)
        if isinstance(each, Clue)
        else oracle.switches[labels[each]]
        for each in statements
    }


def _by_max_sat(
    encoding: Encoding, literals: dict[Statement, int], hard: list[int], deadline: Deadline
) -> Iterator[list[Statement]]:
    from pysat.examples.rc2 import RC2
    from pysat.formula import WCNF

    formula = WCNF()
    formula.hard = [*map(list, encoding.clauses()), *([literal] for literal in hard)]
    for literal in literals.values():
        formula.append([literal], weight=1)
    formula.nv = encoding.last_variable
    fewest = None
    with RC2(formula, minz=True) as solver:
        while model := within(
            deadline, lambda: solver.compute(expect_interrupt=True), solver.interrupt
        ):
            true = set(model)
            dropped = [each for each, literal in literals.items() if literal not in true]
            fewest = fewest or len(dropped)
            if len(dropped) > fewest:
                return
            yield dropped
            solver.add_clause([literals[each] for each in dropped])
