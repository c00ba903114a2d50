"""The building phase in words."""

from collections.abc import Iterator

from spacetable.core.errors import N_
from spacetable.games.star_architect.drawing.explaining import powers
from spacetable.games.star_architect.drawing.explaining.case import (
    GRAVE,
    MAJOR,
    MINOR,
    NOTABLE,
    PLAIN,
    SLIGHT,
    Account,
    Case,
    Reason,
)
from spacetable.games.star_architect.orders.outlook import supplied
from spacetable.games.star_architect.rules import building, markers
from spacetable.games.star_architect.rules.cards import ENERGY, PEOPLE, Card
from spacetable.games.star_architect.rules.grid import STEPS, sides_in
from spacetable.games.star_architect.rules.moves import BUILD, Move
from spacetable.games.star_architect.rules.station import Station, carries_bonus
from spacetable.games.star_architect.rules.supply import BASIC_SUPPLY

# By the side of the new card on which its neighbour lies.
LABELS = (
    N_("Build the {card} south of the {other}"),
    N_("Build the {card} west of the {other}"),
    N_("Build the {card} north of the {other}"),
    N_("Build the {card} east of the {other}"),
    N_("Build the {card} on the deck below the {other}"),
    N_("Build the {card} on the deck above the {other}"),
)


def account(case: Case, move: Move) -> Account:
    _ = case.gettext
    if move.kind != BUILD:
        label = _("Build nothing more") if case.position.plays else _("Build nothing")
        return Account(label, list(_passing(case)))
    card, after = case.position.cards.by_id[move.card], case.after(building.play, move)
    old, new = case.player.station, after.players[case.seat].station
    reasons = [*_points(case, card, move.cell, new), *powers.gained(case, card, after)]
    if not case.is_last_turn or building.asks(after, case.seat):
        reasons += [*_links(case, move.cell, new), exits(case, old, new)]
    if gain := powers.windfall(case, after, card.energy, card.people):
        reasons.append(case.say(NOTABLE, _("Brings {markers} at once"), markers=gain))
    reasons += _safety(case, move.cell, new)
    return Account(_label(case, move.cell, new), reasons, {"card": card.id, "move": str(move)})


def _label(case: Case, cell: int, station: Station) -> str:
    """Beside a neighbour that has no twin on the station, if there is one."""
    built = list(case.player.station.cards.values())
    neighbours = {side: station.cards[cell + STEPS[side]] for side in sides_in(station.passages(cell))}
    side = min(neighbours, key=lambda side: built.count(neighbours[side]))
    return case.fill(case.gettext(LABELS[side]), card=station.cards[cell], other=neighbours[side])


def stars(station: Station) -> set[int]:
    cards = station.cards.items()
    return {cell for cell, card in cards if carries_bonus(card, station.passages(cell).bit_count())}


def _points(case: Case, card: Card, cell: int, new: Station) -> Iterator[Reason]:
    _ = case.gettext
    won, price = stars(new) - stars(case.player.station), case.words.price(card.energy, card.people)
    if not won:
        yield Reason(NOTABLE, _("Scores 1 point for {price}").format(price=price), is_price=True)
        return
    if won == {cell}:
        yield case.say(MAJOR, _("Scores 2: the compartment and its star"))
    elif len(won) == 1:
        text = _("Scores 2: the compartment, and the star of the {card} beside it")
        yield case.say(MAJOR, text, card=new.cards[won.pop()])
    else:
        text = _("Scores {points}: the compartment, and a star on each of these: {cards}")
        names = ", ".join(case.words.name(new.cards[each]) for each in sorted(won))
        yield case.say(MAJOR, text, points=1 + len(won), cards=names)
    yield Reason(MINOR, _("Costs {price}").format(price=price), is_price=True)


def _links(case: Case, cell: int, new: Station) -> Iterator[Reason]:
    """Stars that need passages: those brought nearer, and those put out of reach."""
    _ = case.gettext
    old = case.player.station
    for each in (cell, *(cell + step for step in STEPS)):
        card = new.cards.get(each)
        if card is None or card.effect != "link_bonus":
            continue
        passages = new.passages(each).bit_count()
        if _unblocked(new, each) < card.amount:
            if each == cell or _unblocked(old, each) >= card.amount:
                yield case.say(
                    MAJOR, _("A wall blocks an airlock that the {card} needs for its star"), card=card
                )
        elif passages < card.amount and (each == cell or new.passages(each) != old.passages(each)):
            text = case.ngettext(
                "Leaves the {card} {count} passage short of its star",
                "Leaves the {card} {count} passages short of its star",
                card.amount - passages,
            )
            yield case.say(NOTABLE, text, card=card, count=card.amount - passages)


def _unblocked(station: Station, cell: int) -> int:
    return (station.openings(station.cards[cell]) & ~station.site(cell).walls).bit_count()


def exits(case: Case, old: Station, new: Station) -> Reason:
    if not new.exits:
        return case.say(GRAVE, case.gettext("Closes your last exit, so nothing more can be built"))
    if new.exits == old.exits:
        text = case.ngettext("Leaves {count} exit, as before", "Leaves {count} exits, as before", new.exits)
        return case.say(SLIGHT, text, count=new.exits)
    text = case.ngettext(
        "Leaves {count} exit instead of {old}", "Leaves {count} exits instead of {old}", new.exits
    )
    return case.say(MAJOR if min(old.exits, new.exits) < 2 else PLAIN, text, count=new.exits, old=old.exits)


def _safety(case: Case, cell: int, new: Station) -> Iterator[Reason]:
    _ = case.gettext
    for each in case.player.station.exposed:
        if each not in new.exposed:
            card = new.cards[each]
            yield case.say(PLAIN if card.effect else MINOR, _("Makes your exposed {card} safe"), card=card)
    if cell in new.exposed:
        yield case.say(SLIGHT, _("With one passage, the {card} is exposed"), card=new.cards[cell])


def _passing(case: Case) -> Iterator[Reason]:
    _ = case.gettext
    position, station = case.position, case.player.station
    builds = [move for move in building.legal_moves(position) if move.kind == BUILD]
    if builds:
        options = [station.with_compartment(move.cell, position.cards.by_id[move.card]) for move in builds]
        best = 1 + max(each.bonuses for each in options) - station.bonuses
        text = case.ngettext(
            "Gives up a build that scores {count} point", "Gives up a build that scores {count} points", best
        )
        yield Reason(NOTABLE, text.format(count=best), is_price=True)
        if not case.is_last_turn and not any(each.exits for each in options):
            yield case.say(MAJOR, _("Any build would close your last exit"))
        if case.held(ENERGY) or case.held(PEOPLE):
            kept = case.words.price(case.held(ENERGY), case.held(PEOPLE))
            yield case.say(MINOR, _("Keeps {markers}"), markers=kept)
    elif not station.exits:
        yield case.say(GRAVE, _("Your station has no exit to build on"))
    else:
        yield case.say(GRAVE, _("No card in your hand both fits and is affordable"))
    if not case.is_last_turn:
        yield from _next_supply(case)


def _next_supply(case: Case) -> Iterator[Reason]:
    _ = case.gettext
    position, now = case.position, case.affordable(case.position)
    later = case.affordable(supplied(position, case.seat, position.turn + 1))
    if dear := next((card for card in later if card not in now), None):
        yield case.say(NOTABLE, _("With a normal supply, you can pay for the {card} next turn"), card=dear)
    due = BASIC_SUPPLY + position.turn % 2 * case.player.power("income_energy")
    if (lost := case.held(ENERGY) + due - markers.energy_limit(position, case.seat)) > 0:
        text = case.ngettext(
            "Leaves no room for {count} energy of a normal supply",
            "Leaves no room for {count} energy of a normal supply",
            lost,
        )
        yield case.say(PLAIN, text, count=lost)
