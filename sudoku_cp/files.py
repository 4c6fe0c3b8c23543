"""The one way to write a result file: claim its name, write a draft, and put that in place."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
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


def is_stream(path: Path) -> bool:
    """A device or a pipe is written to, not replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's complaints within the block into an error that names the file."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror or error}") from error


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """One run at a time writes a file. The system drops the claim of a run that is killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(_beside(path, "lock"), timeout=0)
    with writing(path):
        os.stat(os.path.dirname(lock.lock_file))  # The library would make a missing folder.
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(f"another run is writing {path}: wait for it, or end it") from None
    try:
        yield
    finally:
        with suppress(OSError):
            os.unlink(lock.lock_file)
        lock.release()


def put_in_place(draft: Path, path: Path, *, force: bool) -> None:
    """Give a whole draft its name. If another program took that meanwhile, both files are kept."""
    target = Path(os.path.realpath(path))
    if target.exists():
        if not force:
            spare = target.with_stem(f"{target.stem}-{os.getpid()}")
            draft.rename(spare)
            raise UsageError(f"{path} was made by something else meanwhile: ours is {spare.name}")
        draft.chmod(target.stat().st_mode)
    draft.replace(target)


@contextmanager
def replacing(path: Path, *, force: bool, inputs: Iterable[PathLike] = ()) -> Iterator[TextIO]:
    """A text file that takes the place of `path` once it is whole. An empty one never does."""
    require_writable(path, force=force, inputs=inputs)
    if is_stream(path):
        with writing(path), _opened(path) as stream:
            yield stream
        return
    draft = _beside(path, "draft")
    with claimed(path), writing(path):
        try:
            with _opened(draft) as stream:
                yield stream
            if draft.stat().st_size:
                put_in_place(draft, path, force=force)
        finally:
            draft.unlink(missing_ok=True)


def _beside(path: Path, role: str) -> Path:
    """A name that no file of the user's has. Where `path` is a link, it is beside the real file."""
    target = Path(os.path.realpath(path))
    return target.with_name(f".{target.name}.sudoku-cp-{role}")


def _opened(path: Path) -> TextIO:
    return open(path, "w", encoding="utf-8", errors="backslashreplace", newline="")
