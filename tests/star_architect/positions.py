"""Building a Star Architect position in one call, and reading it back.

    state = game(
        "building",
        event="V17",
        hands={0: "C19 B1"},
        stations={0: "C22 1,0  C32 0,1"},
        heroes={1: "H01"},
        markers={0: "5e 2p"},
        deck="C15",
    )
    play(state, "build C19 0,-1")
    assert stock(state, 0) == "2e 1p"

Seats count from 0. No seed deals such a position, so its history cannot be replayed.
"""

from dataclasses import replace

from refusals import legal
from refusals import refused as refused

import spacetable
from spacetable.bots.search import policy_for
from spacetable.core import registry
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules import effects, referee
from spacetable.games.star_architect.rules import hands as handling
from spacetable.games.star_architect.rules.cards import COMPARTMENT, Card, CardSet, without
from spacetable.games.star_architect.rules.deal import TURNS, Deal
from spacetable.games.star_architect.rules.grid import CENTRE, STEPS, parse_cell
from spacetable.games.star_architect.rules.position import BANK, PHASES, Player, Position
from spacetable.games.star_architect.rules.setup import markers_in_game
from spacetable.games.star_architect.rules.state import StarState
from spacetable.games.star_architect.rules.station import Station

CARDS = card_sets.shipped(1)
RING = "C34 1,0  C32 0,1  C33 1,1"  # Closed, so nothing in it is exposed.
_QUIET_EVENTS = ["V18", "V17", "V16"]
_CARD_FIELDS = "kind id name effect amount copies airlocks hatches energy people bonus who picture"


def game(
    phase="building",
    *,
    players=3,
    stacked=False,
    turn=1,
    first=0,
    event=None,
    coming="",
    hands=None,
    stations=None,
    heroes=None,
    used=None,
    scores=None,
    markers=None,
    bank=None,
    deck="",
    deck_size=None,
    piles=("", ""),
    pile_sizes=None,
    cards=CARDS,
    seed=1,
    log=None,
    halt=False,
):
    """A game that begins the phase named and plays on to the next decision, which may be in a later phase.

    phase       "event", "supply", "hiring", "energy", "building", "end" or "over"
    event       this turn's; by default one that changes nothing in this phase. Only "event" carries it out.
    coming      "V01 V02": the events of the next turns; by default the next one only permits something
    hands       {0: "C13 B1"}; a seat not named holds one B2, so it is asked in phases 4 and 5
    stations    {0: "C22 1,0  C32 0,0,1"}, beyond the control compartment. One-off effects are not resolved.
    heroes      {0: "H02 H15"}, of which `used` {0: "H02"} have played their trick
    scores      {0: 7} adds plain compartments, clear of those named, until the seat scores that
    markers     {0: "5e 2p"}; by default 3e 3p. The bank has the rest.
    deck        "C15 B1": its top cards. With `deck_size`, all below that many are in the discard.
    piles       ("H15 H01", "H16"): their top heroes
    log         a list that hears the events from the beginning of the phase
    halt        stop once the event is turned up or the supply delivered, with nobody to move

    These two take things out of the game, so the audit will complain:

    bank        "2e 3p"
    pile_sizes  (1, 0)
    """
    setup = new_game(players, seed, stacked).setup
    seats = range(players)
    held = [_named(cards, (hands or {}).get(seat, "B2")) for seat in seats]
    hired = [_named(cards, (heroes or {}).get(seat, "")) for seat in seats]
    built = [_station(cards, (stations or {}).get(seat, ""), stacked) for seat in seats]
    top = _named(cards, deck)
    for seat, score in (scores or {}).items():
        spare = _rest(cards.main_deck_for(players), _joined([*held, top, *map(_compartments, built)]))
        built[seat] = _padded(built[seat], spare, score - len(hired[seat]))

    dealt = _joined([*held[seat], *_compartments(built[seat])] for seat in seats)
    left = top + _rest(cards.main_deck_for(players), dealt + top)
    left, discard = (left, []) if deck_size is None else (left[:deck_size], left[deck_size:])
    event = event or ("V18" if phase in ("event", "supply") else "V15")
    events = _events(cards, turn, [event, *coming.split()])
    stacks = _piles(cards, players, _joined(hired), piles, pile_sizes)
    deal = Deal(setup.seed, (first - turn + 1) % players, dealt + discard + left, events, stacks, [], [])

    position = Position(
        cards, deal, [Player(each, {}) for each in built], _stocks(players, markers, bank), []
    )
    position.turn, position.first = turn, first
    position.hired = (len(_joined(hired)), 0)
    position.affected = (1 << players) - 1
    for seat, player in enumerate(position.players):
        _draw_and_play(position, seat, held[seat], _compartments(built[seat]))
        player.heroes = tuple(hired[seat])
        player.used_heroes = tuple(_named(cards, (used or {}).get(seat, "")))
        for card in _compartments(built[seat]) + hired[seat]:
            effects._add_power(position, seat, card, 1)
    _draw_and_play(position, 0, [], discard)
    position.discard = tuple(discard)

    position.events = log
    referee.begin_phase(position, PHASES.index(phase))
    if not halt:
        referee.advance(position)
    state = StarState(setup, position, [], False)
    assert bank or pile_sizes or GAME.audit(state) == []
    return state


def building(hand, station="", markers="5e 4p", heroes="", **details):
    """Seat 0 is to build, with these cards and markers."""
    return game(
        "building",
        hands={0: hand},
        stations={0: station},
        markers={0: markers},
        heroes={0: heroes},
        **details,
    )


def hiring(*people, piles=("H15", "H16"), **details):
    """The start of hiring, with so many people at each seat and no energy."""
    markers = {seat: f"0e {count}p" for seat, count in enumerate(people)}
    return game("hiring", players=len(people), markers=markers, piles=piles, **details)


def last_tricks(**details):
    """The end phase of turn 20, so that no supply follows to blur what a trick did."""
    return game("end", turn=TURNS, **details)


def new_game(players=3, seed=1, stacked=False):
    """Under version 1, whose cards the specification's cases are about."""
    setup = spacetable.new_game(GAME.name, players, seed, {"stacked_decks": stacked}).setup
    return registry.start(replace(setup, rules=1))


def pack(*extra, drop=""):
    """The shipped set, less the ids in `drop`, and with more cards. A set numbers its cards, hence copies."""
    kept = [card for card in CARDS.cards if card.id not in drop.split()]
    return CardSet(
        [*(Card(*(getattr(card, name) for name in _CARD_FIELDS.split())) for card in kept), *extra]
    )


def play(state, *moves):
    """Make the moves, checking that each is listed and breaks no law of conservation."""
    before = GAME.audit(state), _totals(state)
    for move in moves:
        listed = legal(state)
        state.apply(move)
        assert move in listed
        assert (GAME.audit(state), _totals(state)) == before
    return state


def opinion(state):
    """Built positions have no history to sample from, so this asks the evaluation alone."""
    weighing = policy_for(GAME.name).weigh(state)
    return str(weighing.shortlist.moves[weighing.favourite])


def shown(state, seat=None):
    """What a spectator sees of a seat, or of the whole table."""
    view = state.view(None)
    return view if seat is None else view["players"][seat]


def stock(state, holder):
    """The markers of a seat or of the "bank", such as "3e 2p"."""
    held = shown(state)["bank"] if holder == "bank" else shown(state, holder)
    return f"{held['energy']}e {held['people']}p"


def stocks(state):
    return [stock(state, seat) for seat in range(len(state.setup.players))]


def hand(state, seat):
    """The ids in a hand, sorted, such as "B1 C13"."""
    return " ".join(sorted(state.view(seat)["hand"]))


def asked(state):
    """The phase and the seat to decide in it, such as ("building", 0)."""
    return shown(state)["phase"], state.to_move


def _totals(state):
    return sum(state.position.markers[0::2]), sum(state.position.markers[1::2])


def _named(cards, ids):
    return [cards.by_id[name] for name in ids.split()]


def _joined(lists):
    return [card for cards in lists for card in cards]


def _rest(cards, taken):
    assert not without(taken, cards), "more copies than the game has"
    return without(cards, taken)


def _station(cards, text, stacked):
    words = text.split()
    placed = {parse_cell(cell): cards.by_id[name] for name, cell in zip(words[::2], words[1::2], strict=True)}
    return Station({CENTRE: cards.control, **placed}, stacked)


def _compartments(station):
    return [card for cell, card in station.cards.items() if cell != CENTRE]


def _padded(station, spare, score):
    """Grow branches that touch nothing else, from cards that neither last, score nor end a branch."""
    named = set(station.cards) - {CENTRE}
    plain = [
        card for card in spare if card.kind == COMPARTMENT and card.effect in ("", "draw", "gain_people")
    ]
    plain = [card for card in plain if card.airlocks.bit_count() > 1 and not card.bonus]
    while len(station.cards) + station.bonuses < score:
        options = [
            (station.with_compartment(site.cell, card), card)
            for card in dict.fromkeys(plain)
            for site in _clear_sites(station, named)
            if site.takes(card.airlocks)
        ]
        station, card = max(options, key=lambda option: min(2, len(_clear_sites(option[0], named))))
        plain.remove(card)
    assert len(station.cards) + station.bonuses == score
    return station


def _clear_sites(station, named):
    lone = [site for site in station.sites if (site.airlocks | site.walls).bit_count() == 1]
    return [site for site in lone if not any(site.cell + step in named for step in STEPS)]


def _events(cards, turn, names):
    if len(names) == 1 and turn < TURNS:
        names = [*names, next(name for name in _QUIET_EVENTS if name not in names)]
    chosen = _named(cards, " ".join(names))
    others = _rest(cards.events, chosen)
    return (others[: turn - 1] + chosen + others[turn - 1 :])[:TURNS]


def _piles(cards, players, hired, tops, sizes):
    """The heroes that seats own were the top of the first pile."""
    one, two = (_named(cards, ids) for ids in tops)
    others = _rest(cards.heroes_for(players), hired + one + two)
    cut = len(others) // 3
    one, two = one + others[:cut], two + others[cut:]
    return [hired + one, two] if sizes is None else [hired + one[: sizes[0]], two[: sizes[1]]]


def _counts(text):
    energy, people = text.split()
    return [int(energy.removesuffix("e")), int(people.removesuffix("p"))]


def _stocks(players, markers, bank):
    held = _joined(_counts((markers or {}).get(seat, "3e 3p")) for seat in range(players))
    rest = [markers_in_game(players) - sum(held[resource::2]) for resource in (0, 1)]
    return held + [0, 0] * (BANK - players) + (_counts(bank) if bank else rest)


def _draw_and_play(position, seat, kept, played):
    handling.draw(position, seat, len(kept) + len(played))
    for card in played:
        handling.play(position, seat, card)
