"""Puzzles in SudokuPad's own format, drawn as its converters draw them. Cells are like `r1c2`."""

import json

from sudoku_cp.formats.editors.lz_string import compress

KEY = "123456456123231564564231312645645312"
GREY, GREEN, PURPLE, BLUE = "#cccf", "#67f067ff", "#f067f0", "#2ecbff"


def places(cells):
    return [[int(name[1]) - 1, int(name[3]) - 1] for name in cells.split()]


def centres(cells):
    return [[row + 0.5, column + 0.5] for row, column in places(cells)]


def middle(cells):
    return [sum(each) / len(each) for each in zip(*centres(cells), strict=True)]


def stroke(points, colour=GREY, key="lines"):
    points = centres(points) if isinstance(points, str) else points
    return key, {"wayPoints": points, "color": colour, "thickness": 10}


def arrow(points):
    return stroke(points, "#aaaf", "arrows")


def square(cells, fill=GREY, side=0.7, **more):
    centre = middle(cells) if isinstance(cells, str) else cells
    shape = {"center": centre, "width": side, "height": side, "backgroundColor": fill}
    return "overlays", shape | more


def circle(cells, fill="#FFFFFF", side=0.8, **more):
    return square(cells, fill, side, **{"rounded": True, "borderColor": "#000000"} | more)


def dot(cells, fill="#FFFFFF", **more):
    return circle(cells, fill, 0.3, **more)


def text(cells, words, **more):
    return square(cells, None, 0, text=words, **more)


def shaded(cells, fill="#0003"):
    return [square(cell, fill, 1) for cell in cells.split()]


def cage(cells, value=None, **more):
    return "cages", {"cells": places(cells), "value": value, "unique": True} | more


def puzzle(rules="", *drawings, margin=0, **notes):
    """A 6x6 with no givens."""
    side, lines = 6 + 2 * margin, range(6)
    regions = [
        [[r + margin, c + margin] for r in lines for c in lines if r // 2 * 2 + c // 3 == region]
        for region in lines
    ]
    made = {
        "cells": [[{} for _ in range(side)] for _ in range(side)],
        "regions": regions,
        "metadata": {"rules": rules, **notes},
    }
    for key, fields in drawings:
        made.setdefault(key, []).append(fields)
    return made


def link(made, prefix="https://sudokupad.app/scl"):
    return prefix + compress(made if isinstance(made, str) else json.dumps(made))
