"""Each checkout is measured by a process of its own, which plays a round whenever it is asked."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

HERE = Path(__file__).parents[2]


class Figure(NamedTuple):
    label: str
    value: float
    unit: str
    target: int | None = None


@contextmanager
def exported(commit):
    """It is timed by this checkout's code, and staged by its own, which knows its names."""
    archive = subprocess.run(["git", "archive", commit, "--"], cwd=HERE, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"Git could not export {commit}.")
    with TemporaryDirectory(prefix="tenfoot-bench-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        if not Path(folder, "tests/bench/staging.py").exists():
            sys.exit(f"{commit} has no benchmark.")
        for name in ("parts.py", "wire.py"):
            shutil.copy(HERE / "tests/bench" / name, Path(folder, "tests/bench"))
        yield Path(folder)


class Measurer:
    def __init__(self, checkout, database, rounds):
        self.data = TemporaryDirectory(prefix="tenfoot-bench-")
        environment = {
            "DATABASE_URL": database,
            "TENFOOT_DATA_DIR": self.data.name,
            "DJANGO_SETTINGS_MODULE": "campaign.settings",
        }
        code = f"import django; django.setup(); from tests.bench.parts import run; run({rounds})"
        self.process = subprocess.Popen(
            [sys.executable, "-c", code],
            cwd=checkout,
            env=os.environ | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        self._answer()  # That it is ready, and so will disturb no other.
        return self

    def __exit__(self, *error):
        self.process.communicate()
        self.data.cleanup()

    def play_a_round(self, part):
        """Returns the part's figures after its last round, and None until then."""
        print(part, file=self.process.stdin, flush=True)
        figures = self._answer()
        return figures and [Figure(*each) for each in figures]

    def _answer(self):
        return json.loads(self.process.stdout.readline() or sys.exit("The benchmark failed."))
