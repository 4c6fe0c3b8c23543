"""A key in words."""

from collections.abc import Callable, Iterable, Iterator

from sudoku_cp.english import listed, sentence
from sudoku_cp.geometry.cells import Digit, each_candidate
from sudoku_cp.model.tables import CELL_LABEL
from sudoku_cp.notation.steps import Argument, Key
from sudoku_cp.words.cases import refutations
from sudoku_cp.words.phrases import Phrases


def explain_key(say: Phrases, key: Key) -> list[str]:
    """Lines that a player can follow on the grid."""
    return [*_WORDINGS[key.argument](say, key), *_ties_used(say, key)]


def _ties_used(say: Phrases, key: Key) -> Iterator[str]:
    """A rival through a tie shares no unit, so the reader needs the rule."""
    labels = {label for elimination in key.eliminations for label in elimination.labels}
    if say.tables.tied and key.argument in ("sets", "chain", "cases"):
        for candidate in each_candidate(observed := key.observed):
            by_label = say.tables.rivals_by_label(candidate)
            labels.update(label for label, rivals in by_label.items() if rivals & observed)
    tied = {say.constraint(label): label for label in say.tables.tied if label in labels}
    for name, label in tied.items():
        yield f"This uses {name}: {say.ruleset.labelled[label].meaning}."


def _conclusion(say: Phrases, key: Key) -> str:
    return listed(
        f"{say.cells(cells)} cannot be {listed(digits, 'or')}"
        for cells, digits, _ in key.eliminations
    )


def _lines_of(say: Phrases, board: int, label: str) -> set[int]:
    """The units of one label that the candidates lie in."""
    cells = say.shape.cells_in(board)
    return {
        unit for unit in say.tables.units_labelled(label) if say.tables.unit_cells[unit] & cells
    }


def _observed(say: Phrases, key: Key) -> tuple[int, str]:
    """The observed candidates of a key whose observations are of units, and those units."""
    return key.observed, say.units(_lines_of(say, key.observed, key.observations[0].label))


def _confinement(say: Phrases, key: Key) -> Iterator[str]:
    board, unit = _observed(say, key)
    crossing = say.units(_lines_of(say, board, key.eliminations[0].labels[0]))
    (digit,) = key.observations[0].digits
    yield f"In {unit}, {digit} fits only in {say.cells_in(board)}."
    yield f"One of those is the {digit} of {crossing} too, so {_conclusion(say, key)}."


def _rival(say: Phrases, key: Key) -> Iterator[str]:
    ((cells, digits, label),) = key.observations
    if label == CELL_LABEL:
        yield f"{say.cells(cells)} can only be {listed(digits, 'or')}."
    else:
        yield f"In {_observed(say, key)[1]}, {digits[0]} fits only in {say.cells(cells)}."
    yield f"Whichever it is, {_conclusion(say, key)}."


def _count(say: Phrases, key: Key) -> Iterator[str]:
    first, (label,) = key.observations[0], key.eliminations[0].labels
    if first.label == CELL_LABEL:
        (unit,) = _lines_of(say, key.observed, label)
        yield f"{say.cells(first.cells)} can hold only {listed(first.digits)}."
        yield f"They use up those digits in {say.unit(unit)}, so {_conclusion(say, key)}."
        return
    board, units = _observed(say, key)
    if label == CELL_LABEL:
        yield f"In {units}, {listed(first.digits)} fit only in {say.cells_in(board)}."
        yield f"Those digits fill those cells, so {_conclusion(say, key)}."
    else:
        covers, (digit,) = say.units(_lines_of(say, board, label)), first.digits
        yield f"In {units}, {digit} fits only in {covers}."
        yield f"That takes the {digit} of each of {covers}, so {_conclusion(say, key)}."


def _fins(say: Phrases, key: Key) -> Iterator[str]:
    board, units = _observed(say, key)
    (digit,), across = key.observations[0].digits, "C" if key.observations[0].label == "R" else "R"
    yield f"In {units}, {digit} fits only in {say.cells_in(board)}."
    for target in each_candidate(key.targets):
        struck = board & say.tables.rivals[target]
        left = say.units(_lines_of(say, board ^ struck, across))
        room = f"only {left}" if left else "no place"
        yield (
            f"Suppose {say.is_digit(target)}: that strikes {say.cells_in(struck)}, and leaves "
            f"{room} for the {digit}s of {units}: too few."
        )
    yield f"So {_conclusion(say, key)}."


def _digits_in(say: Phrases, board: int) -> list[Digit]:
    return sorted(set(map(say.shape.digit_of, each_candidate(board))))


def _sets(say: Phrases, key: Key) -> Iterator[str]:
    first, second = key.sets
    for each in key.sets:
        if say.shape.cells_in(each).bit_count() == 1:
            yield f"{say.cells_in(each)} is a set by itself: {listed(_digits_in(say, each), 'or')}."
        else:
            digits = listed(_digits_in(say, each))
            yield f"The set {say.cells_in(each)} has all but one of {digits}."
    links = [
        plane + 1
        for plane, mask in enumerate(say.shape.plane_masks)
        if first & mask
        and second & mask
        and not second & mask & ~say.tables.common_rivals(first & mask)
    ]
    yield sentence(
        f"the sets cannot both hold {listed(links, 'or both hold')}: those cells see each other"
    )
    if len(links) == 1:
        digits = listed(_digits_in(say, key.targets))
        yield f"So one set goes without {links[0]}, and holds all its other digits."
        yield f"Either way one set holds {digits}, so a cell that sees all those places cannot."
    else:
        yield "So each set goes without one of those, and holds all its other digits."
        yield "A cell that sees all the places of a digit that is sure to be held cannot have it."
    yield f"So {_conclusion(say, key)}."


def _suppositions(say: Phrases, key: Key) -> Iterator[str]:
    return refutations(say, key.claims, key.targets)


_WORDINGS: dict[Argument, Callable[[Phrases, Key], Iterable[str]]] = {
    "confinement": _confinement,
    "rival": _rival,
    "count": _count,
    "fins": _fins,
    "sets": _sets,
    "chain": _suppositions,
    "cases": _suppositions,
}
