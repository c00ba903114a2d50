"""The shared suite: hints and reviews."""

from spacetable.testing.test_coach import *  # noqa: F403
from spacetable.testing.test_coach import COACHED


def test_every_shipped_game_has_a_coach():
    assert {"21moon", "mars-dice", "star-architect"} <= set(COACHED)
