import random

from spacetable.bots.contest import MOST_CONTENDERS, Contest
from spacetable.core.knowledge import Searching
from spacetable.core.shortlist import Shortlist


def contest(*listed):
    """Each is a move, its worth and perhaps its leaning. The evaluation is out by about 1."""
    shortlist = Shortlist()
    for each in listed:
        shortlist.add(each[0], *map(float, each[1:]))
    return Contest(shortlist, shortlist.points, Searching(doubt=1.0, noise=3.0, horizons=(1,)))


def settle(rivals, truth, luck=0.0, noise=3.0, seed=1):
    rng = random.Random(seed)
    while not rivals.is_decided:
        shared = rng.gauss(0, luck)
        rivals.count([truth[move] + shared + rng.gauss(0, noise) for move in rivals.moves])
    return rivals.moves[0], rivals.samples


def test_a_move_far_ahead_needs_no_playout():
    rivals = contest(("poor", 0), ("good", 5))
    assert (rivals.is_decided, rivals.moves) == (True, ["good"])


def test_only_the_best_few_take_part():
    rivals = contest(*[(number, number / 100) for number in range(20)])
    assert rivals.moves == list(range(19, 19 - MOST_CONTENDERS, -1))


def test_a_move_listed_twice_is_as_good_as_its_better_listing():
    assert contest(("a", 0), ("b", 0.5), ("a", 1)).moves == ["a", "b"]


def test_one_ordinary_playout_does_not_overturn_the_evaluation():
    rivals = contest(("a", 1), ("b", 0))
    rivals.count([0, 3])
    assert rivals.moves == ["a", "b"]


def test_many_playouts_do():
    winners = [settle(contest(("a", 1), ("b", 0)), {"a": 0, "b": 2}, seed=seed)[0] for seed in range(20)]
    assert winners == ["b"] * 20


def test_luck_that_all_moves_share_changes_nothing():
    lucky, plain = (settle(contest(("a", 1), ("b", 0)), {"a": 0, "b": 1}, luck) for luck in (100, 0))
    assert lucky == plain


def test_moves_that_come_to_the_same_are_not_searched_for_ever():
    assert settle(contest(("a", 0), ("b", 0)), {"a": 0, "b": 0}, noise=0)[1] < 60


def test_a_leaning_outlasts_the_playouts():
    assert settle(contest(("a", 1), ("b", 0, 2)), {"a": 1, "b": 0}, noise=0.1)[0] == "b"


def test_a_sample_that_was_cut_short_counts_among_the_moves_that_met_it():
    rivals = contest(("a", 0.2), ("b", 0.1), ("c", 0))
    rivals.count([0, 5])
    assert rivals.moves == ["b", "a"]
