"""The positions that the figures show: one short game, and later track laid over it."""

from dataclasses import dataclass
from functools import cache

from spacetable.core.game import Setup
from spacetable.games.moon21.rules.components import CORPORATIONS
from spacetable.games.moon21.rules.hexes import STOP_NAMES
from spacetable.games.moon21.rules.moves import Route, parse
from spacetable.games.moon21.rules.state import MoonState, start
from spacetable.games.moon21.rules.tiles import ROTATIONS

SETUP = Setup("21moon", 1, ("Ann", "Bo", "Cy"), "18", {"consent": True})
# Ann founds and runs LG. Each stage follows the one before.
STAGES = {
    "start": "",
    "auction": "pass, buy OLS, lay A7 57M 0, buy UNC, pass, buy SBC, pass",
    "founded": "buy RL, buy T, buy TC, par LG 90, par VH 60, par KR 60, buy LG ipo 10, buy VH ipo 10, "
    "buy KR ipo 10, buy LG ipo 10, pass, pass, pass",
    "floated": "issue 10, pass, issue 20, pass, issue 20, pass",
    "built": "lay D10 57M 1, lay I11 57M 2",
    "ready": "pass, buy_transport 2 depot LB, buy_transport 2 depot SP, pass, "
    "pass, pass, buy_transport 2 depot LB, buy_transport 2 depot SP, pass, "
    "pass, pass, buy_transport 2 depot LB, pass, pass, lay H10 57M 2, pass, pass",
    "paid": "run LB2:I11-H10 SP2:E9-D10",
}


@dataclass(frozen=True, slots=True)
class Example:
    """A stage of the game with further `tiles` and `tokens` on its map, and a run to show there."""

    stage: str
    tiles: str = ""
    tokens: str = ""
    run: str = ""

    def state(self) -> MoonState:
        state = _played(self.stage).clone()
        position = state.position
        for lay in filter(None, self.tiles.split(", ")):
            move = parse(f"lay {lay}")
            position.board = position.board.with_tile(move.a, ROTATIONS[move.b][move.c])
        for name, stop in (token.split() for token in self.tokens.split(", ") if token):
            position.board = position.board.with_token(CORPORATIONS.index(name), STOP_NAMES.index(stop))
        return state

    def routes(self) -> tuple[Route, ...]:
        return parse(f"run {self.run}").routes


@cache
def _played(stage: str) -> MoonState:
    state = start(SETUP)
    for name, moves in STAGES.items():
        for move in filter(None, moves.split(", ")):
            state.apply(move)
        if name == stage:
            return state
    raise KeyError(stage)


_TO_D12 = "D10 6M 4, D12 57M 0"
_TO_THE_EAST = "I11 57M 2, J12 9 2, K13 57M 2"

START = Example("start")
AUCTION = Example("auction")
FOUNDED = Example("founded")
FIRST_TILES = Example("built")
FIRST_RUN = Example("ready", run="LB2:I11-H10 SP2:E9-D10")
PAID = Example("paid")
BLOCKED = Example("floated", _TO_D12, "VH D10", "SP3:E9-D10")
MEETING = Example("floated", _TO_D12, "LG D10", "SP2:E9-D10 SP2:D10-D12")
BRIDGE = Example("floated", "G7 57M 0, G5 8 0, F4 9 2")
TERMINAL = Example(
    "floated", f"F8 X29 1, G9 9 2, H10 57M 2, {_TO_THE_EAST}", run="SP5:E9-F8-G9-H10-I11-J12-K13-L14"
)
EAST_WEST = Example(
    "floated",
    "D14 9 1, E13 8 1, E11 9 0, F10 9 2, G11 9 2, H12 8 2, I11 6M 5, J12 9 2, K13 57M 2",
    run="SP5:C15-D14-E13-E11-E9-F10-G11-H12-I11-J12-K13-L14",
)
