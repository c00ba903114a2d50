"""A browser's requests, at a small share of an HTTP library's cost, since the server shares the machine."""

import asyncio
import gzip
import json
import re
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

ADDRESS = "127.0.0.1"
PATIENCE = 30


class Failed(Exception):
    """The server's answer was not the right one."""


class Browser:
    """Each request opens a connection: a seat moves too seldom for the server to keep one alive."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._site = f"{ADDRESS}:{port}"
        self._headers = {"Host": self._site, "Accept-Encoding": "gzip", "Connection": "close"}

    async def visit_front_page(self) -> None:
        """Take the cookie with which later requests pass the CSRF check."""
        head, _ = await self._request("GET", "/", {})
        token = re.search(r"csrftoken=([^;\s]+)", head)
        if token is None:
            raise Failed("the front page set no CSRF cookie")
        self._headers |= {"Origin": f"http://{self._site}", "Cookie": token[0], "X-CSRFToken": token[1]}

    async def listen(self, table: str) -> ClientConnection:
        return await connect(
            f"ws://{self._site}/api/tables/{table}/live?news",
            additional_headers={"Origin": f"http://{self._site}"},
            proxy=None,
            max_queue=None,  # heartbeats wait unread until the next move
            ping_interval=None,
            open_timeout=PATIENCE,
        )

    async def move(self, table: str, token: str, version: int, move: str) -> Any:
        body = json.dumps({"version": version, "move": move}).encode()
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        _, answer = await self._request("POST", f"/api/tables/{table}/moves", headers, body)
        return json.loads(answer)

    async def page(self, table: str, token: str) -> int:
        """Fetch a seat's regions, and return the version that they show."""
        _, answer = await self._request("GET", f"/tables/{table}/seats/{token}/regions", {})
        version = re.search(rb'data-version="(\d+)"', answer)
        if version is None:
            raise Failed("a page shows no version")
        return int(version[1])

    async def _request(
        self, method: str, path: str, headers: dict[str, str], body: bytes = b""
    ) -> tuple[str, bytes]:
        headers = self._headers | headers | {"Content-Length": str(len(body))}
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        async with asyncio.timeout(PATIENCE):
            reader, writer = await asyncio.open_connection(ADDRESS, self._port)
            try:
                writer.write("\r\n".join([*lines, "", ""]).encode() + body)
                raw_head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
            finally:
                writer.close()
        head = raw_head.decode("latin-1")
        if not head.startswith("HTTP/1.1 200"):
            raise Failed(f"{method} was answered with {head.splitlines()[0] if head else 'nothing'}")
        return head, gzip.decompress(answer) if "content-encoding: gzip" in head.lower() else answer
