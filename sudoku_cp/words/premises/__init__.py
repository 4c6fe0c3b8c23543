"""The keys that rest on a cage, a line, a derived sum or uniqueness, in words."""

from collections.abc import Iterator

from sudoku_cp.analysis.premises import group_of
from sudoku_cp.english import listed, sentence
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.notation.steps import DerivedSum, Kept, Key, Unique
from sudoku_cp.techniques.groups import EVERYTHING, Group, ruled_out
from sudoku_cp.techniques.relations import CONFLICT, REQUIRED
from sudoku_cp.words.phrases import Phrases, a_digit
from sudoku_cp.words.premises.groups import derivation, group_name, leaving, ways_to_fill
from sudoku_cp.words.premises.trials import refutations, subject
from sudoku_cp.words.premises.unique import explain_unique


def explain_premises(say: Phrases, key: Key) -> Iterator[str]:
    if isinstance(first := key.premises[0], Unique):
        yield from explain_unique(say, key, first)
        return
    steps = [step for step in key.premises if not isinstance(step, Unique)]
    groups = [group_of(say.tables, step) for step in steps]
    yield from (derivation(say, step) for step in steps if isinstance(step, DerivedSum))
    if key.technique == CONFLICT:
        yield from _conflict(say, key, groups[0])
    elif key.claims or len(groups) > 1:
        yield from refutations(say, key, groups)
    elif ruled_out(say.tables, groups[0], key.seen) == EVERYTHING:
        yield sentence(f"{group_name(say, groups[0])} cannot be filled from its cells' candidates")
    else:
        yield from ways_to_fill(say, groups[0], key.seen)
        if key.technique == REQUIRED or key.targets & ~groups[0].span:
            yield from _required(say, key, groups[0])
        else:
            yield f"So {leaving(say, key.seen, key.targets)}."


def broken_words(say: Phrases, step: Kept, placed: int) -> str:
    """`A1=4 and B1=9 break the 12-cage at A1`."""
    digits = placed & say.shape.board_with(step.cells, say.shape.digits)
    fills = sorted(each_candidate(digits), key=say.shape.cell_of)
    name = say.ruleset.labelled[step.label].name_of(say.shape, step.cells)
    return f"{listed(map(say.fill, fills))} {'break' if fills[1:] else 'breaks'} {name}"


def _required(say: Phrases, key: Key, group: Group) -> Iterator[str]:
    tables, left = say.tables, key.seen & ~ruled_out(say.tables, group, key.seen)
    others = key.targets
    for digit, plane in enumerate(say.shape.plane_masks, 1):
        places = left & plane
        targets = others & plane & tables.common_rivals(places)
        if targets and ruled_out(tables, group, left ^ places) == EVERYTHING:
            others ^= targets
            yield (
                f"Every way has {a_digit(digit)}, in {say.cells_in(places, 'or')}, "
                f"so {say.struck(targets)}."
            )
    if others:
        fills = listed(map(say.fill, each_candidate(others)), "or")
        yield f"Every way has a digit that clashes with {fills}, so {say.struck(others)}."


def _conflict(say: Phrases, key: Key, group: Group) -> Iterator[str]:
    ((rule, options),) = key.claims
    yield from ways_to_fill(say, group, key.seen)
    if rule < say.shape.area:
        digits = listed(map(say.shape.digit_of, each_candidate(options)), "or")
        yield f"{subject(say, rule)} must be {digits}, and a way that rules that out cannot stand."
    elif options & ~group.span:
        yield sentence(
            f"{subject(say, rule)} must be in {say.cells_in(options, 'or')}, "
            "and a way that rules that out cannot stand"
        )
    else:
        yield sentence(
            f"{subject(say, rule)} must be in {say.cells_in(options, 'or')}, "
            f"so {group_name(say, group)} holds it"
        )
    if inside := key.targets & group.span:
        yield f"In the ways that are left, {leaving(say, key.seen, inside)}."
    if outside := key.targets & ~group.span:
        fills = listed(map(say.fill, each_candidate(outside)), "or")
        yield f"With {fills} no way would be left, so {say.struck(outside)}."
