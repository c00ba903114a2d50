"""The tokens that open seats. Only their digests are stored, so a copy of the database opens none."""

import base64
import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from spacetable.core.errors import N_
from spacetable.tables.errors import NoToken, WrongToken

MOST_KEYS_A_SEAT = 50
TOKEN_BYTES = 24
SIBLING_MARK = "~"


@dataclass(frozen=True, slots=True)
class Key:
    """One token of a seat. A browser's token is worked out again from its cookie and the `salt`."""

    seat: int
    token_digest: str
    browser_digest: str | None = None
    salt: str | None = None

    def token_for(self, browser: str) -> str | None:
        is_its = self.salt and self.browser_digest == digest(browser)
        return sign(browser, str(self.salt)) if is_its else None  # a damaged salt may be bytes


def cut(seat: int, browser: str | None = None) -> tuple[Key, str]:
    """A new key and its token."""
    if browser is None:
        token = secrets.token_urlsafe(TOKEN_BYTES)
        return Key(seat, digest(token)), token
    salt = secrets.token_hex(16)
    token = sign(browser, salt)
    return Key(seat, digest(token), digest(browser), salt), token


def with_key(keys: Sequence[Key], key: Key) -> tuple[Key, ...]:
    """Past the limit, a seat forgets its oldest browser. Its first key, which is its link, stays."""
    held = [each for each in keys if each.seat == key.seat]
    forgotten = held[1] if len(held) >= MOST_KEYS_A_SEAT else None
    return (*(each for each in keys if each is not forgotten), key)


def sibling(token: str, seat: int) -> str:
    """At one screen, any person's token stands for every other's."""
    return f"{token.partition(SIBLING_MARK)[0]}{SIBLING_MARK}{seat}"


def find_seat(keys: Sequence[Key], token: str | None, siblings: Sequence[int] = ()) -> int:
    """The seat that a token opens. `siblings` are the seats that share a screen."""
    if not token:
        raise NoToken(N_("Only a player at this table can do that. Use your seat’s link or token."))
    own, mark, other = token.partition(SIBLING_MARK)
    given = digest(own)
    for key in keys:
        if secrets.compare_digest(key.token_digest, given):
            if not mark:
                return key.seat
            if other in map(str, siblings):
                return int(other)
    raise WrongToken(
        N_(
            "This link or token belongs to no seat at this table. "
            "The host may have replaced it, or opened the seat again. Ask them for a new link."
        )
    )


def digest(secret: str) -> str:
    # Tokens are random and long, so a fast unsalted hash gives nothing away.
    return sha256(secret.encode(errors="replace")).hexdigest()


def sign(secret: str, text: str) -> str:
    signature = hmac.digest(secret.encode(errors="replace"), text.encode(), sha256)
    return base64.urlsafe_b64encode(signature[:TOKEN_BYTES]).decode()
