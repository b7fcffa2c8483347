from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def snapshot() -> Iterator[None]:
    """Read as of one instant. `atomic()` would not do: on SQLite it takes the write lock."""
    if connection.in_atomic_block:
        yield
        return
    is_postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ" if is_postgres else "BEGIN")
        try:
            yield
        finally:
            # A rollback would make psycopg drop every statement that it has prepared.
            cursor.execute("COMMIT")
