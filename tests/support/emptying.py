"""Emptying Postgres between tests, while the server may still be drawing a screen."""

from campaign.core.models import Campaign, Seat


def sql_flush(operations, style, tables, **options):
    """TRUNCATE waits for readers a table at a time, and deadlocks with one. DELETE waits for none.

    Every writer starts at one of the two locked tables, so it has finished or has yet to begin.
    """
    lock = f"LOCK {Campaign._meta.db_table}, {Seat._meta.db_table} IN EXCLUSIVE MODE;"
    deletes = [f"DELETE FROM {operations.quote_name(table)};" for table in tables]
    return [lock, *deletes] if tables else []
