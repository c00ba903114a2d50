"""The statistics, on made-up games whose truth is known."""

import random
from collections import Counter

import numpy as np
import pytest

from spacetable.core.survey import Account, Shuffle
from spacetable.lab.balance import estimates
from spacetable.lab.balance.estimates import Estimate
from spacetable.lab.balance.findings import Figure, Verdict
from spacetable.lab.balance.readings import Played, readings
from spacetable.lab.balance.tally import summed

Z_95 = estimates.reach(1)
DECK = ["dear", "dear", *"abcdefgh"]


def sums_of(*columns):
    """From each version's amounts and what they are out of, one number a game."""
    rows = []
    for amounts, out_of in zip(columns[::2], columns[1::2], strict=True):
        rows += [np.ones(len(amounts)), amounts, np.broadcast_to(out_of, len(amounts))]
    return np.array(rows, float) @ np.array(rows, float).T


def holds(estimate, truth):
    return not (estimate.is_above(truth) or estimate.is_below(truth))


def played(winner, draws):
    account = Account([0, 1], [Shuffle(DECK, [([seat], [card]) for seat, card in draws])])
    return Played("0", True, [int(winner == 0), int(winner == 1)], [winner], account)


def effects(games):
    sums, _ = summed([readings(games)])
    z = estimates.reach(len(set(DECK)))
    return {card: estimates.ratio(sums["effect", card], "edge", z) for card in DECK}


def test_cards_are_not_credited_with_the_wins_of_those_who_draw_more():
    luck, games, held = random.Random(1), [], Counter()
    for _ in range(1500):
        deck, rich, draws = luck.sample(DECK, len(DECK)), luck.randrange(2), []
        for seat in [1 - rich] + [rich] * 6:
            draws.append((seat, deck.pop()))
            if draws[-1][1] == "a":  # so how much is drawn depends on the cards, too
                break
        games.append(played(rich if luck.random() < 0.9 else 1 - rich, draws))
        held.update(seat in games[-1].winners for seat, card in draws if card == "dear")
    assert held[True] / held.total() > 0.7
    assert all(holds(effect, 0) and effect.error < 0.025 for effect in effects(games).values())


def test_a_card_is_credited_with_what_it_does():
    luck, games = random.Random(2), []
    for _ in range(2000):
        card = luck.choice(DECK)
        games.append(played(int(luck.random() > (0.7 if card == "dear" else 0.45)), [(0, card)]))
    effect = effects(games)["dear"]
    assert holds(effect, 0.25) and Figure("edge", effect).verdict is Verdict.STRONG


def test_solo_games_are_measured_against_each_other():
    def solo(score, card):
        return Played("0", True, [score], [0] * (score > 80), Account([0], given=[(card, 0)]))

    first, *_ = readings([solo(100, "good"), solo(70, "bad"), solo(80, "bad")])
    assert first == {("effect", "good"): pytest.approx((1, 1)), ("points", "good"): pytest.approx((25, 1))}


def clustered_share(luck):
    """Ten trials a game, which mostly go the same way."""
    return sums_of(luck.binomial(10, luck.beta(0.3, 0.7, 200)), 10), "share", 0.3


def rare_share(luck):
    return sums_of(luck.random(200) < 0.01, 1), "share", 0.01


def few_wins(luck):
    return sums_of((luck.random(40) < 0.25) - 0.25, 1), "edge", 0


def skewed_number(luck):
    return sums_of(luck.gamma(4, 5, 200), 1), "number", 20


@pytest.mark.parametrize("trial", [clustered_share, rare_share, few_wins, skewed_number])
def test_an_interval_holds_the_truth_as_often_as_it_claims(trial):
    luck = np.random.default_rng(0)
    trials = (trial(luck) for _ in range(1000))
    hits = sum(holds(estimates.ratio(sums, style, Z_95), truth) for sums, style, truth in trials)
    assert 930 <= hits <= 990


def test_many_intervals_hold_all_together():
    luck = np.random.default_rng(0)

    def faulty_reports(z):
        wins = (luck.random((100, 50, 150)) < 0.25) - 0.25
        return sum(
            not all(holds(estimates.ratio(sums_of(card, 1), "edge", z), 0) for card in report)
            for report in wins
        )

    assert faulty_reports(estimates.reach(50)) <= 8
    assert faulty_reports(Z_95) > 50


def test_a_difference_gains_from_the_same_deals():
    luck, hits = np.random.default_rng(0), 0
    for _ in range(500):
        old = luck.normal(60, 10, 100)
        sums = sums_of(old + luck.normal(2, 3, 100), 1, old, 1)
        change = estimates.difference(sums, "number", Z_95)
        assert change.error < estimates.ratio(sums, "number", Z_95).error / 2
        hits += holds(change, 2)
    assert 460 <= hits <= 490


def test_too_little_gives_no_interval():
    assert estimates.ratio(sums_of(np.ones(29), 1), "edge", Z_95).interval is None
    assert estimates.ratio(sums_of(np.zeros(50), 0), "edge", Z_95) is None


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (0.08, 0.2, Verdict.STRONG),
        (-0.2, -0.08, Verdict.WEAK),
        (0.02, 0.2, Verdict.MAYBE_STRONG),
        (-0.2, -0.02, Verdict.MAYBE_WEAK),
        (0.01, 0.06, Verdict.FAIR),
        (0.01, 0.09, Verdict.UNSURE),
        (-0.01, 0.3, Verdict.UNSURE),
    ],
)
def test_a_verdict_needs_the_whole_interval(low, high, verdict):
    assert Figure("edge", Estimate((low + high) / 2, 0.01, 100, (low, high))).verdict is verdict
