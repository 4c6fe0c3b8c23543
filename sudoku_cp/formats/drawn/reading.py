"""A puzzle under its prose and its drawings. Each is an applied rule, plainly none, or unread."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sudoku_cp.constraints.foreign import Setting
from sudoku_cp.constraints.looks import Area, Cage, CellMark
from sudoku_cp.constraints.min_max import MinMax
from sudoku_cp.constraints.spoken import MARKS
from sudoku_cp.constraints.zipper import Zipper
from sudoku_cp.english import counted
from sudoku_cp.errors import InputError
from sudoku_cp.formats.cursor import excerpt, printable
from sudoku_cp.formats.drawn.choosing import Choice, Group
from sudoku_cp.formats.drawn.figures import Figure
from sudoku_cp.formats.drawn.mark import Mark
from sudoku_cp.formats.drawn.marks import marks_of
from sudoku_cp.formats.prose.account import Prose, accounted
from sudoku_cp.formats.prose.claims import Claim
from sudoku_cp.geometry.cells import BLANK
from sudoku_cp.geometry.shape import shape_of
from sudoku_cp.model.position import Drawn, Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.statements import is_true_of

_MOST_FIGURES = 2_000
_MOST_PAINTS = 100
# What a drawing that is none of the `MARKS` could still be, as prose has it.
_VAGUE = {
    "line": "line",
    "arrow": "line outside",
    "circle": "circle dot corner outside text",
    "dot": "circle dot",
    "rectangle": "square shaded",
    "text": "text outside corner",
}


def with_drawings(
    position: Position, prose: Prose, figures: Sequence[Figure]
) -> tuple[Position, set[int]]:
    """The position with all that these add, and the origins of the figures that became rules."""
    if len(figures) > _MOST_FIGURES:
        raise InputError(f"there are more drawings than the limit of {_MOST_FIGURES:,}")
    position = position.with_unread(*_only_for_show(position, prose))
    claims = [*prose.claims, *prose.hints] if figures else []
    forms = {form for each in claims for form in each.topic.drawn.split()}
    groups = defaultdict[tuple[str, str], list[Mark]](list)
    of_any_colour = _forms_taken_together(prose.claims)
    for mark in marks_of(figures, position.shape, forms):
        groups[mark.form, "" if mark.form in of_any_colour else mark.paint].append(mark)
    if len({paint for form, paint in groups if form in forms}) > _MOST_PAINTS:
        raise InputError(f"the drawings have more colours than the limit of {_MOST_PAINTS}")
    left, taken, own = list[Mark](), set[int](), position.ruleset.constraints
    regions = _regions(position.ruleset) if groups else []
    for (form, paint), marks in groups.items():
        others = [each for its_form, each in groups if its_form == form and each != paint]
        setting = Setting(position.shape, regions, position.ruleset.constraints)
        group = Group(marks, others, own, setting, position.answer_key)
        if form in forms and (choices := _chosen(group, position.ruleset, prose)):
            position = _with_rules(position, marks, choices)
            taken.update(origin for each in marks for origin in each.origins)
        else:
            left += marks
    prose = prose.beside(position.ruleset) if position.drawn else prose
    looks = {it for each in left for it in MARKS.get(each.form, _VAGUE.get(each.noun, "")).split()}
    # A drawing may show a rule that only the prose adds.
    read = accounted(position, prose, looks)
    unread = [each for each in left if not _is_no_rule(each, read.ruleset, prose)]
    if unread:
        read = accounted(position.with_unread(*_described(unread)), prose, looks)
    return read, taken


def _forms_taken_together(claims: Sequence[Claim]) -> set[str]:
    """If "shaded cells" are a fortress, they are one fortress, whatever their colours."""
    together = [each for each in claims if each.topic.grouping == "together"]
    by_colour = {form for each in claims if each.colours for form in each.topic.drawn.split()}
    return {each.topic.drawn for each in together} - by_colour


def _chosen(group: Group, ruleset: Ruleset, prose: Prose) -> list[Choice]:
    marks, claims, hints = group.marks, prose.claims, prose.hints
    if marks[0].form == "sign" and all(_is_trim(each, ruleset) for each in marks):
        return []
    # Shading or an outline that shows the file's own constraints says no more than they do.
    if all(_shows_areas(each, ruleset) for each in marks):
        claims = [each for each in claims if not each.topic.marks_in(ruleset.constraints)]
        hints = []
    return group.stated(claims) or group.hinted(hints)


def _with_rules(position: Position, marks: list[Mark], choices: list[Choice]) -> Position:
    for topic, value, constraints in choices:
        values = [topic.having] if topic.having else []
        values += [(topic.value, value)] if topic.value and value and not topic.implied else []
        title = marks[0].title if marks[0].title == marks[-1].title else marks[0].noun
        drawn = Drawn(_count(marks), title, topic.kind, tuple(values))
        ruleset = position.ruleset.adding(constraints)
        position = replace(position, ruleset=ruleset, drawn=(*position.drawn, drawn))
    return position


def _regions(ruleset: Ruleset) -> list[int | None]:
    blocks = ruleset.labelled["B"].scopes(ruleset.shape) if "B" in ruleset.labelled else ()
    region_of = {cell: number for number, cells in enumerate(blocks) for cell in cells}
    return [region_of.get(cell) for cell in ruleset.shape.cells]


def _is_no_rule(mark: Mark, ruleset: Ruleset, prose: Prose) -> bool:
    """Whether it only shows what the rules have already, or the prose calls it decoration."""
    shape, cells = ruleset.shape, {*mark.cells}
    if mark.form == "border":
        regions = _regions(ruleset)
        return all(regions[one] != regions[other] for one, other in mark.fields["walls"])
    if mark.form in ("hidden cage", "diagonal") and not mark.text:
        rules = ruleset.labelled.values()
        return any(cells == {*scope} for each in rules for scope in each.scopes(shape))
    if mark.form == "shaded" and prose.disowns_colours:
        return True
    return _is_trim(mark, ruleset) or _shows_areas(mark, ruleset)


def _is_trim(mark: Mark, ruleset: Ruleset) -> bool:
    """The signs around a maximum or a minimum, and the spot in the middle of a zipper."""
    cells = {*mark.cells}
    if mark.form == "sign":
        extremes = (each for each in ruleset.constraints if isinstance(each, MinMax))
        return any(cells.intersection(each.cells) for each in extremes)
    zippers = (each.cells for each in ruleset.constraints if isinstance(each, Zipper))
    middles = ({line[len(line) // 2], line[(len(line) - 1) // 2]} for line in zippers)
    return mark.noun in ("circle", "dot", "rectangle") and not mark.text and cells in middles


def _shows_areas(mark: Mark, ruleset: Ruleset) -> bool:
    """Whether it shades or outlines just the cells of some regions, cages and marked cells."""
    if mark.form not in ("shaded", "cage") or mark.text:
        return False
    shown = [each for each in ruleset.constraints if isinstance(each.look, Area | Cage | CellMark)]
    areas, cells = [area for each in shown for area in each.drawn_on(ruleset.shape)], {*mark.cells}
    return cells == {cell for area in areas if cells.issuperset(area) for cell in area}


def _count(marks: Sequence[Mark]) -> int:
    return sum(len(each.cells) if each.form == "shaded" else 1 for each in marks)


def _described(marks: Sequence[Mark]) -> Iterator[str]:
    """`3 grey circles`, `2 texts ('A', 'B')`."""
    groups = defaultdict[str, list[Mark]](list)
    for each in marks:
        groups[each.title].append(each)
    for title, own in groups.items():
        shown = [
            excerpt(printable(text), 30) for text in dict.fromkeys(it.text for it in own) if text
        ]
        examples = ", ".join(shown[:3]) + ", ..." * (len(shown) > 3)
        yield counted(_count(own), title) + (f" ({examples})" if shown else "")


def _only_for_show(position: Position, prose: Prose) -> Iterator[str]:
    """The kinds that the prose leaves out, and most of whose marks the stored solution breaks.

    One broken mark among sound ones is a slip, and is left for the diagnosis to find.
    """
    key, shape = position.answer_key, position.shape
    if not key or prose.has_our_own or not Ruleset(shape_of(shape.size, None)).allows(key):
        return
    if any(given not in (BLANK, digit) for given, digit in zip(position.givens, key, strict=True)):
        return
    marks = [each for each in position.ruleset.constraints if each.look]
    counts = Counter(each.kind for each in marks)
    broken = Counter(each.kind for each in marks if not is_true_of(each, key, shape))
    for kind, number in broken.items():
        is_evidence = number > 1 or bool(prose.sentences)
        if 2 * number > counts[kind] and is_evidence and not prose.speaks_of(kind):
            yield f"{counted(number, f'{kind} constraint')} that the stored solution breaks"
