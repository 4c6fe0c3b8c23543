"""How many solutions an analysis can afford to count or list."""

from sudoku_cp.model.ruleset import Ruleset

# Under other rules a solution costs about this many of the kernel's, or more.
_COST_BEYOND_CLASSIC = 10


def affordable(solutions: int, ruleset: Ruleset) -> int:
    """The number that takes about as long under these rules as `solutions` do in classic sudoku."""
    return solutions if ruleset.is_classic else solutions // _COST_BEYOND_CLASSIC
