"""An engine for PostgreSQL that never waits long."""

import time
from collections.abc import Generator
from functools import cache
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

CONNECT_SECONDS = 3
STATEMENT_SECONDS = 5.0
SILENCE_SECONDS = 6.0  # longer than a statement may take, so only a PostgreSQL that has frozen meets it
ABANDONED_SECONDS = 20.0  # then PostgreSQL frees the locks of a server that froze in mid-transaction
APPLICATION_NAME = "spacetable"


def engine_for(url: URL, lock_seconds: float, patient: bool) -> Engine:
    defaults = {
        "application_name": APPLICATION_NAME,
        "client_encoding": "utf8",
        "connect_timeout": CONNECT_SECONDS,
        # These notice a machine that has vanished, also on a connection that only listens.
        "keepalives_idle": 10,
        "keepalives_interval": 2,
        "keepalives_count": 3,
    }
    engine = create_engine(
        url,
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        pool_size=10,
        max_overflow=10,
        pool_timeout=lock_seconds,
        connect_args={name: value for name, value in defaults.items() if name not in url.query},
    )
    limits = {
        "lock_timeout": lock_seconds,
        "statement_timeout": STATEMENT_SECONDS,
        "idle_in_transaction_session_timeout": ABANDONED_SECONDS,
    }
    settings = [f"SET {name} = {0 if patient else round(1000 * limit)}" for name, limit in limits.items()]
    settings.append(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    driver = engine.dialect.loaded_dbapi.Connection if patient else _impatient_connection()

    @event.listens_for(engine, "do_connect")
    def _open(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        try:
            connection = driver.connect(*arguments, **options)
        except UnicodeError as error:  # which neither psycopg nor SQLAlchemy takes for a failure to connect
            raise engine.dialect.loaded_dbapi.OperationalError("its URL is malformed") from error
        connection.execute(";".join(settings))
        connection.commit()
        return connection

    return engine


@cache
def _impatient_connection() -> Any:
    """A frozen PostgreSQL enforces no timeout, while its machine keeps the connection alive."""
    import psycopg

    class Impatient(psycopg.Connection[Any]):
        def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
            return super().wait(self._watched(gen), *arguments, **options)

        def _watched(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
            deadline = time.monotonic() + SILENCE_SECONDS
            try:
                wanted = next(steps)
                while True:
                    ready = yield wanted  # psycopg wakes ten times a second, ready or not
                    if ready:
                        deadline = time.monotonic() + SILENCE_SECONDS
                    elif time.monotonic() > deadline and self._expects_answer():
                        self.pgconn.finish()
                        raise psycopg.OperationalError("the server has stopped answering")
                    wanted = steps.send(ready)
            except StopIteration as done:
                return done.value

        def _expects_answer(self) -> bool:
            return self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE

    return Impatient
