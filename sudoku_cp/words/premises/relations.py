"""The keys that rest on a cage, a line, a clue or a derived sum, in words."""

from collections.abc import Iterator

from sudoku_cp.english import listed, sentence
from sudoku_cp.geometry.cells import each_candidate, each_cell
from sudoku_cp.notation.steps import DerivedSum, Kept, Key, Unique
from sudoku_cp.techniques.groups import EVERYTHING, Group, fillings, group_of, ruled_out
from sudoku_cp.techniques.ladder import BEYOND_THE_LADDER
from sudoku_cp.techniques.relations import CONFLICT, REQUIRED
from sudoku_cp.words.phrases import Phrases, a_digit
from sudoku_cp.words.premises.groups import conclusion, group_name, ways_left
from sudoku_cp.words.premises.kinds import derivation, needs_reasons, ways_to_fill
from sudoku_cp.words.premises.reasons import reasons
from sudoku_cp.words.premises.trials import forced, refutations


def explain_relations(say: Phrases, key: Key) -> Iterator[str]:
    steps = [step for step in key.premises if not isinstance(step, Unique)]
    groups = [group_of(say.tables, step) for step in steps]
    yield from (derivation(say, step) for step in steps if isinstance(step, DerivedSum))
    if key.technique == CONFLICT and not key.claims:
        yield from _clash(say, key, *groups)
    elif key.technique == CONFLICT:
        yield from _conflict(say, key, groups[0])
    elif key.technique == BEYOND_THE_LADDER:
        yield from refutations(say, key, groups)
    elif ruled_out(say.tables, groups[0], key.seen) == EVERYTHING:
        yield sentence(f"{group_name(say, groups[0])} cannot be filled from its cells' candidates")
    else:
        yield from ways_to_fill(say, groups[0], key.seen)
        if key.technique == REQUIRED or key.targets & ~groups[0].span:
            yield from _required(say, key, groups[0])
        elif needs_reasons(say, groups[0], key.seen):
            yield from reasons(say, groups[0], key.seen, key.targets)
        else:
            yield f"So {conclusion(say, key.seen, key.targets)}."


def _required(say: Phrases, key: Key, group: Group) -> Iterator[str]:
    tables, left = say.tables, key.seen & ~ruled_out(say.tables, group, key.seen)
    held: dict[tuple[int, int], list[int]] = {}
    others = key.targets
    for digit, plane in zip(say.shape.digits, say.shape.plane_masks, strict=True):
        places = left & plane
        targets = others & plane & tables.common_rivals(places)
        if targets and ruled_out(tables, group, left ^ places) == EVERYTHING:
            others ^= targets
            where = say.shape.cells_in(places), say.shape.cells_in(targets)
            held.setdefault(where, []).append(digit)
    for (places, cells), digits in held.items():
        among = "among" if places.bit_count() > 1 else "in"
        yield (
            f"It must hold {listed(map(a_digit, digits))} {among} {say.cells(each_cell(places))}, "
            f"so {say.cells(each_cell(cells))} cannot be {listed(digits, 'or')}."
        )
    if others:
        yield f"Whichever way it is filled, {conclusion(say, key.seen, others)}."


def _clash(say: Phrases, key: Key, group: Group, other: Group) -> Iterator[str]:
    tables, seen = say.tables, key.seen
    yield from ways_to_fill(say, group, seen)
    for line in ways_to_fill(say, other, seen):
        # Two of a kind need its sentence only once.
        yield line.replace(f": {_meaning(say, group)}.", " as well.")
    boards = [seen & ~tables.any_rivals(way) for way in fillings(tables, group, seen)]
    boards = [board for board in boards if ruled_out(tables, other, board) != EVERYTHING]
    yield sentence(f"together, {group_name(say, group)} has {ways_left(say, group, seen, boards)}")
    if boards:
        yield sentence(f"then {group_name(say, other)} has {ways_left(say, other, seen, boards)}")
    yield f"So {conclusion(say, key.seen, key.targets)}."


def _meaning(say: Phrases, group: Group) -> str:
    return say.ruleset.labelled[group.step.label].meaning if isinstance(group.step, Kept) else ""


def _conflict(say: Phrases, key: Key, group: Group) -> Iterator[str]:
    ((rule, options),) = key.claims
    yield from ways_to_fill(say, group, key.seen)
    claim, name = forced(say, rule, options), group_name(say, group)
    boards = {each: key.seen & ~say.tables.rivals[each] for each in each_candidate(options)}
    if not options & ~group.span:
        yield sentence(f"{claim}, so {name} holds it")
        yield sentence(f"that leaves {ways_left(say, group, key.seen, list(boards.values()))}")
    else:
        yield sentence(claim)
        for option, board in boards.items():
            yield f"- {say.fill(option)} leaves {ways_left(say, group, key.seen, [board])}."
    yield f"In every case, {conclusion(say, key.seen, key.targets)}."
