"""A program that only plays pays for no server. benchmarks/imports.py has the times."""

import subprocess
import sys

WEB_AND_DATABASE = {
    *("spacetable.web", "spacetable.tables", "spacetable.cli", "litestar", "uvicorn", "websockets", "httpx"),
    *("http", "apprise", "sqlalchemy", "alembic", "sqlite3", "psycopg"),
}
DRAWING = {"spacetable.markup", "jinja2", "babel"}
SLOW = {"spacetable.games", "spacetable.packs", "numpy", "msgspec", "importlib.metadata"}
PLAY = """
for game in ("21moon", "mars-dice", "star-architect"):
    state, bot = spacetable.new_game(game, 2, 1), spacetable.bot("easy", 1)
    state.apply(spacetable.bot("normal", 1, effort=1).choose(state))
    while not state.is_over:
        state.apply(bot.choose(state))
    spacetable.save(state, "game.json")
    text = str(spacetable.load("game.json"))
"""


def loaded_after(folder, *steps):
    """The modules that a new process holds after each step."""
    report = "\nprint(*sys.modules)\n"
    program = "import sys\n" + report.join(steps) + report
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return [set(line.split()) for line in done.stdout.splitlines()]


def test_each_step_loads_only_what_it_needs(tmp_path):
    imported, played, drawn = loaded_after(tmp_path, "import spacetable", PLAY, "state._repr_html_()")
    assert not imported & (WEB_AND_DATABASE | DRAWING | SLOW)
    assert not played & (WEB_AND_DATABASE | DRAWING)
    assert not drawn & WEB_AND_DATABASE
    assert {"spacetable.games", "numpy", "msgspec", "jinja2"} <= drawn
