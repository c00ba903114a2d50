"""Where on the table the coach's suggestions are marked."""

from collections.abc import Iterator, Sequence

from spacetable.games.mars_dice.rules import actions, dice

# A kind of thing, and which: a space, pool colour or standard action by name, a card by id, a card's
# action by its move, or one of the viewer's dice by its place.
Place = tuple[object, ...]


def marks(hints: Sequence[Sequence[str]], held: list[int], *, mine: bool) -> dict[Place, int]:
    """The number of the best hint for each place. `mine` says that the dice shown are the mover's."""
    found: dict[Place, int] = {}
    for number, moves in enumerate(hints, 1):
        for place in _places(moves, dice.names(held) if mine else []):
            found.setdefault(place, number)
    return found


def _places(moves: Sequence[str], held: list[str]) -> Iterator[Place]:
    left = list(enumerate(held))
    for move in moves:
        match move.split():
            case ["place", space]:
                yield "space", space
            case ["take", colour]:
                yield "pool", colour
            case ["use", *_action]:
                yield "action", move
            case ["play" | "discard" | "pick" | "keep" | "ready" | "corporation" | "produce", id]:
                yield "card", id
            case ["turn", name, _]:
                yield from [("die", place) for place, each in left if each == name][:1]
            case ["return" | "give" | "lose", name] if alike := [each for each in left if each[1] == name]:
                left.remove(alike[-1])
                yield "die", alike[-1][0]
            case [name] if name in actions.STANDARD and not any(each.startswith("place") for each in moves):
                yield "standard", name
