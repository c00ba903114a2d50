"""The shared suite: the contract of a drawing."""

from spacetable.testing.test_drawing import *  # noqa: F403
