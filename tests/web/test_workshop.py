"""The workshop's page and what it asks of the server. One server does for all, since it starts processes."""

import base64
import json
import re
import time

import pytest
from web.visitors import visitor

from spacetable import packs
from spacetable.core import registry
from spacetable.core.pack_checks import to_document
from spacetable.core.packs import MAX_BYTES
from spacetable.tables import Host

GAME = "star-architect"
BENCH = f"/workshop/{GAME}"
HERO = {"Id": "H99", "Name": "<b>Zed</b> {0}", "Minimum bid": "2,0", "Effect": "guard"}
PATIENCE = 120  # only so that a broken test ends


@pytest.fixture(scope="module")
def shared_host(tmp_path_factory):
    with Host(f"sqlite:///{tmp_path_factory.mktemp('workshop')}/tables.sqlite") as host:
        yield host


@pytest.fixture(scope="module")
def client(shared_host):
    with visitor(shared_host) as client:
        yield client


def with_hero(**cells):
    pack = to_document(packs.shipped_pack(GAME))
    pack["sheets"]["heroes"].append({**HERO, **cells})
    return pack


def opened(client, files, bench=BENCH):
    sent = [{"name": name, "data": base64.b64encode(data).decode()} for name, data in files.items()]
    return client.post(f"{bench}/open", json={"files": sent})


def result_of(client, started):
    job, deadline = f"/workshop/jobs/{started.json()['id']}", time.monotonic() + PATIENCE
    while not client.get(job).json()["has_ended"]:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    result = client.post(f"{job}/result")
    assert client.get(job).status_code == 404  # nothing of the pack is kept
    return result


def test_the_front_page_leads_to_the_workshop_of_each_game_that_has_one(client):
    links = re.findall('href="(/workshop/.*?)"', client.get("/").text)
    assert links == ["/workshop/mars-dice", BENCH]
    assert client.get("/workshop").url.path == links[0]
    data = re.search('id="workshop-data">(.*?)</script>', client.get(BENCH).text)[1]
    assert json.loads(data)["shipped"] == to_document(packs.shipped_pack(GAME))["sheets"]
    assert client.get("/workshop/21moon").status_code == 404


def test_a_check_gives_every_fault_with_its_cell(client):
    pack = with_hero(Effect="gaurd", Copies="many")
    answer = client.post(f"{BENCH}/check", json={"pack": pack, "thorough": True}).json()
    last = len(pack["sheets"]["heroes"]) - 1
    faults = {(each["sheet"], each["row"], each["column"]): each["reason"] for each in answer["faults"]}
    assert faults.keys() == {("heroes", last, "Copies"), ("heroes", last, "Effect")}
    assert "“guard”" in faults["heroes", last, "Effect"]
    assert answer["pack"] is None


def test_a_checked_pack_starts_a_table(client):
    pack = client.post(f"{BENCH}/check", json={"pack": with_hero(), "thorough": True}).json()["pack"]
    assert pack["sheets"]["heroes"][-1]["Minimum bid"] == "2"
    seats = [{"name": "Ann"}, {"name": "Bo"}]
    assert client.post("/new", json={"game": GAME, "seats": seats, "pack": pack}).status_code == 201


def test_a_deal_with_an_own_card_in_sight_is_a_known_one_and_never_online(client, shared_host):
    seats = [{"bot": "easy"}, {"name": "Ann"}]
    body = {"game": GAME, "seats": seats, "pack": with_hero(**{"Minimum bid": "2"})}
    answer = client.post("/workshop/deals", json=body).json()
    assert answer.keys() == {"url"}  # and no seed
    table = shared_host.table(re.search("[0-9a-f]{24}", answer["url"])[0])
    assert table.known_deal and table.one_screen
    assert "H99" in [pile["top"] for pile in registry.start(table.state.setup).view(1)["piles"]]
    assert client.post("/workshop/deals", json={**body, "online": True}).status_code == 400
    faulty = client.post("/workshop/deals", json={**body, "pack": with_hero(Effect="gaurd")})
    assert faulty.status_code == 422
    shipped = to_document(packs.shipped_pack(GAME))
    assert client.post("/workshop/deals", json={**body, "pack": shipped}).json() == {"url": None}


def test_a_short_sheet_also_comes_joined_to_the_shipped_one(client):
    pack = opened(client, {"heroes.csv": b"Id,Name,Minimum bid,Effect\nH99,Zed,2,guard"}).json()
    assert len(pack["sheets"]["heroes"]) == 1
    assert pack["joined"]["sheets"] == with_hero(Name="Zed", **{"Minimum bid": "2"})["sheets"]
    assert pack["joined"]["is_sound"]
    assert pack["remarks"] == pack["cautions"] == []  # the page has a button for it


@pytest.mark.parametrize("form", [pytest.param("xlsx", marks=pytest.mark.slow), "zip"])
def test_a_download_opens_as_it_was_with_its_faults(client, form):
    pack = {**with_hero(Effect="gaurd", **{"Minimum bid": "lots"}), "name": "=1+1"}
    file = client.post(f"{BENCH}/download", json={"pack": pack, "form": form}).content
    again = opened(client, {f"mine.{form}": file}, "/workshop/mars-dice").json()
    assert (again["game"], again["name"], again["remarks"]) == (GAME, "=1+1", [])
    assert again["sheets"] == pack["sheets"]
    assert again["joined"] is None


@pytest.mark.slow
def test_an_empty_workbook_adds_nothing_to_the_shipped_set(client):
    file = client.post(f"{BENCH}/download", json={"pack": with_hero(), "form": "empty"}).content
    assert (
        opened(client, {"mine.xlsx": file}).json()["sheets"]
        == to_document(packs.shipped_pack(GAME))["sheets"]
    )


def test_an_opened_file_keeps_its_row_numbers_and_tells_what_only_it_shows(client):
    heroes = b"My heroes\n\nName;Id;Efect;Minimum bid\nZed;H99;guard;x\n"
    pack = opened(client, {"heroes.csv": heroes}).json()
    assert pack["lines"]["heroes"] == {"0": 4}
    assert pack["letters"]["heroes"]["Minimum bid"] == "D"
    [remark] = pack["remarks"]
    assert "Efect" in remark["reason"]


@pytest.mark.parametrize("size", [MAX_BYTES + 1, 2 * MAX_BYTES])
def test_a_large_upload_gets_the_packs_own_refusal(client, size):
    answer = opened(client, {"heroes.csv": b"x" * size})
    assert answer.status_code == 422
    assert "5 MB" in answer.json()["detail"]


def test_faces_are_drawn_for_any_cells_and_text_stays_text(client):
    rows = [("heroes", HERO), ("heroes", {"Copies": "?", "Odd": "x"}), ("none", HERO)]
    body = {"rows": [{"sheet": sheet, "cells": cells} for sheet, cells in rows]}
    hero, bare, none = client.post(f"{BENCH}/faces", json=body).json()
    assert "&lt;b&gt;Zed" in hero and "<b>" not in hero
    assert (bare[:4], none) == ("<svg", "")


@pytest.mark.slow
def test_each_board_has_one_picture(client):
    body = {"pack": to_document(packs.shipped_pack("mars-dice")), "sheet": "boards"}
    assert len(client.post("/workshop/mars-dice/pictures", json=body).json()) == 2


@pytest.mark.parametrize("sheets", [{}, {"nonsense": [{}]}, {"heroes": [{"": ""}]}])
def test_sheets_that_no_page_would_send_break_nothing(client, sheets):
    pack = {"sheets": sheets}
    assert client.post(f"{BENCH}/check", json={"pack": pack}).json()["faults"]
    assert client.post(f"{BENCH}/pictures", json={"pack": pack, "sheet": "heroes"}).status_code == 200
    assert client.post(f"{BENCH}/download", json={"pack": pack, "form": "zip"}).status_code == 200


def test_a_request_needs_the_csrf_token_and_a_study_has_a_largest_size(client):
    assert (
        client.post(f"{BENCH}/check", json={"pack": with_hero()}, headers={"x-csrftoken": ""}).status_code
        == 403
    )
    assert client.post(f"{BENCH}/study", json={"pack": with_hero(), "games": 10**6}).status_code == 400


@pytest.mark.slow
def test_a_faulty_pack_is_not_printed(client):
    result = result_of(client, client.post(f"{BENCH}/print", json={"pack": with_hero(Effect="gaurd")}))
    assert result.status_code == 422
    assert "gaurd" in result.json()["detail"]
