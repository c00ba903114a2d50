"""What a pack may say, and what it is told when it says something else."""

import pytest
from pages import ENGLISH
from star_architect.test_cards import tables_of

import spacetable
from spacetable.core import pack_checks
from spacetable.core.packs import Pack
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules.effects import KEYWORDS

WORKSHOP = GAME.workshop()
SHIPPED = WORKSHOP.shipped(1)
NEEDED = {"compartments": {"Airlocks": "NESW"}, "heroes": {"Minimum bid": "3"}}


def with_card(sheet, cells):
    return {
        **SHIPPED,
        sheet: [*SHIPPED[sheet], {"Id": "X1", "Name": "New", **NEEDED.get(sheet, {}), **cells}],
    }


def faults(sheets):
    return [(each.sheet, each.row, each.column, str(each.reason)) for each in WORKSHOP.faults(sheets)]


def read(sheet, cells):
    sheets = with_card(sheet, cells)
    assert faults(sheets) == []
    return card_sets.read(sheets).by_id["X1"]


def facts(cards):
    names = "kind id name effect amount copies airlocks hatches energy people bonus who"
    return [[getattr(card, name) for name in names.split()] for card in cards.cards]


@pytest.mark.parametrize("rules", range(1, GAME.rules_version + 1))
def test_the_export_has_no_fault_and_gives_the_shipped_cards(rules):
    sheets = WORKSHOP.shipped(rules)
    assert list(pack_checks.faults(WORKSHOP, sheets)) == []
    assert facts(card_sets.read(sheets)) == facts(card_sets.shipped(rules))
    assert not any("N" in row or "_" in row.get("Effect", "") for rows in sheets.values() for row in rows)


def test_the_export_plays_as_the_shipped_set_does():
    pack = Pack(GAME.name, "Same", WORKSHOP.shipped(GAME.rules_version))
    plain, packed = (spacetable.new_game(GAME.name, 3, 5, pack=each) for each in (None, pack))
    bot = spacetable.bot("random", 5)
    while not plain.is_over:
        assert packed.legal_moves() == plain.legal_moves()
        move = bot.choose(plain)
        plain.apply(move)
        packed.apply(move)
    assert packed.view(0) == plain.view(0)


def test_the_tables_of_the_specification_can_be_pasted(shared):
    tables = [table for table in tables_of(shared) if "Id" in table[0]]
    sheets = {
        sheet.name: [
            {each.name: row[each.name] for each in sheet.columns if row.get(each.name)} for row in table
        ]
        for sheet, table in zip(WORKSHOP.sheets, tables, strict=True)
    }
    assert faults(sheets) == []
    assert facts(card_sets.read(sheets)) == facts(card_sets.shipped(1))


@pytest.mark.parametrize(
    ("cells", "tidy"),
    [
        ({"Effect": "GAIN  2 Energy."}, "gain 2 energy"),
        ({"Effect": "income +1 person"}, "income 1 people"),
        ({"Effect": "gain_energy", "N": "2"}, "gain 2 energy"),
        ({"Effect": "gain 2,0 energy", "N": "2"}, "gain 2 energy"),
        ({"Effect": "trick_energy 3"}, "steal 3 energy"),
        ({"Effect": "Dead-end 2 energy"}, "dead end 2 energy"),
        ({"Effect": "draw 2 cards"}, "draw 2"),
        ({"Effect": "draw a card"}, "draw 1"),
        ({"Effect": "steal 1 card"}, "steal card"),
        ({"Effect": "Guard", "N": "0"}, "guard"),
        ({"Effect": "none"}, None),
        *(({"Effect": f"{verb} 2 energy"}, "gain 2 energy") for verb in ("get", "gets", "gains")),
    ],
)
def test_an_effect_may_be_typed_in_several_ways(cells, tidy):
    card = read("heroes", cells)
    assert phrases.spell(card.effect, card.amount) == (tidy or "")
    assert WORKSHOP.tidy("heroes", cells) == ({"Effect": tidy} if tidy else {})


@pytest.mark.parametrize("text", ["NW", "wn", "w, n", "N/W", "north west", "West; North"])
def test_airlocks_come_in_any_order_and_case(text):
    card = read("compartments", {"Airlocks": text, "Hatches": "down, u"})
    assert (card.airlocks, card.hatches) == (0b1001, 0b110000)


@pytest.mark.parametrize(
    ("sheet", "cells", "column", "words"),
    [
        ("heroes", {"Effect": "gian 4 enrgy"}, "Effect", "not an effect. Did you mean “gain 4 energy”?"),
        ("heroes", {"Effect": "income_peple", "N": "3"}, "Effect", "Did you mean “income 3 people”?"),
        ("heroes", {"Effect": "gain 2 energy, draw 1"}, "Effect", "one effect"),
        ("heroes", {"Effect": "gain " + "9" * 5000 + " energy"}, "Effect", "not an effect"),
        ("compartments", {"Effect": "steal 2 energy"}, "Effect", "It is for: events, heroes."),
        ("heroes", {"Effect": "gain energy"}, "Effect", "needs an amount, as in “gain 2 energy”"),
        ("heroes", {"Effect": "guard 2"}, "Effect", "“guard” takes no amount"),
        ("heroes", {"Effect": "guard", "N": "2"}, "N", "takes no amount"),
        ("heroes", {"N": "2"}, "N", "no effect"),
        ("heroes", {"Effect": "gain 2 energy", "N": "3"}, "N", "says 2, but N says 3"),
        ("heroes", {"Effect": "gain -2 energy"}, "Effect", "from 1 to 99, not -2"),
        ("heroes", {"Effect": "rebate", "N": "3"}, "N", "be 1 or 2, not 3"),
        ("heroes", {"Minimum bid": "51"}, "Minimum bid", "limits people to 50"),
        ("energy", {"Effect": "none"}, "Effect", "needs an effect"),
        ("compartments", {"Airlocks": "-", "Hatches": "U"}, "Airlocks", "needs an airlock"),
        ("compartments", {"Airlocks": "NU"}, "Airlocks", "Use N, E, S and W"),
        ("compartments", {"Airlocks": "NEN"}, "Airlocks", "twice"),
        ("compartments", {"Hatches": "N"}, "Hatches", "Use U for up"),
        ("compartments", {"Energy": "51"}, "Energy", "limit energy to 50"),
        ("compartments", {"Effect": "link bonus 5"}, "Effect", "never be earned"),
        ("compartments", {"Effect": "link bonus 2", "Bonus": "1"}, "Bonus", "one star"),
    ],
)
def test_a_faulty_card_is_named_once(sheet, cells, column, words):
    [(*place, reason)] = faults(with_card(sheet, cells))
    assert place == [sheet, len(SHIPPED[sheet]), column]
    assert words in reason


def test_a_warehouse_that_nobody_can_pay_for_raises_no_limit():
    def dear(cost):
        store = {"Id": "X1", "Name": "Store", "Airlocks": "N", "Energy": cost, "Effect": "storage 1"}
        rows = [store, {"Id": "X2", "Name": "Hall", "Airlocks": "N", "Energy": "15"}]
        heroes = [row for row in SHIPPED["heroes"] if "storage" not in row.get("Effect", "")]
        return [row for _, row, _, _ in faults({**SHIPPED, "compartments": rows, "heroes": heroes})]

    assert (dear("5"), dear("6")) == ([], [0, 1])


def heroes(**copies):
    return [
        {"Id": effect, "Name": "Hero", "Minimum bid": "1", "Effect": effect, "Copies": str(count)}
        for effect, count in copies.items()
    ]


def batteries(count):
    return {"compartments": [], "energy": [{**SHIPPED["energy"][0], "Copies": str(count)}]}


def draws(amount):
    return {
        **batteries(999),
        "events": [{"Id": "X1", "Name": "Plans", "Copies": "99", "Effect": f"draw {amount}"}],
    }


@pytest.mark.parametrize(
    ("enough", "beyond", "words"),
    [
        ({}, {"control": []}, "one control compartment, not 0"),
        ({}, {"control": SHIPPED["control"] * 2}, "one control compartment, not 2"),
        (batteries(12), batteries(11), "first hands: 11"),
        ({}, {"events": SHIPPED["events"][1:]}, "each turn: 19"),
        ({"heroes": heroes(guard=3, none=10)}, {"heroes": heroes(guard=3, none=9)}, "two piles: 10"),
        ({"heroes": heroes(none=500)}, {"heroes": heroes(none=501)}, "too many heroes"),
        ({"heroes": heroes(trick_card=20)}, {"heroes": heroes(trick_card=21)}, "steal a card"),
        (draws(6), draws(7), "hand too large"),
    ],
)
def test_a_set_is_played_up_to_each_limit_and_refused_beyond_it(enough, beyond, words):
    for players in (2, 4):
        state = spacetable.new_game(GAME.name, players, 1, pack=Pack(GAME.name, "", {**SHIPPED, **enough}))
        assert {player["hand_size"] >= 6 for player in state.view(0)["players"]} == {True}
    [(_, row, _, reason)] = faults({**SHIPPED, **beyond})
    assert (row, words in reason) == (None, True)


@pytest.mark.parametrize("id", ["A B", "A,B", "A" * 2000, "C01"])
def test_a_record_cannot_bring_an_id_that_would_break_a_move_or_a_deal(id):
    with pytest.raises(spacetable.BadSetup, match="column “Id”"):
        spacetable.new_game(GAME.name, pack=Pack(GAME.name, "", with_card("heroes", {"Id": id})))


def test_all_faults_come_at_once_even_from_empty_rows():
    sheets = {
        **with_card("compartments", {"Airlocks": "X", "Effect": "fly", "Energy": "77"}),
        "events": [{}],
        "energy": [{}],
    }
    assert [(sheet, column) for sheet, _, column, _ in faults(sheets)] == [
        *[("compartments", "Airlocks"), ("compartments", "Effect"), ("energy", "Effect"), ("events", "")],
        ("compartments", "Energy"),
    ]


@pytest.mark.parametrize(
    ("sheet", "typed", "first"),
    [
        ("compartments", "+1 energy per turn", "“income 1 energy”"),
        ("heroes", "gain 1 energy each turn", "“income 1 energy”"),
        ("compartments", "destroy 40 rivals", "“gain 40 energy”"),
        ("compartments", "hold 40 more", "“storage 9”"),
        ("heroes", "take 2 energy", "“gain 2 energy”, “steal 2 energy”"),
        ("events", "win 2 energy", "“gain 2 energy”"),
        ("events", "no building", "“ban build”"),
    ],
)
def test_an_unknown_effect_gets_examples_that_its_card_can_have(sheet, typed, first):
    [(*_, reason)] = faults(with_card(sheet, {"Effect": typed}))
    examples, _, rest = reason.partition("can have: ")[2].partition(". ")
    assert examples.startswith(first) and "“keywords”" in rest
    assert all(read(sheet, {"Effect": each.strip("“”")}).effect for each in examples.split(", "))


def test_every_effect_and_every_who_has_an_example_that_passes():
    keywords = WORKSHOP.keywords(ENGLISH)
    found = set()
    for each in keywords:
        card = read(each.sheet, {each.column: each.example})
        assert each.word.split()[0] == each.example.split()[0] and "_" not in each.word
        found.add((card.kind, getattr(card, each.column.lower())))
    assert found == {
        *((kind, keyword) for keyword, kinds in KEYWORDS.items() for kind in kinds),
        *(("event", who) for who in ("all", "unguarded", "leader", "last")),
    }
    assert {each.example: each.meaning for each in keywords}["storage 1"] == "Hold 5 more energy."


def test_the_manual_has_every_phrase_and_column(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "star-cards.md").read_text(encoding="utf-8")
    columns = [column.name for sheet in WORKSHOP.sheets for column in sheet.columns]
    words = [*(phrases.spell(keyword, "N") for keyword in KEYWORDS), *columns]
    assert [word for word in words if f"`{word}`" not in manual] == []
