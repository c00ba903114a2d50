"""A position as numbers, for one seat. Cards are described by their effects, never by their names."""

from typing import Final

from spacetable.games.star_architect.knowledge.layout import Fit, Layout
from spacetable.games.star_architect.knowledge.moment import (
    MARKERS_PER_POINT,
    MOST_POWER,
    Moment,
    leading_rival,
)
from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY, PEOPLE, Card
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.position import (
    BANK,
    BUILDING,
    END,
    ENERGY_PHASE,
    HIRING,
    Position,
)

CARDS_DESCRIBED: Final = 5
MOST_CARDS: Final = 20
PER_CARD: Final = 16
PER_HERO: Final = 6
COUNT: Final = 191
_POWERS: Final[list[str]] = [
    *["storage", "income_energy", "income_people", "boost", "rebate"],
    *["dead_end_energy", "junction_people", "guard"],
]
_TRICKS: Final[list[str]] = ["trick_energy", "trick_people", "trick_card", "trick_wreck"]
_EVENT_KINDS: Final[dict[str, int]] = {
    "toll_energy": 0,
    "toll_people": 1,
    "lose_energy": 2,
    "lose_people": 3,
    "cap_people": 4,
    "gain_energy": 5,
    "gain_people": 6,
    "ban_build": 7,
    "ban_hire": 8,
    "ban_energy": 9,
    "ban_supply": 10,
    "allow_build": 11,
    "allow_energy": 12,
}
# Roughly what a unit of an effect is worth in markers, to put a hand in order.
_APPEAL: Final[dict[str, int]] = {
    "storage": 1,
    "income_energy": 2,
    "income_people": 3,
    "boost": 1,
    "rebate": 1,
    "gain_energy": 1,
    "gain_people": 1,
    "link_bonus": 1,
}


def describe(moment: Moment, row: list[int]) -> None:
    position, seat = moment.position, moment.seat
    _describe_time(moment, row)
    _describe_holdings(position, seat, row)
    _describe_holdings(position, leading_rival(position, seat), row)
    _describe_field(position, seat, row)
    layout = Layout(position.players[seat].station)
    _describe_layout(layout, row)
    _describe_hand(moment, layout, row)
    _describe_market(moment, row)


def _describe_time(moment: Moment, row: list[int]) -> None:
    position, seat, phase = moment.position, moment.seat, moment.phase
    left = TURNS - position.turn
    builds = 0 if phase > BUILDING or position.under("ban_build", seat) else 1
    if builds and phase < BUILDING and position.under("allow_build", seat):
        builds = 2
    row += [left, min(left, 6), min(left, 3), int(left == 0), position.turn % 2, builds]
    row += [int(phase <= HIRING and not position.under("ban_hire", seat)), int(phase > END)]
    row.append(int(phase <= ENERGY_PHASE and not position.under("ban_energy", seat)))
    place = position.place_of(seat)
    row += [position.seats, int(position.seats == 2), place, int(place == 1)]
    row += [
        int(position.phase == HIRING),
        int(position.phase == ENERGY_PHASE),
        int(position.phase == BUILDING),
    ]
    row += [min(moment.contest, 4), max(moment.bid, 0), max(-moment.bid, 0)]
    row.append(int(position.players[seat].station.stacked))


def _describe_holdings(position: Position, seat: int, row: list[int]) -> None:
    player = position.players[seat]
    energy, people = markers.held(position, seat, ENERGY), markers.held(position, seat, PEOPLE)
    station = player.station
    row += [energy, people, min(people, 6), min(markers.energy_limit(position, seat) - energy, 4)]
    row += [
        min(len(player.hand), MOST_CARDS),
        station.exits,
        min(station.exits, 3),
        min(len(station.exposed), 3),
    ]
    for power in _POWERS:
        row.append(min(player.power(power), 1 if power == "guard" else MOST_POWER))
    first = len(row)
    row += [0, 0, 0, 0]
    for hero in player.heroes:
        if hero.is_trick:
            row[first + _TRICKS.index(hero.effect)] += 1
    for hero in player.used_heroes:
        row[first + _TRICKS.index(hero.effect)] -= 1


def _describe_field(position: Position, seat: int, row: list[int]) -> None:
    own = position.players[seat].score()
    most = -own
    leads = people = 0
    for rival, player in enumerate(position.players):
        if rival != seat:
            most = max(most, player.score() - own)
            leads += player.score() - own
            people = max(people, markers.held(position, rival, PEOPLE))
    rival_lead = position.players[leading_rival(position, seat)].score() - own
    row += [most, rival_lead, int(most >= 0), int(most > 0), 2 * leads // (position.seats - 1), people]
    row += [min(markers.held(position, BANK, ENERGY), 8), min(markers.held(position, BANK, PEOPLE), 8)]
    row.append(min(len(position.deal.deck) - position.drawn, 8))


def _appeal(card: Card, fit: Fit) -> int:
    points = MARKERS_PER_POINT * (card.bonus + fit.completes) + _APPEAL.get(card.effect, 0) * card.amount
    return points - card.energy - card.people - (0 if fit.sites else 3)


def _describe_layout(layout: Layout, row: list[int]) -> None:
    row += [
        layout.patterns.bit_count(),
        layout.junctions,
        layout.lacking[1],
        layout.lacking[2],
        layout.lacking[3],
    ]
    for side in range(4):
        row.append(min(layout.free_sides[side], 2))
    row.append(layout.free_sides[4] + layout.free_sides[5])


def _describe_hand(moment: Moment, layout: Layout, row: list[int]) -> None:
    player = moment.position.players[moment.seat]
    cards: list[Card] = []
    fits: list[Fit] = []
    order: list[int] = []
    batteries = charge = largest = fitting = 0
    smallest = 9
    for card in moment.hand:
        if card.kind == COMPARTMENT:
            fit = Fit(layout, player.station.openings(card))
            fitting += fit.sites > 0
            order.append(-_appeal(card, fit) * 256 + len(cards))
            cards.append(card)
            fits.append(fit)
        else:
            amount = min(card.amount, 6)
            batteries += 1
            charge += amount
            largest, smallest = max(largest, amount), min(smallest, amount)
    row += [min(batteries, 8), min(charge, 30), largest, min(smallest, largest)]
    row += [
        min(len(cards), MOST_CARDS),
        min(fitting, MOST_CARDS),
        min(len(player.hand) - len(moment.hand), 2),
    ]
    order.sort()
    for place in range(CARDS_DESCRIBED):
        if place < len(order):
            _describe_card(moment, cards[order[place] % 256], fits[order[place] % 256], row)
        else:
            row += [0] * PER_CARD


def _describe_card(moment: Moment, card: Card, fit: Fit, row: list[int]) -> None:
    position, seat, effect = moment.position, moment.seat, card.effect
    energy_short = min(max(0, card.energy - markers.held(position, seat, ENERGY)), 8)
    people_short = min(max(0, card.people - markers.held(position, seat, PEOPLE)), 4)
    row += [int(fit.sites > 0), min(card.energy, 8), min(card.people, 4)]
    row += [min(card.bonus + fit.completes, 2), int(fit.advances)]
    row += [energy_short, people_short, int(fit.sites > 0 and energy_short + people_short == 0)]
    row += [int(card.energy > markers.energy_limit(position, seat)), card.airlocks.bit_count()]
    row.append(int(effect == "storage"))
    row.append(int(effect == "income_energy" or effect == "boost"))
    row.append(int(effect == "income_people" or effect == "rebate"))
    row.append(int(effect == "gain_people" or effect == "gain_energy"))
    row += [max(0, 4 + fit.passages - card.amount) if effect == "link_bonus" else 0, 1]


def _describe_market(moment: Moment, row: list[int]) -> None:
    position = moment.position
    heroes: list[Card] = []
    for pile in range(2):
        hero = position.top_hero(pile)
        if hero is not None and pile != moment.pile_taken:
            heroes.insert(0 if heroes and hero.people < heroes[0].people else len(heroes), hero)
    for hero in heroes:
        short = min(max(0, hero.people - markers.held(position, moment.seat, PEOPLE)), 7)
        lasting = hero.effect in _POWERS
        row += [
            min(hero.people, 7),
            short,
            int(short == 0),
            int(lasting),
            0 if lasting else min(hero.amount, 3),
        ]
        row.append(int(hero.effect == "trick_wreck"))
    row += [0] * (PER_HERO * (2 - len(heroes)))


def events_to_come(position: Position) -> list[int]:
    """The end of every row: how many of each kind are left, up to the 2 of the shipped set."""
    row = [0] * len(_EVENT_KINDS)
    for event in position.cards.events:
        if event.effect in _EVENT_KINDS:
            row[_EVENT_KINDS[event.effect]] += 1
    for turn in range(position.turn):
        event = position.deal.events[turn]
        if event.effect in _EVENT_KINDS:
            row[_EVENT_KINDS[event.effect]] -= 1
    return [min(count, 2) for count in row]
