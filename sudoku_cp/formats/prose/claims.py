"""What a sentence claims: it is cut into clauses, and each must state one topic and no more."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from sudoku_cp.formats.prose.topics import CLASSIC, Topic
from sudoku_cp.formats.prose.vocabulary import COLOURS, UNKNOWN

Concepts = tuple[str, ...]

_BREAKS = frozenset({",", ":", "(", ")", "and"})
_NEUTRAL = _BREAKS | {
    "digit",
    "cell",
    "to",
    "from",
    "given",
    "all",
    "normal",
    "sudoku",
    "rule",
    "sized",
}
_BESIDE_A_NAME = {"normal", "sudoku", "rule", "pair", "clue", "line", "cage", "dot", "sum"}
_IN_AN_EXAMPLE = {
    *("example", "like", "valid", "may", "not", "or", "same", "read", "r1c1", "+", "=", "corner"),
    *("row", "column", "box", "region", "usual", "pair", "set", "order", "first", "both", "there"),
}
_IN_CHAT = _BREAKS | {
    *(UNKNOWN, "chat", "thatsall", "sudoku", "normal", "to", "from", "all", "given", "like"),
    *(
        "may",
        "or",
        "some",
        "there",
        "other",
        "see",
        "first",
        "greater",
        "small",
        "valid",
        "segment",
        "set",
    ),
}
# A "such as" takes only numbers with it, and a "for example" the rest of its bracket or sentence.
_EXAMPLE = r"\bexample\b[^)]*|\blike(?: (?:\d+|,|or|and|not)\b| ,)+"
_SUBJECT = "king|knight|cage|arrow|thermo|diagonal|bothdiagonals"
_LONGEST_SENTENCE = 100


class Claim(NamedTuple):
    """That the topic's rule holds, with this `value` if it names one."""

    topic: Topic
    concepts: frozenset[str]
    value: int | None = None

    @property
    def colours(self) -> frozenset[str]:
        return self.concepts & COLOURS - {"shaded"}


def claims_in(
    sentence: Concepts, topics: Sequence[Topic], earlier: Sequence[Claim]
) -> list[Claim] | None:
    """None if any of it may say more. Of the `topics` that fit a clause, the first is taken."""
    if len(sentence) > _LONGEST_SENTENCE:
        return None
    if _is_chat(sentence):
        return []
    text = " ".join(sentence)
    rest = tuple(re.sub(_EXAMPLE, "", text).split())
    claims: list[Claim] = []
    start = 0
    while start < len(rest):
        found = next(_clauses_from(rest, start, topics, [*earlier, *claims]), None)
        if found is None:
            return None
        start, more = found
        claims += more
    examples = " ".join(re.findall(_EXAMPLE, text)).split()
    return claims if _illustrates(examples, claims or earlier[-1:]) else None


def _is_chat(sentence: Concepts) -> bool:
    words = {each for each in sentence if not each.isdigit()}
    return bool(words & {"chat", "thatsall"}) and words <= _IN_CHAT


def _illustrates(example: Sequence[str], claims: Sequence[Claim]) -> bool:
    """Whether it keeps to the words of a rule that was just stated."""
    topics = [claim.topic for claim in claims if claim.topic is not CLASSIC]
    known = _IN_AN_EXAMPLE.union(*map(_vocabulary, topics))
    return not example or (
        bool(topics) and all(each in known or each.isdigit() for each in example)
    )


def _clauses_from(
    sentence: Concepts, start: int, topics: Sequence[Topic], earlier: Sequence[Claim]
) -> Iterator[tuple[int, list[Claim]]]:
    """Where a clause that starts here may end, the longest first, and what it claims."""
    if sentence[start] in _BREAKS:
        yield start + 1, []
    for end in range(len(sentence), start, -1):
        if end < len(sentence) and sentence[end] not in _BREAKS:
            continue
        clause = sentence[start:end]
        before, after = sentence[start - 1 : start], sentence[end : end + 1]
        readings = [_read(each, topics, earlier) for each in _for_each_subject(clause)]
        if None not in readings:
            yield end, [claim for claims in readings for claim in claims or ()]
        elif before in ((), (":",)) and after in ((), (":",), ("(",)):
            if listed := _listed(clause, topics):
                yield end, listed
            elif after == (":",) and _is_label(clause):
                yield end, []


def _for_each_subject(clause: Concepts) -> list[Concepts]:
    """A clause about "a king's or a knight's move" is one about each."""
    text = " ".join(clause)
    if not (both := re.search(rf"\b({_SUBJECT})(?: move)? (?:or|and) ({_SUBJECT})\b", text)):
        return [clause]
    return [tuple(text.replace(both[0], each).split()) for each in both.groups()]


def _read(
    clause: Concepts, topics: Sequence[Topic], earlier: Sequence[Claim]
) -> list[Claim] | None:
    """A clause with no subject, like "and may not repeat", goes on with the topic before it."""
    for topic in topics:
        if claim := _as_claim(clause, topic, is_subject=False):
            return [claim]
    if earlier and (claim := _as_claim(clause, earlier[-1].topic, is_subject=True)):
        return [claim]
    return [] if _is_remark(clause, topics, earlier) else None


def _as_claim(clause: Concepts, topic: Topic, *, is_subject: bool) -> Claim | None:
    others = set(clause) - _vocabulary(topic)
    if not all(topic.value and each.isdigit() for each in others):
        return None
    values = {*map(int, others), *(n for word, n in topic.implied.items() if word in clause)}
    text = " ".join(clause)
    if len(values) > 1 or any(re.search(rf"\b{each}(?!\w)", text) for each in topic.never):
        return None
    subject = f"{topic.name} {topic.mark}"
    text = " ".join([subject] * is_subject + [subject if w == topic.name else w for w in clause])
    if any(_pattern(each).search(text) for each in topic.says) or _names_rule(clause, topic):
        return Claim(topic, frozenset(clause), min(values, default=None))
    return None


def _names_rule(clause: Concepts, topic: Topic) -> bool:
    """As "Normal killer rules apply" and "The purple lines are renbans" do."""
    if topic.name not in clause:
        return False
    before = clause[: clause.index(topic.name)]
    return _is_name(clause, topic) and (
        "rule" in clause or ("line" in before and bool(topic.looks))
    )


def _is_name(clause: Concepts, topic: Topic) -> bool:
    words = {each for each in clause if not (topic.value and each.isdigit())} - _BREAKS - COLOURS
    beside = _BESIDE_A_NAME & (_vocabulary(topic) | {"pair", "clue"})
    return topic.name in words and words <= {topic.name, *topic.mark.split(), *beside}


def _listed(clause: Concepts, topics: Sequence[Topic]) -> list[Claim]:
    """The rules of a heading, or of a list of names."""
    claims = []
    for item in filter(
        None, (tuple(each.split()) for each in re.split(r",|\b(?:and|or)\b", " ".join(clause)))
    ):
        named = next((topic for topic in topics if _is_name(item, topic)), None)
        if named is None:
            return []
        claims.append(
            Claim(named, frozenset(item), next((int(n) for n in item if n.isdigit()), None))
        )
    return claims


def _is_label(clause: Concepts) -> bool:
    """A heading of a few words that name no rule, before the statement of one."""
    plain = {
        UNKNOWN,
        "and",
        "rule",
        "pair",
        "consecutive",
        "differ",
        "ratio",
        "knight",
        "king",
        "move",
    }
    return len(clause) <= 3 and set(clause) <= plain


def _is_remark(clause: Concepts, topics: Sequence[Topic], earlier: Sequence[Claim]) -> bool:
    """That there are lines, or that digits may or may not repeat on a mark, as its rule has it."""
    words = set(clause) - _NEUTRAL
    if "there" in words and words <= {"there", "some", "line", "thermo", "arrow", "cage", *COLOURS}:
        return True
    said = words & {"mayrepeat", "distinct"}
    spoken_of = [
        claim.topic
        for claim in reversed(earlier)
        if claim.topic.looks and (not claim.colours or words & COLOURS <= claim.colours)
    ]
    named = [topic for topic in topics if topic.name in words]
    for topic in [*spoken_of, *named] if len(said) == 1 else []:
        if words - said - COLOURS <= {topic.name, topic.mark, "adjacent"}:
            return topic.repeats == ("mayrepeat" in said)
    return False


@cache
def _vocabulary(topic: Topic) -> frozenset[str]:
    words = set(re.findall(r"\w+", " ".join([*topic.says, topic.words, topic.name, topic.mark])))
    words |= COLOURS if "colour" in words else set()
    words |= {None: set(), True: {"mayrepeat"}, False: {"distinct"}}[topic.repeats]
    return frozenset(words | _NEUTRAL)


@cache
def _pattern(says: str) -> re.Pattern[str]:
    steps = says.replace("colour", "|".join(sorted(COLOURS))).split()
    # Each step takes its first match, so that no text can make the search slow.
    return re.compile("^" + "".join(rf"(?>.*?\b(?:{step})\b)" for step in steps))
