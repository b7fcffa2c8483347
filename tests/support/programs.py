import os
import shutil
from pathlib import Path

import pytest


def program(*names):
    """Skips the test if it is missing. In CI, that is a failure."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{' or '.join(names)} is not on PATH."
        )
    return path


def chromium(*rather):
    chosen = os.environ.get("TENFOOT_CHROMIUM")
    return program(
        *[chosen] if chosen else [*rather, "chromium", "chromium-browser", "google-chrome"]
    )


def memory(process, field="VmHWM"):
    """In MB, on Linux."""
    with Path(f"/proc/{process.pid}/status").open() as status:
        return next(int(line.split()[1]) / 1024 for line in status if line.startswith(field))


def processor_time(process):
    """In ms, on Linux. Unlike the clock, it does not count waiting for a busy machine."""
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


def processor_ticks():
    """On Linux: time spent working, and time that a virtual machine's host took away."""
    user, nice, system, _, _, irq, softirq, stolen = map(
        int, Path("/proc/stat").read_text().split()[1:9]
    )
    return user + nice + system + irq + softirq, stolen
