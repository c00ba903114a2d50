"""Pitfalls 14 to 19, on the server's raw responses, for every registered game."""

import re
from concurrent.futures import Future
from html import unescape
from itertools import islice

import pytest
from random_games import every_game, positions, random_moves
from tables.hosting import eventually
from web.visitors import visitor

import spacetable
from spacetable.core import registry
from spacetable.tables import Host, Seat, workers

PEOPLE = [Seat("Ann"), Seat("Bo"), Seat("Cy")]
SEED = "123456789123456789123456789"
STAR = "star-architect"


class Sitting:
    """A table of people, each at their own screen unless `one_screen` is given."""

    def __init__(self, host, name, seats=PEOPLE, **settings):
        self.client = visitor(host)
        self.table = host.create(name, seats, **{"seed": SEED} | settings)
        self.api = f"/api/tables/{self.table.id}"

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.table.seats[seat].token}"}

    def page(self, seat, query=""):
        place = "" if seat is None else f"/seats/{self.table.seats[seat].token}"
        return self.client.get(f"/tables/{self.table.id}{place}{query}")

    def get(self, seat=None):
        return self.client.get(self.api, headers=self.headers(seat)).json()

    def post(self, route, seat, **body):
        body = {"version": self.get()["version"], **body}
        return self.client.post(f"{self.api}/{route}", json=body, headers=self.headers(seat))

    def seen_by_all(self):
        return [self.get(seat) | {"version": None} for seat in (None, *range(len(self.table.seats)))]

    def all_that_is_sent(self, seat, tried):
        """Every response that the seat can get without changing the table."""
        front = self.page(seat)
        responses = [front, self.client.get(self.api, headers=self.headers(seat))]
        cue = re.search('data-cue="(.*?)"', front.text)[1]
        for tab in re.findall('id="tab-(.*?)"', front.text):
            responses.append(self.page(seat, f"/regions?tab={tab}&cue={cue}&all"))
        responses += [self.page(seat, f"/regions?at={at}") for at in (1, len(self.table.steps) // 2)]
        responses += [self.post("moves", seat, moves=[move, "no such move"]) for move in tried]
        responses += [self.post("undo", seat), self.page(None, "/branch?at=1")]
        responses += [self.client.get(f"{self.api}/record{query}") for query in ("", "?to=18xx.games")]
        return [(each.status_code, self._nameless(each.text)) for each in responses]

    def _nameless(self, text):
        for name in (self.table.id, *(seat.token for seat in self.table.seats)):
            text = text.replace(name, "")
        return text


def in_mid_game(name):
    return next(islice(positions(name, len(PEOPLE)), len(random_moves(name, len(PEOPLE), 1)) * 2 // 3, None))


@every_game
@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_pitfalls_17_and_18_games_that_look_alike_to_a_seat_send_it_the_same_bytes(host, name, seat):
    state = in_mid_game(name)
    twins = [state.sample(seat, seed) for seed in (1, 2)]
    tried = [str(move) for twin in twins for move in twin.legal_moves()[:4]] + state.history()[-4:]
    # Where there are no secrets, the seed is the game.
    seed = SEED if registry.find_game(name).has_secrets else state.setup.seed
    one, other = (
        Sitting(host, name, seed=seed, options=state.setup.options, moves=twin.history()) for twin in twins
    )
    assert (one.seen_by_all() != other.seen_by_all()) == registry.find_game(name).has_secrets
    sent = one.all_that_is_sent(seat, tried)
    assert sent == other.all_that_is_sent(seat, tried)
    assert not any(SEED in text for _, text in sent)


@every_game
def test_pitfall_17_the_record_is_given_only_when_it_holds_no_secret(host, name):
    *_, ended = positions(name, len(PEOPLE))
    settings = {"seed": ended.setup.seed, "options": ended.setup.options}
    for moves, is_over in ((ended.history()[:20], False), (ended.history(), True)):
        sitting = Sitting(host, name, moves=moves, **settings)
        expected = 403 if registry.find_game(name).has_secrets and not is_over else 200
        assert sitting.client.get(f"{sitting.api}/record", headers=sitting.headers(0)).status_code == expected


@every_game
def test_pitfalls_14_to_16_undo_is_free_until_a_reveal_and_restores_everything(host, tmp_path, name):
    sitting, bot = Sitting(host, name), spacetable.bot("random", 1)
    statuses = set()
    for _ in range(30):
        state, before = host.table(sitting.table.id).state, sitting.seen_by_all()
        seat, move = state.to_move, str(bot.choose(state))
        assert sitting.post("moves", seat, move=move).status_code == 200
        after = sitting.seen_by_all()
        revealed = host.table(sitting.table.id).state.revealed_at(seat) > len(state.history())
        undone = sitting.post("undo", seat)
        statuses.add(undone.status_code)
        assert undone.status_code == (422 if revealed else 200)
        if not revealed:
            assert sitting.seen_by_all() == before
            sitting.post("moves", seat, move=move)
        assert sitting.seen_by_all() == after
    assert statuses == ({200, 422} if registry.find_game(name).has_secrets else {200})
    with Host(f"sqlite:///{tmp_path}/tables.sqlite") as restarted:
        sitting.client = visitor(restarted)
        assert sitting.seen_by_all() == after


@every_game
def test_pitfall_15_each_table_is_dealt_differently(host, name):
    sittings = [Sitting(host, name, seed=None) for _ in range(3)]
    assert len({str(sitting.get(0)["view"]) for sitting in sittings}) == 3


def stand_in_for_bots(monkeypatch, choose):
    """Answer in place of the worker processes, unless `choose` gives no move. Return what they are handed."""
    handed = []

    def lend(_pool, consultation):
        _level, state = consultation.args
        handed.append(state)
        answer = Future()
        if move := choose(state):
            answer.set_result(str(move))
        return answer

    monkeypatch.setattr(workers.LocalPool, "lend", lend)
    return handed


@every_game
def test_pitfall_19_a_bot_is_handed_only_a_sample(host, monkeypatch, name):
    handed = stand_in_for_bots(monkeypatch, lambda _: None)
    truth = host.create(name, [Seat(bot="easy")] * 2, seed=SEED).state
    (state,) = eventually(lambda: handed)
    seat = truth.to_move
    assert state.view(seat) == truth.view(seat)
    peeks = {state.setup.seed == SEED, state.view(1 - seat) == truth.view(1 - seat)}
    assert peeks == {not registry.find_game(name).has_secrets}


def passed_until(host, sitting, wanted):
    while not wanted(state := host.table(sitting.table.id).state):
        move = "pass" if "pass" in map(str, state.legal_moves()) else str(state.legal_moves()[0])
        assert sitting.post("moves", state.to_move, move=move).status_code == 200
    return state


def test_a_pass_that_a_hand_forces_is_left_to_its_own_page(host):
    sitting = Sitting(host, STAR)
    state = passed_until(host, sitting, lambda state: len(state.legal_moves()) == 1)
    assert sitting.get(state.to_move)["legal_moves"] == ["pass"]
    for seat in (None, 0, 1, 2):
        assert ('data-forced="pass"' in sitting.page(seat).text) == (seat == state.to_move)


def test_a_request_cannot_probe_what_its_first_move_would_reveal(host):
    def ends_a_turn(state):
        after = state.clone()
        after.apply(after.legal_moves()[-1])
        return after.view(None)["turn"] > state.view(None)["turn"]

    sitting = Sitting(host, STAR)
    state = passed_until(host, sitting, ends_a_turn)
    before = sitting.get(state.to_move)
    refused = sitting.post("moves", state.to_move, moves=["pass", "pass"])
    assert (refused.status_code, refused.json()) == (
        422,
        {"detail": "A move that reveals something must be the last in its request."},
    )
    assert sitting.get(state.to_move) == before


@pytest.mark.parametrize(("choice", "status"), [(0, 422), (-1, 200)], ids=["builds", "passes"])
def test_a_card_that_a_bot_has_shown_cannot_be_unseen(host, monkeypatch, choice, status):
    state = spacetable.new_game(STAR, 3, SEED)
    while [state.view(None)[key] for key in ("phase", "first", "to_move")] != ["building", 0, 0]:
        state.apply("pass")
    stand_in_for_bots(monkeypatch, lambda sample: sample.legal_moves()[choice])
    sitting = Sitting(host, STAR, [Seat("Ann"), Seat(bot="easy"), Seat("Cy")], moves=state.history())
    sitting.post("moves", 0, move="pass")
    eventually(lambda: sitting.get()["to_move"] == 2)
    assert sitting.post("undo", 0).status_code == status


def test_at_one_screen_a_curtain_hides_every_hand_until_the_right_player_lifts_it(host):
    sitting = Sitting(host, STAR, one_screen=True)
    seat = sitting.get()["to_move"]
    for query in ("", "/regions", "/regions?at=0&all", f"/regions?lifted={(seat + 1) % 3}"):
        page = sitting.page(0, query).text
        assert not re.search('You draw|id="held-|data-moves|data-forced', page)
    assert f"Pass the screen to {PEOPLE[seat].name}." in unescape(sitting.page(0).text)
    lifted = sitting.page(0, f"/regions?lifted={seat}").text
    assert re.findall('id="held-(.*?)-', lifted) == sitting.get(seat)["view"]["hand"]


@pytest.mark.parametrize(("name", "seats"), [("21moon", PEOPLE), (STAR, [Seat("Ann"), Seat(bot="easy")])])
def test_there_is_no_curtain_without_secrets_or_with_one_person(host, name, seats):
    assert "data-lift" not in Sitting(host, name, seats, one_screen=True).page(0).text
