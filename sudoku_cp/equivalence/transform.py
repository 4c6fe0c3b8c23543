"""A move from a classic grid to an equivalent one."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Transform:
    """First the grid is `transposed`, or not. The result's rows and columns are then those with
    the numbers in `rows` and `columns`, counted from 1, and each digit d becomes `digits[d - 1]`.
    """

    PACKED_BYTES: ClassVar[int] = 28

    transposed: bool
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    digits: tuple[int, ...]

    @classmethod
    def unpacked(cls, packed: bytes | bytearray) -> "Transform":
        return cls(bool(packed[0]), tuple(packed[1:10]), tuple(packed[10:19]), tuple(packed[19:]))

    def packed(self) -> bytes:
        return bytes([self.transposed, *self.rows, *self.columns, *self.digits])

    def apply(self, grid: str) -> str:
        down, across = (1, 9) if self.transposed else (9, 1)
        moved = [grid[down * (r - 1) + across * (c - 1)] for r in self.rows for c in self.columns]
        return "".join(moved).translate(str.maketrans("123456789", "".join(map(str, self.digits))))
