"""Shapes, in full colour or as outlines that save ink."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from xml.etree import ElementTree

from spacetable.core.press import BLEED

DARK, WHITE = "#14182a", "#ffffff"
LINE = "#444444"
_HAIR = 0.2


def shape(tag: str, inside: str = "", /, **attributes: float | str) -> str:
    """Attributes are never a user's text."""
    listed = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else round(value, 4)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{listed}>{inside}</{tag}>" if inside else f"<{tag}{listed}/>"


def moved(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:.3f} {y:.3f})"
    transform += f" scale({scale:.4g})" * (scale != 1) + f" rotate({turn:g})" * bool(turn)
    return f'<g transform="{transform}">{shapes}</g>'


def cropped(shapes: str, x: float, y: float, width: float, height: float) -> str:
    """Only what lies within that box."""
    box = f"{x:.3f} {y:.3f} {width:.3f} {height:.3f}"
    return shape("svg", shapes, x=x, y=y, width=width, height=height, viewBox=box)


@lru_cache(maxsize=1024)
def stamp(shapes: str) -> str:
    """Shapes that recur, which a PDF then holds only once. They must not rely on a colour set outside."""
    return f'<g data-stamp="{hashlib.sha1(shapes.encode()).hexdigest()[:16]}">{shapes}</g>'


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other`. Both have six digits."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


@dataclass(frozen=True, slots=True)
class Pen:
    """To save ink, a filled shape becomes its outline, and whatever was light on it becomes dark."""

    save_ink: bool

    def ink(self, colour: str) -> str:
        """For letters and icons."""
        return DARK if self.save_ink else colour

    def filled(self, tag: str, colour: str, edge: str = "", line: float = _HAIR, **place: float | str) -> str:
        if self.save_ink:
            return shape(tag, fill=WHITE, stroke=mixed(edge or colour, DARK, 0.4), stroke_width=line, **place)
        return shape(tag, fill=colour, stroke=edge or "none", stroke_width=line, **place)

    def box(
        self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0, edge: str = ""
    ) -> str:
        return self.filled("rect", colour, edge, x=x, y=y, width=width, height=height, rx=radius)

    def disc(self, x: float, y: float, radius: float, colour: str, edge: str = "") -> str:
        return self.filled("circle", colour, edge, cx=x, cy=y, r=radius)

    def ornament(self, shapes: str) -> str:
        return "" if self.save_ink else shapes

    def ground(self, width: float, height: float, colour: str) -> str:
        """A card's whole surface, with its bleed."""
        wide, tall = width + 2 * BLEED, height + 2 * BLEED
        return self.ornament(shape("rect", x=-BLEED, y=-BLEED, width=wide, height=tall, fill=colour))

    def art(self, shapes: str, scale: float) -> str:
        """A picture of the game's own, enlarged from (0, 0)."""
        drawn = _line_art(str(shapes), round(_HAIR * 0.8 / scale, 1)) if self.save_ink else str(shapes)
        return moved(stamp(drawn), 0, 0, scale)


@lru_cache(maxsize=512)
def _line_art(shapes: str, line: float) -> str:
    root = ElementTree.fromstring(f'<g stroke-linejoin="round">{shapes}</g>')
    _outline(root, {"fill": DARK, "stroke": "none", "stroke-width": "1"}, line)
    return ElementTree.tostring(root, encoding="unicode")


def _outline(group: ElementTree.Element, inherited: dict[str, str], line: float) -> None:
    parts = [part for part in group if "opacity" not in part.attrib]  # those are shadows
    group[:] = []
    for part in parts:
        style = inherited | part.attrib
        width = float(style["stroke-width"]) if style["stroke"] != "none" else 0
        group.append(part)
        if part.tag == "g":
            _outline(part, {name: style[name] for name in inherited}, line)
            continue
        part.attrib |= {"fill": "none" if style["fill"] == "none" else WHITE, "stroke": LINE}
        if width <= 3 * line:
            part.set("stroke-width", f"{line:g}")
        else:  # a thick stroke is hollowed out
            part.set("stroke-width", f"{width + line:g}")
            hollow = {"stroke": WHITE, "stroke-width": f"{width - line:g}"}
            ElementTree.SubElement(group, part.tag, part.attrib | hollow)
