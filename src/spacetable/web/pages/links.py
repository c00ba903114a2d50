"""Ways back to a seat: this browser's own, and QR codes for another device."""

import io

import segno
from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect

from spacetable.tables import links
from spacetable.web import site
from spacetable.web.callers import AnyRequest, TableId, TheHost, owner_of, token_of
from spacetable.web.pages.rendering import page


@get("/tables/{table_id:str}/mine", sync_to_thread=True)
def own_seat(request: AnyRequest, host: TheHost, table_id: TableId) -> Response[str]:
    """An alert leads here, so that no token passes through another's service."""
    table = host.table(table_id)
    own = links.tokens_of(table, owner_of(request) or "")
    seat = max(own, key=table.calls.__contains__, default=None)
    if seat is None:
        return page(request, "stranger.html", table=table)
    return Redirect(site.seat_path(table.id, own[seat]))


@post("/tables/{table_id:str}/remember", status_code=204, sync_to_thread=True)
def remember(request: AnyRequest, host: TheHost, table_id: TableId) -> None:
    """The page's script asks for this, so that a program that previews a link is not taken for a player."""
    if owner := owner_of(request):
        host.act(table_id, token_of(request), lambda table, seat: links.remember(table, seat, owner))


@get("/join/{table_id:str}/{code:str}/qr.svg", sync_to_thread=True)
def invitation_qr(
    request: AnyRequest, host: TheHost, table_id: TableId, code: FromPath[str]
) -> Response[bytes]:
    host.check_invitation(host.table(table_id), code)
    return _qr(site.join_link(request, table_id, code))


@get("/tables/{table_id:str}/seats/{token:str}/qr.svg", sync_to_thread=True)
def seat_qr(request: AnyRequest, host: TheHost, table_id: TableId, token: FromPath[str]) -> Response[bytes]:
    host.table(table_id).seat_of(token)
    return _qr(site.seat_link(request, table_id, token))


def _qr(link: str) -> Response[bytes]:
    drawn = io.BytesIO()
    segno.make_qr(link, error="m").save(drawn, kind="svg", light="#fff", omitsize=True)
    return Response(drawn.getvalue(), media_type="image/svg+xml")


PAGES = (own_seat, invitation_qr, seat_qr)
