"""A forcing chain read forward: each option of one claim starts a chain against the targets."""

from typing import NamedTuple

from sudoku_cp.analysis.moves.cases import Forced, against
from sudoku_cp.geometry.cells import members
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Claim, Key


class Fork(NamedTuple):
    """Each branch starts with an option of the `stem`, and its end is a rival of the targets."""

    stem: Claim
    branches: list[list[Forced]]
    targets: int


def forks_of(tables: Tables, key: Key) -> list[Fork]:
    """Forks that strike all of the key's targets. A net has none, as its branches meet."""
    pairs = [claim for claim in key.claims if claim.options.bit_count() == 2]
    others = [claim for claim in key.claims if claim not in pairs]
    if others[1:]:
        return []
    forks, targets = [], key.targets
    while targets:
        for stem in others + pairs:
            starts = (Forced(stem, 1 << option) for option in members(stem.options))
            branches = [_branch(tables, pairs, start, targets & -targets) for start in starts]
            if all(branches):
                break
        else:
            return []
        struck = targets
        for branch in branches:
            struck &= against(tables, branch[-1].node)
        forks.append(Fork(stem, branches, struck))
        targets ^= struck
    return forks


def _branch(tables: Tables, pairs: list[Claim], start: Forced, target: int) -> list[Forced]:
    """The shortest run of forced steps that strikes the target, if any does."""
    paths, reached = [[start]], start.node
    for path in paths:
        if (struck := against(tables, path[-1].node)) & target:
            return path
        for claim in pairs:
            if (node := claim.options & ~struck).bit_count() == 1 and not node & reached:
                reached |= node
                paths.append([*path, Forced(claim, node)])
    return []
