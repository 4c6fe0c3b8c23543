"""The techniques, simplest first, each with its place on the rating scale."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Rating
from sudoku_cp.techniques.almost_locked import als_xz, wings
from sudoku_cp.techniques.chains import Family, chains
from sudoku_cp.techniques.confinement import common_rivals, confinements
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.fish import finned_fish, fish
from sudoku_cp.techniques.forcing import forcing, refuted
from sudoku_cp.techniques.state import State
from sudoku_cp.techniques.subsets import subsets

Finder = Callable[[Tables, int], Iterable[Deduction]]
# No limit on the length of a chain.
ANY = 10_000
# The name of a key that comes from the solver, where no rung has any.
BEYOND_THE_LADDER = "Minimal Key"


class Rung(NamedTuple):
    """`find` takes tables and undecided candidates, and gives deductions that strike some.

    Ratings rely on `targets` treating equivalent grids alike. A finder that gives only some of
    its deductions must therefore come with a `sweep` that gives all of their targets.
    """

    rating: float
    name: str
    find: Callable[..., Iterable[Deduction]]
    sweep: Callable[[Tables, int], int] | None = None
    # For a finder that gives only its shortest deductions: how long they may be. It takes suspects.
    deepest: int = 0
    # Whether `find` takes the whole board, with the placed digits.
    reads_digits: bool = False
    # Which rulesets it can find anything in, if not all.
    serves: Callable[[Tables], bool] | None = None

    def keys(self, state: State, suspects: int = -1) -> list[Deduction]:
        """Its deductions that strike a suspect: at least one, if there is any."""
        suspects &= state.undecided
        rung, found = Rating(self.rating, self.name), self._deductions(state, suspects)
        return [each._replace(rung=rung) for each in found if each.targets & suspects]

    def targets(self, state: State) -> int:
        undecided = state.undecided
        if self.sweep is not None:
            return self.sweep(state.tables, undecided)
        targets = 0
        for deduction in self._deductions(state, undecided):
            targets |= deduction.targets
        return targets & undecided

    def _deductions(self, state: State, suspects: int) -> Iterable[Deduction]:
        if self.deepest:
            return self.find(state.tables, state.undecided, suspects)
        return self.find(state.tables, state.board if self.reads_digits else state.undecided)


@lru_cache(maxsize=16)
def ladder_for(tables: Tables) -> tuple[Rung, ...]:
    """The rungs that serve this ruleset."""
    return tuple(rung for rung in LADDER if rung.serves is None or rung.serves(tables))


def _chains(
    rating: float, name: str, family: Family, longest: int, *, grouped: bool = False
) -> Rung:
    return Rung(rating, name, partial(chains, family, grouped, longest), deepest=longest)


def _forcing(rating: float, depth: int, *, net: bool) -> Rung:
    name = "Forcing Net" if net else "Forcing Chain"
    return Rung(rating, name, partial(forcing, net, depth), partial(refuted, net, depth), depth)


_AIC = "Alternating Inference Chain"

LADDER = (
    Rung(2.6, "Confinement", partial(confinements, "block")),
    Rung(2.8, "Confinement", partial(confinements, "line")),
    Rung(2.9, "Common Rival", common_rivals, serves=lambda tables: not tables.is_plain),
    Rung(3.0, "Naked Pair", partial(subsets, "Naked", 2)),
    Rung(3.2, "X-Wing", partial(fish, 2)),
    Rung(3.4, "Hidden Pair", partial(subsets, "Hidden", 2)),
    Rung(3.6, "Naked Triple", partial(subsets, "Naked", 3)),
    Rung(3.8, "Swordfish", partial(fish, 3)),
    Rung(4.0, "Hidden Triple", partial(subsets, "Hidden", 3)),
    _chains(4.1, "Turbot Fish", "digit", 2),
    _chains(4.2, "XY-Wing", "cell", 3),
    Rung(4.3, "Finned X-Wing", partial(finned_fish, 2)),
    _chains(4.3, "Empty Rectangle", "digit", 2, grouped=True),
    Rung(4.4, "XYZ-Wing", partial(wings, 2)),
    Rung(5.0, "Naked Quad", partial(subsets, "Naked", 4)),
    Rung(5.2, "Jellyfish", partial(fish, 4)),
    Rung(5.4, "Hidden Quad", partial(subsets, "Hidden", 4)),
    _chains(5.5, "X-Chain", "digit", 3),
    Rung(5.5, "ALS-XZ", partial(wings, 3)),
    Rung(5.6, "Finned Swordfish", partial(finned_fish, 3)),
    _chains(5.7, "Grouped X-Chain", "digit", 3, grouped=True),
    Rung(5.8, "Finned Jellyfish", partial(finned_fish, 4)),
    Rung(6.2, "ALS-XZ", partial(wings, 4)),
    _chains(6.5, "XY-Chain", "cell", 4),
    _chains(6.6, _AIC, "any", 3),
    _chains(6.7, "X-Chain", "digit", ANY),
    _chains(6.8, "XY-Chain", "cell", ANY),
    _chains(7.1, _AIC, "any", 4),
    _chains(7.2, _AIC, "any", 6),
    _chains(7.3, _AIC, "any", ANY),
    _chains(7.6, "Grouped X-Chain", "digit", ANY, grouped=True),
    _chains(7.7, f"Grouped {_AIC}", "any", 4, grouped=True),
    _chains(7.9, f"Grouped {_AIC}", "any", ANY, grouped=True),
    Rung(8.0, "ALS-XZ", als_xz),
    _forcing(8.2, 2, net=False),
    _forcing(8.3, 3, net=False),
    _forcing(8.5, ANY, net=False),
    _forcing(8.8, 3, net=True),
    _forcing(8.9, 4, net=True),
    _forcing(9.0, 6, net=True),
    _forcing(9.2, 8, net=True),
    _forcing(9.4, ANY, net=True),
)
