"""Which Apprise addresses the operator allows, and sending to one."""

import logging
import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from spacetable.core.errors import N_, BadInput, quoted

MAX_ADDRESS_LENGTH = 500
MOST_RECIPIENTS = 5
# Apprise limits each read, but not a slow answer as a whole, nor the pause that a service asks for.
LONGEST_SEND_SECONDS = 20.0

# Their forms show no {host}, and yet the address says which server is called.
_NAME_THEIR_HOST = {"zulip"}
_NAME_ANY_SERVER = {"acs", "bluesky", "bsky", "nostr"}  # elsewhere than as its host, so it cannot be pinned

_HOST = r"[a-z0-9.-]+(?::[0-9]{1,5})?"
_SERVICE = re.compile(rf"(?P<scheme>[a-z0-9]+)(?:://(?:(?P<host>{_HOST})/?)?)?")
# No query: its options can name other servers, files and templates.
_ADDRESS = re.compile(
    r"(?P<scheme>[A-Za-z0-9]+)://(?P<authority>[\w.~%:@+=-]+)(?:/[\w.~%:@+=!/-]*)?", re.ASCII
)


class AlertServices:
    """Each of `allowed` is `SCHEME`, for a service with an address of its own, or `SCHEME://HOST[:PORT]`."""

    def __init__(self, allowed: Sequence[str] = ()) -> None:
        self._allowed = [_parse_service(service) for service in allowed]

    @property
    def beginnings(self) -> list[str]:
        """How the allowed addresses begin."""
        return [f"{scheme}://{host}/" if host else f"{scheme}://" for scheme, host in self._allowed]

    def check(self, address: str) -> None:
        self._service_for(address)

    def send(self, address: str, title: str, body: str) -> bool:
        """The list is checked again, since the operator may have shortened it."""
        outcomes: list[bool] = []

        def attempt() -> None:
            with suppress(Exception):  # a service's own code may raise anything, and quote the address
                service = self._service_for(address)
                outcomes.append(bool(service.notify(body=body, title=title, body_format="text")))

        sending = threading.Thread(target=attempt, daemon=True)
        sending.start()
        sending.join(LONGEST_SEND_SECONDS)
        return any(outcomes)

    def _service_for(self, address: str) -> Any:
        if not self._allowed:
            raise BadInput(
                N_("This server sends no alerts. Its operator can allow some with --alert-service.")
            )
        found = _ADDRESS.fullmatch(address) if len(address) <= MAX_ADDRESS_LENGTH else None
        if found is None:
            raise BadInput(N_("That is not an Apprise address of the form service://…, with no “?” options."))
        scheme = found["scheme"].lower()
        host = found["authority"].split("@", 1)[-1].lower()
        is_pinned = (scheme, host) in self._allowed
        if not is_pinned and (scheme, None) not in self._allowed:
            raise BadInput(
                N_("This server sends alerts only to addresses that begin {beginnings}"),
                {"beginnings": " · ".join(self.beginnings)},
            )
        service = _instantiate(address)
        if service is None or (is_pinned and service.host.lower() != host.partition(":")[0]):
            raise BadInput(
                N_("Apprise does not understand that address. Check it against the service’s page.")
            )
        if len(service) > MOST_RECIPIENTS:
            raise BadInput(N_("An address may name at most {limit} recipients."), {"limit": MOST_RECIPIENTS})
        return service


def _parse_service(text: str) -> tuple[str, str | None]:
    from apprise.plugins import N_MGR as PLUGINS  # slow to load, and most servers never need it

    found = _SERVICE.fullmatch(text.strip().lower())
    if found is None or found["scheme"] not in PLUGINS:
        raise BadInput(
            "Apprise has no service {name}. Give one such as tgram or ntfys://ntfy.sh.",
            {"name": quoted(text)},
        )
    scheme, host, plugin = found["scheme"], found["host"], PLUGINS[found["scheme"]]
    if scheme in _NAME_ANY_SERVER:
        raise BadInput(
            "With {scheme} a player could name any server, so it cannot be allowed.", {"scheme": scheme}
        )
    if not host and (scheme in _NAME_THEIR_HOST or any("{host}" in form for form in plugin.templates)):
        raise BadInput(
            "With {scheme} a player could name any server. Allow one server: {scheme}://HOST.",
            {"scheme": scheme},
        )
    if not plugin.enabled:
        raise BadInput(
            "Apprise cannot use {scheme} on this machine. See what it needs with: apprise --details",
            {"scheme": scheme},
        )
    return scheme, host


def _instantiate(address: str) -> Any:
    import apprise

    for library in ("apprise", "urllib3"):
        logging.getLogger(library).setLevel(logging.CRITICAL)  # its complaints may quote the address
    asset = apprise.AppriseAsset(app_id="Spacetable", http_redirects=False, allow_templates=False)
    with suppress(Exception):  # it catches only what comes after parsing
        return apprise.Apprise.instantiate(address, asset=asset)
    return None
