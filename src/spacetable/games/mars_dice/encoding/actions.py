"""The actions. Each is a whole move, but a payment takes one for each resource, and a last for any wilds."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, permutations

from spacetable.core.encoding import Spelling
from spacetable.games.mars_dice.rules.actions import STANDARD, using
from spacetable.games.mars_dice.rules.cards import BONUS, CORPORATION, LARGEST, PROJECT, Card, Effect
from spacetable.games.mars_dice.rules.content import Content
from spacetable.games.mars_dice.rules.dice import COLOURS, DICE_PER_COLOUR, RESOURCES, SYMBOL_OF

PAY_WILDS = "pay wilds"
_VERBS = {PROJECT: ("play", "discard", "keep"), BONUS: ("pick",), CORPORATION: ("corporation",)}


def names(sides: Sequence[Content], spaces: Sequence[str]) -> list[str]:
    cards = sides[0].by_id.values()
    effects = max(len(card.on_play) for card in cards)
    branches = max(_most_branches(each) for side in sides for each in _effect_lists(side))
    faces = [RESOURCES[first : first + 3] for first in range(0, len(RESOURCES), 3)]
    return [
        *["done", "skip", "finish", "produce", "draw", *STANDARD],
        *[f"take {colour}" for colour in COLOURS],
        *[f"turn {old} {new}" for die in faces for old, new in permutations(die, 2)],
        *[f"{verb} {resource}" for verb in ("gain", "lose", "return", "give") for resource in RESOURCES],
        "give wild",
        *[f"pay {count} {resource}" for resource in RESOURCES for count in range(1, DICE_PER_COLOUR + 1)],
        PAY_WILDS,
        *[f"amount {x}" for x in range(1, LARGEST + 1)],
        "resolve",
        *[f"resolve {place + 1}" for place in range(effects)],
        *[f"choose {branch + 1}" for branch in range(branches)],
        *[f"place {space}" for space in spaces],
        *[name for card in cards for name in _card_names(card)],
    ]


def _card_names(card: Card) -> list[str]:
    verbs = [*_VERBS[card.kind], *["ready"] * bool(card.actions), *["produce"] * bool(card.production)]
    uses = [using(card, number) for number in range(len(card.actions))]
    return [f"{verb} {card.id}" for verb in verbs] + uses


def _effect_lists(content: Content) -> Iterator[list[Effect]]:
    for card in content.by_id.values():
        yield from (card.on_play, card.production)
        yield from (action.effects for action in card.actions)
        yield from (trigger.effects for trigger in card.triggers)
    yield from (space.bonus for space in content.spaces)
    yield from (bonus for track in content.tracks for bonus in track.bonuses)


def _most_branches(effects: Iterable[Effect]) -> int:
    counts = [max(len(each.branches), _most_branches(branch)) for each in effects for branch in each.branches]
    return max(counts, default=0)


@lru_cache(maxsize=4096)
def spell(move: str) -> Spelling:
    """The payments for one cost are all as long, so none is the beginning of another."""
    verb, *paid = move.split()
    if verb != "pay":
        return (move,)
    return tuple(
        PAY_WILDS if name == "wild" else f"pay {len(list(alike))} {name}" for name, alike in groupby(paid)
    )


def dice_paid(begun: Spelling) -> dict[int, int]:
    """How many of each resource an unfinished payment has. Wilds would have finished it."""
    return {SYMBOL_OF[resource]: int(count) for _, count, resource in map(str.split, begun)}
