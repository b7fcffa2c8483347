"""`tenfoot serve`, started again whenever it dies. Each life is a fork of a warm process."""

import gc
import os
import sys
from functools import cache

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client


def warm_up(link):
    """One hit at another table loads all that a life's first would."""
    client = Client(headers={"Host": "127.0.0.1", "HX-Request": "true"})
    home = client.post(link).headers["Location"]
    hit = client.post(f"{home}hit-points/", {"who": ["bran", "mira"], "way": "damage", "pad": 1})
    assert hit.status_code == 204


def main(port, link):
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
    django.setup()
    from campaign.hosting import server
    from campaign.hosting.management.commands.serve import Command

    command = Command()
    # Neither the schema nor the static files change between lives.
    command.migrate = cache(command.migrate)
    server.build_application = cache(server.build_application)
    command.migrate(), server.build(), server.bundles(), server.Server(print).config.load()
    warm_up(link)
    # So that each life opens the database as the last one's death left it.
    connection.close()
    gc.freeze()
    while sys.stdin.readline():
        if child := os.fork():
            os.waitpid(child, 0)
        else:
            print(os.getpid(), flush=True)
            call_command(command, "--port", port)
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
