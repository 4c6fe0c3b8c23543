"""A key in words."""

from collections.abc import Callable, Iterable, Iterator

from sudoku_cp.board.candidates import (
    PLANE_MASKS,
    RIVALS,
    cell_of,
    cells_in,
    common_rivals,
    digit_of,
    members,
)
from sudoku_cp.board.cells import UNIT_LETTERS, UNIT_NAMES, UNITS_OF, cell_names
from sudoku_cp.notation.steps import Argument, Key
from sudoku_cp.words.cases import refutations
from sudoku_cp.words.phrases import (
    cells_listed,
    is_digit,
    listed,
    sentence,
    units_listed,
)


def explain_key(key: Key) -> list[str]:
    """Lines that a player can follow on the grid."""
    return list(_WORDINGS[key.argument](key))


def _conclusion(key: Key) -> str:
    return listed(
        f"{listed(cell_names(cells))} cannot be {listed(digits, 'or')}"
        for cells, digits, _ in key.eliminations
    )


def _lines_of(board: int, letter: str) -> set[int]:
    """The units of one kind that the candidates lie in."""
    units = {unit for cell in members(cells_in(board)) for unit in UNITS_OF[cell]}
    return {unit for unit in units if UNIT_LETTERS[unit] == letter}


def _observed(key: Key) -> tuple[int, str]:
    """The observed candidates of a key whose observations are of units, and those units."""
    return key.observed, units_listed(_lines_of(key.observed, key.observations[0].letter))


def _confinement(key: Key) -> Iterator[str]:
    board, unit = _observed(key)
    crossing = units_listed(_lines_of(board, key.eliminations[0].letters))
    digit = key.observations[0].digits
    yield f"In {unit}, {digit} fits only in {cells_listed(board)}."
    yield f"One of those is the {digit} of {crossing} too, so {_conclusion(key)}."


def _count(key: Key) -> Iterator[str]:
    first, letters = key.observations[0], key.eliminations[0].letters
    if first.letter == "N":
        (unit,) = _lines_of(first.board, letters)
        yield f"{cells_listed(first.board)} can hold only {listed(first.digits)}."
        yield f"They use up those digits in {UNIT_NAMES[unit]}, so {_conclusion(key)}."
        return
    board, units = _observed(key)
    if letters == "N":
        yield f"In {units}, {listed(first.digits)} fit only in {cells_listed(board)}."
        yield f"Those digits fill those cells, so {_conclusion(key)}."
    else:
        covers = units_listed(_lines_of(board, letters))
        yield f"In {units}, {first.digits} fits only in {covers}."
        yield f"That takes the {first.digits} of each of {covers}, so {_conclusion(key)}."


def _fins(key: Key) -> Iterator[str]:
    board, units = _observed(key)
    digit, across = key.observations[0].digits, "C" if key.observations[0].letter == "R" else "R"
    yield f"In {units}, {digit} fits only in {cells_listed(board)}."
    for target in members(key.targets):
        struck = board & RIVALS[target]
        left = units_listed(_lines_of(board ^ struck, across))
        room = f"only {left}" if left else "no place"
        yield (
            f"Suppose {is_digit(target)}: that strikes {cells_listed(struck)}, and leaves {room} "
            f"for the {digit}s of {units}: too few."
        )
    yield f"So {_conclusion(key)}."


def _digits_in(board: int) -> list[int]:
    return sorted(set(map(digit_of, members(board))))


def _sets(key: Key) -> Iterator[str]:
    first, second = key.sets
    for each in key.sets:
        cells = set(map(cell_of, members(each)))
        if len(cells) == 1:
            yield f"{cells_listed(each)} is a set by itself: {listed(_digits_in(each), 'or')}."
        else:
            yield f"The set {cells_listed(each)} has all but one of {listed(_digits_in(each))}."
    links = [
        plane + 1
        for plane, mask in enumerate(PLANE_MASKS)
        if first & mask and second & mask and not second & mask & ~common_rivals(first & mask)
    ]
    yield sentence(
        f"the sets cannot both hold {listed(links, 'or both hold')}: those cells see each other"
    )
    if len(links) == 1:
        digits = listed(_digits_in(key.targets))
        yield f"So one set goes without {links[0]}, and holds all its other digits."
        yield f"Either way one set holds {digits}, so a cell that sees all those places cannot."
    else:
        yield "So each set goes without one of those, and holds all its other digits."
        yield "A cell that sees all the places of a digit that is sure to be held cannot have it."
    yield f"So {_conclusion(key)}."


def _suppositions(key: Key) -> Iterator[str]:
    return refutations(key.claims(), key.targets)


_WORDINGS: dict[Argument, Callable[[Key], Iterable[str]]] = {
    "confinement": _confinement,
    "count": _count,
    "fins": _fins,
    "sets": _sets,
    "chain": _suppositions,
    "cases": _suppositions,
}
