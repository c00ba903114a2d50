import pytest
from browser.player import DESKTOP, PHONE, Player
from playwright.sync_api import sync_playwright
from servers import running_server


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("tables") / "tables.sqlite") as running:
        yield running


@pytest.fixture
def sit_down(browser, server):
    """Open a browser of a given size. No page may raise, or ask another site for anything."""
    players = []

    def open_browser(screen, url=server.url, **settings):
        players.append(
            Player(browser.new_context(reduced_motion="reduce", **screen, **settings), url, screen)
        )
        return players[-1]

    yield open_browser
    for each in players:
        each.page.context.close()
        assert each.faults == []


@pytest.fixture
def player(sit_down):
    return sit_down(DESKTOP)


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def any_player(request, sit_down):
    return sit_down(request.param)
