"""Measures each target in docs/speed.md, with every write durable."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile

from tests.support.postgres import find_programs, postgres

PARTS = ("table", "browser", "downtime", "history", "start", "club")


def measure(name, url, parts):
    print(f"\n{name}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            "DATABASE_URL": url,
            "TENFOOT_DATA_DIR": folder,
            "DJANGO_SETTINGS_MODULE": "campaign.settings",
        }
        code = f"import django; django.setup(); from tests.bench.parts import run; run({parts!r})"
        subprocess.run([sys.executable, "-c", code], env=os.environ | environment, check=True)


parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. Default: all.")
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"there is no part called {unknown.pop()}")
print(f"{os.cpu_count()} cores, Python {platform.python_version()}")
measure("SQLite", "", [part for part in parts if part != "club"])
if programs := find_programs():
    with postgres(programs, durable=True) as server:
        measure("Postgres", server.url, parts)
else:
    print("Skipped Postgres: its initdb program was not found.")
