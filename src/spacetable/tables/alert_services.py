"""Which Apprise addresses the operator allows, and sending to one."""

import logging
import re
from collections.abc import Sequence
from typing import Any

from spacetable.core.errors import N_, BadInput, quoted

MAX_ADDRESS_LENGTH = 500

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
        try:
            return bool(self._service_for(address).notify(body=body, title=title, body_format="text"))
        except BadInput:
            return False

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
        return service


def _parse_service(text: str) -> tuple[str, str | None]:
    from apprise.plugins import N_MGR as PLUGINS  # slow to load, and most servers never need it

    found = _SERVICE.fullmatch(text.strip().lower())
    if found is None or found["scheme"] not in PLUGINS:
        raise BadInput(
            "Apprise has no service {name}. Give one such as tgram or ntfys://ntfy.sh.",
            {"name": quoted(text)},
        )
    if not found["host"] and any("{host}" in form for form in PLUGINS[found["scheme"]].templates):
        raise BadInput(
            "With {scheme} a player could name any server. Allow one server: {scheme}://HOST.",
            {"scheme": found["scheme"]},
        )
    return found["scheme"], found["host"]


def _instantiate(address: str) -> Any:
    import apprise

    logging.getLogger("apprise").setLevel(logging.CRITICAL)  # its complaints may quote the address
    asset = apprise.AppriseAsset(app_id="Spacetable", http_redirects=False, allow_templates=False)
    return apprise.Apprise.instantiate(address, asset=asset)
