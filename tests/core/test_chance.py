import pickle
from collections import Counter
from itertools import islice

import pytest

from spacetable.core.chance import Chance, stream


def published(s):
    """xoshiro128** 1.1, by Blackman and Vigna, line by line."""

    def rotl(x, k):
        return (x << k | x >> 32 - k) % 2**32

    while True:
        yield rotl(s[1] * 5 % 2**32, 7) * 9 % 2**32
        t = (s[1] << 9) % 2**32
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= t
        s[3] = rotl(s[3], 11)


def words(chance, count=5):
    return [chance.word() for _ in range(count)]


def test_the_first_words_from_1_2_3_4_are_the_known_ones():
    assert words(Chance(1, 2, 3, 4)) == [11520, 0, 5927040, 70819200, 2031721883]


@pytest.mark.parametrize("state", [(1, 2, 3, 4), (2**32 - 1,) * 4, (0, 2**31, 0, 0)])
def test_words_follow_the_published_algorithm(state):
    assert words(Chance(*state), 2000) == list(islice(published(list(state)), 2000))


def test_a_seed_gives_the_same_stream_in_every_release():
    assert words(stream("7", "deck"), 3) == [2877673428, 3630131387, 2934430730]


def test_seeds_and_purposes_have_streams_of_their_own():
    firsts = {stream(seed, purpose).word() for seed in ("1", "2") for purpose in ("deck", "dice")}
    assert len(firsts) == 4


def test_below_favours_no_number():
    chance = stream("1", "test")
    # A plain remainder would put half of these draws in the first third.
    thirds = Counter(chance.below(3 * 2**30) // 2**30 for _ in range(3000))
    assert sorted(thirds) == [0, 1, 2]
    assert all(900 < count < 1100 for count in thirds.values())


def test_pick_reaches_every_item():
    chance = stream("1", "test")
    assert {chance.pick(list("abc")) for _ in range(50)} == set("abc")


def test_a_pickled_generator_goes_on_where_it_was():
    chance = stream("1", "test")
    chance.word()
    assert words(pickle.loads(pickle.dumps(chance))) == words(chance)


def test_a_shuffle_gives_every_order_about_as_often_and_leaves_its_list_alone():
    luck, items = stream("1", "shuffle"), [1, 2, 3]
    orders = Counter(tuple(luck.shuffled(items)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
    assert items == [1, 2, 3]
