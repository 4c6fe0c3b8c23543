"""Parquet output. Such a file cannot be appended to, so a run gathers JSON Lines and converts."""

import re
from importlib.util import find_spec
from pathlib import Path

from sudoku_cp.batch.options import COLUMNS, Options
from sudoku_cp.errors import UsageError

# Of JSON. The groups depend only on those bytes, so a resumed run gives the same file.
_ROW_GROUP_BYTES = 1 << 24
_ESCAPE = rb"\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\."


def require_pyarrow() -> None:
    if not find_spec("pyarrow"):
        raise UsageError("Parquet needs PyArrow: pip install pyarrow")


def write_parquet(rows: Path, target: Path, options: Options) -> None:
    import pyarrow as pa
    from pyarrow import json, parquet

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
    types[tuple] = pa.list_(pa.string())
    kinds = {"line": int} | {name: COLUMNS[name] for name in options.columns}
    schema = pa.schema([(name, types[kinds.get(name, str)]) for name in options.header])
    parsing = json.ParseOptions(explicit_schema=schema)
    with (
        open(rows, "rb") as source,
        open(target, "wb") as sink,
        parquet.ParquetWriter(sink, schema) as writer,
    ):
        while group := source.read(_ROW_GROUP_BYTES) + source.readline():
            group = re.sub(_ESCAPE, _without_surrogate, group) if rb"\ud" in group else group
            reading = json.ReadOptions(use_threads=False, block_size=len(group) + 1)
            writer.write_table(json.read_json(pa.BufferReader(group), reading, parsing))


def _without_surrogate(escape: re.Match[bytes]) -> bytes:
    """Half a pair, which stands for a byte of a file name that is not UTF-8, is spelled out."""
    return b"\\" + escape[1] if escape[1] else escape[0]
