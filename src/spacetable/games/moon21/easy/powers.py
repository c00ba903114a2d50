"""Selling our privates to our corporations, and using the Research Lab and the UN Contract."""

from typing import Final

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.rules import tokens, transports
from spacetable.games.moon21.rules.components import (
    OLS,
    PRIVATE_MAX_PRICES,
    RL,
    SBC,
    SIZES,
    TC,
    TERMINAL,
    UNC,
)
from spacetable.games.moon21.rules.hexes import HEXES, HOME_HEXES
from spacetable.games.moon21.rules.moves import BUY_PRIVATE, DEPOT_ADD, DEPOT_REMOVE, LAB, Move
from spacetable.games.moon21.rules.rounds import PRIVATE_STEP

# These add to the run, so they are bought before it. The others wait until transports are paid for.
EARNERS: Final = (OLS, TERMINAL, RL)
OTHERS: Final = (TC, SBC, UNC)
FIRST_TILE_MONEY: Final = 20
# Rivals earn from the Lab too, but seldom on our local base.
HOME_BONUS: Final = 5


def sell_to_corporation(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    ending = position.operating.step == PRIVATE_STEP
    spare = position.cash[corporation.treasury]
    if not corporation.has_transport:
        spare -= transports.depot_price(position) + FIRST_TILE_MONEY
    last_chance = ending and not outlook.paydays_left(position)
    for private in EARNERS + OTHERS if ending else EARNERS:
        affordable = last_chance or PRIVATE_MAX_PRICES[private] <= spare
        if affordable and position.owners[private] == decision.seat:
            return decision.if_legal(Move(BUY_PRIVATE, private))
    return None


def place_lab(decision: Decision) -> Move | None:
    position = decision.position
    corporation = position.acting()
    sites = decision.of_kind(LAB)
    if not sites:
        return None
    equipped = earnings.equipped(position, corporation)
    reached = tokens.reached_stops(position, corporation)
    home = HOME_HEXES[corporation.index]

    def earned(move: Move) -> float:
        imagined = position.copy()
        imagined.lab = move.a
        bonus = HOME_BONUS if move.a == home else 0
        return earnings.income(imagined, equipped, earnings.SAVING_WORTH) + bonus

    return max((move for move in sites if HEXES[move.a].stops & reached or move.a == home), key=earned)


def use_contract(decision: Decision) -> Move | None:
    """Hurry the first transports out of the depot, or add a permanent one that we may need."""
    hurry = decision.if_legal(Move(DEPOT_REMOVE, SIZES[0]))
    return hurry or decision.if_legal(Move(DEPOT_ADD, outlook.FIRST_PERMANENT))
