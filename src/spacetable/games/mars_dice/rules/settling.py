"""What follows every action: bonus cards, and then milestones (D43 to D46)."""

from spacetable.games.mars_dice.rules import counting, playing
from spacetable.games.mars_dice.rules.cards import less
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.tasks import Task


def settle(position: Position, task: Task) -> None:
    """D43, D44. `number` is how far clockwise from the active player the round of picks has come."""
    position.last_space = NOBODY
    thresholds = position.content.thresholds
    for place in range(task.number, task.number + position.seats):
        seat = (position.active + place) % position.seats
        player = position.players[seat]
        if player.picks < len(thresholds) and player.vp >= thresholds[player.picks]:
            player.picks += 1
            position.schedule([Task("bonus_card", seat), task.then("settle", place + 1)])
            return
    # D46. The bonus cards just picked count (D45).
    for slot, milestone in enumerate(position.deal.milestones):
        for seat in position.clockwise_from(position.active) if position.claims[slot] == NOBODY else []:
            if counting.holds(position, seat, milestone.condition):
                position.claims[slot] = seat
                position.tell("claimed", seat, 0, milestone.id)
                break


def open_bonus_stack(position: Position, task: Task) -> None:
    """D43."""
    if position.bonus_stack:
        position.players[task.seat].knows_bonus_stack = True
        position.reveal()
        position.tell("picks", task.seat)
        position.schedule([task.then("pick")])


def pick_choices(position: Position, task: Task) -> list[str]:
    return ["pick " + card.id for card in position.bonus_stack]


def pick(position: Position, task: Task, words: list[str]) -> None:
    card = position.content.by_id[words[1]]
    position.bonus_stack = less(position.bonus_stack, card)
    position.reveal(known_to=task.seat)
    position.schedule(playing.playing(position, task.seat, card, task.cause.chain))
