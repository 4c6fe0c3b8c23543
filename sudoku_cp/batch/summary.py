"""The lines that sum up a run."""

import math
import shutil
from collections.abc import Iterator

from sudoku_cp.batch.options import Options
from sudoku_cp.batch.tally import Tally
from sudoku_cp.english import counted, listed
from sudoku_cp.solvers import ALL_ENGINES, get_solvers, kernel_name

_BAR_WIDTH = 30
_MOST_BARS = 10
_WORD_ORDER = ("unique", "multiple", "none", "unknown", "easy", "moderate", "difficult")


def summary(tally: Tally, options: Options, new_rows: int, seconds: float) -> Iterator[str]:
    """`new_rows` were written in `seconds`, and any others by the runs that this one resumed."""
    earlier = f", after {tally.rows - new_rows:,} from before" if tally.rows > new_rows else ""
    yield f"{counted(new_rows, 'row')} in {seconds:.1f} s ({new_rows / seconds:,.0f}/s){earlier}"
    for column, counts in tally.histograms.items():
        yield from _histogram(column, counts)
    if tally.unreadable:
        yield f"{counted(tally.unreadable, 'record')} could not be read: see the error column."
    if tally.timed_out:
        yield f"{counted(tally.timed_out, 'puzzle')} reached the time limit: see the error column."
    if "verdict" in tally.histograms:
        yield _assurance(tally, options.engine)


def _assurance(tally: Tally, engine: str) -> str:
    names = [solver.name for solver in get_solvers(engine)]
    if engine == ALL_ENGINES:
        verdicts = tally.histograms["verdict"]
        checked = sum(verdicts.values()) - verdicts.get("unknown", 0)
        text = f"Solutions were validated; {listed(names)} agreed on {counted(checked, 'puzzle')}."
    elif names == ["kernel"]:
        audited = counted(tally.audited, "puzzle")
        text = f"Kernel: {kernel_name()}. Solutions were validated; SAT audited {audited}."
    else:
        text = f"Engine: {names[0]}. Solutions were validated."
    if engine in ("kernel", ALL_ENGINES) and not kernel_name():
        text += " There is no C kernel here, so SAT stood in for it, far more slowly."
    return text


def _histogram(column: str, counts: dict[str, int]) -> Iterator[str]:
    if not counts:
        return
    bars = _merged(sorted(counts.items(), key=lambda bar: _order(bar[0])))
    most = max(count for _, count in bars)
    label_width = max(len(label) for label, _ in bars)
    count_width = len(f"{most:,}")
    room = max(
        1, min(_BAR_WIDTH, shutil.get_terminal_size().columns - label_width - count_width - 5)
    )
    yield f"{column}:"
    for label, count in bars:
        bar = "#" * math.ceil(room * count / most)
        yield f"  {label:<{label_width}} {count:>{count_width},} {bar}"


def _order(label: str) -> tuple[float, str]:
    if label[0].isdigit():
        return float(label.split("-")[0]), label
    return _WORD_ORDER.index(label) if label in _WORD_ORDER else -1, label


def _merged(bars: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Too many bars, which only numbers can make, are joined into ranges of equal width."""
    if len(bars) <= _MOST_BARS:
        return bars
    low, high = _order(bars[0][0])[0], _order(bars[-1][0])[0]
    width = (high - low) // _MOST_BARS + 1
    groups: dict[float, list[tuple[str, int]]] = {}
    for bar in bars:
        groups.setdefault((_order(bar[0])[0] - low) // width, []).append(bar)
    return [
        (_span(group[0][0], group[-1][0]), sum(count for _, count in group))
        for group in groups.values()
    ]


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first.split('-')[0]}-{last.split('-')[-1]}"
