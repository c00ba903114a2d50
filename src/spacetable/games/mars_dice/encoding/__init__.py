"""The Mars dice game as numbers. `spacetable.core.encoding.Encoding` has the contracts."""

from collections.abc import Mapping
from dataclasses import replace

from spacetable.core import chance
from spacetable.core.encoding import Parts, Spelling
from spacetable.core.game import Move, Setup, State
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.encoding import actions
from spacetable.games.mars_dice.encoding.observation import Observer
from spacetable.games.mars_dice.rules import sampling
from spacetable.games.mars_dice.rules.cards import in_order
from spacetable.games.mars_dice.rules.position import Deal
from spacetable.games.mars_dice.rules.state import as_mars

# Enough for random play, which often lasts until the rules' own limit of 200 turns each.
ACTIONS_PER_SEAT = 3000


class MarsEncoding:
    """It numbers the extra cards and both boards, so that no option changes a number."""

    def __init__(self, setup: Setup) -> None:
        sides = [
            content_sets.content_for(replace(setup, options={"board": board, "extra_cards": True}))
            for board in ("a", "b")
        ]
        spaces = list(dict.fromkeys(space.name for side in sides for space in side.spaces))
        self._observer = Observer(sides[0], spaces, len(setup.players))
        self.actions = actions.names(sides, spaces)
        self.shapes = self._observer.shapes()
        self.action_limit = ACTIONS_PER_SEAT * len(setup.players)

    def spellings(self, state: State) -> Mapping[Spelling, Move]:
        return {actions.spell(move): move for move in as_mars(state).legal_moves()}

    def observe(self, state: State, seat: int, begun: Spelling, parts: Parts) -> None:
        self._observer.observe(as_mars(state), seat, begun, parts)

    def reshuffle(self, state: State, seed: str) -> None:
        position, luck = as_mars(state).position, chance.stream(seed, "deck")
        old = position.deal
        position.deal = Deal(seed, old.first, old.awards, old.milestones, old.anytime, position.rolls)
        position.luck = chance.stream(seed, "dice")
        position.deck = luck.shuffled(position.deck)
        if not any(player.knows_bonus_stack for player in position.players):
            unseen = luck.shuffled(sampling.not_shown(position, position.content.bonus_cards))
            position.bonus_stack = in_order(unseen[: len(position.bonus_stack)])
