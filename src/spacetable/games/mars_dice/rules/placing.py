"""Tiles: where they may go, and what placing one brings (D36 to D42)."""

from typing import Final

from spacetable.core.refusal import Refusal
from spacetable.games.mars_dice.rules import dice, triggers
from spacetable.games.mars_dice.rules.cards import Effect, SpaceRule
from spacetable.games.mars_dice.rules.content import OCEANS, OXYGEN, Space
from spacetable.games.mars_dice.rules.counting import adjacent
from spacetable.games.mars_dice.rules.position import NOBODY, Position, Tile
from spacetable.games.mars_dice.rules.tasks import Task, resolving, simple

STANDARD_TILES: Final = ("ocean", "greenery", "city")
CITY_VP: Final = 2


def kinds_of(effect: Effect) -> list[str]:
    kinds = [effect.subject if effect.subject in STANDARD_TILES else "special", "any"]
    return [*kinds, effect.counts_as] if effect.counts_as else kinds


def refusal(position: Position, effect: Effect, number: int) -> Refusal | None:
    space = position.content.spaces[number]
    if position.tiles[number] is not None:
        return Refusal("D37", "That space already has a tile.")
    on_ocean = effect.subject == "ocean"
    for rule in effect.space_rules:
        if rule.relation == "on":
            on_ocean = rule.subject == "ocean"
    if space.ocean and not on_ocean:
        return Refusal("D37", "That space is kept for oceans.")
    if on_ocean and not space.ocean:
        return Refusal("D37", "This tile goes on an ocean space.")
    if space.ocean and effect.subject != "ocean" and not _spare_ocean_spaces(position):
        return Refusal("D37", "The ocean spaces that are left are all needed for oceans.")
    if "city" in (effect.subject, effect.counts_as) and adjacent(position, number, "city"):
        return Refusal("D40", "A city may not touch another city.")
    for rule in effect.space_rules:
        if not _meets(position, rule, number):
            return Refusal("D41", "That space is not where the card says that its tile goes.")
    return None


def _spare_ocean_spaces(position: Position) -> bool:
    spaces = position.content.spaces
    free = [number for number, space in enumerate(spaces) if space.ocean and position.tiles[number] is None]
    return len(free) > position.steps_left(OCEANS)


def _meets(position: Position, rule: SpaceRule, number: int) -> bool:
    if rule.relation == "bonus":
        return gives(position.content.spaces[number], rule.subject)
    return rule.relation == "on" or (adjacent(position, number, rule.subject) > 0) == (
        rule.relation == "next to"
    )


def gives(space: Space, what: str) -> bool:
    """Whether a space's bonus is "vp", "card", "wild", or dice of that name."""
    for effect in space.bonus:
        if effect.verb in ("roll", "gain"):
            names = (
                triggers.names_for(effect.symbol)
                if effect.symbol < dice.WILD
                else dice.names([effect.symbol])
            )
            if what in names:
                return True
        elif effect.verb == ("draw" if what == "card" else what):
            return True
    return False


def has_space(position: Position, effect: Effect) -> bool:
    return any(refusal(position, effect, number) is None for number in range(len(position.tiles)))


def place(position: Position, task: Task) -> None:
    """D36: an ocean too many is only a point."""
    position.last_space = NOBODY
    spent = task.effect.subject == "ocean" and _oceans_are_spent(position)
    position.schedule([task.then("step", OCEANS) if spent else task.then("space")])


def _oceans_are_spent(position: Position) -> bool:
    """The track lags while an ocean's space bonus resolves, which may place another."""
    laid = len([tile for tile in position.tiles if tile is not None and tile.name == "ocean"])
    return position.complete(OCEANS) or laid >= position.content.tracks[OCEANS].last


def space_choices(position: Position, task: Task) -> list[str]:
    spaces = enumerate(position.content.spaces)
    return [
        "place " + space.name for number, space in spaces if refusal(position, task.effect, number) is None
    ]


def put(position: Position, task: Task, number: int) -> None:
    tiles = position.tiles.copy()
    tiles[number] = Tile(task.effect.subject, kinds_of(task.effect), task.seat)
    position.tiles = tiles
    position.last_space = number
    if position.events is not None:
        space = position.content.spaces[number].name
        position.report("placed", {"seat": task.seat, "tile": task.effect.subject, "space": space})


def tile_points(position: Position, tile: str, number: int) -> int:
    """D39, D40."""
    if tile == "greenery":
        return adjacent(position, number, "city")
    return CITY_VP + adjacent(position, number, "greenery") if tile == "city" else 0


def choose_space(position: Position, task: Task, words: list[str]) -> None:
    """D38, D42."""
    number, tile = position.content.space_numbers[words[1]], task.effect.subject
    put(position, task, number)
    effects = [*position.content.spaces[number].bonus, simple("vp", tile_points(position, tile, number))]
    tasks = resolving(effects, task.seat, task.cause)
    if tile in ("ocean", "greenery"):
        tasks.append(task.then("step", OCEANS if tile == "ocean" else OXYGEN))
    position.schedule(tasks + triggers.set_off(position, task, "place", kinds_of(task.effect)))
