"""A game is its setup and its moves. This is that record, and the way from any file to a state."""

import os
import time
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from spacetable.core import documents, pack_checks, registry
from spacetable.core.errors import BadInput, BadRecord, BadSetup, IllegalMove, quoted
from spacetable.core.game import ForeignFormat, OptionValue, Setup, State

FORMAT_VERSION = 2
FORMAT_WITHOUT_PACK = 1  # which older releases still open
# Of the processor's time. A pack can make each move slower than the last, and its trial allows a game 5.
MAX_SECONDS_WITH_PACK = 20


class _Version(msgspec.Struct):
    format: int


class _Record(msgspec.Struct):
    format: int
    game: str
    rules: int
    options: dict[str, OptionValue]
    seed: str
    players: tuple[str, ...]
    moves: list[str]
    pack: dict[str, Any] | None = None


def save(state: State, path: str | os.PathLike[str]) -> None:
    """Write the game to a JSON file."""
    documents.write_file(path, documents.encode_document(to_document(state)))


def load(path: str | os.PathLike[str]) -> State:
    """Open a saved game, ours or another program's, checking every move. Raises `BadRecord`."""
    return from_document(documents.read_document(path))


def to_document(state: State) -> dict[str, Any]:
    setup = state.setup
    return {
        "format": FORMAT_VERSION if setup.pack else FORMAT_WITHOUT_PACK,
        "game": setup.game,
        "rules": setup.rules,
        "options": dict(setup.options),
        "seed": setup.seed,
        "players": list(setup.players),
        "moves": state.history(),
        **({"pack": pack_checks.to_document(setup.pack)} if setup.pack else {}),
    }


def from_document(document: Mapping[str, Any], until: int | None = None) -> State:
    """The game in a parsed file. `until` stops after that many moves, or after a foreign action's id."""
    try:
        foreign = foreign_format(document)
        return foreign.read(document, until) if foreign else _read_own(document, until)
    except BadSetup as error:
        raise BadRecord(error.message, error.details) from None


def foreign_format(document: Mapping[str, Any]) -> ForeignFormat | None:
    """The other program's format that the document is in, if it is not in ours."""
    if "format" in document and ("game" in document or "moves" in document):
        return None
    each = registry.from_each_game("formats", lambda game: game.formats())
    formats = (foreign for own in each.values() for foreign in own)
    return next((foreign for foreign in formats if foreign.recognises(document)), None)


def find_format(state: State, name: str) -> ForeignFormat:
    game = registry.find_game(state.setup.game)
    if not game.formats():
        raise BadInput("{title} cannot be exported to any other program.", {"title": game.title})
    for foreign in game.formats():
        if foreign.name == name:
            return foreign
    raise BadInput(
        "{title} cannot be exported to {name}. The choices are: {formats}.",
        {
            "title": game.title,
            "name": quoted(name),
            "formats": ", ".join(foreign.name for foreign in game.formats()),
        },
    )


def replay(setup: Setup, steps: Iterable[str]) -> State:
    """Start a game and play a record's steps, checking each."""
    state = registry.start(setup)
    deadline = time.thread_time() + MAX_SECONDS_WITH_PACK
    for number, step in enumerate(steps, 1):
        if setup.pack and time.thread_time() > deadline:
            reason = BadInput("It was taking far too long at move {moves}.", {"moves": number})
            raise BadRecord("The pack cannot be played. {reason}", {"reason": reason})
        try:
            state.replay(step)
        except IllegalMove as error:
            raise BadRecord(
                "Move {number}, {move}, is not legal. {reason}",
                {"number": number, "move": quoted(step), "reason": error},
            ) from None
    return state


def _read_own(document: Mapping[str, Any], until: int | None) -> State:
    if "format" not in document:
        raise BadRecord("This JSON file is not a saved game that Spacetable knows.")
    version = documents.typed(document, _Version).format
    if version > FORMAT_VERSION:
        raise BadRecord(
            "This record is in format {version}, which needs a newer Spacetable.", {"version": version}
        )
    if version < 1:
        raise BadRecord("There is no record format {version}.", {"version": version})
    record = documents.typed(document, _Record)
    documents.check_action_count(len(record.moves))
    if until is not None and not 0 <= until <= len(record.moves):
        raise BadRecord(
            "There is no move {number}: the record has {count}.",
            {"number": until, "count": len(record.moves)},
        )
    pack = None if record.pack is None else pack_checks.from_document(record.game, record.pack)
    setup = Setup(record.game, record.rules, record.players, record.seed, record.options, pack)
    return replay(setup, record.moves[:until])
