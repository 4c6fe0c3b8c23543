"""Rules that stand beside a grid: in a tag, on a line of their own, or in a record's fields.

A reader never drops a rule. What it cannot model it lists with `with_unknown`, which makes the
puzzle an error unless the user asks to go on, and what is prose it shows with `with_prose`.
"""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import eq
from typing import Any

from sudoku_cp.constraints import KINDS, constraints_of
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.houses import Blocks
from sudoku_cp.constraints.jigsaw import Jigsaw
from sudoku_cp.errors import InputError
from sudoku_cp.formats import vocabulary
from sudoku_cp.formats.cursor import Record, excerpt, printable
from sudoku_cp.formats.pairs import is_key_title, is_work_title
from sudoku_cp.formats.spelling import SIDES
from sudoku_cp.geometry.shape import Shape, shape_of, usual_blocks, usual_shape
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

# What starts a text that is about rules, whatever follows.
STATEMENT = r"[\W_]{0,9}(?i:rules?|ruleset|variants?|constraints?)[\"'*]{0,3} ?[:=]"
NO_BLOCKS = (0, 0)
_LONGEST_PROSE = 600


@dataclass(frozen=True)
class Stated:
    """What is said of a puzzle's rules. Each of `kinds` is a name and its fields."""

    kinds: tuple[tuple[str, Mapping[str, Any]], ...] = ()
    size: int | None = None
    blocks: tuple[int, int] | None = None
    regions: Sequence[Hashable] | None = None
    unknown: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def __or__(self, other: "Stated") -> "Stated":
        if other is NOTHING or self is NOTHING:
            return other if self is NOTHING else self
        return Stated(
            self.kinds + other.kinds,
            self.size or other.size,
            self.blocks or other.blocks,
            self.regions or other.regions,
            self.unknown + other.unknown,
            self.warnings + other.warnings,
        )

    def size_or(self, size: int | None) -> int | None:
        return self.size or SIDES.get(len(self.regions or "")) or size

    def on(self, position: Position) -> Position:
        """The position under these rules too."""
        if self is NOTHING:
            return position
        ruleset = self.ruleset_from(position.ruleset)
        if position.banned and ruleset.shape is not position.shape:
            raise InputError("pencil marks with other blocks than the usual ones need our JSON")
        position = with_warnings(replace(position, ruleset=ruleset), *self.warnings)
        # A jigsaw is known once its regions are.
        has_regions = self.regions or "jigsaw" in ruleset.kinds
        unknown = (name for name in self.unknown if not (has_regions and name in _NEED_REGIONS))
        return with_unknown(position, *unknown, *(k for k, _ in self.kinds if k not in KINDS))

    def ruleset_from(self, ruleset: Ruleset) -> Ruleset:
        shape, constraints = ruleset.shape, list(ruleset.constraints)
        if self.blocks:
            shape = shape_of(shape.size, None if self.blocks == NO_BLOCKS else self.blocks)
        if self.regions:
            shape, regions = with_regions(self.regions, shape.size)
            constraints += regions
        for kind, fields in self.kinds:
            constraints += constraints_of(kind, fields, shape) if kind in KINDS else ()
        if not self.blocks and any(each.stands_for_blocks for each in constraints):
            shape = shape if "jigsaw" in ruleset.kinds else shape_of(shape.size, None)
        made = Ruleset(shape, tuple(constraints))
        return ruleset if made == ruleset else made


NOTHING = Stated()
_NEED_REGIONS = ("jigsaw", "irregular", "squiggly")


def under(stated: Stated, record: Record) -> Record:
    try:
        return stated.on(record) if isinstance(record, Position) else record
    except InputError as error:
        return InputError(error.cause, record.source, record.line, record.name, record.fields)


def with_unknown(position: Position, *names: str) -> Position:
    """With rules that we cannot model, by name."""
    ignored = tuple(dict.fromkeys([*position.ignored, *(printable(name[:60]) for name in names)]))
    return replace(position, ignored=ignored) if names else position


def with_prose(position: Position, text: str) -> Position:
    """With rules in words, which are shown beside the verdict and not applied."""
    return with_warnings(position, *_prose(text).warnings)


def with_warnings(position: Position, *warnings: str) -> Position:
    together = tuple(dict.fromkeys([*position.warnings, *warnings]))
    return replace(position, warnings=together) if warnings else position


def unknown_rules(names: Sequence[str]) -> str:
    """Why a puzzle with these rules is refused."""
    listed = ", ".join(map(repr, names[:8])) + ", ..." * (len(names) > 8)
    which, them = ("rule", "it") if len(names) == 1 else ("rules", "them")
    return (
        f"this variant puzzle has the {which} {listed}, which cannot be applied from this input: "
        f"--ignore-unknown-rules goes on without {them}"
    )


def with_regions(marks: Iterable[Hashable], size: int) -> tuple[Shape, list[Constraint]]:
    """The shape and the constraints of a map of regions, which may well be plain blocks."""
    jigsaw, bare = Jigsaw.of(marks), shape_of(size, None)
    if cause := jigsaw.misfit(bare):
        raise InputError(cause)
    regions = set(jigsaw.units(bare))
    for height in range(2, size // 2 + 1):
        if size % height == 0:
            shape = shape_of(size, (height, size // height))
            if regions == set(Blocks().units(shape)):
                return shape, []
    return bare, [jigsaw]


def is_region_map(marks: Sequence[Hashable]) -> bool:
    """Whether a grid's marks lie together in patches, as those of no puzzle or answer do."""
    size = SIDES.get(len(marks))
    if not size or not size - 1 <= len(set(marks)) <= size + 1:
        return False
    alike = sum(map(eq, marks, marks[1:])) + sum(map(eq, marks, marks[size:]))
    return 3 * alike >= 2 * len(marks) and max(map(marks.count, set(marks))) <= size + 2


def stated_rules(text: str) -> Stated:
    """A text that is about rules: names, of which none is passed over, or else prose."""
    text = re.sub(f"^{STATEMENT}", "", text)
    if (name := text.strip()) in KINDS and vocabulary.variant_in(name) != name:
        return Stated(kinds=((name, {}),))
    stated, others = _parsed(text)
    is_sentence = bool(others) and text.rstrip().endswith(".") and len(text.split()) > 2
    if is_sentence or len(others) > 8 or any(len(piece.split()) > 2 for piece in others):
        return _prose(text)
    return stated | Stated(unknown=tuple(others)) if others else stated


def tagged_rules(label: str) -> Stated:
    """The rules in the text beside a grid, whose parts may as well be a name or a rating."""
    if not label or not vocabulary.may_name_rules(label):
        return NOTHING
    stated = NOTHING
    for part in re.findall(r"[^#\t;|]+", label):
        if re.match(STATEMENT, part):
            stated |= stated_rules(part)
            continue
        for piece in filter(None, part.split(",")):
            if start := re.search(rf"\b{STATEMENT}", piece):
                stated |= stated_rules(piece[start.start() :])
            else:
                found, others = _parsed(piece)
                stated |= mentioned_rules(piece) if others else found
    return stated


def mentioned_rules(name: str | None) -> Stated:
    """A name is no statement of rules, but one that speaks of a variant must not pass unseen."""
    if not name or not (word := vocabulary.variant_in(name)):
        return NOTHING
    warning = f"{excerpt(name)} speaks of a variant ({word}), but states no rule: see --rules"
    return Stated(warnings=(warning,))


def is_all_tag(label: str) -> bool:
    """Whether nothing in it is left to be a name."""
    return vocabulary.may_name_rules(label) and vocabulary.is_only_rules(label)


def may_mean_more(label: str) -> bool:
    """False if this text beside or above a grid is surely just its name."""
    return vocabulary.may_name_rules(label) or is_key_title(label) or is_work_title(label)


def tag_of(ruleset: Ruleset) -> list[str]:
    """The words that `stated_rules` reads as this ruleset, as far as words can say it."""
    shape, words = ruleset.shape, []
    directions = [each for each in ruleset.constraints if each.kind == "diagonal"]
    for constraint in ruleset.constraints:
        values = constraint.to_fields(shape).values()
        if not values or (constraint.kind == "diagonal" and len(directions) == 2):
            words.append(constraint.kind)
        elif constraint.kind in ("diagonal", "jigsaw"):
            words.append(f"{constraint.kind}={next(iter(values))}")
    if "jigsaw" not in ruleset.kinds and shape is not usual_shape(shape.size):
        words.append("blocks={}x{}".format(*shape.blocks) if shape.blocks else "blocks=none")
    elif "jigsaw" not in ruleset.kinds and not usual_blocks(shape.size):
        words.append(f"{shape.size}x{shape.size}")
    return list(dict.fromkeys(words))


def _prose(text: str) -> Stated:
    text = printable(" ".join(text.split()))
    text = text if len(text) <= _LONGEST_PROSE else f"{text[:_LONGEST_PROSE]}..."
    warning = f"its rules in words are not read, and may say more than is applied: {text}"
    return Stated(warnings=(warning,)) if text else NOTHING


def _parsed(text: str) -> tuple[Stated, list[str]]:
    """What the known words state, and the stretches of other words."""
    if len(text) > _LONGEST_PROSE:
        return NOTHING, ["a long text"]
    stated, others = NOTHING, []
    for role, value in vocabulary.terms_in(text):
        if role == "other":
            others.append(value)
        elif role == "unknown":
            stated |= Stated(unknown=(value,))
        elif role == "regions":
            stated |= Stated(regions=value)
        elif role == "direction":
            stated |= Stated(kinds=(("diagonal", {"direction": value}),))
        elif role in ("sides", "blocks"):
            stated |= _measured(value, is_size=role == "sides")
        elif role == "kind":
            stated |= Stated(kinds=((value, {}),))
    return stated, others


def _measured(sides: str, *, is_size: bool) -> Stated:
    """A bare `3x2` gives only the size, as people differ on which side comes first."""
    if sides == "none":
        return Stated(blocks=NO_BLOCKS)
    height, width = map(int, sides.split("x"))
    if not is_size:
        return Stated(size=height * width, blocks=(height, width))
    size = height if height == width else height * width
    if size * size not in SIDES:
        return NOTHING
    if height > width > 1:
        doubt = f"{sides} is taken for blocks that are wider than tall; blocks={sides} turns them"
        return Stated(size=size, warnings=(doubt,))
    return Stated(size=size)
