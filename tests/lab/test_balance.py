"""Studies of real games, and their reports."""

import html
import pickle
import re
import runpy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from spacetable import packs
from spacetable.core import languages
from spacetable.core.packs import Pack
from spacetable.lab.balance import Tally, games, judge, plan, play
from spacetable.lab.balance.document import as_document
from spacetable.lab.balance.findings import Verdict
from spacetable.lab.balance.report import as_html
from spacetable.lab.balance.summary import summary
from spacetable.lab.balance.wording import Wording

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/balance.py"))
MARS, STAR = "mars-dice", "star-architect"
NAME = "<b>{name} %(x)s"


def tally_of(pack, **settings):
    tally = Tally(plan(pack, **settings))
    for number in range(tally.study.batches):
        tally.add(pickle.loads(pickle.dumps(play(tally.study, number))))
    return tally


def edited(game, sheet, edit):
    sheets = packs.shipped_pack(game).sheets
    return Pack(game, NAME, {**sheets, sheet: edit(list(sheets[sheet]))})


@cache
def one_game(game, players):
    study = plan(packs.shipped_pack(game), games=1, players=[players])
    return games._game(study, study.setup(study.pack))


def total(account, measure, prefix, part):
    return sum(
        n[part] for (name, card), n in account.counts.items() if name == measure and card[:1] in prefix
    )


def test_mars_tells_what_happened():
    game = one_game(MARS, 3)
    account = game.account
    assert sorted(seat for _, seat in account.given) == sorted(account.order) == [0, 1, 2]
    assert total(account, "preferred", ["K"], 0) == 3 and total(account, "preferred", ["K"], 1) == 6
    bonus, deck = account.shuffles
    assert [len(cards) for _, cards in bonus.draws] == [6]
    assert [(seats, len(cards)) for seats, cards in deck.draws[:3]] == [([0], 5), ([1], 5), ([2], 5)]
    drawn = [card for _, cards in deck.draws for card in cards]
    assert len(set(drawn)) == len(drawn) and set(drawn) <= set(deck.cards)
    others = 3 * account.counts["cards_played", ""][0] - total(account, "use", list("GRB"), 0)
    assert 0 <= round(others) <= 6  # the bonus cards
    assert account.counts["winning_score", ""] == (max(game.scores), 1)


def test_star_architect_tells_what_happened():
    account = one_game(STAR, 3).account
    main, events, heroes = account.shuffles
    assert sorted(card for _, (card,) in events.draws) == sorted(events.cards)
    assert events.draws[0][0] == [] and any(seats for seats, _ in events.draws)
    assert total(account, "use", list("CB"), 1) == sum(len(cards) for _, cards in main.draws) >= 3 * 26
    hires, _ = account.counts["auctions", ""]
    assert hires == len(account.holders) == account.counts["contested", ""][1] > 0
    assert hires <= sum(len(cards) for _, cards in heroes.draws) <= hires + 2
    assert all(account.counts["use", hero][1] for _, hero, _ in account.holders)
    assert total(account, "premium", ["H"], 0) >= account.counts["contested", ""][0]


def test_the_order_of_batches_changes_nothing():
    study = plan(packs.shipped_pack(STAR), games=12, players=[2, 3], bot="random")
    first, second = (play(study, number) for number in range(study.batches))
    in_order, mixed = Tally(study), Tally(study)
    mixed.add(second)
    assert not mixed.games
    assert "too few games" in as_html(judge(mixed))
    mixed.add(first)
    in_order.add(first)
    in_order.add(second)
    assert as_document(judge(mixed)) == as_document(judge(in_order))
    assert mixed.games == {2: 10, 3: 2}


def test_a_game_that_does_not_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(games, "MOST_MOVES", 30)
    findings = judge(tally_of(packs.shipped_pack(MARS), games=2, players=[2]))
    assert len(findings.cut_short) == 2 and not findings.gauges
    assert findings.seats[2][0].now.value == 0
    assert f"2 games did not end, and were cut short. Seeds: {findings.cut_short[0][1]}" in as_html(findings)


def test_two_versions_are_compared_and_their_text_stays_text():
    def edit(rows):
        return [
            {**rows[0], "Minimum bid": "9"},
            *rows[2:],
            {**rows[1], "Id": "N1", "Name": NAME, "Name (ru)": "Яша"},
        ]

    old = packs.shipped_pack(STAR)
    tally = tally_of(edited(STAR, "heroes", edit), against=old, games=3, players=[2], bot="random")
    findings, (first, second, *_) = judge(tally), old.sheets["heroes"]
    changes = findings.changes
    assert (changes.added, list(changes.changed)) == ({"N1"}, [first["Id"]])
    assert [each.id for each in changes.removed] == [second["Id"]]
    page = as_html(findings)
    assert f"Before: Minimum bid: {first['Minimum bid']}." in page and "Minimum bid: 9." in page
    assert NAME not in page and html.escape(NAME) in page
    assert page.count("<style") == 1 and not re.search(r'<script| style=|src=|href="[^#]', page)
    assert any(NAME in line for line in summary(findings))
    assert "Яша" in as_html(judge(tally, languages.translations("ru", STAR)))


def test_a_pack_does_not_differ_from_itself():
    pack = packs.shipped_pack(STAR)
    report = as_document(judge(tally_of(pack, against=pack, games=3, players=[2], bot="random")))
    assert {(each["change"]["value"], each["change"]["error"]) for each in report["measures"]} == {(0, 0)}


def test_a_new_card_that_the_options_keep_out_is_named():
    pack = edited(
        MARS, "cards", lambda rows: [*rows, {**rows[-1], "Id": "N99", "Name": "Late", "Set": "extra"}]
    )
    study = plan(pack)
    assert [warning[-5:] for warning in Wording(judge(Tally(study))).warnings()] == ["Late."]
    assert not judge(Tally(replace(study, options={**study.options, "extra_cards": True}))).absent


def test_use_and_price_give_verdicts_but_a_twin_is_not_blamed():
    pack = edited(STAR, "heroes", lambda rows: [*rows, {**rows[0], "Id": "TWIN"}])
    tally, (first, idle, cheap) = Tally(plan(pack)), (row["Id"] for row in pack.sheets["heroes"][:3])
    game = {
        ("use", first): (1, 1),
        ("use", "TWIN"): (0, 1),
        ("use", idle): (0, 1),
        ("premium", cheap): (5, 1),
    }
    tally.sums[2], _ = games.summed([[game] * 500])
    faults = {card.subject.id: card.verdict for card in judge(tally).cards if card.verdict.is_fault}
    assert faults == {idle: Verdict.UNUSED, cheap: Verdict.CHEAP}


@pytest.mark.slow
def test_planted_cards_are_found_and_the_others_are_not_blamed():
    """benchmarks/balance.py does this with better bots and more sorts of cards."""
    fair = BENCHMARK["fair"](STAR)
    planted = [
        {"Id": "RICH", "Name": "Rich", "Airlocks": "NS", "Bonus": "1", "Copies": "3"},
        {"Id": "DEAR", "Name": "Dear", "Airlocks": "NS", "People": "45", "Copies": "3"},
    ]
    plain = [{**row, "People": "4"} for row in fair.sheets["compartments"]]
    pack = Pack(STAR, "", {**fair.sheets, "compartments": plain + planted})
    findings = judge(tally_of(pack, games=300, players=[2], bot="random"))
    told = {remark.about: remark.verdict for remark in Wording(findings).remarks() if remark.card}
    assert told.pop("Rich") in (Verdict.STRONG, Verdict.MAYBE_STRONG)
    assert told == {"Dear": Verdict.UNUSED}


@pytest.mark.slow
def test_a_few_games_of_mars_point_to_the_planted_cards():
    findings = judge(tally_of(BENCHMARK["planted"](MARS), games=12, players=[3]))
    figures = {card.subject.name: card.figures for card in findings.cards}
    assert (
        figures["Rich corporation"]["points"].now.value > 0 > figures["Poor corporation"]["points"].now.value
    )
    assert figures["Too dear"]["use"].now.value < 0.3 < 0.7 < figures["Free points"]["use"].now.value
