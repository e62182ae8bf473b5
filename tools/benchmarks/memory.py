"""Peak memory, on Linux and macOS."""

import sys
from pathlib import Path

import psutil

_UNIT = 2**20 if sys.platform == "darwin" else 2**10


def megabytes(process: psutil.Process) -> float:
    """Return a process's peak memory on Linux, and elsewhere what it holds now."""
    status = Path(f"/proc/{process.pid}/status")
    _, found, rest = (status.read_text() if status.exists() else "").partition("VmHWM:")
    return int(rest.split()[0]) / 2**10 if found else float(process.memory_info().rss / 2**20)


def peak_megabytes() -> float:
    """Return the peak memory of this process, or of one that it has waited for if that is more."""
    import resource  # here, so that the tests can load the benchmarks on Windows

    children = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / _UNIT
    return max(megabytes(psutil.Process()), children)
