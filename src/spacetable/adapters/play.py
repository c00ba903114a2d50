"""A game played by numbered actions, of which a move takes one or more."""

from collections.abc import Sequence

from spacetable.adapters.numbering import Numbering
from spacetable.core.encoding import Parts, Spelling
from spacetable.core.errors import IllegalMove, quoted
from spacetable.core.game import Bot, Move, State


class Play:
    """`begun` has the actions taken towards the next move, the mover's secret. `taken` counts them all."""

    def __init__(self, numbering: Numbering, state: State, limit: int) -> None:
        self.numbering = numbering
        self.state = state
        self.limit = limit
        self.taken = 0
        self.begun: Spelling = ()
        self._open: Sequence[tuple[Spelling, Move]] | None = None
        self._actions: Sequence[int] | None = None
        self._plan: tuple[Bot, Spelling] | None = None

    def on(self, state: State, begun: Spelling) -> "Play":
        """As far on as this one, in a state where the same seat is to move."""
        other = Play(self.numbering, state, self.limit)
        other.taken, other.begun = self.taken, begun
        return other

    def copy(self) -> "Play":
        other = self.on(self.state.clone(), self.begun)
        other._open, other._actions = self._open, self._actions
        return other

    @property
    def is_cut_short(self) -> bool:
        return self.taken >= self.limit and not self.state.is_over

    @property
    def to_move(self) -> int | None:
        return None if self.taken >= self.limit else self.state.to_move

    def begun_by(self, seat: int | None) -> Spelling:
        return self.begun if seat == self.state.to_move else ()

    def legal_actions(self) -> Sequence[int]:
        """In rising order. Each begins, continues or completes a legal move."""
        if self._actions is None:
            numbers, depth = self.numbering.numbers, len(self.begun)
            names = {spelling[depth] for spelling, _ in self._open_moves()}
            self._actions = sorted([numbers[name] for name in names])
        return self._actions

    def _open_moves(self) -> Sequence[tuple[Spelling, Move]]:
        if self._open is None:
            spelt = {} if self.to_move is None else self.numbering.encoding.spellings(self.state)
            self._open = _beginning_with(self.begun, list(spelt.items()))
        return self._open

    def take(self, action: object) -> Move | None:
        """The move that this action completes, if any, which the caller must then make in `state`.

        A refused action changes nothing.
        """
        name = self.numbering.name(action)
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        begun = (*self.begun, name)
        left = _beginning_with(begun, self._open_moves())
        if not left:
            raise IllegalMove(
                "Action {action}, {name}, is not legal now.",
                {"action": self.numbering.numbers[name], "name": quoted(name)},
            )
        self.taken += 1
        self._actions = None
        if left[0][0] != begun:
            self.begun, self._open = begun, left if self.taken < self.limit else []
            return None
        self.begun, self._open, self._plan = (), None, None
        return left[0][1]

    def bot_action(self, bot: Bot) -> int:
        """The next action of the bot's move. It is asked once for the whole move."""
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        depth = len(self.begun)
        if self._plan is None or self._plan[0] is not bot or self._plan[1][:depth] != self.begun:
            self._plan = bot, self._spelling_of(bot.choose(self.state))
        return self.numbering.numbers[self._plan[1][depth]]

    def _spelling_of(self, move: Move) -> Spelling:
        text = str(move)
        for spelling, other in self._open_moves():
            if str(other) == text:
                return spelling
        raise IllegalMove("No actions lead from here to the bot's move, {move}.", {"move": quoted(text)})

    def observe(self, seat: int, parts: Parts) -> None:
        self.numbering.encoding.observe(self.state, seat, self.begun_by(seat), parts)

    def results(self) -> list[float]:
        """1 for a sole winner, and the others share -1. Alone, 1 or -1. All 0 unless the game is over."""
        seats, winners = len(self.state.setup.players), self.state.winners()
        if seats == 1 and self.state.is_over:
            return [1.0 if winners else -1.0]
        if not winners or len(winners) == seats:
            return [0.0] * seats
        return [((seat in winners) * seats / len(winners) - 1) / (seats - 1) for seat in range(seats)]


def _beginning_with(
    begun: Spelling, moves: Sequence[tuple[Spelling, Move]]
) -> Sequence[tuple[Spelling, Move]]:
    depth = len(begun)
    return [entry for entry in moves if entry[0][:depth] == begun] if begun else moves
