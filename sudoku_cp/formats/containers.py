"""Parquet and NumPy files, turned into text for the same readers."""

import io
from collections.abc import Iterator
from contextlib import ExitStack
from math import prod
from tokenize import TokenError
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.escaping import quoted
from sudoku_cp.formats.spelling import SIDES
from sudoku_cp.formats.text import MAX_UNPACKED
from sudoku_cp.geometry.shape import SIZES

_ROWS_AT_ONCE = 8192


class _Chunks(io.RawIOBase):
    """A stream of the bytes that an iterator yields."""

    def __init__(self, chunks: Iterator[bytes | memoryview]) -> None:
        self._chunks, self._rest = chunks, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(filter(None, self._chunks), b""))
        count = min(len(buffer), len(self._rest))
        buffer[:count], self._rest = self._rest[:count], self._rest[count:]
        return count


def as_text_stream(stream: Any, stack: ExitStack) -> Any:
    """Parquet as CSV, and an array as a puzzle a line, in flat memory."""
    if stream.peek(1).startswith(b"\x93"):
        return io.BufferedReader(_Chunks(_array_lines(stream)))
    if not isinstance(stream, io.BufferedReader) or not stream.seekable():
        import shutil
        import tempfile

        # Its index is at the end.
        copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(stream, copy)
        stream = copy
    return io.BufferedReader(_Chunks(_parquet_rows(stream)))


def missing_extra(what: str, extra: str) -> InputError:
    return InputError(f"reading {what} needs an extra: pip install 'sudoku-cp[{extra}]'")


def _parquet_rows(file: Any) -> Iterator[bytes | memoryview]:
    try:
        import pyarrow as pa
        import pyarrow.parquet as pq
    except ImportError:
        raise missing_extra("Parquet", "parquet") from None

    try:
        table = pq.ParquetFile(file, buffer_size=1 << 16, pre_buffer=False)
        names = table.schema_arrow.names
        yield ",".join(map(quoted, names)).encode() + b"\n"
        yield from map(_csv_rows, table.iter_batches(_ROWS_AT_ONCE, use_threads=False))
    except pa.ArrowException as error:
        raise InputError(f"the Parquet file is damaged: {error}") from None


def _csv_rows(batch: Any) -> memoryview:
    import pyarrow as pa
    from pyarrow import csv

    batch = pa.record_batch(list(map(_flat, batch.columns)), names=batch.schema.names)
    sink = pa.BufferOutputStream()
    try:
        csv.write_csv(batch, sink, csv.WriteOptions(include_header=False, quoting_style="none"))
    except pa.ArrowInvalid:
        sink = pa.BufferOutputStream()
        csv.write_csv(batch, sink, csv.WriteOptions(include_header=False))
    return memoryview(sink.getvalue()).cast("B")


def _flat(column: Any) -> Any:
    """Lists and records as JSON, and bytes as text."""
    import json

    import pyarrow as pa

    if pa.types.is_dictionary(column.type):
        column = column.dictionary_decode()
    if "binary" in str(column.type) and not pa.types.is_nested(column.type):
        values = column.to_pylist()
        return pa.array(
            [each and each[:1000].decode(errors="replace") for each in values], "string"
        )
    if not pa.types.is_nested(column.type):
        return column.cast(pa.string()) if "view" in str(column.type) else column
    texts = (
        None if each is None else json.dumps(each, default=lambda _: None)
        for each in column.to_pylist()
    )
    return pa.array(texts, pa.string())


def _array_lines(stream: Any) -> Iterator[bytes]:
    import numpy as np
    from numpy.lib import format as npy

    is_first_version = npy.read_magic(stream) == (1, 0)
    read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
    try:
        shape, by_column, dtype = read_header(stream)
    except (SyntaxError, TypeError, OverflowError, MemoryError, RecursionError, TokenError):
        raise InputError("the header of the NumPy file is damaged") from None
    if dtype.kind not in "iufSU" or not 0 < dtype.itemsize <= 4096:
        raise InputError(f"the array holds {dtype}, not numbers or text; a pickle is never loaded")
    record = _record_shape(shape, is_text=dtype.kind in "SU")
    total = prod(shape) // prod(record)
    if by_column and prod(shape) * dtype.itemsize > MAX_UNPACKED:
        raise InputError(f"an array in Fortran order is over the limit of {MAX_UNPACKED:,} bytes")
    step = max(total, 1) if by_column else _ROWS_AT_ONCE
    for start in range(0, total, step):
        wanted = min(step, total - start) * prod(record) * dtype.itemsize
        if len(data := stream.read(wanted)) < wanted:
            raise InputError("the NumPy file is cut short")
        values = np.frombuffer(data, dtype)
        values = values.reshape(shape, order="F") if by_column else values
        yield _lines_of(values.reshape(-1, *record))


def _record_shape(shape: tuple[int, ...], *, is_text: bool) -> tuple[int, ...]:
    """The last axes, which are one puzzle."""
    if min(shape, default=0) < 0:
        raise InputError("the header of the NumPy file is damaged")
    if len(shape) > 1 and shape[-1] == shape[-2] in SIZES:
        return shape[-2:]
    if shape and shape[-1] in SIDES and not (is_text and len(shape) == 1):
        return shape[-1:]
    if is_text:
        return (1,)
    raise InputError(f"the array's shape is {shape}, and not like (n, 9, 9) or (n, 81)")


def _lines_of(grids: Any) -> bytes:
    import json

    import numpy as np

    if grids.dtype.kind in "SU":
        grids = grids.astype(str)
        if grids.shape[1:] == (1,):
            return "".join(" ".join(text.split()) + "\n" for text in grids[:, 0]).encode()
    elif grids[0].size == 81 and grids.dtype.kind != "f" and 0 <= grids.min() <= grids.max() <= 9:
        lines = np.full((len(grids), 82), ord("\n"), np.uint8)
        lines[:, :81] = grids.reshape(-1, 81) + ord("0")
        return bytes(lines.tobytes())
    return "".join(json.dumps(grid) + "\n" for grid in grids.tolist()).encode()
