"""A process's peak memory, on Linux and macOS."""

import resource
from pathlib import Path


def peak_megabytes() -> float:
    """On Linux `ru_maxrss` starts at the parent's, so the kernel's own figure is read."""
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
