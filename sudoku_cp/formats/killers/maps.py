"""A map with a label for each cell's cage, and the sums: by label, in order, or as a grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import eq

from sudoku_cp.formats.cells.spelling import SIDES
from sudoku_cp.formats.killers.layouts import Cage, Layout, Place, patches

_Groups = dict[str, tuple[Place, ...]]
_SIDEWAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_BLANKS = frozenset({"", ".", "..", "-", "--", "_", "*", "-1"})


def is_map(labels: Sequence[str]) -> bool:
    """Whether its labels lie together, as the digits of no puzzle do."""
    if not (size := SIDES.get(len(labels))):
        return False
    is_caged = [label not in _BLANKS and label != "0" for label in labels]
    alike = sum(sum(compress(map(eq, labels, labels[far:]), is_caged)) for far in (1, size))
    return 3 * alike >= max(sum(is_caged), 3 * size - 3)


def is_surely_of_cages(labels: Sequence[str]) -> bool:
    """Unlike a jigsaw's map, it has many more labels than rows."""
    cages = [Cage(None, places) for places in _groups(labels).values()]
    return len(cages) > SIDES[len(labels)] + 3 and all(map(Cage.is_connected, cages))


def layout_by_grid(labels: Sequence[str], sums: Sequence[str]) -> Layout | None:
    """Each cage has its sum in one cell, or in all. Cages that do not touch may share a label."""
    size = SIDES[len(labels)]
    for groups in (_groups(labels).values(), _apart(labels)):
        cells = ([sums[row * size + column] for row, column in group] for group in groups)
        stated = [{int(each) for each in own if _is_sum(each)} - {0} for own in cells]
        if all(len(each) == 1 for each in stated):
            return _if_sound(zip(map(min, stated), groups, strict=True), size)
    return None


def layout_of_sums(sums: Sequence[str]) -> Layout | None:
    """A grid with its cage's sum in each cell is its own map, unless two equal cages touch."""
    layout = layout_by_grid(sums, sums)
    return layout if layout and layout.is_full and not layout.surplus else None


def layout_by_list(labels: Sequence[str], tokens: Sequence[str]) -> tuple[Layout, int] | None:
    """With how many of the tokens it takes."""
    for cages, count in _with_listed_sums(labels, tokens):
        if all(_is_sum(total) for total, _ in cages):
            numbered = ((int(total), group) for total, group in cages)
            if layout := _if_sound(numbered, SIDES[len(labels)]):
                return layout, count
    return None


def _with_listed_sums(
    labels: Sequence[str], tokens: Sequence[str]
) -> Iterator[tuple[list[tuple[str, tuple[Place, ...]]], int]]:
    groups = _groups(labels)
    pairs = tokens[: 2 * len(groups)]
    for names, sums in (pairs[::2], pairs[1::2]), (pairs[1::2], pairs[::2]):
        if set(names) == groups.keys() and len(names) == len(sums):
            yield list(zip(sums, map(groups.__getitem__, names), strict=True)), len(pairs)
    by_label = [groups[label] for label in _in_order(list(groups))]
    for order in by_label, list(groups.values()), _apart(labels):
        # A list may start with its length, or with a 0 for the label that no cage has.
        for start in (0, 1) if tokens and tokens[0] in ("0", str(len(order))) else (0,):
            if len(sums := tokens[start : start + len(order)]) == len(order):
                yield list(zip(sums, order, strict=True)), start + len(order)


def _in_order(labels: list[str]) -> list[str]:
    """Digits, small letters and capitals each in their order, and those three as they appear."""
    if not all(map(str.isalnum, labels)):
        return labels
    sorts = list(dict.fromkeys((label.isdigit(), label.islower()) for label in labels))
    return sorted(labels, key=lambda it: (sorts.index((it.isdigit(), it.islower())), len(it), it))


def _groups(labels: Sequence[str]) -> _Groups:
    size, places = SIDES[len(labels)], defaultdict[str, list[Place]](list)
    for cell, label in enumerate(labels):
        if label not in _BLANKS:
            places[label].append(divmod(cell, size))
    zeros = places.get("0", [])
    if len(zeros) > size or (zeros and not Cage(None, tuple(zeros)).is_connected()):
        del places["0"]
    return {label: tuple(own) for label, own in places.items()}


def _apart(labels: Sequence[str]) -> list[tuple[Place, ...]]:
    return sorted(it for group in _groups(labels).values() for it in patches(group, _SIDEWAYS))


def _is_sum(token: str) -> bool:
    return token.isascii() and token.isdigit() and len(token) < 4


def _if_sound(cages: Iterable[tuple[int, tuple[Place, ...]]], size: int) -> Layout | None:
    layout = Layout(tuple(Cage(total or None, places) for total, places in cages), "a map", size)
    return layout if layout.is_sound and layout.has_sums else None
