"""The WebSocket that tells a table's watchers of each new version."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.concurrency import sync_to_thread
from litestar.di import NamedDependency
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from spacetable.core.errors import BadInput
from spacetable.tables import Host
from spacetable.web.errors import status_of

Socket = WebSocket[Any, Any, Any]
Versions = asyncio.Queue[int | None]

# A socket closes with 4000 plus an HTTP status, since a browser cannot see why a handshake was refused.
CLOSE_BASE = 4000


class Watchers:
    """Carries the host's announcements from its threads to the sockets on the event loop."""

    def __init__(self, sockets_per_address: int | None) -> None:
        self._limit = sockets_per_address
        self._open: Counter[str] = Counter()
        self._queues: dict[str, dict[Versions, asyncio.AbstractEventLoop]] = {}

    def announce(self, table_id: str, version: int | None) -> None:
        for queue, loop in self._queues.get(table_id, {}).copy().items():
            with suppress(RuntimeError):  # the loop has closed, as the server stops
                loop.call_soon_threadsafe(queue.put_nowait, version)

    def has_room(self, address: str) -> bool:
        return self._limit is None or self._open[address] < self._limit

    @contextmanager
    def watching(self, table_id: str, address: str) -> Iterator[Versions]:
        queue = Versions()
        self._queues.setdefault(table_id, {})[queue] = asyncio.get_running_loop()
        self._open[address] += 1
        try:
            yield queue
        finally:
            self._open -= Counter([address])
            del self._queues[table_id][queue]
            if not self._queues[table_id]:
                del self._queues[table_id]


@websocket("/{table_id:str}/live")
async def live(socket: Socket, host: NamedDependency[Host], table_id: FromPath[str]) -> None:
    watchers: Watchers = socket.app.state.watchers
    address = socket.client.host if socket.client else ""
    await socket.accept()
    if not watchers.has_room(address):
        await socket.close(CLOSE_BASE + 429)
        return
    # Watching begins before the version is read, so that no change falls between the two.
    with watchers.watching(table_id, address) as versions:
        async with asyncio.TaskGroup() as tasks:
            telling = tasks.create_task(_tell(socket, host, table_id, versions))
            await _until_closed(socket)
            telling.cancel()


async def _tell(socket: Socket, host: Host, table_id: str, versions: Versions) -> None:
    with suppress(WebSocketDisconnect, OSError):
        try:
            told = (await sync_to_thread(host.table, table_id)).version
        except BadInput as error:
            await socket.close(CLOSE_BASE + status_of(error))
            return
        await socket.send_json({"version": told})
        while (version := await versions.get()) is not None:
            if version > told:
                await socket.send_json({"version": version})
        await socket.close(CLOSE_BASE + 404)


async def _until_closed(socket: Socket) -> None:
    with suppress(WebSocketDisconnect):
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
