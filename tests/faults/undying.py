"""`tenfoot serve`, started again whenever it dies. Forking spares each start its imports."""

import os
import sys

import django
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader
from django.urls import reverse


def main(port):
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
    django.setup()
    from campaign.hosting.management.commands.serve import Command
    from campaign.hosting.server import build, bundles

    MigrationLoader(None), reverse("home"), build(), bundles()
    while sys.stdin.readline():
        if child := os.fork():
            os.waitpid(child, 0)
        else:
            print(os.getpid(), flush=True)
            call_command(Command(), "--port", port)
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
