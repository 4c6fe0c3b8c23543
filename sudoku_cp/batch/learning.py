"""Learning a template from a file's first records.

Nothing here knows what a form means. A guess at the pieces is put to the general reader, with
other grids and with texts that would matter in the wrong place, and a slot stays only if the
reader and the template then still agree.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from sudoku_cp.analysis.bulk import is_bare
from sudoku_cp.batch.harmless import SHORT, Labels, are_no_grids
from sudoku_cp.batch.pieces import LONGEST_TEXT, Cells, Piece, Slot
from sudoku_cp.batch.plain import PlainRows, own_columns, warning_of
from sudoku_cp.batch.splitting import pieces_of
from sudoku_cp.batch.template import Template
from sudoku_cp.formats.cursor import Record
from sudoku_cp.model.position import Position

Read = Callable[[bytes], list[Record]]

_SAMPLES_TRIED = 4
_MOST_SLOTS = 100
_LONGEST_UNIT = 20_000
_KEY = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
_OTHER_KEY = _KEY.translate(str.maketrans("123456789", "234567891"))
# Their rows could be taken for a heading, a rule and a number. Neither extends the other.
_GRIDS = [
    "".join(d if c < 9 or (c > 17 and c % 4 == 1) else "." for c, d in enumerate(_KEY)),
    "".join(d if c % 5 == 3 else "." for c, d in enumerate(_KEY)),
]
_MERE_TEXTS = [b"", b"0", b"1", b"6", b"true", b"qua", b"Qua vel non est"]
_RULE_TEXTS = [b"diagonal", b"Killer sudoku. Rules: digits in a cage sum to 7."]


class Learnt(NamedTuple):
    template: Template
    head: bytes  # The file down to the end of a unit, which sets a reader up for more of them.


def learn(lines: Sequence[bytes], read: Read, wanted: Callable[[str], bool]) -> Learnt | None:
    """From a file's first lines, with their ends. `wanted` picks among its own columns."""
    records = read(b"".join(lines))
    numbers = [record.line or 0 for record in records]
    steps = [after - before for before, after in pairwise(numbers)]
    if len(steps) < 3 or (step := mode(steps)) < 1:
        return None
    samples = [
        record
        for record, gap in zip(records[1:-1], steps, strict=False)
        if gap == step and isinstance(record, Position) and is_bare(record)
    ]
    for sample in samples[:_SAMPLES_TRIED]:
        assert sample.line
        # As far up as can be, so that the last record needs nothing below it.
        for start in range(max(0, sample.line - step), sample.line):
            unit = b"".join(lines[start : start + step])
            if len(unit) < _LONGEST_UNIT and (pieces := pieces_of(unit, sample)):
                guess = Template(
                    pieces,
                    offset=sample.line - 1 - start,
                    is_full="." not in sample.givens,
                    warning=warning_of(sample),
                )
                head = b"".join(lines[: start + step])
                template = _Trial(head, read).settled(guess, sample, wanted)
                runs = template.cut(b"".join(lines), 1) if template else []
                # The first record of a run may have a title from above it.
                later = [run.part(1) for run in runs]
                if template and 2 * (_agreed(later, records[:-1]) + 1) > len(steps):
                    return Learnt(template, head)
                break
    return None


def _agreed(runs: list[PlainRows], records: list[Record]) -> int:
    """How many of the records are among the rows, if none of them differs."""
    by_line = {record.line: record for record in records}
    rows = [(run, row) for run in runs for row in range(run.size) if run.line_of(row) in by_line]
    is_same = all(run.agrees(row, by_line[run.line_of(row)]) for run, row in rows)
    return len(rows) if is_same else 0


class _Trial:
    """Puts units to the general reader, as if they followed the head of the file."""

    def __init__(self, head: bytes, read: Read) -> None:
        self._head, self._read = head, read
        self._first_line = head.count(b"\n") + 1
        self._known = len(read(head))

    def settled(
        self, guess: Template, sample: Position, wanted: Callable[[str], bool]
    ) -> Template | None:
        """The guess with each slot as loose as is safe, or None if its grids are misread."""
        if len(guess.pieces) > 2 * _MOST_SLOTS or not self._stands_alone(guess):
            return None
        slots = {index: each for index, each in enumerate(guess.pieces) if isinstance(each, Slot)}
        fixed = replace(guess, pieces=tuple(map(_fixed, guess.pieces)), key_must_fit=False)
        if sample.fields and (named := self._name_slot(guess, slots)) is not None:
            slots[named] = slots[named]._replace(is_name=True)
        template = fixed
        # The name comes first, as nothing agrees without it.
        for index in sorted(slots, key=lambda index: not slots[index].is_name):
            template = next(self._loosened(template, index, slots[index]), template)
        if sample.answer_key and not self.holds(template, [{}, {}], key=_OTHER_KEY):
            template = replace(template, key_must_fit=True)
        held = {piece.field for piece in template.pieces if not isinstance(piece, bytes)}
        own = {name: text for name, text in own_columns(sample.fields).items() if wanted(name)}
        fields = {name: None if name in held else text for name, text in own.items()}
        template = replace(template, fields=fields)
        return template if self.holds(template, [{}, {}, {}]) else None

    def holds(self, template: Template, texts: list[dict[int, bytes]], key: str = _KEY) -> bool:
        """Whether units with these texts in their slots are all read as the reader reads them."""
        text, records = self._records(template, texts, key)
        return len(records) == len(texts) == _agreed(template.cut(text, self._first_line), records)

    def _records(
        self, template: Template, texts: list[dict[int, bytes]], key: str = _KEY
    ) -> tuple[bytes, list[Record]]:
        units = []
        for number, own in enumerate(texts):
            grid = _KEY if template.is_full else _GRIDS[number % 2]
            grids = {
                index: piece.spelled(key if piece.is_key else grid)
                for index, piece in enumerate(template.pieces)
                if isinstance(piece, Cells)
            }
            units.append(template.unit(grids | own))
        text = b"".join(units)
        return text, self._read(self._head + text)[self._known :]

    def _stands_alone(self, guess: Template) -> bool:
        """Whether a torn unit spares those above it, unlike one of rows with no break between."""
        torn = guess.unit({}).splitlines(keepends=True)[: guess.step // 2]
        last = self._read(self._head + b"".join(torn))[self._known - 1 : self._known]
        return [type(record) for record in last] == [Position]

    def _name_slot(self, guess: Template, slots: dict[int, Slot]) -> int | None:
        mark = b"9876"
        records = self._records(guess, [{index: mark} for index in slots])[1]
        names = [(record.name or "").encode() for record in records]
        return list(slots)[names.index(mark)] if mark in names[: len(slots)] else None

    def _loosened(self, template: Template, index: int, slot: Slot) -> Iterator[Template]:
        """The template with this slot, in each way that the reader bears out, loosest first."""
        for way, probes, needs_care in _ways(slot):
            loose = _with_piece(template, index, way)
            if self.holds(loose, [{index: slot.spelled(probe)} for probe in probes]):
                holds = partial(self._holds_with, loose, index, slot)
                labels = Labels(holds, slot.kind == "label" and template.step > 1)
                careful = _with_piece(template, index, way._replace(are_harmless=labels))
                yield careful if needs_care else loose

    def _holds_with(self, template: Template, index: int, slot: Slot, text: bytes) -> bool:
        return self.holds(template, [{index: slot.spelled(text)}])


def _ways(slot: Slot) -> Iterator[tuple[Slot, list[bytes], bool]]:
    """Each with the texts that try it, and whether it must look out for the words of rules."""
    if slot.kind == "digits":
        for width in (slot.longest or 1, len(slot.sample)):
            yield slot._replace(longest=width), [b"0", b"1", b"9" * width], False
    elif slot.kind == "number":
        yield slot, [b"0", b"1", b"2", b"6", b"-7.5"], False
    elif slot.kind == "label":
        yield slot, [b"Qua vel"], True
    else:
        texts = [*_MERE_TEXTS, *_RULE_TEXTS]
        if len(slot.sample) > SHORT // 2:
            long = slot._replace(longest=LONGEST_TEXT, are_harmless=are_no_grids)
            yield long, [*texts, b" ".join(_RULE_TEXTS * 2)], False
        yield slot._replace(longest=SHORT), texts, False
        yield slot._replace(longest=SHORT), _MERE_TEXTS, True


def _with_piece(template: Template, index: int, piece: Piece) -> Template:
    return replace(
        template, pieces=(*template.pieces[:index], piece, *template.pieces[index + 1 :])
    )


def _fixed(piece: Piece) -> Piece:
    return piece.sample if isinstance(piece, Slot) else piece
