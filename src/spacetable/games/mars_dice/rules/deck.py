"""Drawing, discarding and looking at project cards (D8, D9)."""

from spacetable.core import chance
from spacetable.games.mars_dice.rules.cards import Card, ids, in_order, less
from spacetable.games.mars_dice.rules.counting import amount_of, value
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.tasks import Task


def discard_pile_size(position: Position) -> int:
    return sum([len(player.discards) for player in position.players])


def can_draw(position: Position) -> bool:
    return len(position.deck) > 0 or discard_pile_size(position) > 0


def _take_from_deck(position: Position, seat: int, count: int) -> list[Card]:
    """With the deck and the discard pile both empty, the rest of a draw is lost."""
    player = position.players[seat]
    cards: list[Card] = []
    while len(cards) < count and can_draw(position):
        if not position.deck:
            _reshuffle(position)
        cards.append(position.deck[0])
        position.deck = position.deck[1:]
        player.recycled = less(player.recycled, cards[-1])
        player.fresh += 1
        position.reveal()
    return cards


def _reshuffle(position: Position) -> None:
    """D8."""
    pile = in_order([card for player in position.players for card in player.discards])
    position.reshuffles += 1
    position.deck = chance.stream(position.deal.seed, f"reshuffle {position.reshuffles}").shuffled(pile)
    for player in position.players:
        player.recycled, player.discards, player.fresh = player.discards, [], 0
    position.tell("reshuffled", position.active)


def _tell_cards(position: Position, kind: str, seat: int, cards: list[Card]) -> None:
    if position.events is not None and cards:
        position.tell(kind, seat, len(cards))
        position.report("saw", {"seat": seat, "cards": ids(cards)}, (seat,))


def draw_cards(position: Position, seat: int, count: int) -> None:
    cards = _take_from_deck(position, seat, count)
    position.players[seat].hand = in_order(position.players[seat].hand + cards)
    _tell_cards(position, "drew", seat, cards)


def draw(position: Position, task: Task) -> None:
    draw_cards(position, task.seat, amount_of(position, task))


def discard_card(position: Position, seat: int, card: Card) -> None:
    player = position.players[seat]
    player.hand = less(player.hand, card)
    player.discards = in_order([*player.discards, card])


def discard(position: Position, task: Task) -> None:
    count = min(amount_of(position, task), len(position.players[task.seat].hand))
    if count > 0:
        position.tell("discarded", task.seat, count)
        position.schedule([task.then("discarding", left) for left in range(count, 0, -1)])


def discard_choices(position: Position, task: Task) -> list[str]:
    return ["discard " + card.id for card in position.players[task.seat].hand]


def choose_discard(position: Position, task: Task, words: list[str]) -> None:
    discard_card(position, task.seat, position.content.by_id[words[1]])


def look(position: Position, task: Task) -> None:
    cards = _take_from_deck(position, task.seat, amount_of(position, task))
    position.players[task.seat].looking = in_order(cards)
    _tell_cards(position, "looked", task.seat, cards)
    kept = min(value(position, task.seat, task.effect.kept, task.cause.x), len(cards))
    position.schedule([*[task.then("looking", left) for left in range(kept, 0, -1)], task.then("put_away")])


def look_choices(position: Position, task: Task) -> list[str]:
    return ["keep " + card.id for card in position.players[task.seat].looking]


def choose_to_keep(position: Position, task: Task, words: list[str]) -> None:
    player, card = position.players[task.seat], position.content.by_id[words[1]]
    player.looking = less(player.looking, card)
    player.hand = in_order([*player.hand, card])


def put_away(position: Position, task: Task) -> None:
    player = position.players[task.seat]
    player.discards = in_order(player.discards + player.looking)
    player.looking = []


def show_from_hand(position: Position, seat: int, card: Card) -> None:
    position.players[seat].hand = less(position.players[seat].hand, card)
    position.reveal(known_to=seat)
