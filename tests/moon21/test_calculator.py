"""The route calculator: its links, edits, faults and answers."""

import html
import json
import random
import re
from gettext import NullTranslations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from moon21.boards import scatter_tiles
from sample_files import SITE_GAMES, document

from spacetable.core.errors import BadInput
from spacetable.games.moon21.calculator import (
    RouteCalculator,
    answers,
    edits,
    faults,
    fitting,
    link,
    tabletop,
)
from spacetable.games.moon21.calculator.picks import Picks
from spacetable.games.moon21.calculator.ration import Ration, Spent
from spacetable.games.moon21.rules import operating_round, routes
from spacetable.games.moon21.rules.board import starting_board
from spacetable.games.moon21.rules.components import CORPORATIONS, MINERALS
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEX_NAMES, HEXES, MINERAL_HEXES, STOP_NAMES
from spacetable.games.moon21.rules.route_search import best_runs
from spacetable.games.moon21.rules.tiles import TILES
from spacetable.games.moon21.site import reader

ENGLISH = NullTranslations()
LG = CORPORATIONS.index("LG")
# Version 1 of the format. These must always open to the same positions.
LATE_GAME = (
    "1-645-23352154134422341-0FO0Le0fC1F01Gi1O01cC1y22BO2Ff2L22i12u23113S13Vu3c14514HA4Q14Vj4x254N5915Qc5Wd"
    "5c25jg5o55v16126Fh6K06UE6aO6nL6s171f7G47PC-2686I1I6N1P4P6Q0U1-0454660100400040000606005060-GqZ"
)
EXAMPLE_LINK = "1-220-00002000004000000-2935435k3--5202000-H0O"
# The rulebook's worked example, as LG runs in OR 1.2.
EXAMPLE = (
    "D10 mineral H; H10 mineral A; D10 tile 57M 1; I11 tile 57M 2; H10 tile 57M 2; LG add LB 2; LG add SP 2"
)


def made(changes, start=""):
    top = link.read(start)
    picks = Picks.read({}, top)
    for edit in filter(None, changes.split("; ")):
        edits.apply(top, picks, edit)
    return top


def answered(changes, owner=LG):
    return answers.answer(link.write(made(changes)), owner)


def drawn(top, **draft):
    return html.unescape(RouteCalculator().draw(link.write(top), "", draft, ENGLISH).markup)


def check_game(path):
    """Compare each run of a game with the engine's. Return how many there were."""
    game, count = reader.Reader(document(path)), 0
    for _ in game.play():
        position = game.position
        if not operating_round.wants_run(position):
            continue
        count += 1
        corporation = position.acting()
        text = link.write(tabletop.copy_of(position))
        assert link.read(text) == tabletop.copy_of(position)
        assert link.read(text).position().end_tokens_left == position.end_tokens_left
        assert faults.find(link.read(text)) == []
        answer, best = answers.answer(text, corporation.index), best_runs(position, corporation)
        total, payout, treasury, ends = (
            routes.takings(position, corporation, move.routes)
            for move in (best.total, best.payout, best.treasury, best.end_tokens)
        )
        runs = answer.runs.values()
        assert answer.proven
        assert answer.runs[0].total == total.total
        assert max(len(run.end_tokens) for run in runs) == ends.end_tokens.bit_count()
        assert (max(run.payout for run in runs), max(run.kept for run in runs)) == (
            (0, total.total) if corporation.in_receivership else (payout.payout, treasury.treasury)
        )
        assert all(routes.refusal(position, corporation, run.routes) is None for run in runs)
    return count


def test_real_games_put_through_links_are_faultless_and_get_the_engines_best_runs():
    assert sum(map(check_game, SITE_GAMES)) == 38


@pytest.mark.slow
def test_so_does_every_tenth_reference_game(shared):
    assert sum(map(check_game, sorted((shared / "21moon" / "corpus").glob("g*.json"))[::10])) > 100


def test_links_of_version_1_keep_their_meaning():
    assert link.read(EXAMPLE_LINK) == made(EXAMPLE)
    top = link.read(LATE_GAME)
    assert link.write(top) == LATE_GAME
    assert (top.phase, top.port_value, HEX_NAMES[top.lab], len(top.tiles)) == (6, 40, "C7", 40)
    assert top.charters[0] == tabletop.Charter([[4, 5], [4, 6]], end_tokens=0b0110)
    runs = answers.answer(LATE_GAME, 0).runs
    assert {aim: (run.total, run.kept) for aim, run in runs.items()} == {
        0: (760, 340),
        2: (740, 370),
        3: (720, 340),
    }


def test_the_lists_that_links_count_along_keep_their_order():
    lists = (HEX_NAMES, STOP_NAMES, TILES, MINERALS, CORPORATIONS, map(str, link.LAB_PLACES))
    assert link.sealed("-".join("".join(names) for names in lists))[-3:] == "9e1"


def test_the_largest_position_fits_in_a_link():
    top = made("; ".join(f"{name} add LB 10" for name in CORPORATIONS))
    top.tiles = dict.fromkeys(range(len(HEXES)), HEXES[HEX_INDEX["C5"]].first_tiles[0])
    top.tokens = {(stop, owner) for stop in range(len(STOP_NAMES)) for owner in range(8)}
    assert link.read(link.write(top)) == top
    assert "Tile 7 does not go on A3." in drawn(top, hex="A3")


def resealed(old, new):
    return link.sealed(LATE_GAME[:-4].replace(old, new, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2-anything", "newer version"),
        ("1-" + "0" * 5000, "too long"),
        ("<b>", "does not hold a position"),
        (LATE_GAME.replace("0FO", "0FP"), "missing or has been changed"),
        (LATE_GAME + "é", "missing or has been changed"),
        (resealed("0FO", "0FO0F1"), "two tiles on A7"),
        (resealed("0FO", "zzO"), "not in the game"),
        (resealed("0FO", "0Fz"), "not in the game"),
        (resealed("0FO", "0F"), "not in the game"),
        (resealed("645", "745"), "not in the game"),
        (resealed("-0454", "-0474"), "not in the game"),
        (link.sealed("1"), "not in the game"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        link.read(text)


def test_a_link_that_is_cut_short_is_never_taken_for_a_smaller_position():
    for length in range(1, len(LATE_GAME)):
        with pytest.raises(BadInput):
            link.read(LATE_GAME[:length])


@settings(max_examples=12)
@given(st.dictionaries(st.integers(2, len(LATE_GAME) - 5), st.sampled_from("0123456AFOe"), max_size=4))
def test_a_forged_link_is_refused_or_drawn(forgeries):
    text = link.sealed("".join(forgeries.get(at, digit) for at, digit in enumerate(LATE_GAME[:-4])))
    try:
        top = link.read(text)
    except BadInput:
        return
    page = drawn(top, **{"for": "KR"})
    assert all(str(fault.message) in page for fault in faults.find(top))
    assert 'id="total"' in page or 'id="no-run"' in page


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("C5 tile 57M 0", "Tile 57M does not go on C5."),
        ("E9 tile 9 0", "Tile 9 does not go on E9."),
        ("E1 tile 9 0", "Tile 9 on E1 leads off the map"),
        ("C3 tile 7 1", "Tile 7 on C3 leads off the map or into a blank side"),
        ("phase 3; C5 tile 19; C9 tile 19", "Tile 19 is on C5, C9, but the box has only 1."),
        ("C5 tile 19", "Phase 2 does not allow the tile colour on C5."),
        ("A7 mineral M; A9 mineral M; B4 mineral M", "Magnetite is on A7, A9, B4, but the box has only 2."),
        ("A7 tile 57M", "No mineral is set on A7."),
        ("C7 tile 57M; token C7 LG", "C7 has more tokens than slots. Tokens: 2. Slots: 1."),
        ("token A3 LG", "A3 has more tokens than slots"),
        ("token A7 LG", "A7 has a token but no tile."),
        ("phase 3; I11 tile 444M; token I11 LG", "LG has two tokens on I11."),
        ("F8 tile X29; token F8 OLS", "There is only one black token, and it goes on a mineral. See F8."),
        ("LG add LB 2; phase 5", "Transports of size 2 have rusted by phase 5. See LG."),
        ("LG add LB 4; phase 3", "Nobody has a transport of size 4 in phase 3. See LG."),
        ("LG add LB 5; LG add LB 5; KR add SP 5; KR add LB 5", "There are too many transports of size 5"),
        ("LG status 2; LG add LB 2", "LG is closed"),
        ("SSF end NW; SWP end NW; VH end NW; LG end NW; KR end NW", "SSF, SWP, VH, LG, KR all hold the NW"),
        ("F4 tile 9 2; G5 tile 7 1; F6 tile 9 1", "The rift can be bridged only once"),
    ],
)
def test_an_impossible_position_is_kept_and_shown_with_its_cause(changes, message):
    top = link.read(link.write(made(changes)))
    [fault] = faults.find(top)
    assert str(fault.message).startswith(message)
    assert message in drawn(top)
    if fault.mend:
        assert faults.find(made(fault.mend[1], link.write(top))) == []


def test_the_old_landing_site_and_the_contract_each_allow_one_piece_more():
    def messages(changes):
        return [str(fault.message) for fault in faults.find(made(changes))]

    cities = zip(("B4", "D10", "H10", "I7", "J10"), "XHRAM", strict=True)
    built = "; ".join(f"{name} mineral {mineral}; {name} tile 57M" for name, mineral in cities)
    one_more = f"{built}; token B4 SSF; token D10 SSF; token H10 SSF"
    assert messages(one_more) == []
    assert "SSF has tokens on B4, D10, H10, but" in messages(f"{one_more}; token I7 OLS")[0]
    assert "SSF has tokens on B4, D10, H10, I7, but" in messages(f"{one_more}; token I7 SSF")[0]
    fives = "LG add LB 5; LG add LB 5; LG add SP 5"
    assert messages(fives) == []
    assert "too many transports of size 6" in messages(f"{fives}; KR add LB 6; KR add LB 6; KR add SP 6")[0]


def test_only_a_tile_that_does_not_fit_withholds_the_answer():
    assert 'id="total">₡120' in drawn(made(f"{EXAMPLE}; C5 tile 19"))
    assert "until every tile fits" in drawn(made(f"{EXAMPLE}; E1 tile 9 0"))


@pytest.mark.parametrize(
    ("changes", "kept", "per_share"),
    [
        ("", 70, 5),
        ("port 40", 70, 7),
        ("H10 lab", 90, 5),
        ("H10 lab; D10 lab", 70, 7),
        ("H10 mineral A", 40, 5),
        ("phase 3; D10 tile 442M", 70, 6),
        ("F8 tile X29 1; LG add SP 2", 70, 10),
        ("F8 tile X29 1; LG add SP 2; phase 10", 70, 8),
        ("LG status 1", 120, 0),
        ("D12 tile 57M 0; D10 tile 6M 4; LG add SP 3; LG remove SP 2", 70, 8),
        ("D12 tile 57M 0; D10 tile 6M 4; LG add SP 3; LG remove SP 2; token D10 OLS", 70, 5),
    ],
)
def test_all_that_bears_on_revenue_can_be_set(changes, kept, per_share):
    run = answered(f"{EXAMPLE}; {changes}").runs[0]
    assert (run.kept, run.per_share) == (kept, per_share)


def test_end_tokens_that_are_held_or_gone_are_not_earned():
    def earned(changes):
        return answers.answer(link.write(made(changes, LATE_GAME)), 0).runs[0].end_tokens

    assert earned("SSF end SW; SSF end NE") == ("SW", "NE")
    assert earned("SSF end SW; SSF end NE; SSF take NE") == ("SW",)
    assert earned("SSF end SW; SSF end NE; SWP take SW; HMQ take SW; VH take SW; LG take SW") == ("NE",)


def test_a_move_of_a_transport_is_offered_if_it_earns_more():
    stranded = f"{EXAMPLE}; LG remove SP 2; LG add LB 2"
    [transfer] = answered(stranded).transfers
    assert (answered(stranded).runs[0].total, transfer.run.total) == (70, 120)
    assert made(f"{stranded}; LG move SP 2") == made(EXAMPLE)
    assert answered(EXAMPLE).transfers == []


def test_minerals_are_dealt_column_by_column_and_the_last_kind_places_itself():
    top = made("; ".join(f"deal {mineral}" for mineral in "MMXXXHHHHRRRR"))
    assert "".join(MINERALS[top.minerals[place]] for place in sorted(MINERAL_HEXES)) == "MMXXXHHHHRRRRAAAA"


def test_a_tile_is_first_laid_to_meet_track_and_turns_when_pressed_again():
    def rotation(changes):
        return made(changes).tiles[HEX_INDEX["D8"]].rotation

    assert [rotation("; ".join(["D8 tile 9"] * presses)) for presses in (1, 2, 3, 4)] == [2, 0, 1, 2]
    old, new = (
        made(changes).tiles[HEX_INDEX["D8"]] for changes in ("D8 tile 8 1", "D8 tile 8 1; D8 tile 24")
    )
    assert new in old.upgrades


def test_tokens_follow_their_city_through_every_upgrade_as_in_the_engine():
    place = HEXES[HEX_INDEX["E5"]]
    for old in fitting.family(place.index):
        for new in old.upgrades:
            lay = [f"E5 tile {TILES[face.tile]} {face.rotation}" for face in (old, new)]
            board = starting_board().with_tile(place.index, old).with_token(LG, place.first_stop)
            top = made(f"{lay[0]}; token E5a LG; {lay[1]}")
            assert top.board().tokens == board.with_tile(place.index, new).tokens


def test_closing_takes_a_corporations_pieces_off_the_map():
    top = made(f"{EXAMPLE}; token H10 LG; LG status 2")
    assert top.board().token_stops(LG) == top.charters[LG].sizes == []


@pytest.mark.parametrize(
    "edit", ["x", " ", "phase 7", "C5 lab", "C5 mineral X", "C5 tile 57M", "LG add LB 1"]
)
def test_an_edit_that_means_nothing_is_refused(edit):
    with pytest.raises(BadInput, match="does not know the change"):
        RouteCalculator().draw("", edit, {}, ENGLISH)


@pytest.mark.parametrize(
    "draft",
    [{"hex": name} for name in ("E9", "G13", "F8", "C7", "C5")] + [{"tab": "transports"}, {"tab": "round"}],
    ids=str,
)
def test_every_control_makes_an_edit_that_is_understood(draft):
    page = drawn(link.read(LATE_GAME), **draft)
    offered = re.findall('data-edit="(.*?)"', page)
    assert len({link.write(made(edit, LATE_GAME)) for edit in offered}) > 2
    assert json.loads(re.search('id="hex-C5".*?data-draft="({.*?})"', page, re.S)[1]) == {"hex": "C5"}


def test_a_maze_of_forks_is_not_searched():
    maze = (
        "1-A20-00000000000000000-0Fh0Lf0Wr0ab0lZ0pW0vn18V1Ba1Ir1MU1SV1aV1op1sZ1yY22V29r2Fi2PW2VT2ZW"
        "2cj2kT2uZ30a38e3Gr3IW3PU3Uu3cW3hW3pT3xT43V49Z4Cr4LZ4OW4Wj4aT4ji4la4qT4yV56r58U5FT5OV5Ur5Zg"
        "5dV5jc5tf5vT65W67V6Cr6KV6WZ6ai6gT6ro6sW70i7Gf7RW--5AAAA00-omz"
    )
    assert "too many forks and loops" in drawn(link.read(maze))


def test_a_hostile_position_gets_legal_runs_that_are_not_called_proven(monkeypatch):
    board = scatter_tiles(starting_board(), random.Random(5), range(len(HEXES)), 3)
    top = made("VH add LB 10; VH add LB 10; VH add SP 10; VH add SP 10")
    top.tiles = {place: board.face(place) for place in range(len(HEXES)) if board.face(place).tile >= 0}
    monkeypatch.setattr(answers, "THOROUGH_TIME", Ration(share=1, saved=0))
    with answers.THOROUGH_TIME.spending():  # as if for somebody else
        answer = answers.answer(link.write(top), 3)
        assert "a better run may exist" in drawn(top)
    position = top.position()
    assert answer.runs[0].total > 0
    assert routes.refusal(position, position.corporations[3], answer.runs[0].routes) is None


def test_long_searches_get_only_their_share_of_the_time():
    now, worked = 0, 0
    ration = Ration(share=0.2, saved=5, clock=lambda: now)
    while now < 1000:
        try:
            with ration.spending():
                now, worked = now + 1, worked + 1
        except Spent:
            now += 1
    assert 200 <= worked <= 206
