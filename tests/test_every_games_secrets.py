"""The shared suite: what no game may give away."""

from spacetable.testing.test_secrets import *  # noqa: F403
