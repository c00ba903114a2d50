"""`spacetable pack`."""

import typer

from spacetable.cli.pack_balance import balance
from spacetable.cli.pack_print import print_pack

app = typer.Typer(help="Make, check, balance and print your own cards.", no_args_is_help=True)
app.command()(balance)
app.command("print")(print_pack)
