"""Which rule the prose states for marks of one form and colour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.foreign import Setting
from sudoku_cp.constraints.looks import COLOURS, Line
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.formats.drawn.colours import name_of, names_of, paint_of
from sudoku_cp.formats.drawn.making import constraints_for
from sudoku_cp.formats.drawn.mark import Mark
from sudoku_cp.formats.prose.claims import Claim
from sudoku_cp.model.statements import is_true_of


class Choice(NamedTuple):
    topic: Topic
    value: int | None
    constraints: list[Constraint]


class Group(NamedTuple):
    """Marks of one form and paint.

    `others` are the other paints that the form has, and `own` the constraints that the file states.
    """

    marks: Sequence[Mark]
    others: Sequence[str]
    own: Sequence[Constraint]
    setting: Setting
    key: str | None

    def stated(self, claims: Sequence[Claim]) -> list[Choice]:
        """The rules that the prose states for them. Nothing, if that is in doubt."""
        paint, form = self.marks[0].paint, self.marks[0].form
        meant, by_colour = self._meant(claims)
        choices = list(self._borne_out(meant, claims))
        topics = {each.topic for each in meant}
        has_namesake = name_of(paint) in map(name_of, self.others)
        if by_colour and not has_namesake and len(choices) == len(topics):
            return choices
        if self.key:
            return choices if len(choices) == 1 else []
        # A stray line is no mark of a rule that the file has marks of its own for.
        if len(topics) == 1 and not (form == "line" and meant[0].topic.marks_in(self.own)):
            return choices
        if form != "line":
            return []
        usual = [each for each in choices if _usual_colour(each) == name_of(paint)]
        return usual if len(usual) == 1 and not has_namesake else []

    def hinted(self, hints: Sequence[Claim]) -> list[Choice]:
        """The first rule that a sentence comes near to stating, and the stored solution keeps."""
        if not self.key:
            return []
        plain = [each for each in hints if not each.colours]
        choices = (it for own in (hints, plain) for it in self._borne_out(self._meant(own)[0], own))
        # That the solution keeps a rule tells nothing if other grids would too.
        others, shape = [self.key[n:] + self.key[:n] for n in range(1, 8)], self.setting.shape
        for choice in choices:
            if not all(is_true_of(it, grid, shape) for it in choice.constraints for grid in others):
                return [choice]
        return []

    def _meant(self, claims: Sequence[Claim]) -> tuple[list[Claim], bool]:
        """The claims that may be about them, and whether those name their colour."""
        first = self.marks[0]
        own = [each for each in claims if first.form in each.topic.drawn.split()]
        # Another's true name is not a second name for these.
        name, *near = names_of(first.paint)
        near = [*{*near} - {*map(name_of, self.others)}, *["white"] * first.is_hollow]
        for names in [name], near:
            if named := [each for each in own if each.colours.intersection(names)]:
                return named, True
        # The prose may give a colour that the file leaves to the editor.
        coloured = {each.topic for each in own if each.colours and first.paint}
        return [each for each in own if each.topic not in coloured], False

    def _borne_out(self, meant: Sequence[Claim], claims: Sequence[Claim]) -> Iterator[Choice]:
        """Those that the marks can be, and that the stored solution keeps if there is one."""
        for topic in dict.fromkeys(each.topic for each in meant):
            about = [each for each in claims if each.topic is topic]
            values = _values([it for it in meant if it.topic is topic]) or _values(about)
            if len(values) > 1 or not self._is_all_told(topic, about):
                continue
            value = min(values, default=None)
            made = constraints_for(self.marks, topic, value, self.setting)
            key, shape = self.key, self.setting.shape
            if made and (not key or all(is_true_of(each, key, shape) for each in made)):
                yield Choice(topic, value, made)

    def _is_all_told(self, topic: Topic, claims: Sequence[Claim]) -> bool:
        """That a cage's digits differ does not explain its number, nor a sum a cage without one."""
        if self.marks[0].form != "cage" or not topic.clue:
            return True
        needed = {topic.clue} if any(each.text for each in self.marks) else {"distinct", "differ"}
        return any({topic.name, *needed} & each.concepts for each in claims)


def _values(claims: Sequence[Claim]) -> set[int]:
    return {each.value for each in claims if each.value is not None}


def _usual_colour(choice: Choice) -> str | None:
    look = choice.constraints[0].look
    return name_of(paint_of(COLOURS[look.colour])) if isinstance(look, Line) else None
