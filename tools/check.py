"""Set up a local environment and run every check. Arguments pass through to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from environment import PROGRAMS, ROOT, prepare

READINGS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
TESTS = ["pytest", "-q", "-n", "auto", "--dist", "worksteal", *sys.argv[1:]]


def run(command: list[str], *, quietly: bool = True) -> subprocess.CompletedProcess[bytes]:
    program = [str(PROGRAMS / command[0]), *command[1:]]
    return subprocess.run(program, cwd=ROOT, capture_output=quietly, check=False)


if __name__ == "__main__":
    prepare(dev=True)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process would compile all anew
    with ThreadPoolExecutor(1) as beside:  # mypy alone would leave the other cores idle
        readings = beside.map(run, READINGS)
        failed = ["pytest"] if run(TESTS, quietly=False).returncode else []
        for command, reading in zip(READINGS, readings, strict=True):
            if reading.returncode:
                sys.stdout.buffer.write(reading.stdout + reading.stderr)
                failed.append(" ".join(command))
            else:
                print(f"{' '.join(command)}: passed", flush=True)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
