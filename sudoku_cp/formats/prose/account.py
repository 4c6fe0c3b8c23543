"""Holding what the prose claims against the rules that the puzzle has."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.formats.prose.claims import Claim, claims_in
from sudoku_cp.formats.prose.concepts import concepts_of, lines_of, sentences_of
from sudoku_cp.formats.prose.own import own_sentences
from sudoku_cp.formats.prose.topics import CLASSIC, EDGE_MARKS, MARKED, NOTHING_MORE, TOPICS
from sudoku_cp.formats.prose.whole_grid import lacking
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_LONGEST_QUOTE = 160
_LONGEST_SENTENCE = 400
_MOST_SENTENCES = 60
_REMEMBERED_CLAIMS = 12
_HOUSES = {"row", "column", "box", "region"}


@dataclass(frozen=True)
class Prose:
    """Each sentence with what it claims, or with None where it was not understood.

    Sentences that we wrote for these very rules are left out, and `has_our_own` says so.
    """

    sentences: tuple[tuple[str, list[Claim] | None], ...]
    has_our_own: bool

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


def parsed(text: str, ruleset: Ruleset, written: str = "") -> Prose:
    """`written` is what the source's own writer would say of these rules, if it has one."""
    shape, ours = ruleset.shape, own_sentences(ruleset).union(written.splitlines())
    lines = lines_of(text)
    found = [each for line in lines if line not in ours for each in sentences_of(line)]
    # Where a clause fits two topics, it is about the one that the puzzle has.
    topics = sorted(
        TOPICS, key=lambda topic: bool(topic.kinds) and not topic.marks_in(ruleset.constraints)
    )
    sentences: list[tuple[str, list[Claim] | None]] = []
    earlier: list[Claim] = []
    for number, sentence in enumerate(each for each in found if each not in ours):
        if number == _MOST_SENTENCES:
            sentences.append((f"the rules past their first {_MOST_SENTENCES} sentences", None))
            break
        claims = None
        if len(sentence) <= _LONGEST_SENTENCE:
            claims = claims_in(concepts_of(sentence, shape.size, shape.blocks), topics, earlier)
        sentences.append((sentence, claims))
        earlier = [*earlier, *(claims or ())][-_REMEMBERED_CLAIMS:]
    return Prose(tuple(sentences), has_our_own=not ours.isdisjoint(lines))


def accounted(position: Position, prose: Prose, drawn: Collection[str] | None) -> Position:
    """With the whole-grid rules that the prose plainly adds, and its other sentences as unread.

    `drawn` has the looks of the drawings that stand unread. It is None for a source that need not
    be able to hold marks, so that a rule without any may well have lost them.
    """
    ruleset, claims = position.ruleset, prose.claims
    unread, additions = [], dict[str, list[Constraint]]()
    for sentence, own in prose.sentences:
        needed = None if own is None else _needed(own, claims, ruleset, drawn)
        if needed is None:
            unread.append(sentence)
        elif needed:
            additions[sentence] = needed
    unread += _other_houses(prose, ruleset)
    added = [each for more in additions.values() for each in more]
    # What was not read could limit a rule, or be the marks that it spares.
    if added and not unread and not position.unread and key_keeps(position, added):
        return replace(position, ruleset=Ruleset(ruleset.shape, (*added, *ruleset.constraints)))
    in_order = (each for each, _ in prose.sentences if each in unread or each in additions)
    return replace(position, unread=()).with_unread(*map(_quoted, in_order), *position.unread)


def _needed(
    own: Sequence[Claim], claims: Sequence[Claim], ruleset: Ruleset, drawn: Collection[str] | None
) -> list[Constraint] | None:
    """What the rules lack of one sentence's `own` claims. None if adding would not mend them."""
    marked = [each for each in own if each.topic.looks]
    lacks = [lacking(each, claims, ruleset) for each in own if not each.topic.looks]
    if None in lacks or not all(_fits(each, claims, ruleset, drawn) for each in marked):
        return None
    needed = [each for lack in lacks for each in lack or ()]
    # Beside a line, "neighbours are not consecutive" may well be about that line alone.
    return None if needed and any(each.topic not in EDGE_MARKS for each in marked) else needed


def key_keeps(position: Position, constraints: Sequence[Constraint]) -> bool:
    key = position.answer_key
    return key is None or position.ruleset.adding(constraints).allows(key)


def _fits(
    claim: Claim, claims: Sequence[Claim], ruleset: Ruleset, drawn: Collection[str] | None
) -> bool:
    """Whether its marks have the value that it states, or else nothing could be such a mark."""
    topic = claim.topic
    if marks := topic.marks_in(ruleset.constraints):
        stated = {each.value for each in claims if each.topic is topic} - {None}
        applied = {getattr(mark, topic.value) for mark in marks} if topic.value else set()
        return claim.value is None or stated == applied
    if drawn is None or not topic.looks.isdisjoint(drawn):
        return False
    return not any(
        _may_mean(claim, other, claims) for other in MARKED if other.marks_in(ruleset.constraints)
    )


def _may_mean(claim: Claim, other: Topic, claims: Sequence[Claim]) -> bool:
    """Whether a claim that has no marks of its own could be about those of the other topic."""
    shared = claim.topic.looks & other.looks
    about_other = [each for each in claims if each.topic is other]
    if not about_other:
        return bool(shared)
    # A thermometer is no arrow, but a "line" or a "circle" could be either, unless by its colour.
    is_vague = bool(shared & claim.concepts & {"line", "circle", "cage"})
    is_only_a_line = claim.topic.drawn == "line" and "line" in shared
    its_colours = {colour for each in about_other for colour in each.colours}
    return (is_vague or is_only_a_line) and claim.colours <= its_colours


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
