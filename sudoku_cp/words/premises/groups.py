"""What a cage, a line or a derived sum asks of its cells, and the ways in which they can do it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from sudoku_cp.analysis.premises import fillings, region_of, units_in
from sudoku_cp.constraints.relations import Crusts, Holding, Run, Sum, Within
from sudoku_cp.english import counted, listed, sentence
from sudoku_cp.geometry.cells import Cell, Digit, each_cell, members
from sudoku_cp.notation.steps import DerivedSum
from sudoku_cp.techniques.groups import EVERYTHING, Group, ruled_out, sum_bounds
from sudoku_cp.words.phrases import Phrases

# More ways than this are summed up, and no more fillings than this are looked at to list them.
_MOST_LISTED = 8
_MOST_TRIED = 200


def group_name(say: Phrases, group: Group) -> str:
    step = group.step
    if isinstance(step, DerivedSum):
        terms = "-".join(["+".join(map(say.cell, step.added)), *map(say.cell, step.subtracted)])
        return f"the sum {terms}={step.total}"
    return say.ruleset.labelled[step.label].name_of(say.shape, step.cells)


def derivation(say: Phrases, step: DerivedSum) -> str:
    """Where a derived sum comes from."""
    units, region = units_in(say.tables, step), region_of(say.tables, step)
    innies = [cell for cell in step.cells if region >> cell & 1]
    outies = [cell for cell in step.cells if cell not in innies]
    whole, count = len(units) * sum(say.shape.digits), len(step.parts) - len(units)
    caged = whole - step.total if innies else whole + step.total
    where = "there" if outies else f"inside {'them' if units[1:] else 'it'}"
    cages = f"{counted(count, 'cage')} {where}" if count > 1 else f"one cage {where}"
    inner = f"the innie{'s' * (len(innies) > 1)} {say.cells(innies)}"
    outer = f"the outie{'s' * (len(outies) > 1)} {say.cells(outies)}"
    if innies and outies:
        rest = f"that is what {inner}, left uncovered, less {outer}, sticking out, must make"
    else:
        rest = f"that is left for {inner}" if innies else f"that sticks out in {outer}"
    return sentence(
        f"{say.units(units)} {'add' if units[1:] else 'adds'} up to {whole}, and {cages} "
        f"to {caged}. The difference is {step.total}, and {rest}"
    )


def leaving(say: Phrases, board: int, struck: int) -> str:
    """What is struck from each cell, or what is left of it where that is shorter."""
    shape, cells_with = say.shape, dict[str, list[Cell]]()
    for cell in sorted(each_cell(shape.cells_in(struck)), key=shape.by_column):
        gone, left = shape.digits_at(struck, cell), shape.digits_at(board & ~struck, cell)
        if 0 < len(left) <= len(gone) or len(left) == 1:
            words = f"{'can only' if left[1:] else 'must'} be {_digits(left)}"
        else:
            words = f"cannot be {_digits(gone)}"
        cells_with.setdefault(words, []).append(cell)
    return "; ".join(f"{say.cells(cells)} {words}" for words, cells in cells_with.items())


def ways_to_fill(say: Phrases, group: Group, board: int) -> Iterator[str]:
    """The group must have a way."""
    shape, relation, name = say.shape, group.relation, group_name(say, group)
    blanks = [cell for cell in group.cells if shape.digits_at(board, cell)[1:]]
    ways = list(islice(fillings(say.tables, group, board), _MOST_TRIED))
    if isinstance(relation, Sum) and set(relation.weights) == {1}:
        yield from _plain_sum(say, group, relation, board, blanks, ways)
        return
    if isinstance(relation, Sum):
        yield from _balance(say, group, relation, board)
    elif isinstance(relation, Run):
        runs = [members(run) for run in _possible(say, group, board, relation.combinations)]
        fitting = listed((f"{run[0]}-{run[-1]}" for run in runs), "or")
        yield sentence(f"{name} is a run of {len(group.cells)} digits, and only {fitting} fits")
    elif isinstance(relation, Within):
        ends = [group.cells[0], group.cells[-1]]
        yield sentence(
            f"{name} needs one of {say.cells(ends)} below all its other digits, and one above"
        )
    elif isinstance(relation, Crusts):
        yield _sandwich(say, name, relation)
    elif isinstance(relation, Holding):
        yield sentence(f"{name} needs {listed(relation.digits)} in {say.cells(group.cells)}")
    else:
        yield from _tied(say, group, board)
    if len(blanks) > 1 and len(ways) <= _MOST_LISTED // 2:
        spelt = ("-".join(str(shape.digits_at(way, c)[0]) for c in blanks) for way in ways)
        yield f"In this order, {listed(map(say.cell, blanks))} can only be {listed(spelt, 'or')}."


def _plain_sum(
    say: Phrases, group: Group, relation: Sum, board: int, blanks: list[Cell], ways: list[int]
) -> Iterator[str]:
    shape = say.shape
    placed = sorted(shape.digits_at(board, c)[0] for c in group.cells if c not in blanks)
    rest, name = relation.total - sum(placed), group_name(say, group)
    start = f"beside its {listed(placed)}, {name}" if placed else name
    if len(blanks) == 1:
        if placed or not isinstance(group.step, DerivedSum):
            yield sentence(f"{start} needs {rest} in {say.cells(blanks)}")
        return
    start += f" needs {rest} in {say.cells(blanks)}"
    if relation.distinct:
        possible = _possible(say, group, board, relation.combinations)
        sets = [[digit for digit in members(each) if digit not in placed] for each in possible]
    else:
        spelt = (sorted(shape.digits_at(way, cell)[0] for cell in blanks) for way in ways)
        sets = list(map(list, sorted(set(map(tuple, spelt)))))
    if len(sets) <= _MOST_LISTED and (relation.distinct or len(ways) < _MOST_TRIED):
        sums = listed(("+".join(map(str, digits)) for digits in sets), "or")
        yield sentence(f"{start}. Their candidates allow only {sums}")
    else:
        yield sentence(f"{start}. Their candidates make {_range(say, board, blanks)}")


def _balance(say: Phrases, group: Group, relation: Sum, board: int) -> Iterator[str]:
    """A sum with two sides: an arrow and its circle, two segments, or innies and outies."""
    weight_of = dict(zip(relation.cells, relation.weights, strict=True))
    sides = [[cell for cell in group.cells if weight_of[cell] * sign > 0] for sign in (1, -1)]
    spelt = [
        "+".join(f"{abs(weight_of[c])}*".removeprefix("1*") + say.cell(c) for c in side)
        for side in sides
    ]
    ranges = [_range(say, board, side, [abs(weight_of[c]) for c in side]) for side in sides]
    total = relation.total
    gap = f"be {abs(total)} {'more' if total > 0 else 'less'} than" if total else "equal"
    start = "" if isinstance(group.step, DerivedSum) else f"on {group_name(say, group)}, "
    yield sentence(f"{start or 'so '}{spelt[0]} must {gap} {spelt[1]}")
    yield f"By their candidates, the first is {ranges[0]} and the second {ranges[1]}."


def _sandwich(say: Phrases, name: str, relation: Crusts) -> str:
    size = say.shape.size
    if not relation.total:
        return sentence(f"{name} has its 1 and {size} side by side")
    sets = [digits for length in range(size - 1) for digits in relation.fillings(length)]
    if len(sets) <= _MOST_LISTED:
        filling = listed(("+".join(map(str, members(digits))) for digits in sets), "or")
    else:
        filling = f"{_digits(sorted({digits.bit_count() for digits in sets}))} digits"
    return sentence(f"{name} has {filling} between its 1 and its {size}")


def _tied(say: Phrases, group: Group, board: int) -> Iterator[str]:
    assert not isinstance(group.step, DerivedSum)
    constraint, name = say.ruleset.labelled[group.step.label], group_name(say, group)
    if constraint.kind != "thermo":
        yield sentence(f"take {name}: {constraint.meaning}")
        return
    left = board & ~ruled_out(say.tables, group, board)
    least, most = (
        [say.shape.digits_at(left, cell)[end] for cell in group.cells] for end in (0, -1)
    )
    yield sentence(
        f"digits rise along {name}. By their candidates they are at least "
        f"{'-'.join(map(str, least))} and at most {'-'.join(map(str, most))}"
    )


def _possible(
    say: Phrases, group: Group, board: int, sets: Callable[[int], Iterable[int]]
) -> list[int]:
    """Those sets of digits with which the group can be filled."""
    shape = say.shape
    return [
        digits
        for digits in sets(shape.size)
        if ruled_out(
            say.tables, group, board & shape.board_with(group.cells, map(Digit, members(digits)))
        )
        != EVERYTHING
    ]


def _range(say: Phrases, board: int, cells: list[Cell], weights: Sequence[int] = ()) -> str:
    least, most = sum_bounds(say.tables, cells, weights or [1] * len(cells), board)
    return f"{least} to {most}" if least < most else str(least)


def _digits(digits: Sequence[int]) -> str:
    """`1, 3 or 4`, or `2 to 6`."""
    if len(digits) > 3 and digits[-1] - digits[0] == len(digits) - 1:
        return f"{digits[0]} to {digits[-1]}"
    return listed(digits, "or")
