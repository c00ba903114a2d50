"""The record of a sample, which no seed gives and which holds no secret move.

It starts with a `deal` step: what setup showed, and every roll so far. The moves after it are replayed
blind: a secret one names `?`, and a card that is shown is fetched from wherever it lies. A `hidden` step
then puts every hidden card in its place, and play goes on as usual.
"""

from typing import Final

from spacetable.core import chance
from spacetable.core.errors import IllegalMove
from spacetable.games.mars_dice.rules import dice, sampling, setup
from spacetable.games.mars_dice.rules.cards import Card, ids, in_order
from spacetable.games.mars_dice.rules.position import Deal, Position

DEAL: Final = "deal"
HIDDEN: Final = "hidden"
PILES_PER_SEAT: Final = 5


def masked(position: Position, steps: list[str]) -> list[str]:
    """The moves as everyone saw them. A corporation is secret until it is in play."""
    choosers = [position.players[seat] for seat in position.clockwise_from(position.deal.first)]
    moves: list[str] = []
    for step in steps:
        if step.startswith("corporation "):
            cards = choosers.pop(0).cards
            moves.append("corporation " + (cards[0].id if cards else "?"))
        elif step.startswith(("discard ", "keep ")):
            moves.append(step.split()[0] + " ?")
        elif not step.startswith((DEAL + " ", HIDDEN + " ")):
            moves.append(step)
    return moves


def deal_step(position: Position) -> str:
    deal = position.deal
    milestones = ",".join([milestone.id for milestone in deal.milestones])
    return f"{DEAL} {deal.first} {','.join(dice.names(deal.awards))} {milestones} {position.rolls or '-'}"


def read_deal(position: Position, words: list[str]) -> Deal:
    wrong = IllegalMove("That deal is not one that this game allows.", None, "D12")
    if len(words) != 5 or words[1] not in [str(seat) for seat in range(position.seats)]:
        raise wrong
    faces, goals = words[2].split(","), words[3].split(",")
    awards = [dice.RESOURCES.index(name) for name in faces if name in dice.RESOURCES]
    by_id = {milestone.id: milestone for milestone in position.content.milestones}
    milestones = [by_id[name] for name in dict.fromkeys(goals) if name in by_id]
    script = "" if words[4] == "-" else words[4]
    if len({award // 3 for award in awards}) != setup.AWARDS or len(faces) != setup.AWARDS:
        raise wrong
    if not len(goals) == len(milestones) == len(position.deal.milestones) or script.strip("012345"):
        raise wrong
    return Deal(position.deal.seed, int(words[1]), awards, milestones, position.deal.anytime, script)


def _piles(position: Position) -> list[list[Card]]:
    piles = [position.deck, position.bonus_stack]
    for player in position.players:
        piles += [player.hand, player.discards, player.looking, player.offered, player.recycled]
    return piles


def _arrange(position: Position, piles: list[list[Card]]) -> None:
    position.deck, position.bonus_stack = piles[0], in_order(piles[1])
    for seat, player in enumerate(position.players):
        own = piles[2 + seat * PILES_PER_SEAT :]
        player.hand, player.discards, player.looking = in_order(own[0]), in_order(own[1]), in_order(own[2])
        player.offered, player.recycled = own[3], own[4]


def hidden_step(position: Position) -> str:
    return " ".join([HIDDEN, *[",".join(ids(pile)) or "-" for pile in _piles(position)]])


def read_hidden(position: Position, words: list[str]) -> None:
    content, old = position.content, _piles(position)
    wrong = IllegalMove("Those are not the hidden cards of this game.", None, "D9")
    names = [[] if word == "-" else word.split(",") for word in words[1:]]
    if len(names) != len(old) or any(name not in content.by_id for pile in names for name in pile):
        raise wrong
    piles = [[content.by_id[name] for name in pile] for pile in names]
    projects, bonus_cards = [
        sampling.not_shown(position, cards) for cards in [content.projects, content.bonus_cards]
    ]
    sources = [
        projects,
        bonus_cards,
        *[projects, projects, projects, content.corporations, content.projects] * position.seats,
    ]
    placed: list[str] = []
    for number, pile in enumerate(piles):
        is_memory = number % PILES_PER_SEAT == 1 and number > 1
        if any(card not in sources[number] for card in pile) or not (
            is_memory or len(pile) == len(old[number])
        ):
            raise wrong
        placed += [] if is_memory else ids(pile)
    if len(set(placed)) != len(placed):
        raise wrong
    _arrange(position, piles)
    position.luck = chance.stream(position.deal.seed, "dice")


def unmasked(position: Position, move: str) -> str:
    """A blind move as one to play, with the card that it shows brought to where the seat can reach it."""
    words = move.split()
    if len(words) != 2 or not position.tasks:
        return move
    content, player = position.content, position.players[position.tasks[-1].seat]
    places = {
        "play": (player.hand, content.projects),
        "discard": (player.hand, content.projects),
        "keep": (player.looking, content.projects),
        "pick": (position.bonus_stack, content.bonus_cards),
        "corporation": (player.offered, content.corporations),
    }
    if words[0] not in places or not places[words[0]][0]:
        return move
    pile, source = places[words[0]]
    if words[1] == "?" and words[0] not in ("play", "pick"):
        return f"{words[0]} {pile[0].id}"
    for card in sampling.not_shown(position, source):
        if card.id == words[1] and card not in pile:
            _swap(position, card, pile[0])
    return move


def _swap(position: Position, one: Card, other: Card) -> None:
    piles = [
        [other if card is one else one if card is other else card for card in pile]
        for pile in _piles(position)
    ]
    _arrange(position, piles)
