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
    Column("owner_digest", String(64)),  # empty since 0003
    Column("pace", Double, nullable=False),
    Column("created", Double, nullable=False, index=True),
    Column("known_deal", Boolean, nullable=False, server_default=false()),
    Column("host", Integer),
    Column("pack_name", Text),  # null for the shipped cards
    Column("affairs", Text, nullable=False, server_default="{}"),
    # Every change names the revision that it was made from, which settles races.
    Column("revision", Integer, nullable=False, server_default="0"),
    # The rest follows from the log and the affairs. It is here so that a list or a sweep replays no table.
    Column("version", Integer, nullable=False),
    Column("to_move", Integer),
    Column("scores", Text, nullable=False),
    Column("winners", Text, nullable=False, server_default="[]"),  # empty in a game ended before 0002
    Column("move_count", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("news", Integer, nullable=False, server_default="0"),
    Column("deadline", Double, index=True),  # of the running clock, in the tables' own time
    Column("pending_since", Double, index=True),  # while a bot or a standing order is to move
)

# Apart from its table, whose row is rewritten at every move and read for every list.
packs = Table(
    "packs",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("sheets", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("open", Boolean, nullable=False, server_default=false()),
    Column("notes", Text, nullable=False, server_default=""),
    Column("notes_revision", Integer, nullable=False, server_default="0"),
)

seat_keys = Table(
    "seat_keys",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("token_digest", String(64), nullable=False),
    Column("browser_digest", String(64), index=True),
    Column("salt", String(32)),
)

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

messages = Table(
    "messages",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created", Double, nullable=False),
)

# A seat's address for alerts, and the one alert that may be waiting to go there.
alerts = Table(
    "alerts",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("address", Text, nullable=False),
    Column("call", Text),
    Column("due", Double, index=True),
    Column("tries", Integer, nullable=False),
)

# One row, which `pulse.Pulse` explains.
pulse = Table(
    "pulse",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("until", Double, nullable=False),
    Column("lost", Double, nullable=False),
)

keys = Table(
    "server_keys",
    metadata,
    Column("purpose", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
