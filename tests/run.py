"""The suite on SQLite, and again on Postgres."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.postgres import find_programs, postgres

IN_CI = bool(os.environ.get("CI"))
IN_PARALLEL = ("-n", "auto", "--maxprocesses=4", "--dist=worksteal")
# Locks, wake-ups, search and archives differ by database. A short run repeats only these.
TWICE = (
    "tests/core",
    "tests/screens",
    "tests/search",
    "tests/archive/test_archives.py",
    "tests/archive/test_nested_values.py",
    "tests/hosting/test_relay.py",
    "tests/access/test_streams.py",
)
LEFT_OUT = """
This was the short run. CI and `bin/test --all` add:
- more seeds of random play, and every action in turn under its checks;
- every page of every old archive, and each released database upgraded and played on;
- the rest of the tests in Chromium, and those in Firefox and WebKit;
- the wheel, and the other tests that are marked slow;
- the rest of the suite on Postgres."""


def run_suite(database_url, *arguments, **options):
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    environment = os.environ | {"DATABASE_URL": database_url, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run(command, env=environment, **options)


def on_sqlite(*arguments):
    print("Tests on SQLite", flush=True)
    return run_suite("", *arguments).returncode


def on_postgres(*arguments, **options):
    if not (programs := find_programs()):
        return IN_CI, "Skipped: its initdb program was not found.\n"
    with postgres(programs) as server:
        done = run_suite(server.url, "--database-only", *arguments, **options)
    failed = done.returncode not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    return failed, done.stdout or ""


def in_turn(arguments):
    failed = on_sqlite(*arguments)
    print("\nTests on Postgres", flush=True)
    failed_too, said = on_postgres(*arguments)
    print(said, end="")
    return failed or failed_too


def side_by_side(for_sqlite, for_postgres):
    """Each works while the other waits for a browser or a server."""
    held_back = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    with ThreadPoolExecutor() as pool:
        meanwhile = pool.submit(on_postgres, *for_postgres, **held_back)
        failed = on_sqlite(*for_sqlite)
        print("\nTests on Postgres", flush=True)
        failed_too, said = meanwhile.result()
    print(said, end="")
    return failed or failed_too


def main():
    given = [each for each in sys.argv[1:] if each != "--all"]
    whole = [*IN_PARALLEL, *given]
    if any(each.startswith("tests") for each in given):
        return in_turn(whole)
    if "--all" in sys.argv:
        return side_by_side(whole, whole)
    # Postgres has too little to do to repay starting workers.
    failed = side_by_side(["--short", *whole], ["--short", *TWICE, *given])
    print(LEFT_OUT)
    return failed


if __name__ == "__main__":
    sys.exit(main())
