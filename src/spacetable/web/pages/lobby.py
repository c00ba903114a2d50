"""A table that is still filling, for its players and for whoever has the invitation."""

from litestar import Response, get
from litestar.params import FromPath
from litestar.response import Redirect

from spacetable.core import registry
from spacetable.tables import Host, Table, links
from spacetable.web.callers import AnyRequest, TableId, TheHost, owner_of
from spacetable.web.pages import company
from spacetable.web.pages.rendering import knowing_browser, page
from spacetable.web.site import seat_path


@get("/join/{table_id:str}/{code:str}", sync_to_thread=True)
def invitation_page(
    request: AnyRequest, host: TheHost, table_id: TableId, code: FromPath[str]
) -> Response[str]:
    table = host.table(table_id)
    # People come back by the link that they were sent. Before the start, one browser may take two seats.
    own = links.tokens_of(table, owner_of(request) or "")
    if own and not any(seat.open for seat in table.seats):
        return Redirect(seat_path(table.id, own[max(own)]))
    host.check_invitation(table, code)
    return knowing_browser(request, drawn(request, host, table, None, code, bool(own)))


def drawn(
    request: AnyRequest, host: Host, table: Table, token: str | None, code: str = "", is_seated: bool = False
) -> Response[str]:
    seat = None if token is None else table.seat_of(token)
    return page(
        request,
        "lobby.html",
        game=registry.find_game(table.state.setup.game),
        table=table,
        company=company.of(request, host, table, seat, token),
        token=token or "",
        code=code,
        is_seated=is_seated,
    )
