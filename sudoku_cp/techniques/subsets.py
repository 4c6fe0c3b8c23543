"""Naked and hidden subsets.

If n cells of a unit have only n digits between them, they use all of those up (naked). If n
digits have only n cells, they fill those cells (hidden).
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from sudoku_cp.board.cells import UNIT_LETTERS, UNITS
from sudoku_cp.techniques.deduction import Deduction
from sudoku_cp.techniques.matrix import Matrix, locked_rows

Kind = Literal["Naked", "Hidden"]
SIZE_NAMES = {2: "Pair", 3: "Triple", 4: "Quad"}

_DIGIT_RULES = [range(81 + 9 * unit, 90 + 9 * unit) for unit in range(27)]
_MATRICES = {
    "Naked": list(map(Matrix, UNITS, _DIGIT_RULES)),
    "Hidden": list(map(Matrix, _DIGIT_RULES, UNITS)),
}


def subsets(kind: Kind, size: int, undecided: int) -> Iterator[Deduction]:
    for unit, matrix in enumerate(_MATRICES[kind]):
        yield from _in_unit(kind, size, unit, undecided & matrix.span)


# A key changes few units, so most answers carry over to the next one.
@lru_cache(maxsize=1024)
def _in_unit(kind: Kind, size: int, unit: int, candidates: int) -> tuple[Deduction, ...]:
    matrix = _MATRICES[kind][unit]
    return tuple(
        Deduction(
            f"{kind} {SIZE_NAMES[size]}",
            "count",
            tuple(matrix.bases[row] for row in rows),
            matrix.outside(rows, columns),
            UNIT_LETTERS[unit] if kind == "Naked" else "N",
        )
        for rows, columns in locked_rows(_rows(matrix, candidates), size)
    )


_rows = lru_cache(maxsize=256)(Matrix.rows)
