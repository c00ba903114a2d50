"""Tables, their seats and their logs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "game_tables",
        Column("id", String(32), primary_key=True),
        Column("game", Text, nullable=False),
        Column("rules", Integer, nullable=False),
        Column("seed", Text, nullable=False),
        Column("options", Text, nullable=False),
        Column("one_screen", Boolean, nullable=False),
        Column("owner_digest", String(64), index=True),
        Column("pace", Double, nullable=False),
        Column("created", Double, nullable=False, index=True),
        Column("version", Integer, nullable=False),
        Column("to_move", Integer),
        Column("scores", Text, nullable=False),
        Column("move_count", Integer, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_table(
        "seats",
        Column("table_id", String(32), ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("bot", Text),
        Column("token_digest", String(64)),
        Column("token", Text),
    )
    op.create_table(
        "entries",
        Column("table_id", String(32), ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("seat", Integer),
        Column("base", Integer, nullable=False),
        Column("moves", Text, nullable=False),
        Column("forced", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "server_keys",
        Column("purpose", String(32), primary_key=True),
        Column("value", Text, nullable=False),
    )
