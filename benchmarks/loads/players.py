"""The people at one table: they send its moves, and check all that comes back."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from loads.browser import PATIENCE, Browser, Failed
from loads.plan import Stocked


@dataclass(slots=True)
class Tally:
    """Each delay is in seconds, from when its move was due."""

    answers: list[float] = field(default_factory=list)
    messages: list[float] = field(default_factory=list)
    pages: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
        except (Failed, OSError, ValueError, KeyError, WebSocketException) as error:
            self.errors[f"{type(error).__name__}: {error}"] += 1


class Player:
    """One seat's socket and page."""

    def __init__(self, browser: Browser, table: Stocked, token: str, socket: ClientConnection) -> None:
        self._browser = browser
        self._table = table
        self._token = token
        self._socket = socket
        self._heard = -1
        self._shown = table.version
        self._hearing = asyncio.Lock()
        self._fetching = asyncio.Lock()

    async def hear(self, version: int) -> None:
        """The socket must tell of this very version, and never go back. A heartbeat repeats the last."""
        async with asyncio.timeout(PATIENCE), self._hearing:
            while (last := self._heard) < version:
                self._heard = json.loads(await self._socket.recv())["version"]
                if not last <= self._heard <= version:
                    raise Failed("a socket told of the wrong version")

    async def see(self, version: int) -> None:
        """As in the page's script, one fetch runs at a time and may cover several moves."""
        async with self._fetching:
            if self._shown < version:
                self._shown = await self._browser.page(self._table.id, self._token)
            if self._shown < version:
                raise Failed("a page is out of date")

    async def leave(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                await (await self._socket.ping())
        finally:
            await self._socket.close()


class Party:
    def __init__(self, browser: Browser, table: Stocked) -> None:
        self._browser = browser
        self._table = table
        self._made = 0
        self._moving = asyncio.Lock()
        self.players: list[Player] = []

    async def sit_down(self) -> None:
        for token in self._table.tokens:
            player = Player(self._browser, self._table, token, await self._browser.listen(self._table.id))
            self.players.append(player)
            await player.hear(self._table.version)

    async def move(self, due: float, tally: Tally, pages: bool) -> None:
        """Make the next move. If the one before is still unanswered, the wait counts against this one."""
        made, self._made = self._made, self._made + 1
        version = self._table.version + made + 1
        await asyncio.gather(
            self._send(made, due, tally),
            *(_follow(player, version, due, tally, pages) for player in self.players),
        )

    async def _send(self, made: int, due: float, tally: Tally) -> None:
        table = self._table
        decision, version = table.decisions[made], table.version + made
        with tally.noting_errors():
            async with self._moving:
                answer = await self._browser.move(
                    table.id, table.tokens[decision.seat], version, decision.move
                )
            found = answer["version"], answer["to_move"], answer["scores"]
            if found != (version + 1, decision.to_move, decision.scores):
                raise Failed("a move led to the wrong position")
            tally.answers.append(time.perf_counter() - due)


async def _follow(player: Player, version: int, due: float, tally: Tally, pages: bool) -> None:
    with tally.noting_errors():
        await player.hear(version)
        tally.messages.append(time.perf_counter() - due)
        if pages:
            await player.see(version)
            tally.pages.append(time.perf_counter() - due)
