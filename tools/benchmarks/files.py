"""Making the files that the cases of one board share: its map, exported cards and two saves."""

import re
import shutil
from functools import partial

import numpy as np

import dawnhold
from benchmarks.bench import Bench
from positions import greedy_move


def make(bench: Bench) -> None:
    shutil.rmtree(bench.files, ignore_errors=True)  # an earlier attempt may have been stopped
    bench.files.mkdir(parents=True)
    bench.run("play lich")  # which compiles the window's code
    if not bench.board:
        bench.run("rules export GAME RULES")
    if bench.game != "lich":
        bench.run("map new GAME FOLDER")
    if bench.board:
        bench.map.write_text(enlarged(bench.map.read_text(), bench.game, int(bench.size)))
    match = dawnhold.new_match(bench.game, seed=1, **bench.options)
    while match.prompt():
        match.apply(greedy_move(match))
    midway = dawnhold.new_match(bench.game, seed=1, **bench.options)
    for action in match.actions[: len(match.actions) // 2]:
        midway.apply(action)
    midway.save(bench.midway)
    match.save(bench.finished)


def enlarged(starter: str, game: str, side: int) -> str:
    """Return the text of a game's starter map, redrawn as an open board with that side."""
    size = f'width="{side}" height="{side}"'
    layer = r'name="([^"]+)" width="\d+" height="\d+"(>\s*<data encoding="csv">)(.*?)</data>'

    def redrawn(found: re.Match[str]) -> str:
        old = np.array([row.strip(",").split(",") for row in found[3].split()], int)
        cells = ",".join(map(str, _tiles(game, found[1], old, side).flat))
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
