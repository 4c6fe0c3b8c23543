"""The items of ISS that no kind stands for. Each is worked out as a table, and becomes a `rule`."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise
from typing import Any

from sudoku_cp.constraints.automaton import (
    Layers,
    Outline,
    Step,
    TooLargeError,
    layers_of,
    unrolled,
)
from sudoku_cp.constraints.base import Cells, Constraint, before_blank
from sudoku_cp.constraints.compiling import outline_of
from sudoku_cp.constraints.foreign import Iss, Setting, UnmodelledError
from sudoku_cp.constraints.killer import Killer
from sudoku_cp.constraints.pairs import Pairs
from sudoku_cp.constraints.rule import StoredRule
from sudoku_cp.english import counted, listed
from sudoku_cp.errors import InputError
from sudoku_cp.formats.iss.items import digit_in, number_in
from sudoku_cp.formats.iss.machines import States, machine_in

_Made = Sequence[Constraint]


@dataclass(frozen=True)
class _Walk:
    """A rule that reads its digits in order. Two with the same words are worked out once."""

    name: str
    meaning: str
    start: Hashable = field(compare=False)
    step: Step = field(compare=False)
    accepts: Callable[[Any], bool] = field(default=lambda _: True, compare=False)
    # What else sets it apart, where its words do not say it all.
    source: Hashable = None

    def on(self, cells: Cells, setting: Setting) -> StoredRule:
        shape = setting.shape
        if not 0 < len(cells) <= shape.area:
            raise InputError(f"it needs 1 to {shape.area} cells")
        try:
            layers = _layers(self, outline_of(shape, cells, with_houses=False))
        except TooLargeError:
            raise UnmodelledError("that is too large to work out") from None
        return StoredRule.of(tuple(dict.fromkeys(cells)), layers, shape, self.name, self.meaning)


@lru_cache(maxsize=64)
def _layers(walk: _Walk, outline: Outline) -> Layers:
    if all(len(places) == 1 for places in outline.places):
        return unrolled(outline.size, len(outline.places), walk.start, walk.step, walk.accepts)

    @cache
    def state_after(digits: tuple[int, ...]) -> Hashable:
        if not digits:
            return walk.start
        state = state_after(digits[:-1])
        return None if state is None else walk.step(state, digits[-1])

    def holds(digits: Sequence[int]) -> bool:
        state = state_after(tuple(before_blank(digits)))
        return state is not None and (0 in digits or walk.accepts(state))

    return layers_of(outline, holds, lambda digits: (len(digits), state_after(tuple(digits))))


def _state_machine(setting: Setting, text: str, segments: list[Cells], title: str) -> _Made:
    machine, the_break = machine_in(text), setting.shape.size + 1
    breaks_before = Counter(accumulate(map(len, segments[:-1])))
    cells, last_break = tuple(chain(*segments)), max(breaks_before, default=-1)

    def past_breaks(states: States, place: int) -> States:
        for _ in range(breaks_before[place]):
            states = machine.after(states, the_break)
        return states

    def step(state: tuple[int, States], digit: int) -> Hashable:
        """Past the last break the place no longer matters, and so more states are alike."""
        place, states = state
        if place <= last_break:
            place, states = place + 1, past_breaks(states, place)
        return (place, states) if (states := machine.after(states, digit)) else None

    def accepts(state: tuple[int, States]) -> bool:
        return bool(past_breaks(state[1], len(cells)) & machine.accepting)

    source = text, tuple(map(len, segments))
    return [_Walk(title, "", (0, machine.starts), step, accepts, source).on(cells, setting)]


def _weighted_sum(setting: Setting, text: str, cells: Cells) -> _Made:
    total, _, factors = text.partition("_=_")
    goal, weights = number_in(total), list(map(number_in, factors.split("_")))
    if len(weights) != len(cells):
        raise InputError("it needs a coefficient for each cell")

    def step(state: tuple[int, int], digit: int) -> tuple[int, int]:
        place, so_far = state
        return place + 1, so_far + weights[place] * digit

    words = "weighted sum", f"the digits, in order times {listed(weights)}, add up to {goal}"
    return [_Walk(*words, (0, 0), step, lambda state: state[1] == goal).on(cells, setting)]


def _hidden_skyscraper(setting: Setting, cells: Cells, value: int) -> _Made:
    found = -1

    def step(tallest: int, digit: int) -> int | None:
        if tallest == found or digit == value < tallest:
            return found
        return digit if digit > tallest else None

    meaning = f"in order, the first digit that is lower than one before it is {value}"
    return [_Walk("hidden skyscraper", meaning, 0, step, found.__eq__).on(cells, setting)]


def _value_indexing(setting: Setting, cells: Cells) -> _Made:
    def step(state: tuple[int, ...] | str, digit: int) -> Hashable:
        """The state is the first digit and how far off it is to stand again, until it has."""
        if isinstance(state, str):
            return state
        if len(state) < 2:
            return *state, digit
        if state[1] > 1:
            return state[0], state[1] - 1
        return "found" if digit == state[0] else None

    meaning = "the first digit stands again as many cells after the second as the second says"
    return [_Walk("value indexing", meaning, (), step, lambda it: it == "found").on(cells, setting)]


def _equality_cage(setting: Setting, cells: Cells) -> _Made:
    middle = (setting.shape.size + 1) / 2

    def step(leads: tuple[int, int], digit: int) -> Hashable:
        """By how many the odd digits lead, and by how many the high ones."""
        odd, high = leads[0] + (1 if digit % 2 else -1), leads[1] + (1 if digit > middle else -1)
        return None if digit == middle else (odd, high)

    words = "equality cage", "as many digits are odd as even, and all are high or low, half each"
    return [Killer(cells), _Walk(*words, (0, 0), step, lambda it: it == (0, 0)).on(cells, setting)]


def _containing(setting: Setting, counts: dict[int, int], cells: Cells, *, exactly: bool) -> _Made:
    def step(lacking: tuple[int, ...], digit: int) -> Hashable:
        if digit in lacking:
            at = lacking.index(digit)
            return lacking[:at] + lacking[at + 1 :]
        return None if exactly and digit in counts else lacking

    times = listed(f"the digit {digit} {counted(count, 'time')}" for digit, count in counts.items())
    words = "contents", f"the cells hold {times}{'' if exactly else ', or more often'}"
    start = tuple(Counter(counts).elements())
    return [_Walk(*words, start, step, lambda lacking: not lacking).on(cells, setting)]


def _contain(setting: Setting, text: str, cells: Cells, *, exactly: bool) -> _Made:
    counts = Counter(digit_in(each, setting.shape) for each in text.split("_"))
    return _containing(setting, counts, cells, exactly=exactly)


def _look_and_say(setting: Setting, text: str, cells: Cells) -> _Made:
    pairs = list(zip(text[::2], text[1::2], strict=False))
    counts = {digit_in(digit, setting.shape): number_in(count) for count, digit in pairs}
    if not counts or 2 * len(counts) != len(text):
        raise InputError("its clue must be pairs of a count and a digit, for each digit once")
    return _containing(setting, counts, cells, exactly=True)


def _same_values(setting: Setting, sets: int, cells: Cells) -> _Made:
    shape = setting.shape
    if sets < 1 or len(cells) % sets or not cells:
        raise InputError("its cells do not make that many sets")
    if (length := len(cells) // sets) == 1:
        equal = tuple((digit, digit) for digit in shape.digits)
        return [Pairs(cells, equal, shape, "all", title="same values")]

    def as_often(sought: int, both: Cells) -> StoredRule:
        def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            place, lead = state
            lead += (digit == sought) * (1 if place < length else -1)
            return (place + 1, lead) if 0 <= lead < 2 * length - place else None

        meaning = f"the first {length} cells hold as many {sought}s as the other {length}"
        return _Walk("same values", meaning, (0, 0), step, lambda it: not it[1]).on(both, setting)

    groups = [cells[start : start + length] for start in range(0, len(cells), length)]
    return [as_often(digit, a + b) for a, b in pairwise(groups) for digit in shape.digits]


TABULATED = (
    Iss("NFA", "text lines-of-segments", make=_state_machine),
    Iss("WeightedSum", "text cells", make=_weighted_sum),
    Iss("HiddenSkyscraper", "ends", make=_hidden_skyscraper),
    Iss("ValueIndexing", "cells", make=_value_indexing),
    Iss("EqualityCage", "cells", make=_equality_cage),
    Iss("ContainAtLeast", "text cells", {"exactly": False}, _contain),
    Iss("ContainExact", "text cells", {"exactly": True}, _contain),
    Iss("LookAndSay", "text cells", make=_look_and_say),
    Iss("SameValues", "sets cells", make=_same_values),
)
