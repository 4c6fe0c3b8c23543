"""The constraints that marks of one form and colour would be, if a topic were their rule."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sudoku_cp.constraints import class_of
from sudoku_cp.constraints.base import Cells, Constraint, json_fields
from sudoku_cp.constraints.foreign import Setting, UnmodelledError
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.formats.drawn.mark import Mark
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

_Values = dict[str, Any]


def constraints_for(
    marks: Sequence[Mark], topic: Topic, value: int | None, setting: Setting
) -> list[Constraint]:
    """`value` is the number that the prose gives. Marks that cannot be such a rule make nothing."""
    kind, shape = class_of(topic.kind), setting.shape
    stated = dict([topic.having] if topic.having else [])
    value = topic.implied[1] if value is None and topic.implied else value
    stated |= {topic.value: value} if topic.value and value is not None else {}
    fields, made = {each.name for each in json_fields(kind).values()}, list[Constraint]()
    # A topic's own `make` supplies the rest.
    needed = {it for it in kind.needed(shape) if not topic.make or it in (topic.clue, topic.value)}
    try:
        for own in _values_in(marks, topic, shape):
            values = {name: it for name, it in (stated | own).items() if name in fields}
            if not needed <= values.keys():
                return []
            made += (topic.make or kind.made_in)(setting, **values)
    except UnmodelledError:
        return []
    return [] if any(each.misfit(shape) for each in made) else made


def _values_in(marks: Sequence[Mark], topic: Topic, shape: Shape) -> Iterator[_Values]:
    if any(each.text for each in marks) and not topic.clue:
        raise UnmodelledError("with a text")
    groups = [each.cells for each in marks]
    areas = patches_of(groups[0], shape) if marks[0].form == "shaded" else groups
    match topic.grouping:
        case "twins":
            yield from _twins(areas, shape)
            return
        case "houses":
            groups = groups if len(groups[0]) == shape.size else areas
            if any(len(each) != shape.size for each in groups):
                raise UnmodelledError("of another size")
        case "together":
            groups = [tuple({cell for each in groups for cell in each})]
        case "networks":
            groups = _networks(groups)
        case "each" | "loops" if marks[0].form == "line":
            groups = _whole_lines(groups, may_close=topic.grouping == "loops")
        case _:
            for mark in marks:
                clue = {topic.clue: _clue_in(mark, topic)} if topic.clue and mark.text else {}
                yield {"cells": mark.cells, "cell": mark.cells[0], **mark.fields, **clue}
            return
    yield from ({"cells": cells} for cells in groups)


def _clue_in(mark: Mark, topic: Topic) -> int | tuple[int, ...]:
    is_list = topic.clue == "digits"
    if not re.fullmatch(r"[1-9\s,]+" if is_list else "[0-9]{1,9}", mark.text):
        raise UnmodelledError("with a text")
    return tuple(map(int, re.findall("[1-9]", mark.text))) if is_list else int(mark.text)


def _whole_lines(strokes: list[Cells], *, may_close: bool) -> list[Cells]:
    """Two that meet end to end look like one. Any other end on a line leaves its course open."""
    lines = list({min(each, each[::-1]): each for each in strokes}.values())
    for cell, visits in Counter(cell for line in lines for cell in line).items():
        ending = [line for line in lines if cell in (line[0], line[-1])]
        if visits == len(ending) == 2:
            one, other = (line if line[0] == cell else line[::-1] for line in ending)
            lines = [line for line in lines if line not in ending] + [one[::-1] + other[1:]]
        elif ending and visits > 1 and not (visits == 2 and ending[0][0] == ending[0][-1]):
            raise UnmodelledError("that branches")
    if not may_close and any(line[0] == line[-1] for line in lines):
        raise UnmodelledError("that closes")
    return lines


def _networks(strokes: list[Cells]) -> list[Cells]:
    """Lines that only cross stay apart."""
    networks: list[tuple[set[Cell], set[Cell]]] = []
    for stroke in strokes:
        cells, ends = {*stroke}, {stroke[0], stroke[-1]}
        met = [each for each in networks if each[0] & ends or each[1] & cells]
        networks = [each for each in networks if each not in met]
        networks.append((cells.union(*(it[0] for it in met)), ends.union(*(it[1] for it in met))))
    return [tuple(sorted(cells)) for cells, _ in networks]


def patches_of(cells: Cells, shape: Shape, walls: frozenset[Cells] = frozenset()) -> list[Cells]:
    """The cells that hang together by their sides, where no wall stands between them."""
    left, patches = sorted(cells), []
    while left:
        patch = [left.pop(0)]
        for cell in patch:
            beside = (each for each in left if shape.distance(cell, each) == (0, 1))
            patch += [it for it in beside if (min(cell, it), max(cell, it)) not in walls]
            left = [each for each in left if each not in patch]
        patches.append(tuple(sorted(patch)))
    return patches


def _twins(areas: Sequence[Cells], shape: Shape) -> Iterator[_Values]:
    alike: dict[tuple[tuple[int, int], ...], list[Cells]] = {}
    for area in map(tuple, map(sorted, areas)):
        top, left = shape.place_of(area[0])
        outline = tuple((row - top, column - left) for row, column in map(shape.place_of, area))
        alike.setdefault(outline, []).append(area)
    for first, *copies in alike.values():
        # Single cells may be the parts of a clone that hangs together by its corners.
        if not copies or (len(first) == 1 and len(areas) > 2):
            raise UnmodelledError("without a twin")
        yield from ({"cells": first, "copy": copy} for copy in copies)
