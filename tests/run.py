"""The suite on SQLite, and again on Postgres."""

import os
import subprocess
import sys

import pytest

from tests.support.postgres import find_programs, postgres

IN_CI = bool(os.environ.get("CI"))
# Locks, wake-ups, search and archives differ by database. Only CI runs the rest twice.
TWICE = (
    "tests/core",
    "tests/screens",
    "tests/archive",
    "tests/search",
    "tests/hosting/test_relay.py",
    "tests/access/test_streams.py",
)


def run_suite(name, database_url, *arguments):
    print(f"\nTests on {name}", flush=True)
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-n",
        "auto",
        "--maxprocesses=4",
        "--dist=worksteal",
    ]
    environment = os.environ | {"DATABASE_URL": database_url, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run([*command, *arguments, *sys.argv[1:]], env=environment).returncode


def main():
    failed = run_suite("SQLite", "")
    if programs := find_programs():
        with postgres(programs) as server:
            chosen = any(each.startswith("tests") for each in sys.argv[1:])
            again = () if IN_CI or chosen else TWICE
            failed_too = run_suite("Postgres", server.url, "--database-only", *again)
            return failed or (0 if failed_too == pytest.ExitCode.NO_TESTS_COLLECTED else failed_too)
    print("Skipped the run on Postgres: its initdb program was not found.")
    return failed or IN_CI


if __name__ == "__main__":
    sys.exit(main())
