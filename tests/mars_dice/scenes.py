"""Each question of the engine that the shipped cards ask, reached by real moves."""

from functools import cache

import spacetable

QUESTIONS = [
    *(
        "corporation",
        "gift",
        "solo_tile",
        "start",
        "main",
        "window",
        "pay",
        "order",
        "space",
        "keep",
        "cards",
    ),
    *("pick", "colour", "face", "turning", "looking", "discarding", "readying", "amount", "stop"),
]


def scene(question):
    return _found()[question].clone()


def until(wanted, players=2, **options):
    """The first position between easy bots whose legal moves `wanted` likes."""
    for seed in range(20):
        state, bot = spacetable.new_game("mars-dice", players, seed, options), spacetable.bot("easy", 1)
        while not state.is_over:
            if wanted(state):
                return state
            state.apply(bot.choose(state))
    raise AssertionError("no game came to that")


def offers(word):
    return lambda state: any(move.split()[0] == word for move in state.legal_moves())


@cache
def _found():
    found = {}
    for seed in range(200):
        options = {"extra_cards": True, "free_actions": "anytime"}
        state = spacetable.new_game("mars-dice", 1 + seed % 2, seed, options)
        bot = spacetable.bot("random" if seed % 4 == 3 else "easy", seed)
        while not state.is_over:
            verb = state.position.tasks[-1].verb
            if verb not in found and len(state.legal_moves()) > 1:
                found[verb] = state.clone()
            state.apply(bot.choose(state))
        if found.keys() >= set(QUESTIONS):
            return found
    raise AssertionError(f"no game asked: {set(QUESTIONS) - found.keys()}")
