"""Holding what the prose claims against the rules that the puzzle has."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.english import sentence as as_sentence
from sudoku_cp.formats.prose.claims import Claim, claims_in
from sudoku_cp.formats.prose.concepts import concepts_of, sentences_of
from sudoku_cp.formats.prose.topics import CLASSIC, EDGE_MARKS, MARKED, NOTHING_MORE, TOPICS, Topic
from sudoku_cp.formats.prose.whole_grid import lacking
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_LONGEST_QUOTE = 160
_LONGEST_SENTENCE = 400
_MOST_SENTENCES = 100
_HOUSES = {"row", "column", "box", "region"}


@dataclass(frozen=True)
class Prose:
    """Each sentence with what it claims, or with None where it was not understood."""

    sentences: tuple[tuple[str, list[Claim] | None], ...]

    @property
    def claims(self) -> list[Claim]:
        return [claim for _, claims in self.sentences for claim in claims or ()]

    @property
    def is_understood(self) -> bool:
        return all(claims is not None for _, claims in self.sentences)

    @property
    def disowns_colours(self) -> bool:
        return any(claim.topic is NOTHING_MORE for claim in self.claims)

    def speaks_of(self, kind: str) -> bool:
        return any(kind in claim.topic.kinds.split() for claim in self.claims)


def parsed(text: str, ruleset: Ruleset) -> Prose:
    shape = ruleset.shape
    ours = {as_sentence(each.meaning) for each in ruleset.labelled.values()}
    # Where a clause fits two topics, it is about the one that the puzzle has.
    topics = sorted(TOPICS, key=lambda topic: bool(topic.kinds) and not topic.marks_in(ruleset))
    sentences: list[tuple[str, list[Claim] | None]] = []
    earlier: list[Claim] = []
    for number, sentence in enumerate(each for each in sentences_of(text) if each not in ours):
        if number == _MOST_SENTENCES:
            sentences.append((f"the rules past their first {_MOST_SENTENCES} sentences", None))
            break
        claims = None
        if len(sentence) <= _LONGEST_SENTENCE:
            claims = claims_in(concepts_of(sentence, shape.size, shape.blocks), topics, earlier)
        sentences.append((sentence, claims))
        earlier += claims or []
    return Prose(tuple(sentences))


def accounted(position: Position, prose: Prose, drawn: Collection[str] | None) -> Position:
    """With the whole-grid rules that the prose plainly adds, and its other sentences as unread.

    `drawn` has the looks of the drawings that stand unread. It is None for a source that need not
    be able to hold marks, so that a rule without any may well have lost them.
    """
    ruleset, claims = position.ruleset, prose.claims
    unread, additions = [], dict[str, list[Constraint]]()
    for sentence, own in prose.sentences:
        lacks = [lacking(each, claims, ruleset) for each in own or () if not each.topic.looks]
        marked = [each for each in own or () if each.topic.looks]
        if (
            own is None
            or None in lacks
            or not all(_fits(c, claims, ruleset, drawn) for c in marked)
        ):
            unread.append(sentence)
        elif added := [each for lack in lacks for each in lack or ()]:
            additions[sentence] = added
            # Beside a mark, "neighbours are not consecutive" may well be about that mark alone.
            if any(each.topic not in EDGE_MARKS for each in marked):
                unread.append(sentence)
    unread += _other_houses(prose, ruleset)
    added = [each for more in additions.values() for each in more]
    # What was not read could limit a rule, or be the marks that it spares.
    if added and not unread and not position.unread and key_keeps(position, added):
        return replace(position, ruleset=Ruleset(ruleset.shape, (*added, *ruleset.constraints)))
    in_order = (each for each, _ in prose.sentences if each in unread or each in additions)
    return replace(position, unread=()).with_unread(*map(_quoted, in_order), *position.unread)


def key_keeps(position: Position, constraints: Sequence[Constraint]) -> bool:
    key = position.answer_key
    return key is None or position.ruleset.adding(constraints).allows(key)


def _fits(
    claim: Claim, claims: Sequence[Claim], ruleset: Ruleset, drawn: Collection[str] | None
) -> bool:
    topic = claim.topic
    if marks := topic.marks_in(ruleset):
        stated = {each.value for each in claims if each.topic is topic} - {None}
        applied = {getattr(mark, topic.value) for mark in marks} if topic.value else set()
        return claim.value is None or stated == applied
    if drawn is None or not set(drawn).isdisjoint(topic.looks.split()):
        return False
    return not any(_may_mean(claim, other, claims) for other in MARKED if other.marks_in(ruleset))


def _may_mean(claim: Claim, other: Topic, claims: Sequence[Claim]) -> bool:
    """Whether a claim that has no marks of its own could be about those of the other topic."""
    shared = set(claim.topic.looks.split()) & set(other.looks.split())
    about_other = [each for each in claims if each.topic is other]
    if not about_other:
        return bool(shared)
    is_told_apart = claim.colours - {colour for each in about_other for colour in each.colours}
    called = claim.concepts & {"line", "circle", "cage"} | {claim.topic.looks} & {"line"}
    return bool(shared & called) and not is_told_apart


def _other_houses(prose: Prose, ruleset: Ruleset) -> Iterator[str]:
    """The sentences that list the houses, if the puzzle has more or fewer than they do."""
    words = {word for claim in prose.claims if claim.topic is CLASSIC for word in claim.concepts}
    has_regions = "B" in ruleset.labelled or "extra-region" in ruleset.kinds
    names_regions = not words.isdisjoint({"box", "region"})
    is_whole = {"row", "column"} <= words and names_regions >= has_regions
    if names_regions > has_regions or not (is_whole or words & {"sudoku", "normal"}):
        for sentence, claims in prose.sentences:
            if any(c.topic is CLASSIC and c.concepts & _HOUSES for c in claims or ()):
                yield sentence


def _quoted(sentence: str) -> str:
    if len(sentence) > _LONGEST_QUOTE:
        sentence = sentence[: _LONGEST_QUOTE - 3].rstrip() + "..."
    return sentence.encode(errors="replace").decode()
