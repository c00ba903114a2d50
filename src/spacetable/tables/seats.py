"""Who sits at a table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from spacetable import bots
from spacetable.core.errors import N_, BadSetup, quoted

# Translators: bots are named after astronomers.
BOT_NAMES = (N_("Kepler"), N_("Hypatia"), N_("Tycho"), N_("Leavitt"), N_("Halley"), N_("Rubin"))


@dataclass(frozen=True, slots=True)
class Seat:
    """A person, or the bot of level `bot`. An `open` seat is for whoever comes with the invitation.

    Tokens are not stored, so `token` is known only in what `Host.create` returns and in a browser's own
    `Host.summaries`.
    """

    name: str = ""
    bot: str | None = None
    token: str | None = field(default=None, repr=False)
    open: bool = False


def fill_seats(wanted: Sequence[Seat], gettext: Callable[[str], str] = N_) -> tuple[Seat, ...]:
    """Give each nameless bot a name. It is stored like a person's, so every reader sees the same one."""
    names = _spare_names({seat.name.strip().casefold() for seat in wanted}, gettext)
    return tuple(_fill(seat, names) for seat in wanted)


def names_of(seats: Sequence[Seat]) -> tuple[str, ...]:
    """The players as the game knows them, with a placeholder for a nameless open seat."""
    return tuple(seat.name or (f"Seat {number}" if seat.open else "") for number, seat in enumerate(seats, 1))


def people_in(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.bot]


def check_level(level: str) -> None:
    if level not in bots.LABELS:
        raise BadSetup(
            "There is no bot called {name}. The bots are: {bots}.",
            {"name": quoted(level), "bots": ", ".join(bots.LABELS)},
        )


def _fill(seat: Seat, names: Iterator[str]) -> Seat:
    if seat.bot is None:
        return Seat(seat.name, open=seat.open)
    check_level(seat.bot)
    if seat.open:
        raise BadSetup("A seat is either a bot’s or open, not both.")
    return Seat(seat.name if seat.name.strip() else next(names), seat.bot)


def _spare_names(taken: set[str], gettext: Callable[[str], str]) -> Iterator[str]:
    names = chain(map(gettext, BOT_NAMES), (f"Probe {number}" for number in count(1)))
    return (name for name in names if name.casefold() not in taken)
