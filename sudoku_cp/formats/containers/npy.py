"""NumPy files, as a table with one column."""

from collections.abc import Iterator
from math import prod
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.lib import format as npy

from sudoku_cp.errors import InputError
from sudoku_cp.formats.cells.spelling import SIDES
from sudoku_cp.formats.containers.contents import ROWS_AT_ONCE, Columns
from sudoku_cp.formats.containers.text import as_input_error
from sudoku_cp.formats.options import MAX_UNPACKED
from sudoku_cp.geometry.shape import SIZES


def array_columns(stream: Any, source: str) -> Columns:
    return Columns(source, ["puzzle"], _batches(stream, source), first_line=1)


def _batches(stream: Any, source: str) -> Iterator[list[Any]]:
    with as_input_error(source):
        shape, by_column, dtype = _header(stream)
        record = _record_shape(shape, is_text=dtype.kind in "SU")
        total = prod(shape) // prod(record)
        step = max(total, 1) if by_column else ROWS_AT_ONCE
        for start in range(0, total, step):
            wanted = min(step, total - start) * prod(record) * dtype.itemsize
            if len(data := stream.read(wanted)) < wanted:
                raise InputError("the NumPy file is cut short")
            values = np.frombuffer(data, dtype)
            values = values.reshape(shape, order="F") if by_column else values
            yield [values.reshape(-1, *record)]


def _header(stream: Any) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    is_first_version = npy.read_magic(stream) == (1, 0)
    read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
    try:
        shape, by_column, dtype = read_header(stream)
    except (SyntaxError, TypeError, OverflowError, MemoryError, RecursionError, TokenError):
        raise InputError("the header of the NumPy file is damaged") from None
    if min(shape, default=0) < 0:
        raise InputError("the header of the NumPy file is damaged")
    if dtype.kind not in "iufSU" or not 0 < dtype.itemsize <= 4096:
        raise InputError(f"the array holds {dtype}, not numbers or text; a pickle is never loaded")
    if by_column and prod(shape) * dtype.itemsize > MAX_UNPACKED:
        raise InputError(f"an array in Fortran order is over the limit of {MAX_UNPACKED:,} bytes")
    return shape, by_column, dtype


def _record_shape(shape: tuple[int, ...], *, is_text: bool) -> tuple[int, ...]:
    """The last axes, which are one puzzle."""
    if len(shape) > 1 and shape[-1] == shape[-2] in SIZES:
        return shape[-2:]
    if shape and shape[-1] in SIDES and not (is_text and len(shape) == 1):
        return shape[-1:]
    if is_text:
        return ()
    raise InputError(f"the array's shape is {shape}, and not like (n, 9, 9) or (n, 81)")
