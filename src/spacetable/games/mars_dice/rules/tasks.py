"""What remains to be done, as data: a stack of tasks, of which the top one runs or asks its seat."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.games.mars_dice.rules.cards import Amount, Card, Effect, Trigger


@mypyc_attr(serializable=True)
class Cause:
    """Why effects are resolving. `chain` has the triggers that led here, which may not fire again (D33).

    `playing` says that `card` is being played, and `producing` that this is D19.
    """

    def __init__(
        self,
        card: Card | None = None,
        x: int = 0,
        chain: tuple[Trigger, ...] = (),
        playing: bool = False,
        producing: bool = False,
    ) -> None:
        self.card = card
        self.x = x
        self.chain = chain
        self.playing = playing
        self.producing = producing


NO_CAUSE: Final = Cause()
NO_EFFECT: Final = Effect("", Amount(0))


@mypyc_attr(serializable=True)
class Task:
    """Never changed. `referee` says what each verb does. `number` is most often how many are left to do."""

    def __init__(
        self,
        verb: str,
        seat: int,
        cause: Cause = NO_CAUSE,
        effect: Effect = NO_EFFECT,
        number: int = 0,
        symbols: tuple[int, ...] = (),
    ) -> None:
        self.verb = verb
        self.seat = seat
        self.cause = cause
        self.effect = effect
        self.number = number
        self.symbols = symbols

    def then(self, verb: str, number: int = 0) -> "Task":
        """A further step of the same effect."""
        return Task(verb, self.seat, self.cause, self.effect, number)


def resolving(effects: list[Effect], seat: int, cause: Cause) -> list[Task]:
    return [Task(effect.verb, seat, cause, effect) for effect in effects]


def simple(verb: str, number: int, symbol: int = -1, subject: str = "") -> Effect:
    """An effect that the rules themselves give."""
    return Effect(verb, Amount(number), symbol, subject)
