"""A reader that follows the rules in `formats.plain` gets the records of the general one."""

import random
import re

import pytest

from sudoku_cp.errors import InputError
from sudoku_cp.formats import plain_layout
from tests.formats import pastes
from tests.samples import HARD, STAR, STAR_SOLUTION

GRID = r"[0-9.]{81}(?<!\.0)"
ODD = ["", "# note", "A title", STAR[1:], pastes.CODE, pastes.nine(), f"{HARD} # é", ";;"]
ODD += [pastes.ZEROS[2:] + ".0", f'"a;b";{HARD};', f"'=x;{HARD};{STAR_SOLUTION}", f"#1;{HARD};1"]


def plain_record(line, layout):
    fields = line.split(layout.delimiter or "\n")
    if len(fields) != layout.fields or not re.fullmatch(r"(?![#/])[ !#-~\t]*", line):
        return None
    puzzle, key, name = (None if column is None else fields[column] for column in layout.columns)
    sound_key = key is None or re.fullmatch("[1-9]{81}", key)
    sound_name = not name or (name == name.strip() and name[0] != "'")
    if re.fullmatch(GRID, puzzle) and sound_key and sound_name:
        return puzzle.replace("0", "."), key, name or None
    return None


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("head", "row"),
    [
        ([], "{1}"),
        (["My book", "# by me"], "{1}"),
        (["Title;;", "", "Name;Quiz;Answer"], "no. {0};{1};" + STAR_SOLUTION),
        (["#\tgrid"], "{0}\t{1}"),
    ],
)
def test_both_paths_read_the_same(head, row, seed, tmp_path):
    rng = random.Random(seed)
    body = [row.format(number, rng.choice([pastes.ZEROS, HARD])) for number in range(200)]
    for line in rng.choices(ODD, k=12):
        body.insert(rng.randrange(1, len(body)), line)
    text = "\n".join(head + body).replace("\n", rng.choice(["\n", "\r\n"]))
    path = tmp_path / "book"
    path.write_bytes(text.encode(rng.choice(["utf-8", "utf-8-sig"])))
    data = path.read_bytes()
    layout = plain_layout(data)
    lines = enumerate(data[layout.header_bytes :].decode().splitlines(), layout.header_lines + 1)
    quick = {(number, record) for number, line in lines if (record := plain_record(line, layout))}
    general = [each for each in pastes.records(str(path)) if not isinstance(each, InputError)]
    assert len(quick) >= 200
    assert quick <= {(each.line, (each.givens, each.answer_key, each.name)) for each in general}


@pytest.mark.parametrize(
    "head",
    [
        b"",
        pastes.nine().encode(),
        f"{STAR}\r{STAR}\r{STAR}".encode(),
        f"{STAR}\n".encode("utf-16"),
        f"{STAR}\npuzzle,solution\n{STAR},{STAR_SOLUTION}".encode(),
        pastes.FORMS["json indented"].encode(),
        f'{{"name": "a",\n"puzzle": "{STAR}",\n"level": 1}}'.encode(),
        f'[\n"{STAR}",\n"{HARD}"\n]'.encode(),
    ],
    ids=range(8),
)
def test_other_files_are_not_plain(head):
    assert plain_layout(head) is None
