import pytest
from sample_files import OURS, SITE, document, written


def with_last(sample, field, last):
    game = document(sample)
    return {**game, field: [*game[field][:-1], last]}


BAD_FILES = {
    "cut off": lambda: SITE.read_bytes()[:5000],
    "1830": lambda: {**document(SITE), "title": "1830"},
    "newer Spacetable": lambda: {**document(OURS), "format": 99},
    "“fly?[2J”, is not legal": lambda: with_last(OURS, "moves", "fly\x1b[2J"),
    "Action 999 (“fly”) is not legal": lambda: with_last(SITE, "actions", {"id": 999, "type": "fly"}),
    "2 to 5 players": lambda: {**document(SITE), "players": []},
    "10 MB": lambda: b" " * 11_000_000,
    "50000 actions": lambda: {**document(SITE), "actions": [{"type": "log"}] * 50_001},
    "50 levels": lambda: b'{"a":' * 51,
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_every_command_refuses_a_bad_file_and_touches_nothing(command, tmp_path, message):
    path, out = written(tmp_path, BAD_FILES[message]()), tmp_path / "out"
    out.write_text("precious")
    for arguments in (
        ["replay"],
        ["replay", "--json"],
        ["replay", "--trace"],
        ["export", "--to", "18xx.games", "-o", out],
    ):
        assert message in command(*arguments, path).refusal
    assert command("routes", path, "--at", 0, "--svg", out).refusal
    assert (out.read_text(), sorted(tmp_path.iterdir())) == ("precious", [path, out])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dance"], "No such command"),
        (["--colour"], "No such option"),
        (["--port", "many"], "--port"),
        (["replay"], "FILE"),
        (["replay", "no\nsuch\x1b.json"], "Cannot read no?such?.json"),
        (["replay", OURS, "--json", "--trace"], "either --json or --trace"),
        (["export", OURS, "--to", "18xx.games"], "--output"),
        (["routes", OURS], "--at"),
        (["routes", OURS, "--at", "end"], "--at"),
    ],
)
def test_a_bad_command_line_gets_one_line(command, arguments, message):
    assert message in command(*arguments).refusal
