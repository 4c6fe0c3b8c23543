from sudoku_cp.notation.steps import Step

# A board for each candidate.
_Table = tuple[bytes, ...]

def left_by(spared: _Table, digits: bytes, /) -> bytes: ...
def pass_fills(
    rules: dict[str, _Table],
    spared: _Table,
    possible: bytes,
    filled: bytes,
    fills: tuple[Step, ...],
    /,
) -> tuple[int, bytes, bytes]: ...
