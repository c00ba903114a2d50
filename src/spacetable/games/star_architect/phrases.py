"""Effects and sides as a person types them, such as `gain 2 energy` and `N, E`. See docs/star-cards.md."""

import re
from collections.abc import Iterator, Sequence

from spacetable.core.errors import BadInput, quoted
from spacetable.core.spelling import is_slip
from spacetable.games.star_architect.rules.grid import EDGE_COUNT, SIDES

# How each keyword is typed. `{n}` is its amount.
FORMS = {
    "gain_energy": "gain {n} energy",
    "gain_people": "gain {n} people",
    "draw": "draw {n}",
    "storage": "storage {n}",
    "income_energy": "income {n} energy",
    "income_people": "income {n} people",
    "boost": "boost {n}",
    "rebate": "rebate {n}",
    "link_bonus": "link bonus {n}",
    "dead_end_energy": "dead end {n} energy",
    "junction_people": "junction {n} people",
    "guard": "guard",
    "trick_energy": "steal {n} energy",
    "trick_people": "steal {n} people",
    "trick_card": "steal card",
    "trick_wreck": "wreck",
    "lose_energy": "lose {n} energy",
    "lose_people": "lose {n} people",
    "cap_people": "cap {n} people",
    "toll_energy": "toll {n} energy",
    "toll_people": "toll {n} people",
    "ban_hire": "ban hire",
    "ban_energy": "ban energy",
    "ban_build": "ban build",
    "ban_supply": "ban supply",
    "ban_guard": "ban guard",
    "allow_energy": "allow energy",
    "allow_build": "allow build",
}
SIDE_WORDS = ("north", "east", "south", "west", "up", "down")
EDGES = range(EDGE_COUNT)
HATCHES = range(EDGE_COUNT, len(SIDES))

_SAME = {
    "person": "people",
    "cards": "card",
    "hiring": "hire",
    "building": "build",
    **dict.fromkeys(("get", "gets", "receive", "receives"), "gain"),
    **{f"{verb}s": verb for verb in ("gain", "draw", "lose", "steal", "wreck", "guard")},
}
_KEYWORDS = {
    **{tuple(keyword.split("_")): keyword for keyword in FORMS},
    **{tuple(form.replace("{n}", "").split()): keyword for keyword, form in FORMS.items()},
    ("draw", "card"): "draw",
    ("gain", "card"): "draw",
    ("rebate", "people"): "rebate",
    ("steal", "a", "card"): "trick_card",
    **dict.fromkeys([(), ("none",), ("-",)], ""),
}
_AMOUNT = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?")


def takes_amount(keyword: str) -> bool:
    return "{n}" in FORMS.get(keyword, "")


def spell(keyword: str, amount: object) -> str:
    return FORMS[keyword].format(n=amount) if keyword else ""


def split(text: str) -> tuple[list[str], list[int]]:
    """A phrase's words and its amounts."""
    parts = re.sub(r"_|(?<=[a-z])-(?=[a-z])", " ", text.casefold()).removesuffix(".").split()
    amounts = [_AMOUNT.fullmatch(part) for part in parts]
    words = [_SAME.get(part, part) for part, amount in zip(parts, amounts, strict=True) if not amount]
    return words, [int(amount[1]) for amount in amounts if amount]


def effect(text: str) -> tuple[str, int | None] | None:
    """The keyword, which is empty for no effect, and the amount if there is one. `None` if unreadable."""
    words, amounts = split(text)
    if (words, amounts) == (["steal", "card"], [1]):
        amounts = []
    if (words, amounts) == (["draw", "a", "card"], []):
        return "draw", 1
    if tuple(words) not in _KEYWORDS or len(amounts) > 1:
        return None
    return _KEYWORDS[tuple(words)], amounts[0] if amounts else None


def mistyped(words: Sequence[str]) -> Iterator[str]:
    """The keywords that these words would spell but for slips."""
    for known, keyword in _KEYWORDS.items():
        if keyword and len(known) == len(words) and all(map(is_slip, words, known)):
            yield keyword


def sides(text: str, among: range) -> int:
    """A bit for each side that `text` names, by its letter or in full. Raises `BadInput`."""
    letters = ""
    for word in re.split(r"[\s,;/+&|.-]+", text.casefold()):
        letters += word[0] if word in SIDE_WORDS else word
    bits = {SIDES[side].lower(): 1 << side for side in among}
    if not set(letters) <= set(bits):
        if among == EDGES:
            raise BadInput(
                "{text} is not a list of edges. Use N, E, S and W, for north, east, south and west.",
                {"text": quoted(text)},
            )
        raise BadInput(
            "{text} is not a list of hatches. Use U for up and D for down.", {"text": quoted(text)}
        )
    if len(set(letters)) < len(letters):
        raise BadInput("{text} names a side twice.", {"text": quoted(text)})
    return sum(bits[letter] for letter in letters)
