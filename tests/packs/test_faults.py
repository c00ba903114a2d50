"""What is wrong with a pack is said once, where the person will find it."""

from dataclasses import replace

import pytest
from pack_files import ADD, CARDS, added, added_by_workbook, as_csv, changed, said

import spacetable
from spacetable import packs
from spacetable.core import pack_checks, registry
from spacetable.core.errors import BadInput, BadSetup
from spacetable.core.packs import Fault, Pack
from spacetable.packs import trial


def test_all_faults_come_at_once_in_their_places():
    rows = changed(changed(Kind="projekt", Storage="1,000"), line=2, Id="z1", Name="", On_play="drow 1")
    faults = said(added([["My cards"], [], *rows[:2], [], rows[2]]).faults)
    assert [fault.partition(": ")[0] for fault in faults] == [
        "Sheet cards, row 4, column D (Kind)",
        "Sheet cards, row 4, column G (Storage)",
        "Sheet cards, row 6, column A (Id)",
        "Sheet cards, row 6, column B (Name)",
        "Sheet cards, row 6, column F (On play)",
    ]
    for fault, cause in zip(
        faults, ["mean “project”?", "ambiguous", "earlier row", "filled", "“draw”"], strict=True
    ):
        assert cause in fault


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        (
            changed(line=0, Cost="Cots"),
            "row 1, column E: The sheet has no column “Cots”. Did you mean “Cost”?",
        ),
        (changed(line=0, Storage="COST"), "row 1, column G (Cost): Column E has the same heading"),
        (changed(line=0, Id="Code"), "row 1: The column “Id” is missing."),
        (changed(Storage="2,5"), "row 2, column G (Storage): Write a whole number from 0 to"),
        (changed(Id="Ж1"), "row 2, column A (Id): “Ж1” cannot be an id."),
        (changed(Name="#NAME?"), "row 2, column B (Name): The spreadsheet left the error “#NAME?”"),
        (changed(Name="a\x1b[2J"), "“a?[2J” holds a character that cannot be shown, U+001B."),
        (changed(Name="long " * 20), "row 2, column B (Name): The text is too long."),
        (b"Id,Name,On play,Storage\nZ1,A,vp 1, draw 1,2\n", "row 2, column E: The row has more cells"),
        (b'Id,Name,Notes\nZ1,A,\nZ2,B,"oops\nZ3,C,\n', "row 3: A quotation mark in this row has no partner"),
        (b"Z1,A\n", "Sheet cards: No row names the columns."),
        (b"", "Sheet cards: No row names the columns."),
    ],
)
def test_one_mistake_is_one_fault(cards, fault):
    [found] = said(added(cards).faults)
    assert fault in found


@pytest.mark.parametrize(
    ("cell", "after", "fault"),
    [
        ('<c s="1"><v>46054</v></c>', "", "turned this cell into a date"),
        ("<c><f>1+1</f><v/></c>", "", "formula was saved without its value"),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "", "left the error “#DIV/0!”"),
        ("<c/>", '<mergeCells><mergeCell ref="F2:G2"/></mergeCells>', "merged with the one on its left"),
    ],
)
def test_what_a_spreadsheet_spoilt_is_named(cell, after, fault):
    [found] = said(added_by_workbook(changed(Storage=cell), after=after).faults)
    assert found.startswith("Sheet cards, row 2, column G (Storage): ") and fault in found


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"cards.csv": as_csv(CARDS), "Cards.tsv": as_csv(CARDS)}, "Both “Cards.tsv” and “cards.csv” hold"),
        ({"cards.csv": as_csv(CARDS), "tils.csv": b"Id,Name\na,A"}, "no sheet “tils”. Did you mean “tiles”?"),
        ({"cards.csv": as_csv(CARDS), "about.csv": b"Game,Mode\nmars-dise,add"}, "mean “mars-dice”?"),
        ({"cards.csv": as_csv(CARDS), "about.csv": b"Mode\nadd\nreplace"}, "row 3: This sheet takes one row"),
        ({"mine.csv": b"Id,Name\nZ1,A"}, "“mine” could be any of these sheets: cards, tiles, milestones."),
        ({"about.csv": b"Mode\nadd", "mine.csv": b"Id,Name\nZ1,A"}, "do not show which game"),
        ({"notes.txt": b"Remember the milk"}, "none of the game’s sheets"),
        ({"cards.ods": b"PK\x03\x04"}, "Save it as .xlsx or CSV"),
    ],
)
def test_unclear_sheets_are_named(files, fault):
    with pytest.raises(BadSetup) as refusal:
        packs.read_upload({"about.csv": ADD, **files}, play=False).pack()
    assert fault in str(refusal.value)


def test_a_clash_with_a_shipped_card_is_shown_in_the_persons_own_row():
    hero = packs.shipped_pack("star-architect").sheets["heroes"][0]["Id"]
    energy = f"Id,Name,Effect\n{hero},Cell,gain 2 energy".encode()
    [fault] = said(packs.read_upload({"about.csv": b"Mode\nadd", "energy.csv": energy}).faults)
    assert fault.startswith("Sheet energy, row 2, column A (Id): A card in the sheet heroes already has")


def test_a_few_cards_with_no_about_are_told_how_to_be_added():
    draft = packs.read_upload({"cards.csv": as_csv(CARDS)})
    with pytest.raises(packs.BadPack, match="“Mode” and “add” under it"):
        draft.pack()


def test_a_renamed_card_is_told_of_its_old_translations():
    old = packs.shipped_pack("mars-dice").sheets["cards"][0]
    draft = added(changed(**{"Name (ru)": old["Name (ru)"]}))
    assert not draft.faults
    assert said(draft.notes) == [
        f"Sheet cards, row 2, column B (Name): “Ice Mine” still goes by the name of “{old['Name']}” in: "
        "Name (ru). Change or empty those cells."
    ]


def with_card(card):
    sheets = packs.shipped_pack("mars-dice").sheets
    return {**sheets, "cards": (*sheets["cards"], card)}


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        ({"Name": "\ud800"}, "U+D800"),
        ({"Name (ru)": "a\u202eb"}, "U+202E"),
        ({"Name (__class__)": "x"}, "no column"),
        ({"Kind": ""}, "empty cell"),
        ({"Storage": "٢"}, "whole number"),
        ({"Storage": "9" * 5000}, "too long"),
        ({"Id": "k1"}, "earlier row"),
    ],
)
def test_a_pack_from_a_record_is_checked_as_strictly(cells, fault):
    pack = Pack("mars-dice", "", with_card({"Id": "Z1", "Name": "A", **cells}))
    with pytest.raises(BadSetup, match="Sheet cards, row") as refusal:
        spacetable.new_game("mars-dice", pack=pack)
    assert fault in str(refusal.value)


def test_a_record_must_have_just_the_games_sheets_and_a_sound_name():
    shipped = packs.shipped_pack("mars-dice")
    game = registry.find_game("mars-dice")
    sheets = {name.replace("tiles", "tils"): rows for name, rows in shipped.sheets.items()}
    found = list(pack_checks.faults(game.workshop(), sheets))
    assert [str(each.reason) for each in found[:2]] == [
        "The game has no sheet “tils”. Did you mean “tiles”?",
        "The sheet is missing.",
    ]
    with pytest.raises(BadSetup, match="name cannot be used"):
        pack_checks.verify(game, replace(shipped, name="a\nb"))


def test_the_game_sees_no_bad_cell_and_cannot_report_one_again():
    class Fussy:
        sheets = registry.find_game("mars-dice").workshop().sheets

        def faults(self, sheets):
            assert sheets["cards"][-1] == {"Id": "Z1", "Name": "A"}
            for column in ("Kind", "Cost", "Cost"):
                yield Fault(BadInput("No."), "cards", len(sheets["cards"]) - 1, column)

    found = pack_checks.faults(Fussy(), with_card({"Id": "Z1", "Name": "A", "Kind": "?"}))
    assert [(each.column, str(each.reason) == "No.") for each in found] == [("Kind", False), ("Cost", True)]


@pytest.mark.parametrize("name", ["mars-dice", "star-architect"])
def test_trials_cover_every_count_of_players_and_every_option(name):
    game = registry.find_game(name)
    tables = list(trial.tables(game))
    assert {players for players, _ in tables} == set(game.player_counts)
    for option in game.options:
        assert {options[option.name] for _, options in tables} == set(option.values)


def test_a_pack_whose_trial_does_not_end_is_refused(monkeypatch):
    monkeypatch.setattr(trial, "MAX_MOVES", 10)
    with pytest.raises(packs.BadPack, match=r"could not be finished \(players: 1; .* still going at move 10"):
        packs.read_upload({"about.csv": ADD, "cards.csv": as_csv(changed(Name="Endless"))}).pack()


@pytest.mark.parametrize("about", [{}, {"about.csv": b"Mode\nreplace"}])
def test_a_sheet_that_replaces_too_much_is_named_before_what_it_lacks(about):
    files = {**about, "cards.csv": b"Id,Name,Cost,On play\nZ1,Mine,1 heat,draw 1"}
    cause, *lacks = packs.read_upload(files).faults
    assert "replaces the shipped" in str(cause.message) and lacks
    assert packs.read_upload(files, play=False, add=True).faults == ()
