"""A card's effect as icons and as text, both made from the keyword and amount that the rules play."""

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.games.star_architect.rules.cards import EVENT, RESOURCES, Card
from spacetable.games.star_architect.rules.markers import ENERGY_PER_STORAGE

PHASE_NAMES = {
    "event": N_("Event"),
    "supply": N_("Supply"),
    "hiring": N_("Hiring"),
    "energy": N_("Energy"),
    "building": N_("Building"),
    "end": N_("Tricks"),
}
SIDE_NAMES = (N_("north"), N_("east"), N_("south"), N_("west"), N_("up"), N_("down"))
WHO = {
    "unguarded": N_("Whoever has no guard"),
    "leader": N_("Whoever leads"),
    "last": N_("Whoever is last"),
}


@dataclass(frozen=True, slots=True)
class Wording:
    """In `signs`, a word is an icon's name and anything else is printed. `family` colours the card."""

    signs: str
    text: str
    family: str = "plain"


WORDINGS = {
    "": Wording("", ""),
    "gain_energy": Wording("+{n} energy", N_("Gain {markers} at once."), "energy"),
    "gain_people": Wording("+{n} people", N_("Gain {markers} at once."), "people"),
    "draw": Wording("+{n} card", N_("Draw {cards} at once."), "cards"),
    "storage": Wording("storage +{room}", N_("Hold {room} more energy."), "storage"),
    "income_energy": Wording("income +{n} energy", N_("+{markers} on even turns."), "energy"),
    "income_people": Wording("income +{n} people", N_("+{markers} on even turns."), "people"),
    "boost": Wording("card +{n} energy", N_("Energy cards give {n} more."), "energy"),
    "rebate": Wording("hero +{n} people", N_("{people} back per hire."), "people"),
    "link_bonus": Wording("{n} link star", N_("Bonus point with {passages}."), "bonus"),
    "dead_end_energy": Wording(
        "dead-end +{n} energy", N_("Gain {markers} when you build a card with one airlock."), "energy"
    ),
    "junction_people": Wording(
        "junction +{n} people",
        N_("Gain {markers} when you build a card with three or four airlocks."),
        "people",
    ),
    "guard": Wording("shield", N_("Stops tricks, and events that hit the unguarded."), "guard"),
    "trick_energy": Wording("trick {n} energy", N_("Trick: steal up to {markers}."), "trick"),
    "trick_people": Wording("trick {n} people", N_("Trick: steal up to {markers}."), "trick"),
    "trick_card": Wording("trick card", N_("Trick: steal a random card."), "trick"),
    "trick_wreck": Wording("trick hazard", N_("Trick: wreck an exposed compartment."), "trick"),
    "lose_energy": Wording("−{n} energy", N_("Lose {markers}."), "trick"),
    "lose_people": Wording("−{n} people", N_("Lose {markers}."), "trick"),
    "cap_people": Wording("≤{n} people", N_("Lose all but {markers}."), "trick"),
    "toll_energy": Wording(
        "−{n} energy / hazard", N_("Pay {markers}, or wreck an exposed compartment."), "trick"
    ),
    "toll_people": Wording(
        "−{n} people / hazard", N_("Pay {markers}, or wreck an exposed compartment."), "trick"
    ),
    "ban_hire": Wording("ban hero", N_("No hiring this turn.")),
    "ban_energy": Wording("ban card energy", N_("No energy cards this turn.")),
    "ban_build": Wording("ban junction", N_("No building this turn.")),
    "ban_supply": Wording("ban energy people", N_("This turn’s supply brings only the card and income.")),
    "ban_guard": Wording("ban shield", N_("Guards do not protect this turn.")),
    "allow_energy": Wording("2× card energy", N_("Two energy cards may be played this turn."), "energy"),
    "allow_build": Wording("2× junction", N_("Two compartments may be built this turn."), "cards"),
}
BONUS = Wording("+1 star", N_("1 bonus point."), "bonus")


class Words:
    def __init__(self, translations: NullTranslations) -> None:
        self.gettext = translations.gettext
        self.ngettext = translations.ngettext

    def name(self, card: Card) -> str:
        return self.gettext(card.name)

    def markers(self, resource: str, count: int) -> str:
        if resource == "energy":
            # Translators: always what somebody gains, pays, bids or loses, so in the accusative.
            return self.ngettext("{count} energy", "{count} energy", count).format(count=count)
        # Translators: the resource. Always what somebody gains, pays, bids or loses, so in the accusative.
        return self.ngettext("{count} person", "{count} people", count).format(count=count)

    def price(self, energy: int, people: int) -> str:
        amounts = {"energy": self.markers("energy", energy), "people": self.markers("people", people)}
        if energy and people:
            # Translators: as in "3 energy and 1 person".
            return self.gettext("{energy} and {people}").format_map(amounts)
        return amounts["people" if people else "energy"]

    def cards(self, count: int) -> str:
        return self.ngettext("{count} card", "{count} cards", count).format(count=count)

    def sides(self, sides: Iterable[int]) -> str:
        return ", ".join(self.gettext(SIDE_NAMES[side]) for side in sides)

    def signs(self, card: Card) -> list[str]:
        signs = " ".join(wording.signs for wording in _wordings(card))
        return signs.format(n=card.amount, room=card.amount * ENERGY_PER_STORAGE).split()

    def family(self, card: Card) -> str:
        return _wordings(card)[0].family

    def text(self, card: Card) -> str:
        count = card.amount
        fields = {
            "n": count,
            "room": count * ENERGY_PER_STORAGE,
            "markers": self.markers(RESOURCES[card.resource], count),
            "people": self.markers("people", count),
            "cards": self.cards(count),
            "passages": self.ngettext("{count} passage", "{count} passages", count).format(count=count),
        }
        text = " ".join(self.gettext(each.text).format_map(fields) for each in _wordings(card) if each.text)
        if card.kind == EVENT and card.is_trick:
            text = self.gettext("Open to all this turn. {effect}").format(effect=text)
        if card.kind == EVENT and card.who != "all":
            return self.gettext("{who}: {effect}").format(who=self.gettext(WHO[card.who]), effect=text)
        return text

    def about(self, card: Card) -> str:
        return f"{card.name}: {self.text(card) or self.gettext('1 point, and no effect.')}"


def _wordings(card: Card) -> list[Wording]:
    return [BONUS] * bool(card.bonus) + [WORDINGS[card.effect]]
