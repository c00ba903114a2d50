"""Each kind of decision, reached by real moves so that a table can be opened at it."""

from functools import cache

import spacetable
from spacetable.games.star_architect.rules.moves import BUILD


def offers(word, cell=False):
    def wanted(state):
        words = [str(move).split() for move in state.legal_moves()]
        return any(each[0] == word and (not cell or "," in each[-1]) for each in words)

    return wanted


def closing_builds(state):
    """The legal builds that would leave no exit."""
    position = state.position
    station = position.players[position.seat].station
    builds = [move for move in state.legal_moves() if move.kind == BUILD]
    return [
        move
        for move in builds
        if not station.with_compartment(move.cell, position.cards.by_id[move.card]).exits
    ]


def some_cards_can_be_built(state):
    buildable = {move.card for move in state.legal_moves() if move.kind == BUILD}
    return 0 < len(buildable) < len(set(state.view(state.to_move)["hand"]))


SCENES = {
    "toll": lambda state: offers("pay")(state) and offers("wreck")(state),
    "hiring": offers("open"),
    "opening bid": lambda state: state.mid_decision and len(state.legal_moves()) > 1,
    "raise": lambda state: offers("bid")(state) and offers("pass")(state),
    "energy": offers("play"),
    "building": lambda state: state.view(None)["turn"] > 8 and some_cards_can_be_built(state),
    "last exit": lambda state: state.view(None)["turn"] < 15 and closing_builds(state),
    "theft": lambda state: offers("trick")(state) and not offers("trick", cell=True)(state),
    "sabotage": offers("trick", cell=True),
    "nothing to play": lambda state: state.choice_is_secret and len(state.legal_moves()) == 1,
}


def scene(name, stacked=False):
    return _first(name, stacked).clone()


@cache
def _first(name, stacked):
    for seed in range(100):
        state = spacetable.new_game("star-architect", ["Ann", "Bo", "Cy"], seed, {"stacked_decks": stacked})
        bot = spacetable.bot("random", seed)
        while not state.is_over:
            if SCENES[name](state):
                return state
            state.apply(bot.choose(state))
    raise AssertionError(f"no game came to: {name}")
