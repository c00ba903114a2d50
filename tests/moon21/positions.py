"""Building a 21Moon position in one call, and reading it back.

    state = game(
        "OR2.1",
        step="run",
        shares={"LG": {0: 40, 1: 20, "pool": 10}},
        cash={"LG": 300},
        transports={"LG": "LB2 SP3"},
        track="E9-D10 I11-H10",
    )

A holder is a seat (0, 1, ...), a corporation ("LG") or "pool".
"""

from collections import defaultdict
from functools import partial
from itertools import pairwise

import refusals
from refusals import legal as legal

import spacetable
from spacetable.games.moon21.game import GAME
from spacetable.games.moon21.rules import components, holders, market, rounds
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import BASES, CORPORATIONS, GROUPS, MINERALS, PRIVATES
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEXES, STOP_HEXES, STOP_NAMES
from spacetable.games.moon21.rules.moves import parse_waypoint
from spacetable.games.moon21.rules.tiles import FACES, PRINTED, ROTATIONS, TILES, edge_mask

STEPS = ["track", "token", "run", "transports", "privates"]
ROUNDS = {"SR": rounds.STOCK, "CR": rounds.CORPORATE, "OR": rounds.OPERATING}

# Paths for `track`, both through the Space Port. The first also passes LG's base, I11.
EAST_WEST = "C15-D14-E13-E11-E9-F10-G11-H12-I11-J12-K13-L14"
TERMINAL_EAST = "E9-F8-G9-H8-I9-J8-J6-J4-K3-L4"

refused = partial(refusals.refused, unseen=lambda state: state.position.holdings.copy())


def game(
    round_name="SR1",
    *,
    step="track",
    players=3,
    consent=True,
    seed=18,
    phase=2,
    seat=0,
    order=None,
    shares=None,
    prices=None,
    operated=None,
    cash=None,
    transports=None,
    depot=None,
    tiles="",
    track="",
    tokens=None,
    end_tokens=None,
    privates=None,
    minerals=None,
    lab=None,
):
    """A game at a decision of the round named, such as "SR1", "CR2" or "OR3.1". Nothing is played out.

    seat        who has priority, and so opens a stock round
    order       "LG VH": the corporations still to act; by default all that may, in market order
    shares      {"LG": {0: 40, "VH": 10}} founds LG. The first of the largest players presides; with no
                player at 20%, the pool has the president's certificate. The rest is in the IPO.
    prices      {"LG": 70} or {"LG": (row, column)}; by default 90. Markers arrive in the order of `shares`.
    operated    "LG VH"; by default those that have floated, from OR 1.2 on
    cash        {0: 100, "LG": 300}; by default the starting cash, and empty treasuries
    transports  {"LG": "LB2 SP3"}
    depot       {3: 1}; by default full from the size of `phase` up
    tiles       "D10 57M 1, F8 X29 0": hex, tile and rotation
    track       "E9-E7-E5a E9-D10": on each empty hex, the plainest tile that carries these paths
    tokens      {"LG": "D10 E5a", "OLS": "H2"}, beyond the two that each corporation starts with
    end_tokens  {"LG": "NW SE"}
    privates    {"RL": 0, "TC": "LG"}; the others are closed
    minerals    {"D10": "X"}, in place of what the seed deals
    """
    state = new_game(players, seed, consent)
    position = state.position
    _set_calendar(position, round_name, phase, depot or {})
    for name, stakes in (shares or {}).items():
        corporation = _found(position, name, stakes, (prices or {}).get(name, 90))
        late = round_name not in ("SR1", "CR1", "OR1.1")
        corporation.operated = corporation.floated and late if operated is None else name in operated.split()
    for owner, amount in (cash or {}).items():
        position.pay(holders.BANK, holder(owner), amount - position.cash[holder(owner)])
    for name, fleet in (transports or {}).items():
        for word in fleet.split():
            charter(state, name).add_transport(BASES.index(word[:2]), int(word[2:]))
    for name, groups in (end_tokens or {}).items():
        for group in map(GROUPS.index, groups.split()):
            charter(state, name).end_tokens |= 1 << group
            position.end_tokens_left[group] -= 1
    for private, owner in (privates or {}).items():
        position.owners[PRIVATES.index(private)] = holder(owner)
    for place, mineral in (minerals or {}).items():
        position.deal.minerals[HEX_INDEX[place]] = MINERALS.index(mineral)
    if lab:
        position.lab = HEX_INDEX[lab]
    _lay_tiles(position, tiles)
    _lay_track(position, track)
    _place_tokens(position, tokens or {})
    _set_turn(position, seat, order, step)
    assert GAME.audit(state) == []
    return state


def operating(step="track", round_name="OR2.1", **details):
    """LG's operating turn. Seat 0 presides with 50%, unless `shares` says otherwise."""
    shares = {"LG": {0: 50}, **details.pop("shares", {})}
    return game(round_name, step=step, shares=shares, **details)


def new_game(players=3, seed=18, consent=True):
    """The start of the auction. Seed 18 deals the worked example's minerals."""
    return spacetable.new_game("21moon", players=players, seed=seed, options={"consent": consent})


def play(state, *moves):
    """Make the moves, checking the laws of conservation after each."""
    for move in moves:
        state.apply(move)
        assert GAME.audit(state) == []
    return state


def shown(state, who=None):
    """The view of a seat or a corporation, or of the whole table."""
    view = state.view(None)
    if who is None:
        return view
    return view["players"][who] if isinstance(who, int) else view["corporations"][who]


def cash(state, *who):
    return [shown(state, each)["cash"] for each in who]


def turn(state):
    """The round, who is to act in it, and the kind of decision, such as ("OR1.1", "LG", "track")."""
    view = state.view(None)
    return view["round"], view["acting"] or view["to_move"], view["step"]


def holder(who):
    if isinstance(who, int):
        return who
    return holders.POOL if who == "pool" else holders.TREASURY + CORPORATIONS.index(who)


def charter(state, name):
    return state.position.corporations[CORPORATIONS.index(name)]


def _set_calendar(position, round_name, phase, depot):
    position.round = ROUNDS[round_name[:2]]
    position.turn = int(round_name[2])
    position.operating_round = int(round_name[4:] or 0)
    position.auction.first = len(PRIVATES)
    position.owners = [holders.CLOSED] * len(PRIVATES)
    for number, value in components.SPACE_PORT_UPGRADES.items():
        if (position.turn, position.operating_round) >= (number, 1):
            position.space_port_value = value
    position.phase = phase
    for size, count in components.DEPOT_COUNTS.items():
        position.depot[size] = depot.get(size, count if size >= phase else 0)


def _found(position, name, stakes, price):
    corporation = position.corporations[CORPORATIONS.index(name)]
    position.move_marker(corporation, _cell(price))
    able = [who for who, percent in stakes.items() if isinstance(who, int) and percent >= 20]
    president = max(able, key=stakes.get, default="pool")
    corporation.president = president if able else holders.NOBODY
    position.hand_over(corporation, components.PRESIDENTS_CERTIFICATE, holders.IPO, holder(president))
    for who, percent in stakes.items():
        while position.shares(holder(who), corporation) * 10 < percent:
            lowest = position.certificates(holders.IPO, corporation)[0]
            position.hand_over(corporation, lowest, holders.IPO, holder(who))
    corporation.floated = position.shares(holders.IPO, corporation) <= components.FLOAT_AT
    return corporation


def _cell(price):
    """A par cell, or else the highest cell with that price."""
    if isinstance(price, tuple):
        return price[0] * market.WIDTH + price[1]
    return market.PAR_CELLS.get(price) or market.PRICES.index(price)


def _lay_tiles(position, tiles):
    for place, tile, rotation in (lay.split() for lay in tiles.split(",") if lay):
        face = ROTATIONS[TILES.index(tile)][int(rotation)]
        position.board = position.board.with_tile(HEX_INDEX[place], face)


def _lay_track(position, paths):
    pieces = defaultdict(list)
    for path in paths.split():
        points = [parse_waypoint(word) for word in path.split("-")]
        edges = [[] for _ in points]
        for at, (here, there) in enumerate(pairwise(points)):
            edges[at].append(HEXES[here >> 1].neighbours.index(there >> 1))
            edges[at + 1].append(HEXES[there >> 1].neighbours.index(here >> 1))
        for point, crossed in zip(points, edges, strict=True):
            pieces[HEXES[point >> 1]].append((point & 1, crossed))
    for place, needed in pieces.items():
        if place.first_tiles and position.board.face(place.index).tile == PRINTED:
            fitting = [face for face in _faces_for(position.board, place) if _carries(face, needed)]
            assert fitting, f"no tile left for the track on {place.name}"
            position.board = position.board.with_tile(place.index, min(fitting, key=lambda face: face.colour))


def _faces_for(board, place):
    faces = set(place.first_tiles)
    for _ in components.COLOURS:
        faces |= {upgrade for face in faces for upgrade in face.upgrades}
    return [
        face for face in FACES if face in faces and board.supply[face.tile] and not face.exits & place.closed
    ]


def _carries(face, needed):
    if face.cities:
        return all(edge_mask(edges) & ~face.cities[city] == 0 for city, edges in needed)
    return all(face.links[edges[0]] & edge_mask(edges[1:] or range(6)) for _, edges in needed)


def _place_tokens(position, tokens):
    for name, stops in tokens.items():
        for stop in map(STOP_NAMES.index, stops.split()):
            if name == "OLS":
                position.landing_hex = STOP_HEXES[stop]
            else:
                position.corporations[CORPORATIONS.index(name)].tokens_used += 1
            owner = BLACK_TOKEN if name == "OLS" else CORPORATIONS.index(name)
            position.board = position.board.with_token(owner, stop)


def _set_turn(position, seat, order, step):
    position.priority = position.stock.seat = seat
    position.operating.step = STEPS.index(step)
    if order:
        position.queue = tuple(CORPORATIONS.index(name) for name in order.split())
    elif position.round == rounds.CORPORATE:
        position.queue = position.market_order()
    elif position.round == rounds.OPERATING:
        position.queue = tuple(at for at in position.market_order() if position.corporations[at].floated)
