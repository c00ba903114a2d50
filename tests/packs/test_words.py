"""What a newcomer is offered, and what they are spared."""

import pytest
from pack_files import said

from spacetable import packs
from spacetable.core.packs import Pack
from spacetable.core.spelling import meant_by

STAR = "star-architect"


def compartment(columns, cells):
    rows = f"Id,Name,Airlocks,{columns}\nX1,Shed,N,{cells}".encode()
    return packs.read_upload({"about.csv": b"Mode\nadd", "compartments.csv": rows}, play=False)


def headings(pack, sheet):
    return packs.csv_files(pack)[f"{sheet}.csv"].decode("utf-8-sig").splitlines()[0].split(",")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gren", "green"),
        ("Mian", "main"),
        ("rgeen", "green"),
        ("unguraded", "unguarded"),
        ("corp", "corporation"),
    ]
    + [(word, None) for word in ("free", "gain", "guarded", "greedy", "m", "")],
)
def test_only_a_slip_in_spelling_gets_a_suggestion(typed, meant):
    assert meant_by(typed, ["green", "main", "unguarded", "corporation"]) == meant


@pytest.mark.parametrize("word", ["Free", "none", "-", "–"])
def test_a_cost_may_be_a_word_for_nothing_but_copies_may_not(word):
    row = compartment("Energy,People", f"{word},{word}").pack().sheets["compartments"][-1]
    assert row == {"Id": "X1", "Name": "Shed", "Airlocks": "N"}
    assert compartment("Copies", word).faults


def test_two_numbers_are_both_named():
    [fault] = said(compartment("Bonus", "2").faults)
    assert fault.endswith("Write 0 or 1 in place of “2”.")


def test_the_column_n_is_exported_only_if_a_row_has_it():
    shipped = packs.shipped_pack(STAR)
    assert "N" not in headings(shipped, "heroes")
    assert b"heroes,N," not in packs.csv_files(shipped)["keywords.csv"]
    assert "N" in headings(Pack(STAR, "", {"heroes": [{"Effect": "draw", "N": "2"}]}), "heroes")


def test_an_exported_sheet_is_known_by_its_columns_under_any_name():
    energy = packs.csv_files(packs.shipped_pack(STAR))["energy.csv"]
    assert packs.read_upload({"mine.csv": energy}, play=False).pack() == packs.shipped_pack(STAR)
