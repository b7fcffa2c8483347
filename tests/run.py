"""The whole suite on SQLite, and again on Postgres."""

import os
import subprocess
import sys

from tests.support.postgres import find_programs, postgres


def run_suite(name, database_url):
    print(f"\nTests on {name}", flush=True)
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-n",
        "auto",
        "--maxprocesses=4",
        *sys.argv[1:],
    ]
    return subprocess.run(command, env=os.environ | {"DATABASE_URL": database_url}).returncode


def main():
    failed = run_suite("SQLite", "")
    if programs := find_programs():
        with postgres(programs) as url:
            return run_suite("Postgres", url) or failed
    print("Skipped the run on Postgres: its initdb program was not found.")
    return failed or bool(os.environ.get("CI"))


if __name__ == "__main__":
    sys.exit(main())
