"""What each kind of cage, line, clue or derived sum asks of its cells."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product

from sudoku_cp.analysis.premises import region_of, units_in
from sudoku_cp.constraints.automaton import Automaton
from sudoku_cp.constraints.relations import Crusts, Holding, Run, Sum, Within
from sudoku_cp.english import counted, listed, sentence
from sudoku_cp.geometry.cells import Cell, Digit, each_candidate, members
from sudoku_cp.notation.steps import DerivedSum, Kept
from sudoku_cp.techniques.groups import Group, fillings, ruled_out, sum_bounds
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.premises.groups import (
    MOST_DIGITS,
    MOST_LISTED,
    MOST_TRIED,
    any_of,
    digit_sets,
    group_name,
    has_way,
    in_order,
)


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
        rest = f"They leave {inner} uncovered, and stick out in {outer}"
    elif innies:
        rest = f"That leaves {step.total} for {inner}"
    else:
        rest = f"So {step.total} sticks out, in {outer}"
    verb = "add" if units[1:] else "adds"
    return sentence(f"{say.units(units)} {verb} up to {whole}, and {cages} to {caged}. {rest}")


def ways_to_fill(say: Phrases, group: Group, board: int) -> Iterator[str]:
    """The group must have a way."""
    shape, relation, name = say.shape, group.relation, group_name(say, group)
    blanks, ways = _blanks_and_ways(say, group, board)
    if isinstance(relation, Sum) and set(relation.weights) == {1}:
        yield from _plain_sum(say, group, relation, board, blanks, ways)
        used = {shape.digit_of(each) for way in ways for each in each_candidate(way)}
        struck = each_candidate(ruled_out(say.tables, group, board) & board)
        if used.isdisjoint(map(shape.digit_of, struck)):
            # The sums alone show what goes, whichever cell takes which digit.
            return
    elif isinstance(relation, Sum):
        yield from _balance(say, group, relation, board)
    elif isinstance(relation, Run):
        runs = [members(run) for run in _possible(say, group, board, relation.combinations)]
        fitting = listed((f"{run[0]}-{run[-1]}" for run in runs), "or")
        yield sentence(f"{name} holds consecutive digits. Its candidates allow {fitting}")
    elif isinstance(relation, Within):
        yield from _between(say, group, board)
    elif isinstance(relation, Crusts):
        yield _sandwich(say, name, relation)
        yield _crusts(say, group, board)
    elif isinstance(relation, Holding):
        yield sentence(f"{name} needs {listed(relation.digits)} in {say.cells(group.cells)}")
    else:
        yield from _tied(say, group, board)
    if _can_list(blanks, ways):
        yield f"{listed(map(say.cell, blanks))} can only be {in_order(say, blanks, ways)}."


def needs_reasons(say: Phrases, group: Group, board: int) -> bool:
    """Whether `ways_to_fill` gives no more than the sentence of a rule on several cells."""
    if not isinstance(group.step, Kept) or not isinstance(group.relation, Automaton | None):
        return False
    has_words = say.ruleset.labelled[group.step.label].kind == "thermo" or len(group.cells) < 2
    return not has_words and not _can_list(*_blanks_and_ways(say, group, board))


def _blanks_and_ways(say: Phrases, group: Group, board: int) -> tuple[list[Cell], list[int]]:
    blanks = [cell for cell in group.cells if say.shape.digits_at(board, cell)[1:]]
    # Finding even one way could take long in a long line, so none is taken to mean many.
    if len(blanks) > say.shape.size:
        return blanks, []
    return blanks, list(islice(fillings(say.tables, group, board), MOST_TRIED))


def _can_list(blanks: list[Cell], ways: list[int]) -> bool:
    return len(blanks) > 1 and 0 < len(ways) * len(blanks) <= MOST_DIGITS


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
    sets: Sequence[Sequence[int]]
    if relation.distinct:
        possible = _possible(say, group, board, relation.combinations)
        sets = [[digit for digit in members(each) if digit not in placed] for each in possible]
    else:
        sets = digit_sets(say, blanks, ways)
    if len(sets) <= MOST_LISTED and (relation.distinct or 0 < len(ways) < MOST_TRIED):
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
    if not sides[1]:
        reach = _range(say, board, sides[0], relation.weights)
        yield f"{spelt[0]} must make {relation.total}. By their candidates they make {reach}."
        return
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
    if len(sets) <= MOST_LISTED:
        filling = listed(("+".join(map(str, members(digits))) for digits in sets), "or")
    else:
        filling = f"{any_of(sorted({digits.bit_count() for digits in sets}))} digits"
    return sentence(f"{name} has {filling} between its 1 and its {size}")


def _crusts(say: Phrases, group: Group, board: int) -> str:
    shape, rivals = say.shape, say.tables.rivals
    ones, highest = (shape.plane_masks[end] & board & group.span for end in (0, -1))
    pairs = {
        tuple(sorted(map(shape.cell_of, pair)))
        for pair in product(each_candidate(ones), each_candidate(highest))
        if has_way(say, group, board & ~rivals[pair[0]] & ~rivals[pair[1]])
    }
    if len(pairs) > MOST_LISTED:
        gaps = sorted({group.cells.index(b) - group.cells.index(a) - 1 for a, b in pairs})
        return f"By their candidates, {any_of(gaps)} cells lie between those two."
    where = listed(("/".join(map(say.cell, pair)) for pair in sorted(pairs)), "or")
    return f"By the candidates of the line, those two can only stand in {where}."


def _between(say: Phrases, group: Group, board: int) -> Iterator[str]:
    shape, rivals, ends = say.shape, say.tables.rivals, (group.cells[0], group.cells[-1])
    options = [each_candidate(board & shape.cell_masks[end]) for end in ends]
    pairs = [
        sorted(map(shape.digit_of, pair))
        for pair in product(*options)
        if has_way(say, group, board & ~rivals[pair[0]] & ~rivals[pair[1]])
    ]
    lower, higher = (any_of(sorted(set(digits))) for digits in zip(*pairs, strict=True))
    yield sentence(f"{group_name(say, group)} needs one end below its other digits, and one above")
    yield f"By their candidates, the lower end is {lower} and the higher {higher}."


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
    shape, cells = say.shape, group.cells
    return [
        digits
        for digits in sets(shape.size)
        if has_way(say, group, board & shape.board_with(cells, map(Digit, members(digits))))
    ]


def _range(say: Phrases, board: int, cells: list[Cell], weights: Sequence[int] = ()) -> str:
    least, most = sum_bounds(say.tables, cells, weights or [1] * len(cells), board)
    return f"{least} to {most}" if least < most else str(least)
