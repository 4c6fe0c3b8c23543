"""Files and standard input as bytes, and bytes as text."""

import codecs
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import Any
from zipfile import BadZipFile

from sudoku_cp.errors import InputError, SudokuError
from sudoku_cp.files import STDIN
from sudoku_cp.formats.containers.contents import NotTextError
from sudoku_cp.formats.cursor import Lines
from sudoku_cp.formats.options import MAX_LINE, source_name

# Enough that Python's work on a block is small beside that on its puzzles.
BLOCK_BYTES = 82 * 25_600

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_NARROW = ["utf_8", "cp1252", "cp1251"]
_FOREIGN_WORD = rb"[A-Za-z]{0,20}+[\x80-\xff][A-Za-z\x80-\xff]*+"


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[Any]:
    """A file or `-` as a buffered stream of bytes. Standard input is left open."""
    with ExitStack() as stack:
        with as_input_error(source_name(path)):
            stream = _standard_input() if path == STDIN else stack.enter_context(open(path, "rb"))
        yield stream


def unzipped(stream: Any, stack: ExitStack) -> Any:
    if not stream.peek(2).startswith(b"\x1f\x8b"):
        return stream
    import gzip

    return stack.enter_context(gzip.GzipFile(fileobj=stream))


@contextmanager
def as_input_error(source: str) -> Iterator[None]:
    """Within the block, a failure to read becomes an `InputError` that names the source."""
    try:
        yield
    except InputError as error:
        raise type(error)(error.cause, error.source or source, error.line) from None
    except SudokuError:
        raise
    except FileNotFoundError:
        raise InputError("no such file", source) from None
    except (OSError, EOFError, ValueError, zlib.error, BadZipFile) as error:
        cause = f"the file cannot be read: {getattr(error, 'strerror', None) or error}"
        cause = "this is a folder, not a file" if os.path.isdir(source) else cause
        raise InputError(cause, source) from None


def lines_of(path: str | os.PathLike[str]) -> Iterator[str]:
    source = source_name(path)
    with opened(path) as stream, ExitStack() as stack, as_input_error(source):
        lines = Lines(text_blocks(unzipped(stream, stack), source), source)
        yield from lines
        if lines.failure:
            raise lines.failure


def text_blocks(stream: Any, source: str) -> Iterator[bytes]:
    """The text in UTF-8, with LF at the end of every line. A block may end within one."""
    head = stream.peek(4096)[:4096]
    is_wide = 20 * head.count(0) > len(head)  # There, every digit has a zero byte.
    encoding = _encoding_of(head[: len(head) // 2 * 2], _WIDE) if is_wide else None
    return _decoded(stream, source, encoding)


def _decoded(stream: Any, source: str, encoding: str | None) -> Iterator[bytes]:
    """ASCII is the same in every narrow encoding, so the choice waits for other bytes."""
    decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
    last = b"\n"
    with as_input_error(source):
        for block in _raw_blocks(stream):
            if not (decoder or block.isascii()):
                block += stream.readline(MAX_LINE)
                decoder = codecs.getincrementaldecoder(_narrow_encoding_of(block))("replace")
            if decoder:
                block = decoder.decode(block).encode()
            if last == b"\r":
                block, last = block.removeprefix(b"\n"), b"\n"
            last = block[-1:] or last
            yield block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in block else block
    if last not in b"\r\n":
        yield b"\n"


def _raw_blocks(stream: Any) -> Iterator[bytes]:
    """Each is what has come so far, so that a slow pipe is answered as it goes."""
    pieces: list[bytes] = []
    size = 0
    try:
        # One large read of a damaged archive would lose the sound part before the damage.
        while piece := stream.read1(BLOCK_BYTES - size):
            pieces.append(piece)
            size += len(piece)
            if size >= BLOCK_BYTES or (len(piece) < 4096 and not stream.seekable()):
                yield b"".join(pieces)
                pieces, size = [], 0
    except (OSError, EOFError, zlib.error):
        yield b"".join(pieces)
        raise
    yield b"".join(pieces)


def _narrow_encoding_of(block: bytes) -> str:
    """Grids would drown the few names among them, so the library is shown only the names."""
    words = islice(re.finditer(_FOREIGN_WORD, block), 200)
    sample = b"".join(word[0] + b" " for word in words)
    return _encoding_of(sample * (1 + 200 // len(sample)), _NARROW)


def _encoding_of(sample: bytes, encodings: list[str]) -> str:
    from charset_normalizer import from_bytes

    # To the library a drawn grid is a mess, so it must rank all that can decode the sample.
    matches = from_bytes(sample, threshold=100, cp_isolation=encodings, preemptive_behaviour=False)
    if any("utf_8" in match.could_be_from_charset for match in matches) and b"\0" not in sample:
        return "utf_8_sig"
    best = matches.best()
    if best is None or "\0" in str(best) or (encodings is _WIDE and not _has_ascii(str(best))):
        raise NotTextError("this is not a text file")
    return best.encoding


def _has_ascii(text: str) -> bool:
    """Any bytes at all are UTF-16, but a text with puzzles is in good part digits and spaces."""
    return 10 * len(text.encode("ascii", "ignore")) > len(text)


def _standard_input() -> Any:
    if sys.stdin is None:
        raise OSError("standard input is closed")
    # A notebook or a test may have put a plain text or byte stream in its place.
    stream: Any = getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())
    return stream if hasattr(stream, "peek") else io.BufferedReader(io.BytesIO(stream.read()))
