"""Where a server can be reached, and the links that it hands out."""

import ipaddress
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from spacetable.core.errors import BadInput, quoted
from spacetable.tables import Host, Table
from spacetable.web.callers import Connection

# No site on the internet can have a name that ends so.
HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
# A spectator's, and a seat's. Litestar's `sync_to_thread=True` breaks on a handler with several paths.
TABLE_PATHS = ["/tables/{table_id:str}", "/tables/{table_id:str}/seats/{token:str}"]
_PUBLIC_URL = re.compile(r"(https?)://([a-z0-9][a-z0-9._-]*|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True, slots=True)
class Site:
    """`local_only` says that the server listens on loopback. The URLs end without a slash."""

    local_only: bool = True
    public_url: str | None = None
    network_url: str | None = None

    @classmethod
    def of(cls, listener: socket.socket, public_url: str | None) -> Self:
        address, port = listener.getsockname()[:2]
        local_only = is_loopback(address)
        outward = home_network_address() if address in _EVERY_ADDRESS else address
        network_url = _url(outward, port) if outward and not local_only else None
        return cls(local_only, None if public_url is None else _parse_public_url(public_url), network_url)

    @property
    def shared_url(self) -> str | None:
        return self.public_url or self.network_url

    @property
    def knows_its_names(self) -> bool:
        return self.local_only or self.public_url is not None

    def answers_to(self, name: str) -> bool:
        if is_loopback(name) or (self.public_url and name == urlsplit(self.public_url).hostname):
            return True
        is_at_home = "." not in name or name.endswith(HOME_ENDINGS) or name == socket.gethostname().lower()
        return not self.local_only and (is_at_home or _address(name) is not None)

    def is_secure(self, connection: Connection) -> bool:
        return connection.scope["scheme"] == "https" or self.public_url == f"https://{_host(connection)}"

    def for_friends(self, connection: Connection) -> str | None:
        """The address to give to somebody at another device, if there is one."""
        came_from_afar = not is_loopback(urlsplit(f"//{_host(connection)}").hostname or "localhost")
        return self.public_url or (_asked_at(connection) if came_from_afar else self.network_url)


def site_of(connection: Connection) -> Site:
    site: Site = connection.app.state.site
    return site


def base_url(connection: Connection) -> str:
    return site_of(connection).for_friends(connection) or _asked_at(connection)


def seat_path(id: str, token: str) -> str:
    return f"/tables/{id}/seats/{token}"


def seat_link(connection: Connection, id: str, token: str) -> str:
    return base_url(connection) + seat_path(id, token)


def join_link(connection: Connection, id: str, code: str) -> str:
    return f"{base_url(connection)}/join/{id}/{code}"


def invitation_link(connection: Connection, host: Host, table: Table) -> str | None:
    has_room = any(seat.open for seat in table.seats)
    return join_link(connection, table.id, host.invitation(table)) if has_room else None


def local_url(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    return _url(_EVERY_ADDRESS.get(address, address), port)


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def home_network_address() -> str | None:
    """The address from which this machine would send. Connecting a UDP socket only asks the routing table."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def _parse_public_url(text: str) -> str:
    """As a browser would write it in `Origin`."""
    found = _PUBLIC_URL.fullmatch(text.strip().lower())
    if found is None or int(found[3] or 0) > 65535:
        raise BadInput(
            "The public URL must be like https://games.example.org, with no path, not {url}.",
            {"url": quoted(text)},
        )
    scheme, name, port = found.groups()
    is_usual = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{name}" if is_usual else f"{scheme}://{name}:{port}"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _host(connection: Connection) -> str:
    return connection.headers.get("host", "").lower()


def _asked_at(connection: Connection) -> str:
    return f"{connection.scope['scheme']}://{_host(connection)}"
