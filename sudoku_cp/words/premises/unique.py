"""The keys that assume one solution, in words."""

from collections.abc import Iterator

from sudoku_cp.analysis.premises import is_grave
from sudoku_cp.english import listed
from sudoku_cp.geometry.cells import Digit, each_candidate, each_cell
from sudoku_cp.notation.steps import Key, Unique
from sudoku_cp.words.phrases import Phrases


def explain_unique(say: Phrases, key: Key, step: Unique) -> Iterator[str]:
    extras, pair = _digits(say, step.options), _digits(say, key.seen & ~step.options)
    roof = say.shape.cells_in(step.options)
    if is_grave(step):
        yield from _grave(say, step)
        return
    yield (
        f"{say.cells(step.cells)} make a rectangle in two blocks. With only {listed(pair)} in it, "
        "the two digits could swap and give a second solution: a deadly pattern."
    )
    if key.technique == "Hidden Rectangle":
        yield from _hidden(say, key, step, pair)
        return
    floor = say.cells(cell for cell in step.cells if not roof >> cell & 1)
    yield (
        f"The floor, {floor}, has no other digit, so the roof, {say.cells(each_cell(roof))}, "
        f"must hold an extra one: {listed(extras, 'or')}."
    )
    if not key.claims:
        seeing = "" if key.targets & key.seen else f"A cell that sees both cannot be {extras[0]}. "
        yield f"{seeing}So {say.struck(key.targets)}."
    elif key.claims[0].rule < say.shape.area:
        digits = listed(_digits(say, key.observed | step.options))
        yield f"Count the roof as one cell: with {say.cells_in(key.observed)} it uses up {digits}."
        yield f"So {say.struck(key.targets)}."
    else:
        unit, tied = say.unit_and_digit(key.claims[0].rule)
        yield f"In {say.unit(unit)}, {tied} fits only in the roof, and takes its other cell."
        yield f"So {say.struck(key.targets)}."


def _hidden(say: Phrases, key: Key, step: Unique, pair: list[Digit]) -> Iterator[str]:
    (target,) = each_candidate(key.targets)
    units, (tied, _) = zip(*(say.unit_and_digit(r) for r, _ in key.claims), strict=True)
    opposite = step.cells[3 - step.cells.index(say.shape.cell_of(target))]
    yield (
        f"{say.cell(opposite)} has only {listed(pair)}. In {say.units(units)}, which cross at the "
        f"opposite corner, {tied} fits only in the rectangle."
    )
    yield (
        f"{say.fill(target)} puts {tied} in both corners beside it and completes the pattern, "
        f"so {say.struck(key.targets)}."
    )


def _grave(say: Phrases, step: Unique) -> Iterator[str]:
    (extra,) = each_candidate(step.options)
    yield f"Every blank cell has two candidates, except {say.cell_of(extra)}, which has three."
    yield (
        f"Without its {say.shape.digit_of(extra)}, each candidate would stand twice in each row, "
        "column and block: a bivalue universal grave (BUG), which has no solution or several."
    )
    yield f"So {say.is_digit(extra)}."


def _digits(say: Phrases, board: int) -> list[Digit]:
    return sorted(set(map(say.shape.digit_of, each_candidate(board))))
