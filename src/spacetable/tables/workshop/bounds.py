"""How much of a server the workshop may take."""

import os
import sys
from contextlib import suppress
from functools import cache

from spacetable.core.errors import N_
from spacetable.tables.allowances import Allowance
from spacetable.tables.errors import TooFast

MOST_MEMORY = 2 * 1024**3  # of each process
BUSY = N_("The workshop is busy with other people’s packs. Try again in a moment.")
FAILED = N_("The server could not finish this within its limits of time and memory.")


def check_share(seconds: Allowance, address: str) -> None:
    if seconds.is_used_up(address):
        raise TooFast(N_("You have had your share of this server’s time for now. Try again later."))


@cache
def confine(niceness: int) -> None:
    """Make this process and its own give way to tables' bots and stay small, where the system can."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        os.nice(niceness)
    with suppress(OSError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
