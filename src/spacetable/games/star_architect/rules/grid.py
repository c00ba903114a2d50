"""Cells and their sides (S38, S59). A cell is one number; x grows east, y north and z upward."""

from typing import Final

SIDES: Final = "NESWUD"
EDGE_COUNT: Final = 4
OPPOSITE: Final[list[int]] = [2, 3, 0, 1, 5, 4]

# Twenty turns of two builds each reach 40 cells from the centre.
REACH: Final = 63
_SPAN: Final = 128
STEPS: Final[list[int]] = [_SPAN, 1, -_SPAN, -1, _SPAN * _SPAN, -_SPAN * _SPAN]
CENTRE: Final = (64 * _SPAN + 64) * _SPAN + 64
NOWHERE: Final = -1


def cell_at(x: int, y: int, z: int = 0) -> int:
    return CENTRE + (z * _SPAN + y) * _SPAN + x


def coordinates(cell: int) -> tuple[int, int, int]:
    return cell % _SPAN - 64, cell // _SPAN % _SPAN - 64, cell // (_SPAN * _SPAN) - 64


def cell_name(cell: int) -> str:
    x, y, z = coordinates(cell)
    return f"{x},{y},{z}" if z else f"{x},{y}"


def parse_cell(word: str) -> int:
    """The cell that `x,y` or `x,y,z` names, or `NOWHERE`."""
    numbers: list[int] = []
    for part in word.split(","):
        digits = part.removeprefix("-")
        if not (digits.isascii() and digits.isdigit() and len(digits) <= 2 and int(digits) <= REACH):
            return NOWHERE
        numbers.append(int(part))
    if len(numbers) == 2:
        numbers.append(0)
    return cell_at(numbers[0], numbers[1], numbers[2]) if len(numbers) == 3 else NOWHERE


def sides_in(mask: int) -> list[int]:
    return [side for side in range(len(SIDES)) if mask >> side & 1]


def side_letters(mask: int) -> str:
    return "".join([SIDES[side] for side in sides_in(mask)])
