"""What Litestar's handler for static files leaves undone."""

import mimetypes
import os
from pathlib import Path

from litestar.datastructures import Headers
from litestar.enums import ScopeType
from litestar.exceptions import NotFoundException
from litestar.middleware import ASGIMiddleware
from litestar.types import ASGIApp, Message, Receive, Scope, Send

PREFIX = "/static/"
FOLDER = Path(__file__).parent / "static"
# Python asks the system, and Windows may call a script plain text, which no browser runs as a module.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class StaticFiles(ASGIMiddleware):
    """Litestar sends an ETag but never compares one, and fails on a name that no file could have."""

    scopes = (ScopeType.HTTP,)

    def __init__(self) -> None:
        for ending, media_type in MEDIA_TYPES.items():
            mimetypes.add_type(media_type, ending)

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        if scope["path"].startswith(PREFIX):
            if not os.path.isfile(f"{FOLDER}/{scope['path'].removeprefix(PREFIX)}"):  # noqa: PTH113 (it never raises)
                raise NotFoundException
            send = _unless_held(send, Headers.from_scope(scope).get("if-none-match", ""))
        await next_app(scope, receive, send)


def _unless_held(send: Send, tags: str) -> Send:
    """Answer 304 in place of a file that the browser has. A proxy may have marked its tag as weak."""
    held = {tag.strip().removeprefix("W/").encode("latin-1") for tag in tags.split(",")}
    is_held = False

    async def answer(message: Message) -> None:
        nonlocal is_held
        if message["type"] == "http.response.start" and dict(message["headers"]).get(b"etag") in held:
            is_held = True
            headers = [header for header in message["headers"] if not header[0].startswith(b"content-")]
            await send({"type": "http.response.start", "status": 304, "headers": headers})
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        elif not is_held:
            await send(message)

    return answer
