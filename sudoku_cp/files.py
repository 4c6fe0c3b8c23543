"""Writing result files without losing what was there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from sudoku_cp.errors import UsageError

PathLike = str | os.PathLike[str]


def require_writable(path: Path, *, force: bool, inputs: Iterable[PathLike] = ()) -> None:
    """Refuse to replace an input, and to replace anything else without `force`."""
    if not os.path.exists(path):
        return
    if os.path.isdir(path):
        raise UsageError(f"{path} is a folder: name a file to write")
    if any(os.path.exists(name) and os.path.samefile(name, path) for name in inputs):
        raise UsageError(f"{path} is an input, and is never replaced")
    if os.path.isfile(path) and not force:
        raise UsageError(f"{path} exists: use --force to replace it")


@contextmanager
def replacing(path: Path, *, force: bool, inputs: Iterable[PathLike] = ()) -> Iterator[TextIO]:
    """A text file that takes the place of `path` once it is whole. An empty one never does."""
    require_writable(path, force=force, inputs=inputs)
    # A device or a pipe is written to, not replaced.
    direct = os.path.exists(path) and not os.path.isfile(path)
    target = path if direct else Path(os.path.realpath(path))
    draft = target if direct else target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
            yield stream
        if not direct and draft.stat().st_size:
            draft.replace(target)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if not direct and os.path.exists(draft):
            draft.unlink()
