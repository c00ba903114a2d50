"""A lesson at a real table: what it refuses, and what it outlasts."""

from dataclasses import replace

import pytest
from tables.hosting import eventually
from web.visitors import visitor

from spacetable.core import registry
from spacetable.core.lessons import Step, refusal
from spacetable.games.moon21 import lesson as moon
from spacetable.tables import Host


class Learner:
    def __init__(self, host, game, name="Ann"):
        self.host, self.client = host, visitor(host)
        self.url = self.client.post(f"/games/{game}/lesson", json={"name": name}).json()["url"]
        _, _, self.id, _, self.token = self.url.split("/")
        host.set_pace(self.id, self.token, 0)

    @property
    def table(self):
        return self.host.table(self.id)

    @property
    def page(self):
        return self.client.get(self.url).text

    def post(self, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        response = self.client.post(path, json=body or None, headers=headers)
        eventually(lambda: not self.table.bot_to_move)
        return response

    def play(self, *moves):
        return self.post(f"/api/tables/{self.id}/moves", version=self.table.version, moves=moves)

    def ask(self, what):
        return self.post(f"/tables/{self.id}/lesson/{what}")

    def follow(self, until):
        for step in registry.find_game(self.table.state.setup.game).lesson().steps:
            if until(step):
                return
            assert not step.moves or self.play(*step.moves).status_code == 200


def test_a_wrong_move_changes_nothing_and_is_explained(host):
    learner = Learner(host, "21moon")
    assert (
        learner.play("bid RL", "price 65").json()["detail"] == f"{moon.NO_BID} Pass, and let your rivals buy."
    )
    illegal = learner.play("buy RL")
    assert illegal.status_code == 422 and illegal.json()["rule"].startswith("M")
    assert learner.table.version == 0

    learner.follow(until=lambda step: "lay D10 57M 1" in step.moves)
    version = learner.table.version
    assert learner.play("lay I11 57M 2").json()["detail"].startswith("That hex comes next.")
    detail = learner.play("lay E11 9 0").json()["detail"]
    assert detail.startswith("The rules allow that") and detail.endswith("pointing at the Space Port.")
    assert learner.table.version == version


def test_a_refusal_is_translated_with_its_labels():
    step = Step("", "Buy the {Research Lab}.", ("buy RL",), mistakes={"pass": "Not {Pass}."})
    words = {
        "Not {Pass}.": "Niet {Pass}.",
        "Pass": "Passen",
        step.task: "Koop {Research Lab}.",
        "Research Lab": "Lab",
    }
    assert refusal(step, "pass").translated(words.__getitem__) == "Niet Passen. Koop Lab."


def test_a_lesson_is_listed_and_outlasts_a_restart_and_an_undo(tmp_path):
    db = f"sqlite:///{tmp_path}/tables.sqlite"
    with Host(db) as host:
        learner = Learner(host, "21moon", name=" ")
        learner.play("pass")
        assert learner.id in learner.client.get("/").text
    with Host(db) as host:
        learner.host, learner.client = host, visitor(host)
        assert learner.table.seats[0].name == "Apprentice"
        assert 'id="step-4"' in learner.page
        learner.post(f"/api/tables/{learner.id}/undo", version=learner.table.version)
        assert 'id="step-3"' in learner.page
        learner.play("pass")
        assert learner.table.state.history() == ["pass", "buy OLS", "lay A7 57M 0", "buy UNC"]


def test_only_the_step_that_skips_ahead_does_so(host):
    learner = Learner(host, "mars-dice")
    assert learner.ask("skip").json()["detail"] == "There is nothing to skip here."
    learner.follow(until=lambda step: step.skips)
    assert learner.play("take red").json()["detail"].endswith("Skip ahead to your last turn.")
    assert learner.client.post(f"/tables/{learner.id}/lesson/skip").status_code == 401
    assert learner.ask("skip").status_code == 204
    assert learner.table.state.scores() == [47, 48]


def test_leaving_or_moving_after_the_last_step_makes_it_an_ordinary_table(host):
    leaver, stayer = Learner(host, "21moon"), Learner(host, "21moon")
    assert leaver.ask("leave").status_code == 204
    assert leaver.play("buy OLS").status_code == 200
    stayer.follow(until=lambda step: False)
    assert "Start a real game" in stayer.page
    assert stayer.play("pass").status_code == 200
    assert not leaver.table.affairs.lesson and not stayer.table.affairs.lesson


@pytest.mark.parametrize(
    "change",
    [{"steps": moon.STEPS[4:]}, {"setup": replace(moon.LESSON.setup, seed="19")}],
    ids=["moves", "seed"],
)
def test_a_lesson_that_a_release_has_changed_opens_as_an_ordinary_table(host, monkeypatch, change):
    learner = Learner(host, "21moon")
    learner.play("pass")
    assert 'id="tutor"' in learner.page
    monkeypatch.setattr(moon, "LESSON", replace(moon.LESSON, **change))
    assert 'id="tutor"' not in learner.page and 'id="decision"' in learner.page
    assert learner.play("bid RL").status_code == 200


@pytest.mark.parametrize(
    ("game", "name", "cause"), [("chess", "Ann", "chess"), ("21moon", "A" * 41, "40 characters")]
)
def test_a_bad_start_names_its_cause(host, game, name, cause):
    response = visitor(host).post(f"/games/{game}/lesson", json={"name": name})
    assert response.status_code == 422 and cause in response.json()["detail"]
