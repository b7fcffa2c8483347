"""The real server in a subprocess. pytest-django's own cannot hold a stream open."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection

from campaign.core import changes

ROOT = Path(__file__).parents[2]
TENFOOT = [sys.executable, str(ROOT / "manage.py")]
WOKEN = [sys.executable, "-m", "tests.support.woken"]


@dataclass
class Server:
    process: subprocess.Popen
    banner: str

    @property
    def origin(self):
        return re.search(r"running at (\S+)/", self.banner)[1]

    def link(self, who):
        return re.search(rf"^{who}: (\S+)", self.banner, re.MULTILINE)[1]

    def order(self, line):
        """To a server started by `serving_and_told`."""
        os.write(self.process.stdin.fileno(), f"{line}\n".encode())


@contextmanager
def serving(*arguments, command=TENFOOT, cwd=None, **environment):
    with subprocess.Popen(
        [*command, "serve", "--port", "0", *map(str, arguments)],
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""} | environment,
        cwd=cwd,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            banner = ""
            while "Ctrl-C" not in banner:
                line = process.stdout.readline()
                assert line, f"The server stopped after saying: {banner}"
                banner += line
            yield Server(process, banner)
        finally:
            process.terminate()


@contextmanager
def on_the_test_database():
    """A process's environment. A folder allows one server, so each gets links in one of its own."""
    url = ""
    if connection.vendor == "postgresql":
        url = "postgres://{USER}@{HOST}:{PORT}/{NAME}".format(**connection.settings_dict)
    settings.MEDIA_ROOT.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="tenfoot-server-") as folder:
        for name in ("secret-key", "uploads", "tenfoot.sqlite3"):
            Path(folder, name).symlink_to(settings.DATA_DIR / name)
        yield os.environ | {"DATABASE_URL": url, "TENFOOT_DATA_DIR": folder}


@contextmanager
def serving_the_test_database(*arguments, **options):
    with (
        on_the_test_database() as environment,
        serving(*arguments, **environment | options) as server,
    ):
        yield server


@contextmanager
def serving_and_told(*arguments, **options):
    """What a test does directly reaches this server's open pages at once, on either database."""
    with serving_the_test_database(*arguments, command=WOKEN, cwd=ROOT, **options) as server:

        def tell(campaign_id):
            if connection.vendor == "sqlite":
                server.order("")

        changes.LISTENERS.append(tell)
        try:
            yield server
        finally:
            changes.LISTENERS.remove(tell)


def tenfoot(*arguments, **environment):
    environment = os.environ | {"DATABASE_URL": "", "PYTHONDONTWRITEBYTECODE": ""} | environment
    command = [*TENFOOT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
