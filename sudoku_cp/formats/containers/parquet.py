"""Parquet files."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sudoku_cp.errors import InputError
from sudoku_cp.formats.containers.contents import ROWS_AT_ONCE, Columns, missing_extra


def parquet_columns(file: Any, source: str) -> Columns:
    """Its rows are numbered as if a header stood above them."""
    try:
        from pyarrow import parquet
    except ImportError:
        raise missing_extra("Parquet", "parquet") from None
    with _damage(source):
        table = parquet.ParquetFile(file, buffer_size=1 << 16, pre_buffer=False)
        return Columns(source, table.schema_arrow.names, _batches(table, source), first_line=2)


def _batches(table: Any, source: str) -> Iterator[list[list[Any]]]:
    with _damage(source):
        for batch in table.iter_batches(ROWS_AT_ONCE, use_threads=False):
            yield list(map(_values, batch.columns))


def _values(column: Any) -> list[Any]:
    from pyarrow import types

    # Python has no type for some times and durations.
    is_time = types.is_temporal(column.type) and not types.is_interval(column.type)
    values: list[Any] = (column.cast("string") if is_time else column).to_pylist()
    return values


@contextmanager
def _damage(source: str) -> Iterator[None]:
    from pyarrow import ArrowException

    try:
        yield
    except (ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"the Parquet file is damaged: {error}", source) from None
