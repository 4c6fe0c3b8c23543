"""How often `check` judges a published puzzle rightly, and how often it reads all of one.

    python scripts/bench_published.py PUZZLES.jsonl [--list]

Each row's `input` is a puzzle that was published as unique, so `multiple` and `none` are wrong.
Each ordinary f-puzzles one, whose own constraints leave one solution, is then stripped to a draft:
it keeps its prose and a quarter of its marks, and loses its givens. A draft must get a verdict, so
an `unknown` there is prose or a drawing that we failed to account for. Each is made in three ways:
bare, with the drawings of its lost marks left in place, and with its stored solution kept.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from sudoku_cp import InputError, check
from sudoku_cp.formats.editors.lz_string import decompress
from sudoku_cp.formats.fpuzzles.drawings import DRAWINGS

SECONDS = 20
KEPT = ("nothing", "drawings", "solution")


def judged(text: str) -> tuple[str, str | None, list[str]]:
    """The verdict, the verdict on what was read, and what was not read."""
    try:
        result = check(text, timeout=SECONDS)
    except InputError as error:
        return "refused", None, [error.cause]
    return result.verdict, result.verdict_as_read or result.verdict, list(result.unread)


def draft_of(link: str, keeping: str) -> str | None:
    packed = re.search("(?:load=|fpuz(?:zles)?|^)(N4Ig[^?&#]*)", unquote(link))
    if not packed:
        return None
    puzzle = json.loads(decompress(packed[1].replace(" ", "+"), 10**6))
    if keeping != "solution":
        puzzle.pop("solution", None)
    for cell in (cell for row in puzzle["grid"] for cell in row):
        cell.pop("value", None)
    dropped: list[Any] = []
    for key, marks in puzzle.items():
        if isinstance(marks, list) and key not in ("grid", "negative", *DRAWINGS):
            # Under a negative rule, a pair that loses its mark leaves no solution.
            is_needed = key in ("difference", "ratio", "xv") and _has_negative(puzzle)
            kept = len(marks) if is_needed else len(marks) // 4
            dropped += [each for each in marks[kept:] if isinstance(each, dict)]
            puzzle[key] = marks[:kept]
    gone = {name for each in dropped for name in _places(each)}
    for key in DRAWINGS if keeping != "drawings" else ():
        puzzle[key] = [each for each in puzzle.get(key, []) if not _shows(each, gone)]
    return json.dumps(puzzle)


def _has_negative(puzzle: dict[str, Any]) -> bool:
    return bool(puzzle.get("negative") or puzzle.get("nonconsecutive"))


def _places(mark: dict[str, Any]) -> list[str]:
    return [str(line) for line in mark.get("lines", [])] + [str([mark.get("cell")])]


def _shows(drawing: dict[str, Any], places: set[str]) -> bool:
    """The editor removes the drawing of a mark along with it."""
    return any(str(each) in places for each in drawing.get("lines") or [drawing.get("cells")])


def print_shares(title: str, verdicts: Counter[str]) -> None:
    print(f"{title}: {verdicts.total()}")
    for verdict, number in verdicts.most_common():
        print(f"  {verdict:9}{number:5}  {number / verdicts.total():6.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--list", action="store_true", help="name each miss, and what was unread")
    arguments = parser.parse_args()
    published, drafts = Counter[str](), {each: Counter[str]() for each in KEPT}
    for number, line in enumerate(arguments.puzzles.read_text("utf-8").splitlines(), 1):
        link = json.loads(line)["input"]
        verdict, as_read, unread = judged(link)
        published[verdict] += 1
        if arguments.list and verdict != "unique":
            print(f"line {number}: {verdict}, {as_read} as read: {unread}")
        for keeping in KEPT if as_read == "unique" else ():
            if draft := draft_of(link, keeping):
                verdict, _, unread = judged(draft)
                drafts[keeping][verdict] += 1
                if arguments.list and verdict != "multiple":
                    print(f"line {number}, as a draft keeping {keeping}: {verdict}: {unread}")
    print_shares("As published", published)
    for keeping, verdicts in drafts.items():
        print_shares(f"The ordinary ones, as drafts that keep {keeping}", verdicts)


if __name__ == "__main__":
    main()
