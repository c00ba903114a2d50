"""The one way in to the tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from spacetable.core import documents, registry
from spacetable.core.errors import N_, BadInput
from spacetable.core.game import OptionValue, Setup
from spacetable.tables import changes
from spacetable.tables.bot_turns import BotTurns
from spacetable.tables.changes import Change
from spacetable.tables.errors import NotAllowed, StaleVersion, TooManyTables
from spacetable.tables.seats import Seat, digest, fill_seats, find_seat
from spacetable.tables.shelf import Shelf, new_id
from spacetable.tables.storage import Storage
from spacetable.tables.table import Summary, Table

MAX_PACE = 10.0
HOUR = 3600

Listener = Callable[[str, int | None], None]


class Host:
    """Keeps tables in the database at the URL `db`, or in the user's data folder, and plays their bots.

    Any thread may call any method. Each can block, so none belongs on an event loop. A method that
    raises has changed nothing, and one that returns has stored its change.
    """

    def __init__(
        self, db: str | None = None, *, tables_an_hour: int | None = None, live_tables: int = 512
    ) -> None:
        self._storage = Storage(db)
        self._tables_an_hour = tables_an_hour
        self._shelf = Shelf(self._storage, live_tables)
        self._listeners: list[Listener] = []
        self._bots = BotTurns(self.table, self._commit_bot_move)
        self._bots.resume(self._storage.waiting_for_bots())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._bots.close()
        self._storage.close()

    def create(
        self,
        game: str,
        seats: Sequence[Seat],
        options: Mapping[str, OptionValue] | None = None,
        *,
        one_screen: bool = False,
        owner: str | None = None,
        pace: float = 0.0,
        moves: Sequence[str] = (),
        seed: str | None = None,
        rules: int | None = None,
    ) -> Table:
        """Start a table, and return it with every person's token.

        `moves`, `seed` and `rules` go on from a record, whose moves cannot be undone. `owner` is the
        key under which `summaries` lists a one-screen table.
        """
        _check_pace(pace)
        documents.check_action_count(len(moves))
        self._check_room()
        seated = fill_seats(seats)
        entry, timeline = changes.start(_setup(game, seated, options or {}, seed, rules), moves)
        digests = tuple(seat.token and digest(seat.token) for seat in seated)
        kept = seated if one_screen else tuple(replace(seat, token=None) for seat in seated)
        table = Table(
            new_id(), entry.version, kept, one_screen, pace, digests, timeline, known_deal=seed is not None
        )
        self._storage.add(table, entry, owner)
        self._hold(table)
        return replace(table, seats=seated)

    def table(self, id: str) -> Table:
        table = self._shelf.get(id)
        self._bots.attend(table)
        return table

    def play(self, id: str, token: str | None, version: int, moves: Sequence[str]) -> Table:
        """Make all of a seat's `moves` or none, and then any forced moves."""
        with self._shelf.lock(id):
            table, seat = self._answered(id, token, version)
            return self._commit(changes.play(table, seat, moves))

    def undo(self, id: str, token: str | None, version: int) -> Table:
        """Take back the seat's last submission, with the forced moves and bots' moves after it."""
        with self._shelf.lock(id):
            table, seat = self._answered(id, token, version)
            return self._commit(changes.undo(table, seat))

    def set_pace(self, id: str, token: str | None, seconds: float) -> Table:
        """Set the pause before each bot's decision. The position is the same, so the version is too."""
        with self._shelf.lock(id):
            table = self._shelf.get(id)
            table.seat_of(token)
            _check_pace(seconds)
            self._storage.set_pace(id, seconds)
            return self._hold(replace(table, pace=seconds))

    def delete(self, id: str, token: str | None) -> None:
        """Delete a one-screen table, even one that can no longer be opened."""
        with self._shelf.lock(id):
            stored = self._shelf.stored(id)
            find_seat(stored.token_digests, token)
            if not stored.one_screen:
                raise NotAllowed(N_("Only a table played at one screen can be deleted."))
            self._storage.delete(id)
            self._shelf.drop(id)
            self._announce(id, None)

    def summaries(self, owner: str | None) -> list[Summary]:
        """The one-screen tables of `owner`, or of every owner for `None`; the last played comes first."""
        return self._storage.summaries(owner)

    def subscribe(self, listener: Listener) -> None:
        """Have `listener(id, version)` called after each stored change, with `None` for a deletion.

        It is called in order for each table, on whichever thread made the change, and must not block.
        """
        self._listeners.append(listener)

    def key(self, purpose: str) -> str:
        """A secret for signing, which outlasts a restart."""
        return self._storage.key(purpose)

    def _check_room(self) -> None:
        limit = self._tables_an_hour
        if limit is not None and self._storage.count_created_within(HOUR) >= limit:
            raise TooManyTables(
                N_("This server starts at most {limit} tables an hour. Try again later."), {"limit": limit}
            )

    def _answered(self, id: str, token: str | None, version: int) -> tuple[Table, int]:
        table = self.table(id)
        seat = table.seat_of(token)
        if version != table.version:
            raise _stale()
        return table, seat

    def _commit_bot_move(self, change: Change) -> None:
        with self._shelf.lock(change.table.id):
            table = self._shelf.get(change.table.id)
            if change.entry.version != table.version + 1:
                raise _stale()
            self._commit(replace(change, table=replace(change.table, pace=table.pace)))

    def _commit(self, change: Change) -> Table:
        if not self._storage.append(change.table, change.entry):
            raise _stale()
        table = self._hold(change.table)
        self._announce(table.id, table.version)
        return table

    def _hold(self, table: Table) -> Table:
        self._shelf.put(table)
        self._bots.attend(table)
        return table

    def _announce(self, id: str, version: int | None) -> None:
        for listener in self._listeners:
            listener(id, version)


def _setup(
    game: str, seats: Sequence[Seat], options: Mapping[str, OptionValue], seed: str | None, rules: int | None
) -> Setup:
    return Setup(
        game=game,
        rules=registry.find_game(game).rules_version if rules is None else rules,
        players=tuple(seat.name for seat in seats),
        seed=registry.fresh_seed(len(seats)) if seed is None else seed,
        options=options,
    )


def _check_pace(seconds: float) -> None:
    if not 0 <= seconds <= MAX_PACE:
        raise BadInput(N_("The bots’ pause must be from 0 to {limit} seconds."), {"limit": f"{MAX_PACE:g}"})


def _stale() -> StaleVersion:
    return StaleVersion(N_("The table has changed since you last saw it, so nothing was done. Look again."))
