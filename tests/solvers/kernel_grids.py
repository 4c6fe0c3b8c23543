"""Seeded grids of every kind, for the kernel's tests."""

import random

from tests.samples import EMPTY, HARD, HARDEST, SEVENTEEN, STAR, STAR_SOLUTION, disguise, put


def mixed_grids(size, seed=0):
    """Sound, thinned, damaged, sparse and random grids in turn."""
    rng = random.Random(seed)

    def sound():
        return disguise(rng.choice([STAR, SEVENTEEN, HARD, HARDEST]), rng)

    def thinned(keep=None):
        kept = rng.sample(range(81), keep or rng.randint(25, 81))
        return "".join(d if c in kept else "." for c, d in enumerate(disguise(STAR_SOLUTION, rng)))

    def scribbled(grid, cells):
        for cell in cells:
            grid = put(grid, cell, rng.choice("123456789"))
        return grid

    def damaged():
        grid = rng.choice([sound, thinned])()
        return scribbled(grid, rng.sample([c for c in range(81) if grid[c] != "."], 1))

    def sparse():
        return scribbled(thinned(rng.randint(8, 20)), rng.sample(range(81), 2))

    def noise():
        return scribbled(EMPTY, rng.sample(range(81), rng.choice([0, 3, 9, 14, 81])))

    kinds = [sound, thinned, damaged, sparse, noise]
    return [kinds[index % len(kinds)]() for index in range(size)]
