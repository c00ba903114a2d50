"""Star Architect as numbers. `spacetable.core.encoding.Encoding` has the contracts."""

from collections.abc import Mapping

from spacetable.core import chance
from spacetable.core.encoding import Parts, Spelling
from spacetable.core.game import Move, State
from spacetable.games.star_architect.encoding import actions
from spacetable.games.star_architect.encoding.observation import Observer
from spacetable.games.star_architect.rules.cards import CardSet, without
from spacetable.games.star_architect.rules.deal import TURNS, Deal
from spacetable.games.star_architect.rules.state import as_star


class StarEncoding:
    action_limit = 5000

    def __init__(self, cards: CardSet, seats: int, stacked: bool) -> None:
        self._observer = Observer(cards, seats)
        self._stacked = stacked
        self.actions = actions.names(cards)
        self.shapes = self._observer.shapes()

    def spellings(self, state: State) -> Mapping[Spelling, Move]:
        return {actions.spell(move, self._stacked): move for move in as_star(state).legal_moves()}

    def observe(self, state: State, seat: int, begun: Spelling, parts: Parts) -> None:
        self._observer.observe(as_star(state).position, seat, begun, parts)

    def reshuffle(self, state: State, seed: str) -> None:
        position, luck = as_star(state).position, chance.stream(seed, "reshuffle")
        old = position.deal
        deck = old.deck[: position.drawn] + luck.shuffled(old.deck[position.drawn :])
        events = old.events[: position.turn]
        events += luck.shuffled(without(position.cards.events, events))
        piles = [pile[: hired + 1] for pile, hired in zip(old.piles, position.hired, strict=True)]
        heroes = luck.shuffled(without(old.piles[0] + old.piles[1], piles[0] + piles[1]))
        cut = len(old.piles[0]) - len(piles[0])
        piles = [piles[0] + heroes[:cut], piles[1] + heroes[cut:]]
        position.deal = Deal(seed, old.first, deck, events[:TURNS], piles, [], [])
