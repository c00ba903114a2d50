"""What a seat may see (S3, S4), as plain data. docs/star-architect.md lists the keys."""

from typing import Any

from spacetable.games.star_architect.rules import effects, hands, hiring, markers
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE, Card
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.grid import cell_name
from spacetable.games.star_architect.rules.position import BANK, NOBODY, PHASES, Auction, Position


def view(position: Position, seat: int, names: tuple[str, ...]) -> dict[str, Any]:
    """S3, S4. `seat` is `NOBODY` for a spectator."""
    auction = position.auction
    return {
        "turn": position.turn,
        "phase": PHASES[position.phase],
        "first": position.first,
        "to_move": _seat(position.seat),
        "seat": _seat(seat),
        "hand": None if seat == NOBODY else _ids(list(position.players[seat].hand)),
        "event": position.event().id,
        "affected": [each for each in range(position.seats) if position.touched(each)],
        "past_events": _ids(position.deal.events[: position.turn - 1]),
        "events_left": TURNS - position.turn,
        "deck": len(position.deal.deck) - position.drawn,
        "discard": _ids(list(position.discard)),
        "piles": [_pile(position, pile) for pile in range(len(position.deal.piles))],
        "auction": None if auction is None else _auction(position, auction),
        "declines": position.declines,
        "plays": position.plays,
        "bank": _markers(position, BANK),
        "players": [{"name": name, **_player(position, each, seat)} for each, name in enumerate(names)],
    }


def _player(position: Position, seat: int, viewer: int) -> dict[str, Any]:
    player = position.players[seat]
    station = player.station
    return {
        "score": player.score(),
        **_markers(position, seat),
        "energy_limit": markers.energy_limit(position, seat),
        "hand_size": len(player.hand),
        "known_cards": [] if viewer == seat else _ids(hands.known_to(position, viewer, seat)),
        "heroes": _ids(list(player.heroes)),
        "used_heroes": _ids(list(player.used_heroes)),
        "guarded": effects.guarded(position, seat),
        "station": {cell_name(cell): station.cards[cell].id for cell in sorted(station.cards)},
        "exposed": [cell_name(cell) for cell in station.exposed],
        "exits": station.exits,
    }


def _pile(position: Position, pile: int) -> dict[str, Any]:
    top = position.top_hero(pile)
    return {"top": top and top.id, "size": len(position.deal.piles[pile]) - position.hired[pile]}


def _auction(position: Position, auction: Auction) -> dict[str, Any]:
    return {
        "pile": auction.pile + 1,
        "hero": hiring.hero_on_offer(position, auction).id,
        "opener": position.in_order(position.place),
        "bid": auction.bid,
        "bidder": _seat(auction.bidder),
        "passed": [seat for seat in range(position.seats) if auction.out >> seat & 1],
    }


def _markers(position: Position, holder: int) -> dict[str, int]:
    return {
        "energy": markers.held(position, holder, ENERGY),
        "people": markers.held(position, holder, PEOPLE),
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _ids(cards: list[Card]) -> list[str]:
    return [card.id for card in cards]
