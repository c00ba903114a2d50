"""Who sits at a table, and the tokens that prove it."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import chain, count

from spacetable import bots
from spacetable.core.errors import N_, BadSetup, quoted
from spacetable.tables.errors import NoToken, WrongToken

BOT_NAMES = ("Kepler", "Hypatia", "Tycho", "Leavitt", "Halley", "Rubin")


@dataclass(frozen=True, slots=True)
class Seat:
    """A person, or the bot of level `bot`.

    A person's `token` is known at a one-screen table, whose owner holds every seat. At any other it
    is known only in what `Host.create` returns, since just its digest is stored.
    """

    name: str = ""
    bot: str | None = None
    token: str | None = field(default=None, repr=False)


def fill_seats(wanted: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give each person a new token and each nameless bot a name."""
    names = _spare_names({seat.name.strip().casefold() for seat in wanted})
    return tuple(_fill(seat, names) for seat in wanted)


def digest(secret: str) -> str:
    # Tokens are random and long, so a fast unsalted hash gives nothing away.
    return sha256(secret.encode(errors="replace")).hexdigest()


def find_seat(digests: Sequence[str | None], token: str | None) -> int:
    if not token:
        raise NoToken(N_("Only a player at this table can do that. Use your seat’s link or token."))
    given = digest(token)
    for seat, known in enumerate(digests):
        if known is not None and secrets.compare_digest(known, given):
            return seat
    raise WrongToken(N_("This link or token belongs to no seat at this table."))


def _fill(seat: Seat, names: Iterator[str]) -> Seat:
    if seat.bot is None:
        return Seat(seat.name, token=secrets.token_urlsafe(24))
    if seat.bot not in bots.LABELS:
        raise BadSetup(
            "There is no bot called {name}. The bots are: {bots}.",
            {"name": quoted(seat.bot), "bots": ", ".join(bots.LABELS)},
        )
    return Seat(seat.name if seat.name.strip() else next(names), seat.bot)


def _spare_names(taken: set[str]) -> Iterator[str]:
    names = chain(BOT_NAMES, (f"Probe {number}" for number in count(1)))
    return (name for name in names if name.casefold() not in taken)
