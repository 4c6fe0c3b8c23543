"""Rules without marks: what a puzzle lacks of one that its prose states, or holds against it."""

from collections.abc import Sequence

from sudoku_cp.constraints import constraints_of
from sudoku_cp.constraints.base import Constraint
from sudoku_cp.constraints.diagonal import BOTH_DIAGONALS
from sudoku_cp.constraints.indexer import INDEXED_COLUMN, Indexer
from sudoku_cp.constraints.kropki import BLACK, USUAL_VALUES, WHITE, Kropki
from sudoku_cp.constraints.non_consecutive import NonConsecutive
from sudoku_cp.constraints.ratio_negative import RatioNegative
from sudoku_cp.constraints.spoken import Topic
from sudoku_cp.constraints.xv import V, X
from sudoku_cp.constraints.xv_negative import XVNegative
from sudoku_cp.errors import InputError
from sudoku_cp.formats.prose import topics
from sudoku_cp.formats.prose.claims import Claim
from sudoku_cp.formats.prose.topics import EDGE_MARKS
from sudoku_cp.model.ruleset import Ruleset

# The kinds that say that all of a mark are given.
_NEGATIVES = {
    WHITE: {"non-consecutive", "kropki-negative"},
    BLACK: {"ratio-negative", "kropki-negative"},
    X: {"xv-negative"},
    V: {"xv-negative"},
}


def lacking(claim: Claim, claims: Sequence[Claim], ruleset: Ruleset) -> list[Constraint] | None:
    """What must be added for the claim, one of `claims`, to be true. None if that is not plain."""
    topic, shape = claim.topic, ruleset.shape
    if topic is topics.NOT_ALL_GIVEN:
        meant = _marks_meant(claim, claims, ruleset)
        return None if any(_all_given(mark, ruleset) for mark in meant) else []
    if topic is topics.ALL_GIVEN:
        return _lacking_negatives(claim, claims, ruleset)
    if topic is BOTH_DIAGONALS:
        both = constraints_of("diagonal", {}, shape)
        return [] if {*both} <= {*ruleset.constraints} else list(both)
    if topic is INDEXED_COLUMN:
        return _lacking_indexers(claim.value, ruleset)
    if not topic.kinds or topic.marks_in(ruleset.constraints):
        return []
    kind = topic.kind
    if kind == "jigsaw" or (kind == "diagonal" and not topic.having):
        return None  # Nothing says where.
    if any(kind in kinds and mark.kinds in ruleset.kinds for mark, kinds in _NEGATIVES.items()):
        return None  # Nothing says whether the marked pairs are spared.
    fields = dict([topic.having]) if topic.having else {}
    try:
        return list(Ruleset(shape, tuple(constraints_of(kind, fields, shape))).constraints)
    except InputError:
        return None  # It does not fit a grid of this shape.


def _lacking_indexers(column: int | None, ruleset: Ruleset) -> list[Constraint] | None:
    shape = ruleset.shape
    if column is None or column not in shape.digits:
        return None
    cells = [shape.cell_at(row, column - 1) for row in range(shape.size)]
    indexers = Indexer.made(shape, cells=cells, index="column")
    return [each for each in indexers if each not in ruleset.constraints]


def _lacking_negatives(
    claim: Claim, claims: Sequence[Claim], ruleset: Ruleset
) -> list[Constraint] | None:
    meant = _marks_meant(claim, claims, ruleset)
    of_all = {
        mark
        for each in claims
        if each.topic is topics.ALL_GIVEN
        for mark in _marks_meant(each, claims, ruleset)
    }
    # Our one rule against unmarked sums speaks of both X and V.
    if not meant or (X in of_all) != (V in of_all):
        return None
    wanted = [mark for mark in meant if not _all_given(mark, ruleset)]
    dots = [each for each in ruleset.constraints if isinstance(each, Kropki)]
    is_unusual = any(dot.value != USUAL_VALUES[dot.colour] for dot in dots) or any(
        each.value not in (None, *(each.topic.implied or ()))
        for each in claims
        if each.topic in meant
    )
    if wanted and is_unusual:
        return None
    dotted = tuple((dot.cells[0], dot.cells[1]) for dot in dots)
    rules = {WHITE: NonConsecutive(dotted), BLACK: RatioNegative(dotted, ratios=(2,))}
    return [rules.get(mark, XVNegative()) for mark in wanted]


def _all_given(mark: Topic, ruleset: Ruleset) -> bool:
    return not _NEGATIVES[mark].isdisjoint(ruleset.kinds)


def _marks_meant(claim: Claim, claims: Sequence[Claim], ruleset: Ruleset) -> list[Topic]:
    """Those that it names, or else those of the kind that the prose spoke of last."""
    words = claim.concepts
    in_play = [
        mark
        for mark in EDGE_MARKS
        if mark.marks_in(ruleset.constraints)
        or any(each.topic is mark or mark.name in each.concepts for each in claims)
    ]
    named = [mark for mark in EDGE_MARKS if mark.mark.split()[0] in words]
    named += [X, V] if "xv" in words else []
    if words & {"dot", "kropki"} and not words & {"white", "black"}:
        named += [mark for mark in in_play if mark in (WHITE, BLACK)]
    if named or words & {"dot", "kropki", "circle", "square"}:
        return named
    place = next(at for at, each in enumerate(claims) if each is claim)
    spoken = [each.topic for each in claims[:place] if each.topic in EDGE_MARKS]
    return [mark for mark in in_play if not spoken or mark.kinds == spoken[-1].kinds]
