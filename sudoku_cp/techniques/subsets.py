"""Naked and hidden subsets.

If n cells of a unit have only n digits between them, they use all of those up (naked). If n
digits have only n cells, they fill those cells (hidden).
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import Literal

from sudoku_cp.model.tables import CELL_LABEL, Tables
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.engine import Search, engine_of
from sudoku_cp.techniques.matrix import Matrix, locked_rows

Kind = Literal["Naked", "Hidden"]
SIZE_NAMES = {2: "Pair", 3: "Triple", 4: "Quad"}


def subsets(kind: Kind, size: int, tables: Tables, undecided: int) -> Iterator[Deduction]:
    matrices = _matrices(kind, tables)
    if engine := engine_of(tables):
        *_, numbers = engine.matches(subset_search(kind, size), undecided)
        matrices = [matrices[number] for number in numbers]
    for matrix, label in matrices:
        yield from _in_unit(kind, size, matrix, label, undecided & matrix.span)


@cache
def subset_search(kind: Kind, size: int) -> Search:
    return Search("locked_rows", size, partial(_table, kind))


def _table(kind: Kind, tables: Tables) -> list[int]:
    return [number for matrix, _ in _matrices(kind, tables) for number in (1, *matrix.bases)]


@lru_cache(maxsize=32)
def _matrices(kind: Kind, tables: Tables) -> list[tuple[Matrix, str]]:
    """Each unit's matrix, with the label of its eliminations."""
    found = []
    for unit, (label, cells) in enumerate(tables.units):
        digits = [tables.rule_for(unit, digit) for digit in tables.shape.digits]
        naked, hidden = (
            (Matrix(tables, cells, digits), label),
            (Matrix(tables, digits, cells), CELL_LABEL),
        )
        found.append(naked if kind == "Naked" else hidden)
    return found


# A key changes few units, so most answers carry over to the next one.
@lru_cache(maxsize=1024)
def _in_unit(
    kind: Kind, size: int, matrix: Matrix, label: str, candidates: int
) -> tuple[Deduction, ...]:
    return tuple(
        Deduction(
            f"{kind} {SIZE_NAMES[size]}",
            "count",
            tuple(matrix.bases[row] for row in rows),
            matrix.outside(rows, columns),
            (label,),
        )
        for rows, columns in locked_rows(_rows(matrix, candidates), size)
    )


_rows = lru_cache(maxsize=256)(Matrix.rows)
