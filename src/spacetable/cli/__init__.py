"""The `spacetable` command. Each subcommand imports what is slow to load only when it runs."""

import sys
from typing import Annotated, NoReturn

import typer

from spacetable.cli import output, pack, tables
from spacetable.cli.arena import arena
from spacetable.cli.backup import backup, restore
from spacetable.cli.export import export
from spacetable.cli.help import PlainHelp
from spacetable.cli.replay import replay
from spacetable.cli.review import review
from spacetable.cli.routes import routes
from spacetable.cli.serve import serve
from spacetable.cli.train import train
from spacetable.core.errors import BadInput

BAD_INPUT = 2
OWN_FLAGS = ("--help", "-h", "--version")

app = typer.Typer(
    cls=PlainHelp,
    rich_markup_mode=None,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (serve, backup, restore, replay, review, export, routes, arena, train):
    app.command()(command)
app.add_typer(pack.app, name="pack")
app.add_typer(tables.app, name="tables")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        output.line(f"spacetable {version('spacetable')}")
        raise typer.Exit


@app.callback()
def _spacetable(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Space board games with every rule enforced. With no command, this is `spacetable serve`."""


def main() -> NoReturn:
    output.accept_any_character()
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run a command line and return its exit status."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_FLAGS):
        arguments = ["serve", *arguments]
    try:
        return app(arguments, prog_name="spacetable", standalone_mode=False) or 0
    except BadInput as error:
        output.note(str(error))
    except typer.TyperException as error:
        is_help = type(error).__name__ == "NoArgsIsHelpError"  # Typer does not export the class
        (output.line if is_help else output.note)(error.format_message())
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # Typer and Rich take a closed pipe for a failure
            return 0
        raise
    return BAD_INPUT
