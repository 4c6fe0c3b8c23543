"""The links of a chain, and the shapes that have names.

A name is given only where the links are just those of the pattern that players know by it.
"""

from sudoku_cp.analysis.moves.patterns import (
    Link,
    Pattern,
    digits_in,
    sets_pattern,
    units_around,
    wing_pattern,
)
from sudoku_cp.model.tables import CELL_LABEL, Tables
from sudoku_cp.notation.steps import Key


def chain_pattern(tables: Tables, key: Key) -> Pattern:
    if not key.links:
        return sets_pattern(tables, key)
    links: list[Link] = []
    for rule, start, end in key.links:
        if links:
            links.append(Link(links[-1].end, start))
        links.append(Link(start, end, rule))
    first, last = links[0].start, links[-1].end
    if key.targets & ~tables.common_rivals(first | last):
        # What the ends do not strike, another weak link of a closed loop does.
        return Pattern(_family(tables, key), {"loop": key.observed}, (*links, Link(last, first)))
    if wing := wing_pattern(tables, key):
        return wing._replace(links=tuple(links))
    roles, name = {"ends": first | last}, _family(tables, key)
    if len(links) == 3 and len(digits_in(tables.shape, key.observed | key.targets)) == 1:
        name, roles["bridge"] = _two_links(tables, key, links[1]), links[1].start | links[1].end
    elif _is_w_wing(tables, key):
        bridge = key.links[1].start | key.links[1].end
        name = "Grouped W-Wing" if any(_is_grouped(key)) else "W-Wing"
        roles = {"pincers": key.observed & ~bridge, "bridge": bridge}
    return Pattern(name, roles, tuple(links))


def _is_grouped(key: Key) -> list[bool]:
    return [(link.start | link.end).bit_count() > 2 for link in key.links]


def _family(tables: Tables, key: Key) -> str:
    if all(tables.rule_labels[link.rule] == CELL_LABEL for link in key.links):
        return "XY-Chain"
    is_one_digit = len(digits_in(tables.shape, key.observed)) == 1
    name = "X-Chain" if is_one_digit else "Alternating Inference Chain"
    return f"Grouped {name}" if any(_is_grouped(key)) else name


def _two_links(tables: Tables, key: Key, weak: Link) -> str:
    labels = [tables.rule_labels[link.rule] for link in key.links]
    joins = {tables.units[unit].label for unit in units_around(tables, weak.start | weak.end)}
    grouped, name = _is_grouped(key), "Turbot Fish"
    if labels in (["R", "R"], ["C", "C"]) and joins & {"R", "C"} - set(labels):
        name = "Skyscraper"
    elif set(labels) == {"R", "C"} and "B" in joins:
        name = "Two-String Kite"
    elif sorted(zip(labels, grouped, strict=True)) in _BLOCK_AND_LINE and tables.shape.blocks:
        _, *arms = key.links[labels.index("B")]
        one, other = ({tables.units[u].label for u in units_around(tables, arm)} for arm in arms)
        if ("R" in one and "C" in other) or ("C" in one and "R" in other):
            return "Empty Rectangle"
    return f"Grouped {name}" if any(grouped) else name


_BLOCK_AND_LINE = [[("B", True), (line, False)] for line in "CR"]


def _is_w_wing(tables: Tables, key: Key) -> bool:
    shape = tables.shape
    if [link.rule < shape.area for link in key.links] != [True, False, True]:
        return False
    first, bridge, last = key.links
    inner = first.end | bridge.start | bridge.end | last.start
    outer = first.start | last.end | key.targets
    is_two_digits = len(digits_in(shape, inner)) == len(digits_in(shape, outer)) == 1
    return is_two_digits and not (first.end | last.start) & (bridge.start | bridge.end)
