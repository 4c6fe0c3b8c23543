"""The Base64 form of lz-string, in which f-puzzles and SudokuPad pack their links.

Neither library for it can cap its output, which grows with the square of the input: 100 kB of link
can ask for gigabytes. Nor can they tell a link that was cut short from a whole one.

It is LZW over UTF-16 code units. A code has as many bits as the largest one so far needs, lowest
bit first. Codes 0 and 1 bring in a new character of 8 or 16 bits, and 2 is the end.
"""

import re
import struct

from sudoku_cp.errors import InputError

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# The library's form for addresses has `-` for `/`.
_BITS = {ord(letter): f"{value:06b}" for value, letter in enumerate(_ALPHABET)} | {45: "111111"}
_NARROW, _WIDE, _END = range(3)


class CutShortError(InputError):
    """The text ends before its end mark."""


def decompress(packed: str, most: int) -> str:
    """Up to `most` characters. Whatever follows the end mark is passed over."""
    bits, at = re.split("[^A-Za-z0-9+/-]", packed, maxsplit=1)[0].translate(_BITS), 0

    def take(count: int) -> int:
        nonlocal at
        at += count
        if at > len(bits):
            raise CutShortError("the packed puzzle is cut short: copy the whole link")
        return int(bits[at - count : at][::-1], 2)

    words, pieces, length, last = [b""] * 3, [], 0, b""
    while (code := take(len(words).bit_length() if last else 2)) != _END:
        if code in (_NARROW, _WIDE):
            words.append(take(8 if code == _NARROW else 16).to_bytes(2, "little"))
            code = len(words) - 1
        if code > len(words) or (code == len(words) and not last):
            raise InputError("the packed puzzle is damaged: copy the link again")
        word = words[code] if code < len(words) else last + last[:2]
        if (length := length + len(word) // 2) > most:
            raise InputError(f"the link unpacks to more than the limit of {most:,} characters")
        if last:
            words.append(last + word[:2])
        pieces.append(last := word)
    return b"".join(pieces).decode("utf-16-le", "replace")


def compress(text: str) -> str:
    encoded = text.encode("utf-16-le", "replace")
    units = "".join(map(chr, struct.unpack(f"<{len(encoded) // 2}H", encoded)))
    codes, unsent = dict.fromkeys(units[:1], _END + 1), set(units)
    bits, at, largest = [], 0, _END

    def put(value: int, count: int) -> None:
        bits.append(f"{value:0{count}b}"[::-1])

    while at < len(units):
        end = at + 1
        while end < len(units) and units[at : end + 1] in codes:
            end += 1
        if (word := units[at:end]) in unsent:
            unsent.remove(word)
            put(_WIDE if ord(word) > 255 else _NARROW, largest.bit_length())
            put(ord(word), 16 if ord(word) > 255 else 8)
            largest += 1
        else:
            put(codes[word], largest.bit_length())
        for new in units[end : end + 1], units[at : end + 1]:
            codes.setdefault(new, _END + 1 + len(codes))
        at, largest = end, largest + 1
    put(_END, largest.bit_length())
    stream = "".join(bits) + "0"
    packed = "".join(_ALPHABET[int(six.ljust(6, "0"), 2)] for six in re.findall(".{1,6}", stream))
    return packed + "=" * (-len(packed) % 4)
