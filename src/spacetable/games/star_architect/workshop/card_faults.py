"""What can be wrong with one card, whatever the others are."""

from collections.abc import Iterator, Sequence

from spacetable.core.errors import BadInput, quoted
from spacetable.core.packs import Fault, Row
from spacetable.core.spelling import by_likeness, suggesting
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.rules.cards import COMPARTMENT, CONTROL, ENERGY_CARD
from spacetable.games.star_architect.rules.effects import KEYWORDS
from spacetable.games.star_architect.rules.grid import SIDES
from spacetable.games.star_architect.rules.hiring import MOST_REBATE

AMOUNTS = range(1, 100)
# A card that asked for more would promise what the rules never give.
OTHER_AMOUNTS = {
    "cap_people": range(100),
    "link_bonus": range(1, len(SIDES) + 1),
    "rebate": range(1, MOST_REBATE + 1),
    "storage": range(1, 10),
}

_MOST_EXAMPLES = 3
# Everyday words, and the words of effects that they may stand for. They only put examples in order.
_HINTS = {
    **dict.fromkeys(("per", "each", "every", "turn", "round", "produce", "produces"), ("income",)),
    **dict.fromkeys(("take", "takes"), ("gain", "steal")),
    **dict.fromkeys(("pay", "pays", "spend"), ("lose", "toll")),
    **dict.fromkeys(("store", "stores", "hold", "holds"), ("storage",)),
    **dict.fromkeys(("no", "not", "cannot", "skip"), ("ban",)),
    **dict.fromkeys(("destroy", "destroys"), ("wreck",)),
    "card": ("draw",),
}

# A column, and what is wrong in it.
Flaw = tuple[str, BadInput]


def in_sheet(sheet: str, rows: Sequence[Row]) -> Iterator[Fault]:
    kind = card_sets.SHEETS[sheet]
    for number, row in enumerate(rows):
        flaws = [*_sides(kind, row), *_effect(kind, row)] or list(_link_bonus(kind, row))
        yield from (Fault(reason, sheet, number, column) for column, reason in flaws)


def _sides(kind: str, row: Row) -> Iterator[Flaw]:
    for column, among in (("Airlocks", phrases.EDGES), ("Hatches", phrases.HATCHES)):
        try:
            sides = phrases.sides(row.get(column, ""), among)
        except BadInput as reason:
            yield column, reason
        else:
            if not sides and column == "Airlocks" and kind in (CONTROL, COMPARTMENT):
                yield column, BadInput("A compartment needs an airlock, or nothing could ever join it.")


def _effect(kind: str, row: Row) -> Iterator[Flaw]:
    text = row.get("Effect", "")
    beside = int(row["N"]) if "N" in row else None
    read = phrases.effect(text)
    if read is None:
        yield "Effect", _unknown(kind, text, beside)
        return
    keyword, amount = read
    if keyword and kind not in KEYWORDS[keyword]:
        sheets = ", ".join(sheet for sheet, other in card_sets.SHEETS.items() if other in KEYWORDS[keyword])
        details = {"effect": quoted(text), "sheets": sheets}
        yield "Effect", BadInput("This kind of card cannot have {effect}. It is for: {sheets}.", details)
    elif not keyword and kind == ENERGY_CARD:
        yield "Effect", BadInput("A bonus energy card needs an effect, such as “gain 2 energy”.")
    elif not keyword and (amount is not None or beside):
        yield "N" if amount is None else "Effect", BadInput("There is an amount, but no effect.")
    elif keyword:
        yield from _amount(keyword, amount, beside)


def _unknown(kind: str, text: str, beside: int | None) -> BadInput:
    words, amounts = phrases.split(text)
    if len(amounts) > 1:
        return BadInput(
            "A card has one effect, with one amount at most, unlike {text}.", {"text": quoted(text)}
        )
    amount = amounts[0] if amounts else beside or 1
    reason = BadInput("{text} is not an effect.", {"text": quoted(text)})
    if meant := next(phrases.mistyped(words), None):
        return suggesting(reason, _example(meant, amount))
    typed = {*words, *(hint for word in words for hint in _HINTS.get(word, ()))}
    if "income" in typed:
        typed.discard("gain")  # which happens only once
    known = (_example(keyword, amount) for keyword, kinds in KEYWORDS.items() if kind in kinds)
    nearest = by_likeness(typed, known, lambda example: set(phrases.split(example)[0]))
    # Translators: {reason} is a whole sentence. {examples} are English phrases, and “keywords” stays English.
    return BadInput(
        "{reason} The nearest that this kind of card can have: {examples}. "
        "The sheet “keywords” of an exported pack lists them all.",
        {"reason": reason, "examples": ", ".join(map(quoted, nearest[:_MOST_EXAMPLES]))},
    )


def _example(keyword: str, amount: int) -> str:
    """With the nearest amount that it takes."""
    span = OTHER_AMOUNTS.get(keyword, AMOUNTS)
    return phrases.spell(keyword, min(max(amount, span[0]), span[-1]))


def _amount(keyword: str, amount: int | None, beside: int | None) -> Iterator[Flaw]:
    """`amount` is the phrase's own, and `beside` that of the column N."""
    column, given = ("N", beside) if amount is None else ("Effect", amount)
    details: dict[str, object] = {"effect": quoted(phrases.spell(keyword, "N"))}
    span = OTHER_AMOUNTS.get(keyword, AMOUNTS)
    if not phrases.takes_amount(keyword):
        if amount is not None or beside:
            yield column, BadInput("{effect} takes no amount.", details)
    elif given is None:
        details = {"example": quoted(phrases.spell(keyword, 2))}
        yield "Effect", BadInput("This effect needs an amount, as in {example}.", details)
    elif beside not in (None, given):
        details = {"amount": given, "beside": beside}
        yield "N", BadInput("The effect says {amount}, but N says {beside}. Keep one of the two.", details)
    elif given not in span:
        details |= {"least": span[0], "most": span[-1], "amount": given}
        if len(span) == 2:
            yield column, BadInput("In {effect}, N must be {least} or {most}, not {amount}.", details)
        else:
            yield column, BadInput("In {effect}, N must be from {least} to {most}, not {amount}.", details)


def _link_bonus(kind: str, row: Row) -> Iterator[Flaw]:
    card = card_sets.card(kind, row)
    if card.effect != "link_bonus":
        return
    if card.bonus:
        yield "Bonus", BadInput("A compartment has one star at most: a printed bonus or a link bonus.")
    if card.amount > (most := (card.airlocks | card.hatches).bit_count()):
        reason = BadInput(
            "This link bonus could never be earned. Passages needed: {needed}. Airlocks and hatches: {most}.",
            {"needed": card.amount, "most": most},
        )
        yield "Effect", reason
