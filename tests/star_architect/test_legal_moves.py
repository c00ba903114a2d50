"""In random games, the listed moves are those that `apply` takes, and those that the rules describe."""

import random

import pytest
from star_architect.positions import CARDS, legal, new_game

from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules import referee
from spacetable.games.star_architect.rules.moves import parse

STEPS = [(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)]  # N E S W U D
GAMES = [(2, False), (3, False), (4, False), (2, True), (3, True), (4, True)]


def positions(players, stacked):
    """Passing is rare, so that stations grow and tricks are played."""
    luck, state = random.Random(players), new_game(players, players + 10 * stacked, stacked)
    while not state.is_over:
        yield state
        moves = legal(state)
        keen = [move for move in moves if move != "pass"]
        eager = luck.random() < (0.4 if state.view(None)["phase"] == "hiring" else 0.9)
        state.apply(luck.choice(keen if keen and eager else moves))
    assert GAME.audit(state) == []


def station_of(player):
    return {
        (*map(int, cell.split(",")), 0)[:3]: CARDS.by_id[card] for cell, card in player["station"].items()
    }


def name(cell):
    return ",".join(map(str, cell if cell[2] else cell[:2]))


def beyond(cell, step):
    return tuple(at + by for at, by in zip(cell, step, strict=True))


def around(station):
    return {beyond(cell, step) for cell in station for step in STEPS} | set(station)


def candidates(view):
    """Every card of the game at one cell, and every card in hand at every cell in or beside the station."""
    cells = [[name(cell) for cell in around(station_of(player))] for player in view["players"]]
    yield from ["pass", "pay", *(f"open {pile}" for pile in range(4)), *(f"bid {bid}" for bid in range(52))]
    yield from (f"wreck {cell}" for cell in cells[view["to_move"]])
    for card in CARDS.by_id:
        yield from [f"play {card}", f"build {card} 0,1"]
    for card in set(view["hand"]) if view["phase"] == "building" else view["hand"][:1]:
        yield from (f"build {card} {cell}" for cell in cells[view["to_move"]])
    for card in ["H01", "H02", "H03", "H04", "H05", "V19", "V20"]:
        yield from (f"trick {card} {seat}" for seat in range(5))
        for seat, theirs in enumerate(cells if view["phase"] == "end" else []):
            yield from (f"trick {card} {seat} {cell}" for cell in theirs)


def opens(card, step, stacked):
    return bool((card.airlocks | (card.hatches if stacked else 0)) >> STEPS.index(step) & 1)


def meetings(station, card, cell, stacked):
    """For each neighbour, whether the card is open towards it, and whether it is open towards the card."""
    return [
        (opens(card, step, stacked), opens(station[beyond(cell, step)], tuple(-by for by in step), stacked))
        for step in STEPS
        if beyond(cell, step) in station
    ]


def builds_by_the_rules(view, stacked):
    player = view["players"][view["to_move"]]
    station = station_of(player)
    for card in map(CARDS.by_id.get, set(view["hand"])):
        if card.id.startswith("C") and card.energy <= player["energy"] and card.people <= player["people"]:
            for cell in around(station) - set(station):
                met = meetings(station, card, cell, stacked)
                if (True, True) in met and (True, False) not in met:
                    yield f"build {card.id} {name(cell)}"


def score_and_exposed(player, stacked):
    station, score, exposed = station_of(player), len(player["heroes"]), set()
    for cell, card in station.items():
        passages = meetings(station, card, cell, stacked).count((True, True))
        score += 2 if card.bonus or (card.effect == "link_bonus" and passages >= card.amount) else 1
        if passages == 1 and card.id != "C00" and not card.bonus:
            exposed.add(name(cell))
    return score, exposed


@pytest.mark.parametrize(("players", "stacked"), GAMES)
def test_the_listed_moves_are_all_that_are_not_refused(players, stacked):
    phases, read = set(), {}
    for number, state in enumerate(positions(players, stacked)):
        view = state.view(state.to_move)
        if number % 3 and view["phase"] not in ("event", "end"):
            continue
        phases.add(view["phase"])
        moves = [read.get(text) or read.setdefault(text, parse(text)) for text in set(candidates(view))]
        allowed = [str(move) for move in moves if referee.refusal(state.position, move) is None]
        assert sorted(legal(state)) == sorted(allowed)
    assert phases == {"event", "hiring", "energy", "building", "end"}


@pytest.mark.parametrize(("players", "stacked"), GAMES)
def test_builds_scores_and_exposure_are_as_the_rules_describe_them(players, stacked):
    cells = set()
    for state in positions(players, stacked):
        view = state.view(state.to_move)
        if view["phase"] == "building":
            assert sorted(legal(state, "build")) == sorted(builds_by_the_rules(view, stacked))
            player = view["players"][state.to_move]
            assert (player["score"], set(player["exposed"])) == score_and_exposed(player, stacked)
            cells |= set(station_of(player))
    assert len(cells) > 10
    assert any(z for _, _, z in cells) == stacked
