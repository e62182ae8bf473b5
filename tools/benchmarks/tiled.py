"""Loading maps beside raw pytmx, and refusing oversized ones."""

import base64
import subprocess
import sys
import tempfile
import time
import timeit
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame
import pytmx

from dawnhold.tiled.loader import load

_TILESET = (
    '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">'
    '<image source="tiles.png" width="128" height="128"/></tileset>'
)
_REFUSE = """
import atexit
from benchmarks.memory import peak_megabytes
from dawnhold.cli import main
atexit.register(lambda: print(round(peak_megabytes())))
main()
"""


def measure(*_: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        noise = np.random.default_rng(1).integers(0, 255, (128, 128, 3))
        pygame.image.save(pygame.surfarray.make_surface(noise), folder / "tiles.png")
        small, large = _random_map(folder, 100), _random_map(folder, 317)
        raw, ours = _best(lambda: pytmx.TiledMap(str(small))), _best(lambda: load(small))
        print(f"100x100: {ours:.1f} ms, {ours / raw:.2f} times raw pytmx's {raw:.1f} ms")
        tenfold = _best(lambda: load(large))
        print(f"317x317: {tenfold:.1f} ms, {tenfold / ours:.1f} times as long")
        for name, text in _oversized().items():
            (folder / "bad.tmx").write_text(text)
            print(f"{name}: {_refusal(folder / 'bad.tmx')}")


def _map(side: int, data: str) -> str:
    size = f'width="{side}" height="{side}"'
    layer = f'<layer name="ground" {size}>{data}</layer>'
    return f'<map {size} tilewidth="16" tileheight="16">{_TILESET}{layer}</map>'


def _random_map(folder: Path, side: int) -> Path:
    gids = ",".join(map(str, np.random.default_rng(side).integers(1, 65, side * side)))
    path = folder / f"{side}.tmx"
    path.write_text(_map(side, f'<data encoding="csv">{gids}</data>'))
    return path


def _best(job: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(job, number=1, repeat=15))


def _oversized() -> dict[str, str]:
    bomb = base64.b64encode(zlib.compress(bytes(400 * 2**20), 1)).decode()
    return {
        "100000x100000 cells": _map(100_000, "<data/>"),
        "400 MB when unpacked": _map(
            8, f'<data encoding="base64" compression="zlib">{bomb}</data>'
        ),
        "30 MB of CSV": _map(8, f'<data encoding="csv">{"1," * 15_000_000}1</data>'),
        "30 MB of XML cells": _map(8, "<data>" + '<tile gid="1"/>' * 1_990_000 + "</data>"),
        "30 MB of tags": _map(8, "<a/>" * 7_500_000),
        "30 MB of JSON": '{"type": "map", "layers": [' + "{}," * 10_000_000 + "{}]}",
        "3,000,000 points": _map(8, "<data/>").replace(
            '<layer name="ground" width="8" height="8"><data/></layer>',
            f'<objectgroup><object><polygon points="{"1,1 " * 3_000_000}"/></object></objectgroup>',
        ),
        "a 40 MB file": " " * 40_000_000,
    }


def _refusal(path: Path) -> str:
    """The whole command, from its start."""
    started = time.perf_counter()
    command = [sys.executable, "-c", _REFUSE, "map", "check", str(path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    return f"refused in {time.perf_counter() - started:.2f} s and {done.stdout.strip()} MB"
