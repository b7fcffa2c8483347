"""The real server in a subprocess. pytest-django's own cannot hold a stream open."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import connection

ROOT = Path(__file__).parents[2]
TENFOOT = [sys.executable, str(ROOT / "manage.py")]


@dataclass
class Server:
    process: subprocess.Popen
    banner: str

    @property
    def origin(self):
        return re.search(r"running at (\S+)/", self.banner)[1]

    def link(self, who):
        return re.search(rf"^{who}: (\S+)", self.banner, re.MULTILINE)[1]


@contextmanager
def serving(*arguments, command=TENFOOT, cwd=None, **environment):
    with subprocess.Popen(
        [*command, "serve", "--port", "0", *map(str, arguments)],
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""} | environment,
        cwd=cwd,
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


def serving_the_test_database(*arguments, **environment):
    url = ""
    if connection.vendor == "postgresql":
        url = "postgres://{USER}@{HOST}:{PORT}/{NAME}".format(**connection.settings_dict)
    return serving("--data-dir", settings.DATA_DIR, *arguments, DATABASE_URL=url, **environment)


def tenfoot(*arguments, **environment):
    environment = os.environ | {"DATABASE_URL": ""} | environment
    command = [*TENFOOT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
