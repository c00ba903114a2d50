"""Dealing afresh all that one seat cannot know, from what it has seen alone."""

from spacetable.core import chance
from spacetable.core.chance import Chance
from spacetable.games.mars_dice.rules.cards import Card, in_order
from spacetable.games.mars_dice.rules.position import Deal, Player, Position


def sample(position: Position, seat: int, seed: str, luck: Chance) -> Position:
    other, old = position.copy(), position.deal
    other.deal = Deal(seed, old.first, old.awards, old.milestones, old.anytime, position.rolls)
    other.luck = chance.stream(seed, "dice")
    _deal_projects(other, seat, luck)
    known = position.players[seat].offered if seat >= 0 else []
    corporations = luck.shuffled([card for card in position.content.corporations if card not in known])
    for rival, player in enumerate(other.players):
        if rival != seat and player.offered:
            player.offered = [corporations.pop(), corporations.pop()]
    if seat < 0 or not position.players[seat].knows_bonus_stack:
        unseen = luck.shuffled(not_shown(position, position.content.bonus_cards))
        other.bonus_stack = in_order(unseen[: len(position.bonus_stack)])
    return other


def not_shown(position: Position, cards: list[Card]) -> list[Card]:
    """Those that are neither in play nor being paid for."""
    shown = {card.index for player in position.players for card in _shown_by(position, player)}
    return [card for card in cards if card.index not in shown]


def _shown_by(position: Position, player: Player) -> list[Card]:
    shown = player.cards
    for task in position.tasks:
        if task.verb == "enter" and task.cause.card is not None and position.players[task.seat] is player:
            shown = [*shown, task.cause.card]
    return shown


def _deal_projects(position: Position, seat: int, luck: Chance) -> None:
    """A card that the seat saw go into the deck can be only where a card from that deck could have gone."""
    rivals = [player for rival, player in enumerate(position.players) if rival != seat]
    remembered: list[Card] = position.players[seat].recycled if seat >= 0 else []
    # Each hidden place is given by its pile: the deck, then each rival's hand, discards and looked-at cards.
    reachable: list[int] = [0] * len(position.deck)
    others: list[int] = []
    for number, rival in enumerate(rivals):
        places: list[int] = []
        for pile, cards in enumerate([rival.hand, rival.discards, rival.looking], 3 * number + 1):
            places += [pile] * len(cards)
        places = luck.shuffled(places)
        drawn = max(0, rival.fresh - len([card for card in _shown_by(position, rival) if card in remembered]))
        reachable += places[:drawn]
        others += places[drawn:]
    unseen = not_shown(position, position.content.projects)
    recycled: list[Card] = []
    if seat >= 0:
        own = position.players[seat]
        seen = {card.index for card in own.hand + own.discards + own.looking}
        recycled = [card for card in unseen if card in remembered and card.index not in seen]
        unseen = [card for card in unseen if card.index not in seen and card not in recycled]
    piles: list[list[Card]] = [[] for _ in range(3 * len(rivals) + 1)]
    cards = recycled + luck.shuffled(unseen)
    for number, pile in enumerate(luck.shuffled(reachable) + others):
        piles[pile].append(cards[number])
    position.deck = luck.shuffled(piles[0])
    for number, rival in enumerate(rivals):
        rival.hand, rival.discards, rival.looking = [
            in_order(pile) for pile in piles[3 * number + 1 : 3 * number + 4]
        ]
        rival.recycled = []
