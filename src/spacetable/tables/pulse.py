"""The tables' own time, which stands still while no server can take a move."""

import time
from contextlib import suppress

from sqlalchemy import Connection, insert, select, update
from sqlalchemy.exc import IntegrityError

from spacetable.tables.schema import pulse
from spacetable.tables.storage import Storage

# A lease is this share of the shortest running clock, within these bounds. An outage costs at most two.
LEASE_SHARE = 0.01
SHORTEST_LEASE, LONGEST_LEASE = 3.0, 120.0

_READ = select(pulse.c.until, pulse.c.lost)


class Pulse:
    """Time runs up to the Unix time `until`, which living servers push on while any clock runs.

    What passes beyond it is `lost`. With no clock running, nothing is written.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        with storage.reading() as connection:
            exists = connection.execute(_READ).first()
        if not exists:
            with storage.writing() as connection, suppress(IntegrityError), connection.begin_nested():
                connection.execute(insert(pulse), {"name": "clocks", "until": time.time(), "lost": 0})
        with storage.reading() as connection:
            self.read(connection)

    def now(self) -> float:
        until, lost = self._lease
        return min(time.time(), until) - lost

    def read(self, connection: Connection) -> None:
        until, lost = connection.execute(_READ).one()
        self._lease: tuple[float, float] = until, lost

    def beat(self, deadline: float) -> None:
        """Keep time running towards the nearest deadline."""
        lease = min(max((deadline - self.now()) * LEASE_SHARE, SHORTEST_LEASE), LONGEST_LEASE)
        until, lost = self._lease
        wall = time.time()
        if lease * 2 / 3 <= until - wall <= lease * 2:
            return
        # If the machine's clock is set back, `until` is too far ahead, and is pulled in here.
        renewal = update(pulse).values(until=wall + lease, lost=lost + max(0.0, wall - until))
        with self._storage.writing() as connection:
            connection.execute(renewal.where(pulse.c.until == until))
            self.read(connection)
