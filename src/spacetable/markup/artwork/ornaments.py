"""Decoration that the games share."""

from functools import cache

from spacetable.markup.artwork.shapes import shape, stamp


@cache
def stars(width: float, height: float, count: int) -> str:
    """Scattered evenly, and always alike."""
    places = [
        ((n * 0.7549 + n * n * 0.013) % 1 * width, n * 0.5698 % 1 * height) for n in range(1, count + 1)
    ]
    sizes = (0.25, 0.4, 0.25, 0.6)
    dots = (
        shape("circle", cx=x, cy=y, r=sizes[n % len(sizes)] / 2, fill="#b9c6ea")
        for n, (x, y) in enumerate(places)
    )
    return stamp("".join(dots))
