"""The Alembic migrations, applied on start by `database.open_database`."""
