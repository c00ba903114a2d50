"""Tolls on track, which make a sharp bound for the route search (Lagrangian relaxation).

Routes of one run share no track, so together they pay each toll at most once. No run can therefore
earn more than the sum of all tolls plus each transport's best route net of tolls. That holds for any
tolls; it is sharpest when they are high on track that several transports want.
"""

from typing import Final

from spacetable.games.moon21.rules.components import LB, SP
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import base_stop
from spacetable.games.moon21.rules.legs import Leg
from spacetable.games.moon21.rules.route_listing import Candidate, Listing

# Tolls are adjusted in fractions of a credit, as integers so that every machine finds the same ones.
FINE: Final = 64
FIRST_STEP: Final = 16 * FINE
ADJUSTMENTS: Final = 120


def charge(listing: Listing, corporation: Corporation) -> int:
    """Set each route's `net`, and return the sum of all tolls."""
    tolls = [0] * len(listing.legs.stretch_bits)
    step = FIRST_STEP
    for _ in range(ADJUSTMENTS):
        _deduct(listing, tolls, FINE)
        wanted = _favourites(listing.routes, corporation, LB) + _favourites(listing.routes, corporation, SP)
        for stretch, toll in enumerate(tolls):
            demand = sum([route.stretches >> stretch & 1 for route in wanted])
            tolls[stretch] = max(0, toll + step * (demand - 1))
        step = step * 24 // 25
    tolls = [(toll + FINE // 2) // FINE for toll in tolls]
    _deduct(listing, tolls, 1)
    return sum(tolls)


def _deduct(listing: Listing, tolls: list[int], scale: int) -> None:
    for legs in listing.legs.known:
        for leg in legs or []:
            leg.toll = _toll_on(leg, tolls)
    for route in listing.routes:  # a route comes after the shorter one that it grew from
        route.toll = route.leg.toll + (0 if route.before is None else route.before.toll)
        route.net = route.value * scale - route.toll


def _toll_on(leg: Leg, tolls: list[int]) -> int:
    toll = 0
    stretches = leg.stretches
    while stretches:
        stretch = stretches.bit_length() - 1
        stretches ^= 1 << stretch
        toll += tolls[stretch]
    return toll


def _favourites(routes: list[Candidate], corporation: Corporation, base: int) -> list[Candidate]:
    """What a base's transports would run if they could share track. One of them visits the base (M54)."""
    sizes = corporation.transports(base)
    stop = 1 << base_stop(corporation.index, base)
    best: list[Candidate] = []
    for anchored in range(len(sizes)):
        picks = [_favourite(routes, size, stop if at == anchored else 0) for at, size in enumerate(sizes)]
        chosen = [route for route in picks if route is not None]
        if sum([route.net for route in chosen]) > sum([route.net for route in best]):
            best = chosen
    return best


def _favourite(routes: list[Candidate], size: int, stops: int) -> Candidate | None:
    favourite: Candidate | None = None
    most = 0
    for route in routes:
        if route.net > most and route.size <= size and route.stops & stops == stops:
            favourite = route
            most = route.net
    return favourite
