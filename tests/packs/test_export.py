"""An exported pack is the same pack when it is read back."""

import csv
import io
import random

import openpyxl
import pytest
from sample_files import SAMPLES

import spacetable
from spacetable import packs
from spacetable.core import registry
from spacetable.core.packs import Pack

GAMES = ["mars-dice", "star-architect"]
RISKY = [
    "=1+1",
    "+x",
    "@x",
    "-1",
    "'=1",
    "'tis",
    "007",
    "1/2",
    "TRUE",
    "#N/A",
    "_x000D_",
    "a;=1",
    "a,'=1",
    'a"b;c,d',
]


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_as_the_shipped_set_does(game, tmp_path):
    shipped = packs.shipped_pack(game)
    packs.write_pack(shipped, tmp_path / "csv", "ru")
    packs.write_pack(shipped, tmp_path / "book.xlsx")
    drafts = [packs.read_path(tmp_path / name) for name in ("csv", "book.xlsx")]
    assert [(each.pack(), each.notes) for each in drafts] == [(shipped, ())] * 2
    for seed in (0, -1):
        options = {option.name: option.values[seed] for option in registry.find_game(game).options}
        own, packed = (spacetable.new_game(game, 2, seed, options, pack) for pack in (None, drafts[0].pack()))
        dice = random.Random(seed)
        while not own.is_over:
            assert list(map(str, own.legal_moves())) == list(map(str, packed.legal_moves()))
            move = str(dice.choice(own.legal_moves()))
            own.apply(move)
            packed.apply(move)
            if dice.random() < 0.05:
                assert own.view(0) == packed.view(0)
        assert (own.history(), own.view(None)) == (packed.history(), packed.view(None))


@pytest.fixture(scope="module")
def risky():
    cards = [{"Id": f"Z{number}", "Name": name} for number, name in enumerate(RISKY)]
    return Pack("mars-dice", "=cmd|x", {"cards": cards})


def reads_back(files):
    pack = packs.read_upload(files, play=False).pack()
    return (pack.name, [row["Name"] for row in pack.sheets["cards"][-len(RISKY) :]]) == ("=cmd|x", RISKY)


def test_text_stays_text_in_csv(risky):
    files = packs.csv_files(risky, add=True)
    for data in files.values():
        for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))):
            assert not any(cell.startswith(("=", "+", "@", "-")) and not cell[1:].isdigit() for cell in row)
    assert b"Z3,'-1," in files["cards.csv"]
    assert reads_back(files)
    assert reads_back({"a.zip": packs.zip_bytes(risky, add=True)})


def test_text_stays_text_in_a_workbook_that_helps_with_typing(risky):
    data = packs.workbook_bytes(risky, add=True)
    assert reads_back({"a.xlsx": data})
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert {cell.data_type for sheet in book for row in sheet for cell in row if cell.value} == {"s"}
    cards = book["cards"]
    assert (cards["B2"].value, cards.freeze_panes) == ("=1+1", "C2")
    assert all(heading.comment.text for heading in cards[1])
    assert '"project,bonus,corporation"' in [rule.formula1 for rule in cards.data_validations.dataValidation]


@pytest.mark.parametrize("game", GAMES)
def test_every_column_and_keyword_is_explained(game):
    workshop = registry.find_game(game).workshop()
    text = packs.csv_files(Pack(game, "", {}))["keywords.csv"].decode("utf-8-sig")
    explained = {(row[0], row[1], row[2].lstrip("'")) for row in csv.reader(io.StringIO(text)) if row[4]}
    keywords = workshop.keywords(spacetable.core.languages.translations("en"))
    assert explained >= {(each.sheet, each.column, each.word) for each in keywords}
    assert explained >= {
        (sheet.name, each.name, "") for sheet in workshop.sheets for each in sheet.columns if each.offered
    }


@pytest.mark.parametrize(("game", "suffix"), [("mars-dice", ".xlsx"), ("star-architect", "")])
def test_a_stored_pack_still_holds_the_cards_of_the_game_played_with_it(game, suffix):
    played = spacetable.load(SAMPLES / f"format-2-{game}.json").setup.pack
    assert packs.load_pack(SAMPLES / f"pack-{game}{suffix}") == played
