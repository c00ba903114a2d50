"""Every card does what it says. The values here are the specification's, not read from the card files."""

import csv
from importlib.resources import files

import pytest
from star_architect.positions import (
    CARDS,
    asked,
    building,
    game,
    hand,
    hiring,
    last_tricks,
    legal,
    play,
    refused,
    shown,
    stock,
    stocks,
)

from spacetable.games.star_architect.rules import effects

# Id, airlocks and hatches, energy, people, and what else the card does.
COMPARTMENTS = """
    C01 N 6 2 bonus         | C02 E 6 2 bonus         | C03 S 6 2 bonus         | C04 W 6 2 bonus
    C05 N 2 2 income_energy | C06 E 5 2 income_people | C07 S 2 2 income_energy | C08 W 5 2 income_people
    C09 N 5 1 rebate        | C10 E 3 1 boost         | C11 S 5 1 rebate        | C12 W 3 1 boost
    C13 N 2 0               | C14 E 2 0               | C15 S 2 0               | C16 W 2 0
    C17 NS 5 4 bonus        | C18 EW 5 4 bonus        | C19 NS 3 1 draw         | C20 EW 3 1 draw
    C21 NS 3 1 storage      | C22 EW 3 1 storage      | C23 NE 3 1 storage      | C24 ES 3 1 storage
    C25 SW 3 1 storage      | C26 NW 3 1 storage      | C27 NE 5 0 gain_people  | C28 ES 5 0 gain_people
    C29 SW 5 0 gain_people  | C30 NW 5 0 gain_people  | C31 NEU 1 2             | C32 ESD 1 2
    C33 SWU 1 2             | C34 NWD 1 2             | C35 NESD 1 3            | C36 ESWU 1 3
    C37 NSWD 1 3            | C38 NEWU 1 3            | C39 NESU 4 1            | C40 ESWD 4 1
    C41 NSWU 4 1            | C42 NEWD 4 1            | C43 NES 5 2 link_bonus  | C44 ESW 5 2 link_bonus
    C45 NSW 5 2 link_bonus  | C46 NEW 5 2 link_bonus  | C47 NESW 5 2 link_bonus | C48 NESW 8 3 bonus
"""
ROWS = [(*row.split(), "")[:5] for row in COMPARTMENTS.replace("\n", "|").split("|") if row.strip()]
CELL_FOR = {"N": "0,-1", "E": "-1,0", "S": "0,1", "W": "1,0", "U": "0,0,-1", "D": "0,0,1"}

# What is seen of seat 0 if it owns nothing, and what each lasting effect changes in that.
PLAIN = {
    "limit": 5,
    "supply": "2e 2p",
    "B1": "2e 0p",
    "hire": "0e 0p",
    "pod": "0e 0p",
    "hall": "0e 0p",
    "guarded": False,
}
LASTING = {
    "storage": {"limit": 10},
    "income_energy": {"supply": "3e 2p"},
    "income_people": {"supply": "2e 3p"},
    "boost": {"B1": "3e 0p"},
    "rebate": {"hire": "0e 1p"},
    "dead_end_energy": {"pod": "2e 0p"},
    "junction_people": {"hall": "0e 1p"},
    "guard": {"guarded": True},
}
# Copies, minimum bid and effect.
HEROES = {
    "H01": (3, 5, "guard"),
    "H02": (2, 5, "trick_wreck"),
    "H03": (2, 4, "trick_energy"),
    "H04": (2, 5, "trick_people"),
    "H05": (1, 4, "trick_card"),
    "H06": (1, 6, "income_energy"),
    "H07": (1, 7, "income_people"),
    "H08": (1, 5, "boost"),
    "H09": (1, 4, "storage"),
    "H10": (1, 5, "dead_end_energy"),
    "H11": (1, 5, "junction_people"),
    "H12": (1, 5, "rebate"),
    "H13": (1, 4, "draw"),
    "H14": (2, 4, "gain_energy"),
    "H15": (2, 3, ""),
    "H16": (2, 3, ""),
}
# The markers of a guarded leader, a second and a last player, who had 3e 8p each, once it is turned up.
DEMANDS = {
    "V02": ["2e 8p", "2e 8p", "2e 8p"],
    "V03": ["3e 6p", "3e 6p", "3e 6p"],
    "V04": ["3e 10p", "3e 10p", "3e 10p"],
    "V05": ["5e 8p", "5e 8p", "5e 8p"],
    "V07": ["3e 6p", "3e 8p", "3e 8p"],
    "V08": ["3e 8p", "3e 8p", "3e 11p"],
    "V09": ["3e 8p", "1e 8p", "1e 8p"],
    "V10": ["3e 8p", "3e 6p", "3e 6p"],
}


def lasting_effects(station="", hero=""):
    """Try seat 0's cards in each situation that a lasting effect can change."""

    def after(phase, markers, *moves, **details):
        markers = {0: markers, 1: "0e 0p", 2: "0e 0p"}
        state = game(phase, stations={0: station}, heroes={0: hero}, markers=markers, **details)
        return stock(play(state, *moves), 0)

    pod, hall = ("C15 0,1", "C39 0,1") if "0,-1" in station else ("C13 0,-1", "C39 0,-1")
    player = shown(game(stations={0: station}, heroes={0: hero}), 0)
    return {
        "limit": player["energy_limit"],
        "supply": after("supply", "0e 0p", turn=2),
        "B1": after("energy", "0e 0p", "play B1", hands={0: "B1"}),
        "hire": after("hiring", "0e 3p", "open 1", "bid 3", piles=("H15", "")),
        "pod": after("building", "2e 0p", f"build {pod}", hands={0: pod[:3]}),
        "hall": after("building", "4e 1p", f"build {hall}", hands={0: hall[:3]}),
        "guarded": player["guarded"],
    }


def test_the_set_has_these_cards_and_no_others():
    assert [card.id for card in CARDS.main] == [
        *(row[0] for row in ROWS),
        *["B1"] * 4 + ["B2"] * 4 + ["B3"] * 3 + ["B4"] * 2,
    ]
    assert [card.id for card in CARDS.heroes] == [hero for hero in HEROES for _ in range(HEROES[hero][0])]
    assert (len(CARDS.main), len(CARDS.events), len(CARDS.heroes)) == (61, 20, 24)


@pytest.mark.parametrize(("card", "sides", "energy", "people", "effect"), ROWS, ids=[row[0] for row in ROWS])
def test_a_compartment_has_its_airlocks_cost_and_effect(card, sides, energy, people, effect):
    state = building(card, markers="9e 9p", heroes="H09", stacked=True, deck="B4")
    assert set(legal(state, "build")) == {f"build {card} {CELL_FOR[side]}" for side in sides}
    cell = CELL_FOR[sides[0]]
    play(state, f"build {card} {cell}")
    assert stock(state, 0) == f"{9 - int(energy)}e {9 - int(people) + (effect == 'gain_people')}p"
    assert hand(state, 0) == ("B4" if effect == "draw" else "")
    assert state.scores()[0] == (4 if effect == "bonus" else 3)
    assert lasting_effects(f"{card} {cell}") == {**PLAIN, **LASTING.get(effect, {})}


@pytest.mark.parametrize(
    ("station", "last"),
    [
        ("C43 -1,0  C15 -1,1", "C13 -1,-1"),
        ("C44 0,1  C14 -1,1", "C16 1,1"),
        ("C45 1,0  C15 1,1", "C13 1,-1"),
        ("C46 0,-1  C14 -1,-1", "C16 1,-1"),
        ("C47 1,0  C15 1,1  C16 2,0", "C13 1,-1"),
    ],
)
def test_a_linked_junction_gains_its_bonus_with_its_last_passage(station, last):
    state = building(last[:3], station)
    cards = len(shown(state, 0)["station"])
    assert state.scores()[0] == cards
    assert play(state, f"build {last}").scores()[0] == cards + 2


@pytest.mark.parametrize(("card", "energy"), [("B1", 2), ("B2", 3), ("B3", 4), ("B4", 6)])
def test_an_energy_card_gives_its_amount(card, energy):
    state = game("energy", hands={0: card}, heroes={0: "H09"}, markers={0: "0e 0p"})
    assert stock(play(state, f"play {card}"), 0) == f"{energy}e 0p"


@pytest.mark.parametrize("hero", HEROES)
def test_a_hero_has_its_minimum_bid_and_effect(hero):
    _, minimum, effect = HEROES[hero]
    state = play(hiring(9, 0, piles=(hero, ""), deck="C13 C14"), "open 1")
    refused(state, f"bid {minimum - 1}")
    play(state, f"bid {minimum}")
    assert stock(state, 0) == f"{3 if effect == 'gain_energy' else 0}e {9 - minimum}p"
    assert hand(state, 0) == ("B2 C13 C14" if effect == "draw" else "B2")
    assert state.scores() == [2, 1]
    assert lasting_effects(hero=hero) == {**PLAIN, **LASTING.get(effect, {})}
    assert last_tricks(heroes={0: hero}, stations={1: "C15 0,1"}).is_over != effect.startswith("trick")


@pytest.mark.parametrize(
    ("trick", "markers", "hands", "score"),
    [
        ("H02 1 0,1", ["0e 0p", "5e 5p"], ["", "C48"], 1),
        ("H03 1", ["3e 0p", "2e 5p"], ["", "C48"], 2),
        ("H04 1", ["0e 2p", "5e 3p"], ["", "C48"], 2),
        ("H05 1", ["0e 0p", "5e 5p"], ["C48", ""], 2),
        ("V19 1", ["2e 0p", "3e 5p"], ["", "C48"], 2),
        ("V20 1", ["0e 1p", "5e 4p"], ["", "C48"], 2),
    ],
)
def test_a_trick_takes_what_it_names(trick, markers, hands, score):
    state = last_tricks(
        players=2,
        stations={1: "C15 0,1"},
        hands={0: "", 1: "C48"},
        markers={0: "0e 0p", 1: "5e 5p"},
        **({"heroes": {0: trick[:3]}} if trick[0] == "H" else {"event": trick[:3]}),
    )
    play(state, f"trick {trick}")
    assert (stocks(state), [hand(state, 0), hand(state, 1)], state.scores()[1]) == (markers, hands, score)


@pytest.mark.parametrize("event", [f"V{number:02}" for number in range(1, 21)])
def test_an_event_does_at_once_only_what_it_demands(event):
    markers = dict.fromkeys(range(3), "3e 8p")
    state = game("event", event=event, heroes={0: "H01 H15", 1: "H16"}, markers=markers, halt=True)
    assert stocks(state) == DEMANDS.get(event, ["3e 8p"] * 3)
    assert [player["hand_size"] for player in shown(state)["players"]] == [2 if event == "V06" else 1] * 3
    assert shown(state, 0)["guarded"] == (event != "V16")


def test_the_epidemic_spares_those_with_six_people_or_fewer():
    state = game("event", event="V03", markers={0: "0e 7p", 1: "0e 6p", 2: "0e 1p"}, halt=True)
    assert stocks(state) == ["0e 6p", "0e 6p", "0e 1p"]


@pytest.mark.parametrize(("event", "seat", "left"), [("V01", 0, "1e 3p"), ("V11", 1, "3e 2p")])
def test_a_toll_asks_its_amount_of_those_it_names(event, seat, left):
    state = game(
        "event", event=event, heroes={0: "H01"}, stations={0: "C13 0,-1", 1: "C15 0,1", 2: "C16 1,0"}
    )
    assert asked(state) == ("event", seat)
    assert stock(play(state, "pay"), seat) == left


@pytest.mark.parametrize(
    ("event", "supplied", "decisions"),
    [
        ("V12", "5e 5p", "hiring energy"),
        ("V13", "5e 5p", "energy building"),
        ("V14", "5e 5p", "hiring building"),
        ("V15", "3e 3p", "hiring energy building"),
        ("V16", "5e 5p", "hiring energy building"),
        ("V17", "5e 5p", "hiring energy building building"),
        ("V18", "5e 5p", "hiring energy energy building"),
        ("V19", "5e 5p", "hiring energy building end"),
        ("V20", "5e 5p", "hiring energy building end"),
    ],
)
def test_a_ban_or_permission_shapes_the_turn(event, supplied, decisions):
    state = game(
        "event",
        event=event,
        hands={0: "B1 B1 B1 C13 C14 C15"},
        heroes={1: "H16"},
        piles=("H15", ""),
        deck="C48",
    )
    assert stocks(state) == [supplied] * 3
    phases = []
    while shown(state)["turn"] == 1:
        phases += [asked(state)[0]] if state.to_move == 0 else []
        keen = legal(state, "play") + legal(state, "build") if state.to_move == 0 else []
        play(state, [*keen, "pass"][0])
    assert phases == decisions.split()


def test_each_keyword_is_on_a_kind_of_card_that_may_have_it_and_all_are_used():
    marked = [card for card in CARDS.cards if card.effect]
    assert [card for card in marked if card.kind not in effects.KEYWORDS[card.effect]] == []
    assert {card.effect for card in marked} == set(effects.KEYWORDS)


def tables_of(shared):
    """Each table of cards.md, as a list of rows by column."""
    text = (shared / "star-architect" / "cards.md").read_text(encoding="utf-8")
    for block in text.split("\n\n"):
        if block.startswith("|"):
            head, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines())
            yield [dict(zip(head, row, strict=True)) for row in rows]


def test_the_card_files_equal_the_tables_of_the_specification(shared):
    tables = [table for table in tables_of(shared) if "Id" in table[0]]
    folder = files("spacetable.games.star_architect") / "cards" / "v1"
    blanks = {"Copies": "1", "Energy": "0", "People": "0", "Bonus": "0", "Effect": "", "N": ""}
    for sheet, table in zip(["control", "compartments", "energy", "events", "heroes"], tables, strict=True):
        rows = list(csv.DictReader((folder / f"{sheet}.csv").read_text(encoding="utf-8").splitlines()))
        for row in rows:
            row["Russian"] = row.pop("Name (ru)")
            del row["Picture"]
        assert [{**blanks, **row} for row in rows] == [{**blanks, **row} for row in table]


def test_the_keywords_equal_the_vocabulary_of_the_specification(shared):
    vocabulary = {
        keyword.strip("`"): set(row["Used on"].replace("any", "compartment, hero, event, energy").split(", "))
        for row in next(tables_of(shared))
        for keyword in row["Keyword"].split(", ")
    }
    assert {keyword: set(kinds) for keyword, kinds in effects.KEYWORDS.items()} == vocabulary
