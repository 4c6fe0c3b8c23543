"""One run at a time writes an output. The system drops the lock of a run that is killed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from sudoku_cp.errors import UsageError
from sudoku_cp.files import require_writable


@contextmanager
def locked(output: Path, inputs: Sequence[str]) -> Iterator[None]:
    from filelock import FileLock, Timeout

    path = Path(f"{os.path.realpath(output)}.lock")
    require_writable(path, force=True, inputs=inputs)
    lock = FileLock(path, timeout=0)
    try:
        os.stat(path.parent)  # The library would make a missing folder.
        lock.acquire()
    except Timeout:
        raise UsageError(f"another run is writing {output}: wait for it, or end it") from None
    except OSError as error:
        raise UsageError(f"cannot write {output}: {error.strerror or error}") from None
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()
        lock.release()
