"""Playing a batch of games. This is all that a worker does."""

from collections.abc import Callable

from spacetable import bots
from spacetable.bots.search import policy_for
from spacetable.core import chance, registry
from spacetable.core.events import Event
from spacetable.core.game import Move, Setup, State
from spacetable.lab.balance.readings import Played, readings
from spacetable.lab.balance.study import USUAL_BOT, Study
from spacetable.lab.balance.tally import Batch, summed

MOST_MOVES = 6000

Choose = Callable[[State], Move]


def play(study: Study, batch: int) -> Batch:
    """`batch` counts from 0 to `study.batches` - 1. Arguments and result pickle."""
    versions = [
        [_game(study, study.setup(pack, number)) for number in study.numbers(batch)]
        for pack in (study.pack, study.against)
        if pack
    ]
    cut_short = [game.seed for game in versions[0] if not game.is_over]
    return Batch(
        batch, len(versions[0][0].scores), len(versions[0]), cut_short, *summed(map(readings, versions))
    )


def _bot(study: Study, deal: str) -> Choose:
    is_usual = study.bot == USUAL_BOT and study.effort is None
    policy = policy_for(study.pack.game, study.weights) if is_usual else None
    if policy is None:
        seed = int(chance.stream(deal, "balance bot").word())
        return bots.bot(study.bot, seed, None, study.effort, study.weights).choose

    def favourite(state: State) -> Move:
        weighing = policy.weigh(state)  # which uses only what the seat may see, so needs no sample
        move: Move = weighing.shortlist.moves[weighing.favourite]
        return move

    return favourite


def _game(study: Study, setup: Setup) -> Played:
    choose = _bot(study, setup.seed)
    events: list[Event] = []
    state = registry.start(setup, events)
    watcher, luck = study.survey.watcher(state, events), chance.stream(setup.seed, "balance lots")
    for _ in range(MOST_MOVES):
        if state.is_over or watcher.is_overdue(state):
            break
        state.apply(watcher.steer(state, choose(state), luck))
    return Played(setup.seed, state.is_over, state.scores(), state.winners(), watcher.account(state))
