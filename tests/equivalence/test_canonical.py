import random
from itertools import permutations, product

import numpy as np
import pytest

from sudoku_cp import InputError, Position
from sudoku_cp.arrays import grid_array, strings_of
from sudoku_cp.equivalence import CANONICAL_VERSION, bulk, canonical_of, transform_of
from sudoku_cp.equivalence.bulk import Register, canonical_forms
from sudoku_cp.equivalence.minlex import least_equivalent
from sudoku_cp.native import has_native
from tests.samples import (
    CLASHING,
    EMPTY,
    SEVENTEEN,
    STAR,
    STAR_SOLUTION,
    disguise,
    dotted,
    reference,
)

needs_c = pytest.mark.skipif(not has_native("sudoku_cp.equivalence"), reason="needs the C")
MOST_SYMMETRIC = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
PINNED = {
    STAR: ("......123....14..5..16..........2..7..845....273........4..351.71.5....99...8.6.."),
    CLASHING: (".......12..1.2345..6.5.478....1.2.....9..58...8.7....449565...86.5......83.2.19.."),
    STAR_SOLUTION: (
        "123456789457189236896273154285631497341798562679524813534862971762915348918347625"
    ),
    EMPTY: EMPTY,
}


def odd_grids(count):
    """From nearly empty to nearly full, with few digits or many, so that ties abound."""
    rng = random.Random(0)
    for _ in range(count):
        share, digits = rng.choice([0.02, 0.06, 0.15, 0.3, 0.6]), "123456789"[: rng.randint(1, 9)]
        rows = [
            [rng.choice(digits) if rng.random() < share else "." for _ in range(9)]
            for _ in range(9)
        ]
        for _ in range(rng.choice([0, 0, 3, 9])):
            rows[rng.randrange(9)] = rng.choice(rows)
        if rng.random() < 0.2:
            rows[6:] = rows[:3]
        yield disguise("".join(map("".join, rows)), rng)


def least_by_brute_force(grid):
    """Every one of the 3,359,232 arrangements, narrowed down cell by cell."""
    inner = list(permutations(range(3)))
    orders = np.array(
        [
            [3 * band + line for band, lines in zip(bands, within, strict=True) for line in lines]
            for bands in inner
            for within in product(inner, repeat=3)
        ]
    )
    square = np.array([int(cell) for cell in grid.replace(".", "0")], np.uint8).reshape(9, 9)
    least = []
    for side in (square, square.T):
        # The first row rules out nearly all, and needs only its own number.
        rows, columns = np.indices((9, 1296)).reshape(2, -1)
        rows, columns = narrowed(side[rows[:, None], orders[columns]], rows, columns)[1:]
        pairs = [
            (r, c)
            for row, c in zip(rows, columns, strict=True)
            for r in np.flatnonzero(orders[:, 0] == row)
        ]
        rows, columns = orders[np.array(pairs).T]
        least.append(narrowed(side[rows[:, :, None], columns[:, None, :]].reshape(-1, 81))[0])
    return min(least)


def narrowed(cells, *labels):
    names, text = np.zeros((len(cells), 10), np.uint8), ""
    alive = np.arange(len(cells))
    for place in range(cells.shape[1]):
        digits = cells[alive, place]
        is_new = (digits > 0) & (names[alive, digits] == 0)
        names[alive[is_new], digits[is_new]] = names[alive[is_new]].max(axis=1) + 1
        renamed = names[alive, digits]
        text += ".123456789"[renamed.min()]
        alive = alive[renamed == renamed.min()]
    return text, *(each[alive] for each in labels)


@pytest.mark.parametrize("grid", PINNED)
def test_version_1_is_pinned(grid):
    assert (CANONICAL_VERSION, canonical_of(Position(grid))) == (1, PINNED[grid])


def test_it_is_the_least_equivalent():
    for grid in [STAR, SEVENTEEN, *(grid for grid in odd_grids(12) if grid.count(".") < 62)]:
        assert canonical_of(Position(grid)) == least_by_brute_force(grid)


@needs_c
def test_the_twins_give_the_same_form_and_transform():
    for grid in [STAR, EMPTY, "1" * 81, *odd_grids(60)]:
        transform, forms = least_equivalent(grid), canonical_forms(grid_array([grid]))
        assert transform == forms.transform(0) == transform_of(Position(grid))
        assert transform.apply(grid) == strings_of(forms.grids)[0]


@needs_c
def test_equivalents_agree_and_the_transform_leads_there():
    rng, grids = random.Random(1), [MOST_SYMMETRIC, STAR_SOLUTION, *odd_grids(1500)]
    forms = strings_of(canonical_forms(grid_array(grids)).grids)
    for grid, form in zip(grids, forms, strict=True):
        assert canonical_of(Position(disguise(grid, rng))) == form


@needs_c
def test_the_17_clue_puzzles_stay_distinct():
    rng, grids = random.Random(2), reference("puzzles/17clue.txt").read_text().split()
    forms = strings_of(canonical_forms(grid_array(grids)).grids)
    assert len(set(forms)) == len(grids) == 49_158
    others = [disguise(dotted(grid), rng) for grid in grids[::10]]
    assert (strings_of(canonical_forms(grid_array(others)).grids) == forms[::10]).all()


def test_a_players_work_is_no_part_of_it():
    position = Position(STAR).with_work(Position(STAR_SOLUTION))
    assert canonical_of(position) == PINNED[STAR]


@pytest.mark.parametrize(
    ("position", "words"),
    [(Position(STAR).with_rules("diagonal"), "diagonal"), (Position(EMPTY, excluded=1), "marks")],
)
def test_what_the_moves_would_change_is_refused(position, words):
    with pytest.raises(InputError, match=words):
        canonical_of(position)


def test_the_register_finds_each_first(monkeypatch):
    monkeypatch.setattr(bulk, "_LONGEST_RUN", 200)
    rng, register, firsts, done = random.Random(3), Register(), {}, 0
    for _ in range(100):
        grids = [f"{rng.randrange(2000):081}" for _ in range(rng.randrange(1, 60))]
        marks = np.arange(done, done := done + len(grids))
        expected = list(map(firsts.setdefault, grids, marks))
        is_first, found = register.note(grid_array(grids), marks)
        assert found.tolist() == expected
        assert (is_first == (found == marks)).all()
