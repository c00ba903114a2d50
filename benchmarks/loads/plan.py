"""When each move is due and at which table, fixed before the server starts."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from loads.scripts import Decision, script_for
from spacetable import BadInput
from spacetable.tables import Host


@dataclass(frozen=True, slots=True)
class Phase:
    """With `pages`, every seat fetches its page after each move."""

    rate: int
    seconds: float
    pages: bool


@dataclass(frozen=True, slots=True)
class Arrival:
    """`due` counts seconds from the start of its phase."""

    due: float
    table: int


@dataclass(frozen=True, slots=True)
class Stocked:
    """A stored table, and the rest of its game."""

    id: str
    version: int
    tokens: list[str]
    decisions: list[Decision]


def arrivals(phase: Phase, tables: int, chance: random.Random) -> list[Arrival]:
    """Independent times and tables, so that moves bunch as strangers' moves do."""
    times = sorted(chance.uniform(0, phase.seconds) for _ in range(max(1, round(phase.rate * phase.seconds))))
    return [Arrival(due, chance.randrange(tables)) for due in times]


def stock(db: str, tables: int, planned: Sequence[Arrival], chance: random.Random) -> list[Stocked]:
    """Store each table at any point of its game that leaves enough moves for its arrivals."""
    needed = Counter(arrival.table for arrival in planned)
    stocked = []
    with Host(db) as host:
        for number in range(tables):
            script = script_for(number)
            spare = len(script.decisions) - max(1, needed[number])
            if spare < 0:
                raise BadInput("A game would run out of moves. Use more tables, or fewer seconds.")
            made = chance.randint(0, spare)
            table = script.store(host, made)
            tokens = [seat.token or "" for seat in table.seats]
            stocked.append(Stocked(table.id, table.version, tokens, script.decisions[made:]))
    return stocked
