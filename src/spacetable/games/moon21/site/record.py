"""The shape of the site's record, and which of its actions survive undo and redo."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

import msgspec

from spacetable.core import documents
from spacetable.core.errors import BadRecord, quoted
from spacetable.games.moon21.rules.setup import SEED_MODULUS

TITLE = "21Moon"


class Player(msgspec.Struct):
    name: str
    id: int | str | None = None

    @property
    def entity(self) -> str:
        return self.name if self.id is None else str(self.id)


class Settings(msgspec.Struct):
    seed: int | str | None = None
    optional_rules: list[str] | None = None
    pin: Any = None


class Header(msgspec.Struct):
    title: str
    players: list[Player]
    actions: list[dict[str, Any]]
    id: int | str | None = None
    settings: Settings | None = None

    @property
    def seed(self) -> int:
        seed = self.settings.seed if self.settings else None
        if seed is None or seed == "":
            digits = re.search("[0-9]{1,80}", str(self.id))
            return int(digits[0]) % SEED_MODULUS if digits else 0
        if isinstance(seed, str) and not re.fullmatch("-?[0-9]{1,80}", seed):
            raise BadRecord("The record's seed, {seed}, is not a whole number.", {"seed": quoted(seed)})
        return int(seed) % SEED_MODULUS


class SiteRoute(msgspec.Struct):
    train: str
    connections: list[list[str]]
    nodes: list[str] | None = None
    revenue: int | None = None


class Action(msgspec.Struct):
    """Every field that an action of any type may have."""

    type: str
    entity: int | str | None = None
    entity_type: str | None = None
    auto_actions: list[dict[str, Any]] | None = None
    company: str | None = None
    corporation: str | None = None
    price: int | None = None
    share_price: str | None = None
    shares: list[str] | None = None
    percent: int | None = None
    choice: int | str | None = None
    hex: str | None = None
    tile: str | None = None
    rotation: int | None = None
    graph_id: str | None = None
    city: str | None = None
    routes: list[SiteRoute] | None = None
    extra_revenue: int | None = None
    subsidy: int | None = None
    train: str | None = None
    slots: list[int] | None = None
    target: str | None = None


class _Entry(msgspec.Struct):
    type: str
    id: int | None = None
    action_id: int | None = None
    auto_actions: list[Any] | None = None


class _Entries(msgspec.Struct):
    """Named as in the file, so that a fault is reported at its true path."""

    actions: list[_Entry]


def header(document: Mapping[str, Any]) -> Header:
    if document.get("title", TITLE) != TITLE:
        raise BadRecord(
            "This is a game of {title}. Of the titles on 18xx.games, Spacetable plays only 21Moon.",
            {"title": quoted(document["title"])},
        )
    found = documents.typed(document, Header)
    documents.check_action_count(len(found.actions))
    if len({player.entity for player in found.players}) < len(found.players):
        raise BadRecord("Two of the record's players have the same id.")
    if found.settings and found.settings.optional_rules:
        raise BadRecord("The record asks for optional rules, and 21Moon has none.")
    return found


def surviving(actions: list[dict[str, Any]]) -> list[tuple[int, dict[str, Any]]]:
    """Each action that is left after undo and redo, with its id. Chat is never undone."""
    entries = documents.typed({"actions": actions}, _Entries).actions
    documents.check_action_count(sum(1 + len(entry.auto_actions or ()) for entry in entries))
    ids = [place + 1 if entry.id is None else entry.id for place, entry in enumerate(entries)]
    places = {0: -1}
    chat: list[int] = []
    made: list[int] = []
    alive = 0
    before_undo: list[int] = []
    for place, entry in enumerate(entries):
        if entry.type == "message":
            chat.append(place)
        elif entry.type == "undo":
            before_undo.append(alive)
            if entry.action_id is None:
                alive = max(alive - 1, 0)  # the site allows an undo with nothing left to undo
            elif entry.action_id in places:
                alive = bisect_right(made, places[entry.action_id], hi=alive)
            else:
                raise BadRecord(
                    "Action {id} undoes something that the record does not hold.", {"id": ids[place]}
                )
        elif entry.type == "redo":
            if not before_undo:
                raise BadRecord("Action {id} is a redo with nothing to redo.", {"id": ids[place]})
            alive = before_undo.pop()
        else:
            made[alive:] = [place]
            alive += 1
            before_undo.clear()
        places[ids[place]] = place
    return [(ids[place], actions[place]) for place in sorted(made[:alive] + chat)]
