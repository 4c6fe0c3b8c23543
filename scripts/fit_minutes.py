"""Refits the model behind `minutes` to players' times, and cross-validates it.

Usage: python scripts/fit_minutes.py TIMES.csv

The columns are `puzzle`, `players`, mean `seconds` and, where known, `relative_time`. Only the
seconds are fitted. Needs SciPy.
"""

import csv
import sys
from statistics import median
from time import process_time

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares  # type: ignore[import-untyped]
from scipy.stats import spearmanr  # type: ignore[import-untyped]

from sudoku_cp.analysis.deducing import truth_of
from sudoku_cp.analysis.minutes import Pace, efforts_of, timing_of
from sudoku_cp.analysis.rate import rating_of
from sudoku_cp.limits import Deadline
from sudoku_cp.model.position import Position

Numbers = NDArray[np.float64]
_FOLDS = 5
_SLACKS = (0.5, 1.0, 1.5, 2.0)
# A mean that is off by more than this share counts less: one player may have left the app open.
_OUTLIER = 0.15


def sums_of(position: Position, solution: int) -> Numbers:
    """For each slack: the puzzle's fills, looks and locks."""
    solves = [efforts_of(position, solution, slack, Deadline()) for slack in _SLACKS]
    return np.array([[len(efforts), *np.sum(efforts, axis=0)] for efforts in solves])


def predicted(sums: Numbers, pace: Pace) -> Numbers:
    seconds: Numbers = sums[:, _SLACKS.index(pace.slack)] @ np.array(pace[:3])
    return seconds


def fit(sums: Numbers, seconds: Numbers, players: Numbers) -> Pace:
    weights = np.sqrt(players / players.mean())

    def errors(logs: Numbers, slack: float) -> Numbers:
        pace = Pace._make([*np.exp(logs), slack])
        weighted: Numbers = weights * np.log(predicted(sums, pace) / seconds)
        return weighted

    fits = {
        slack: least_squares(errors, np.zeros(3), loss="soft_l1", f_scale=_OUTLIER, args=[slack])
        for slack in _SLACKS
    }
    slack = min(fits, key=lambda slack: fits[slack].cost)
    return Pace._make([*(float(f"{value:.3g}") for value in np.exp(fits[slack].x)), slack])


def main(path: str) -> None:
    with open(path, newline="", encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    seconds, players, relative = (
        np.array([float(row.get(name) or "nan") for row in rows])
        for name in ("seconds", "players", "relative_time")
    )
    features, ratings, shipped, costs, never = [], [], [], [], Deadline()
    for position in (Position(row["puzzle"]) for row in rows):
        verdict, solution, _ = truth_of(position, never)
        if verdict != "unique":
            raise SystemExit(f"{position.givens} is not unique")
        features.append(sums_of(position, solution))
        ratings.append(rating_of(position, solution, never).value)
        start = process_time()
        shipped.append(timing_of(position, solution, never).minutes)
        costs.append(process_time() - start)

    sums, held_out = np.array(features), np.zeros(len(rows))
    for fold in range(_FOLDS):
        rest = np.arange(len(rows)) % _FOLDS != fold
        held_out[~rest] = predicted(sums[~rest], fit(sums[rest], seconds[rest], players[rest]))

    print(f"{len(rows)} puzzles; rank correlation with seconds, and with relative_time:")
    for name, values in (
        ("rating", np.array(ratings)),
        (f"minutes, {_FOLDS}-fold cross-validated", held_out),
        ("minutes, as shipped", np.array(shipped)),
    ):
        both = (spearmanr(values, times, nan_policy="omit")[0] for times in (seconds, relative))
        print(f"  {name}:", *(f"{each:.3f}" for each in both))
    print(f"median error, held out: {np.median(abs(held_out / seconds - 1)):.0%}")
    print(f"median cost: {1000 * median(costs):.1f} ms")
    print(f"FITTED = {fit(sums, seconds, players)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(sys.argv[1])
