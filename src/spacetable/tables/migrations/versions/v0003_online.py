"""Online play: hashed keys in place of stored tokens, the table's affairs, messages, notes and alerts."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _extend_tables()
    _move_keys()
    with op.batch_alter_table("seats") as seats:
        seats.drop_column("token")
        seats.drop_column("token_digest")
        seats.add_column(Column("open", Boolean, nullable=False, server_default=false()))
        seats.add_column(Column("notes", Text, nullable=False, server_default=""))
        seats.add_column(Column("notes_revision", Integer, nullable=False, server_default="0"))
    op.create_table(
        "messages",
        _table_id(),
        Column("number", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("seat", Integer),
        Column("name", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "alerts",
        _table_id(),
        Column("seat", Integer, primary_key=True),
        Column("address", Text, nullable=False),
        Column("call", Text),
        Column("due", Double, index=True),
        Column("tries", Integer, nullable=False),
    )
    op.create_table(
        "pulse",
        Column("name", String(32), primary_key=True),
        Column("until", Double, nullable=False),
        Column("lost", Double, nullable=False),
    )


def _extend_tables() -> None:
    op.add_column("game_tables", Column("host", Integer))
    op.add_column("game_tables", Column("affairs", Text, nullable=False, server_default="{}"))
    op.add_column("game_tables", Column("revision", Integer, nullable=False, server_default="0"))
    op.add_column("game_tables", Column("news", Integer, nullable=False, server_default="0"))
    op.add_column("game_tables", Column("deadline", Double, index=True))
    op.add_column("game_tables", Column("pending_since", Double, index=True))
    op.execute(
        "UPDATE game_tables SET host ="
        " (SELECT min(number) FROM seats WHERE table_id = game_tables.id AND bot IS NULL)"
    )
    op.execute(
        "UPDATE game_tables SET pending_since = 0 WHERE EXISTS"
        " (SELECT 1 FROM seats WHERE table_id = game_tables.id AND number = to_move AND bot IS NOT NULL)"
    )


def _move_keys() -> None:
    op.create_table(
        "seat_keys",
        _table_id(),
        Column("number", Integer, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("token_digest", String(64), nullable=False),
        Column("browser_digest", String(64), index=True),
        Column("salt", String(32)),
    )
    op.execute(
        "INSERT INTO seat_keys (table_id, number, seat, token_digest, browser_digest)"
        " SELECT table_id, number, number, token_digest,"
        " CASE WHEN one_screen AND number = host THEN owner_digest END"
        " FROM seats JOIN game_tables ON id = table_id WHERE token_digest IS NOT NULL"
    )
    # The column stays, empty: an older SQLite drops one by copying its table, which would cascade.
    op.drop_index("ix_game_tables_owner_digest")
    op.execute("UPDATE game_tables SET owner_digest = NULL")


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True)
