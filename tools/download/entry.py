"""The download's program. Its child processes are the same program, started again."""

import multiprocessing
import runpy
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a thinking or simulating worker never returns from this
    if sys.argv[1:2] == ["-P"]:  # `python -P FILE`, which runs the mixer and the smoke test
        sys.argv = sys.argv[2:]
        runpy.run_path(sys.argv[0], run_name="__main__")
    else:
        from dawnhold.cli import main

        main()
