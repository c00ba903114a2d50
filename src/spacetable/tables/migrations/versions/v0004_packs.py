"""The cards of a table that plays a pack."""

from alembic import op
from sqlalchemy import Column, ForeignKey, String, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("game_tables", Column("pack_name", Text))
    op.create_table(
        "packs",
        Column("table_id", String(32), ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True),
        Column("sheets", Text, nullable=False),
    )
