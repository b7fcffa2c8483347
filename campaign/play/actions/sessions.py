"""Until its last importers have followed it to `sessions`."""

from campaign.sessions.actions.start_and_end import start_session

__all__ = ["start_session"]
