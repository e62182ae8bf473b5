"""Set up a local environment and open Dawnhold. Arguments pass through to `dawnhold`."""

import subprocess
import sys

from environment import PYTHON, prepare

if __name__ == "__main__":
    prepare(dev=False)
    try:
        sys.exit(subprocess.call([PYTHON, "-m", "dawnhold", *sys.argv[1:]]))
    except KeyboardInterrupt:
        sys.exit(130)
