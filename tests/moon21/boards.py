"""Seeded boards, and a plain walk of every trail on them: the yardstick for the clever searches."""

from spacetable.games.moon21.rules.hexes import HEXES, NOWHERE, STOP_HEXES
from spacetable.games.moon21.rules.tiles import EDGES_OF


def scatter_tiles(board, chance, places, upgrades):
    """Lay and upgrade at random, favouring track that meets other track. The supply is ignored."""
    for _ in range(upgrades + 1):
        for place in places:
            fitting = [face for face in board.successors(place) if not face.exits & HEXES[place].closed]
            if fitting:
                weights = [_joins(board, place, face) ** 4 + 0.1 for face in fitting]
                board = board.with_tile(place, chance.choices(fitting, weights)[0])
    return board


def scatter_tokens(board, chance, owners, count):
    for stop in chance.sample(range(len(STOP_HEXES)), count):
        owner = chance.choice(owners)
        if board.free_slots(stop) and not board.has_token_on_hex(owner, stop):
            board = board.with_token(owner, stop)
    return board


def trails(board, corporation, start, most_stops=99, barred=frozenset()):
    """Each trail from a stop (M42), as the (hex, entry edge, stop or None) of every hex that it enters."""

    def leave(place, edges, trail, sides, stops):
        for edge in EDGES_OF[edges]:
            there = HEXES[place].neighbours[edge]
            side = frozenset((place, there))
            if there != NOWHERE and side not in sides:
                yield from enter(there, (edge + 3) % 6, trail, sides | {side}, stops)

    def enter(place, edge, trail, sides, stops):
        face = board.face(place)
        passing = [*trail, (place, edge, None)]
        yield passing
        yield from leave(place, face.links[edge], passing, sides, stops)
        for city, exits in enumerate(face.cities):
            stop = HEXES[place].first_stop + city
            if exits >> edge & 1 and stop not in stops:
                stopping = [*trail, (place, edge, stop)]
                yield stopping
                tokens = board.tokens[stop]
                is_open = tokens >> corporation & 1 or tokens.bit_count() < face.slots[city]
                if is_open and len(stops) + 1 < most_stops:
                    yield from leave(place, exits, stopping, sides, stops | {stop})

    return leave(STOP_HEXES[start], board.exits(start), [], barred, {start})


def _joins(board, place, face):
    across = [(HEXES[place].neighbours[edge], (edge + 3) % 6) for edge in EDGES_OF[face.exits]]
    return sum(board.face(there).exits >> edge & 1 for there, edge in across)
