"""The techniques, simplest first, each with its place on the rating scale."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import Rating
from sudoku_cp.techniques.almost_locked import als_xz, wings
from sudoku_cp.techniques.chains import chains
from sudoku_cp.techniques.confinement import common_rivals, confinements
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.fish import finned_fish, fish
from sudoku_cp.techniques.forcing import forcing, refuted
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
    find: Finder
    sweep: Callable[[Tables, int], int] | None = None

    def keys(self, tables: Tables, undecided: int) -> list[Deduction]:
        """What `find` gives, each marked as this rung's."""
        found = self.find(tables, undecided)
        return [each._replace(rung=Rating(self.rating, self.name)) for each in found]

    def targets(self, tables: Tables, undecided: int) -> int:
        if self.sweep is not None:
            return self.sweep(tables, undecided)
        targets = 0
        for deduction in self.find(tables, undecided):
            targets |= deduction.targets
        return targets & undecided


def _forcing(rating: float, depth: int, *, net: bool) -> Rung:
    name = "Forcing Net" if net else "Forcing Chain"
    return Rung(rating, name, partial(forcing, net, depth), partial(refuted, net, depth))


_AIC = "Alternating Inference Chain"

LADDER = (
    Rung(2.6, "Confinement", partial(confinements, "block")),
    Rung(2.8, "Confinement", partial(confinements, "line")),
    Rung(2.9, "Common Rival", common_rivals),
    Rung(3.0, "Naked Pair", partial(subsets, "Naked", 2)),
    Rung(3.2, "X-Wing", partial(fish, 2)),
    Rung(3.4, "Hidden Pair", partial(subsets, "Hidden", 2)),
    Rung(3.6, "Naked Triple", partial(subsets, "Naked", 3)),
    Rung(3.8, "Swordfish", partial(fish, 3)),
    Rung(4.0, "Hidden Triple", partial(subsets, "Hidden", 3)),
    Rung(4.1, "Turbot Fish", partial(chains, "digit", False, 2)),
    Rung(4.2, "XY-Wing", partial(chains, "cell", False, 3)),
    Rung(4.3, "Finned X-Wing", partial(finned_fish, 2)),
    Rung(4.3, "Empty Rectangle", partial(chains, "digit", True, 2)),
    Rung(4.4, "XYZ-Wing", partial(wings, 2)),
    Rung(5.0, "Naked Quad", partial(subsets, "Naked", 4)),
    Rung(5.2, "Jellyfish", partial(fish, 4)),
    Rung(5.4, "Hidden Quad", partial(subsets, "Hidden", 4)),
    Rung(5.5, "X-Chain", partial(chains, "digit", False, 3)),
    Rung(5.5, "ALS-XZ", partial(wings, 3)),
    Rung(5.6, "Finned Swordfish", partial(finned_fish, 3)),
    Rung(5.7, "Grouped X-Chain", partial(chains, "digit", True, 3)),
    Rung(5.8, "Finned Jellyfish", partial(finned_fish, 4)),
    Rung(6.2, "ALS-XZ", partial(wings, 4)),
    Rung(6.5, "XY-Chain", partial(chains, "cell", False, 4)),
    Rung(6.6, _AIC, partial(chains, "any", False, 3)),
    Rung(6.7, "X-Chain", partial(chains, "digit", False, ANY)),
    Rung(6.8, "XY-Chain", partial(chains, "cell", False, ANY)),
    Rung(7.1, _AIC, partial(chains, "any", False, 4)),
    Rung(7.2, _AIC, partial(chains, "any", False, 6)),
    Rung(7.3, _AIC, partial(chains, "any", False, ANY)),
    Rung(7.6, "Grouped X-Chain", partial(chains, "digit", True, ANY)),
    Rung(7.7, f"Grouped {_AIC}", partial(chains, "any", True, 4)),
    Rung(7.9, f"Grouped {_AIC}", partial(chains, "any", True, ANY)),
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
