"""The calculator's routes, without a browser."""

import pytest
from moon21.positions import new_game
from web.visitors import visitor

import spacetable
from spacetable.web.pages.calculator import link_to

PAGE = "/games/21moon/calculator"


@pytest.fixture
def client(host):
    return visitor(host)


def test_an_edit_gives_the_new_position_and_an_address_that_opens_it(client):
    sheet = client.get(f"{PAGE}/sheet", params={"edit": "LG add SP 3", "for": "LG", "hex": "<b>"}).json()
    assert sheet["summary"] == "Phase 3, 0 tiles"
    assert sheet["path"] == f"{PAGE}?p={sheet['position']}&for=LG"
    assert sheet["draft"]["for"] == "LG"
    assert "<b>" not in sheet["draft"].values()
    assert "LG has no route" in client.get(sheet["path"]).text
    assert ".routing" in client.get(f"{PAGE}/style.css").text


def test_a_damaged_link_opens_the_calculator_with_the_cause(client):
    page = client.get(PAGE, params={"p": "1-220-<script>"})
    assert page.status_code == 422
    assert "The link is damaged" in page.text
    assert 'id="map"' in page.text
    refused = client.get(f"{PAGE}/sheet", params={"p": "9-x"})
    assert refused.status_code == 422
    assert "newer version" in refused.json()["detail"]


@pytest.mark.parametrize("path", ["/games/mars-dice/calculator", "/games/chess/calculator/sheet"])
def test_other_games_have_no_calculator(client, path):
    assert client.get(path).status_code == 404


def test_a_games_board_can_be_opened_in_the_calculator(client):
    assert "mineral not set" in client.get(PAGE).text
    opened = client.get(link_to(new_game()))
    assert opened.status_code == 200
    assert "mineral not set" not in opened.text
    assert link_to(spacetable.new_game("mars-dice", players=2, seed=1)) is None
