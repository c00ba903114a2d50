"""What effects and cards are worth to a seat, in points, whatever dice it holds."""

from spacetable.games.mars_dice.easy import clock, races
from spacetable.games.mars_dice.rules import counting, placing, terraforming
from spacetable.games.mars_dice.rules.cards import Action, Amount, Card, Effect, Trigger
from spacetable.games.mars_dice.rules.content import OCEANS, OXYGEN, TRACKS
from spacetable.games.mars_dice.rules.dice import ANY, CARD, WILD
from spacetable.games.mars_dice.rules.position import Position

DIE = 0.5
USUAL_PRODUCTION = 4
GLUT = 0.05
# A milestone is also one that a rival does not get.
RACING = 1.4
# The rest are in dice.
EACH = {"roll": 1.0, "gain": 1.2, "wild": 2.1, "turn": 0.7, "draw": 0.45, "discard": -0.4, "ready": 1.3}
# More than this of a thing cannot be had, or not used.
PLENTY = {"roll": 12, "gain": 12, "wild": 30, "turn": 6, "draw": 10, "discard": 6, "ready": 2}
PLENTY_OF_A_PERK = 4
# A track's bonus may give steps, with bonuses of their own.
DEEPEST_BONUS = 2
PRICE_BY_RARITY = (1.0, 1.25, 1.5)
ACTION_SLOT = 0.9
# How often a seat sets off a trigger in a turn.
TRIGGER_RATES = {"place": 0.08, "play": 0.16, "raise": 0.11, "take": 0.05, "produce": 0.25, "roll": 0.2}
BROAD_TRIGGERS = ("any", "card", "standard")


def _usage(action: Action) -> float:
    """How often an action finds its dice and a place in the turn."""
    rarest = max([symbol % 3 for symbol in action.cost.at(1) if symbol < WILD], default=-1)
    return (0.75 if action.timing == "main" else 1.0) * (1 - 0.13 * (rarest + 1))


class Worth:
    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.player = position.players[seat]
        self.turns = clock.turns_left(position, seat)
        self.productions = clock.productions_left(self.turns)
        self.produced = counting.production_dice(position, seat)
        # Dice are worth less to a seat that makes many, and nothing once there is no time to spend them.
        plenty = max(0.6, 1 + GLUT * (USUAL_PRODUCTION - sum(self.produced)))
        self.die = DIE * plenty * min(1.0, 0.02 + self.turns / 4)
        self._haste = clock.haste(position, seat)
        self._races = races.Races(position, seat, self.turns)
        self._cards: dict[int, float] = {}
        self._bonus_depth = 0

    def card(self, card: Card) -> float:
        """Of having played it, before its cost."""
        if card.index not in self._cards:
            after = races.with_card(self.position, self.seat, card)
            self._cards[card.index] = (
                self.effects(card.on_play, table=after)
                + self._lasting(card, after)
                + self._ribbons(card, after)
                + RACING * self._races.milestones(after)
                + self._races.awards(card)
            )
        return self._cards[card.index]

    def _lasting(self, card: Card, after: Position) -> float:
        perks = [card.storage, *(each.amount for each in card.discounts)]
        total = self.productions * (
            self.effects(card.production, table=after)
            + self.die * 0.5 * sum(min(each, PLENTY_OF_A_PERK) for each in perks)
        )
        if card.actions:
            # A card comes into play ready, and is not used after every production.
            uses = min(1.0, self.turns / 3) + 0.75 * self.productions
            total += uses * max(0.0, *(_usage(each) * self.action(each) for each in card.actions))
        return total + sum(self._firings(each) * self.effects(each.effects) for each in card.triggers)

    def _ribbons(self, card: Card, after: Position) -> float:
        total = self._final(card.end_vp, after)
        for owned in self.player.cards:
            if owned.end_vp.count:
                total += self._final(owned.end_vp, after) - self._final(owned.end_vp, self.position)
        return total

    def _final(self, amount: Amount, table: Position) -> float:
        """A count goes on growing until the end."""
        if not amount.count:
            return amount.number
        counted = counting.value(table, self.seat, Amount(0, amount.count, amount.subject, amount.symbol))
        if self.turns < 1:
            return counting.value(table, self.seat, amount)
        final = (counted + 0.12 * self.turns) / amount.divisor - (0.3 if amount.divisor > 1 else 0)
        return final if amount.cap < 0 else min(final, amount.cap)

    def _firings(self, trigger: Trigger) -> float:
        seats = {"you": 1, "anyone": self.position.seats}.get(trigger.by, self.position.seats - 1)
        breadth = 3 if trigger.subject in BROAD_TRIGGERS else 1
        return TRIGGER_RATES.get(trigger.when, 0.2) * breadth * seats * self.turns + trigger.includes_self

    def action(self, action: Action) -> float:
        """The net gain of one use."""
        slot = 0 if action.timing == "free" else ACTION_SLOT * self.die
        x = 2 if action.cost.per_x else 1
        return self.effects(action.effects, x) - self.price(action.cost.at(x)) - slot

    def price(self, cost: list[int]) -> float:
        return self.die * sum(
            PRICE_BY_RARITY[symbol % 3] if symbol < WILD else 0.4 if symbol == CARD else 0.8
            for symbol in cost
        )

    def effects(self, effects: list[Effect], x: int = 1, table: Position | None = None) -> float:
        table = table or self.position
        total = 0.0
        steps = self.position.steps.copy()
        for effect in effects:
            total += self._effect(effect, x, table, steps)
        return total

    def count(self, amount: Amount, x: int, table: Position) -> int:
        if amount.count == "adjacent" and table.last_space < 0:
            # The tile is yet to be placed, and will go where it has a neighbour or two.
            about = counting.value(table, self.seat, Amount(0, "tiles", amount.subject))
            return min(2, (about + 1) // 2) // amount.divisor
        return counting.value(table, self.seat, amount, x)

    def _effect(self, effect: Effect, x: int, table: Position, steps: list[int]) -> float:
        verb, count = effect.verb, self.count(effect.amount, x, table)
        if verb in EACH:
            choice = 0.2 if verb in ("roll", "gain") and effect.symbol == ANY else 0
            return min(count, PLENTY[verb]) * (EACH[verb] + choice) * self.die
        match verb:
            case "vp":
                return count
            case "temperature" | "oxygen":
                return sum(self._step(TRACKS.index(verb), steps) for _ in range(count))
            case "place":
                return self._tile(effect, steps)
            case "attack":
                return 0.3 * min(count, PLENTY["turn"]) * self.die * (table.seats > 1)
            case "look":
                kept = min(count, self.count(effect.kept, x, table))
                seen = min(kept + 0.3 * (count - kept), 3 * kept, PLENTY["draw"])
                return seen * EACH["draw"] * self.die
            case "produce":
                yields = [self.effects(card.production) for card in self.player.cards]
                return sum(yields) if effect.subject == "all" else max(yields, default=0.0)
            case "extra":
                return ACTION_SLOT * DIE * (1.5 if effect.subject == "main" else 1)
            case "bonus_card":
                return 2.5 if table.bonus_stack else 0.0
            case "one_of":
                return max(self.effects(branch, x, table) for branch in effect.branches)
            case "may":
                return max(0.0, self.effects(effect.branches[0], x, table) - self.price(effect.cost.at(1)))
            case "if":
                met = counting.holds(table, self.seat, effect.condition, x)
                return self.effects(effect.branches[0 if met else 1], x, table)
        return 0.0

    def _step(self, track: int, steps: list[int]) -> float:
        """`steps` moves on, so that a card's second step is judged after its first."""
        scale = self.position.content.tracks[track]
        if steps[track] >= scale.last:
            return terraforming.COMPLETED_VP
        steps[track] += 1
        effects = scale.bonuses[steps[track]] if self._bonus_depth < DEEPEST_BONUS else []
        self._bonus_depth += 1
        bonus = sum(self._effect(each, 1, self.position, steps) for each in effects)
        self._bonus_depth -= 1
        return terraforming.STEP_VP + self._haste[track] + bonus

    def _tile(self, effect: Effect, steps: list[int]) -> float:
        position, tile = self.position, effect.subject
        if tile == "ocean" and steps[OCEANS] >= position.content.tracks[OCEANS].last:
            return terraforming.COMPLETED_VP
        if effect.space_rules and not placing.has_space(position, effect):
            return 0.0
        # A guess at the best space, since trying them all for every card would be slow.
        total = self.die
        if tile in ("greenery", "city"):
            wanted = "city" if tile == "greenery" else "greenery"
            about = len([each for each in position.tiles if each is not None and wanted in each.kinds])
            total += min(1.5, 0.5 * about) + (placing.CITY_VP if tile == "city" else 0)
        if tile in ("ocean", "greenery"):
            total += self._step(OCEANS if tile == "ocean" else OXYGEN, steps)
        return total
