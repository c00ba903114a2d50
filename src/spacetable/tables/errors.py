"""The ways in which a host refuses. After any of them nothing has changed, but see `StorageFailed`."""

from spacetable.core.errors import BadInput


class NoSuchTable(BadInput):
    """The id names no table, or one that has been deleted."""


class NoToken(BadInput):
    """Only a seat may do this, and no token was given."""


class NotAllowed(BadInput):
    """The caller may not do this at this table."""


class WrongToken(NotAllowed):
    """The token belongs to none of the table's seats."""


class NotYourTurn(NotAllowed):
    """Another seat is to move."""


class StaleVersion(BadInput):
    """The request answers a position that the table has left."""


class CannotUndo(BadInput):
    """The move may not be taken back."""


class NeedsAgreement(CannotUndo):
    """The move may be taken back if the others agree."""


class SeatTaken(BadInput):
    """Somebody else has the seat."""


class TooFast(BadInput):
    """A seat has sent more than its share of messages."""


class TooManyTables(BadInput):
    """The cap on new tables has been reached."""


class StorageFailed(BadInput):
    """The database did not take or give what was asked. Trying again later may work.

    If PostgreSQL was cut off in mid-commit, the change may have been stored, and the message says so.
    """


class UnreadableTable(BadInput):
    """What is stored for one table cannot be replayed."""
