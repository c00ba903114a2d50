"""The tab in which standing orders are given."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from spacetable.games.moon21.drawing.desk import Desk
from spacetable.games.moon21.orders import MoonOrders
from spacetable.games.moon21.rules.components import CORPORATIONS, FLOAT_AT
from spacetable.games.moon21.rules.holders import IPO
from spacetable.games.moon21.rules.rounds import STOCK

SHARES_TO_FLOAT = 10 - FLOAT_AT


@dataclass(frozen=True, slots=True)
class Prospect:
    """A corporation that floats after `needed` more shares, of which the viewer can pay for `affordable`."""

    name: str
    price: int
    needed: int
    affordable: int


def panel(desk: Desk) -> Markup:
    position, seat = desk.position, desk.scene.seat
    assert seat is not None
    prospects = [
        Prospect(name, each.price, position.shares(IPO, each) - FLOAT_AT, position.cash[seat] // each.price)
        for name, each in zip(CORPORATIONS, position.corporations, strict=True)
        if each.price and not each.floated
    ]
    return desk.render(
        "orders.html",
        order=partial(desk.order, MoonOrders()),
        standing=[order.text for order in desk.scene.orders or ()],
        is_stock_round=position.round == STOCK,
        prospects=sorted(
            prospects, key=lambda each: desk.view["corporations"][each.name]["president"] != seat
        ),
        shares_to_float=SHARES_TO_FLOAT,
    )
