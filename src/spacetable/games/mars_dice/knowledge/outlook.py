"""What is worked out once for a decision, and shared by the descriptions of all its moves."""

from spacetable.games.mars_dice.knowledge import goals
from spacetable.games.mars_dice.knowledge.demand import Demand
from spacetable.games.mars_dice.knowledge.goals import Goal
from spacetable.games.mars_dice.knowledge.overview import Overview
from spacetable.games.mars_dice.knowledge.prices import Prices
from spacetable.games.mars_dice.knowledge.reach import Reach, packed
from spacetable.games.mars_dice.knowledge.standing import Standing
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import WILD
from spacetable.games.mars_dice.rules.position import Position


class Outlook:
    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.prices = Prices(position, seat)
        self._standings = [Standing(position, each, self.prices) for each in range(position.seats)]
        self.prices.scarcity = self._standings[seat].scarcity
        self.standard = goals.standard_goals(self.prices)
        self._to_play: dict[int, Goal] = {}
        self._skills: dict[int, float] = {}
        self._to_use: dict[int, list[Goal]] = {}
        self._overview: Overview | None = None
        purse = position.players[seat].purse
        faces = packed(purse, WILD)
        reaches = [Reach(goal, faces, purse[WILD], 0, self.prices) for goal in self.goals(position)]
        self.demand = Demand(reaches, purse)

    def to_play(self, card: Card) -> Goal:
        goal = self._to_play.get(card.index)
        if goal is None:
            goal = self._to_play[card.index] = goals.card_goal(self.prices, card)
        return goal

    def is_unchanged(self, later: Position) -> bool:
        """Whether the seat's cards, its points and the board are as they were."""
        old, new = self.position.players[self.seat], later.players[self.seat]
        return new.cards is old.cards and new.vp == old.vp and later.tiles is self.position.tiles

    def overview(self, later: Position) -> Overview:
        if self._overview is None:
            self._overview = Overview(self.position, self.seat, self._standings)
        if self.is_unchanged(later) and later.claims == self.position.claims:
            return self._overview
        standings = self._overview.standings.copy()
        standings[self.seat] = Standing(later, self.seat, self.prices)
        return Overview(later, self.seat, standings)

    def skill(self, card: Card) -> float:
        if card.index not in self._skills:
            self._skills[card.index] = self.prices.best_action(card)
        return self._skills[card.index]

    def goals(self, later: Position) -> list[Goal]:
        """The standard actions first, then the hand, then the ready cards."""
        player = later.players[self.seat]
        found = self.standard + [self.to_play(card) for card in player.hand]
        for card in player.cards:
            if card.actions and card not in player.used:
                if card.index not in self._to_use:
                    self._to_use[card.index] = goals.action_goals(self.prices, card)
                found.extend(self._to_use[card.index])
        return found
