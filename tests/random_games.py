"""The shared suite's seeded games, for the tests of bots and pages."""

from spacetable.testing.random_games import *  # noqa: F403
