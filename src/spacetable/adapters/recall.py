"""All that each seat has witnessed, as a digest: a game's history is too long to be a search tree's key."""

from hashlib import blake2b

from spacetable.core.events import Event


class Recall:
    """Append to `events`. They are digested only when needed, which in a playout is never."""

    def __init__(self, seats: int) -> None:
        self.events: list[Event] = []
        self._digests: dict[int | None, bytes] = dict.fromkeys([None, *range(seats)], b"")

    def of(self, seat: int | None) -> str:
        return self._caught_up()[seat].hex()

    def copy(self) -> "Recall":
        other = Recall(0)
        other._digests = self._caught_up().copy()
        return other

    def known_to(self, seat: int) -> "Recall":
        """For a sample, whose other seats recall only what was public. The rest would tell their cards."""
        other = self.copy()
        other._digests = {each: self._digests[each if each == seat else None] for each in self._digests}
        return other

    def _caught_up(self) -> dict[int | None, bytes]:
        for event in self.events:
            text = repr((event.kind, event.data)).encode()
            for seat, digest in self._digests.items():
                if event.visible_to(seat):
                    self._digests[seat] = blake2b(digest + text, digest_size=16).digest()
        self.events.clear()
        return self._digests
