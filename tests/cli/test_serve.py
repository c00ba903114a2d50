import pytest

from spacetable.web import server

FLAGS = ["--host", "::1", "--port", "9000", "--db", "sqlite:///x.db", "--no-browser", "--no-rate-limit"]
ONLINE = [
    "--public-url",
    "https://a.example",
    "--alert-service",
    "x",
    "--alert-service",
    "y",
    "--alert-delay",
    5,
]
OFFLINE = (None, (), server.USUAL_DELAY)


@pytest.mark.parametrize("name", [["serve"], []], ids=["named", "bare"])
@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], ("127.0.0.1", server.DEFAULT_PORT, None, True, True, *OFFLINE)),
        (["--no-browser"], ("127.0.0.1", server.DEFAULT_PORT, None, False, True, *OFFLINE)),
        (FLAGS, ("::1", 9000, "sqlite:///x.db", False, False, *OFFLINE)),
        (ONLINE, ("127.0.0.1", server.DEFAULT_PORT, None, True, True, "https://a.example", ["x", "y"], 5)),
    ],
)
def test_the_flags_reach_the_server(command, monkeypatch, name, flags, expected):
    calls = []
    monkeypatch.setattr(server, "serve", lambda *given: calls.append(given))
    assert command(*name, *flags).status == 0
    assert calls == [expected]


def test_the_servers_refusal_is_one_line(command):
    assert "no port 70000" in command("--port", 70000).refusal
