"""The rules in words that a link is given. They must be true of what it draws."""

import re
from collections.abc import Collection

from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.looks import Cage, CellMark, Line
from sudoku_cp.english import sentence
from sudoku_cp.formats.fpuzzles.add_ons import colours_in
from sudoku_cp.formats.prose.account import parsed
from sudoku_cp.formats.prose.claims import Claim
from sudoku_cp.formats.prose.concepts import concepts_of
from sudoku_cp.model.position import Position
from sudoku_cp.model.ruleset import Ruleset

_DRAWN: dict[type, str] = {Line: "lines", Cage: "cages", CellMark: "cells"}
_GIVEN_MARKS = "a cell with small digits in its centre holds one of those"


def prose_of(position: Position) -> str:
    """A sentence to a line."""
    lines = [*_sentences_of(position.ruleset).values()]
    return "\n".join(dict.fromkeys(lines + [sentence(_GIVEN_MARKS)] * bool(position.excluded)))


def amended_prose(text: str, ruleset: Ruleset, only_drawn: Collection[Constraint]) -> str:
    """A setter's own, with our sentence in place of one that names a colour which is not drawn,
    and for each rule that a player could neither see nor read."""
    prose, colours, shape = parsed(text, ruleset), colours_in(ruleset), ruleset.shape
    drawn = {
        (each.kind, concept)
        for each in ruleset.constraints
        if isinstance(each.look, Line)
        for concept in concepts_of(colours.get(each.meaning, "grey"), shape.size, shape.blocks)
    }
    unseen = (each for each in ruleset.constraints if each.look is None or each in only_drawn)
    unsaid = {each.kind for each in unseen if not prose.speaks_of(each.kind)}
    for words, claims in prose.sentences:
        if any(_names_another_colour(claim, drawn) for claim in claims or ()):
            text = re.sub(r"\s+".join(map(re.escape, words.split())), "", text).strip()
            unsaid.update(kind for claim in claims or () for kind in claim.topic.kinds.split())
    ours = (words for each, words in _sentences_of(ruleset).items() if each.kind in unsaid)
    return "\n".join(filter(None, [text, *(it for it in dict.fromkeys(ours) if it not in text)]))


def _names_another_colour(claim: Claim, drawn: set[tuple[str, str]]) -> bool:
    colours = {colour for kind, colour in drawn if kind in claim.topic.kinds.split()}
    return bool(colours and claim.colours) and (len(colours) > 1 or not colours & claim.colours)


def _sentences_of(ruleset: Ruleset) -> dict[Constraint, str]:
    """Only its colour tells a player there what a line or a cage is."""
    colours, found = colours_in(ruleset), {}
    has_other_cages = any(
        isinstance(it.look, Cage) and it.meaning in colours for it in ruleset.constraints
    )
    for each in ruleset.labelled.values():
        drawn = _DRAWN.get(type(each.look))
        colour = colours.get(each.meaning, "black" if drawn == "cages" and has_other_cages else "")
        found[each] = sentence(
            f"{colour} {drawn}: {each.meaning}" if colour and drawn else each.meaning
        )
    return found
