"""The sentences that we write for rules ourselves, which need no reading."""

from sudoku_cp.english import sentence
from sudoku_cp.model.ruleset import Ruleset

# What links written by version 0.2 say, where that is not today's sentence.
_IN_EARLIER_LINKS = {
    "whispers": "Neighbours on a whispers line differ by at least its gap, which is usually 5.",
    "kropki": "A white dot joins consecutive digits and a black dot a digit and its double, "
    "unless it shows another difference or ratio.",
    "non-consecutive": "Cells that share a side do not hold consecutive digits.",
    "ratio-negative": "Neighbours with no dot between them would not fit a black dot.",
    "xv-negative": "Neighbours with no X or V between them add up to neither 10 nor 5.",
    "even-odd": "A grey square holds an even digit, and a grey circle an odd one.",
    "region-sum": "A region-sum line has the same sum in each block or region that it passes "
    "through.",
}


def own_sentences(ruleset: Ruleset) -> set[str]:
    earlier = {_IN_EARLIER_LINKS[kind] for kind in ruleset.kinds if kind in _IN_EARLIER_LINKS}
    return earlier | {sentence(each.meaning) for each in ruleset.labelled.values()}
