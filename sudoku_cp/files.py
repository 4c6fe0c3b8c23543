"""Writing result files without losing what was there."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from sudoku_cp.errors import UsageError

PathLike = str | os.PathLike[str]
STDIN = "-"


def require_writable(path: Path, *, force: bool, inputs: Iterable[PathLike] = ()) -> None:
    """Refuse to replace an input, and to replace anything else without `force`."""
    if not os.path.exists(path):
        return
    if os.path.isdir(path):
        raise UsageError(f"{path} is a folder: name a file to write")
    if any(_is_input(path, name) for name in inputs):
        raise UsageError(f"{path} is an input, and is never replaced")
    if os.path.isfile(path) and not force:
        raise UsageError(f"{path} exists: use --force to replace it")


def _is_input(path: Path, name: PathLike) -> bool:
    try:
        status = os.fstat(sys.stdin.fileno()) if name == STDIN else os.stat(name)
    except (OSError, ValueError, AttributeError):
        return False
    return path.is_file() and os.path.samestat(status, path.stat())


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
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if not direct and os.path.exists(draft):
            draft.unlink()
