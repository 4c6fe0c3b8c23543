"""The state machines that ISS packs into its NFA items."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from sudoku_cp.constraints.automaton import Layers
from sudoku_cp.errors import InputError
from sudoku_cp.formats.iss.arguments import base64_of, bytes_in

States = frozenset[int]


class Machine(NamedTuple):
    """`moves` has where a state and a symbol lead. The digits are symbols, and the number after
    the highest is the symbol for the break between two segments."""

    starts: States
    accepting: States
    moves: dict[tuple[int, int], list[int]]

    def after(self, states: States, symbol: int) -> States:
        ends: list[int] = []
        for state in states:
            ends += self.moves.get((state, symbol), ())
        return frozenset(ends)


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._bits, self._at = "".join(f"{byte:08b}" for byte in data), 0
        self.left = len(self._bits)

    def take(self, count: int) -> int:
        if count > self.left:
            raise InputError("its state machine is cut short")
        self.left -= count
        self._at += count
        return int(self._bits[self._at - count : self._at] or "0", 2)


@lru_cache(maxsize=8)
def machine_in(text: str) -> Machine:
    """The start states are numbered first, and then the other accepting ones."""
    bits = _Bits(bytes_in(text))
    form, state_bits, symbols = bits.take(2), bits.take(4) + 1, bits.take(4) + 1
    if form > 1:
        raise InputError("its state machine is of an unknown form")
    starts, others = bits.take(state_bits), bits.take(state_bits)
    accepting_starts = bits.take(starts)
    accepting = {state for state in range(starts) if accepting_starts >> state & 1}
    accepting.update(range(starts, starts + others))
    # Each state has a set of symbols and an end for each, or else a count of such pairs.
    is_packed = form == 1
    head_bits = symbols if is_packed else bits.take(4)
    moves, state = defaultdict[tuple[int, int], list[int]](list), 0
    while head_bits and bits.left >= head_bits:
        head = bits.take(head_bits)
        listed = [symbol for symbol in range(symbols) if head >> symbol & 1]
        for number in range(len(listed) if is_packed else head):
            symbol = listed[number] if is_packed else bits.take((symbols - 1).bit_length())
            moves[state, symbol + 1].append(bits.take(state_bits))
        state += 1
    return Machine(frozenset(range(starts)), frozenset(accepting), dict(moves))


def text_of_machine(layers: Layers, size: int) -> str:
    """In the packed form. State 0 starts, state 1 accepts, and the nodes between them follow."""
    firsts = [*accumulate(map(len, layers[1:]), initial=2)]
    state_bits = (firsts[-1] - 1).bit_length()
    firsts[-1] = 1

    def bits(number: int, count: int) -> str:
        return f"{number:0{count}b}"

    states = []
    for layer, first in zip(layers, firsts, strict=True):
        for edges in layer:
            ends = {d: end for digits, end in edges for d in range(size) if digits >> d + 1 & 1}
            moves = (bits(first + ends[symbol], state_bits) for symbol in sorted(ends))
            states.append(bits(sum(1 << symbol for symbol in ends), size) + "".join(moves))
    states.insert(1, bits(0, size))
    head = ["01", bits(state_bits - 1, 4), bits(size - 1, 4), bits(1, state_bits) * 2, "0"]
    text = "".join(head + states)
    text += "0" * (-len(text) % 8)
    return base64_of(int(text, 2).to_bytes(len(text) // 8))
