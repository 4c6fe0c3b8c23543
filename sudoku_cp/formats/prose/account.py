"""Holding what the prose claims against the rules that the puzzle has."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.formats.prose.claims import Claim, claims_in, hints_in
from sudoku_cp.formats.prose.concepts import concepts_of, lines_of, sentences_of
from sudoku_cp.formats.prose.own import own_sentences
from sudoku_cp.formats.prose.topics import CLASSIC, EDGE_MARKS, MARKED, NOTHING_MORE, TOPICS
from sudoku_cp.formats.prose.vocabulary import UNKNOWN
from sudoku_cp.formats.prose.whole_grid import lacking
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset
from sudoku_cp.model.statements import is_true_of

_LONGEST_QUOTE = 160
_LONGEST_SENTENCE = 400
_MOST_SENTENCES = 60
_REMEMBERED_CLAIMS = 12
_HOUSES = {"row", "column", "box", "region"}


@dataclass(frozen=True)
class Prose:
    """Each sentence with what it claims, or with None where it was not understood.

    Sentences that we wrote for these very rules are left out, and `has_our_own` says so. Unless all
    was understood, `hints` are the rules that a sentence comes near to stating.
    """

    sentences: tuple[tuple[str, list[Claim] | None], ...]
    has_our_own: bool
    hints: list[Claim]

    @property
    def claims(self) -> list[Claim]:
        return [claim for _, claims in self.sentences for claim in claims or ()]

    @property
    def lists_houses(self) -> bool:
        return any(each.topic is CLASSIC and "row" in each.concepts for each in self.claims)

    @property
    def disowns_colours(self) -> bool:
        return any(claim.topic is NOTHING_MORE for claim in self.claims)

    def speaks_of(self, kind: str) -> bool:
        return any(kind in claim.topic.kinds.split() for claim in self.claims)

    def beside(self, ruleset: Ruleset) -> "Prose":
        """Read again, for a puzzle that has gained some rules."""
        return _read([sentence for sentence, _ in self.sentences], ruleset, self.has_our_own)


def parsed(text: str, ruleset: Ruleset, written: str = "") -> Prose:
    """`written` is what the source's own writer would say of these rules, if it has one."""
    ours, lines = own_sentences(ruleset).union(written.splitlines()), lines_of(text)
    found = (each for line in lines if line not in ours for each in sentences_of(line))
    sentences = list(islice((each for each in found if each not in ours), _MOST_SENTENCES + 1))
    if len(sentences) > _MOST_SENTENCES:
        sentences[-1] = f"the rules past their first {_MOST_SENTENCES} sentences"
    return _read(sentences, ruleset, has_our_own=not ours.isdisjoint(lines))


def _read(sentences: list[str], ruleset: Ruleset, has_our_own: bool) -> Prose:
    shape = ruleset.shape
    worded = [
        concepts_of(each, shape.size, shape.blocks)
        if len(each) <= _LONGEST_SENTENCE
        else (UNKNOWN,)
        for each in sentences
    ]

    def rank(topic: Topic) -> tuple[bool, bool]:
        """Where a clause fits two topics, it is about the one that the puzzle has."""
        cue = {*topic.cue.split()}
        is_cued = bool(cue) and any(cue <= {*each} and "distinct" not in each for each in worded)
        return bool(topic.kinds) and not topic.marks_in(ruleset.constraints), not is_cued

    topics, earlier = sorted(TOPICS, key=rank), list[Claim]()
    claims: list[list[Claim] | None] = []
    for each in worded:
        claims.append(claims_in(each, topics, earlier))
        earlier = [*earlier, *(claims[-1] or ())][-_REMEMBERED_CLAIMS:]
    hints = [hint for each in worded for hint in hints_in(each, topics)] if None in claims else []
    return Prose(tuple(zip(sentences, claims, strict=True)), has_our_own, hints)


def accounted(position: Position, prose: Prose, drawn: Collection[str] | None) -> Position:
    """With the whole-grid rules that the prose plainly adds, and its other sentences as unread.

    `drawn` has the looks of the drawings that became no rule. It is None for a source that need not
    be able to hold marks, so that a rule without any may well have lost them.
    """
    ruleset, claims, key = position.ruleset, prose.claims, position.answer_key
    unread, additions = [], dict[str, list[Constraint]]()
    for sentence, own in prose.sentences:
        needed = None if own is None else _needed(own, claims, ruleset, drawn)
        if needed is None or (key and not _keeps(key, needed, ruleset)):
            unread.append(sentence)
        elif needed:
            additions[sentence] = needed
    unread += _other_houses(prose, ruleset)
    # What was not read could limit a rule, or be the marks that it spares.
    # A stored solution that keeps the rule settles that.
    if not key and (unread or position.unread):
        unread, additions = [*unread, *additions], {}
    added = [each for more in additions.values() for each in more]
    for hint in prose.hints if key else ():
        more = None if hint.topic.looks else lacking(hint, [*claims, *prose.hints], ruleset)
        added += more if key and more and _keeps(key, more, ruleset) else ()
    if added:
        position = replace(position, ruleset=Ruleset(ruleset.shape, (*added, *ruleset.constraints)))
    in_order = (each for each, _ in prose.sentences if each in unread)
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


def _keeps(key: str, constraints: Sequence[Constraint], ruleset: Ruleset) -> bool:
    settled = (each.settled(ruleset.shape, ruleset.constraints) for each in constraints)
    return all(is_true_of(each, key, ruleset.shape) for each in settled)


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
