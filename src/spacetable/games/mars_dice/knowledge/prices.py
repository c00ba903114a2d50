"""Rough prices in points for effects and cards. They rank a seat's goals; the evaluation corrects them."""

from typing import Final

from spacetable.games.mars_dice.rules import counting
from spacetable.games.mars_dice.rules.cards import Action, Amount, Card, Effect, Trigger
from spacetable.games.mars_dice.rules.content import OCEANS, OXYGEN, TEMPERATURE
from spacetable.games.mars_dice.rules.dice import CARD, COLOURS
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.solo import SOLO_TURNS
from spacetable.games.mars_dice.rules.terraforming import COMPLETED_VP, STEP_VP

# A die that is produced, one that is held, and the part of that which counts if no goal wants it.
DIE: Final = 0.5
DIE_IN_HAND: Final = 0.26
SPARE_DIE: Final = 0.5
# How often a card's action is used between two productions.
USAGE: Final = 0.57
TURNS_PER_PRODUCTION: Final = 3.75
# A step is also one that a rival cannot have, or alone one that must be made.
HASTE: Final = 0.14
SOLO_HASTE: Final = 1.0
# What a ribbon that counts something gains in a turn.
GROWTH: Final = 0.05
# What a milestone is worth, by the cards that it would still take.
MILESTONE_HOPES: Final[list[float]] = [4.0, 2.0, 1.2, 0.7, 0.4, 0.2, 0.0]
# Over the last so many turns, the awards as they stand count more and more.
CLOSING_TURNS: Final = 10
_IN_DICE: Final[dict[str, float]] = {
    "roll": 1.0,
    "gain": 1.25,
    "wild": 2.0,
    "turn": 0.7,
    "draw": 0.45,
    "look": 0.25,
    "discard": -0.4,
    "ready": 1.3,
    "attack": 0.3,
    "extra": 1.2,
    "produce": 5.0,
    "bonus_card": 5.0,
}
# More than this of a thing cannot be had, or not used.
_PLENTY: Final[dict[str, int]] = {"roll": 12, "gain": 12, "wild": 12, "ready": 2}
_PLENTY_OF_THE_REST: Final = 4
ONE_PRODUCTION: Final = 2.0
# How often a seat does something between two productions, where that is far from the usual.
_TRIGGER_RATES: Final[dict[str, float]] = {
    "produce ": 1.0,
    "play card": 1.2,
    "place any": 0.8,
    "roll any": 7.0,
    "pay any": 6.0,
}
_COLOUR_RATE: Final = 1.3
_USUAL_RATE: Final = 0.4


def tenths(amount: float) -> int:
    return max(-3000, min(3000, int(10 * amount)))


def steps_to_end(position: Position) -> int:
    """Those of the two tracks nearest to completion, or alone of all three."""
    heat, air, water = (
        position.steps_left(TEMPERATURE),
        position.steps_left(OXYGEN),
        position.steps_left(OCEANS),
    )
    return heat + air + water - (0 if position.seats == 1 else max(heat, max(air, water)))


def turns_left(position: Position, seat: int) -> float:
    """The seat's turns after the present one."""
    if position.seats == 1:
        return float(SOLO_TURNS - position.turns)
    if position.last_turns != NOBODY:
        return 1.0 if 0 < (seat - position.active) % position.seats < position.last_turns else 0.0
    return 1 + steps_to_end(position) * 3.6 / position.seats


def productions_in(turns: float) -> float:
    """Those early enough for their dice to be spent."""
    return max(0.0, turns - 2) / TURNS_PER_PRODUCTION


def openness(turns: float) -> float:
    """From 1 while the awards are anybody's, down to 0 at the end."""
    return min(1.0, turns / CLOSING_TURNS)


def symbol_hope(award: int) -> float:
    return 0.77 + 0.32 * (award % 3)


def _in_dice(effect: Effect, count: int) -> float:
    """A count that stands at nothing may yet grow."""
    if _is_nothing(effect.amount) or _is_nothing(effect.kept):
        return 0.0
    if effect.verb == "produce" and effect.subject == "one":
        return ONE_PRODUCTION
    return _IN_DICE[effect.verb] * max(1, min(count, _PLENTY.get(effect.verb, _PLENTY_OF_THE_REST)))


def _is_nothing(amount: Amount) -> bool:
    return amount.cap == 0 if amount.count else amount.number == 0


class Yield:
    """What some effects bring: `points`, `dice` or things as good, and `steps` on each track."""

    def __init__(self) -> None:
        self.points = 0.0
        self.dice = 0.0
        self.steps = [0, 0, 0]


class Prices:
    """`scarcity` is what more production is worth to the seat, against what it is to one with none."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.turns = turns_left(position, seat)
        self.productions = productions_in(self.turns)
        self.scarcity = 1.0
        self.die = DIE_IN_HAND * min(1.0, 0.04 + self.turns / 4)

    def worth(self, gained: Yield) -> float:
        return gained.points + self.die * gained.dice

    def of(self, effects: list[Effect]) -> Yield:
        gained = Yield()
        self._add(effects, gained)
        return gained

    def action(self, action: Action) -> float:
        """What one use gains over its cost and the place that it takes in a turn, at full prices."""
        gained = self.of(action.effects)
        cost = 0.0 if action.timing == "free" else 0.9
        for symbol in action.cost.at(1):
            cost += 0.4 if symbol == CARD else 1.0
        return max(0.0, gained.points + DIE * (gained.dice - cost))

    def best_action(self, card: Card) -> float:
        best = 0.0
        for action in card.actions:
            best = max(best, self.action(action))
        return best

    def perks(self, card: Card) -> float:
        """What its discounts, triggers and storage bring between two productions."""
        total = 0.5 * DIE * min(card.storage, _PLENTY_OF_THE_REST)
        for discount in card.discounts:
            total += 0.5 * DIE * min(discount.amount, _PLENTY_OF_THE_REST)
        for trigger in card.triggers:
            total += self._firings(trigger) * self.worth(self.of(trigger.effects))
        return total

    def _firings(self, trigger: Trigger) -> float:
        by_colour = trigger.when in ("roll", "pay") and trigger.subject in COLOURS
        rate = _TRIGGER_RATES.get(trigger.when + " " + trigger.subject, _USUAL_RATE)
        doers = self.position.seats - (1 if trigger.by == "opponent" else 0)
        return (_COLOUR_RATE if by_colour else rate) * (1.0 if trigger.by == "you" else 0.75 * doers)

    def lasting(self, card: Card) -> float:
        """All that it brings between two productions."""
        produced = self.of(card.production)
        return produced.points + DIE * produced.dice + USAGE * self.best_action(card) + self.perks(card)

    def _add(self, effects: list[Effect], gained: Yield) -> None:
        for effect in effects:
            verb = effect.verb
            count = (
                1
                if effect.amount.count == "adjacent"
                else counting.value(self.position, self.seat, effect.amount, 1)
            )
            if verb in _IN_DICE:
                gained.dice += _in_dice(effect, count)
            elif verb == "vp":
                gained.points += count
            elif verb == "temperature" or verb == "oxygen":
                for _ in range(count):
                    self._step(TEMPERATURE if verb == "temperature" else OXYGEN, gained)
            elif verb == "place":
                self._place(effect.subject, gained)
            elif verb == "if":
                met = counting.holds(self.position, self.seat, effect.condition, 1)
                self._add(effect.branches[0 if met else 1], gained)
            elif effect.branches:
                self._add_the_best(effect, gained)

    def _add_the_best(self, effect: Effect, gained: Yield) -> None:
        """Of the branches of `one_of`, or of taking and leaving a `may`."""
        best, most = Yield(), 0.0 if effect.verb == "may" else -1e9
        for branch in effect.branches:
            option = self.of(branch)
            option.dice -= len(effect.cost.at(1))
            if option.points + DIE * option.dice > most:
                best, most = option, option.points + DIE * option.dice
        gained.points += best.points
        gained.dice += best.dice
        for track, steps in enumerate(best.steps):
            gained.steps[track] += steps

    def _place(self, tile: str, gained: Yield) -> None:
        if tile != "ocean" or self.position.steps_left(OCEANS) > gained.steps[OCEANS]:
            gained.dice += 1.2
        if tile == "ocean":
            self._step(OCEANS, gained)
        elif tile == "greenery":
            gained.points += 0.7
            self._step(OXYGEN, gained)
        elif tile == "city":
            gained.points += 2.7

    def _step(self, track: int, gained: Yield) -> None:
        if self.position.steps_left(track) > gained.steps[track]:
            gained.steps[track] += 1
            gained.points += STEP_VP + (SOLO_HASTE if self.position.seats == 1 else HASTE)
        else:
            gained.points += COMPLETED_VP
