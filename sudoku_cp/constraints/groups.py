"""Digits that fall into groups, such as low, middle and high."""

from sudoku_cp.constraints.fields import NumberLists
from sudoku_cp.english import listed
from sudoku_cp.geometry.shape import Shape


def thirds(shape: Shape) -> NumberLists:
    """Where three does not divide the size, the middle group is the odd one out."""
    outer = (shape.size + 1) // 3
    return shape.digits[:outer], shape.digits[outer:-outer], shape.digits[-outer:]


def remainders(shape: Shape, modulus: int) -> NumberLists:
    return tuple(shape.digits[first::modulus] for first in range(modulus))


def numbered(groups: NumberLists) -> dict[int, int]:
    """Each digit's group."""
    return {digit: number for number, group in enumerate(groups) for digit in group}


def in_words(groups: NumberLists) -> str:
    """`1/2/3, 4/5/6 and 7/8/9`."""
    return listed("/".join(map(str, group)) for group in groups)


def flaw_of(groups: NumberLists, shape: Shape) -> str | None:
    digits = sorted(digit for group in groups for digit in group)
    if len(groups) < 2 or not all(groups) or digits != list(shape.digits):
        return f"needs two or more groups that share out the digits 1 to {shape.size}"
    return None
