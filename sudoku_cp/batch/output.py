"""Where the rows go: standard output, or a file that a later run can carry on."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from time import monotonic

from sudoku_cp.batch.chunks import Place
from sudoku_cp.batch.inputs import ChangedFileError, can_be_read_again
from sudoku_cp.batch.options import Options
from sudoku_cp.batch.parquet import require_pyarrow, write_parquet
from sudoku_cp.batch.resume import Progress, ResumeFile, draft_of
from sudoku_cp.batch.rows import csv_header
from sudoku_cp.batch.tally import NO_ROWS, Tally
from sudoku_cp.errors import UsageError
from sudoku_cp.files import require_writable

_SECONDS_BETWEEN_SAVES = 0.1
# A long run saves less often, which keeps the resume file small.
_SHARE_AT_RISK = 0.002


class Output:
    """Standard output. Nothing is written before `with`."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.progress = Progress()

    @property
    def can_resume(self) -> bool:
        return False

    def __enter__(self) -> "Output":
        if self.options.format == "csv" and not self.progress.size:
            self.append([csv_header(self.options.header)], self.progress.place, NO_ROWS)
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def append(self, texts: Iterable[bytes | bytearray], end: Place, tally: Tally) -> None:
        later = self.progress.after(end, tally)
        for text in texts:
            self._write(text)
            later.count(text)
        self.progress = later

    def finish(self) -> None:
        """Every row has been appended."""

    def _write(self, text: bytes | bytearray) -> None:
        sys.stdout.buffer.write(text)
        sys.stdout.buffer.flush()


class FileOutput(Output):
    """Rows reach the file before the resume file counts them, so a kill at any time is safe."""

    def __init__(
        self, path: Path, inputs: Sequence[str], options: Options, *, force: bool, resume: bool
    ) -> None:
        super().__init__(options)
        self._path = self._rows = path
        if options.format == "parquet":
            require_pyarrow()
            self._rows = Path(f"{path}.rows")
        resume_path = Path(f"{path}.resume")
        is_repeatable = all(map(can_be_read_again, inputs))
        if resume and not is_repeatable:
            raise UsageError("--resume needs files: standard input or a pipe cannot be read again")
        self._is_resumed = resume and resume_path.exists()
        if not (force or self._is_resumed):
            if resume_path.exists():
                raise UsageError(f"{path} is unfinished: use --resume, or --force to start again")
            if resume and path.is_file():
                raise UsageError(f"{path} has no unfinished run to resume: --force replaces it")
        drafts = [draft_of(resume_path), *([draft_of(path)] if self._rows != path else [])]
        for name in (path, self._rows, resume_path, *drafts):
            require_writable(name, force=force or self._is_resumed, inputs=inputs)
        self._resume_path = resume_path
        self._resume = ResumeFile(resume_path, inputs, options) if is_repeatable else None
        if self._resume and self._is_resumed:
            self.progress = self._resume.load(self._rows)
        self._file: FileIO | None = None
        self._started = self._next_save = monotonic()

    @property
    def can_resume(self) -> bool:
        return self._resume_path.exists()

    def __enter__(self) -> "Output":
        with self._writing():
            if self._resume:
                self._resume.begin(self.progress)
            else:
                self._resume_path.unlink(missing_ok=True)
            if not self.progress.size and self._rows.is_file() and not self._rows.is_symlink():
                self._rows.unlink()  # Emptying it would make some file systems wait for the disk.
            self._file = FileIO(self._rows, "r+" if self.progress.size else "w")
            if self.progress.size:
                self._file.truncate(self._file.seek(self.progress.size))
        return super().__enter__()

    def __exit__(self, *_: object) -> None:
        # On a full disk the last save still holds.
        with suppress(OSError):
            if self._file:
                self._file.close()
            self._save()

    def append(self, texts: Iterable[bytes | bytearray], end: Place, tally: Tally) -> None:
        with self._writing():
            super().append(texts, end, tally)
            if monotonic() >= self._next_save:
                self._save()

    def finish(self) -> None:
        assert self._file
        with self._writing():
            self._require_untouched(self._file)
            self._file.close()
            if self._rows != self._path:
                self._save()
                draft = draft_of(self._path)
                try:
                    write_parquet(self._rows, draft, self.options)
                    draft.replace(self._path)
                finally:
                    draft.unlink(missing_ok=True)
            self._resume = None
            self._resume_path.unlink(missing_ok=True)
            if self._rows != self._path:
                self._rows.unlink()

    def _require_untouched(self, file: FileIO) -> None:
        """The lock keeps out only other runs."""
        ours = os.fstat(file.fileno())
        is_ours = self._rows.exists() and os.path.samestat(ours, self._rows.stat())
        if stat.S_ISREG(ours.st_mode) and not (is_ours and ours.st_size == self.progress.size):
            raise ChangedFileError(f"{self._rows} was changed by something else during the run")

    def _write(self, text: bytes | bytearray) -> None:
        assert self._file
        rest = memoryview(text)
        while rest:
            rest = rest[self._file.write(rest) :]

    def _save(self) -> None:
        # A save that fails may leave half a line, after which nothing must be added.
        resume, self._resume = self._resume, None
        if resume:
            resume.save(self.progress)
        self._resume, now = resume, monotonic()
        self._next_save = now + max(_SECONDS_BETWEEN_SAVES, _SHARE_AT_RISK * (now - self._started))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UsageError(f"cannot write {self._path}: {error.strerror or error}") from None
