"""The database as the newest migration leaves it.

Lists are JSON in text columns and times are Unix seconds. Both read the same on every database,
and a damaged value spoils only its own row.
"""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text, false

metadata = MetaData()

tables = Table(
    "game_tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("one_screen", Boolean, nullable=False),
    Column("owner_digest", String(64), index=True),
    Column("pace", Double, nullable=False),
    Column("created", Double, nullable=False, index=True),
    Column("known_deal", Boolean, nullable=False, server_default=false()),
    # The rest follows from the log. It is kept here so that listing tables replays none.
    Column("version", Integer, nullable=False),
    Column("to_move", Integer),
    Column("scores", Text, nullable=False),
    Column("winners", Text, nullable=False, server_default="[]"),  # empty in a game ended before 0002
    Column("move_count", Integer, nullable=False),
    Column("updated", Double, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("token_digest", String(64)),
    Column("token", Text),  # only at a one-screen table, whose owner is handed every seat again
)

# The primary key settles races: of two entries for one version, the second cannot be written.
entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("base", Integer, nullable=False),
    Column("moves", Text, nullable=False),
    Column("forced", Text, nullable=False),
    Column("created", Double, nullable=False),
)

keys = Table(
    "server_keys",
    metadata,
    Column("purpose", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
