"""What Mars accepts as a pack, how it says no, and what it makes of one."""

import gc
import json
from gettext import NullTranslations

import pytest
from mars_dice.positions import blue, earned, effect, game, legal, play, shown, step
from mars_dice.random_packs import HOSTILE, pages, play_hard

import spacetable
from spacetable.core import languages, pack_checks
from spacetable.core.packs import Pack
from spacetable.games.mars_dice import content_sets, language, wording
from spacetable.games.mars_dice.drawing import panels
from spacetable.games.mars_dice.drawing.pictures import picture_of
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rows import Reader

WORKSHOP = GAME.workshop()
SHIPPED = WORKSHOP.shipped(GAME.rules_version)
ENGLISH = NullTranslations()


def faults(**sheets):
    found = pack_checks.faults(WORKSHOP, {**SHIPPED, **sheets})
    return [(fault.sheet, fault.row, fault.column, str(fault.reason)) for fault in found]


def more(sheet, *rows):
    return {sheet: [*rows, *SHIPPED[sheet]]}


def only(sheet, kept):
    return {sheet: [row for row in SHIPPED[sheet] if kept(row)]}


def card(id="Z", **cells):
    return {"Id": id, "Name": id, **cells}


def text(column, cell):
    made = content_sets.card(0, {column: cell}, ["mine"])
    return made.cost, Words(ENGLISH, {"mine": "Mine"}).text(made)


def start(players=2, options=None, **sheets):
    pack = Pack(GAME.name, "Mine", {**SHIPPED, **sheets})
    return spacetable.new_game(GAME.name, players=players, seed=1, options=options, pack=pack)


# Phrases


@pytest.mark.parametrize(
    ("column", "typed", "meant"),
    [
        ("Cost", "2 Plants, Steel and 2,0 cities.", "2 plant + steel + 2 city"),
        ("Cost", "2heat,3 gray dice", "2 heat + 3 grey"),
        *(("Cost", typed, "") for typed in ("-", "Free", "none")),
        ("On play", "gets 2 energy, take a card, gains heat", "gain 2 energy, draw 1, gain 1 heat"),
        ("Actions", "main spend steel: get 1 VP", "main pay steel: vp 1"),
        ("Triggers", "opponent takes points: get 1 wild", "opponent take points: wild 1"),
        ("On play", "Raise temperature 2 steps and place an ocean", "temperature 2, place ocean"),
        ("On play", "gain 2 wilds; draw a card; 3 VP", "wild 2, draw 1, vp 3"),
        ("On play", "roll red, draw, gain 1 point", "roll 1 red, draw 1, vp 1"),
        (
            "On play",
            "one of (bonus card) or (look at 3 cards, keep 1)",
            "one_of (bonus_card) or (look 3 keep 1)",
        ),
        ("On play", "place Mine on bonus card", "place mine on bonus card"),
        ("Actions", "Main action: pay 2 cards, heat: vp 2", "main pay 2 card + heat: vp 2"),
        ("Triggers", "When a rival plays a green card: wild 1", "opponent play green: wild 1"),
        ("Discounts", "steel, 1 plant on green cards", "1 steel; 1 plant on green"),
        ("End VP", "−2 VP", "-2"),
        ("Requires", "[production colors] ≥ 3 & [wild] =< 2", "[production colours] >= 3 and [wilds] <= 2"),
    ],
)
def test_what_people_type_is_understood(column, typed, meant):
    assert text(column, typed) == text(column, meant)


@pytest.mark.parametrize(
    ("column", "typed", "told"),
    [
        ("On play", "temprature 1", "Did you mean “temperature”?"),
        ("On play", "vp [cards gren]", "Did you mean “green”?"),
        ("On play", "place mien", "Did you mean “mine”?"),
        ("On play", "place volcano", "needs a row in the sheet “tiles”"),
        ("On play", "place 2 oceans", "one at a time"),
        ("On play", "2 oxygen", "begins with what to do"),
        ("On play", "vp 2,5", "A whole number"),
        ("On play", "roll 1 heat", "use “gain”"),
        ("On play", "turn 1 blue to heat", "its own colour"),
        ("Requires", "cards blue >= 3", "square brackets"),
        ("Cost", "heat 2 steel", "“2” has no meaning there"),
        ("Cost", "20 heat + steel", "too high"),
        ("Cost", "5 any", "too many ways"),
    ],
)
def test_what_is_unclear_is_named(column, typed, told):
    ((sheet, row, where, reason),) = faults(**more("cards", card(**{column: typed})))
    assert (sheet, row, where) == ("cards", 0, column)
    assert told in reason


@pytest.mark.parametrize(
    ("column", "typed", "example"),
    [
        ("Requires", "oceans >= 3", "[steps oceans] >= 3"),
        ("Requires", "3 oceans", "[steps oceans] >= 3"),
        ("Requires", "2 cities", "[tiles city] < 2"),
        ("Production", "+1 green die", "roll 2 red"),
        ("Actions", "spend 1 steel to gain 1 VP", "main pay steel: vp 2"),
        ("Actions", "gain 1 microbe", "support: gain 1 microbe; main pay 2 microbe: oxygen 1"),
        ("Requires", "2 science tags", "[symbols science] > 2"),
        ("On play", "place", "place greenery"),
        ("On play", "look 3", "look 4 keep 2"),
        ("End VP", "1 per city", "[tiles city]"),
        ("Cost", "tree", "2 heat + steel"),
    ],
)
def test_an_unreadable_phrase_ends_with_the_nearest_example(column, typed, example):
    ((*_, reason),) = faults(**more("cards", card(**{column: typed})))
    assert reason.endswith(f"“{example}”.")
    assert reason.count(",") < 3 and "Did you mean" not in reason and "whole number" not in reason


def test_a_milestone_gets_an_example_too():
    ((*_, reason),) = faults(**more("milestones", card(Condition="5 oceans")))
    assert reason.endswith("“[steps oceans] >= 3”.")


def test_too_few_cards_are_counted_as_the_packs_own():
    ((*_, reason),) = faults(**only("cards", lambda row: row["Kind"] != "corporation" or row["Id"] == "K1"))
    assert "Your pack has 1," in reason


def test_every_bad_cell_of_every_sheet_is_listed_at_once():
    found = faults(
        **more("cards", card(Cost="gold", Actions="main"), card("Y", Kind="bonus", Cost="heat")),
        **more("milestones", card(Condition="[vp]")),
        **more("boards", {"Space": "Z1", "Q": "9", "R": "9", "Bonus": "dig"}),
        tracks=[*SHIPPED["tracks"], {"Track": "oxygen", "Value": "99", "Bonus": "sing"}],
    )
    assert {fault[:3] for fault in found} == {
        *[("cards", 0, "Cost"), ("cards", 0, "Actions"), ("cards", 1, "Cost")],
        *[("milestones", 0, "Condition"), ("boards", 0, "Bonus")],
        ("tracks", len(SHIPPED["tracks"]), "Bonus"),
    }


def test_rows_with_any_cell_missing_are_checked_without_a_crash():
    for name, rows in SHIPPED.items():
        thinned = [{key: cell for key, cell in rows[0].items() if key != column} for column in rows[0]]
        assert faults(**{name: [*thinned, {}, *rows[1:]]})


@pytest.mark.parametrize(
    ("cells", "colour"),
    [({"On play": "vp 1"}, "red"), ({"Production": "vp 1"}, "green"), ({"Actions": "main: vp 1"}, "blue")],
)
def test_a_card_needs_only_an_id_a_name_and_what_it_does(cells, colour):
    made = start(**more("cards", card(**cells))).position.content.by_id["Z"]
    assert (made.kind, made.colour, made.cost) == ("project", colour, [])


# Sets that could not be played


def echoes(count, trigger):
    return more("cards", *(card(f"Z{n}", Triggers=trigger) for n in range(count)))


@pytest.mark.parametrize(
    ("sheets", "told"),
    [
        (only("cards", lambda row: row["Id"] != "K1"), "Too few corporations"),
        (only("cards", lambda row: row["Kind"] != "bonus" or row["Id"] < "N08"), "Too few bonus cards"),
        (only("cards", lambda row: row["Kind"] != "project" or row["Set"] == "extra"), "Too few projects"),
        ({"milestones": [{**row, "Set": "extra"} for row in SHIPPED["milestones"]]}, "Too few milestones"),
        ({"ratings": []}, "at least one rating"),
        ({"boards": []}, "no board"),
        (only("boards", lambda row: row["Space"] not in ("A3", "A4", "B5")), "no room for all the oceans"),
        (only("boards", lambda row: "Ocean" in row or row["Space"] < "C"), "no room for the greenery"),
        (only("boards", lambda row: "vp" not in row.get("Bonus", "")), "solo game cannot start"),
        (more("boards", {"Space": "Z1", "Q": "0", "R": "0"}), "same place as the space “Z1”"),
        (more("boards", {"Space": "D4", "Q": "9", "R": "0"}), "already has “a D4”"),
        (more("boards", {"Space": "H1"}), "Give Q and R"),
        ({"boards": [{"Space": "North"}]}, "such as C4"),
        ({"boards": [{"Space": f"{r}{n + 1}"} for r in "AB" for n in range(64)]}, "too many spaces"),
        (only("tracks", lambda row: row["Track"] != "oxygen"), "track “oxygen” must number from 3"),
        (more("tracks", {"Track": "temperature", "Value": "12"}), "-32 comes after 12"),
        (only("tracks", lambda row: (row["Track"], row["Value"]) != ("oceans", "3")), "must be 3"),
        (more("tracks", {"Track": "vp", "Value": "0"}), "at least 1"),
        (more("tracks", {"Track": "vp", "Value": "2", "Bonus": "wild 1"}), "Nobody would get"),
        (more("tiles", card("cities")), "already has a meaning"),
        (more("tiles", card("3d")), "begins with a letter"),
        (echoes(30, "you roll any: temperature 99"), "without end"),
        (echoes(201, "you roll heat: vp 1"), "Too many triggers"),
        (echoes(8, "you roll any: roll 1 any"), "without end"),
        (echoes(8, "you take standard: extra main"), "without end"),
        (echoes(4, "you pay any: may pay X red (wild X)"), "without end"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_set_that_could_not_be_finished_is_refused(sheets, told):
    assert any(told in fault[-1] for fault in faults(**sheets))


def test_the_shipped_set_and_triggers_that_die_down_pass():
    assert faults() == []
    assert faults(**echoes(3, "you roll any: roll 1 any")) == []
    assert faults(**echoes(30, "you roll red: roll 2 blue")) == []


# Ceilings


def test_a_count_in_an_effect_stops_at_99():
    assert shown(effect("wild [wilds]", holds={0: "150 wild"}), 0)["wilds"] == 249


@pytest.mark.parametrize(("cost", "most"), [("X any", 4), ("X red", 99), ("X alike", 99)])
def test_x_stops_where_its_payments_would_be_too_many(cost, most):
    state = game(played={0: [blue("B", f"main pay {cost}: vp X")]}, holds={0: "150 wild"})
    assert legal(step(state, "use B"))[-1] == f"amount {most}"


def test_an_ocean_placed_by_the_last_oceans_bonus_is_only_a_point():
    state = game(tiles="ocean A3 A4 B5 D3 D4 D5", holds={0: "3 water"})
    content = state.position.content
    content.spaces[content.space_numbers["G2"]].bonus = language.Phrase("place ocean").effects()
    assert (earned(play(state, "ocean", "place G2"))[0], len(shown(state)["tiles"])) == (3, 7)


# Boards


def test_one_board_serves_for_both_sides_and_needs_only_its_spaces_names():
    def layout(state):
        spaces = state.position.content.spaces
        return [(space.name, space.ocean, space.neighbours) for space in spaces]

    rows = only("boards", lambda row: row["Board"] == "a")["boards"]
    bare = [{key: cell for key, cell in row.items() if key not in ("Board", "Q", "R")} for row in rows]
    assert layout(start(options={"board": "b"}, boards=bare)) == layout(start())


def test_a_board_is_drawn_to_fit_the_planet():
    spaces = start().position.content.spaces
    assert panels.fitting(spaces).startswith("scale(1.000)")
    row = Reader((), print).spaces([{"Space": f"A{n}"} for n in range(1, 15)])
    assert panels.fitting(row).startswith("scale(0.505)")


# Keywords


def test_each_keywords_example_passes_and_has_a_meaning():
    keywords = WORKSHOP.keywords(ENGLISH)
    rows = [
        card(f"Z{n}", **{each.column: each.example})
        for n, each in enumerate(keywords)
        if each.sheet == "cards"
    ]
    assert faults(**more("cards", *rows)) == []
    assert all(
        len(each.meaning) > 5 and each.word.strip("[]").split()[0] in each.example for each in keywords
    )
    russian = WORKSHOP.keywords(languages.translations("ru", GAME.name))
    assert [each.example for each in russian] == [each.example for each in keywords]
    assert all(ours.meaning != theirs.meaning for ours, theirs in zip(keywords, russian, strict=True))


def test_no_word_that_the_reader_would_suggest_is_missing_from_the_keywords(monkeypatch):
    asked, shown_words, accept = set(), set(), wording.Wording.accept

    def listening(self, *words):
        asked.update(words)
        shown_words.add(found := accept(self, *words))
        return found

    monkeypatch.setattr(wording.Wording, "accept", listening)
    WORKSHOP.keywords(ENGLISH)
    assert asked > {*language.VERBS, *language.COUNTS, *language.TRIGGER_SUBJECTS}
    assert asked - shown_words == set()


# At the table


def renamed(**names):
    return {sheet: [{**row, **names} for row in SHIPPED[sheet]] for sheet in ("cards", "milestones", "tiles")}


@pytest.mark.parametrize("name", [HOSTILE, "100%", "Pass"])
def test_names_stay_text_and_no_catalogue_translates_them(name):
    state = start(**renamed(Name=name, **{"Name (nl)": "Eigen"}))
    for tag, expected in (("ru", name), ("nl", "Eigen")):
        words = languages.translations(tag, GAME.name)
        html = "".join(pages(state, state.to_move, words))
        assert f"<b>{expected.replace(HOSTILE, '&lt;b&gt;&amp;&#34;%s{x}')}</b>" in html
        assert HOSTILE not in html
        assert expected in GAME.drawing().explain(state, state.legal_moves()[:1], words).label
    assert name not in json.dumps(state.view(0))


def test_the_aid_and_the_rating_have_the_packs_figures():
    tracks = [*only("tracks", lambda row: row["Track"] != "vp")["tracks"], {"Track": "vp", "Value": "9"}]
    ratings = [{"From": "40", "Name": "High"}, {"From": "10", "Name": "Low"}]
    state = start(tracks=tracks, ratings=ratings)
    assert "a bonus card: 9." in pages(state, 0, ENGLISH)[-1]
    assert [GAME.rating(1, score, state.setup.pack) for score in (0, 39, 40)] == ["Low", "Low", "High"]


def test_a_card_with_no_known_picture_gets_one_of_its_own():
    pictures = [picture_of(content_sets.card(0, card(id, Picture="lost"), ())) for id in "AAB"]
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.slow
def test_old_packs_are_not_kept_alive():
    def alive():
        gc.collect()
        return len({id(each) for each in gc.get_objects() if isinstance(each, Pack)})

    before = alive()
    small = only("cards", lambda row: row["Kind"] != "project" or row["Id"] < "G21")
    for number in range(45):
        start(**small, ratings=[{"From": str(number), "Name": "Any"}])
    assert alive() - before < 45


@pytest.mark.parametrize("seed", [2, 4, 5])
def test_a_random_pack_is_played_drawn_and_explained(seed, tmp_path):
    assert len(play_hard(seed, tmp_path, most_moves=80).history()) > 20


@pytest.mark.slow
@pytest.mark.parametrize("seed", [3, 6, 7, 9, 10])
def test_a_random_pack_is_played_to_the_end(seed, tmp_path):
    assert play_hard(seed, tmp_path).is_over
