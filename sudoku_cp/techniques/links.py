"""Strong links: rules whose candidates fall into two nodes, of which one must hold.

A node is one candidate, or a group: a digit's places in one segment of a line and a block.
"""

from functools import lru_cache
from typing import NamedTuple

from sudoku_cp.board.candidates import RULE_MASKS, RULES_OF, common_rivals, members


class Link(NamedTuple):
    """If no candidate of `start` is true, one of `end` is."""

    rule: int
    start: int
    end: int
    # The candidates that would strike the whole of each node.
    against_start: int
    against_end: int

    @property
    def in_cell(self) -> bool:
        return self.rule < 81

    @property
    def grouped(self) -> bool:
        return (self.start | self.end).bit_count() > 2


@lru_cache(maxsize=2048)
def links_of(rule: int, options: int) -> tuple[Link, ...]:
    """The links of a rule that has these candidates left. Each is followed by its reverse."""
    candidates = members(options)
    if len(candidates) == 2:
        nodes = {1 << candidates[0]}
    elif rule < 81:
        return ()
    else:
        segments = {
            RULE_MASKS[block] & RULE_MASKS[line]
            for block, column, _, row in map(RULES_OF.__getitem__, candidates)
            for line in (column, row)
        }
        nodes = {
            min(options & segment, rest)
            for segment in segments
            if (rest := options & ~segment) and any(not rest & ~other for other in segments)
        }
    links: list[Link] = []
    for node in sorted(nodes):
        rest = options ^ node
        against_node, against_rest = common_rivals(node), common_rivals(rest)
        links.append(Link(rule, node, rest, against_node, against_rest))
        links.append(Link(rule, rest, node, against_rest, against_node))
    return tuple(links)
