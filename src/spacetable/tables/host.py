"""The one way in to the tables."""

import secrets
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from typing import Self

from spacetable.core.errors import N_
from spacetable.core.game import OptionValue
from spacetable.core.packs import Pack
from spacetable.packs import trial
from spacetable.tables import (
    changes,
    chat,
    keys,
    lessons,
    links,
    listing,
    lobby,
    opening,
    papers,
    rematches,
)
from spacetable.tables.affairs import HouseRules
from spacetable.tables.alert_queue import USUAL_DELAY
from spacetable.tables.alert_services import AlertServices
from spacetable.tables.changes import Change
from spacetable.tables.errors import NotAllowed, TooManyTables
from spacetable.tables.keeper import Keeper
from spacetable.tables.listing import Summary
from spacetable.tables.messages import Message
from spacetable.tables.outbox import Outbox
from spacetable.tables.papers import Notes
from spacetable.tables.relay import Bulletin
from spacetable.tables.seats import Seat
from spacetable.tables.storage import Storage
from spacetable.tables.sweep import Sweeper
from spacetable.tables.table import Table

HOUR = 3600

Listener = Callable[[str, int | None], None]
Joined = tuple[Table, str]
SeatDeed = Callable[[Table, int], Change | None]


class Host:
    """Keeps tables in the database at the URL `db`, or in the user's data folder, and plays their bots.

    Any thread may call any method. Each can block, so none belongs on an event loop. A method that
    raises has changed nothing, and one that returns has stored its change. A browser is known by a
    secret of its own, which is called `owner` where it starts or lists tables.
    """

    def __init__(
        self,
        db: str | None = None,
        *,
        tables_an_hour: int | None = None,
        live_tables: int = 512,
        busy_tables: int | None = None,
        messages_a_minute: int | None = None,
        alert_services: Sequence[str] = (),
        alert_delay: float = USUAL_DELAY,
        site: str = "",
    ) -> None:
        self._tables_an_hour = tables_an_hour
        self._busy_tables = busy_tables
        self._messages_a_minute = messages_a_minute
        self._watched: list[Callable[[], Collection[str]]] = []
        services = AlertServices(alert_services)
        with ExitStack() as stack:
            self._storage = Storage(db, alert_delay)
            stack.callback(self._storage.close)
            self._keys = cache(self._storage.key)
            self._keeper = Keeper(self._storage, live_tables)
            self.outbox = Outbox(self._storage, self.table, services, site)
            stack.callback(self.outbox.close)
            stack.callback(Sweeper(self._keeper, self.outbox).close)
            self._storage.relay.listen(self._keeper.announce, self._catch_up)
            self._open = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._open.close()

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
        house_rules: HouseRules | None = None,
        origin: str | None = None,
        pack: Pack | None = None,
    ) -> Table:
        """Start a table, and return it with the token of every person who is not awaited.

        `moves`, `seed` and `rules` go on from a record, whose moves cannot be undone.
        """
        self._check_room(seats)
        setup = opening.setup_for(game, seats, options or {}, seed, rules, pack)
        house_rules, known = house_rules or HouseRules(), seed is not None
        start = opening.lay(
            setup, seats, house_rules, pace, moves=moves, one_screen=one_screen, known_deal=known
        )
        if pack:
            trial.verify(pack)
        return self._add(start.amend(origin=origin), owner)

    def start_lesson(
        self, game: str, name: str, owner: str | None = None, gettext: Callable[[str], str] = N_
    ) -> Table:
        """Start a game's guided first game, and return it with the learner's token."""
        start = lessons.lay(game, name, gettext)
        self._check_room(start.table.seats)
        return self._add(start, owner)

    def table(self, id: str) -> Table:
        return self._keeper.table(id)

    def act(self, id: str, token: str | None, deed: SeatDeed) -> Table:
        """Do `deed(table, seat)` as the token's seat. The modules beside this one have the deeds."""

        def rationed(table: Table) -> Change | None:
            seat = table.seat_of(token)
            change = deed(table, seat)
            if (
                change
                and not change.entry
                and self._messages_a_minute
                and (change.messages or change.address)
            ):
                return chat.ration(change, seat, self._messages_a_minute, time.time())
            return change

        return self._keeper.change(id, rationed)

    def play(self, id: str, token: str | None, version: int, moves: Sequence[str]) -> Table:
        """Make all of a seat's `moves` or none, and then any forced moves."""
        return self._answer(id, token, version, lambda table, seat: lessons.play(table, seat, moves))

    def undo(self, id: str, token: str | None, version: int) -> Table:
        """Take back the seat's last decision, with the forced moves and bots' moves after it."""
        return self._answer(id, token, version, changes.undo)

    def set_pace(self, id: str, token: str | None, seconds: float) -> Table:
        """Set the pause before each bot's decision. The position is the same, so the version is too."""
        return self.act(
            id, token, lambda table, _: changes.aside(replace(table, pace=opening.check_pace(seconds)))
        )

    def delete(self, id: str, token: str | None) -> None:
        """For the table's host, or anybody at its one screen. It may be one that can no longer be opened."""
        stored = self._keeper.shelf.stored(id)
        if keys.find_seat(stored.keys, token, stored.siblings) not in (stored.row["host"], *stored.siblings):
            raise NotAllowed(N_("Only the table’s host can do that."))
        self._keeper.delete(id)

    def invitation(self, table: Table) -> str:
        """The code that lets its holder take an open seat."""
        return keys.sign(self.key("invitations"), f"{table.id} {table.affairs.invitation}")[:22]

    def check_invitation(self, table: Table, code: str) -> None:
        if not secrets.compare_digest(keys.digest(code), keys.digest(self.invitation(table))):
            raise NotAllowed(N_("This invitation is not valid, or not any more. Ask the host for a new one."))

    def join(
        self, id: str, code: str, name: str, seat: int | None = None, browser: str | None = None
    ) -> Joined:
        """Take an open seat. Gives the table and the seat's token."""
        tokens = []

        def deed(table: Table) -> Change:
            self.check_invitation(table, code)
            key, token = keys.cut(lobby.open_seat(table, seat), browser)
            tokens.append(token)
            return lobby.join(table, name, key)

        return self._keeper.change(id, deed), tokens[-1]

    def reissue(self, id: str, token: str | None, seat: int) -> Joined:
        """As the host, replace every token of a seat with a new one."""
        key, new_token = keys.cut(seat)
        return self.act(id, token, lambda table, by: links.reissue(table, by, key)), new_token

    def rematch(self, id: str, token: str | None) -> Table:
        """Start the table's rematch, or take one's seat at it. The same token opens it."""

        def offer(table: Table, seat: int) -> Change | None:
            if table.affairs.rematch and self._storage.revision(table.affairs.rematch) is not None:
                return None
            self._check_room(table.seats)
            return rematches.offer(table, seat)

        return self.act(self.act(id, token, offer).affairs.rematch or "", token, lobby.accept)

    def rematch_at_one_screen(self, id: str, owner: str | None) -> Table:
        """A rematch with every seat at the asker's screen, which anybody may start."""
        old = self.table(id)
        self._check_room(old.seats)
        return self._add(rematches.next_table(old, one_screen=True), owner)

    def summaries(self, owner: str | None) -> list[Summary]:
        """The tables of a browser, or for `None` every one-screen table, without tokens."""
        if owner is None:
            return listing.every(self._storage, only_one_screen=True)
        return listing.of_browser(self._storage, owner)

    def messages(self, table: Table, after: int = 0) -> list[Message]:
        return papers.read_messages(self._storage, table, after)

    def notes(self, id: str, token: str | None) -> Notes:
        return papers.read_notes(self._storage, id, self.table(id).seat_of(token))

    def write_notes(self, id: str, token: str | None, notes: Notes) -> Notes:
        return papers.write_notes(self._storage, id, self.table(id).seat_of(token), notes)

    def key(self, purpose: str) -> str:
        """A secret for signing, which outlasts a restart."""
        return self._keys(purpose)

    def now(self) -> float:
        """The time that clocks go by."""
        return self._keeper.pulse.now()

    def subscribe(self, listener: Listener) -> None:
        """Have `listener(id, version)` called after each new version, with `None` for a deletion."""
        self.follow(
            lambda bulletin: listener(bulletin.id, bulletin.version) if bulletin.moved else None, tuple
        )

    def follow(self, listener: Callable[[Bulletin], None], watched: Callable[[], Collection[str]]) -> None:
        """Have `listener` hear of each public change, on any thread. It must not block.

        After a gap in word from other servers, it hears how each of the `watched` tables stands.
        """
        self._keeper.listeners.append(listener)
        self._watched.append(watched)

    def _catch_up(self) -> None:
        for bulletin in self._storage.bulletins({id for watched in self._watched for id in watched()}):
            self._keeper.announce(bulletin)

    def _add(self, start: Change, owner: str | None) -> Table:
        start, seats = opening.with_keys(start, owner)
        return replace(self._keeper.add(start), seats=seats)

    def _answer(self, id: str, token: str | None, version: int, deed: SeatDeed) -> Table:
        def if_current(table: Table, seat: int) -> Change | None:
            changes.check_version(table, version)
            return deed(table, seat)

        return self.act(id, token, if_current)

    def _check_room(self, seats: Sequence[Seat]) -> None:
        limit = self._tables_an_hour
        if limit is not None and self._storage.count_created_within(HOUR) >= limit:
            raise TooManyTables(
                N_("This server starts at most {limit} tables an hour. Try again later."), {"limit": limit}
            )
        limit = self._busy_tables
        if limit is not None and any(seat.bot for seat in seats) and self._storage.count_pending() >= limit:
            raise TooManyTables(
                N_("This server’s bots are busy at {limit} tables. Try again later, or without bots."),
                {"limit": limit},
            )
