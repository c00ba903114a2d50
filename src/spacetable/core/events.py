"""What happened, as data. A game's drawing turns events into sentences."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Event:
    """`audience` lists the seats that may know of it; `None` means everyone, spectators too."""

    kind: str
    data: Mapping[str, Any]
    audience: tuple[int, ...] | None = None

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience
