"""What a seat may see (D9), as plain data. docs/mars-dice.md lists the keys."""

from typing import Any

from spacetable.games.mars_dice.rules import counting, deck, dice, production, scoring
from spacetable.games.mars_dice.rules.cards import ids
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.position import EXPIRED, NOBODY, Position
from spacetable.games.mars_dice.rules.tasks import Task


def view(position: Position, seat: int, names: tuple[str, ...]) -> dict[str, Any]:
    """D9. `seat` is `NOBODY` for a spectator."""
    content, totals = position.content, scoring.totals(position)
    return {
        "round": position.round(),
        "first": position.deal.first,
        "active": position.active,
        "last_turns": _seat(position.last_turns),
        "decision": _decision(position.tasks[-1]) if position.tasks else None,
        "seat": _seat(seat),
        **_private(position, seat),
        **{name: content.tracks[track].values[position.steps[track]] for track, name in enumerate(TRACKS)},
        "tiles": {
            content.spaces[number].name: tile.name
            for number, tile in enumerate(position.tiles)
            if tile is not None
        },
        "pool": {name: position.pool[colour] for colour, name in enumerate(dice.COLOURS)},
        "deck": len(position.deck),
        "discard_pile": deck.discard_pile_size(position),
        "bonus_stack": len(position.bonus_stack),
        "milestones": [
            {
                "id": milestone.id,
                "owner": _seat(position.claims[slot]),
                "expired": position.claims[slot] == EXPIRED,
            }
            for slot, milestone in enumerate(position.deal.milestones)
        ],
        "awards": [_award(position, resource) for resource in position.deal.awards],
        "players": [
            {"name": name, "score": totals[each], **_player(position, each)}
            for each, name in enumerate(names)
        ],
    }


def _decision(task: Task) -> dict[str, Any]:
    card = task.cause.card
    return {"seat": task.seat, "kind": task.verb, "card": card and card.id}


def _private(position: Position, seat: int) -> dict[str, Any]:
    if seat == NOBODY:
        return dict.fromkeys(["hand", "looking", "corporations", "discarded", "bonus_cards"])
    player = position.players[seat]
    return {
        "hand": ids(player.hand),
        "looking": ids(player.looking),
        "corporations": ids(player.offered),
        "discarded": ids(player.discards),
        "bonus_cards": ids(position.bonus_stack) if player.knows_bonus_stack else None,
    }


def _award(position: Position, resource: int) -> dict[str, Any]:
    return {
        "resource": dice.RESOURCES[resource],
        "symbols": [counting.symbols(position, seat, resource) for seat in range(position.seats)],
        "points": scoring.award(position, resource),
    }


def _player(position: Position, seat: int) -> dict[str, Any]:
    player = position.players[seat]
    return {
        "vp": player.vp,
        "dice": dice.names(dice.spread(player.purse[: dice.WILD])),
        "wilds": player.purse[dice.WILD],
        "dice_limit": production.dice_limit(player),
        "hand_size": len(player.hand),
        "cards": ids(player.cards),
        "used": ids(player.used),
        "picks": player.picks,
    }


def _seat(seat: int) -> int | None:
    return None if seat < 0 else seat
