"""One puzzle in many forms, built here and not by the package's writers."""

import json

from sudoku_cp.errors import InputError
from sudoku_cp.formats import read_input
from sudoku_cp.formats.options import Reading
from tests.samples import STAR, STAR_SOLUTION

ZEROS = STAR.replace(".", "0")
CODE = "b86i431h986b7b4a285c1c742a9b3b269h432i52"


def rows(grid=STAR):
    return [grid[start : start + 9] for start in range(0, 81, 9)]


def nine(grid=STAR):
    return "\n".join(rows(grid))


def lists(grid=STAR, blank=0):
    return [[blank if cell in ".0" else int(cell) for cell in row] for row in rows(grid)]


def drawn(
    grid=STAR, blank=".", rule="+-------+-------+-------+", pattern="| a a a | a a a | a a a |"
):
    body = [pattern.replace("a", "{}").format(*row.replace(".", blank)) for row in rows(grid)]
    return "\n".join([rule, *body[:3], rule, *body[3:6], rule, *body[6:], rule])


def sheet(grid=STAR, delimiter=",", blank="", cut=False):
    lines = [delimiter.join(blank if cell == "." else cell for cell in row) for row in rows(grid)]
    return "\n".join(line.rstrip(delimiter) if cut else line for line in lines)


def labelled(text, delimiter, header="ABCDEFGHI", labels="123456789"):
    body = [label + delimiter + line for label, line in zip(labels, text.split("\n"), strict=True)]
    return "\n".join([delimiter + delimiter.join(header), *body])


def candidates(grid=STAR):
    def seen(cell):
        row, column = divmod(cell, 9)
        block = [
            27 * (row // 3) + 9 * r + 3 * (column // 3) + c for r in range(3) for c in range(3)
        ]
        return {*rows(grid)[row], *grid[column::9], *(grid[other] for other in block)}

    return [
        digit if digit != "." else "".join(sorted(set("123456789") - seen(cell)))
        for cell, digit in enumerate(grid)
    ]


def marks(cells):
    return "\n".join(" ".join(f"{cell:7}" for cell in row) for row in rows(cells))


def records(text, form=None):
    return list(read_input(text, Reading(form)))


def outcome(found):
    """Givens for each puzzle, and the line for each error."""
    return [each.line if isinstance(each, InputError) else each.givens for each in found]


FORMS = {
    "dots": STAR,
    "zeros": ZEROS,
    "dashes": STAR.replace(".", "-"),
    "lower-case x": STAR.replace(".", "x"),
    "question marks": STAR.replace(".", "?"),
    "middle dots": STAR.replace(".", "\u00b7"),
    "annotated": f"0a1b2c3d4e5f {ZEROS}  1.5",
    "numbered": f"#12 {STAR}",
    "in a sentence": f'Can anyone solve "{STAR}" by 25/12/2026?',
    "before a full stop": f"Please try {ZEROS}.",
    "bold": f"**{STAR}**",
    "line with key": f"{STAR}:1:{STAR_SOLUTION}",
    "key first": f"{STAR_SOLUTION},{ZEROS}",
    "groups of nine": " ".join(rows(ZEROS)),
    "slashes": "/".join(rows()),
    "bands": " ".join(ZEROS[start : start + 27] for start in (0, 27, 54)),
    "flat commas": ",".join(ZEROS),
    "flat empty fields": ",".join(STAR).replace(".", ""),
    "code": CODE,
    "upper-case code": CODE.upper(),
    "named code": f"Star {CODE}",
    "solo": "3x3:b8_6i4_3_1h9_8_6b7b4a2_8_5c1c7_4_2a9b3b2_6_9h4_3_2i5_2b",
    "rows": nine(),
    "rows of zeros": nine(ZEROS),
    "rows of x": nine(STAR.replace(".", "x")),
    "double-spaced": "\n\n".join(rows(ZEROS)),
    "spaced": sheet(delimiter=" ", blank="."),
    "boxed": drawn(),
    "boxed zeros": drawn(blank="0"),
    "boxed dashes": drawn(blank="-"),
    "boxed stars": drawn(blank="*", rule="*-----------------------*"),
    "boxed underscores": drawn(blank="_"),
    "boxed spaces": drawn(blank=" "),
    "open spaces": drawn(blank=" ", rule="------+-------+------", pattern="a a a | a a a | a a a"),
    "double bars": drawn(blank=" ", pattern="||" + " a | a | a ||" * 3),
    "tight": drawn(rule="-----------", pattern="aaa|aaa|aaa"),
    "old Simple Sudoku": drawn(rule="---!---!---", pattern="aaa!aaa!aaa"),
    "rules of nine dashes": drawn(rule="---------", pattern="a" * 9),
    "dashes and dash rules": drawn(blank="-", rule="---------", pattern="a" * 9),
    "bands apart": drawn(blank="X", rule="", pattern="aaa aaa aaa"),
    "box drawing": drawn(blank=" ", rule="╟───┼───╢", pattern="║" + " a │ a │ a ║" * 3),
    "markdown": "|"
    + "   |" * 9
    + "\n|"
    + "---|" * 9
    + "\n"
    + drawn(blank=" ", rule="", pattern="|" + " a |" * 9).replace("\n\n", "\n").strip(),
    "row numbers": labelled(sheet(delimiter=" ", blank="."), " "),
    "row letters": labelled(sheet(delimiter=" ", blank="."), " ", "123456789", "ABCDEFGHI"),
    "r1c1 labels": labelled(
        sheet(delimiter=" ", blank="."), " ", *([f"{a}{n}" for n in range(1, 10)] for a in "cr")
    ),
    "sheet": sheet(),
    "sheet of zeros": sheet(delimiter=";", blank="0"),
    "sheet cut": sheet(delimiter="\t", cut=True),
    "sheet labelled": labelled(sheet(delimiter="\t", cut=True), "\t"),
    "sheet at B2": ",,,,,,,,,\n" + "\n".join("," + line for line in sheet().split("\n")),
    "data frame": labelled(sheet(blank="0"), ",", "012345678", "012345678"),
    "sdk": "#AExample\n#B03-08-2006\n[Puzzle]\n" + nine(),
    "hodoku": f":0000:x:{STAR}:::",
    "table": f"id,puzzle,solution\n7,{ZEROS},{STAR_SOLUTION}",
    "table in German": f"Nr;Lösung;Rätsel\n7;{STAR_SOLUTION};{ZEROS}",
    "table of one column": f"puzzle\n{ZEROS}",
    "table of codes": f"name,puzzle\nStar,{CODE}",
    "table in Markdown": f"| name | puzzle |\n|---|:--|\n| Star | {STAR} |",
    "table with a grid in a field": f'name,grid\nStar,"{nine()}"',
    "json": json.dumps(lists()),
    "json indented": json.dumps({"board": lists(blank=None), "level": 3}, indent=1),
    "json flat": json.dumps([int(cell) for cell in ZEROS]),
    "json rows": json.dumps(rows()),
    "json wrapped": json.dumps({"data": {"grids": [{"value": lists(), "difficulty": "Easy"}]}}),
    "json string": json.dumps({"id": 12, "quiz": ZEROS}),
    "python": repr({"grid": lists(blank=None)}),
    "python rows": "\n".join(map(repr, lists(blank=-1))),
    "python source": "board = [\n" + "".join(f"    {row},\n" for row in lists()) + "]",
    "python one line": f"board = {lists()}",
    "java": "int[][] board = {\n" + "".join(f"  {{{str(row)[1:-1]}}},\n" for row in lists()) + "};",
    "numpy": "[" + "\n ".join(str(row).replace(",", "") for row in lists()) + "]",
    "numpy floats": "[" + "\n ".join(f"[{'. '.join(row)}.]" for row in rows(ZEROS)) + "]",
    "numpy repr": "array([" + ",\n       ".join(map(str, lists())) + "])",
    "opensudoku": f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{ZEROS}"/>\n</opensudoku>',
    "sudokuwiki": f"https://www.sudokuwiki.org/sudoku.htm?bd={ZEROS}",
    "exchange": "https://sudokuexchange.com/play/?s=A8uU43pK98QRE28ZV74CTN26xK43qU5M",
    "code link": f"http://hjkeen.net/htoys/sudoku2.htm?{CODE}",
    "other link": f"See <https://example.org/play/{STAR}?level=3> for it",
}
