"""A card's effect as a sentence, made from the keyword and amount that the rules play."""

from gettext import NullTranslations

from spacetable.core.errors import N_
from spacetable.games.star_architect.rules.cards import EVENT, Card
from spacetable.games.star_architect.rules.markers import ENERGY_PER_STORAGE

WITHOUT_AMOUNT = {
    "guard": N_("Stops tricks, and events that hit the unguarded."),
    "trick_card": N_("Trick: steal a random card."),
    "trick_wreck": N_("Trick: wreck an exposed compartment."),
    "ban_hire": N_("No hiring this turn."),
    "ban_energy": N_("No energy cards this turn."),
    "ban_build": N_("No building this turn."),
    "ban_supply": N_("This turn’s supply brings only the card and income."),
    "ban_guard": N_("Guards do not protect this turn."),
    "allow_energy": N_("Two energy cards may be played this turn."),
    "allow_build": N_("Two compartments may be built this turn."),
}
WHO = {
    # Translators: {effect} is a whole sentence, such as "Lose 2 people."
    "unguarded": N_("Whoever has no guard: {effect}"),
    "leader": N_("Whoever leads: {effect}"),
    "last": N_("Whoever is last: {effect}"),
}


def text(card: Card, translations: NullTranslations) -> str:
    _ = translations.gettext
    if card.kind == EVENT and not card.effect:
        # Translators: an event with no effect.
        return _("Nothing happens.")
    sentences = [_("1 bonus point.")] if card.bonus else []
    if card.effect in WITHOUT_AMOUNT:
        sentences.append(_(WITHOUT_AMOUNT[card.effect]))
    elif card.effect:
        n = card.amount * (ENERGY_PER_STORAGE if card.effect == "storage" else 1)
        sentences.append(_with_amount(n, translations)[card.effect].format(n=n))
    said = " ".join(sentences)
    if card.kind == EVENT and card.is_trick and card.who not in WHO:
        said = _("Open to all this turn. {effect}").format(effect=said)
    return _(WHO[card.who]).format(effect=said) if card.who in WHO else said


def _with_amount(n: int, translations: NullTranslations) -> dict[str, str]:
    ngettext = translations.ngettext
    return {
        # Translators: this and the next are printed on small cards, so keep them short.
        "gain_energy": ngettext("Gain {n} energy at once.", "Gain {n} energy at once.", n),
        "gain_people": ngettext("Gain {n} person at once.", "Gain {n} people at once.", n),
        "draw": ngettext("Draw {n} card at once.", "Draw {n} cards at once.", n),
        # Translators: a warehouse raises the energy limit by so much.
        "storage": ngettext("Hold {n} more energy.", "Hold {n} more energy.", n),
        "income_energy": ngettext("+{n} energy on even turns.", "+{n} energy on even turns.", n),
        "income_people": ngettext("+{n} person on even turns.", "+{n} people on even turns.", n),
        "boost": ngettext("Energy cards give {n} more.", "Energy cards give {n} more.", n),
        # Translators: a rebate, each time that the owner hires a hero.
        "rebate": ngettext("{n} person back per hire.", "{n} people back per hire.", n),
        "link_bonus": ngettext("Bonus point with {n} passage.", "Bonus point with {n} passages.", n),
        "dead_end_energy": ngettext(
            "Gain {n} energy when you build a card with one airlock.",
            "Gain {n} energy when you build a card with one airlock.",
            n,
        ),
        "junction_people": ngettext(
            "Gain {n} person when you build a card with three or four airlocks.",
            "Gain {n} people when you build a card with three or four airlocks.",
            n,
        ),
        "trick_energy": ngettext("Trick: steal up to {n} energy.", "Trick: steal up to {n} energy.", n),
        "trick_people": ngettext("Trick: steal up to {n} person.", "Trick: steal up to {n} people.", n),
        "lose_energy": ngettext("Lose {n} energy.", "Lose {n} energy.", n),
        "lose_people": ngettext("Lose {n} person.", "Lose {n} people.", n),
        "cap_people": ngettext("Lose all but {n} person.", "Lose all but {n} people.", n),
        "toll_energy": ngettext(
            "Pay {n} energy, or wreck an exposed compartment.",
            "Pay {n} energy, or wreck an exposed compartment.",
            n,
        ),
        "toll_people": ngettext(
            "Pay {n} person, or wreck an exposed compartment.",
            "Pay {n} people, or wreck an exposed compartment.",
            n,
        ),
    }
