"""A key in words, as the pattern that players know."""

from collections.abc import Callable, Iterable, Iterator

from sudoku_cp.analysis.moves import Move
from sudoku_cp.analysis.moves.forks import forks_of
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import each_candidate
from sudoku_cp.limits import Deadline
from sudoku_cp.notation.steps import Argument, Kept, Key
from sudoku_cp.words.keys import patterns
from sudoku_cp.words.keys.cases import case_lines, cases_of, fork_lines
from sudoku_cp.words.keys.chains import chain, eureka
from sudoku_cp.words.phrases import Phrases
from sudoku_cp.words.premises import explain_premises
from sudoku_cp.words.terms import Term

# Each gives sentences, and after a sentence the terms that it uses.
_WORDINGS: dict[Argument, Callable[[Phrases, Key], Iterable[str | Term]]] = {
    "confinement": patterns.confinement,
    "rival": patterns.rival,
    "count": patterns.count,
    "fins": patterns.fish,
    "sets": patterns.sets,
    "chain": chain,
    "premises": explain_premises,
}
_LONGEST_RUN_ON = 200


class Teller:
    """Puts the keys of one text in words, and explains each term and rule just once."""

    def __init__(self, say: Phrases, deadline: Deadline) -> None:
        self.say, self.deadline = say, deadline
        self.timed_out = False
        self._explained: set[Term | str] = set()

    def tell(self, move: Move, *, is_dense: bool = False) -> list[str]:
        """Lines that a player can follow on the grid. Dense ones are for a very long text."""
        assert isinstance(move.step, Key)
        parts, ties = self.parts(move.step, is_dense=is_dense), list(ties_used(self.say, move.step))
        if move.pattern.links:
            parts += [f"Eureka: {eureka(self.say, move)}", Term.EUREKA]
        lines = []
        for part in parts:
            if part not in self._explained:
                lines.append(part if isinstance(part, str) else f"({part.value})")
            if isinstance(part, Term) or part in ties:
                self._explained.add(part)
        return _run_on(lines) if is_dense else lines

    def parts(self, key: Key, *, is_dense: bool = False) -> list[str | Term]:
        if key.argument == "cases" and (forks := forks_of(self.say.tables, key)):
            return [*fork_lines(self.say, forks), *ties_used(self.say, key)]
        if key.argument == "cases":
            cases = cases_of(self.say, key, self.deadline)
            self.timed_out |= not cases and not self.deadline.remaining()
            return [*case_lines(self.say, key, cases, is_dense), *ties_used(self.say, key)]
        try:
            with self.deadline:
                return [*_WORDINGS[key.argument](self.say, key), *ties_used(self.say, key)]
        except LimitError:
            self.timed_out = True
            return [f"The time ran out for the reasons why {self.say.struck(key.targets)}."]


def _run_on(lines: list[str]) -> list[str]:
    """Sentences share a line while it has room. An indented case or branch keeps its own."""
    joined: list[str] = []
    for line in lines:
        is_prose = bool(joined) and " " not in (line[0], joined[-1][0])
        if is_prose and len(joined[-1] + line) < _LONGEST_RUN_ON:
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def ties_used(say: Phrases, key: Key) -> Iterator[str]:
    """A rival through a tie shares no unit, so the reader needs the rule."""
    labels = {label for elimination in key.eliminations for label in elimination.labels}
    if say.tables.tied and key.argument in ("sets", "chain", "cases"):
        for candidate in each_candidate(observed := key.observed):
            by_label = say.tables.rivals_by_label(candidate)
            labels.update(label for label, rivals in by_label.items() if rivals & observed)
    labels -= {step.label for step in key.premises if isinstance(step, Kept)}
    tied = {say.constraint(label): label for label in say.tables.tied if label in labels}
    for name, label in tied.items():
        yield f"This uses {name}: {say.ruleset.labelled[label].meaning}."
