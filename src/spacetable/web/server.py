"""Starting and stopping the server."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import uvicorn

from spacetable.core.errors import BadInput, quoted
from spacetable.tables import Host
from spacetable.tables.alert_queue import USUAL_DELAY
from spacetable.web.app import create_app
from spacetable.web.limits import DEFAULT_LIMITS, NO_LIMITS
from spacetable.web.site import Site, local_url

DEFAULT_PORT = 8021
BACKLOG = 2048
OPEN_FILES = (65_536, 10_240)  # macOS may report no limit, and yet refuse more than the second
YOUNG_COLLECTIONS_PER_FULL_ONE = 100
LONGEST_ALERT_DELAY = 86_400


def serve(
    host: str = "127.0.0.1",
    port: int = DEFAULT_PORT,
    db: str | None = None,
    open_browser: bool = True,
    rate_limit: bool = True,
    public_url: str | None = None,
    alert_services: Sequence[str] = (),
    alert_delay: float = USUAL_DELAY,
) -> None:
    """Serve on the main thread until Ctrl-C or SIGTERM. Port 0 takes any free one. Raises `BadInput`."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    limits = DEFAULT_LIMITS if rate_limit else NO_LIMITS
    if not 0 <= alert_delay <= LONGEST_ALERT_DELAY:
        raise BadInput("An alert’s delay is from 0 to {limit} seconds.", {"limit": LONGEST_ALERT_DELAY})
    _allow_many_files()
    with _until_stopped(), _listen(host, port) as listener:
        site = Site.of(listener, public_url)
        with Host(
            db,
            tables_an_hour=limits.tables_an_hour,
            busy_tables=limits.busy_tables,
            messages_a_minute=limits.messages_a_minute,
            alert_services=alert_services,
            alert_delay=alert_delay,
            site=site.shared_url or local_url(listener),
        ) as tables:
            config = uvicorn.Config(
                create_app(tables, limits=limits, site=site),
                log_config=None,
                log_level="warning",
                access_log=False,  # a seat's path holds its token
                server_header=False,
                limit_concurrency=limits.connections,
                ws_max_size=1024,  # a watcher has nothing to say
                ws_per_message_deflate=False,
                timeout_graceful_shutdown=5,
            )
            _collect_garbage_seldom()
            _Server(config, f"{local_url(listener)}/", site, open_browser).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, address: str, site: Site, open_browser: bool) -> None:
        super().__init__(config)
        self._address = address
        self._site = site
        self._open_browser = open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(f"Spacetable is at {self._address} (Ctrl-C stops it)")
        if self._site.shared_url:
            print(f"Friends can reach it at {self._site.shared_url}", flush=True)
        else:
            print("To let friends in, start it with --host 0.0.0.0 or --public-url URL.", flush=True)
        if self._open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[self._address], daemon=True).start()


@contextmanager
def _until_stopped() -> Iterator[None]:
    """Make Ctrl-C and SIGTERM alike leave the block quietly, closing what is open in it."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise BadInput("There is no port {port}. Choose one from 1 to 65535.", {"port": port})
    family, address = _resolve(host)
    try:
        listener = socket.create_server((address, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise _cannot_listen(host, port, error) from None
    # Connections inherit this. Without it, each response's body waits for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _resolve(host: str) -> tuple[socket.AddressFamily, str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise BadInput("Cannot listen on {host}: there is no such address.", {"host": quoted(host)}) from None
    family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return family, str(address[0])


def _cannot_listen(host: str, port: int, error: OSError) -> BadInput:
    if error.errno == errno.EADDRINUSE:
        return BadInput(
            "Port {port} is in use, perhaps by another Spacetable. Stop that, or choose another with --port.",
            {"port": port},
        )
    cause = os.strerror(error.errno) if error.errno else error
    return BadInput(
        "Cannot listen on {host}, port {port}: {cause}.", {"host": quoted(host), "port": port, "cause": cause}
    )


def _allow_many_files() -> None:
    """Each socket is a file, and many systems allow only 256 or 1,024 unless asked."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for files in OPEN_FILES:
        wanted = files if hard == resource.RLIM_INFINITY else min(files, hard)
        with suppress(OSError, ValueError):
            if soft != resource.RLIM_INFINITY and soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return


def _collect_garbage_seldom() -> None:
    """A full collection walks every table in memory. With 500, it stops all play for half a second."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], YOUNG_COLLECTIONS_PER_FULL_ONE)
