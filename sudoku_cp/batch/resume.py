"""The resume file, which says how far a run has come. docs/batch.md gives its format."""

import json
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_cp.batch.chunks import Place
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.tally import NO_ROWS, Tally
from sudoku_cp.errors import UsageError
from sudoku_cp.files import STDIN
from sudoku_cp.formats import is_file

VERSION = 1

# Reading all of a huge input twice would slow the run. Past this, its date speaks for the rest.
_CHECKED_BYTES = 1 << 24
_TAIL_BYTES = 4096
_FLAGS = {"format": "the format", "form": "--from", "givens_only": "--givens"}


class Progress(NamedTuple):
    """The output's first `size` bytes hold the rows up to `place`, and end in the given tail."""

    place: Place = Place(0, 0)
    tally: Tally = NO_ROWS
    size: int = 0
    tail_size: int = 0
    tail_crc: int = 0

    def after(self, text: bytes | bytearray, place: Place, tally: Tally) -> "Progress":
        tail = text[-_TAIL_BYTES:]
        size = self.size + len(text)
        return Progress(place, self.tally.plus(tally), size, len(tail), zlib.crc32(tail))


def can_be_read_again(argument: str) -> bool:
    return not is_file(argument) or (argument != STDIN and os.path.isfile(argument))


class ResumeFile:
    def __init__(self, path: Path, inputs: Sequence[str], options: Options) -> None:
        self.path = path
        self._inputs = [_fingerprint(argument) for argument in inputs]
        self._options = {**options._asdict(), "columns": list(options.columns)}

    def begin(self, progress: Progress) -> None:
        """Start the file afresh. A kill leaves the old one or the new one, never half of one."""
        run = {"version": VERSION, "inputs": self._inputs, "options": self._options}
        draft = draft_of(self.path)
        try:
            draft.write_bytes(_line(run) + _progress_line(progress))
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def save(self, progress: Progress) -> None:
        # Replacing the file would make some file systems wait for the disk.
        with open(self.path, "ab") as file:
            file.write(_progress_line(progress))

    def load(self, output: Path) -> Progress:
        """The saved progress, unless the inputs, the options or the output have changed."""
        try:
            first, *later = self.path.read_bytes().split(b"\n")
            run = json.loads(first)
            if run["version"] != VERSION:
                raise _refusal(f"{self.path} has version {run['version']}, not {VERSION}")
            self._require_same(run["inputs"], run["options"])
            # Whatever follows the last line end was cut short.
            progress = _progress_from(json.loads(later[-2]))
        except UsageError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _refusal(f"{self.path} is damaged") from None
        if progress.size and _tail_crc(output, progress) != progress.tail_crc:
            raise _refusal(f"{output} has changed")
        return progress

    def _require_same(self, inputs: list[dict[str, Any]], options: dict[str, Any]) -> None:
        names = [each["name"] for each in inputs]
        if names != [each["name"] for each in self._inputs]:
            raise _refusal(f"the inputs have changed: they were {' '.join(names)}")
        for then, now in zip(inputs, self._inputs, strict=True):
            if then != now:
                raise _refusal(f"the input {now['name']} has changed")
        for name, value in self._options.items():
            if options[name] != value:
                flag = _FLAGS.get(name, f"--{name}")
                raise _refusal(f"the options have changed: {flag} was {json.dumps(options[name])}")


def draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.tmp")


def _refusal(why: str) -> UsageError:
    return UsageError(f"cannot resume, as {why}. To start again, use --force without --resume")


def _fingerprint(argument: str) -> dict[str, Any]:
    if not is_file(argument):
        return {"name": argument}
    status, crc = os.stat(argument), 0
    with open(argument, "rb") as file:
        while file.tell() < _CHECKED_BYTES and (block := file.read(1 << 20)):
            crc = zlib.crc32(block, crc)
    modified = status.st_mtime_ns if status.st_size > _CHECKED_BYTES else None
    return {"name": argument, "size": status.st_size, "crc": crc, "modified": modified}


def _line(value: dict[str, Any]) -> bytes:
    return json.dumps(value).encode() + b"\n"


def _progress_line(progress: Progress) -> bytes:
    nested = {"place": progress.place._asdict(), "tally": progress.tally._asdict()}
    return _line(progress._asdict() | nested)


def _progress_from(saved: dict[str, Any]) -> Progress:
    place, tally = Place(**saved["place"]), Tally(**saved["tally"])
    progress = Progress(place, tally, saved["size"], saved["tail_size"], saved["tail_crc"])
    counts = [count for each in tally.histograms.values() for count in each.values()]
    numbers = [*place, *tally[:-1], *progress[2:], *counts, progress.size - progress.tail_size]
    if not all(type(number) is int and number >= 0 for number in numbers):
        raise ValueError("not a count")
    return progress


def _tail_crc(output: Path, progress: Progress) -> int | None:
    if not output.is_file() or output.stat().st_size < progress.size:
        return None
    with open(output, "rb") as file:
        file.seek(progress.size - progress.tail_size)
        return zlib.crc32(file.read(progress.tail_size))
