"""Alternating inference chains. `analysis/moves/chains.py` names their shapes.

In a chain of strong links, each link's end is a rival of the next one's start. So either the
first start or the last end holds, and a candidate that is a rival of both is false.

The search supposes every candidate at once: layer n holds, for each link, the suppositions that
make its end true after n links.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal

from sudoku_cp.geometry.cells import members
from sudoku_cp.geometry.shape import Shape
from sudoku_cp.model.tables import Tables
from sudoku_cp.notation.steps import StrongLink
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.engine import Search, engine_of
from sudoku_cp.techniques.links import Link, links_of, segment_table
from sudoku_cp.techniques.placements import promising_planes

# Which links a chain may use: those of one digit, those of cells, or any.
Family = Literal["digit", "cell", "any"]

_Chain = tuple[Link, ...]


def chains(
    family: Family, grouped: bool, longest: int, tables: Tables, undecided: int, suspects: int = -1
) -> Iterator[Deduction]:
    """The shortest chains of a family that strike a suspect, if at most `longest` links long."""
    if engine := engine_of(tables):
        length, _, numbers = engine.matches(chain_search(family, grouped), undecided, suspects)
        found = _decoded(numbers, length, family, tables, undecided) if length <= longest else []
    else:
        found = _shortest_chains(family, grouped, tables, undecided, suspects & undecided)
    if not found or len(found[0]) > longest:
        return
    # A loop is found once from each of its links, and any chain from both ends: those are one key.
    merged: dict[tuple[frozenset[int], frozenset[int]], Deduction] = {}
    for chain in found:
        rules = tuple(dict.fromkeys([link.rule for link in chain]))
        joints = [link.end | chain[at + 1 - len(chain)].start for at, link in enumerate(chain)]
        ring = frozenset(rules), frozenset(joints)
        targets = chain[0].against_start & chain[-1].against_end
        if (first := merged.get(ring)) is None:
            links = tuple([StrongLink(*link[:3]) for link in chain])
            merged[ring] = Deduction("Chain", "chain", rules, targets, links=links)
        elif targets & ~first.targets:
            merged[ring] = first._replace(targets=first.targets | targets)
    yield from merged.values()


@cache
def chain_search(family: Family, grouped: bool) -> Search:
    # As OF_CELLS, OF_UNITS and GROUPED in c/engine.h.
    kinds = {"cell": 1, "digit": 2, "any": 3}[family]
    if grouped:
        return Search("shortest_chains", kinds + 4, segment_table)
    return Search("shortest_chains", kinds)


def _decoded(
    numbers: Sequence[int], length: int, family: Family, tables: Tables, undecided: int
) -> list[_Chain]:
    """The C gives each link as its rule and its place among that rule's links."""
    pairs, masks = list(zip(numbers[::2], numbers[1::2], strict=True)), tables.rule_masks
    links = {pair: links_of(tables, pair[0], undecided & masks[pair[0]])[pair[1]] for pair in pairs}
    if family == "digit":
        links = {pair: _within_plane(tables.shape, link) for pair, link in links.items()}
    return list(zip(*[map(links.__getitem__, pairs)] * length, strict=True))


@lru_cache(maxsize=8)
def _shortest_chains(
    family: Family, grouped: bool, tables: Tables, undecided: int, suspects: int
) -> list[_Chain]:
    links = _links(family, grouped, tables, undecided)
    followers = _followers(links)
    reached = [link.against_start & suspects for link in links]
    layers = [{index: supposed for index, supposed in enumerate(reached) if supposed}]
    while layers[-1]:
        found = list(_closing_chains(links, followers, layers))
        if found:
            return found
        arriving: defaultdict[int, int] = defaultdict(int)
        for index, supposed in layers[-1].items():
            for follower in followers[index]:
                arriving[follower] |= supposed
        layer = {}
        for index, supposed in arriving.items():
            if new := supposed & ~reached[index]:
                layer[index] = new
                reached[index] |= new
        layers.append(layer)
    return []


def _links(family: Family, grouped: bool, tables: Tables, undecided: int) -> list[Link]:
    """The links of the family. Link `i ^ 1` is the reverse of link `i`."""
    masks, size, area = tables.rule_masks, tables.shape.size, tables.shape.area
    rules: Sequence[int]
    if family == "digit":
        rules = [
            rule
            for plane in promising_planes(tables, undecided)
            for rule in range(area + plane, len(masks), size)
        ]
    else:
        rules = range(area if family == "cell" else len(masks))
    # Two places that share a line and a block are one link. The line comes later, and is kept.
    rule_with = {undecided & masks[rule]: rule for rule in rules}
    links = [
        link
        for options, rule in rule_with.items()
        if options.bit_count() == 2 or (grouped and options)
        for link in links_of(tables, rule, options)
    ]
    return [_within_plane(tables.shape, link) for link in links] if family == "digit" else links


def _within_plane(shape: Shape, link: Link) -> Link:
    rule, start, end, against_start, against_end = link
    plane = shape.plane_masks[rule % shape.size]
    return Link(rule, start, end, against_start & plane, against_end & plane)


def _followers(links: list[Link]) -> list[list[int]]:
    """For each link, the links whose whole start is struck once its end holds."""
    starting_at = defaultdict(list)
    heads = 0
    for index, link in enumerate(links):
        head = link.start.bit_length() - 1
        starting_at[head].append((index, link.start))
        heads |= 1 << head
    after = {
        against: [
            index
            for head in members(against & heads)
            for index, start in starting_at[head]
            if start & against == start
        ]
        for against in {link.against_end for link in links}
    }
    return [after[link.against_end] for link in links]


def _closing_chains(
    links: list[Link], followers: list[list[int]], layers: list[dict[int, int]]
) -> Iterator[_Chain]:
    """Chains of the last layer's length that end against the very candidate that was supposed."""
    for last, supposed in layers[-1].items():
        refuted = supposed & links[last].against_end
        while refuted:
            target = refuted & -refuted
            path = [last]
            for layer in reversed(layers[:-1]):
                # Whatever follows a link's reverse, reversed, precedes the link.
                before = (follower ^ 1 for follower in followers[path[-1] ^ 1])
                path.append(next(index for index in before if layer.get(index, 0) & target))
            refuted &= ~links[path[-1]].against_start
            yield tuple(links[index] for index in reversed(path))
