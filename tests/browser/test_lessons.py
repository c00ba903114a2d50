"""Each guided first game, played by pressing only what is highlighted."""

import httpx
import pytest
from browser.player import PHONE
from tables.hosting import eventually
from test_every_games_lesson import PRESSES

from spacetable.core import registry
from spacetable.core.lessons import LABEL

STEP = ".tutor-step:not([hidden])"
SETTLED = "body:not(.fetching):not([aria-busy])"

# What the page marks, once a person could press it: the frame is around it, and it is on top at its centre.
MARKED = """() => {
  const step = document.querySelector(".tutor-step:not([hidden])");
  const [press, about] = [".press", ".about"].map((kind) => document.querySelector(`.spotlight${kind}`));
  const target = document.querySelector("[data-press]");
  const isLast = step.querySelector("progress").position === 1;
  if (document.body.matches(".fetching, [aria-busy], .forcing") || !(target || isLast)) return null;
  const { x, y, width, height } = press.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  const heightOf = (selector) => document.querySelector(selector).getBoundingClientRect().height;
  return {
    number: Number(step.dataset.step), centre, isLast,
    framed: !press.hidden && target.contains(document.elementFromPoint(...centre)),
    about: !about.hidden, stage: heightOf(".stage"), pressed: target?.outerHTML.slice(0, 200),
    fits: document.querySelector("#decision").getBoundingClientRect().bottom <= innerHeight,
    text: [...document.querySelectorAll(".stage, #decision")].map((each) => each.textContent).join(" "),
  };
}"""


def start(player, game, before=None):
    """Open a lesson whose rivals move at once, at its start or just before a move of the learner's."""
    url = httpx.post(f"{player.url}/games/{game}/lesson", json={"name": "Ann"}).json()["url"]
    _, _, table, _, token = url.split("/")
    path = f"{player.url}/api/tables/{table}"
    with httpx.Client(headers={"Authorization": f"Bearer {token}"}, timeout=60) as api:
        api.post(f"{path}/pace", json={"seconds": 0})
        for step in registry.find_game(game).lesson().steps if before else ():
            seen = eventually(lambda: (seen := api.get(path).json())["to_move"] == 0 and seen)
            if before in step.moves:
                break
            if step.moves:
                api.post(f"{path}/moves", json={"version": seen["version"], "moves": step.moves})
    player.page.goto(player.url + url)
    player.wait()


def marked(player):
    return player.page.wait_for_function(MARKED, polling=20).json_value()


def follow(player, until=None):
    """Press what is framed, again and again. Gives what was marked before each press."""
    for _ in range(150):
        yield (mark := marked(player))
        if mark["isLast"] or mark["number"] == until:
            return
        assert mark["framed"], mark
        player.press("[data-press]")
    raise AssertionError("the lesson does not end")


def go_to(player, game, move):
    steps = registry.find_game(game).lesson().steps
    number = next(number for number, step in enumerate(steps, 1) if move in step.moves)
    assert list(follow(player, number))[-1]["number"] == number
    return number


@pytest.mark.slow
@pytest.mark.parametrize("game", PRESSES)
def test_a_lesson_is_played_to_its_end_by_pressing_what_is_highlighted(any_player, game):
    steps = registry.find_game(game).lesson().steps
    start(any_player, game)
    marks = list(follow(any_player))

    assert len(marks) - 1 == PRESSES[game]
    assert list(dict.fromkeys(mark["number"] for mark in marks)) == list(range(1, len(steps) + 1))
    for number, step in enumerate(steps, 1):
        own = [mark for mark in marks if mark["number"] == number]
        assert own[0]["about"] == bool(step.look), step.text
        assert all(mark["fits"] and mark["stage"] >= 280 for mark in own), step.text
        shown = " ".join(mark["text"] for mark in own)
        assert [label for label in LABEL.findall(step.task) if label not in shown] == []
    assert any_player.page.get_by_role("link", name="Start a real game").is_visible()
    if game == "21moon":
        any_player.press_button("Play on")
        assert any_player.page.locator("#tutor, .spotlight:visible").count() == 0
    else:
        any_player.check_the_end_screen()
        assert "Ann wins" in any_player.text(".result h2")


@pytest.mark.slow
def test_a_mistake_is_explained_and_the_highlight_leads_back(player):
    start(player, "star-architect", before="build C22 1,0")
    number = go_to(player, "star-architect", "build C22 1,0")
    assert player.grave_findings() == []
    for wrong in ("#held-C07-0", "[id='cell-0,1']", "#confirm"):
        player.press(wrong)
    assert "Without a warehouse" in player.text("#notice")

    player.page.reload()
    assert marked(player)["number"] == number
    go_to(player, "star-architect", "bid 3")
    player.press("[data-nudge='1']")
    assert 'data-nudge="-1"' in marked(player)["pressed"]
    player.press("[data-press]")
    assert "bid {price}" in marked(player)["pressed"]


@pytest.mark.slow
def test_the_highlight_follows_a_phone_through_tab_hex_tile_and_turn(sit_down):
    player = sit_down(PHONE)
    start(player, "21moon", before="lay I11 57M 2")
    player.press("#tab-players")
    pressed = []
    for detour in (None, None, None, "#turn", None):
        if detour:
            player.press(detour)
        assert marked(player)["framed"]
        pressed.append(player.page.get_attribute("[data-press]", "id"))
        player.press("[data-press]")
    assert pressed == ["tab-map", "hex-I11", "tile-57M", "turn", "confirm"]


@pytest.mark.slow
def test_the_keyboard_follows_a_lesson_and_undo_and_leaving_work(player):
    start(player, "21moon")
    for key in ("n", "n", "n", "Enter"):  # two steps to read, then "Show me" and the move itself
        marked(player)
        player.page.keyboard.press(key)
    player.page.wait_for_selector(f"{SETTLED} #step-4 .tutor-task:not(.done)")
    player.press("#undo")
    assert marked(player)["number"] == 3

    player.page.once("dialog", lambda dialog: dialog.accept())
    player.press(f"{STEP} [data-lesson=leave]")
    assert player.page.locator("#tutor").count() == 0
    player.press("#choices .primary")
    player.page.wait_for_selector("#hex-A7")
