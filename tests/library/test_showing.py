"""A state in a terminal and in a notebook. tests/browser/test_notebook.py looks at the picture."""

import re
from html.parser import HTMLParser

import pytest
from mars_dice.random_packs import random_pack as mars_pack
from random_games import everything, play_on, positions
from star_architect.random_packs import random_pack as star_pack

import spacetable
from spacetable.core import registry, terminal

OURS = ["21moon", "mars-dice", "star-architect"]
our_games = pytest.mark.parametrize("name", OURS)
HOSTILE = ['"></iframe><script>1</script>', "<button data-why='a'>&amp;{{ 7 }}"]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def played(name, moves, players=2, **setup):
    state, bot = spacetable.new_game(name, players, 7, **setup), spacetable.bot("easy", 1)
    for _ in range(moves):
        state.apply(bot.choose(state))
    return state


def words_in(text):
    return set(re.findall(r"\w+", text))


@our_games
def test_every_position_prints_within_a_terminal_and_says_whose_turn_it_is(name):
    counts = registry.find_game(name).player_counts
    for players, seed in ((counts[0], 2), (counts[-1], 1)):
        for state in positions(name, players, seed, every=5):
            lines = str(state).splitlines()
            assert str(state).isascii() and max(map(len, lines)) <= 110
            assert terminal.standing(state) in lines[0]
            assert re.fullmatch(rf"<.*{terminal.standing(state)}, scores .*>", repr(state))
            marked = re.findall(r"^> (\d) Player", str(state), re.M)
            assert marked == ([] if state.is_over else [str(state.to_move)])


def test_the_end_names_the_winners_or_nobody():
    *_, won = positions("star-architect", 2, 2)
    lost = play_on(spacetable.new_game("mars-dice", 1, 1), 10_000)
    assert terminal.standing(won) == f"Player {won.winners()[0] + 1} won"
    assert terminal.standing(lost) == "Nobody won"


def test_the_moon_shows_bids_and_then_every_tile():
    state = spacetable.new_game("21moon", ["Ada", "Bo"], 7)
    for move in ("bid RL", "price 65", "bid TC"):
        state.apply(move)
    assert re.search(r"^RL +60  Ada 65$", str(state), re.M) and "Pending: bid TC" in str(state)
    state = played("21moon", 150)
    header, *rows = str(state).split("\n\n")[1].splitlines()
    assert len(state.view(None)["tiles"]) > 10
    for place, (tile, rotation) in state.view(None)["tiles"].items():
        row, column = rows[int(place[1:]) - 1], header.index(place[0])
        assert row.split()[0] == place[1:] and row[column - 3 : column + 4].strip() == f"{tile}/{rotation}"


def test_mars_shows_each_tile_in_its_space():
    state = played("mars-dice", 150)
    rows = dict(zip("ABCDEFG", str(state).split("\n\n")[1].splitlines(), strict=True))
    assert state.view(None)["tiles"]
    for space, tile in state.view(None)["tiles"].items():
        assert rows[space[0]].split()[int(space[1]) - 1] == tile.upper()[:8]


def test_a_station_shows_each_compartment_under_its_x_and_beside_its_y():
    state = played("star-architect", 100, options={"stacked_decks": True})
    plans = {plan.splitlines()[0]: plan.splitlines()[1:] for plan in str(state).split("\n\n")}
    for player in state.view(None)["players"]:
        for cell, card in player["station"].items():
            x, y, z, *_ = [*cell.split(","), "0"]
            header, *rows = plans.get(f"{player['name']}:") or plans[f"{player['name']}, deck {z}:"]
            [row] = [each for each in rows if each.split()[:1] == [y]]
            column = re.search(rf" {x}\b", header).start() + 1
            assert card in row[column - 3 : column + 4]


@pytest.mark.parametrize("name", ["mars-dice", "star-architect"])
def test_only_its_own_seat_sees_a_hand(name):
    state = played(name, 40)
    hand = set(state.view(0)["hand"])
    assert hand and hand <= words_in(str(spacetable.show(state, 0)))
    for seat in (None, 0):
        other = state.sample(seat, 1)
        assert other.view(1)["hand"] != state.view(1)["hand"]
        assert other.as_text(seat) == state.as_text(seat) == str(spacetable.show(state, seat))
        assert spacetable.show(other, seat).page() == spacetable.show(state, seat).page()
    assert str(state) == state.as_text(None) and "Hand:" not in str(state)
    assert (
        state._repr_html_() == spacetable.show(state)._repr_html_() != spacetable.show(state, 0)._repr_html_()
    )


@our_games
def test_a_picture_is_whole_and_still_and_changes_nothing(name):
    for state in positions(name, 3, 1, every=150):
        before = everything(state)
        outside = Parsed(spacetable.show(state, state.to_move)._repr_html_()).tags
        assert [tag for tag, _ in outside] == ["div", "iframe", "details", "summary", "pre"]
        assert outside[1][1]["sandbox"] is None  # present, and allowing nothing
        inside = Parsed(outside[1][1]["srcdoc"]).tags
        assert "svg" in dict(inside)
        for tag, attributes in inside:
            assert tag not in ("button", "form", "select", "script", "link", "a")
            assert not {"src", "data-moves", "data-draft", "data-order"} & set(attributes)
            assert attributes.get("href", "#").startswith("#") and attributes.get("role") != "button"
        assert everything(state) == before


@our_games
def test_names_stay_text(name):
    state = played(name, 30, HOSTILE)
    outside = Parsed(state._repr_html_())
    inside = Parsed(outside.tags[1][1]["srcdoc"])
    assert not {"script", "button"} & set(dict(outside.tags + inside.tags))
    for each in HOSTILE:
        assert each in str(state) and each in outside.text and each in inside.text


def test_wide_names_keep_the_columns_and_none_turns_a_line_round():
    text = str(spacetable.new_game("21moon", ["月面", "Luna", "a\u202eb\u2028"], 1))
    assert "> 0 月面   540    540\n  1 Luna   540    540\n  2 a?b?   540    540" in text


@pytest.mark.parametrize("make_pack", [mars_pack, star_pack], ids=["mars-dice", "star-architect"])
def test_a_pack_s_own_cards_are_shown(make_pack):
    pack = make_pack(1)
    state = play_on(spacetable.new_game(pack.game, 2, 1, pack=pack), 30)
    sight = spacetable.show(state, 0)
    assert all(card in str(sight) for card in state.view(0)["hand"])
    assert "<svg" in sight.page()


def test_a_sight_is_of_its_moment():
    state = spacetable.new_game("21moon", 3, 7)
    sight, text = spacetable.show(state), str(state)
    state.apply("buy OLS")
    assert str(sight) == text != str(state)


@our_games
@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_seat_that_is_not_there_is_refused(name, seat):
    with pytest.raises(spacetable.BadInput, match="There is no seat"):
        spacetable.show(spacetable.new_game(name, 2, 1), seat)


class Plain:
    """A state with no more than the protocol asks for, as another package's may be."""

    def __init__(self, state):
        self.setup, self.view = state.setup, state.view

    def sample(self, seat, seed):
        return self


def test_a_game_with_no_text_of_its_own_prints_the_view():
    text = str(spacetable.show(Plain(spacetable.new_game("star-architect", 2, 1)), 1))
    assert "'turn': 1" in text and "'seat': 1" in text
