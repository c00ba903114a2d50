"""Choosing what to do in a turn: a free action, production, or a support or main action."""

from spacetable.games.mars_dice.easy import hand, trades
from spacetable.games.mars_dice.easy.plan import Plan
from spacetable.games.mars_dice.rules import actions, paying, production
from spacetable.games.mars_dice.rules.dice import ANY, FIRST_COLOUR, WILD, symbols_in

# The least that a free action must gain, since it may do more later.
FREE_GAIN = 0.08
# In dice: what the two actions of a turn bring when they complete nothing.
IDLE_TURN = 1.8
# What a die over the limit costs, in dice, and how much a purchase on offer counts against producing.
LOST_DIE = 1.2
EAGERNESS = 1.0
TURNS_WEIGHED = 3


def weigh(plan: Plan, question: str, moves: list[str]) -> dict[str, float]:
    position, purse = plan.worth.position, plan.worth.player.purse
    free = [
        move
        for move in moves
        if move.startswith("use ") and actions.action_of(position, move.split()).timing == "free"
    ]
    gains = {move: _outcome(plan, move)[0] - plan.value(purse) for move in free}
    if gains and max(gains.values()) > (FREE_GAIN if plan.worth.turns else 0):
        return gains
    rest = [move for move in moves if move not in free and move != "produce"]
    if rest in (["done"], ["skip"]) or not rest:
        return {rest[0] if rest else "produce": 0.0}
    if question == "main" and not plan.worth.turns:
        return {move: _points_now(plan, move) for move in rest}
    outcomes = {move: _outcome(plan, move) for move in _shortlist(plan, rest)}
    if question == "main":
        return {move: value for move, (value, _) in outcomes.items()}
    # A support action is better for leaving something to do with the main one.
    cashable = {move: _cashable(plan, after, move) for move, (_, after) in outcomes.items()}
    weights = {move: value + 0.15 * cashable[move] for move, (value, _) in outcomes.items()}
    if question == "start" and _should_produce(plan, cashable[max(weights, key=weights.__getitem__)]):
        return {"produce": 0.0}
    return weights


def _shortlist(plan: Plan, moves: list[str]) -> list[str]:
    """Only the best few turns of a die are worth pricing."""
    purse = plan.worth.player.purse
    turns = [move for move in moves if move.startswith("turn ")]
    turns.sort(key=lambda move: -plan.value(trades.turned(purse, move)))
    return [move for move in moves if move not in turns[TURNS_WEIGHED:]]


def _points_now(plan: Plan, move: str) -> float:
    """For the game's last action."""
    if move not in plan.goals:
        return 0.0
    if not move.startswith("use "):
        return plan.goals[move].worth
    action, x = actions.action_of(plan.worth.position, move.split()), 1
    while action.cost.per_x and paying.affords(plan.worth.player, action.cost.at(x + 1)):
        x += 1
    return plan.worth.effects(action.effects, x)


def _outcome(plan: Plan, move: str) -> tuple[float, list[int]]:
    """The value of the seat's lot after a move, and its purse as far as that is certain."""
    worth, words = plan.worth, move.split()
    purse = worth.player.purse
    if words[0] == "take":
        return trades.after_roll(plan, purse, symbols_in(move)[0] - FIRST_COLOUR), purse
    if words[0] == "turn":
        return trades.after_paid_turn(plan, purse, move)
    if words[0] == "draw":
        left = trades.paid(plan, purse, [ANY])
        live = len([card for card in worth.player.hand if not hand.is_dead(worth, card)])
        return plan.value(left) + worth.die * 1.7 / (1 + live), left
    if words[0] == "use":
        action = actions.action_of(worth.position, words)
        return trades.after_buying(plan, purse, action.cost, action.effects, without=move)
    goal = plan.goals[move]
    without = move if words[0] == "play" else ""
    left = trades.paid(plan, purse, goal.cost, without)
    return plan.value(left, without) + goal.worth, left


def _cashable(plan: Plan, purse: list[int], made: str) -> float:
    """The best gain of a goal that the purse pays for."""
    best = 0.0
    for goal in plan.goals.values():
        if goal.gain > best and goal.move != made:
            wilds = len(paying.unmet(purse, goal.cost))
            if wilds <= purse[WILD]:
                best = max(best, goal.gain - wilds * (plan.spare_wild - plan.spare_die))
    return best


def _should_produce(plan: Plan, cashable: float) -> bool:
    """Produce when nothing good can be bought, and it brings more than two actions would."""
    worth = plan.worth
    player = worth.player
    if not worth.turns:
        return False
    income = sum(worth.effects(card.production) for card in player.cards)
    income += sum(0.7 * max(0.0, *map(worth.action, card.actions)) for card in player.used)
    live = len([card for card in player.hand if not hand.is_dead(worth, card)])
    income += 0.25 * worth.die * max(0, production.FULL_HAND - live)
    lost = max(0, sum(player.purse[:WILD]) - production.dice_limit(player))
    return income - LOST_DIE * lost * worth.die > IDLE_TURN * worth.die + EAGERNESS * cashable
