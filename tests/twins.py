"""What two processes each do with a state and a bot. A spawned one has to import it by name."""

import pickle

from random_games import everything


def go_on(state, bot, moves):
    for _ in range(moves):
        if not state.is_over:
            state.apply(bot.choose(state))
    return everything(state), everything(state.sample(state.to_move, 1)), str(state)


def go_on_and_send_back(parcel, moves):
    state, bot = pickle.loads(parcel)
    return go_on(state, bot, moves), state, bot
