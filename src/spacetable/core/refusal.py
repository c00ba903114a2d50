"""Why a move is not legal. Listing moves, making them and explaining them all use the same checks."""

from mypy_extensions import mypyc_attr

from spacetable.core.errors import IllegalMove


@mypyc_attr(serializable=True)
class Refusal:
    """Cheap to make, unlike an exception. `message` is a template for translation."""

    def __init__(self, rule: str, message: str, details: dict[str, object] | None = None) -> None:
        self.rule = rule
        self.message = message
        self.details = details

    def error(self) -> IllegalMove:
        return IllegalMove(self.message, self.details, self.rule)
