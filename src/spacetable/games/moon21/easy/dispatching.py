"""The run step: move a transport to the base where it earns more, then make the best run."""

from spacetable.games.moon21.easy import earnings
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.rules import routes
from spacetable.games.moon21.rules.moves import RUN, TRANSFER, Move


def choose(decision: Decision) -> Move:
    position = decision.position
    corporation = position.acting()

    def worth(run: Move) -> float:
        return earnings.run_worth(position, corporation, routes.takings(position, corporation, run.routes))

    def worth_after(transfer: Move) -> float:
        moved = corporation.copy()
        moved.remove_transport(1 - transfer.b, transfer.a)
        moved.add_transport(transfer.b, transfer.a)
        return max(earnings.run_worth(position, moved, run) for run in earnings.good_takings(position, moved))

    run = max(decision.of_kind(RUN), key=worth)
    return best_above(worth(run), decision.of_kind(TRANSFER), worth_after) or run


def for_receiver(decision: Decision) -> Move | None:
    """It keeps all that it earns, so the run with the most end tokens and revenue serves it best."""
    position = decision.position

    def worth(run: Move) -> int:
        takings = routes.takings(position, position.acting(), run.routes)
        return takings.total + earnings.end_token_worth(takings)

    return max(decision.of_kind(RUN), key=worth, default=None)
