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
    """Marks of one form and paint. `others` are the other paints that the form has."""

    marks: Sequence[Mark]
    others: Sequence[str]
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
        if len(topics) == 1 and not (
            form == "line" and meant[0].topic.marks_in(self.setting.constraints)
        ):
            return choices
        if form != "line":
            return []
        usual = [each for each in choices if _usual_colour(each) == name_of(paint)]
        return usual if len(usual) == 1 and not has_namesake else []

    def hinted(self, hints: Sequence[Claim]) -> list[Choice]:
        """The first rule that a sentence comes near to stating, and the stored solution keeps."""
        return list(self._borne_out(self._meant(hints)[0], hints))[:1] if self.key else []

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
        coloured = {(each.topic, each.value) for each in own if each.colours and first.paint}
        topics = {topic for topic, _ in coloured}
        unnamed = (it for it in own if (it.topic, it.value) not in coloured)
        return [it for it in unnamed if it.topic not in topics or it.value is not None], False

    def _borne_out(self, meant: Sequence[Claim], claims: Sequence[Claim]) -> Iterator[Choice]:
        """Those that the marks can be, and that the stored solution keeps if there is one."""
        for topic in dict.fromkeys(each.topic for each in meant):
            about = [each for each in claims if each.topic is topic]
            values = _values([it for it in meant if it.topic is topic]) or _values(about)
            if len(values) > 1 or not self._has_its_clues_explained(topic, about):
                continue
            value = min(values, default=None)
            made = constraints_for(self.marks, topic, value, self.setting)
            key, shape = self.key, self.setting.shape
            if made and (not key or all(is_true_of(each, key, shape) for each in made)):
                yield Choice(topic, value, made)

    def _has_its_clues_explained(self, topic: Topic, claims: Sequence[Claim]) -> bool:
        """That digits in a cage differ does not say what its number is."""
        if self.marks[0].form != "cage" or not any(each.text for each in self.marks):
            return True
        return any({topic.clue, topic.name} & each.concepts for each in claims)


def _values(claims: Sequence[Claim]) -> set[int]:
    return {each.value for each in claims if each.value is not None}


def _usual_colour(choice: Choice) -> str | None:
    look = choice.constraints[0].look
    return name_of(paint_of(COLOURS[look.colour])) if isinstance(look, Line) else None
