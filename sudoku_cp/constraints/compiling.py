"""What a constraint compiles to where it gives only its plain meaning: bans, ties and automata."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations, product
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

# A set of digits for each of some places, side by side, with the first in the lowest bits.
_Options = int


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
        raise too_large(rule, shape, scope) from None


def too_large(rule: PlainRule, shape: Shape, scope: _Scope) -> InputError:
    return InputError(
        f"{rule.name_of(shape, scope)} is too large a rule: its {len(set(scope))} cells "
        "can be filled in too many ways to work out. Split it into smaller rules"
    )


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
    if length == 2:
        return {(0, 1): tuple(pair for pair in product(digits, digits) if not rule.holds(pair))}
    # No pairs say more than those that the automaton shows, and those are far quicker to find.
    layers, width = _layers(rule, outline), outline.size + 1
    shown = _partners_in(layers, outline.size)
    if not _pairs_imply(layers, outline.size, lambda place, digit: shown[place][digit]):
        return None

    every = bits_of(digits)

    @cache
    def rejected(one: int, digit: int) -> _Options:
        """The digits of the later places that `holds` rejects beside this one."""
        found = sum(every << width * gap for gap in range(length - one - 1)) & ~shown[one][digit]
        for bit in () if rule.is_exact and _is_plain(outline) else members(found):
            trial = [0] * length
            trial[one], trial[one + 1 + bit // width] = digit, bit % width
            if rule.holds(trial):
                found ^= 1 << bit
        return found

    def partners(one: int, digit: int) -> _Options:
        gaps = (gap for gap, apart in enumerate(outline.apart[one + 1 :]) if one in apart)
        return ~(rejected(one, digit) | bits_of(width * gap + digit for gap in gaps))

    if not _pairs_imply(layers, outline.size, partners):
        return None
    return {
        (one, other): tuple(
            (a, b)
            for a in digits
            for b in members(rejected(one, a) >> width * (other - one - 1) & every)
        )
        for one, other in combinations(range(length), 2)
    }


def _partners_in(layers: Layers, size: int) -> list[list[_Options]]:
    """For each place and digit, what the later places hold on the paths that have it."""
    found, ahead = [], [0]
    for layer in reversed(layers):
        after, here = defaultdict[int, int](int), []
        for edges in layer:
            options = 0
            for digits, end in edges:
                after[digits] |= ahead[end]
                options |= ahead[end] << size + 1 | digits
            here.append(options)
        partners, ahead = [0] * (size + 1), here
        for digits, options in after.items():
            for digit in members(digits):
                partners[digit] |= options
        found.append(partners)
    return found[::-1]


def _pairs_imply(layers: Layers, size: int, partners: Callable[[int, int], _Options]) -> bool:
    """Whether the automaton takes each filling in which every two digits are partners."""
    width, seen = size + 1, set[tuple[int, int | None, _Options]]()
    every = (1 << width) - 2

    def takes_all(place: int, node: int | None, options: _Options) -> bool:
        """The node is None once the automaton has refused."""
        if place == len(layers):
            return node is not None
        if (place, node, options) in seen:
            return True
        seen.add((place, node, options))
        if not all(options >> width * later & every for later in range(len(layers) - place)):
            return True
        edges = () if node is None else layers[place][node]
        refused = every - sum(digits for digits, _ in edges)
        # Most rules are not of this sort, and a digit that is refused shows that soonest.
        return len(seen) <= MOST_STATES and all(
            takes_all(place + 1, end, options >> width & partners(place, digit))
            for digits, end in ((refused, None), *edges)
            for digit in members(digits & options)
        )

    return takes_all(0, 0, -1)
