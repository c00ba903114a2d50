"""`spacetable tables`: what an operator needs when a player has lost their way in."""

from typing import Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import Database

app = typer.Typer(
    help="List the saved tables, issue a seat's link again, or delete a table.", no_args_is_help=True
)

TableId = Annotated[str, typer.Argument(metavar="TABLE", help="The table's id, as `list` gives it.")]


@app.command("list")
def list_tables(
    db: Database = None, as_json: Annotated[bool, typer.Option("--json", help="One table a line.")] = False
) -> None:
    """Every table, the last played first."""
    from spacetable.tables import caretaking

    tables = caretaking.list_tables(db)
    if as_json:
        output.json_lines(
            {
                "id": table.id,
                "game": table.game,
                "seats": [{"name": seat.name, "bot": seat.bot} for seat in table.seats],
                "moves": table.move_count,
                "is_over": table.is_over,
                "updated": table.updated.isoformat(timespec="seconds"),
            }
            for table in tables
        )
        return
    for table in tables:
        seats = ", ".join(f"{number} {seat.name or '(open)'}" for number, seat in enumerate(table.seats))
        state = "over" if table.is_over else f"move {table.move_count}"
        output.line(f"{table.id}  {table.game}  {table.updated:%Y-%m-%d}  {state}  seats: {seats}")
    if not tables:
        output.note("There are no tables in this database.")


@app.command()
def link(
    table: TableId,
    seat: Annotated[int, typer.Argument(metavar="SEAT", help="The seat's number, counted from 0.")],
    db: Database = None,
    public_url: Annotated[
        str, typer.Option(metavar="URL", help="The server's address, for the link.")
    ] = "http://127.0.0.1:8021",
) -> None:
    """Print a new link for a seat. Its old ones stop working, and the table is told."""
    from spacetable.tables import caretaking

    output.line(f"{public_url.rstrip('/')}/tables/{table}/seats/{caretaking.reissue(db, table, seat)}")


@app.command()
def delete(table: TableId, db: Database = None) -> None:
    """Delete a table for good, even one that can no longer be opened."""
    from spacetable.tables import caretaking

    caretaking.delete(db, table)
    output.line(f"Deleted table {table}.")
