"""What is said at a table: its players' chat, and its own notices of who did what."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from spacetable.core.errors import N_, BadInput

MAX_CHAT_LENGTH = 500
MAX_NOTES_LENGTH = 10_000
MOST_MESSAGES = 10_000


class Notice(StrEnum):
    CHAT = "chat"
    JOINED = "joined"
    LEFT = "left"
    UNSEATED = "unseated"
    BOT_SEATED = "bot_seated"
    STARTED = "started"
    LINK_REISSUED = "link_reissued"
    LINK_BY_OPERATOR = "link_by_operator"
    AWAY = "away"
    SENT_AWAY = "sent_away"
    RESIGNED = "resigned"
    RETURNED = "returned"
    TIMED_OUT = "timed_out"
    ASKED_UNDO = "asked_undo"
    ASKED_END = "asked_end"
    AGREED = "agreed"
    DECLINED = "declined"
    WITHDREW = "withdrew"
    LAPSED = "lapsed"
    UNDONE = "undone"
    ENDED = "ended"
    REMATCH = "rematch"


@dataclass(frozen=True, slots=True)
class Message:
    """`name` is what `seat` was called then. `text` is the chat, or the name of whom a notice is about.

    A stored message has a `number`, counted from 1, and the Unix time at which it was `created`.
    """

    kind: Notice
    seat: int | None = None
    name: str = ""
    text: str = ""
    number: int = 0
    created: float = 0.0


def check_text(text: str, limit: int) -> None:
    if len(text) > limit:
        raise BadInput(
            N_("That is {length} characters long, and the most is {limit}."),
            {"length": len(text), "limit": limit},
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") and char not in "\t\n\r" for char in text):
        raise BadInput(N_("That holds a character that cannot be shown."))
