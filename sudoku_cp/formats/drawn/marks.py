"""From figures to marks. A line and the circles on it may be one mark, such as a thermometer."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from math import dist

from sudoku_cp.constraints.base import Cells
from sudoku_cp.formats.drawn import strokes, symbols
from sudoku_cp.formats.drawn.colours import name_of
from sudoku_cp.formats.drawn.figures import Cage, Figure, Stroke, Symbol
from sudoku_cp.formats.drawn.mark import Mark, cells_at
from sudoku_cp.geometry.cells import Cell
from sudoku_cp.geometry.shape import Shape

# New marks, and those that they were made of.
_Built = tuple[list[Mark], list[Mark]]


def marks_of(figures: Sequence[Figure], shape: Shape, spoken_of: Collection[str]) -> list[Mark]:
    """A circle on a line is part of it only if the prose speaks of such a form."""
    loose = list(symbols.with_their_texts([it for it in figures if isinstance(it, Symbol)], shape))
    marks = [_of_a_cage(each, shape) for each in figures if isinstance(each, Cage)]
    for stroke in (each for each in figures if isinstance(each, Stroke)):
        if (walls := strokes.walls_of(stroke, shape)) is not None:
            fields = {"walls": walls}
            marks.append(Mark("border", "line", (), stroke.paint, "", fields, stroke.origins))
        elif (mark := strokes.mark_of(stroke, shape)).form == "pointer":
            marks.append(_with_its_clue(mark, stroke, loose, shape))
        else:
            marks.append(mark)
    marks += (symbols.mark_of(each, shape) for each in loose)
    marks, ends = _without_cores(marks), list[Mark]()
    # A line has one form, but a circle may be the end of lines of several.
    for form, build in _BUILDERS.items():
        built, parts = build(marks) if form in spoken_of else ([], [])
        marks = [*built, *_without(marks, [it for it in parts if it.form in ("line", "shaft")])]
        ends += parts
    return _with_shadings_whole(_without(marks, ends))


def _without(marks: Sequence[Mark], others: Sequence[Mark]) -> list[Mark]:
    gone = set(map(id, others))
    return [each for each in marks if id(each) not in gone]


def _of_a_cage(cage: Cage, shape: Shape) -> Mark:
    cells = cells_at(dict.fromkeys(cage.places), shape)
    noun = "hidden cage" if cage.is_hidden else "cage"
    return Mark(noun if cells else "", noun, cells, cage.paint, cage.text, origins=cage.origins)


def _with_its_clue(pointer: Mark, stroke: Stroke, loose: list[Symbol], shape: Shape) -> Mark:
    """The nearest text outside the grid, which is taken from the `loose` symbols."""
    tail, head = stroke.points[0], stroke.points[-1]
    back = 0.3 / dist(tail, head)
    behind = tail[0] + (tail[0] - head[0]) * back, tail[1] + (tail[1] - head[1]) * back
    near = [it for it in loose if it.text and dist(it.centre, behind) < 0.7]
    near = [it for it in near if not symbols.is_inside(it.centre, shape)]
    if not near:
        return pointer._replace(form="outside-arrow")
    loose.remove(clue := min(near, key=lambda each: dist(each.centre, behind)))
    origins = (*pointer.origins, *clue.origins)
    return Mark("outside-arrow", "diagonal clue", pointer.cells, text=clue.text, origins=origins)


def _made_of(line: Mark, form: str, noun: str, cells: Cells, *parts: Mark) -> Mark:
    origins = (*line.origins, *(origin for each in parts for origin in each.origins))
    return line._replace(form=form, noun=noun, cells=cells, origins=origins)


def _by_cell(marks: Sequence[Mark], *forms: str) -> dict[Cell, list[Mark]]:
    found = defaultdict[Cell, list[Mark]](list)
    for each in (each for each in marks if each.form in forms):
        for cell in each.cells:
            found[cell].append(each)
    return found


def _thermometers(marks: list[Mark]) -> _Built:
    """Each runs from a bulb of its own colour, or else branches from another."""
    circles, parts, built = _by_cell(marks, "circle"), list[Mark](), list[Mark]()
    reached = set[tuple[str, Cell]]()

    def add(line: Mark, cells: Cells, *bulbs: Mark) -> None:
        built.append(_made_of(line, "bulb-line", "thermometer", cells, *bulbs))
        reached.update((line.paint, cell) for cell in cells)
        parts.extend([line, *bulbs])

    others = []
    for line in (each for each in marks if each.form == "line"):
        colour, cells = name_of(line.paint), line.cells
        on_it = ([it for it in circles[cell] if name_of(it.paint) == colour] for cell in cells)
        bulbs = {at: own for at, own in enumerate(on_it) if own}
        if not bulbs:
            others.append(line)
            continue
        at = next((end for end in (0, len(cells) - 1) if end in bulbs), min(bulbs))
        for way in cells[at:], cells[at::-1]:
            if way[1:]:
                add(line, way, *bulbs[at])
    while branches := [it for it in others if {(it.paint, it.cells[n]) for n in (0, -1)} & reached]:
        for line in branches:
            others.remove(line)
            add(line, line.cells if (line.paint, line.cells[0]) in reached else line.cells[::-1])
    return built, parts


def _arrows(marks: list[Mark]) -> _Built:
    """Each runs from a circle or a pill, or else branches from one other."""
    circles, parts, built = _by_cell(marks, "circle", "pill"), list[Mark](), list[Mark]()
    shafts = [each for each in marks if each.form == "shaft"]
    for shaft in (each for each in shafts if circles[each.cells[0]]):
        bulbs = circles[shaft.cells[0]]
        bulb = max((each.cells for each in bulbs), key=len)
        cells = tuple(cell for cell in shaft.cells if cell not in bulb)
        built.append(
            _made_of(shaft, "arrow", "arrow", cells, *bulbs)._replace(fields={"bulb": bulb})
        )
        parts += [shaft, *(each for each in bulbs if each.cells == bulb)]
    stems = _by_cell(built, "arrow")
    for shaft in (each for each in shafts if not circles[each.cells[0]]):
        if len(stems[shaft.cells[0]]) == 1:
            (stem,) = stems[shaft.cells[0]]
            cells = stem.cells[: stem.cells.index(shaft.cells[0])] + shaft.cells
            built.append(_made_of(stem, "arrow", "arrow", cells, shaft))
            parts.append(shaft)
    return built, parts


def _between(marks: list[Mark], end: str) -> _Built:
    """Each runs from one circle or diamond to the next."""
    ends, parts, built = _by_cell(marks, end), list[Mark](), list[Mark]()
    for line in (each for each in marks if each.form == "line"):
        cells = line.cells
        if ends[cells[0]] and ends[cells[-1]]:
            for first, last in pairwise(at for at, cell in enumerate(cells) if ends[cell]):
                own = [ends[cells[first]][0], ends[cells[last]][0]]
                built.append(_made_of(line, f"{end}s-line", "line", cells[first : last + 1], *own))
                parts += [line, *own]
    return built, parts


_BUILDERS: dict[str, Callable[[list[Mark]], _Built]] = {
    "bulb-line": _thermometers,
    "arrow": _arrows,
    "circles-line": lambda marks: _between(marks, "circle"),
    "diamonds-line": lambda marks: _between(marks, "diamond"),
}


def _without_cores(marks: Sequence[Mark]) -> list[Mark]:
    """A white line on another makes one hollow line."""
    lines = [each for each in marks if each.form == "line"]
    coloured = {each.cells for each in lines if name_of(each.paint) != "white"}
    cores = [it for it in lines if name_of(it.paint) == "white" and it.cells in coloured]
    hollow = {each.cells for each in cores}
    return [it._replace(is_hollow=it.cells in hollow) for it in _without(marks, cores)]


def _with_shadings_whole(marks: Sequence[Mark]) -> list[Mark]:
    """All cells of one shade are one mark."""
    shades = defaultdict[str, list[Mark]](list)
    for each in (each for each in marks if each.form == "shaded"):
        shades[each.paint].append(each)
    whole = []
    for paint, own in shades.items():
        cells = tuple(sorted({cell for each in own for cell in each.cells}))
        whole.append(_made_of(Mark("", "", paint=paint), "shaded", "cell", cells, *own))
    return [*whole, *(each for each in marks if each.form != "shaded")]
