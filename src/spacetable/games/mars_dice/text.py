"""The Mars dice game as plain text, for `print(state)`. All that may be secret comes from the seat's view."""

from collections import Counter
from typing import Any

from spacetable.core import terminal
from spacetable.games.mars_dice.rules.content import Content
from spacetable.games.mars_dice.rules.state import MarsState

View = dict[str, Any]
HALF_SPACE = 5
OWN_CARDS = {"hand": "Hand", "looking": "Looking at", "corporations": "Corporations"}


def as_text(state: MarsState, seat: int | None) -> str:
    view, content = state.view(seat), state.position.content
    own = [
        line
        for key, label in OWN_CARDS.items()
        for line in terminal.listing(label, [f"{id} {content.by_id[id].name}" for id in view[key] or ()])
    ]
    return terminal.paragraphs(
        _heading(state, view),
        _board(content, view),
        _goals(content, view),
        _players(state, view),
        [line for player in view["players"] for line in _holdings(player)],
        own,
    )


def _heading(state: MarsState, view: View) -> list[str]:
    decision = view["decision"] and view["decision"]["kind"]
    heat, oxygen, oceans = (track.values[-1] for track in state.position.content.tracks)
    return [
        f"Mars, round {view['round']}: {terminal.standing(state, decision)}",
        f"Temperature {view['temperature']:+} of {heat:+}, oxygen {view['oxygen']}% of {oxygen}%, "
        f"oceans {view['oceans']} of {oceans}",
        *([f"Turns left: {view['last_turns']}"] if view["last_turns"] else []),
    ]


def _board(content: Content, view: View) -> list[str]:
    """An empty space shows its name, between waves if it is for an ocean."""
    texts = {}
    for space in content.spaces:
        tile = view["tiles"].get(space.name, "")[: 2 * HALF_SPACE - 2].upper()
        empty = f"~{space.name}~" if space.ocean else space.name
        texts[space.r, (2 * space.q + space.r) * HALF_SPACE] = tile or empty
    return terminal.grid(texts)


def _goals(content: Content, view: View) -> list[str]:
    names = {milestone.id: milestone.name for milestone in content.milestones}
    milestones = [
        names[slot["id"]] + ("" if slot["owner"] is None else f" ({view['players'][slot['owner']]['name']})")
        for slot in view["milestones"]
        if not slot["expired"]
    ]
    awards = [f"{award['resource']} {'/'.join(map(str, award['symbols']))}" for award in view["awards"]]
    return [
        *terminal.listing("Milestones", milestones),
        *terminal.listing("Awards", awards),
        *terminal.listing("Pool", [f"{count} {colour}" for colour, count in view["pool"].items()]),
    ]


def _players(state: MarsState, view: View) -> list[str]:
    rows = [
        [terminal.seat_label(state, seat), player["score"], player["vp"], player["hand_size"]]
        for seat, player in enumerate(view["players"])
    ]
    return terminal.columns(["", "Score", "Track", "Hand"], rows)


def _holdings(player: View) -> list[str]:
    dice = Counter(player["dice"] + ["wild"] * player["wilds"])
    cards = [f"{id} (used)" if id in player["used"] else id for id in player["cards"]]
    lines = [
        *terminal.listing("  Dice", [f"{count} {name}" for name, count in dice.items()]),
        *terminal.listing("  Cards", cards),
    ]
    return [f"{player['name']}:", *lines] if lines else []
