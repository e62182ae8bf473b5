"""Making the files that the cases of one board share: its map, pack, cards and two saves."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import dawnhold
from benchmarks.bench import Bench
from benchmarks.cases import GAMES, MODES, VETERAN

_RELEASED = Path(__file__).resolve().parents[2] / "tests" / "formats" / "format-1"
_FLOOR_AND_OBSTACLE = {"vanguard": (4, 25), "citadel": (17, 13), "zones": (1, 11), "lair": (1, 33)}


def make(bench: Bench) -> None:
    shutil.rmtree(bench.files, ignore_errors=True)  # an earlier attempt may have been stopped
    bench.files.mkdir(parents=True)
    bench.run("play lich")  # which compiles the window's code
    if not bench.board:
        bench.run("rules export GAME RULES")
    if bench.game != "lich":
        bench.run("map new GAME FOLDER")
    if bench.board:
        _redraw(bench)
    if bench.map.exists():
        shutil.make_archive(str(bench.pack.with_suffix("")), "zip", bench.map.parent)
    if bench.size == VETERAN:
        _make_veteran(bench.files / "home")
    seeds = range(1, 13 if bench.mode and not bench.board else 2)  # a mode is often lost early
    match = max(map(bench.played, seeds), key=lambda it: len(it.actions))
    midway = dawnhold.new_match(bench.game, seed=match.seed, **bench.options)
    for action in match.actions[: len(match.actions) // 2]:
        midway.apply(action)
    midway.save(bench.midway)
    match.save(bench.finished)


def _make_veteran(home: Path) -> None:
    """Write the files of a thousand games of each kind, with half on its ladder if it has one."""
    ladders = {game: next(iter(it)) for game, it in MODES.values() if "level" in it}
    for folder in "records", "finished", "deals":
        (home / folder).mkdir(parents=True)
    for game in GAMES:
        record = json.loads(next(_RELEASED.glob(f"records/{game}-*")).read_bytes())
        shutil.copy(
            next(_RELEASED.glob(f"finished/{game}-*")), save := home.parent / f"{game}.json"
        )
        for seed in range(1000, 2000):
            mode = (
                {"mode": ladders[game], "level": seed % 7} if game in ladders and seed % 2 else {}
            )
            stem = f"{game}-{seed}" + (".{mode}{level}".format(**mode) if mode else "")
            (home / "records" / f"{stem}-0.json").write_text(
                json.dumps(record | mode | {"seed": seed})
            )
            (home / "finished" / f"{stem}-0.json").hardlink_to(save)
            (home / "deals" / f"{stem}.json").write_text('{"format": 1, "reached": 100}')


def _redraw(bench: Bench) -> None:
    side = {"rough": 64, "painted": 16}.get(bench.size) or int(bench.size)
    text = enlarged(bench.map.read_text(), bench.game, side, rough=bench.size == "rough")
    if bench.size == "painted":
        grain = np.random.default_rng(1).integers(64, 96, (192 * side, 192 * side, 3), np.uint8)
        Image.fromarray(grain).save(bench.map.with_name("art.png"), compress_level=1)
        layer = '<imagelayer id="99" name="Art"><image source="art.png"/></imagelayer>'
        text = text.replace("</layer>", f"</layer>{layer}", 1)
    bench.map.write_text(text)


def enlarged(starter: str, game: str, side: int, *, rough: bool = False) -> str:
    """Return the text of a game's starter map, redrawn with that side. It is open unless rough."""
    size = f'width="{side}" height="{side}"'
    layer = r'name="([^"]+)" width="\d+" height="\d+"(>\s*<data encoding="csv">)(.*?)</data>'

    def redrawn(found: re.Match[str]) -> str:
        old = np.array([row.strip(",").split(",") for row in found[3].split()], int)
        tiles = _tiles(game, found[1], old, side)
        if rough and found[1] == "Ground":
            (floor, obstacle), rows = _FLOOR_AND_OBSTACLE[game], tiles[8:-7:4]
            rows[(rows == floor) & (np.random.default_rng(1).random(rows.shape) < 0.7)] = obstacle
        cells = ",".join(map(str, tiles.flat))
        return f'name="{found[1]}" {size}{found[2]}\n{cells}\n</data>'

    text = re.sub(layer, redrawn, starter, flags=re.S)
    text = re.sub(r'right-down" width="\d+" height="\d+"', f'right-down" {size}', text)
    return re.sub(r'x="(\d+)" y="(\d+)"', partial(_spread, side), text) if game == "lair" else text


def _tiles(game: str, layer: str, old: np.ndarray, side: int) -> np.ndarray:
    """Return a layer's tile numbers, which are those of the game's own tileset."""
    tiles, half = np.zeros((side, side), int), side // 2
    if game == "vanguard" and layer == "Ground":  # a lane from each edge
        tiles[:] = 4
        tiles[half - 1, : half - 1] = tiles[half, half + 1 :] = 43
        tiles[: half - 1, half] = tiles[half + 1 :, half - 1] = 38
    elif game == "vanguard":  # the church, and a gate for each lane
        tiles[half - 1 : half + 1, half - 1 : half + 1] = (55, 56), (63, 64)
        tiles[half - 1, 0], tiles[0, half], tiles[half, -1], tiles[-1, half - 1] = 57, 58, 59, 60
    elif game == "zones":
        tiles[:] = 1
        tiles[0, half - 1 : half + 2], tiles[-1, half - 1 : half + 2] = 10, 9
    elif game == "citadel":
        tiles[:] = 17
        tiles[:6, half - 5 : half + 5], tiles[-6:, half - 5 : half + 5] = 7, 1
    elif layer != "Crags":
        tiles[:] = layer == "Ground"
        tiles[: len(old), : len(old[0])] = old
    return tiles


def _spread(side: int, found: re.Match[str]) -> str:
    """Move one of the Lair's tokens from the starter's 7x4 areas to its place on a larger floor."""
    x, y = int(found[1]) // 192 * (side - 1) // 6, int(found[2]) // 192 * (side - 1) // 3
    return f'x="{x * 192 + 48}" y="{y * 192 + 144}"'
