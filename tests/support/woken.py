"""The `tenfoot` command, which also redraws its screens whenever anything comes on its input.

On Postgres a server hears of what another process does. On SQLite it would wait for its next beat.
"""

import os
from threading import Thread

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from campaign.hosting import cli

ITERATIONS = 1000


def hashed(password):
    """This server has Django's own hasher, and not the tests' one, but is spared its long work."""
    hasher = PBKDF2PasswordHasher()
    return hasher.encode(password, hasher.salt(), ITERATIONS)


def wake_on_input():
    while os.read(0, 1000):
        from campaign.screens.live import hub  # Only now is Django set up.

        hub.wake_all()


if __name__ == "__main__":
    PBKDF2PasswordHasher.iterations = ITERATIONS
    Thread(target=wake_on_input, daemon=True).start()
    cli.main()
