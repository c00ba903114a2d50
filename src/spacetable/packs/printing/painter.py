"""Painting the SVG of `markup.artwork` on the pages of a PDF."""

import io
import re
import threading
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from spacetable.markup.artwork.fonts import REGULAR, font_file

rl_config.useA85 = 0  # it would make the file a quarter larger, and slowly

_INHERITED = {
    "fill": "#000",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "opacity": "1",
}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_GEOMETRY = ("d", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r")
_TRANSFORM = re.compile(r"(\w+)\((.*?)\)")
_NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?")
_FAR = 2000
_fonts = threading.Lock()  # every document reads its letters from the same open fonts


class Painter:
    def __init__(self, paper: tuple[float, float], title: str, language: str) -> None:
        self._file = io.BytesIO()
        self._height = paper[1]
        self._stamps: set[str] = set()
        size = (paper[0] * mm, paper[1] * mm)
        first_font: Any = _font(REGULAR)  # or Helvetica would be named and not embedded; the stubs mistype it
        self._canvas = Canvas(self._file, size, initialFontName=first_font, lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Spacetable")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def page(self, shapes: str, bookmark: str = "") -> None:
        if bookmark:
            key = str(self._canvas.getPageNumber())
            self._canvas.bookmarkPage(key)
            self._canvas.addOutlineEntry(bookmark, key)
        self._canvas.transform(mm, 0, 0, -mm, 0, self._height * mm)
        self._paint(fromstring(f"<g>{shapes}</g>"), _INHERITED)
        self._canvas.showPage()

    def finished(self, two_sided: bool) -> bytes:
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if two_sided else "Simplex")
        with _fonts:
            self._canvas.save()
        return self._file.getvalue()

    def _paint(self, element: Element, inherited: Mapping[str, str]) -> None:
        canvas, given = self._canvas, element.attrib
        style = {name: given.get(name, value) for name, value in inherited.items()}
        canvas.addLiteral("q")  # far quicker than `saveState`, which copies what is not used here
        for name, numbers in _TRANSFORM.findall(given.get("transform", "")):
            self._transform(name, *map(float, _NUMBER.findall(numbers)))
        if element.tag == "svg":
            canvas.clipPath(_outline("rect", _geometry(given)), stroke=0)
        if "data-stamp" in given:
            self._stamp(element)
        elif element.tag in ("g", "svg"):
            for part in element:
                self._paint(part, style)
        elif element.tag == "text":
            self._write(element)
        else:
            self._draw(element, style)
        canvas.addLiteral("Q")

    def _transform(self, name: str, first: float, *others: float) -> None:
        if name == "translate":
            self._canvas.addLiteral(f"1 0 0 1 {first:f} {others[0] if others else 0:f} cm")
        elif name == "scale":
            self._canvas.addLiteral(f"{first:f} 0 0 {others[0] if others else first:f} 0 0 cm")
        elif name == "rotate":
            x, y = others or (0, 0)
            self._canvas.translate(x, y)
            self._canvas.rotate(first)
            self._canvas.translate(-x, -y)
        else:
            self._canvas.transform(first, *others)

    def _stamp(self, group: Element) -> None:
        name, whole = group.attrib["data-stamp"], Element("g")
        whole.extend(group)
        if name not in self._stamps:
            if any("opacity" in part.attrib for part in group.iter()):  # ReportLab's forms cannot hold it
                self._paint(whole, _INHERITED)
                return
            self._canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
            self._paint(whole, _INHERITED)
            self._canvas.endForm()
            self._stamps.add(name)
        self._canvas.doForm(name)

    def _write(self, line: Element) -> None:
        given = line.attrib
        self._canvas.addLiteral(f"{_colour(given['fill'])} rg 1 0 0 -1 {given['x']} {given['y']} cm")
        text = self._canvas.beginText()
        text.setFont(_font(int(given["font-weight"])), float(given["font-size"]))
        text.textLine(line.text or "")
        self._canvas.drawText(text)

    def _draw(self, shape: Element, style: Mapping[str, str]) -> None:
        canvas, fill, stroke = self._canvas, style["fill"] != "none", style["stroke"] != "none"
        if style["opacity"] != "1":
            canvas.saveState()
            canvas.setFillAlpha(float(style["opacity"]))
            canvas.setStrokeAlpha(float(style["opacity"]))
        if fill:
            canvas.addLiteral(f"{_colour(style['fill'])} rg")
        if stroke:
            ends = f"{_CAPS[style['stroke-linecap']]} J {_JOINS[style['stroke-linejoin']]} j"
            canvas.addLiteral(f"{_colour(style['stroke'])} RG {float(style['stroke-width']):f} w {ends}")
        outline = _outline(shape.tag, _geometry(shape.attrib))
        canvas.drawPath(outline, int(stroke), int(fill), fillMode=int(style["fill-rule"] == "nonzero"))
        if style["opacity"] != "1":
            canvas.restoreState()


@cache
def _font(weight: int) -> str:
    name = f"Spacetable-{weight}"
    with _fonts:
        pdfmetrics.registerFont(TTFont(name, font_file(weight)))
    return name


@lru_cache(maxsize=1024)
def _colour(hexadecimal: str) -> str:
    digits = hexadecimal[1:] if len(hexadecimal) == 7 else "".join(digit * 2 for digit in hexadecimal[1:])
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(digits))


def _geometry(given: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(given.get(name, "0") for name in _GEOMETRY)


@lru_cache(maxsize=4096)
def _outline(tag: str, geometry: tuple[str, ...]) -> PDFPathObject:
    x, y, width, height, rx, ry, cx, cy, radius = map(float, geometry[1:])
    path = PDFPathObject()
    if tag == "path":
        parse_path(geometry[0], _Tracer(path))
    elif tag == "rect" and rx:
        path.roundRect(x, y, width, height, min(rx, width / 2, height / 2))
    elif tag == "rect":
        path.rect(x, y, width, height)
    elif tag == "circle":
        path.circle(cx, cy, radius)
    elif tag == "ellipse":
        path.ellipse(cx - rx, cy - ry, 2 * rx, 2 * ry)
    else:
        raise NotImplementedError(f"SVG's {tag} cannot be printed")
    return path


class _Tracer(BasePen):  # type: ignore[misc]
    """fontTools reads an SVG path, and gives its arcs and curves as a PDF needs them."""

    def __init__(self, path: PDFPathObject) -> None:
        super().__init__()
        self._path = path

    def _moveTo(self, point: Any) -> None:
        self._path.moveTo(*point)

    def _lineTo(self, point: Any) -> None:
        self._path.lineTo(*point)

    def _curveToOne(self, first: Any, second: Any, end: Any) -> None:
        self._path.curveTo(*first, *second, *end)

    def _closePath(self) -> None:
        self._path.close()
