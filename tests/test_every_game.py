"""The shared suite: the contract of a game."""

from spacetable.testing.test_game import *  # noqa: F403
