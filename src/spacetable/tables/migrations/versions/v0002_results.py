"""Who won, and whether the deal could be known beforehand, for lists of past results."""

from alembic import op
from sqlalchemy import Boolean, Column, Text, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("game_tables", Column("known_deal", Boolean, nullable=False, server_default=false()))
    op.add_column("game_tables", Column("winners", Text, nullable=False, server_default="[]"))
