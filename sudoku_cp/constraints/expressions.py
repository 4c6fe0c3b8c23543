"""Regular expressions over digits, as automata that never backtrack.

Each digit or class in the expression is a *position*, and a set of positions is an integer with a
bit for each. Reading a digit leads from one set to the next (Glushkov's construction).
"""

import re
from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.errors import InputError
from sudoku_cp.geometry.cells import SYMBOLS, bits_of, members

_MOST_PARTS = 5_000
_DEEPEST = 50
_TOKEN = r"\[[^\]]*\]|\{[0-9]{1,4}(?:,[0-9]{0,4})?\}|\(\?:|\\d|."
_COUNTS = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}


class _Part(NamedTuple):
    """A part of an expression: whether it matches no digits, and where it can start and end."""

    may_be_empty: bool
    first: int
    last: int


_NOTHING = _Part(True, 0, 0)


class Expression:
    """For a line of `length` digits. Position 0 stands before the first."""

    def __init__(self, text: str, size: int, length: int) -> None:
        self._size, self._parts = size, 0
        self._tokens = re.findall(_TOKEN, text.replace(" ", "").removeprefix("^").removesuffix("$"))
        # For each position those that can come next, and for each digit those that match it.
        self._follow, self._matching = [0], [0] * (size + 1)
        whole = self._joined(_Part(False, 1, 1), self._choice(0, len(self._tokens), 0))
        # For each count of digits read, the positions from which the others can end the match.
        self.viable = [whole.last]
        for _ in range(length):
            ahead = self.viable[0] & self._matching[0]
            self.viable.insert(0, bits_of(at for at, it in enumerate(self._follow) if it & ahead))

    def after(self, positions: int, digit: int) -> int:
        """A blank, which is 0, stands for any digit."""
        following = 0
        for position in members(positions):
            following |= self._follow[position]
        return following & self._matching[digit]

    def _choice(self, start: int, end: int, depth: int) -> _Part:
        """Of the tokens from `start` to `end`."""
        options, at = [_NOTHING], start
        while at < end:
            if self._tokens[at] == "|":
                options.append(_NOTHING)
                at += 1
                continue
            stop = self._end_of_atom(at)
            while stop < end and _count_in(self._tokens[stop]):
                stop += 1
            options[-1] = self._joined(options[-1], self._repeated(at, stop, depth))
            at = stop
        first = last = 0
        for option in options:
            first, last = first | option.first, last | option.last
        return _Part(any(option.may_be_empty for option in options), first, last)

    def _end_of_atom(self, start: int) -> int:
        open_groups = 0
        for at in range(start, len(self._tokens)):
            open_groups += self._tokens[at].startswith("(") - (self._tokens[at] == ")")
            if open_groups <= 0:
                return at + 1
        raise InputError("has a ( that is not closed")

    def _repeated(self, start: int, end: int, depth: int) -> _Part:
        """An atom with its counts. Each repeat is read again, as it needs positions of its own."""
        self._parts += 1
        if self._parts > _MOST_PARTS or depth > _DEEPEST:
            raise InputError("is too large a rule: its pattern is too long, or nested too deeply")
        if end - start == 1 or not (count := _count_in(self._tokens[end - 1])):
            if end - start == 1:
                return self._position(self._tokens[start])
            return self._choice(start + 1, end - 1, depth + 1)
        (least, most), whole = count, _NOTHING
        if most is not None and most < least:
            raise InputError(f"has the count {self._tokens[end - 1]}, which runs backward")
        if most == 0:
            self._repeated(start, end - 1, depth + 1)  # A mistake in it is still a mistake.
        copies = max(least, 1) if most is None else most
        for number in range(1, copies + 1):
            part = self._repeated(start, end - 1, depth + 1)
            if most is None and number == copies:
                self._joined(part, part)
            whole = self._joined(
                whole, part._replace(may_be_empty=True) if number > least else part
            )
        return whole

    def _joined(self, one: _Part, other: _Part) -> _Part:
        for position in members(one.last):
            self._follow[position] |= other.first
        return _Part(
            one.may_be_empty and other.may_be_empty,
            one.first | other.first * one.may_be_empty,
            other.last | one.last * other.may_be_empty,
        )

    def _position(self, token: str) -> _Part:
        bit = 1 << len(self._follow)
        self._follow.append(0)
        for digit in self._digits_in(token):
            self._matching[digit] |= bit
            self._matching[0] |= bit
        return _Part(False, bit, bit)

    def _digits_in(self, token: str) -> set[int]:
        every = set(range(1, self._size + 1))
        if token in (".", r"\d"):
            return every
        if len(token) == 1 or not token.startswith("["):
            return {self._digit(token)}
        listed: set[int] = set()
        for low, high in re.findall("(.)(?:-(.))?", token[1:-1].removeprefix("^")):
            if (first := self._digit(low)) > (last := self._digit(high or low)):
                raise InputError(f"has the range {low}-{high}, which runs backward")
            listed.update(range(first, last + 1))
        if not listed:
            raise InputError(f"has the empty class {token}")
        return every - listed if token.startswith("[^") else listed

    def _digit(self, symbol: str) -> int:
        symbols = list(SYMBOLS[: self._size])
        if symbol.upper() not in symbols:
            raise InputError(f"has {symbol!r} where a digit from 1 to {symbols[-1]} should stand")
        return symbols.index(symbol.upper()) + 1


@lru_cache(maxsize=64)
def expression_of(text: str, size: int, length: int) -> Expression:
    """The message of its `InputError` follows the name of the rule."""
    return Expression(text, size, length)


@lru_cache(maxsize=4096)
def reached(expression: Expression, digits: bytes) -> int:
    """The positions that the line's first digits lead to, and from which the match can end."""
    positions = expression.after(reached(expression, digits[:-1]), digits[-1]) if digits else 1
    return positions & expression.viable[len(digits)]


def _count_in(token: str) -> tuple[int, int | None] | None:
    """The least and the most repeats, if the token is a count."""
    if not (found := re.fullmatch(r"\{([0-9]+)(,?)([0-9]*)\}", _COUNTS.get(token, token))):
        return None
    least, has_comma, most = found.groups()
    return int(least), int(most) if most else None if has_comma else int(least)
