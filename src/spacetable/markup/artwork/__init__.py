"""SVG for print, in millimetres.

It keeps to what `packs.printing` can paint: `g`, `path`, `rect`, `circle`, `ellipse`, `text`, an inner `svg`
that crops, flat colours and `opacity`.
"""

from spacetable.markup.artwork.fonts import BLACK, BOLD, REGULAR
from spacetable.markup.artwork.leaflets import Entry, Section, leaflet, numbered
from spacetable.markup.artwork.lettering import fit, label, paragraph
from spacetable.markup.artwork.shapes import DARK, WHITE, Pen, cropped, moved, shape, stamp

__all__ = [
    "BLACK",
    "BOLD",
    "DARK",
    "REGULAR",
    "WHITE",
    "Entry",
    "Pen",
    "Section",
    "cropped",
    "fit",
    "label",
    "leaflet",
    "moved",
    "numbered",
    "paragraph",
    "shape",
    "stamp",
]
