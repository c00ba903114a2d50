"""The WebSocket that tells a table's watchers of each new version, and if they ask, of its messages."""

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
from spacetable.tables.relay import Bulletin
from spacetable.web.errors import status_of
from spacetable.web.limits import address_of

Socket = WebSocket[Any, Any, Any]
Bulletins = asyncio.Queue[Bulletin]

# A socket closes with 4000 plus an HTTP status, since a browser cannot see why a handshake was refused.
CLOSE_BASE = 4000
# A page cannot see pings, so it is told the same again to let it notice a silent line.
HEARTBEAT_SECONDS = 15


class Watchers:
    """Carries the host's announcements from its threads to the sockets on the event loop."""

    def __init__(self, sockets_per_address: int | None, all_sockets: int | None = None) -> None:
        self._limits = sockets_per_address, all_sockets
        self._open: Counter[str] = Counter()
        self._queues: dict[str, dict[Bulletins, asyncio.AbstractEventLoop]] = {}

    def announce(self, bulletin: Bulletin) -> None:
        for queue, loop in self._queues.get(bulletin.id, {}).copy().items():
            with suppress(RuntimeError):  # the loop has closed, as the server stops
                loop.call_soon_threadsafe(queue.put_nowait, bulletin)

    def watched(self) -> list[str]:
        return list(self._queues)

    def has_room(self, address: str) -> bool:
        counts = self._open[address], self._open.total()
        return all(limit is None or count < limit for count, limit in zip(counts, self._limits, strict=True))

    @contextmanager
    def watching(self, table_id: str, address: str) -> Iterator[Bulletins]:
        queue = Bulletins()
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
    address = address_of(socket)
    await socket.accept()
    if not watchers.has_room(address):
        await socket.close(CLOSE_BASE + 429)
        return
    # Watching begins before the version is read, so that no change falls between the two.
    with watchers.watching(table_id, address) as bulletins:
        async with asyncio.TaskGroup() as tasks:
            telling = tasks.create_task(_tell(socket, host, table_id, bulletins))
            await _until_closed(socket)
            telling.cancel()


async def _tell(socket: Socket, host: Host, table_id: str, bulletins: Bulletins) -> None:
    with suppress(WebSocketDisconnect, OSError):
        try:
            version, news = await sync_to_thread(_standing, host, table_id)
        except BadInput as error:
            await socket.close(CLOSE_BASE + status_of(error))
            return
        with_news = "news" in socket.query_params
        while True:
            await socket.send_json({"version": version, "news": news} if with_news else {"version": version})
            heard = await _next_word(bulletins, Bulletin(table_id, version, news), with_news)
            if heard.version is None:
                break
            version, news = max(version, heard.version), max(news, heard.news)
        await socket.close(CLOSE_BASE + 404)


async def _next_word(bulletins: Bulletins, told: Bulletin, with_news: bool) -> Bulletin:
    """The next bulletin that says something new. Those of two servers may come in either order."""
    with suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS if with_news else None):
            while True:
                heard = await bulletins.get()
                has_moved = heard.version is None or heard.version > (told.version or 0)
                if has_moved or (with_news and heard.news > told.news):
                    return heard
    return told


def _standing(host: Host, table_id: str) -> tuple[int, int]:
    table = host.table(table_id)
    return table.version, table.affairs.news


async def _until_closed(socket: Socket) -> None:
    with suppress(WebSocketDisconnect):
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
