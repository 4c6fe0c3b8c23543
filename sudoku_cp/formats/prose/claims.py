"""What a sentence claims: it is cut into clauses, and each must state one topic and no more."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.formats.prose.topics import CLASSIC, EDGE_MARKS
from sudoku_cp.formats.prose.vocabulary import COLOURS, UNKNOWN

Concepts = tuple[str, ...]


def _set_of(concepts: str) -> frozenset[str]:
    return frozenset(concepts.split())


_BREAKS = _set_of(", : ( ) and")
_NEUTRAL = _BREAKS | _set_of("digit cell to from given all normal sudoku rule sized just")
_BESIDE_A_NAME = _set_of("normal sudoku rule line cage dot sum white black")
_IN_A_LABEL = _set_of(
    f"{UNKNOWN} and or rule pair consecutive differ ratio knight king move minimum maximum"
)
_IN_AN_EXAMPLE = _set_of(
    "example like restated valid only may not or same read r1c1 + = corner row column box "
    "region usual pair set order first both there because position"
)
_NOT_IN_AN_EXAMPLE = _set_of("twist product decrease nofall mayrepeat distinct odd even")
_WHERE_DIGITS_REPEAT = _set_of(
    "mayrepeat adjacent around shaft end circle 4 possible allowed provided other box region same "
    "necessarily"
)
_SCENERY = COLOURS | _set_of(
    ", and there some may several pair 2 cell given line thermo arrow cage bulb circle square dot "
    "white black diagonal region outlined clue outside joined pass around branch"
)
_COURSE = _SCENERY | _BREAKS | _set_of("course all not corner r1c1 box first hide from to tip end")
_OF_FOG = _BREAKS | _set_of(
    f"{UNKNOWN} fog digit cell given valid adjacent around see talk chat some all may there to from"
)
_SMALL_TALK = _BREAKS | _set_of("talk just sudoku normal to from all like may or there see")
_IN_CHAT = _SMALL_TALK | _set_of(
    f"{UNKNOWN} chat given some other first greater small valid segment set because"
)
# A "such as" takes only numbers with it, and a "for example" the rest of its bracket or sentence.
_EXAMPLE = r"\bexample\b(?:\([^()]*\)|[^)])*|\blike(?: (?:\d+|or|and|not)\b| ,)+"
_RESTATEMENT = r"\brestated\b[^)]*"
_MOST_BREAKS = 16
_SUBJECT = "king|knight|cage|arrow|thermo|diagonal|bothdiagonals"


class Claim(NamedTuple):
    """That the topic's rule holds, with this `value` if it names one."""

    topic: Topic
    concepts: frozenset[str]
    value: int | None = None

    @property
    def colours(self) -> frozenset[str]:
        """Of its mark. A white cell is just one that is not shaded."""
        plain = {"white", "black"} if self.topic.drawn == "line" else set()
        return self.concepts & (COLOURS | plain) - {"shaded"}


def claims_in(
    sentence: Concepts, topics: Sequence[Topic], earlier: Sequence[Claim]
) -> list[Claim] | None:
    """None if any of it may say more. Of the `topics` that fit a clause, the first is taken."""
    if _is_scenery(sentence):
        return []
    text = " ".join(sentence)
    # An "in other words" is read like any clause if it can be, and else like an example.
    for comment in _EXAMPLE, f"{_EXAMPLE}|{_RESTATEMENT}":
        rest = re.sub(comment, "", text).replace("restated", ",").split()
        claims = _claims_of_clauses(tuple(rest), topics, earlier)
        if claims is not None:
            about = [each.topic for each in claims or earlier[-1:] if each.topic is not CLASSIC]
            comments = (each.split() for each in re.findall(comment, text))
            return claims if all(_illustrates(each, about) for each in comments) else None
    return [] if earlier and _is_gloss(sentence, earlier[-1].topic) else None


def hints_in(sentence: Concepts, topics: Sequence[Topic]) -> Iterator[Claim]:
    """The rules that it names or has the words of, in any order and whatever else it says."""
    words = frozenset(sentence)
    number = re.search(r"(?:atleast|sum(?: to)?) (\d+)\b|\b(\d+) atleast", " ".join(sentence))
    value = int(number[1] or number[2]) if number else None
    for topic in topics:
        patterns = (map(_words_of, each.split()) for each in _patterns(topic.says))
        is_said = any(all(words & step for step in steps) for steps in patterns)
        if topic.name in words or (is_said and not _is_denied(sentence, topic)):
            yield Claim(topic, words, value if topic.value and not topic.clue else None)


def _is_gloss(sentence: Concepts, topic: Topic) -> bool:
    """A sentence in brackets that only spells out the rule before it, in that rule's own words."""
    own = _vocabulary(topic) | _words_of(topic.asides) | {"there", "pair"}
    others = {each for each in sentence if not each.isdigit()} - own
    is_plain = not others and not {"not", "distinct", "mayrepeat"}.intersection(sentence)
    return sentence[-1:] == (")",) and "(" not in sentence and bool(topic.looks) and is_plain


def _is_scenery(words: Collection[str]) -> bool:
    """Whether it tells what is drawn, as "Some lines cross" does, and says nothing of digits."""
    if "fog" in words:
        return _OF_FOG.issuperset(words)
    # "Some arrows are thermometers" would be a rule.
    if len({"line", "thermo", "arrow", "cage"}.intersection(words)) > 1:
        return False
    is_told = any(each in words for each in ("there", "some", "may"))
    return (
        _COURSE.issuperset(words) if "course" in words else is_told and _SCENERY.issuperset(words)
    )


def _illustrates(comment: Sequence[str], topics: Sequence[Topic]) -> bool:
    """Whether an example or a restatement keeps close to the words of the rule just stated."""
    others = {*comment}.difference(_IN_AN_EXAMPLE, *map(_vocabulary, topics))
    if comment[0] == "restated":
        return bool(topics) and not others
    words = {each for each in others if not each.isdigit()}
    return bool(topics) and len(words) <= 2 and words.isdisjoint(_NOT_IN_AN_EXAMPLE)


def _claims_of_clauses(
    sentence: Concepts, topics: Sequence[Topic], earlier: Sequence[Claim]
) -> list[Claim] | None:
    if sum(each in _BREAKS for each in sentence) > _MOST_BREAKS:
        return None
    claims: list[Claim] = []
    start = 0
    while start < len(sentence):
        found = next(_clauses_from(sentence, start, topics, [*earlier, *claims]), None)
        if found is None:
            return None
        start, more = found
        claims += more
    return claims


def _clauses_from(
    sentence: Concepts, start: int, topics: Sequence[Topic], earlier: Sequence[Claim]
) -> Iterator[tuple[int, list[Claim]]]:
    """Where a clause that starts here may end, the longest first, and what it claims."""
    if sentence[start] in _BREAKS:
        yield start + 1, []
    for end in range(len(sentence), start, -1):
        before, clause, after = sentence[start - 1 : start], sentence[start:end], sentence[end:][:1]
        if not _BREAKS.issuperset(after):
            continue
        readings = [_read(each, topics, earlier) for each in _for_each_subject(clause)]
        if None not in readings:
            yield end, [claim for claims in readings for claim in claims or ()]
        # A name states its rule only where it stands apart, and is no part of a longer claim.
        if before in ((), (":",)) and after in ((), (":",), ("(",)):
            if listed := _listed(clause, topics):
                yield end, listed
            if after == (":",) and len(clause) <= 3 and _IN_A_LABEL.issuperset(clause):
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
    """The claim of one clause, or none if it is plainly no rule. None if it is not understood."""
    # A clause with no subject, like "and may not repeat", goes on with the topic before it.
    readings = [(topic, clause) for topic in topics]
    last = earlier[-1].topic if earlier else CLASSIC
    if last.looks and not any(noun in clause for noun in last.mark.split()[-1:]):
        readings.append((last, (*f"{last.name} {last.mark}".split(), *clause)))
    for topic, words in readings:
        if claim := _as_claim(words, topic):
            return [claim._replace(concepts=frozenset(clause))]
    is_aside = any(_is_aside(words, topic, earlier) for topic, words in readings)
    return [] if is_aside or _is_remark(clause, topics, earlier) or _is_chat(clause) else None


def _as_claim(clause: Concepts, topic: Topic) -> Claim | None:
    numbers = {*clause} - _vocabulary(topic)
    if not all(topic.value and each.isdigit() for each in numbers):
        return None
    values = {*map(int, numbers)}
    if topic.implied and topic.implied[0] in clause:
        values.add(topic.implied[1])
    if len(values) > 1 or _is_denied(clause, topic):
        return None
    is_said = any(_matches(each, clause, topic) for each in _patterns(topic.says))
    if is_said or _names_rule(clause, topic):
        return Claim(topic, frozenset(clause), min(values, default=None))
    return None


def _is_denied(clause: Concepts, topic: Topic) -> bool:
    return any(re.search(rf"\b(?:{each})\b", " ".join(clause)) for each in topic.never)


def _is_aside(clause: Concepts, topic: Topic, earlier: Sequence[Claim]) -> bool:
    """An "in any order" adds nothing to a renban line, but may be about another line."""
    others = {*clause} - _vocabulary(topic)
    fitting = (each for each in _patterns(topic.asides) if others <= _words_of(each))
    if not any(_matches(each, clause, topic) for each in fitting):
        return False
    alike = [each.topic for each in earlier if each.topic.looks & topic.looks]
    return topic in alike or not alike


def _patterns(listed: str) -> list[str]:
    return listed.split(",") if listed else []


def _matches(says: str, clause: Concepts, topic: Topic) -> bool:
    """Whether its steps all come in the clause, in order. A topic's name brings its mark along."""
    words = iter(" ".join(f"{w} {topic.mark}" if w == topic.name else w for w in clause).split())
    return all(not _words_of(step).isdisjoint(words) for step in says.split())


def _names_rule(clause: Concepts, topic: Topic) -> bool:
    """As "Normal killer rules apply" and "The purple lines are renbans" do."""
    if not _is_name(clause, topic):
        return False
    return "rule" in clause or (
        topic.mark == "line" and "line" in clause[: clause.index(topic.name)]
    )


def _is_name(clause: Concepts, topic: Topic) -> bool:
    words = {each for each in clause if not (topic.value and each.isdigit())} - _BREAKS - COLOURS
    beside = _BESIDE_A_NAME & _vocabulary(topic) | {"pair", "clue", *topic.mark.split()}
    return topic.name in words and words - beside <= {topic.name}


def _listed(clause: Concepts, topics: Sequence[Topic]) -> list[Claim]:
    """The rules of a heading, or of a list of names."""
    claims = []
    for item in re.split(r",|\b(?:and|or)\b", " ".join(clause)):
        words = tuple(item.split())
        value = next((int(each) for each in words if each.isdigit()), None)
        if named := next((topic for topic in topics if _is_name(words, topic)), None):
            claims.append(Claim(named, frozenset(words), value))
        elif words:
            return []
    return claims


def _is_remark(clause: Concepts, topics: Sequence[Topic], earlier: Sequence[Claim]) -> bool:
    """That there are marks, that there could be more, or whether digits may repeat on one."""
    words = {*clause} - _NEUTRAL
    if "there" in words and _is_scenery(clause):
        return True
    colours = words & COLOURS - {"shaded"}
    spoken_of = [
        claim.topic
        for claim in reversed(earlier)
        if claim.topic.looks and (not claim.colours or colours <= claim.colours)
    ]
    if "notall" in words and words & {"possible", "necessarily"}:
        # Of dots, X and V, this is a claim: that there is no negative rule.
        marks = words - {"notall", "possible", "necessarily", "clue"}
        return any(marks <= _vocabulary(each) for each in spoken_of if each not in EDGE_MARKS)
    for topic in [*spoken_of, *(each for each in topics if each.name in words)]:
        rest = words - COLOURS - {topic.name, topic.mark}
        if "mayrepeat" in rest and rest <= _WHERE_DIGITS_REPEAT:
            return topic.repeats is True
        if rest == {"distinct"}:
            return topic.repeats is False
    return False


def _is_chat(clause: Concepts) -> bool:
    """Unknown words and numbers pass only in a greeting, a credit or a reason."""
    if "chat" in clause or clause[0] == "because":
        return all(each in _IN_CHAT or each.isdigit() for each in clause)
    return "talk" in clause and _SMALL_TALK.issuperset(clause)


@cache
def _vocabulary(topic: Topic) -> frozenset[str]:
    repeats = {None: "", True: "mayrepeat", False: "distinct"}[topic.repeats]
    return _NEUTRAL | _words_of(
        " ".join([topic.says, topic.words, topic.name, topic.mark, repeats])
    )


@cache
def _words_of(pattern: str) -> frozenset[str]:
    words = _set_of(re.sub("[|,]", " ", pattern))
    return words | COLOURS if "colour" in words else words
