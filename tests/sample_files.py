"""The games in tests/samples."""

import json
import lzma
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
OURS = SAMPLES / "format-1.json"
OUR_SCORES = [4948, 683, 5693]
SITE = SAMPLES / "g0013.json"
SITE_GAMES = sorted(SAMPLES.glob("g*.json"))
ODD_NAMES = ["<script>", "=1+1", "Zoë 星", "[bold]x", ":smile: {0}"]


def document(path):
    return json.loads(path.read_bytes())


def stored_trace(path):
    with lzma.open(path.with_suffix(".trace.jsonl.xz")) as lines:
        return [json.loads(line) for line in lines]


def written(folder, content):
    """A file in `folder` that holds these bytes, or this data as JSON."""
    path = folder / "game.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def renamed(path, names):
    """The game's document, with its first players called `names`."""
    game = document(path)
    for seat, name in enumerate(names[: len(game["players"])]):
        game["players"][seat] = name if path == OURS else {**game["players"][seat], "name": name}
    return game
