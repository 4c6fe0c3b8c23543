"""A file or standard input as blocks of whole lines, unzipped, in UTF-8 and ending in LF."""

import codecs
from collections.abc import Iterator

import numpy as np

from sudoku_cp.arrays import Numbers, line_count
from sudoku_cp.errors import InputError
from sudoku_cp.formats.text import MAX_DOCUMENT, encoding_of, source_name, unzipped

# A whole number of lines in a file of bare grids, and enough that Python's work on it is small.
BLOCK_BYTES = 82 * 25_600
# A line of so many bytes is over the readers' limit in any script, so it need not be read whole.
_TOO_LONG = 4 * MAX_DOCUMENT + 4
_NEAR_THE_EDGE = 8


class Blocks:
    """Iterating raises `InputError` where the input is cut short, or is not text."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.bytes_read = 0  # Of the file as it is stored. A pipe has no such measure.

    def __iter__(self) -> Iterator[bytes]:
        rest = b""
        for piece in self._utf8():
            # The LF of a last CR may be still to come.
            end = (piece.rfind(b"\n") + 1) or (piece.rfind(b"\r", 0, -1) + 1)
            if end or len(rest) > _TOO_LONG:
                # This makes one copy, or none where the block is just the piece.
                yield _with_line_feeds(rest + (memoryview(piece)[:end] if rest else piece[:end]))
                rest = b""
            rest += piece[end:]
        if rest:
            yield _with_line_feeds(rest)

    def _utf8(self) -> Iterator[bytes]:
        pieces = self._unzipped()
        head = next(pieces, b"")
        encoding = encoding_of(head[:64], source_name(self.path))
        if encoding == "utf-8-sig":
            yield head.removeprefix(codecs.BOM_UTF8)
            yield from pieces
        else:
            decode = codecs.getincrementaldecoder(encoding)("replace").decode
            yield decode(head).encode()
            yield from (decode(piece).encode() for piece in pieces)
            yield decode(b"", True).encode()

    def _unzipped(self) -> Iterator[bytes]:
        gathered: list[bytes] = []
        size = 0
        try:
            with unzipped(self.path) as (stream, stored):
                # One large read of a damaged archive would lose the sound part before the damage.
                while piece := stream.read1(BLOCK_BYTES - size):
                    self.bytes_read = stored.tell() if stored.seekable() else 0
                    gathered.append(piece)
                    size += len(piece)
                    if size >= BLOCK_BYTES:
                        yield b"".join(gathered)
                        gathered, size = [], 0
        except InputError:
            yield b"".join(gathered)
            raise
        yield b"".join(gathered)


class Window:
    """The lines that are in hand: those from number `first` up to `end`."""

    def __init__(self, blocks: Blocks) -> None:
        self.text = b""
        self.first = self.end = 1
        self.failure: InputError | None = None  # What cut the input short.
        self._blocks = blocks
        self._rest = self._until_failure()
        self._next: bytes | None = None
        self._starts: Numbers | None = None  # Of all lines but the first.

    @property
    def is_last(self) -> bool:
        """Whether no lines will follow."""
        self._next = self._next or next(self._rest, None)
        return self._next is None

    def advance(self, first: int) -> bool:
        """Take in the next block, if there is one, and let go of the lines before `first`."""
        if self.is_last:
            return False
        self.text, self._next = self.since(first) + (self._next or b""), None
        self.first, self.end, self._starts = first, first + line_count(self.text), None
        return True

    def line(self, number: int) -> bytes:
        start = self._start_of(number)
        return self.text[start : self.text.index(b"\n", start)]

    def since(self, number: int) -> bytes:
        return self.text[self._start_of(number) :]

    def _start_of(self, number: int) -> int:
        """Where a run goes on from block to block, only the lines at the edges are asked for."""
        if number == self.first:
            return 0
        if self._starts is None and self.end - number < _NEAR_THE_EDGE:
            start = len(self.text)
            for _ in range(self.end - number):
                start = self.text.rfind(b"\n", 0, start - 1) + 1
            return start
        if self._starts is None:
            self._starts = np.flatnonzero(np.frombuffer(self.text, np.uint8) == ord("\n")) + 1
        return self._starts.item(number - self.first - 1)

    def bytes_until(self, line: int) -> int:
        """About how far into the stored file a line lies."""
        return self._blocks.bytes_read * line // max(self.end, line)

    def _until_failure(self) -> Iterator[bytes]:
        try:
            yield from self._blocks
        except InputError as failure:
            self.failure = failure


def _with_line_feeds(block: bytes) -> bytes:
    if b"\r" in block:
        block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return block if block.endswith(b"\n") else block + b"\n"
