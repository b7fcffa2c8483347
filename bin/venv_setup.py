"""Makes the checkout's virtual environment. Only the standard library is used here."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")


def program(name: str) -> str:
    return str(PROGRAMS / name)


def install(*, dev: bool) -> None:
    """Install what pyproject.toml asks for, unless that has been done since it last changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Tenfoot needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text() if stamp.exists() else ""
    if installed == f"{wanted} dev" or (installed == wanted and not dev):
        return
    print("Setting up .venv. This takes a minute, once.", flush=True)
    package = f"{ROOT}[dev]" if dev else str(ROOT)
    for step in (
        [sys.executable, "-m", "venv", str(VENV)],
        [
            program("python"),
            "-m",
            "pip",
            "install",
            "--progress-bar=off",
            "--disable-pip-version-check",
            "-e",
            package,
        ],
    ):
        if subprocess.run(step).returncode:
            sys.exit("Setting up .venv failed. The cause is just above.")
    stamp.write_text(f"{wanted} dev" if dev else wanted)


def become(*command: str) -> None:
    """Hand over to a command, so that it gets Ctrl-C and its exit code is ours."""
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        sys.exit(subprocess.run(command).returncode)
    except KeyboardInterrupt:
        sys.exit(0)
