"""Cards coming into and leaving hands. Every such step is noted, so that `sampling` can tell who saw what."""

from spacetable.core.errors import quoted
from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules.cards import Card, place_of, with_card
from spacetable.games.star_architect.rules.position import DECK, TABLE, Position


def handled(card: Card, giver: int, taker: int) -> int:
    """A step of `Position.handling`."""
    return card.index << 6 | giver << 3 | taker


def card_index_of(step: int) -> int:
    return step >> 6


def giver_of(step: int) -> int:
    return step >> 3 & 7


def taker_of(step: int) -> int:
    return step & 7


def seen_by(step: int, seat: int) -> bool:
    return taker_of(step) in (seat, TABLE) or giver_of(step) == seat


def draw(position: Position, seat: int, count: int) -> list[Card]:
    """S27: an empty deck yields nothing."""
    cards = position.deal.deck[position.drawn : position.drawn + count]
    position.drawn += len(cards)
    for card in cards:
        _move(position, card, DECK, seat)
        position.reveal()
    return cards


def tell_drawn(position: Position, seat: int, cards: list[Card]) -> None:
    if position.events is not None and cards:
        position.report("saw_drawn", {"seat": seat, "cards": [card.id for card in cards]}, (seat,))


def play(position: Position, seat: int, card: Card) -> None:
    _move(position, card, seat, TABLE)
    position.reveal(known_to=seat)


def steal(position: Position, thief: int, victim: int) -> None:
    """S51."""
    card = position.deal.stolen(position.thefts, position.players[victim].hand)
    position.thefts += 1
    _move(position, card, victim, thief)
    position.reveal()
    position.report("saw_stolen", {"seat": thief, "rival": victim, "card": card.id}, (thief, victim))


def _move(position: Position, card: Card, giver: int, taker: int) -> None:
    if giver != DECK:
        hand = list(position.players[giver].hand)
        hand.pop(place_of(card, hand))
        position.players[giver].hand = tuple(hand)
    if taker != TABLE:
        position.players[taker].hand = with_card(position.players[taker].hand, card)
    position.handling.append(handled(card, giver, taker))


def is_asked(position: Position, seat: int, ban: str, allowance: str) -> bool:
    """S4: in a phase that plays from the hand, whatever it holds, since a skipped seat would give it away."""
    allowed = 2 if position.under(allowance, seat) else 1
    return len(position.players[seat].hand) > 0 and position.plays < allowed and not position.under(ban, seat)


def refusal(position: Position, seat: int, card_id: str) -> Refusal | None:
    """The same for any card not held, wherever it is."""
    for card in position.players[seat].hand:
        if card.id == card_id:
            return None
    return Refusal("S3", "You do not hold the card {card}.", {"card": quoted(card_id)})


def known_to(position: Position, seat: int, rival: int) -> list[Card]:
    """The cards that `seat` is sure are in a rival's hand."""
    known: list[Card] = []
    for step in position.handling if position.thefts else []:
        card = position.cards.cards[card_index_of(step)]
        if taker_of(step) == rival and seen_by(step, seat):
            known.append(card)
        elif giver_of(step) == rival and not seen_by(step, seat):
            known = []
        elif giver_of(step) == rival and card in known:
            known.remove(card)
    return known
