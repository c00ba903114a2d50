"""Cards and amounts for a reader. A card's icons come from the keyword and amount that the rules play."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.games.star_architect.drawing import card_texts
from spacetable.games.star_architect.rules.cards import ENERGY_CARD, EVENT, HERO, Card
from spacetable.games.star_architect.rules.markers import ENERGY_PER_STORAGE

# Each phase's name, and the rule that explains it.
PHASES = {
    "event": (N_("Event"), "events"),
    "supply": (N_("Supply"), "supply"),
    "hiring": (N_("Hiring"), "hiring"),
    "energy": (N_("Energy"), "energy-cards"),
    "building": (N_("Building"), "building"),
    # Translators: the last phase of a turn, in which dirty tricks are played.
    "end": (N_("Tricks"), "tricks"),
}
# Translators: the six sides of a compartment, for lists such as "Airlocks: north, east."
SIDE_NAMES = (N_("north"), N_("east"), N_("south"), N_("west"), N_("up"), N_("down"))
KIND_RULES = {EVENT: "events", HERO: "hiring", ENERGY_CARD: "energy-cards"}


@dataclass(frozen=True, slots=True)
class Wording:
    """In `signs`, a word is an icon's name and anything else is printed. `family` colours the card."""

    signs: str
    family: str = "plain"


WORDINGS = {
    "": Wording(""),
    "gain_energy": Wording("+{n} energy", "energy"),
    "gain_people": Wording("+{n} people", "people"),
    "draw": Wording("+{n} card", "cards"),
    "storage": Wording("storage +{room}", "storage"),
    "income_energy": Wording("income +{n} energy", "energy"),
    "income_people": Wording("income +{n} people", "people"),
    "boost": Wording("card +{n} energy", "energy"),
    "rebate": Wording("hero +{n} people", "people"),
    "link_bonus": Wording("{n} link star", "bonus"),
    "dead_end_energy": Wording("dead-end +{n} energy", "energy"),
    "junction_people": Wording("junction +{n} people", "people"),
    "guard": Wording("shield", "guard"),
    "trick_energy": Wording("trick {n} energy", "trick"),
    "trick_people": Wording("trick {n} people", "trick"),
    "trick_card": Wording("trick card", "trick"),
    "trick_wreck": Wording("trick hazard", "trick"),
    "lose_energy": Wording("−{n} energy", "trick"),
    "lose_people": Wording("−{n} people", "trick"),
    "cap_people": Wording("≤{n} people", "trick"),
    "toll_energy": Wording("−{n} energy / hazard", "trick"),
    "toll_people": Wording("−{n} people / hazard", "trick"),
    "ban_hire": Wording("ban hero"),
    "ban_energy": Wording("ban card energy"),
    "ban_build": Wording("ban junction"),
    "ban_supply": Wording("ban energy people"),
    "ban_guard": Wording("ban shield"),
    "allow_energy": Wording("2× card energy", "energy"),
    "allow_build": Wording("2× junction", "cards"),
}
BONUS = Wording("+1 star", "bonus")

_text = lru_cache(maxsize=2000)(card_texts.text)


class Words:
    def __init__(self, translations: NullTranslations) -> None:
        self.translations = translations
        self.gettext = translations.gettext
        self.ngettext = translations.ngettext

    def name(self, card: Card) -> str:
        return str(self.gettext(card.phrase))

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
        # Translators: always what somebody draws or takes, so in the accusative.
        return self.ngettext("{count} card", "{count} cards", count).format(count=count)

    def sides(self, sides: Iterable[int]) -> str:
        return ", ".join(self.gettext(SIDE_NAMES[side]) for side in sides)

    def signs(self, card: Card) -> list[str]:
        signs = " ".join(wording.signs for wording in _wordings(card))
        return signs.format(n=card.amount, room=card.amount * ENERGY_PER_STORAGE).split()

    def family(self, card: Card) -> str:
        return _wordings(card)[0].family

    def text(self, card: Card) -> str:
        return _text(card, self.translations)

    def rule(self, card: Card) -> str:
        """The name of the rule for that kind of card."""
        return KIND_RULES.get(card.kind, "building")

    def halves(self, card: Card) -> list[str]:
        """Its name in one or two lines, as narrow as can be."""
        parts = self.name(card).split()
        cuts = ([" ".join(parts[:cut]), " ".join(parts[cut:])] for cut in range(1, len(parts)))
        return min(cuts, key=lambda lines: max(map(len, lines)), default=parts)

    def about(self, card: Card) -> str:
        text = self.text(card) or self.gettext("1 point, and no effect.")
        return f"{self.name(card)}: {text}"


def _wordings(card: Card) -> list[Wording]:
    return [BONUS] * bool(card.bonus) + [WORDINGS[card.effect]]
