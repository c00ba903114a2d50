"""`spacetable serve`"""

from typing import Annotated

import typer

from spacetable.cli.arguments import Database


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="NUMBER", help="The port; 0 takes any free one.")] = 8021,
    db: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift the limits on requests, connections and tables.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address at which friends reach this server.")
    ] = None,
    alert_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SERVICE", help="Allow turn alerts through an Apprise service, such as ntfys://ntfy.sh."
        ),
    ] = None,
    alert_delay: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long a player has to move before an alert goes out.")
    ] = 30,
) -> None:
    """Start the table and open it in a browser."""
    from spacetable.web import server

    server.serve(
        host, port, db, not no_browser, not no_rate_limit, public_url, alert_service or (), alert_delay
    )
