"""Setting up, with the choices that are part of it (D10 to D15, D56)."""

from typing import Final

from spacetable.core import chance
from spacetable.games.mars_dice.rules import deck, dice, production
from spacetable.games.mars_dice.rules.cards import Card, in_order, less
from spacetable.games.mars_dice.rules.content import Content
from spacetable.games.mars_dice.rules.dice import SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import Deal, Player, Position, Tile
from spacetable.games.mars_dice.rules.solo import SOLO_TILES
from spacetable.games.mars_dice.rules.tasks import NO_CAUSE, Cause, Task, resolving, simple

AWARDS: Final = 3
MILESTONES: Final = 3


def deal_from_seed(content: Content, seats: int, seed: str, anytime: bool) -> Deal:
    """D12, D13, D15: the awards, the milestones and the first player."""
    luck = chance.stream(seed, "setup")
    colours = luck.shuffled(list(range(len(dice.COLOURS))))[:AWARDS]
    awards = [colour * 3 + luck.pick(dice.RARITY_OF_FACE) for colour in colours]
    milestones = luck.shuffled(content.milestones)[:MILESTONES]
    return Deal(seed, int(luck.below(seats)), awards, milestones, anytime, "")


def lay_out(content: Content, deal: Deal, seats: int) -> Position:
    """D10, D11, D56: the table before anything has run, with all of setup waiting as tasks."""
    tiles: list[Tile | None] = [None] * len(content.spaces)
    players = [Player([0] * (WILD + 1), []) for _ in range(seats)]
    position = Position(content, deal, chance.stream(deal.seed, "dice"), players, tiles)
    position.deck = chance.stream(deal.seed, "deck").shuffled(content.projects)
    bonus_cards = chance.stream(deal.seed, "bonus cards").shuffled(content.bonus_cards)
    position.bonus_stack = in_order(bonus_cards[: 2 * max(seats, 2)])
    for resource in deal.awards:
        position.pool[resource // 3] -= 1
    first, order = deal.first, position.clockwise_from(deal.first)
    position.schedule(
        [
            *[
                Task("solo_tile", first, NO_CAUSE, simple("place", 1, -1, tile))
                for tile in SOLO_TILES
                if seats == 1
            ],
            Task("deal_hands", first),
            *[Task("corporation", seat) for seat in order],
            Task("show_corporations", first),
            Task("gift" if seats > 1 else "bonus_card", first),
            Task("settle", first),
            Task("begin_turn", first),
        ]
    )
    return position


def deal_hands(position: Position, task: Task) -> None:
    """D14."""
    if position.seats > 1:
        position.tell("starts", task.seat)
    corporations = chance.stream(position.deal.seed, "corporations").shuffled(position.content.corporations)
    for seat, player in enumerate(position.players):
        deck.draw_cards(position, seat, production.FULL_HAND)
        player.offered = in_order(corporations[2 * seat : 2 * seat + 2])


def corporation_choices(position: Position, task: Task) -> list[str]:
    return ["corporation " + card.id for card in position.players[task.seat].offered]


def choose_corporation(position: Position, task: Task, words: list[str]) -> None:
    player, card = position.players[task.seat], position.content.by_id[words[1]]
    player.offered = [card, *less(player.offered, card)]


def show_corporations(position: Position, task: Task) -> None:
    """D14."""
    position.reveal()
    tasks: list[Task] = []
    for seat in position.clockwise_from(task.seat):
        player = position.players[seat]
        card: Card = player.offered[0]
        player.cards, player.offered = [card], []
        position.tell("founded", seat, 0, card.id)
        tasks += resolving(card.on_play, seat, Cause(card, playing=True)) + production.producing(seat)
    position.schedule(tasks)


def gift_choices(position: Position, task: Task) -> list[str]:
    return [
        "give " + dice.SYMBOLS[symbol]
        for symbol, count in enumerate(position.players[task.seat].purse)
        if count
    ]


def give(position: Position, task: Task, words: list[str]) -> None:
    """D15."""
    last = position.clockwise_from(task.seat)[-1]
    position.players[task.seat].purse[SYMBOL_OF[words[1]]] -= 1
    position.players[last].purse[SYMBOL_OF[words[1]]] += 1
    position.report("gave", {"seat": task.seat, "rival": last, "dice": words[1:]})
