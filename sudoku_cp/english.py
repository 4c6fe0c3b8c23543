"""The grammar that messages and explanations share."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """`1 clue`, `1,905 solutions`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    # A cell like r3c1 keeps its case.
    first = words[0] if words[1:2].isdigit() else words[0].upper()
    return first + words[1:] + ("" if words.endswith((".", "!", "?")) else ".")
