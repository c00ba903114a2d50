"""Rows of numbers: one for each corporation on the market, and one for each player."""

from typing import Final

from spacetable.games.moon21.easy import outlook
from spacetable.games.moon21.knowledge.prospectus import Prospectus
from spacetable.games.moon21.rules import corporate_round, market, presidency, revenue, trails, transports
from spacetable.games.moon21.rules.components import (
    LARGEST,
    OLS,
    PRIVATE_INCOMES,
    PRIVATE_MAX_PRICES,
    RL,
    RUSTS,
    SIZES,
    SP,
    TRANSPORT_PRICES,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import EAST, WEST
from spacetable.games.moon21.rules.holders import IPO, NOBODY, POOL, TREASURY
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import CORPORATE, OPERATING, STOCK

OF_THE_TABLE: Final = 18
OF_A_CORPORATION: Final = 55
OF_A_PLAYER: Final = 27
COUNT: Final = OF_THE_TABLE + OF_A_CORPORATION + OF_A_PLAYER
# Money is cut off here, to fit a feature.
MOST_MONEY: Final = 3000


def table(position: Position) -> list[int]:
    """How every row begins."""
    rounds, seats = outlook.rounds_left(position), position.deal.seats
    row = [rounds, min(rounds, 3), position.turn, int(position.turn == 5), position.operating_round]
    row += [int(position.round == STOCK), int(position.round == CORPORATE), seats, int(seats == 2)]
    row += [
        min(position.phase, 7),
        transports.depot_price(position),
        TRANSPORT_PRICES[outlook.size_after(position, 1)],
    ]
    for fatal in RUSTS:
        sales = 0
        for size in SIZES:
            sales += position.depot[size] if size < fatal else 0
        row.append(0 if position.phase >= fatal else min(sales + 1, 8))
    founded = wealth = 0
    for corporation in position.corporations:
        founded += corporation.founded
        wealth = max(wealth, position.cash[corporation.treasury])
    row += [founded, min(wealth, TRANSPORT_PRICES[LARGEST]), sum(position.end_tokens_left)]
    return row


def describe_corporation(
    position: Position, corporation: Corporation, paper: Prospectus, row: list[int]
) -> None:
    row += [1, corporation.price, corporation.cell // market.WIDTH, int(paper.gain), paper.runs]
    row += [
        int(paper.is_yet_to_run),
        int(corporation.floated),
        int(paper.will_float),
        int(corporation.operated),
    ]
    _describe_holders(position, corporation, row)
    _describe_money(position, corporation, paper, row)
    _describe_fleet(corporation, row)
    _describe_reach(position, corporation, row)
    _describe_sisters(position, corporation, row)
    row += [
        int(position.queue[:1] == (corporation.index,)),
        position.shares(corporation.treasury, corporation),
    ]
    row += [int(position.round == OPERATING and not corporation.has_transport and not paper.is_yet_to_run)]
    row += [0] * OF_A_PLAYER


def _describe_holders(position: Position, corporation: Corporation, row: list[int]) -> None:
    president = corporation.president
    stake = 0 if president == NOBODY else position.shares(president, corporation)
    heir = presidency.most_held_by_others(position, corporation, president, TREASURY)
    in_pool, in_ipo = position.shares(POOL, corporation), position.shares(IPO, corporation)
    row += [
        int(president == NOBODY),
        stake,
        heir,
        int(heir > 1),
        in_ipo,
        in_pool,
        min(in_pool, 1),
        min(in_pool + in_ipo, 1),
    ]


def _describe_money(position: Position, corporation: Corporation, paper: Prospectus, row: list[int]) -> None:
    forecast = paper.forecast
    cash, price = min(position.cash[corporation.treasury], MOST_MONEY), transports.depot_price(position)
    may_issue = position.round == STOCK or (
        position.round == CORPORATE and corporation.index in position.queue
    )
    row += [corporate_round.issuable(position, corporation) * corporation.price if may_issue else 0]
    row += [cash, min(paper.liquid - cash, MOST_MONEY), max(-300, min(300, cash - price)), int(cash >= price)]
    row += [paper.shortfall, int(10 * paper.life), max(0, paper.runs - int(paper.life))]
    row += [
        forecast.payout,
        forecast.kept,
        forecast.total,
        forecast.end_tokens,
        forecast.payout * paper.runs // 4,
    ]
    row += [int(forecast.payout >= 2 * corporation.price), int(2 * forecast.payout >= corporation.price)]


def _describe_fleet(corporation: Corporation, row: list[int]) -> None:
    first = len(row)
    row += [0] * len(SIZES)
    for size in outlook.fleet(corporation):
        row[first + SIZES.index(size)] += 1
    row += [
        len(corporation.at_home),
        len(corporation.at_port),
        sum(corporation.at_home),
        sum(corporation.at_port),
    ]
    row += [
        int(corporation.has_transport),
        int(outlook.is_provided_for(corporation)),
        corporation.tokens_used,
    ]


def _describe_reach(position: Position, corporation: Corporation, row: list[int]) -> None:
    reached = trails.reach(position.board, corporation.index, SP).stops
    row += [revenue.end_tokens_open_to(position, corporation).bit_count(), reached.bit_count()]
    row += [
        int(reached & EAST != 0) + int(reached & WEST != 0),
        int(position.owners[RL] == corporation.treasury),
    ]


def _describe_sisters(position: Position, corporation: Corporation, row: list[int]) -> None:
    """The president's other corporations, which could help it out."""
    sisters = aid = spare = 0
    for other in position.corporations:
        if other is not corporation and other.founded and other.president == corporation.president:
            sisters += 1
            aid = max(aid, position.cash[other.treasury])
            spare = max(spare, len(outlook.fleet(other)))
    row += [sisters, min(aid, MOST_MONEY), spare]


def describe_player(position: Position, seat: int, papers: list[Prospectus | None], row: list[int]) -> None:
    cash = min(position.cash[seat], MOST_MONEY)
    room = position.deal.certificate_limit - position.certificate_count(seat)
    shares = presidencies = owed = income = on_sale = unfounded = best = stock = swaps = 0
    cheapest = 300
    for corporation in position.corporations:
        paper = papers[corporation.index]
        if paper is None:
            unfounded += not corporation.closed
            continue
        held = position.shares(seat, corporation)
        shares += held
        stock += held * corporation.price
        income += held * paper.forecast.payout // 10
        if corporation.president == seat:
            presidencies += 1
            owed += paper.shortfall
            swaps += paper.liquid > position.cash[corporation.treasury]
        offered = position.shares(IPO, corporation) + position.shares(POOL, corporation)
        offered = min(offered, position.deal.holding_limit - held)
        if offered > 0 and not position.sold_this_round[seat] >> corporation.index & 1:
            on_sale += offered
            cheapest = min(cheapest, corporation.price)
            best = max(best, int(100 * paper.gain) // max(corporation.price, 40))
    row += [0] * OF_A_CORPORATION
    row += [1, cash, min(cash, 400), min(room, 10), min(room, 2), shares, min(stock, MOST_MONEY), income]
    row += [presidencies, owed, max(0, owed - cash), min(on_sale, 12), unfounded, best, swaps]
    spendable = min(cash, cheapest * min(room, on_sale + 4 * unfounded))
    row += [spendable, spendable * outlook.rounds_left(position) // 4]
    _describe_privates(position, seat, row)
    _describe_turn(position, seat, spendable if cash >= min(cheapest, 120) else 0, row)


def _describe_privates(position: Position, seat: int, row: list[int]) -> None:
    income = resale = 0
    for private, owner in enumerate(position.owners):
        if owner == seat:
            income += PRIVATE_INCOMES[private]
            resale += PRIVATE_MAX_PRICES[private]
    row += [income * outlook.paydays_left(position), resale, int(position.owners[OLS] == seat)]


def has_passed(position: Position, seat: int) -> bool:
    """Since anyone last acted in this stock round."""
    stock, seats = position.stock, position.deal.seats
    return position.round == STOCK and (seat - stock.seat) % seats >= seats - stock.passes


def _describe_turn(position: Position, seat: int, spendable: int, row: list[int]) -> None:
    """Whether its money can still be invested in this round, and where it will sit in the next."""
    stock, seats = position.stock, position.deal.seats
    if position.round != STOCK:
        row += [0, 0, 0, 0, 0, 0, (seat - position.priority) % seats]
        return
    wait = (seat - stock.seat) % seats
    passed = has_passed(position, seat)
    first = position.priority if stock.last_to_act == NOBODY else stock.last_to_act + 1
    row += [int(wait == 0), int(passed), stock.passes, int(wait == 0 and stock.acted)]
    row += [
        0 if passed else spendable,
        0 if passed else spendable * outlook.rounds_left(position) // 4,
    ]
    row.append((seat - first) % seats)
