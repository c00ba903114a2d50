"""The run step and the payout (M51, M56 to M58)."""

from spacetable.core.events import Event
from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import market, ranking, routes, tokens
from spacetable.games.moon21.rules.components import (
    BASES,
    CORPORATIONS,
    GROUPS,
    LB,
    SHARES,
    SP,
    TRANSPORTS_PER_BASE,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import BANK, POOL
from spacetable.games.moon21.rules.moves import TRANSFER, Move, waypoint_name
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import TRANSPORT_STEP


def can_run(position: Position, corporation: Corporation) -> bool:
    return corporation.has_transport and tokens.reached_stops(position, corporation) != 0


def transfers(corporation: Corporation) -> list[Move]:
    return [
        Move(TRANSFER, size, 1 - base)
        for base in (LB, SP)
        for size in sorted(set(corporation.transports(base)))
    ]


def transfer_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if corporation.in_receivership:
        return Refusal("M65", "A corporation in receivership cannot move a transport.")
    if position.operating.transferred:
        return Refusal("M51", "Only one transport may be moved in a turn.")
    if move.a not in corporation.transports(1 - move.b):
        return Refusal("M51", "The other base has no transport of that size.")
    if len(corporation.transports(move.b)) == TRANSPORTS_PER_BASE:
        return Refusal("M51", "That base already has two transports.")
    return None


def transfer(position: Position, corporation: Corporation, move: Move) -> None:
    corporation.remove_transport(1 - move.b, move.a)
    corporation.add_transport(move.b, move.a)
    position.operating.transferred = True
    position.tell("transferred", corporation.index, move.a, move.b)


def describe_routes(position: Position, move: Move) -> list[dict[str, object]]:
    return [
        {
            "base": BASES[route.base],
            "size": route.size,
            "path": [waypoint_name(point) for point in route.waypoints],
            "revenue": routes.value(position, route),
        }
        for route in move.routes
    ]


def run(position: Position, corporation: Corporation, move: Move) -> None:
    takings = routes.takings(position, corporation, move.routes)
    if position.events is not None:
        ran = {"corporation": CORPORATIONS[corporation.index], "routes": describe_routes(position, move)}
        position.events.append(Event("ran", ran))
    for group in range(len(GROUPS)):
        if takings.end_tokens >> group & 1:
            corporation.end_tokens |= 1 << group
            position.end_tokens_left[group] -= 1
            position.tell("end_token", corporation.index, group)
    payout = payout_of(corporation, takings)
    pay_out(position, corporation, payout, takings.total - payout)


def payout_of(corporation: Corporation, takings: routes.Takings) -> int:
    """M57 and M65: what goes to the shareholders. The rest is kept."""
    return 0 if corporation.in_receivership else takings.payout


def pay_out(position: Position, corporation: Corporation, payout: int, kept: int) -> None:
    position.pay(BANK, corporation.treasury, kept)
    for holder in range(POOL):
        position.pay(BANK, holder, position.shares(holder, corporation) * payout // SHARES)
    position.tell("paid_out", corporation.index, payout, kept)
    if payout:
        ranking.append_everywhere(position, corporation)
    corporation.operated = True
    position.move_marker(corporation, market.after_payout(corporation.cell, payout))
    position.operating.step = TRANSPORT_STEP
