"""The suite on SQLite, and again on Postgres."""

import os
import subprocess
import sys

from tests.support.postgres import find_programs, postgres

IN_CI = bool(os.environ.get("CI"))
# These hardly depend on the database, so only CI runs them twice.
ONCE = ("tests/rules", "tests/browser")


def run_suite(name, database_url, *arguments):
    print(f"\nTests on {name}", flush=True)
    command = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses=4"]
    environment = os.environ | {"DATABASE_URL": database_url, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run([*command, *arguments, *sys.argv[1:]], env=environment).returncode


def main():
    failed = run_suite("SQLite", "")
    if programs := find_programs():
        with postgres(programs) as server:
            left_out = () if IN_CI else (f"--ignore={folder}" for folder in ONCE)
            return run_suite("Postgres", server.url, *left_out) or failed
    print("Skipped the run on Postgres: its initdb program was not found.")
    return failed or IN_CI


if __name__ == "__main__":
    sys.exit(main())
