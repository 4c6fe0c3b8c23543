"""Figures on the pages of a PDF, with every font embedded. Only this file knows ReportLab."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from sudoku_cp.errors import UsageError
from sudoku_cp.files import PathLike
from sudoku_cp.pictures.figures import INK, Disc, Figure, Pen, Point, Polygon, Stroke, Text
from sudoku_cp.pictures.paper import Paper
from sudoku_cp.version import VERSION

_CAPS = {"butt": 0, "round": 1, "square": 2}


class Pdf:
    """`font` is a TrueType file for texts that the built-in font cannot spell."""

    def __init__(self, paper: Paper, title: str, font: PathLike | None) -> None:
        # These two come with ReportLab.
        self._plain, self._bold = _font("Vera.ttf"), _font("VeraBd.ttf")
        self._extra = [_font(os.path.abspath(font))] if font else []
        self._height = paper.height
        # Invariant leaves out the date, so the same book is the same file.
        options: dict[str, Any] = {"invariant": True, "initialFontName": self._plain.fontName}
        self._canvas: Any = Canvas("", paper, **options)
        self._canvas.setTitle(title or "Sudoku")
        self._canvas.setCreator(f"sudoku-cp {VERSION}")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def can_spell(self, text: str) -> bool:
        return any(_spells(font, text) for font in (self._plain, *self._extra))

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        return float(self._font_for(text, bold).stringWidth(text, size))

    def bookmark(self, name: str) -> None:
        key = f"{self._canvas.getPageNumber()} {name}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(name, key)

    def draw(self, figures: Iterable[Figure], at: Point = (0, 0), scale: float = 1) -> None:
        """With the figures' origin at this point of the page."""
        canvas = self._canvas
        with self._saved():
            canvas.translate(at[0], self._height - at[1])
            canvas.scale(scale, scale)
            for figure in figures:
                self._draw(figure)

    def end_page(self) -> None:
        self._canvas.showPage()

    def data(self) -> bytes:
        return bytes(self._canvas.getpdfdata())

    def _draw(self, figure: Figure) -> None:
        canvas = self._canvas
        match figure:
            case Stroke(runs, pen):
                self._take(pen)
                if runs:
                    canvas.drawPath(self._path(runs), stroke=1, fill=0)
            case Polygon(points, fill):
                self._paint("Fill", fill)
                canvas.drawPath(self._path([points]), stroke=0, fill=1)
            case Disc((x, y), radius, fill, rim):
                self._paint("Fill", fill)
                if rim:
                    self._take(rim)
                canvas.circle(x, -y, radius, stroke=int(bool(rim)), fill=int(fill != "none"))
            case Text((x, y), content, size, colour, bold, anchor):
                self._paint("Fill", colour)
                canvas.setFont(self._font_for(content, bold).fontName, size)
                write = canvas.drawString if anchor == "start" else canvas.drawCentredString
                write(x, -y, content)

    def _path(self, runs: Sequence[Sequence[Point]]) -> Any:
        path = self._canvas.beginPath()
        for (x, y), *others in runs:
            path.moveTo(x, -y)
            for x, y in others:
                path.lineTo(x, -y)
        return path

    def _take(self, pen: Pen) -> None:
        self._paint("Stroke", pen.colour)
        self._canvas.setLineWidth(pen.width)
        self._canvas.setLineCap(_CAPS[pen.cap])
        self._canvas.setLineJoin(int(pen.cap == "round"))
        self._canvas.setDash(list(pen.dashes))

    def _paint(self, part: str, colour: str) -> None:
        """A press mixes a grey that is given as a colour from four inks, which blurs it."""
        red, green, blue = (0, 0, 0) if colour in (INK, "none") else HexColor(colour).rgb()
        if red == green == blue:
            getattr(self._canvas, f"set{part}Gray")(red)
        else:
            getattr(self._canvas, f"set{part}ColorRGB")(red, green, blue)

    def _font_for(self, text: str, bold: bool) -> TTFont:
        usual = self._bold if bold else self._plain
        return usual if _spells(usual, text) or not self._extra else self._extra[0]

    @contextmanager
    def _saved(self) -> Iterator[None]:
        self._canvas.saveState()
        yield
        self._canvas.restoreState()


def _spells(font: Any, text: str) -> bool:
    return all(ord(character) in font.face.charToGlyph for character in text)


@cache
def _font(path: str) -> TTFont:
    try:
        font = TTFont(hashlib.sha256(os.fsencode(path)).hexdigest(), path)
    except Exception as error:  # A file that is no font fails in many ways.
        cause = error if isinstance(error, TTFError) else "it is no TrueType font"
        raise UsageError(f"cannot use the font {path}: {cause}") from None
    registerFont(font)
    return font
