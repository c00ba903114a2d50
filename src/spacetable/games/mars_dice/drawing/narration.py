"""Events as sentences."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import Any

from spacetable.core.drawing import LogLine
from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.games.mars_dice.drawing.quantities import GOODS
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.rules.content import Content
from spacetable.games.mars_dice.rules.position import NOBODY

# A name after a slash is a variant, by the event's subject.
SENTENCES = {
    "dealt_afresh": N_("The game starts again from another deal."),
    "starts": N_("{name} is the first player."),
    "founded": N_("{name} leads {subject}."),
    # Translators: in the log, {dice}, {old} and {count} are direct objects, such as "2 plants" or "3 cards".
    "gave": N_("{name} gives {dice} to {rival}, the last player."),
    "round": N_("Turn {number}: {name}"),
    "turn": N_("{name}’s turn."),
    "produces": N_("{name} takes a production turn."),
    "returned": N_("{name} returns {dice}."),
    "discarded": N_("{name} discards {count}."),
    "drew": N_("{name} draws {count}."),
    "looked": N_("{name} looks at {count}."),
    "saw": N_("You see: {cards}."),
    "reshuffled": N_("The discard pile becomes a new deck."),
    "rolled": N_("{name} rolls {dice}."),
    "gained": N_("{name} gains {dice}."),
    "short": N_("The pool ran short, so {name} gains a wild."),
    "paid": N_("{name} pays {dice}."),
    "turned": N_("{name} turns {old} to {face}."),
    "lost": N_("{name} loses {dice} to the attack."),
    "played": N_("{name} plays {subject}."),
    "used": N_("{name} uses {subject}."),
    "readied": N_("{name} readies {subject}."),
    "triggered": N_("{name}’s {subject} reacts."),
    "scored": N_("{name} scores {number} VP."),
    "raised/temperature": N_("{name} warms Mars to {number} °C, for 2 VP."),
    "raised/oxygen": N_("{name} raises oxygen to {number}%, for 2 VP."),
    "raised/oceans": N_("That is ocean number {number}, for 2 VP."),
    "topped_up": N_("{name} scores only 1 VP, as that is complete: {subject}."),
    "placed": N_("{name} places a tile on {space}: {tile}."),
    "placed/setup": N_("A starting tile goes on {space}: {tile}."),
    "picks": N_("{name} gets a bonus card."),
    "claimed": N_("{name} takes the milestone {subject}, worth 4 VP."),
    "expired": N_("The milestone {subject} expires."),
    "last_turns": N_("The end is triggered: everyone has one last turn."),
    "game_over": N_("The game is over."),
}
ROUTINE = frozenset(["turn", "returned", "discarded", "drew", "paid", "gained", "scored", "saw"])


def narrate(
    event: Event, players: Sequence[str], content: Content, translations: NullTranslations
) -> LogLine:
    data, _ = event.data, translations.gettext
    variant = "setup" if data["seat"] == NOBODY else data.get("subject")
    template = SENTENCES.get(f"{event.kind}/{variant}") or SENTENCES[event.kind]
    text = _(template).format_map(_fields(event, players, content, translations))
    if event.kind == "round":
        return LogLine(text, chapter=_("Turn {number}").format(number=data["number"]))
    style = "private" if event.audience else "turn" if event.kind == "turn" else ""
    return LogLine(text, style=f"{style} deed seat-{max(data['seat'], 0)}", routine=event.kind in ROUTINE)


def _fields(
    event: Event, players: Sequence[str], content: Content, translations: NullTranslations
) -> dict[str, Any]:
    words = Words(translations, content.special_tiles)
    fields = dict(event.data)
    for key, value in event.data.items():
        match key:
            case "seat":
                fields["name"] = players[value]
            case "rival":
                fields[key] = players[value]
            case "number":
                fields[key] = str(value).replace("-", "−")
                fields["count"] = GOODS["card"](translations, value).format(n=value)
            case "dice":
                fields |= {
                    key: words.listed(value),
                    "old": words.listed(value[:1]),
                    "face": words.name(value[-1]),
                }
            case "cards":
                fields[key] = ", ".join(words.title(content.by_id[id]) for id in value)
            case "tile":
                fields[key] = words.name(value)
            case "subject" if event.kind in ("claimed", "expired"):
                fields[key] = next(words.title(each) for each in content.milestones if each.id == value)
            case "subject" if event.kind in ("raised", "topped_up"):
                fields[key] = words.name(value)
            case "subject" if value:
                fields[key] = words.title(content.by_id[value])
    return fields
