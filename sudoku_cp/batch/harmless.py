"""Telling the texts that are only text from those that would mean more to the readers."""

import re
from collections.abc import Callable

import numpy as np

from sudoku_cp.arrays import Flags, TextArray, digits_in
from sudoku_cp.formats.cursor import tidy
from sudoku_cp.formats.rules import may_mean_more

# A text this short is never taken for a grid.
SHORT = 64
_MOST_PROBES = 1000


class Labels:
    """Judges by their words, and by trying one text of each outline on the reader."""

    def __init__(self, holds: Callable[[bytes], bool], has_own_line: bool) -> None:
        self._holds, self._has_own_line = holds, has_own_line
        self._outlines: dict[str, bool] = {}

    def __call__(self, texts: TextArray) -> Flags:
        # Mostly a text is the one above it with another number.
        masked = _as_strings(texts - digits_in(texts) * (texts & 15))
        is_new = np.append(True, masked[1:] != masked[:-1])
        kinds = masked[is_new].tolist()
        examples = dict(zip(kinds, np.flatnonzero(is_new).tolist(), strict=True))
        strings = _as_strings(texts)
        verdicts = {kind: self._is_harmless(strings.item(row)) for kind, row in examples.items()}
        if all(verdicts.values()):
            return np.ones(len(texts), bool)
        return np.asarray(np.take([verdicts[kind] for kind in kinds], is_new.cumsum() - 1))

    def _is_harmless(self, label: bytes) -> bool:
        text = label.decode(errors="replace")
        if may_mean_more(text) or not (text.isascii() or text == tidy(text)):
            return False
        if self._has_own_line or any(len(word) > 15 for word in text.split()):
            # There, or in a long word, the very letters may look like cells.
            outline = re.sub("[0-9]", "0", text)
        else:
            outline = re.sub("[0-9]+", "0", re.sub(r"[^\W\d_]+", "a", text))
        if outline not in self._outlines and len(self._outlines) < _MOST_PROBES:
            self._outlines[outline] = self._holds(label)
        return self._outlines.get(outline, False)


def are_no_grids(texts: TextArray) -> Flags:
    """Which are short, or else have neither the digits of a grid nor the length of a region map."""
    lengths = np.count_nonzero(texts, axis=1)
    are_prose = (np.count_nonzero(digits_in(texts), axis=1) < 9) & (lengths != 81)
    return np.asarray((lengths <= SHORT) | are_prose)


def _as_strings(texts: TextArray) -> np.ndarray:
    return texts.view(f"S{texts.shape[1]}").reshape(-1)
