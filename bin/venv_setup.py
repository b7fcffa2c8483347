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
    print("Installing Tenfoot, which takes a minute, once ", end="", flush=True)
    _quietly(sys.executable, "-m", "venv", str(VENV))
    _quietly(program("python"), "-m", "pip", "install", "-e", f"{ROOT}[dev]" if dev else str(ROOT))
    print(" done.", flush=True)
    stamp.write_text(f"{wanted} dev" if dev else wanted)


def _quietly(*command: str) -> None:
    """Show a dot every few seconds, and the command's own output only if it fails."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        while process.returncode is None:
            try:
                output, _ = process.communicate(timeout=3)
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
    if process.returncode:
        sys.exit(
            f"\n{output.decode(errors='replace')}\nInstalling failed. The cause is just above."
        )


def become(*command: str) -> None:
    """Hand over to a command, so that it gets Ctrl-C and its exit code is ours."""
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        sys.exit(subprocess.run(command).returncode)
    except KeyboardInterrupt:
        sys.exit(0)
