"""examples/ring-miners, installed by pip into a folder of its own, with Spacetable as it is."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from browser.player import DESKTOP, Player
from playwright.sync_api import sync_playwright
from servers import running_server

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "ring-miners"
GAME = "ring-miners"
PATIENCE = 600  # only so that a broken test ends
WITHOUT_OPTIONAL_PARTS = [
    ("game.py", "def knowledge(", "def _knowledge("),
    ("game.py", "def encoding(", "def _encoding("),
    ("drawing.py", "def explain(", "def _explain("),
    ("drawing.py", "self.explain(", "self._explain("),
]
ADAPTED = """
import pyspiel
from pettingzoo.test import api_test
from spacetable.adapters import openspiel, pettingzoo

api_test(pettingzoo.env("ring-miners", players=3), num_cycles=40)
pyspiel.random_sim_test(pyspiel.load_game("spacetable_ring_miners"), 1, serialize=True, verbose=False)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fourth")
    source = shutil.copytree(EXAMPLE, folder / "source", ignore=shutil.ignore_patterns("build", "*.egg-info"))
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--target",
        folder / "site",
        source,
    ]
    subprocess.run(pip, env={**os.environ, "PIP_COMPILE": "false"}, check=True, timeout=PATIENCE)
    return folder / "site"


@pytest.fixture
def install(site, tmp_path, monkeypatch):
    """Give the processes that a test starts the game, with some edits, and leave the checkout."""

    def install(*edits):
        copy = shutil.copytree(site, tmp_path / "site")
        for name, old, new in edits:
            path = copy / "ring_miners" / name
            text = path.read_text(encoding="utf-8")
            assert text.count(old) == 1
            path.write_text(text.replace(old, new), encoding="utf-8")
        paths = [
            str(Path(each).resolve()) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each
        ]
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(copy), *paths]))
        monkeypatch.chdir(tmp_path)

    return install


def run(*words, status=0):
    command = [sys.executable, "-m", *map(str, words)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def answer(*words):
    return json.loads(run("spacetable", *words, "--json").stdout)


def suite(only, status=0):
    """Each test's outcome, as a pair of that and its name."""
    flags = ("-rA", "--tb=no", "--strict-markers", "-k", only)
    report = run("pytest", "--pyargs", "spacetable.testing", *flags, status=status).stdout
    return set(re.findall(r"^(PASSED|FAILED|ERROR) \S*::(\w+)", report, re.MULTILINE))


def test_it_passes_the_shared_suite_with_the_tests_of_the_parts_that_it_has(install):
    install()
    passed = " ".join(name for _, name in suite(GAME))
    assert all(part in passed for part in ("clones", "sample", "tally", "shortlist", "hints", "searching"))
    assert not any(part in passed for part in ("variant", "figure"))  # a lesson's, and a rulebook's


@pytest.mark.parametrize(
    ("edit", "catcher"),
    [
        (
            ("state.py", '"buyer": buyer}', '"buyer": self.deal.buyers[0]}'),
            "test_a_sample_keeps_the_view_of_its_seat",
        ),
        (
            ("state.py", "raise refusal", "self.position.ships[0].fuel = 0; raise refusal"),
            "test_a_refused_move_changes_nothing",
        ),
        (("rules.py", "ship.hold.copy()", "ship.hold"), "test_clones_are_independent"),
        (
            ("state.py", "sorted(self.deal.bag[", "list(self.deal.bag["),
            "test_pitfall_18_a_sample_depends_only_on_what_its_seat_has_seen",
        ),
        (
            ("templates/holdings.html", "names[seat]", "names[seat]|safe"),
            "test_a_page_offers_only_legal_moves_and_keeps_names_as_text",
        ),
    ],
    ids=["leaking view", "refusal that changes", "shallow clone", "telltale sample", "name as markup"],
)
def test_the_suite_finds_a_planted_fault(install, edit, catcher):
    install(edit)
    assert suite(f"{GAME} and {catcher}", status=1) == {("FAILED", catcher)}


def test_the_search_bots_beat_random_in_worker_processes_and_a_game_is_replayed_and_reviewed(install):
    install()
    match = ("--bots", "normal,strong,mcts,random", "--games", 8, "--effort", 15, "--jobs", 2)
    *searching, random = answer("arena", GAME, *match, "--records", "games")["bots"]
    assert all(bot["mean_score"] > random["mean_score"] + 3 for bot in searching)
    record = min(Path("games").glob("*.json"))
    replayed = answer("replay", record)
    assert (replayed["game"], replayed["moves"], replayed["is_over"]) == (GAME, 40, True)
    judged = answer("review", record, "--effort", 4, "--jobs", 1)["moves"]
    assert len(judged) == 40 and any(move["loss"] for move in judged)
    assert [seat for seat, chance in enumerate(judged[-1]["chances"]) if chance] == replayed["winners"]


def test_it_is_started_from_the_front_page_and_played_to_the_end_by_keyboard(install, chromium):
    install()
    with running_server("tables.sqlite") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        player = Player(browser.new_context(reduced_motion="reduce", **DESKTOP), server.url, DESKTOP)
        page, form = player.page, f"form[data-game={GAME}]"
        page.goto(server.url)
        for choice in (f"[value={GAME}]", f"{form} [name=count][value='2']", f"{form} [value='6']"):
            player.press(choice)
        player.press(f"{form} [name=who-1][value=normal]")
        player.press_button("Start Ring Miners")
        player.arrive()
        player.hurry_the_bots()
        assert player.grave_findings() == []
        for _ in range(6):
            page.wait_for_selector("body:not([aria-busy]) :is(.my-move:not([data-forced]), #tab-result)")
            if not page.locator("#tab-result").count():
                page.keyboard.press("b" if page.locator(".ring [role=button]").count() else "d")
                page.keyboard.press("Enter")
                player.wait()
        page.wait_for_selector("#tab-result")
        record = httpx.get(f"{server.url}/api/tables/{page.get_attribute('#table', 'data-id')}/record").json()
        assert (record["options"], len(record["moves"])) == ({"rounds": 6}, 12)
        assert page.locator(".result .score").count() == 2 and player.faults == []


def test_both_adapters_offer_it(install):
    install()
    Path("adapted.py").write_text(ADAPTED, encoding="utf-8")
    run("adapted")


def test_without_any_optional_part_it_is_still_played_and_says_what_it_lacks(install):
    install(*WITHOUT_OPTIONAL_PARTS)
    assert suite(f"{GAME} and (hints or shortlist or tally)") == {
        ("PASSED", "test_the_log_tells_a_whole_game_and_the_tally_adds_up_to_its_scores")
    }
    match = ("--bots", "strong,random", "--games", 4, "--effort", 15, "--jobs", 1, "--records", "games")
    strong, random = answer("arena", GAME, *match)["bots"]
    assert strong["mean_score"] > random["mean_score"]
    record = min(Path("games").glob("*.json"))
    assert run("spacetable", "review", record, status=2).stderr == "Ring Miners has no coach.\n"


def test_if_it_cannot_be_imported_that_is_said_once_and_the_workers_play_on(install):
    install(("game.py", "GAME = RingMiners()", "import no_such_module"))
    done = run("spacetable", "arena", "star-architect", "--bots", "random,random", "--games", 2, "--jobs", 2)
    assert done.stderr.splitlines() == [
        "The game ring-miners of the package spacetable-ring-miners is left out. "
        "ModuleNotFoundError: No module named 'no_such_module'"
    ]


def test_its_broken_parts_take_no_other_game_down(install):
    install(
        ("knowledge.py", '"weights.npz"', '"lost.npz"'),
        ("drawing.py", '"templates/cover.svg"', '"lost.svg"'),
        ("game.py", "return ()", "raise NotImplementedError"),
    )
    match = ("--bots", "normal,random", "--games", 1, "--effort", 1, "--jobs", 1)
    assert answer("arena", "star-architect", *match)["games"] == 1
    Path("strange.json").write_text("{}", encoding="utf-8")
    assert "not a saved game" in run("spacetable", "replay", "strange.json", status=2).stderr
    with running_server("tables.sqlite") as server:
        front = httpx.get(server.url, timeout=PATIENCE)
        assert (front.status_code, "Star Architect" in front.text, GAME in front.text) == (200, True, False)
        assert server.output().count("The drawing of the game ring-miners cannot be loaded.") == 1
