"""A calculator for people who play a game on cardboard."""

from typing import Protocol, runtime_checkable


class Calculator(Protocol): ...


@runtime_checkable
class HasCalculator(Protocol):
    """A drawing that comes with a calculator."""

    def calculator(self) -> Calculator: ...
