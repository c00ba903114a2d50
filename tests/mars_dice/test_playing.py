"""D28 to D33: playing cards, attacks, discounts and triggers."""

from mars_dice.positions import (
    asked,
    blank_bonuses,
    blue,
    earned,
    effect,
    game,
    green,
    hand,
    held,
    legal,
    offered,
    play,
    produce,
    red,
    refused,
    shown,
    step,
)


def fired(log):
    return " ".join(event.data["subject"] for event in log if event.kind == "triggered")


def test_d28_a_green_card_yields_from_the_next_production():
    state = play(game(players=1, hands={0: [green("G", "wild 1")]}), "play G")
    assert (held(state), hand(state), shown(state, 0)["cards"]) == ("", "", ["G"])
    assert held(produce(produce(state))) == "2 wild"


def test_d28_a_red_card_resolves_once_and_stays():
    state = produce(effect("wild 1", players=1))
    assert (held(state), shown(state, 0)["cards"]) == ("wild", ["C"])


def test_d29_the_player_orders_the_effects():
    text = "vp [wilds], wild 2, wild [vp / 21]"
    for order, outcome in [("1 2", (0, "2 wild")), ("2 1", (2, "3 wild")), ("2 3", (2, "2 wild"))]:
        state = effect(text, *("resolve " + place for place in order.split()))
        assert (earned(state)[0], held(state)) == outcome


def test_d29_each_effect_is_compulsory_and_finishes_before_the_next():
    state = effect("vp 1, place dome, wild 1", "resolve 2")
    assert legal(state) == legal(state, "place")
    assert offered(step(state, "place A2"), "resolve") == {"1", "3"}


def test_d30_green_ribbons_score_now_and_red_ones_at_the_end():
    state = play(
        game(vp={0: 0}, bonuses=blank_bonuses(2), hands={0: [red("C", "vp 2", end_vp="7")]}), "play C"
    )
    assert (shown(state, 0)["vp"], state.scores()[0], asked(state)) == (2, 9, ("start", 1))


def test_d31_several_symbols_take_as_many_as_are_held():
    state = effect("attack 2 steel", holds={0: "steel", 1: "3 steel", 2: "steel, city"})
    assert [held(state, seat) for seat in range(3)] == ["steel", "steel", "city"]


def test_d31_the_victim_chooses():
    state = effect("attack 1 red", holds={1: "heat, event, water", 2: "heat, nuclear"})
    assert (asked(state), offered(state, "lose")) == (("lose", 1), {"heat", "event"})
    step(state, "lose event", "lose heat")
    assert [held(state, seat) for seat in range(3)] == ["", "heat, water", "nuclear"]
    assert (
        held(effect("attack 2 any", "lose city", "lose heat", holds={1: "heat, water, city"}), 1) == "water"
    )


def test_d32_discounts_add_up_for_their_owner_even_on_a_used_card():
    cards = {0: [blue("A", "main: vp 1", discounts="1 steel"), blue("B", discounts="1 steel")]}
    cards[1] = [blue("D", discounts="1 steel")]
    state = game(played=cards, used="A", holds={0: "steel"}, hands={0: [red("C", cost="3 steel")]})
    assert legal(step(state, "play C")) == ["pay steel"]


def test_d32_discounts_do_not_apply_to_actions():
    state = game(played={0: [blue("B", "main pay 3 heat: vp 1", discounts="1 heat")]}, holds={0: "2 heat"})
    assert {refused(state, move).rule for move in ("temperature", "use B")} == {"D6"}


def test_d33_a_trigger_works_on_a_used_card_and_uses_none():
    cards = [blue(name, "main: vp 1", triggers="you place city: wild 1") for name in "AB"]
    state = effect("place city", "place A2", played={0: cards}, used="A")
    assert (held(state), shown(state, 0)["used"]) == ("2 wild", ["A"])


def test_d33_the_active_player_first_then_clockwise_and_oldest_first():
    names, log = {0: "A", 1: "CB", 2: "D"}, []
    cards = {seat: [blue(n, triggers="anyone places city: wild 1") for n in names[seat]] for seat in names}
    play(game(active=1, played=cards, holds={1: "3 city"}, log=log), "city", "place A2")
    assert fired(log) == "C B D A"


def test_d33_a_trigger_follows_its_effect_and_card_played_follows_them_all():
    cards = [blue("A", triggers="you play red: vp [wilds]"), blue("B", triggers="you raise oxygen: wild 1")]
    state = effect("oxygen 2, gain [wilds] steel, wild 3", played={0: cards})
    assert (held(state), earned(state)[0]) == ("2 steel, 5 wild", 4 + 5)


def test_d33_not_for_the_play_of_its_own_card():
    card = blue("B", on_play="place city", triggers="you play blue: wild 1; anyone places city: wild 1")
    assert held(play(game(hands={0: [card]}), "play B", "place A2")) == ""


def test_d33_never_from_its_own_effects_even_through_others():
    cards = [blue("A", triggers="you roll red: roll 1 red, roll 1 blue")]
    cards.append(blue("B", triggers="you roll blue: roll 1 red"))
    assert held(play(game(played={0: cards}), "take red")) == "3 heat, water"


def test_d33_never_from_an_extra_action_that_it_gave():
    state = game(played={0: [blue("B", triggers="you roll any: extra support")]})
    assert asked(step(state, "take red", "take red")) == ("start", 1)
    state = game(
        played={0: [blue("B", triggers="you play red: extra main")]}, hands={0: [red("C"), red("D")]}
    )
    assert asked(step(state, "play C", "play D")) == ("start", 1)
