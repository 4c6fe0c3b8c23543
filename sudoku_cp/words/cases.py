"""A refutation in words: a chain link by link, and a net as cases."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sudoku_cp.analysis.cases import Proof, against, prove, splits_for
from sudoku_cp.english import listed, sentence
from sudoku_cp.errors import LimitError
from sudoku_cp.geometry.cells import Cell, each_candidate
from sudoku_cp.notation.steps import Claim
from sudoku_cp.words.phrases import Phrases


def refutations(say: Phrases, claims: Sequence[Claim], targets: int) -> Iterator[str]:
    """Why no target can be true. Targets that fail in the same way share one argument."""
    rivals, splits = say.tables.rivals, splits_for(claims)
    while targets:
        first = each_candidate(targets)[0]
        try:
            proof = prove(say.tables, claims, rivals[first], splits)
        except LimitError:
            yield f"Suppose {listed(map(say.fill, each_candidate(targets)), 'or')}."
            yield "Then the observations above cannot all hold. The cases are too many to list."
            return
        targets ^= 1 << first
        alike = [each for each in each_candidate(targets) if not proof.premises & ~rivals[each]]
        yield f"Suppose {say.is_digit(first)}."
        yield from _told(say, proof, [1 << first], "  ")
        ending = f"So {say.cell_of(first)} is not {say.shape.digit_of(first)}."
        if alike:
            ending += f" {listed(map(say.fill, alike))} would fail in the same way."
        yield ending
        targets &= ~sum(1 << target for target in alike)


def _told(say: Phrases, proof: Proof, facts: list[int], indent: str) -> Iterator[str]:
    """`facts` are the nodes that are taken to hold so far."""
    for claim, node in proof.steps:
        because = _because(say, facts, claim.options & ~node)
        yield indent + sentence(because + _forced(say, claim.rule, node))
        facts = [*facts, node]
    rule, options = proof.claim
    if not proof.cases and options.bit_count() <= 2:
        yield indent + sentence(_because(say, facts, options) + say.no_option(rule))
        return
    yield f"{indent}Now try each case for {_subject(say, rule)}:"
    clashing = groupby(
        (option for option in each_candidate(options) if option not in proof.cases),
        lambda option: _causes(say, facts, 1 << option),
    )
    for cause, alike in clashing:
        yield f"{indent}- {listed(map(say.fill, alike), 'or')} would clash with {cause}."
    for option, case in proof.cases.items():
        yield f"{indent}- If {say.is_digit(option)}:"
        yield from _told(say, case, [*facts, 1 << option], indent + "    ")


def _subject(say: Phrases, rule: int) -> str:
    if rule < say.shape.area:
        return say.cell(Cell(rule))
    unit, digit = say.tables.unit_and_digit(rule)
    return f"the {digit} of {say.unit(unit)}"


def _forced(say: Phrases, rule: int, node: int) -> str:
    if rule < say.shape.area:
        return (
            f"{_subject(say, rule)} must be {listed(say.shape.digits_at(node, Cell(rule)), 'or')}"
        )
    return f"{_subject(say, rule)} must be in {say.cells_in(node, 'or')}"


def _because(say: Phrases, facts: list[int], struck: int) -> str:
    return f"with {_causes(say, facts, struck)}, " if struck else ""


def _causes(say: Phrases, facts: list[int], struck: int) -> str:
    causes = []
    for node in reversed(facts):
        if struck & against(say.tables, node):
            struck &= ~against(say.tables, node)
            options = listed(map(say.fill, each_candidate(node)), "or")
            causes.append(options if node.bit_count() == 1 else f"({options})")
    return listed(reversed(causes))
