"""The tabs: what their templates need beyond the view."""

from collections import Counter

from markupsafe import Markup

from spacetable.games.star_architect.drawing import hand, pictures, plan, stations
from spacetable.games.star_architect.drawing.desk import Desk, Overlay
from spacetable.games.star_architect.drawing.rulebook import aid
from spacetable.games.star_architect.rules.cards import COMPARTMENT, without
from spacetable.games.star_architect.rules.deal import TURNS


def orbit(desk: Desk, overlay: Overlay) -> Markup:
    viewer = desk.scene.seat
    own = max(desk.position.seat, 0) if viewer is None else viewer
    front = next(seat for seat in (overlay.seat, desk.drafted_seat(), own) if seat is not None)
    seats = range(len(desk.names))
    return desk.render(
        "orbit.html",
        planet=pictures.planet(),
        front=front,
        own=own,
        station=stations.in_front(
            desk, front, overlay if front == own or overlay.seat == front else Overlay()
        ),
        others={seat: stations.small(desk, seat) for seat in seats if seat != front},
        texts=[stations.as_text(desk, seat) for seat in seats],
        hand=None if viewer is None else hand.held_by(desk, viewer),
        picked=overlay.card,
    )


def cards(desk: Desk) -> Markup:
    """What is still to come is listed in the set's order, as anyone could work it out."""
    position, view = desk.position, desk.view
    past = [desk.card(id) for id in (*view["past_events"], view["event"])]
    seen = [desk.card(id) for player in view["players"] for id in player["heroes"]]
    return desk.render(
        "cards.html",
        past=past,
        coming=Counter(without(position.cards.events, past)),
        all_come=len(position.cards.events) == TURNS,
        heroes=Counter(without(position.cards.heroes_for(position.seats), seen)),
        discard=Counter(map(desk.card, view["discard"])),
    )


def guide(desk: Desk) -> Markup:
    """With a pack, also the cards that this game was dealt from."""
    cards, seats, station = desk.position.cards, desk.position.seats, desk.position.players[0].station
    main = cards.main_deck_for(seats)
    return desk.render(
        "guide.html",
        aid=aid.sections(desk.scene.translations, station.stacked),
        pack=desk.scene.state.setup.pack,
        compartments=Counter(card for card in main if card.kind == COMPARTMENT),
        energy_cards=Counter(card for card in main if card.kind != COMPARTMENT),
        events=Counter(cards.events),
        heroes=Counter(cards.heroes_for(seats)),
        loose=lambda card: plan.loose(card, station),
    )
