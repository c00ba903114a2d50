"""Printing a pack, and the picture of one of its rows. See docs/printing.md."""

from spacetable.core.packs import Pack
from spacetable.packs.printing.orders import PAPERS, Order, Printout
from spacetable.packs.printing.pictures import face

__all__ = ["PAPERS", "Order", "Printout", "face", "pdf"]


def pdf(pack: Pack, order: Order | None = None) -> Printout:
    """Raises `BadInput` for a pack that cannot be played, or an order that cannot be met."""
    from spacetable.packs.printing.document import printed  # ReportLab is slow to import

    return printed(pack, order or Order())
