"""Running each case in a process of its own, and listing the gaps, worst first."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.cases import FRAME, RESPONSE, SIZES, Case, cases_with

Figures = dict[str, float]
_HERE = Path(__file__).resolve().parents[2]
_LIMITS = {"frame": 3 * FRAME, "peak": 250, "sent": 1}
"""For the worst frame of a wait, the memory of one process, and what the window sends to a bot."""
_MEGABYTES = "peak", "sent"
_MOST_GAPS = 40


class CaseError(Exception):
    """A case failed, or ran out of time."""


def measure(words: Sequence[str], against: Path | None, folder: Path, limit: float) -> None:
    """Print each case's figures as it ends, and then the gaps. Maps and saves go in `folder`."""
    results: dict[Case, Figures] = {}
    failures = []
    for case in cases_with(words):
        found: list[Figures] = []
        for name, checkout in {"ours": _HERE, **({"theirs": against} if against else {})}.items():
            try:
                found.append(_run(case, checkout, folder.resolve() / name, limit))
            except CaseError as error:
                found.append({})
                failures += [f"{case}: {error}"] * (name == "ours")
                print(f"{case}: {error}, in {checkout}")
        results[case], theirs = found[0], found[-1] if against else {}
        compared = (_compared(name, it, theirs.get(name)) for name, it in found[0].items())
        print(f"{case!s:32} {', '.join(compared)}", flush=True)
    worst = [f"{times:6.1f}x  {gap}" for times, gap in sorted(gaps_in(results), reverse=True)]
    print(f"\n{len(failures) + len(worst)} gaps in {len(results)} cases, worst first:")
    print(*failures, *worst[:_MOST_GAPS], sep="\n")


def gaps_in(results: dict[Case, Figures]) -> Iterator[tuple[float, str]]:
    """Yield each case's worst excess over a limit and over the cells' growth, as a multiple."""
    for case, figures in results.items():
        wait = case.feature.wait
        # The first time may also load pictures and fill caches.
        limits = _LIMITS | {"warm": wait, "cold": max(wait, RESPONSE)}
        half = SIZES[SIZES.index(case.size) - 1] if case.size in SIZES[2:] else ""
        smaller = results.get(case._replace(size=half), {})
        over = [
            (it / limits[name], f"{case}: {name} {_shown(name, it)}")
            for name, it in figures.items()
        ]
        growing = [
            (it / smaller[name] / 4, f"{case}: {name} grows faster than the cells")
            for name, it in figures.items()
            if smaller.get(name) and it > limits[name] / 4  # less is too small to matter
        ]
        yield from (max(each) for each in (over, growing) if each and max(each)[0] > 1)


def environment(checkout: Path) -> dict[str, str]:
    """Return the variables under which Python imports that checkout's package and tools."""
    folders = (str(checkout.resolve() / each) for each in ("game", "tools"))
    return {**os.environ, "PYTHONPATH": os.pathsep.join(folders)}


def calling(module: str, call: str) -> list[str]:
    """Return a command that calls into one of our benchmarks, whichever checkout it measures."""
    ours = f"import benchmarks; benchmarks.__path__ = [{str(Path(__file__).parent)!r}]"
    return [sys.executable, "-c", f"{ours}; from benchmarks import {module}; {module}.{call}"]


def _run(case: Case, checkout: Path, folder: Path, limit: float) -> Figures:
    """Measure a case. The checkout first makes its own maps and saves, once for each board."""
    files = folder / f"{case.game}-{case.size}"
    if not (stamp := files / _stamp()).exists():
        _in_a_process(case._replace(way="files", name="make"), checkout, files, 5 * limit)
        stamp.touch()
    figures: Figures = json.loads(_in_a_process(case, checkout, files, limit).splitlines()[-1])
    if "quit_at" in figures:
        figures["cold"] = time.time() - figures.pop("quit_at")
    return figures


def _stamp() -> str:
    """Return the name of the file that marks maps and saves as made by this benchmark's code."""
    sources = (Path(__file__).with_name(f"{it}.py") for it in ("bench", "cases", "files"))
    return f"made-by-{zlib.crc32(b''.join(map(Path.read_bytes, sources))):08x}"


def _in_a_process(case: Case, checkout: Path, files: Path, limit: float) -> str:
    """Return what a case prints."""
    files.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=files.parent) as home:
        if (files / "home").exists():
            shutil.copytree(files / "home", home, copy_function=os.link, dirs_exist_ok=True)
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        # An installed program has its bytecode. Making the files writes it, outside the checkout.
        compiled = {"PYTHONPYCACHEPREFIX": f"{files.parents[1]}/pyc", "PYTHONDONTWRITEBYTECODE": ""}
        with subprocess.Popen(
            [*calling("bench", "main()"), *case, files],
            cwd=home,
            env={**drivers, **environment(checkout), **compiled, "DAWNHOLD_HOME": home},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                printed, errors = process.communicate(timeout=limit)
            except subprocess.TimeoutExpired:
                raise CaseError(f"stopped after {limit:.0f} s") from None
            finally:
                if process.returncode is None:
                    os.killpg(process.pid, signal.SIGKILL)
    if process.returncode:
        raise CaseError(f"failed ({errors.strip().rpartition(os.linesep)[2]})")
    return printed


def _compared(name: str, ours: float, theirs: float | None) -> str:
    ratio = f" ({ours / theirs:.2g} of {_shown(name, theirs)})" if theirs else ""
    return f"{name} {_shown(name, ours)}{ratio}"


def _shown(name: str, figure: float) -> str:
    if name in _MEGABYTES:
        return f"{figure:.{0 if figure > 10 else 2}f} MB"
    return f"{figure:.2f} s" if figure >= 0.1 else f"{1000 * figure:.1f} ms"
