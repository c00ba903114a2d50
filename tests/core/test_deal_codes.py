from dataclasses import replace

import pytest
from hypothesis import given, strategies

import spacetable
from spacetable.core import deal_codes, registry

MARS = registry.find_game("mars-dice")
CODE = "XM8H-VD6T-BXZF-84NH"
OPTIONS = {"board": "b", "free_actions": "between", "extra_cards": True}


@given(
    strategies.integers(0, 2**60 - 1),
    strategies.fixed_dictionaries({each.name: strategies.sampled_from(each.values) for each in MARS.options}),
)
def test_a_code_holds_the_seed_the_rules_and_the_options(seed, options):
    setup = spacetable.new_game(MARS.name, ["Ann"], seed, options).setup
    assert deal_codes.decode(deal_codes.encode(setup), "Ann") == setup


@pytest.mark.parametrize(
    "typed", [CODE, CODE.lower(), f" {CODE.replace('-', ' ')}\n", CODE.replace("1", "l")]
)
def test_a_released_code_keeps_its_meaning_however_it_is_typed(typed):
    setup = deal_codes.decode(typed, "Ann")
    assert (setup.game, setup.rules, setup.seed, setup.options) == (
        MARS.name,
        1,
        "987654321987654321",
        OPTIONS,
    )


def test_nearly_every_slip_of_one_letter_is_noticed():
    letters = CODE.replace("-", "")
    slips = {letters[:at] + other + letters[at + 1 :] for at in range(16) for other in deal_codes.ALPHABET}
    noticed = 0
    for slip in slips - {letters}:
        try:
            deal_codes.decode(slip, "Ann")
        except spacetable.BadSetup:
            noticed += 1
    assert noticed > 0.98 * len(slips)


@pytest.mark.parametrize("code", ["", CODE[:-1], CODE + "0", "ß" * 8, "U" * 16])
def test_what_is_no_code_says_so(code):
    with pytest.raises(spacetable.BadSetup, match="code"):
        deal_codes.decode(code, "Ann")


def test_only_a_solo_deal_that_fits_has_a_code():
    setup = spacetable.new_game(MARS.name, 1).setup
    assert deal_codes.encode(setup)
    for changes in ({"players": ("A", "B")}, {"seed": str(2**60)}, {"seed": "-1"}, {"seed": "007"}):
        assert deal_codes.encode(replace(setup, **changes)) is None


def test_a_game_with_rivals_has_a_seed_too_long_to_guess():
    assert max(int(spacetable.new_game(MARS.name, 2).setup.seed) for _ in range(5)) > 2**120
