"""Set up a local environment and run every check. Arguments pass through to pytest."""

import subprocess
import sys

from environment import PROGRAMS, ROOT, prepare

CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "-q", "-n", "auto", *sys.argv[1:]],
]

if __name__ == "__main__":
    prepare(dev=True)
    failed = [
        " ".join([program, *arguments])
        for program, *arguments in CHECKS
        if subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT)
    ]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
