"""What a seat's played cards add up to, which all can see."""

from typing import Final

from spacetable.games.mars_dice.knowledge.prices import (
    DIE,
    GROWTH,
    MILESTONE_HOPES,
    USAGE,
    Prices,
    openness,
    productions_in,
    symbol_hope,
)
from spacetable.games.mars_dice.rules import counting, scoring
from spacetable.games.mars_dice.rules.cards import Condition
from spacetable.games.mars_dice.rules.position import NOBODY, Position

# There are only so many actions in which to spend dice, so each point of output is worth less than the last.
GLUT: Final = 0.19
# The evaluation knows only small perks, so the rest of a great one is told to it as income.
MOST_PERKS: Final = 3.0


class Standing:
    """`income` is all that its production brings, `skills` what its actions do, and `perks` the rest."""

    def __init__(self, position: Position, seat: int, prices: Prices) -> None:
        player = position.players[seat]
        self.points = player.vp + scoring.milestones(position, seat) + scoring.ribbons(position, seat)
        self.production = counting.production_dice(position, seat)
        self.symbols = [counting.symbols(position, seat, award) for award in position.deal.awards]
        self.gaps = [
            milestone_gap(position, seat, milestone.condition) if position.claims[slot] == NOBODY else 0
            for slot, milestone in enumerate(position.deal.milestones)
        ]
        self.income = 0.0
        self.skills = 0.0
        self.free_skills = 0.0
        self.perks = 0.0
        self.growing = 0
        self.growing_cards = 0
        for card in player.cards:
            if card.production:
                produced = prices.of(card.production)
                self.income += produced.points + DIE * produced.dice
            if card.actions:
                skill = prices.best_action(card)
                self.skills += skill
                self.free_skills += skill if card.actions[0].timing == "free" else 0.0
            self.perks += prices.perks(card)
            self.growing += 6 // card.end_vp.divisor if card.end_vp.count else 0
            self.growing_cards += card.end_vp.count != ""
        self.income += max(0.0, self.perks - MOST_PERKS)
        self.perks = min(self.perks, MOST_PERKS)
        output = self.income + USAGE * self.skills + self.perks
        glut = 1 + GLUT * max(0.0, output) / 2
        self.engine = output / glut
        self.scarcity = 1 / (glut * glut)
        self.milestone_hopes = 0.0
        for slot, gap in enumerate(self.gaps):
            self.milestone_hopes += MILESTONE_HOPES[gap] if position.claims[slot] == NOBODY else 0.0
        self.award_hopes = 0.0
        for slot, award in enumerate(position.deal.awards):
            self.award_hopes += self.symbols[slot] * symbol_hope(award)

    def promise(self, turns: float) -> float:
        """Its points, and a guess at those that its cards will bring in so many turns."""
        hopes = self.milestone_hopes * min(1.0, turns / 3) + self.award_hopes * openness(turns)
        return self.points + hopes + productions_in(turns) * self.engine + GROWTH * turns * self.growing_cards


def milestone_gap(position: Position, seat: int, condition: Condition) -> int:
    """In about as many cards as it would take."""
    gap = counting.gap(position, seat, condition)
    counts_points = len(condition.amounts) > 0 and condition.amounts[0].count == "vp"
    return min(6, (gap + 1) // 2 if counts_points else gap)
