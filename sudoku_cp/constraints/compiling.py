"""What a constraint compiles to where it gives only its plain meaning: bans, ties and automata."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple, TypeVar

from sudoku_cp.constraints.automaton import (
    MOST_STATES,
    Automaton,
    Layers,
    Outline,
    TooLargeError,
    layers_of,
)
from sudoku_cp.constraints.sharing import PlainRule, shared
from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import Candidate, Cell, bits_of, members
from sudoku_cp.geometry.shape import Shape

T = TypeVar("T")
_Scope = tuple[Cell, ...]
_DigitPairs = tuple[tuple[int, int], ...]

# A node, or None once the automaton has refused, and the digits that each cell to come can take.
_Walk = tuple[int | None, tuple[int, ...]]
# Of random fillings, for one that shows a rule to be more than its pairs.
_TRIES = 30


class Compiled(NamedTuple):
    """`ties` has the pairs of cells for each list of the pairs of digits that they cannot hold."""

    bans: list[Candidate]
    ties: dict[_DigitPairs, list[tuple[Cell, Cell]]]
    relations: list[Automaton]


@lru_cache(maxsize=1024)
def compiled(rule: PlainRule, shape: Shape) -> Compiled:
    """Bans or ties for each scope of which they can say all, and an automaton for any other."""
    found = Compiled([], defaultdict(list), [])
    for scope in rule.scopes(shape):
        if len(set(scope)) == 1:
            banned = [digit for digit in shape.digits if not rule.holds([digit] * len(scope))]
            found.bans.extend(shape.candidate(scope[0], digit) for digit in banned)
        elif (clashes := _shared(_clashes_that_say_all, rule, shape, scope)) is not None:
            for (one, other), digits in clashes.items():
                found.ties[digits].append((scope[one], scope[other]))
        else:
            found.relations.append(_automaton(rule, shape, scope))
    return found


def automata(rule: PlainRule, shape: Shape) -> list[Automaton]:
    """One for each scope: the `relations` of a kind that gives some other form of its own."""
    return [_automaton(rule, shape, scope) for scope in rule.scopes(shape)]


def outline_of(shape: Shape, scope: _Scope, *, with_houses: bool) -> Outline:
    """`with_houses` leaves out the fillings that repeat a digit in a row, column or block."""
    if not with_houses and len(set(scope)) == len(scope):
        return _plain_outline(shape.size, len(scope))
    places = defaultdict[Cell, list[int]](list)
    for place, cell in enumerate(scope):
        places[cell].append(place)
    apart = [
        tuple(
            its[0]
            for other, its in places.items()
            if with_houses and its[0] < own[0] and _share_a_house(shape, cell, other)
        )
        for cell, own in places.items()
    ]
    return Outline(shape.size, tuple(map(tuple, places.values())), tuple(apart))


@cache
def _plain_outline(size: int, length: int) -> Outline:
    return Outline(size, tuple((place,) for place in range(length)), ((),) * length)


def _is_plain(outline: Outline) -> bool:
    """Whether each cell stands once in the scope, and none is known to differ from another."""
    return outline == _plain_outline(outline.size, len(outline.places))


def _share_a_house(shape: Shape, cell: Cell, other: Cell) -> bool:
    (row, column), (its_row, its_column) = shape.place_of(cell), shape.place_of(other)
    height, width = shape.blocks or (1, 1)
    in_block = row // height == its_row // height and column // width == its_column // width
    return row == its_row or column == its_column or in_block


def _automaton(rule: PlainRule, shape: Shape, scope: _Scope) -> Automaton:
    return Automaton(tuple(dict.fromkeys(scope)), _shared(_layers, rule, shape, scope))


def _shared(
    work: Callable[[PlainRule, Outline], T], rule: PlainRule, shape: Shape, scope: _Scope
) -> T:
    """What the cached work gives for the scope, which equal rules on other cells then share."""
    # With a gist, telling which digits a house has had would only add states.
    outline = outline_of(shape, scope, with_houses=len(scope) > 2 and rule.gist([1]) is None)
    try:
        return shared(work, rule, outline)
    except TooLargeError:
        raise InputError(
            f"{rule.name_of(shape, scope)} is too large a rule: its {len(outline.places)} cells "
            "can be filled in too many ways to work out. Split it into smaller rules"
        ) from None


@lru_cache(maxsize=256)
def _layers(rule: PlainRule, outline: Outline) -> Layers:
    if _is_plain(outline) and (own := rule.layers(outline.size, len(outline.places))):
        return own
    return layers_of(outline, rule.holds, None if rule.gist([1]) is None else rule.gist)


@lru_cache(maxsize=256)
def _clashes_that_say_all(
    rule: PlainRule, outline: Outline
) -> dict[tuple[int, int], _DigitPairs] | None:
    """For two places, the digits that `holds` rejects there. None if it rejects anything else."""
    length, digits = sum(map(len, outline.places)), range(1, outline.size + 1)
    # The step checker seeks rivals in no scope that is longer than a row.
    if length > min(len(outline.places), outline.size):
        return None
    if length > 2 and _is_plain(outline) and _plainly_says_more(rule, outline):
        return None

    @cache
    def partners(one: int, digit: int, other: int) -> int:
        trial = [0] * length
        trial[one] = digit
        return bits_of(d for d in digits if rule.holds([*trial[:other], d, *trial[other + 1 :]]))

    if length > 2 and not _pairs_imply(_layers(rule, outline), outline, partners):
        return None
    return {
        (one, other): tuple(
            (a, b) for a, b in product(digits, digits) if not partners(one, a, other) >> b & 1
        )
        for one, other in combinations(range(length), 2)
    }


def _plainly_says_more(rule: PlainRule, outline: Outline) -> bool:
    """Whether one wrong digit in some good filling breaks the rule, though no pair shows it.

    That is so for most wide rules, and far quicker to see than what `_pairs_imply` finds out.
    """
    layers, random = _layers(rule, outline), Random(0)
    for _ in range(_TRIES if layers[0][0] else 0):
        filling, node = [], 0
        for layer in layers:
            digits, node = random.choice(layer[node])
            filling.append(random.choice(members(digits)))
        changed = random.randrange(len(filling))
        filling[changed] = random.randint(1, outline.size)
        pairs = (
            [digit * (place in (changed, other)) for place, digit in enumerate(filling)]
            for other in range(len(filling))
        )
        if not rule.holds(filling) and all(map(rule.holds, pairs)):
            return True
    return False


def _pairs_imply(
    layers: Layers, outline: Outline, partners: Callable[[int, int, int], int]
) -> bool:
    """Whether the automaton takes each filling in which every two digits are partners."""
    seen: set[_Walk] = set()

    def takes_all(node: int | None, options: tuple[int, ...]) -> bool:
        if not options:
            return node is not None
        if (node, options) in seen:
            return True
        seen.add((node, options))
        place = len(layers) - len(options)
        edges = () if node is None else layers[place][node]
        ends = {digit: end for digits, end in edges for digit in members(digits)}
        # Most rules are not of this sort, and a digit that is refused shows that soonest.
        for digit in sorted(members(options[0]), key=ends.__contains__):
            later = tuple(
                each & partners(place, digit, other) & ~((place in outline.apart[other]) << digit)
                for other, each in enumerate(options[1:], place + 1)
            )
            if len(seen) > MOST_STATES or (all(later) and not takes_all(ends.get(digit), later)):
                return False
        return True

    return takes_all(0, (bits_of(range(1, outline.size + 1)),) * len(layers))
