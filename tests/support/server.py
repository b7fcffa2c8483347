"""The real server in a subprocess. pytest-django's own cannot hold a stream open."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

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
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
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
