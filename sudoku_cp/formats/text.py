"""Bytes to lines: files, standard input, gzip, encodings and the limits on size."""

import codecs
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from sudoku_cp.errors import InputError, SudokuError
from sudoku_cp.files import STDIN

MAX_LINE = 100_000  # Characters in a line of text, a table row or an XML tag.
MAX_DOCUMENT = 16_000_000  # Characters in a JSON value, or in a line of JSON or XML.
MAX_DOCUMENT_LINES = 1_000_000
MAX_NESTING = 32
MAX_UNPACKED = 250_000_000  # Bytes of a file that must be held whole.

_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_PARQUET_OR_NUMPY = (b"PAR1\x15", b"\x93NUMPY")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    _ZIP: "a zip archive or a workbook, which is read only as a file of its own",
    b"\xd0\xcf\x11\xe0": "an old Office document: save it as .xlsx, CSV or text",
    b"%PDF": "a PDF: copy the grid out as text",
    b"\x89PNG": "a picture: type the grid in as text",
    b"\xff\xd8\xff": "a picture: type the grid in as text",
}


class NotTextError(InputError):
    """A picture or the like, which in an archive is no fault."""


def source_name(path: str | os.PathLike[str]) -> str:
    return "stdin" if path == STDIN else os.fspath(path)


def read_text_lines(path: str | os.PathLike[str]) -> Iterator[str]:
    """The lines of a file or of `-`, unzipped and decoded, without their line ends.

    Raises `InputError`, while it is being iterated, if the file cannot be read or is not text.
    """
    with unzipped(path) as (stream, _):
        yield from decode_lines(stream, encoding_of(stream.peek(64)), None)


def lines_of(stream: Any) -> Iterator[str]:
    """Those of a buffered stream that may need unpacking too."""
    with ExitStack() as stack:
        stream = _unpacked(stream, stack)
        yield from decode_lines(stream, encoding_of(stream.peek(64)), None)


def is_archive(path: str | os.PathLike[str]) -> bool:
    """Whether the file is a workbook or a zip archive, which holds several texts."""
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        return file.read(len(_ZIP)) == _ZIP


@contextmanager
def unzipped(path: str | os.PathLike[str]) -> Iterator[tuple[Any, Any]]:
    """A file or `-` as two buffered streams: the text that it holds, and its stored bytes.

    A failure to open or read it, inside the block too, becomes an `InputError`.
    """
    source = source_name(path)
    try:
        with ExitStack() as stack:
            stored = open_bytes(path, stack)
            yield _unpacked(stored, stack), stored
    except InputError as error:
        raise InputError(error.cause, source, error.line) from None
    except SudokuError:
        raise
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise InputError(_why_unreadable(error, source), source) from None


def _unpacked(stream: Any, stack: ExitStack) -> Any:
    if stream.peek(2).startswith(_GZIP):
        import gzip

        stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
    if stream.peek(8).startswith(_PARQUET_OR_NUMPY):
        from sudoku_cp.formats.containers import as_text_stream

        return as_text_stream(stream, stack)
    return stream


def decode_lines(stream: Any, encoding: str, source: str | None, first: int = 1) -> Iterator[str]:
    """The lines of a binary stream, which is left open. CR, LF and CRLF all end a line."""
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    file = io.TextIOWrapper(stream, encoding, errors)
    try:
        for number, line in enumerate(iter(lambda: file.readline(MAX_DOCUMENT + 1), ""), first):
            line = line.removesuffix("\n")
            if len(line) > MAX_DOCUMENT:
                cause = f"the line is over the limit of {MAX_DOCUMENT:,} characters: reading stops"
                raise InputError(cause, source, number)
            yield line if line.isascii() else re.sub("[\udc80-\udcff]", _windows_letter, line)
    finally:
        if not stream.closed:
            file.detach()


def split_lines(text: str) -> list[str]:
    """The lines of a string, as if it had been read from a file."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def encoding_of(head: bytes, source: str | None = None) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    for signature, what in _NOT_TEXT.items():
        if head.startswith(signature):
            raise NotTextError(f"this is {what}", source)
    even, odd = head[0:64:2], head[1:64:2]
    fewer, more = sorted([even.count(0), odd.count(0)])
    # UTF-16 without a mark: an ASCII character has a zero byte, always on the same side.
    if more > fewer and 8 * more > len(even) and 2 * fewer < len(even):
        return "utf-16-le" if odd.count(0) == more else "utf-16-be"
    if fewer:
        raise NotTextError("this is not a text file", source)
    return "utf-8-sig"


def open_bytes(path: str | os.PathLike[str], stack: ExitStack) -> Any:
    """A file or `-` as a buffered stream. The stack closes a file, but never standard input."""
    if path != STDIN:
        return stack.enter_context(open(path, "rb"))
    if sys.stdin is None:
        raise OSError("standard input is closed")
    # A notebook or a test may have put a plain text or byte stream in its place.
    stream: Any = getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())
    return stream if hasattr(stream, "peek") else io.BufferedReader(io.BytesIO(stream.read()))


def _windows_letter(escaped: re.Match[str]) -> str:
    """A byte that is not UTF-8 most likely comes from a Windows editor or spreadsheet."""
    return bytes([ord(escaped[0]) - 0xDC00]).decode("cp1252", "replace")


def _why_unreadable(error: Exception, path: str) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file"
    if os.path.isdir(path):
        return "this is a folder, not a file"
    return f"the file cannot be read: {getattr(error, 'strerror', None) or error}"
