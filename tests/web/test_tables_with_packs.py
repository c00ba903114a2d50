"""A table keeps its pack wherever its game goes."""

import json

import pytest
from web.test_solo import play_out, table_at
from web.visitors import visitor

from spacetable.core import pack_checks
from spacetable.packs import shipped_pack
from spacetable.tables import Host
from spacetable.web.callers import OWNER_COOKIE
from spacetable.web.limits import MAX_BODY_BYTES

NAME = '<b>Ann’s & "%s{x}'
SEATS = [{"name": "Ann"}, {"name": "Bo"}]


def star_pack():
    document = pack_checks.to_document(shipped_pack("star-architect"))
    document["sheets"]["compartments"].append({**document["sheets"]["compartments"][0], "Id": "N1"})
    return document | {"name": NAME}


def start(client):
    return client.post("/new", json={"game": "star-architect", "seats": SEATS, "pack": star_pack()})


def test_a_pack_outlasts_a_restart_and_its_name_stays_text(host, tmp_path):
    url = start(visitor(host)).json()["url"]
    before = table_at(host, url)
    with Host(f"sqlite:///{tmp_path}/tables.sqlite") as restarted:
        client, path = visitor(restarted), f"/api/tables/{before.id}"
        assert table_at(restarted, url).state.setup == before.state.setup
        assert client.get(path).json()["pack"] == NAME
        assert client.get(f"{path}/pack").json() == {"game": "star-architect", **star_pack()}
        page = client.get(url).text
    assert "&lt;b&gt;Ann’s &amp;" in page and "<b>Ann’s" not in page


def test_a_branch_a_rematch_and_an_imported_record_keep_the_pack(host):
    client = visitor(host)
    url = start(client).json()["url"]
    table = table_at(host, url)
    branch = client.post(f"{url}/branches", json={"at": 0, "seats": SEATS})
    tokens = [seat.token for seat in host.summaries(client.cookies[OWNER_COOKIE])[-1].seats]
    while not table.is_over:
        table = host.play(table.id, tokens[table.to_move], table.version, [str(table.legal_moves[-1])])
    rematch = client.post(f"/tables/{table.id}/rematch")
    imported = client.post("/import", content=client.get(f"/api/tables/{table.id}/record").content)
    for started in (branch, rematch, imported):
        pack = table_at(host, started.json()["url"]).state.setup.pack
        assert pack_checks.to_document(pack) == star_pack()


def test_a_solo_game_with_a_pack_has_its_own_rating_and_neither_a_code_nor_a_ranking(host):
    client, pack = visitor(host), pack_checks.to_document(shipped_pack("mars-dice"))
    pack["sheets"]["ratings"] = [{"From": "0", "Name": "<i>100%", "Name (ru)": "<i>Герой"}]
    tracks = pack["sheets"]["tracks"]
    pack["sheets"]["tracks"] = [
        row for at, row in enumerate(tracks) if sum(each["Track"] == row["Track"] for each in tracks[:at]) < 3
    ]
    url = client.post("/new", json={"game": "mars-dice", "seats": SEATS[:1], "pack": pack}).json()["url"]
    assert play_out(host, url, "easy").winners == [0]
    page = client.get(url).text
    assert "&lt;i&gt;100%, with" in page and "deal-code" not in page
    assert "&lt;i&gt;Герой" in client.get(url, headers={"Accept-Language": "ru"}).text
    assert "solo-results" not in page + client.get("/").text


@pytest.mark.parametrize(
    ("game", "pack", "words"),
    [
        ("21moon", {"sheets": {}}, "takes no pack"),
        ("mars-dice", star_pack(), "no sheet"),
        ("star-architect", {"sheets": []}, "damaged"),
        ("star-architect", star_pack() | {"name": "\0"}, "name"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(host, game, pack, words):
    refused = visitor(host).post("/api/tables", json={"game": game, "seats": SEATS, "pack": pack})
    assert refused.status_code == 422 and words in refused.json()["detail"]


def test_only_a_request_with_a_pack_may_be_large(host):
    client, body = visitor(host), {"game": "star-architect", "seats": SEATS}

    def padded(body):
        return client.post("/api/tables", content=json.dumps(body) + " " * MAX_BODY_BYTES)

    assert padded(body).status_code == 413
    assert padded(body | {"pack": star_pack()}).status_code == 201
    plain = client.post("/api/tables", json=body).json()["id"]
    assert client.get(f"/api/tables/{plain}/pack").status_code == 404
