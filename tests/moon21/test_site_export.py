"""Writing a game for 18xx.games: round trips, the fields that the site needs, and each warning."""

from dataclasses import replace

import pytest
from moon21.positions import game, legal, new_game, play, shown
from sample_files import SAMPLES, SITE_GAMES, document, stored_trace

import spacetable
from spacetable.core import records
from spacetable.games.moon21.site import SiteFormat, writer

SITE = SiteFormat()
AUCTION = ["buy OLS", "lay D10 57M 1", "buy UNC", "buy SBC", "buy RL", "buy T", "buy TC"]


def bot_game(level, players, consent):
    state = new_game(players, seed=players, consent=consent)
    bot = spacetable.bot(level, seed=players)
    while not state.is_over:
        state.apply(bot.choose(state))
    return state


def types(export):
    return [action["type"] for action in export.document["actions"]]


@pytest.fixture
def export_from(monkeypatch):
    """Export moves as if the game had begun at a built position."""

    def export(opening, *steps):
        monkeypatch.setattr(writer, "start", lambda setup: opening.clone())
        state = opening.clone()
        for step in steps:
            state.replay(step)
        return SITE.write(state)

    return export


@pytest.mark.parametrize(
    ("level", "players", "consent"),
    [("easy", 2, False), ("easy", 3, True), *(("random", n, c) for n in range(2, 6) for c in (True, False))],
)
def test_a_bot_game_comes_back_the_same_whole_or_cut_short(level, players, consent):
    whole = bot_game(level, players, consent)
    part = records.replay(whole.setup, whole.history()[: len(whole.history()) // 2])
    while shown(part)["pending"]:
        part.apply(whole.history()[len(part.history())])
    for state in (whole, part):
        written = SITE.write(state).document
        back = SITE.read(written)
        assert shown(back) == shown(state)
        assert SITE.write(back).document == written


@pytest.mark.parametrize("path", SITE_GAMES, ids=lambda path: path.stem)
def test_a_game_from_the_site_goes_back_through_the_same_positions(path):
    export = SITE.write(SITE.read(document(path)))
    assert export.warnings == ()
    for ours, theirs in zip(SITE.trace(export.document), stored_trace(path), strict=True):
        assert ours | {"action": 0} == theirs | {"action": 0}


def test_every_action_has_the_fields_that_the_site_gave_it():
    theirs = document(SAMPLES / "g0048.json")
    ours = SITE.write(SITE.read(theirs)).document
    for mine, original in zip(ours["actions"], theirs["actions"], strict=True):
        assert mine.keys() == original.keys() - {"created_at"}
        for route, sites in zip(mine.get("routes", ()), original.get("routes", ()), strict=True):
            assert route.keys() == sites.keys()
            assert (route["revenue"], set(route["nodes"])) == (sites["revenue"], set(sites["nodes"]))


@pytest.mark.parametrize(("name", "reason"), [("g0048", "fixed_round"), ("g0013", "bankrupt")])
def test_a_finished_game_states_its_result(name, reason):
    state = SITE.read(document(SAMPLES / f"{name}.json"))
    written = SITE.write(state).document
    assert (written["status"], written["game_end_reason"], written["acting"]) == ("finished", reason, [])
    assert [written["result"][str(player["id"])] for player in written["players"]] == state.scores()


def test_an_unfinished_game_says_who_is_to_act():
    written = SITE.write(play(new_game(), *AUCTION, "par LG 90")).document
    header = [written[key] for key in ("status", "round", "acting", "result")]
    assert header == ["active", "Stock Round", [2], {}]


def test_a_bid_that_has_no_price_yet_is_left_out():
    export = SITE.write(play(new_game(), "pass", "bid TC"))
    assert (types(export), export.warnings) == (["pass"], ())


def test_a_large_seed_is_cut_to_one_that_deals_the_same():
    state = new_game(seed=2**60 + 18)
    written = SITE.write(state).document
    assert (written["settings"]["seed"], shown(SITE.read(written))) == (18, shown(state))


@pytest.mark.parametrize("names", [("Ann", "Ann", "Ann"), ("Ann 3", "Ann", "Ann"), ("x" * 40,) * 3])
def test_players_of_one_name_are_told_apart(names):
    state = records.replay(replace(new_game().setup, players=names), [])
    written = SITE.read(SITE.write(state).document).setup.players
    assert (len(set(written)), written[0]) == (3, names[0])


def test_d1_the_file_stops_before_the_pass_of_a_player_over_the_limit(export_from):
    shares = {name: {0: 40, "pool": 50} for name in ("SSF", "SWP", "HMQ", "VH")}
    export = export_from(game("SR2", players=5, seat=4, shares=shares), "pass", "pass", "pass")
    assert (types(export), export.document["acting"]) == (["pass"], [1])
    assert "over the certificate limit" in export.warnings[0]


def test_d2_the_file_stops_at_a_take_with_nothing_to_give(export_from):
    export = export_from(game("SR2", shares={"LG": {0: 30, "LG": 10}}), "trade LG LG #2", "pass", "pass")
    assert types(export) == ["buy_shares"]
    assert "nothing to give" in export.warnings[0]


def test_d3_a_quiet_last_round_is_ended_by_agreement():
    state = play(new_game(), *AUCTION)
    while not state.is_over:
        play(state, "pass")
    export = SITE.write(state)
    assert (types(export)[-1], export.document["game_end_reason"]) == ("end_game", "manually_ended")
    assert "ends the game by agreement" in export.warnings[0]


def test_d3_with_no_decision_to_stop_at_the_scores_may_differ(export_from):
    opening = game(
        "OR5.1",
        step="transports",
        shares={"LG": {0: 50}, "VH": {"pool": 50}},
        prices={"LG": (5, 0), "VH": 200},
        cash={0: 0, 1: 0, 2: 0, "LG": 200},
        transports={"LG": "LB2", "VH": "LB2"},
    )
    export = export_from(opening, "pass", "pass")
    assert (types(export), export.document["status"]) == (["pass", "pass"], "finished")
    assert "scores may differ" in export.warnings[0]


def test_d4_the_file_stops_before_a_move_that_the_site_cannot_process(export_from):
    shares = {"LG": {0: 20, "pool": 50}, "VH": {0: 20, "KR": 20, 1: 10}, "KR": {1: 20}}
    opening = game("OR2.2", step="transports", phase=5, order="LG", shares=shares, cash={0: 0})
    export = export_from(opening, "bankrupt", "buy VH ipo 10")
    assert (types(export), export.document["status"]) == (["bankrupt"], "active")
    assert "cannot process" in export.warnings[0]


@pytest.mark.parametrize(("step", "written"), [("pass", "log"), ("settle", "message")])
def test_d5_a_stall_is_ended_by_a_note_or_chat_with_no_warning(export_from, step, written):
    shares = {"KR": {1: 50}, "VH": {"pool": 50}, "LG": {0: 50}}
    opening = game("OR2.1", step="privates", shares=shares, cash={"KR": 10, "VH": 120}, privates={"SBC": 0})
    assert legal(play(opening.clone(), "pass")) == ["pass"]
    export = export_from(opening, "pass", step)
    assert (types(export), export.warnings) == (["pass", written], ())
