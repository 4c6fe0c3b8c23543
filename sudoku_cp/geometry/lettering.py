"""Answering in the user's own symbols, for a grid that runs from 0 to F, or from A to I."""

from functools import lru_cache
from typing import Self, cast

from sudoku_cp.geometry.cells import SYMBOLS, Candidate, Digit
from sudoku_cp.geometry.shape import Shape


class _Symbol(int):
    """A digit that counts as its number, and prints as its symbol."""

    text: str

    def __new__(cls, digit: int, text: str) -> Self:
        symbol = super().__new__(cls, digit)
        symbol.text = text
        return symbol

    def __str__(self) -> str:
        return self.text


class _Lettered(Shape):
    def __init__(self, shape: Shape, symbols: str) -> None:
        super().__init__(shape.size, shape.blocks)
        self.digits = tuple(cast(Digit, _Symbol(*each)) for each in enumerate(symbols, 1))

    def digit_of(self, candidate: Candidate) -> Digit:
        return self.digits[candidate // self.area]


@lru_cache(maxsize=16)
def lettered(shape: Shape, symbols: str | None) -> Shape:
    """The shape for words and pictures: each digit that it gives out prints as its symbol."""
    return _Lettered(shape, symbols) if symbols else shape


def in_symbols(grid: str, symbols: str | None) -> str:
    return grid.translate(str.maketrans(SYMBOLS[: len(symbols)], symbols)) if symbols else grid


def from_symbols(grid: str, symbols: str | None) -> str:
    return grid.translate(str.maketrans(symbols, SYMBOLS[: len(symbols)])) if symbols else grid
