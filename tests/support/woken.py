"""The `tenfoot` command, taking orders from a test on its input, one to a line.

An empty line redraws the screens. On Postgres a server hears of what another process does, but on
SQLite it would wait for its next beat. Any other line seeds the dice.
"""

from threading import Thread

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from campaign.hosting import cli

ITERATIONS = 1000


def hashed(password):
    """This server has Django's own hasher, and not the tests' one, but is spared its long work."""
    hasher = PBKDF2PasswordHasher()
    return hasher.encode(password, hasher.salt(), ITERATIONS)


def obey():
    # Waiting on sys.stdin would hold a lock that Python needs in order to exit.
    with open(0, "rb", buffering=0) as orders:
        for line in orders:
            # Only now is Django set up.
            from campaign.screens.live import hub
            from tests.support.luck import seed_the_dice

            if line.strip():
                seed_the_dice(line)
            else:
                hub.wake_all()


if __name__ == "__main__":
    PBKDF2PasswordHasher.iterations = ITERATIONS
    Thread(target=obey, daemon=True).start()
    cli.main()
