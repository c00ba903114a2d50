"""What any kind of move may set off: flotations, new presidents, phases, closings and falling prices."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacetable.games.moon21.drawing.explaining.trial import COST, GRAVE, GREAT, MAIN, USEFUL, Reason, Trial
from spacetable.games.moon21.drawing.words import money
from spacetable.games.moon21.rules.components import BEST_COLOUR, CORPORATIONS
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import RUN


def aftermath(trial: Trial) -> Iterator[Reason]:
    _ = trial.gettext
    payout = None
    for event in trial.events:
        data = event.data
        match event.kind:
            case "floated":
                yield GREAT, _floats(trial, data["corporation"])
            case "president":
                yield GREAT, _presidency(trial, data)
            case "receivership":
                yield GREAT, _("Leaves {corporation} in receivership, with no president").format_map(data)
            case "closed":
                yield GRAVE, _("Closes {corporation} for good").format_map(data)
            case "phase":
                yield _phase(trial, data["size"])
            case "rusted":
                yield from _rust(trial, data["size"])
            case "paid_out":
                payout = data
            case "price_moved" if data["new"] != data["old"]:
                yield from _price(trial, data, follows_payout=payout is not None)
                payout = None


def _floats(trial: Trial, name: str) -> str:
    cash = trial.before.cash[trial.before.corporations[CORPORATIONS.index(name)].treasury]
    cash += sum(event.data["money"] for event in trial.events if event.kind in ("bought", "issued"))
    return trial.gettext("Floats {corporation} with {money}").format(corporation=name, money=money(cash))


def _presidency(trial: Trial, data: Mapping[str, Any]) -> str:
    _ = trial.gettext
    name, new = data["corporation"], data["holder"]
    old = trial.before.corporations[CORPORATIONS.index(name)].president
    if new != trial.seat:
        return _("Makes {name} president of {corporation}").format(name=trial.name(new), corporation=name)
    if old in (NOBODY, new):
        return _("Makes you president of {corporation}").format(corporation=name)
    return _("Takes the presidency of {corporation} from {name}").format(
        name=trial.name(old), corporation=name
    )


def _phase(trial: Trial, size: int) -> Reason:
    _ = trial.gettext
    colour = BEST_COLOUR[size]
    if colour == BEST_COLOUR[trial.before.phase]:
        return USEFUL, _("Starts phase {size}").format(size=size)
    opening = (
        _("Starts phase {size}, which allows green tiles"),
        _("Starts phase {size}, which allows brown tiles"),
        _("Starts phase {size}, which allows grey tiles"),
    )
    return COST, opening[colour - 1].format(size=size)


def _rust(trial: Trial, size: int) -> Iterator[Reason]:
    fleets = [(each, (each.at_home + each.at_port).count(size)) for each in trial.before.corporations]
    count = sum(number for _each, number in fleets)
    rivals = sum(number for each, number in fleets if each.president != trial.seat)
    ngettext = trial.translations.ngettext
    if not count:
        return
    if not rivals:
        text = ngettext(
            "Rusts {count} size {size} transport of your own",
            "Rusts {count} size {size} transports of your own",
            count,
        )
    elif rivals == count:
        text = ngettext(
            "Rusts {count} size {size} transport, and none of yours",
            "Rusts {count} size {size} transports, and none of yours",
            count,
        )
    else:
        text = ngettext(
            "Rusts {count} size {size} transport, {own} of them yours",
            "Rusts {count} size {size} transports, {own} of them yours",
            count,
        )
    yield GREAT, text.format(count=count, size=size, own=count - rivals)


def _price(trial: Trial, data: Mapping[str, Any], *, follows_payout: bool) -> Iterator[Reason]:
    _ = trial.gettext
    words = {"corporation": data["corporation"], "old": money(data["old"]), "new": money(data["new"])}
    if not follows_payout:
        yield MAIN, _("Drops {corporation}’s price from {old} to {new}").format_map(words)
    # A run tells of its own payout, and with no transport the fall was coming whatever was done.
    elif trial.move.kind != RUN and trial.before.acting().has_transport:
        yield MAIN, _("Leaves {corporation} with no route, so its price falls to {new}").format_map(words)
