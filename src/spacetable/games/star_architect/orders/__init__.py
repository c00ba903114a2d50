"""Standing orders: one for a hiring phase, and one for a build."""

from collections.abc import Sequence
from gettext import NullTranslations

from spacetable.core.errors import IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import State
from spacetable.core.orders import Order, Orders, Ruling
from spacetable.games.star_architect.orders.building import BuildOrders
from spacetable.games.star_architect.orders.hiring import HireOrders
from spacetable.games.star_architect.orders.outlook import unreadable

KINDS: dict[str, Orders] = {"hire": HireOrders(), "build": BuildOrders()}


class StarOrders:
    def give(self, state: State, seat: int, text: str) -> Order:
        text = " ".join(text.split())
        if (kind := Order(text).kind) not in KINDS:
            raise unreadable(text)
        if state.is_over:
            raise IllegalMove("The game is over.", None, "S20")
        return KINDS[kind].give(state, seat, text)

    def review(self, order: Order, state: State, seat: int, since: Sequence[Event]) -> Ruling:
        return KINDS[order.kind].review(order, state, seat, since)

    def describe(self, order: Order, state: State, translations: NullTranslations) -> str:
        return KINDS[order.kind].describe(order, state, translations)
