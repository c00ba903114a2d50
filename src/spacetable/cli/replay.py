"""`spacetable replay`"""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from spacetable.cli import output
from spacetable.cli.arguments import AsJson, GameFile
from spacetable.core import documents, records, registry
from spacetable.core.errors import BadInput
from spacetable.core.game import State


def replay(
    file: GameFile,
    as_json: AsJson = False,
    trace: Annotated[
        bool, typer.Option("--trace", help="Print the position and legal moves after every action.")
    ] = False,
) -> None:
    """Check every move of a saved game and show how it stands."""
    if as_json and trace:
        raise BadInput("Choose either --json or --trace.")
    if trace:
        output.json_lines(_trace(documents.read_document(file)))
    elif as_json:
        output.json_lines([_summary(records.load(file))])
    else:
        _show(records.load(file))


def _trace(document: Mapping[str, Any]) -> list[dict[str, Any]]:
    """A trace follows another program's actions, so one of our own records is exported first."""
    if foreign := records.foreign_format(document):
        return foreign.trace(document)
    state = records.from_document(document)
    game = registry.find_game(state.setup.game)
    if not game.formats():
        raise BadInput("{title} has no trace.", {"title": game.title})
    foreign = game.formats()[0]
    exported = foreign.write(state)
    for warning in exported.warnings:
        output.note(warning)
    return foreign.trace(exported.document)


def _summary(state: State) -> dict[str, Any]:
    return {
        "game": state.setup.game,
        "moves": len(state.history()),
        "is_over": state.is_over,
        "scores": state.scores(),
        "winners": state.winners(),
    }


def _show(state: State) -> None:
    title = registry.find_game(state.setup.game).title
    count = len(state.history())
    standing = "finished" if state.is_over else "in progress"
    output.line(f"{title}, {standing} after {count:,} {'move' if count == 1 else 'moves'}")
    remarks = dict.fromkeys(state.winners(), "wins") if state.to_move is None else {state.to_move: "to move"}
    seats = enumerate(zip(state.setup.players, state.scores(), strict=True))
    output.table(("Player", "Score", ""), [(*seat_row, remarks.get(seat, "")) for seat, seat_row in seats])
