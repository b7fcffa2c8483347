import re
from pathlib import Path


def peak():
    """This process's most memory, in MB. `ru_maxrss` would start at its parent's."""
    return int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
