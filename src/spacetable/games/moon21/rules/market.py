"""The stock market's grid (M6). A cell is row * WIDTH + column."""

from typing import Final

from spacetable.games.moon21.rules.components import DATA

WIDTH: Final = 32
NO_CELL: Final = -1
_ROWS: Final[list[list[int | None]]] = DATA["market"]["rows"]


def _price_at(cell: int) -> int:
    row = _ROWS[cell // WIDTH]
    price = row[cell % WIDTH] if cell % WIDTH < len(row) else None
    return NO_CELL if price is None else price


PRICES: Final[list[int]] = [_price_at(cell) for cell in range(len(_ROWS) * WIDTH)]
PAR_CELLS: Final[dict[int, int]] = {
    cell["price"]: cell["row"] * WIDTH + cell["column"] for cell in reversed(DATA["market"]["par_cells"])
}
CLOSING_CELL: Final[int] = (
    DATA["market"]["closing_cell"]["row"] * WIDTH + DATA["market"]["closing_cell"]["column"]
)


def _exists(cell: int) -> bool:
    return 0 <= cell < len(PRICES) and PRICES[cell] != NO_CELL


def up(cell: int) -> int:
    return cell - WIDTH if _exists(cell - WIDTH) else cell


def down(cell: int) -> int:
    return cell + WIDTH if _exists(cell + WIDTH) else cell


def right(cell: int) -> int:
    return cell + 1 if _exists(cell + 1) else up(cell)


def left(cell: int) -> int:
    return cell - 1 if _exists(cell - 1) else down(cell)


def after_payout(cell: int, payout: int) -> int:
    """M58: where the Space Port's revenue takes the price."""
    price = PRICES[cell]
    if payout == 0 and price > 0:  # at a price of 0, even nothing is twice the price (F1)
        return left(cell)
    if payout * 2 < price:
        return cell
    return right(cell) if payout < price * 2 else right(right(cell))


def rank(cell: int) -> int:
    """M7: higher price first, then further right, then the higher row."""
    return (PRICES[cell] * WIDTH + cell % WIDTH) * len(_ROWS) - cell // WIDTH
