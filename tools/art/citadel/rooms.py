"""One square of floor for each kind of room.

A token hides the middle of its square, so each kind also shows its pattern at the rim and in the
corners: bars and flames for Fire, crosses for Healing, rings for Poison, gilt for Command.
"""

from random import Random

from art.colour import darken, lighten
from art.paving import SEAM
from art.svg import all_round, box, centred, glow, line, oval, path, place, square, star

LIMESTONE, BASALT = "#aaa79f", "#474d60"
ROYAL, GILT = "#8a682c", "#f0c36a"
IRON = "#451315"
JADE, MINT = "#2f8a5c", "#c8f7d8"
SLUDGE, FROTH = "#5c2a8c", "#cf9cff"
CORNERS = [(x, y) for y in (15, 81) for x in (15, 81)]


def standard(stone: str, rng: Random, _variant: int) -> str:
    """Four dressed slabs round a small keystone."""
    parts = [path(square(0), SEAM), path(square(1.3, 2), darken(stone, 0.3))]
    parts += [place(_dressed(rng, stone), x, y) for y in (2.6, 48.4) for x in (2.6, 48.4)]
    keystone = path(star(2, 8, 8), darken(stone, 0.14), darken(stone, 0.3), 1.2)
    return "".join(parts) + centred(keystone)


def _dressed(rng: Random, stone: str) -> str:
    colour = darken(stone, rng.uniform(0, 0.1))
    start, bend, end = (rng.uniform(8, 37) for _ in range(3))
    vein = f"M{start:.1f} 3Q{bend:.1f} 14 {(bend + end) / 2:.1f} 22T{end:.1f} 41"
    return (
        path(box(0, 0, 45, 45, 1.5), colour)
        + line(vein, darken(colour, 0.1), 0.8, 0.7)
        + line("M1.2 42V1.2H42", lighten(colour, 0.2), 1, 0.8)
    )


def command(rng: Random, variant: int) -> str:
    deep = darken(ROYAL, 0.5)
    crown = path("M-15 10L-18-9L-8-1L0-14L8-1L18-9L15 10Z", GILT, deep, 1.2) + line(
        "M-14 5H14", ROYAL, 1.4
    )
    rays = path(star(8 if variant % 2 else 12, 38, 26), lighten(ROYAL, 0.14), deep, 0.8)
    bracket = path("M-43-43H-22L-43-22Z", GILT, deep, 1) + path(oval(-37, -37, 2.4), deep)
    return (
        _bed(darken(ROYAL, rng.uniform(0, 0.08)))
        + glow(48, 48, 46, GILT, 0.35)
        + line(square(5), GILT, 1.8)
        + centred(rays + path(oval(0, 0, 25), deep, GILT, 1.4) + crown + all_round(bracket, 4))
    )


def fire(rng: Random, _variant: int) -> str:
    """An iron grate over coals."""
    parts = [_bed("#93201a"), glow(48, 48, 47, "#ff6a24", 0.7)]
    parts += [glow(rng.uniform(22, 74), rng.uniform(22, 74), 19, "#ffa03a", 0.4) for _ in range(4)]
    for x in range(12, 90, 12):
        parts += [path(box(x - 2.6, 3, 5.2, 90), IRON), line(f"M{x - 1.4} 4v88", "#8c2c20", 0.9)]
    parts.append(line(square(4), "#8c2018", 4.5))
    parts += [place(_flame(), x, y + 1, 0.8, rng.uniform(-6, 6)) for x, y in CORNERS]
    return "".join(parts) + place(_flame(), 48, 50, 1.4, rng.uniform(-6, 6))


def _flame() -> str:
    tongue = "M0 13Q-12 12-11 1Q-10-3-7-7Q-6-3-4-2Q-5-10 2-16Q2-8 7-4Q8-6 8-8Q18 11 0 13Z"
    return path(tongue, "#ff8a3c", IRON, 1.3) + path("M0 11Q-9 8 0-3Q9 8 0 11Z", "#ffe9a0")


def healing(rng: Random, variant: int) -> str:
    """A jade basin, marked with crosses."""
    jade = darken(JADE, rng.uniform(0, 0.08))
    deep = darken(jade, 0.45)
    cross = path("M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5Z", MINT, deep, 1)
    leaf = path("M0-18Q-7-25 0-32Q7-25 0-18Z", lighten(jade, 0.25))
    wreath = place(all_round(leaf, 8 + 4 * (variant % 2)), turn=22.5 * (variant // 2))
    return (
        _bed(jade)
        + line(square(5), lighten(jade, 0.3), 1.2)
        + path(oval(48, 48, 34), darken(jade, 0.22), lighten(jade, 0.35), 1.4)
        + glow(48, 48, 36, "#7fe6c3", 0.5)
        + centred(wreath + place(cross, scale=1.5))
        + "".join(place(cross, x, y, 0.95) for x, y in CORNERS)
    )


def poison(rng: Random, _variant: int) -> str:
    """A bubbling pool."""
    parts = [_bed(darken(SLUDGE, 0.25)), glow(48, 48, 47, "#a04ee0", 0.75)]
    ripple = "q5.5-5 11 0" + "t11 0" * 7
    parts += [line(f"M4 {y}{ripple}", FROTH, 1.4, 0.2) for y in range(9, 90, 13)]
    parts += [_bubble(x, y, rng.uniform(7, 9.5)) for x, y in CORNERS]
    for edge in (9, 87):
        parts.append(_bubble(edge, rng.uniform(32, 64), rng.uniform(3, 4.5)))
        parts.append(_bubble(rng.uniform(32, 64), edge, rng.uniform(3, 4.5)))
    deep = darken(SLUDGE, 0.55)
    skull = path("M-8 17V10Q-17 7-16-4Q-15-17 0-17Q15-17 16-4Q17 7 8 10V17Z", FROTH, deep, 1.4)
    hollows = path(oval(-7, -1, 4.4) + oval(7, -1, 4.4) + "M0 4l-2.4 5h4.8Z", deep)
    return "".join(parts) + centred(skull + hollows + line("M-3 13v4M3 13v4", deep, 1.3))


def _bubble(x: float, y: float, radius: float) -> str:
    shine = oval(x - radius / 3, y - radius / 3, radius / 4.5)
    return path(oval(x, y, radius), darken(SLUDGE, 0.3), FROTH, radius / 4) + path(shine, "#f6eaff")


def _bed(colour: str) -> str:
    return path(square(0), SEAM) + path(square(1.5, 2), colour)
