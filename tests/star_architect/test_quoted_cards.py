"""What the rulebook says of single cards is true of the current set."""

import pytest

from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.drawing.rulebook import RULEBOOK, figures
from spacetable.games.star_architect.game import GAME

CARDS = card_sets.shipped(GAME.rules_version)
CARD = CARDS.by_id
TEXT = " ".join(
    text for rule in RULEBOOK.rules for text in (*rule.paragraphs, *(each.caption for each in rule.figures))
)


def test_the_figures_are_drawn_from_the_current_set():
    assert figures.CARDS is CARDS


@pytest.mark.parametrize(
    "quote",
    [
        f"The main deck has {len(CARDS.main)} compartments",
        f"The {len(CARDS.events)} events form",
        f"The {CARD['C01'].name} costs {CARD['C01'].energy} energy",
        f"gives {CARD['B3'].amount + CARD['C10'].amount} energy instead of {CARD['B3'].amount}",
        f"The {CARD['C43'].name} needs {['two', 'three', 'four'][CARD['C43'].amount - 2]} passages",
    ],
)
def test_a_quoted_number_is_the_cards_own(quote):
    assert quote in TEXT


def test_the_examples_have_the_effects_that_their_captions_name():
    starts = {
        **{
            "C07": "income",
            "C08": "income",
            "C09": "rebate",
            "C10": "boost",
            "C19": "draw",
            "C21": "storage",
        },
        **{"V01": "toll", "V07": "lose", "V11": "toll", "V12": "ban", "V17": "allow"},
        **{"H01": "guard", "H02": "trick", "H03": "trick"},
    }
    assert {id: CARD[id].effect.partition("_")[0] for id in starts} == starts
    assert [CARD[id].who for id in ("V01", "V07", "V09", "V11")] == [
        "all",
        "leader",
        "unguarded",
        "unguarded",
    ]
    assert [sum(hero.effect == "guard" for hero in CARDS.heroes_for(seats)) for seats in (2, 3, 4)] == [
        1,
        2,
        3,
    ]
