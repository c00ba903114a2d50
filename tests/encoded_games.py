"""The games that the adapters offer, and seeded play by numbered actions."""

import random

import pytest
from random_games import TABLES, start

import spacetable
from spacetable.adapters.numbering import Numbering
from spacetable.adapters.play import Play
from spacetable.core import registry
from spacetable.core.encoding import HasEncoding

GAMES = [name for name, game in registry.games().items() if isinstance(game, HasEncoding)]

every_game = pytest.mark.parametrize("name", GAMES)
every_secret_game = pytest.mark.parametrize("name", [n for n in GAMES if registry.find_game(n).has_secrets])
every_table = pytest.mark.parametrize(("name", "players"), [table for table in TABLES if table[0] in GAMES])


def play_of(state):
    numbering = Numbering(state.setup)
    return Play(numbering, state, numbering.encoding.action_limit)


def plays(name, players, seed, every=1):
    """One play, before each `every` actions and at its end. Most moves are `easy`'s, so that it gets far."""
    play, luck = play_of(start(name, players, seed)), random.Random(seed)
    easy, at_random = spacetable.bot("easy", seed), False
    while play.to_move is not None:
        if play.taken % every == 0:
            yield play
        at_random = at_random if play.begun else luck.random() < 0.15
        move = play.take(luck.choice(play.legal_actions()) if at_random else play.bot_action(easy))
        if move is not None:
            play.state.apply(move)
    yield play


def observed(play, seat):
    observation = play.numbering.blank()
    play.observe(seat, play.numbering.parts(observation))
    return observation
