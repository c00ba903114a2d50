"""The tab in which standing orders are given."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from spacetable.games.star_architect.drawing import plan, stations
from spacetable.games.star_architect.drawing.desk import Desk, Overlay
from spacetable.games.star_architect.drawing.hand import Held, fits_nowhere
from spacetable.games.star_architect.orders import StarOrders, building, hiring
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY_CARD, Card, distinct
from spacetable.games.star_architect.rules.grid import cell_name, parse_cell
from spacetable.markup import Control

ORDERS = StarOrders()


@dataclass(frozen=True, slots=True)
class Lot:
    """A hero, with the limits that may be named for it. `standing` is the viewer's order for it."""

    hero: Card
    control: Control
    lowest: int
    highest: int
    standing: hiring.Plan | None


def panel(desk: Desk) -> Markup:
    seat = desk.scene.seat
    assert seat is not None
    standing = {order.kind: order.text for order in desk.scene.orders or ()}
    return desk.render(
        "orders.html",
        standing=standing.values(),
        hiring_turn=hiring.next_turn(desk.position),
        abstentions={text: desk.order(ORDERS, text) for text in ("hire none", "hire none always")},
        lots=[_lot(desk, seat, hero, standing.get("hire")) for hero in hiring.on_offer(desk.position)],
        building_turn=building.next_turn(desk.position, seat),
        **_yard(desk, seat, standing.get("build")),
    )


def _lot(desk: Desk, seat: int, hero: Card, standing: str | None) -> Lot:
    lowest, highest = hiring.bid_range(desk.position, seat, hero)
    why = desk.order(ORDERS, f"hire {hero.id} {lowest}").why
    control = Control(order=f"hire {hero.id} {{price}} {{others}}", why=why)
    bid = hiring.read(standing) if standing else None
    return Lot(hero, control, lowest, highest, bid if bid and bid.hero == hero.id else None)


def _yard(desk: Desk, seat: int, standing: str | None) -> dict[str, Any]:
    """The hand, the station, and the ways to queue what is picked. With nothing picked, what is queued."""
    player = desk.position.players[seat]
    card_id, cell = desk.draft.get("order_card"), parse_cell(desk.draft.get("order_cell", ""))
    if card_id is None and standing:
        queued = building.read(standing)
        card_id, cell = queued.card, queued.cell
    hand = [_held(desk, seat, card) for card in distinct(player.hand) if card.kind == COMPARTMENT]
    card = next((held.card for held in hand if held.card.id == card_id and not held.control.why), None)
    overlay = Overlay(seat, card=card)
    if card is not None:
        cells = _cells(desk, seat, card)
        overlay.cells = {
            each: Control(draft={"order_card": card.id, "order_cell": cell_name(each)}) for each in cells
        }
        overlay.picked = cell if cell in cells else None
    placed = card is not None and overlay.picked is not None
    return {
        "hand": hand,
        "picked": card,
        "station": stations.in_front(desk, seat, overlay),
        "ways": _ways(desk, seat, card, cell) if card and placed else [],
        "closes": card and placed and not player.station.with_compartment(cell, card).exits,
    }


def _cells(desk: Desk, seat: int, card: Card) -> list[int]:
    station = desk.position.players[seat].station
    return [site.cell for site in station.sites if site.takes(station.openings(card))]


def _ways(desk: Desk, seat: int, card: Card, cell: int) -> list[tuple[Card | None, int, Control]]:
    """The build with no energy card, and with each that is held and what that would give."""
    position = desk.position
    turn = building.next_turn(position, seat)
    fuels = [each for each in distinct(position.players[seat].hand) if each.kind == ENERGY_CARD]
    return [
        (
            fuel,
            building.gain(position, seat, fuel, turn) if fuel else 0,
            desk.order(ORDERS, str(building.Plan(card.id, cell, fuel.id if fuel else ""))),
        )
        for fuel in (None, *fuels)
    ]


def _held(desk: Desk, seat: int, card: Card) -> Held:
    _ = desk.gettext
    module = plan.loose(card, desk.position.players[seat].station)
    if not (cells := _cells(desk, seat, card)):
        return Held(card, module, Control(why=fits_nowhere(desk, card)), note=_("Fits nowhere"))
    reasons = [control.why for *_rest, control in _ways(desk, seat, card, cells[0])]
    if all(reasons):
        return Held(card, module, Control(why=reasons[0]), note=_("Out of reach"))
    return Held(card, module, Control(draft={"order_card": card.id}))
