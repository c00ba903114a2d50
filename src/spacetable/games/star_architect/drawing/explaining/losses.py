"""Tolls and dirty tricks in words."""

from collections.abc import Iterator

from spacetable.games.star_architect.drawing.explaining import builds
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
from spacetable.games.star_architect.rules import event_phase, markers, tricks
from spacetable.games.star_architect.rules.cards import ENERGY, HERO, RESOURCES, Card
from spacetable.games.star_architect.rules.moves import PAY, TRICK, Move
from spacetable.games.star_architect.rules.position import Position

LASTING = ("storage", "income_energy", "income_people", "boost", "rebate")


def toll(case: Case, move: Move) -> Account:
    _ = case.gettext
    event, after = case.position.event(), case.after(event_phase.play, move)
    price = case.words.markers(RESOURCES[event.resource], event.amount)
    if move.kind == PAY:
        left = case.held(event.resource, after)
        reasons = [
            case.say(MAJOR, _("Keeps every compartment, and its point")),
            case.say(PLAIN, _("Costs {price}, and leaves you {left}"), price=price, left=left),
        ]
        return Account(_("Pay the toll"), reasons)
    old, new = case.player.station, after.players[case.seat].station
    lost = case.player.score() - after.players[case.seat].score()
    text = case.ngettext("Loses {count} point", "Loses {count} points", lost)
    reasons = [Reason(GRAVE, text.format(count=lost), is_price=True), *_damage(case, case.seat, move, after)]
    if case.held(event.resource) >= event.amount:
        reasons.append(case.say(NOTABLE, _("Saves {markers} on the toll"), markers=price))
    else:
        reasons.append(case.say(MINOR, _("You cannot pay the toll")))
    reasons.append(builds.exits(case, old, new))
    return Account(case.fill(_("Wreck your {card}"), card=old.cards[move.cell]), reasons, {"move": str(move)})


def _damage(case: Case, owner: int, move: Move, after: Position) -> Iterator[Reason]:
    """What a wreck takes besides the compartment's point."""
    _ = case.gettext
    old, new = case.position.players[owner].station, after.players[owner].station
    card = old.cards[move.cell]
    for cell in builds.stars(old) - builds.stars(new) - {move.cell}:
        yield case.say(MAJOR, _("The {card} beside it loses its star"), card=old.cards[cell])
    if spilt := markers.held(case.position, owner, ENERGY) - markers.held(after, owner, ENERGY):
        text = _("The energy limit falls to {limit}, which spills {markers}")
        limit = markers.energy_limit(after, owner)
        yield case.say(MAJOR, text, limit=limit, markers=case.words.markers("energy", spilt))
    elif card.effect in LASTING:
        effect = case.words.text(card).removesuffix(".")
        yield case.say(NOTABLE, _("Ends its effect: “{effect}”"), effect=effect)
    for cell in set(new.exposed) - set(old.exposed):
        yield case.say(MINOR, _("Leaves the {card} exposed"), card=new.cards[cell])


def trick(case: Case, move: Move) -> Account:
    _ = case.gettext
    if move.kind != TRICK:
        return Account(_("Play no trick"), list(_sparing(case)))
    card, name = case.position.cards.by_id[move.card], case.names[move.number]
    if card.kind == HERO:
        price = Reason(MINOR, case.fill(_("Uses up the one trick of the {card}"), card=card), is_price=True)
    else:
        price = case.say(MINOR, _("Costs nothing: this turn’s event gives the trick"))
    reasons = [*_loot(case, card, move), price, _standing(case, move.number)]
    if card.effect == "trick_wreck":
        wrecked = case.position.players[move.number].station.cards[move.cell]
        draft = {"card": card.id, "look": str(move.number), "move": str(move)}
        return Account(case.fill(_("Wreck {name}’s {card}"), name=name, card=wrecked), reasons, draft)
    return Account(case.fill(_("Use the {card} against {name}"), name=name, card=card), reasons)


def _loot(case: Case, card: Card, move: Move) -> Iterator[Reason]:
    _, ngettext = case.gettext, case.ngettext
    rival, name = case.position.players[move.number], case.names[move.number]
    after = case.after(tricks.play, move)
    if card.effect == "trick_wreck":
        lost = rival.score() - after.players[move.number].score()
        text = ngettext("{name} loses {count} point", "{name} loses {count} points", lost)
        yield case.say(GRAVE, text, name=name, count=lost)
        yield from _damage(case, move.number, move, after)
        if not rival.station.exits and not case.is_last_turn:
            yield case.say(MAJOR, _("Gives {name} an exit to build on again"), name=name)
    elif card.effect == "trick_card":
        text = _("Takes a random card from {name}, who holds {count}")
        yield case.say(GRAVE, text, name=name, count=len(rival.hand))
    else:
        taken = case.words.markers(
            RESOURCES[card.resource], tricks.loot(case.position, case.seat, card, move.number)
        )
        left = markers.held(after, move.number, card.resource)
        text = _("Takes {markers} from {name}, who is left with {left}")
        yield case.say(GRAVE, text, markers=taken, name=name, left=left)


def _standing(case: Case, rival: int) -> Reason:
    name, lead = case.names[rival], case.position.players[rival].score() - case.player.score()
    if not lead:
        return case.say(SLIGHT, case.gettext("Hits {name}, who is level with you"), name=name)
    text = case.ngettext(
        "Hits {name}, who is {count} point ahead of you",
        "Hits {name}, who is {count} points ahead of you",
        lead,
    )
    return case.say(PLAIN, text, name=name, count=lead)


def _sparing(case: Case) -> Iterator[Reason]:
    _ = case.gettext
    playable = {move.card for move in tricks.legal_moves(case.position)}
    for card in tricks.sources(case.position, case.seat):
        if card.id not in playable:
            continue
        if card.kind != HERO:
            yield case.say(MAJOR, _("Lets the free trick of this turn’s event go by"))
        elif case.is_last_turn:
            yield case.say(MAJOR, _("Lets the last chance to use the {card} go by"), card=card)
        else:
            yield case.say(NOTABLE, _("Keeps the trick of the {card} for a later turn"), card=card)
    yield case.say(MINOR, _("Takes nothing from any rival"))
