from contextlib import contextmanager

from campaign.core.events import on


@contextmanager
def listening(event, note=lambda act, *told: told):
    """Yields a list of what `note` made of each announcement."""
    heard, before = [], list(event.listeners)
    on(event)(lambda act, *told: heard.append(note(act, *told)))
    try:
        yield heard
    finally:
        event.listeners[:] = before
