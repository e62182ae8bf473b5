"""The things that the Lair's illustrated pages are made of. Each stands on its origin."""

import math
import re
from pathlib import Path
from random import Random

from art.colour import mix
from art.svg import box, glow, line, mirror, oval, path, place, polygon

ASSETS = Path(__file__).resolve().parents[3] / "assets"
WIDTH, HEIGHT = 880, 300
INK = "#0b0810"
_GOLD, _IRON, _TIMBER = "#f0c050", "#5a6070", "#5c3c22"


def shaded(outline: str, *colours: str, edge: str = "none") -> str:
    """Return a shape whose colours run from its top to its bottom."""
    name = "v" + "".join(colours).replace("#", "")
    stops = "".join(
        f'<stop offset="{n / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for n, colour in enumerate(colours)
    )
    ends = 'x1="0%" y1="0%" x2="0%" y2="100%"'
    gradient = f'<defs><linearGradient id="{name}" {ends}>{stops}</linearGradient></defs>'
    return gradient + path(outline, f"url(#{name})", edge, 2)


def sky(*colours: str) -> str:
    return shaded(box(-2, -2, WIDTH + 4, HEIGHT + 4), *colours)


def borrowed(name: str) -> str:
    """Return the shapes of another of our pictures, with ids that clash with no others."""
    inner = (ASSETS / f"{name}.svg").read_text(encoding="utf-8").partition(">")[2]
    prefix = Path(name).name
    return re.sub(r'( id="|url\(#)', rf"\1{prefix}-", inner.replace("</svg>", "").strip())


def ridge(y: float, rough: float, colour: str, seed: int, rim: str = "none") -> str:
    """Return a line of broken rock across the picture, filled down to the foot."""
    rng = Random(seed)
    crest = [(x + rng.uniform(-12, 12), y - rng.random() * rough) for x in range(-30, 940, 36)]
    outline = polygon([(-40, 320), *crest, (940, 320)])
    return shaded(outline, colour, mix(colour, INK, 0.6), edge=rim)


def roof(depth: float, colour: str, seed: int, rim: str) -> str:
    """Return a cave's roof of stalactites, which hang lowest at the sides."""
    rng, points = Random(seed), [(-20.0, -10.0)]
    for x in range(-20, 900, 34):
        reach = depth * (0.22 + (abs(x - 430) / 440) ** 3 * 1.5)
        points += [
            (x, reach * 0.35),
            (x + 10, reach * 0.5),
            (x + 17, reach * rng.uniform(0.6, 1.3)),
        ]
    return path(polygon([*points, (920, depth), (920, -10)]), colour, rim, 1.2)


def pillars(colour: str, seed: int) -> str:
    """Return the far columns of a cavern."""
    rng, drawn = Random(seed), ""
    for x in range(20, WIDTH, 105):
        waist, y = rng.uniform(5, 16), rng.uniform(100, 170)
        left = f"M{x - 48} -5Q{x - waist:.0f} {y - 70:.0f} {x - waist:.0f} {y:.0f}T{x - 45} 305"
        right = f"H{x + 45}Q{x + waist:.0f} {y + 70:.0f} {x + waist:.0f} {y:.0f}T{x + 48} -5Z"
        drawn += path(left + right, colour, opacity=round(rng.uniform(0.35, 0.8), 2))
    return drawn


def specks(colour: str, number: int, seed: int, lowest: float = HEIGHT) -> str:
    rng = Random(seed)
    spots = (
        (rng.uniform(0, WIDTH), rng.uniform(0, lowest), rng.uniform(0.6, 1.8))
        for _ in range(number)
    )
    return path("".join(oval(*spot) for spot in spots), colour, opacity=0.85)


def rays(x: float, y: float, colour: str, begin: int = 180, end: int = 360) -> str:
    def tip(degrees: float) -> tuple[float, float]:
        return x + 900 * math.cos(math.radians(degrees)), y + 900 * math.sin(math.radians(degrees))

    beams = (polygon([(x, y), tip(turn), tip(turn + 6)]) for turn in range(begin, end, 15))
    return path("".join(beams), colour, opacity=0.13)


def mist(y: float, colour: str, seed: int, opacity: float = 0.3) -> str:
    """Return a bank of rolling smoke."""
    rng, drawn = Random(seed), ""
    for layer in range(3):
        x, outline = -60.0, f"M-60 320V{y + layer * 16}"
        while x < WIDTH:
            x += (step := rng.uniform(50, 120))
            level = y + layer * 16 + rng.uniform(-12, 12)
            outline += f"A{step * 0.6:.0f} {step * 0.42:.0f} 0 0 1 {x:.0f} {level:.0f}"
        drawn += path(f"{outline}V320Z", colour, opacity=opacity)
    return drawn


def flame(x: float, y: float, scale: float) -> str:
    tongue = (
        "M0 0C-16 -2 -17 -18 -9 -29C-8 -22 -4 -21 -4 -26C-5 -37 0 -44 5 -52"
        "C4 -38 16 -31 15 -15C15 -6 9 0 0 0Z"
    )
    layers = (("#d8381a", 1), ("#ff9a24", 0.72), ("#fff0b0", 0.4))
    drawn = "".join(place(path(tongue, colour), scale=size) for colour, size in layers)
    return glow(x, y - 18 * scale, 60 * scale, "#ff8a30", 0.4) + place(drawn, x, y, scale)


def volcano(x: float, y: float, scale: float, rock: str, *, burning: bool = True) -> str:
    east = "20 -176L42 -188L84 -126L130 -92L190 -48L310 0"
    cone = f"M-300 0L-190 -52L-140 -70L-78 -138L-44 -186L-22 -178L0 -184L{east}Z"
    dark = f"M{east}H60L74 -52L36 -98L42 -134Z"
    drawn = shaded(cone, rock, mix(rock, INK, 0.45)) + path(dark, INK, opacity=0.35)
    drawn += line("M-44 -170L-60 -120L-110 -62M-70 -70L-120 -14M0 -90L-14 -30", INK, 2, 0.3)
    if burning:
        flows = "M-20 -178L-28 -140L-16 -112L-44 -70L-38 -36M-16 -112L8 -76L2 -40"
        flows += "M22 -176L30 -150L58 -112"
        lava = line(flows, "#e8481c", 6) + line(flows, "#ffd060", 2)
        drawn = glow(0, -190, 150, "#ff6a20", 0.8) + drawn + lava
    return place(drawn, x, y, scale)


def lavafall(x: float, width: float) -> str:
    left, right = x - width // 3, x + width // 3
    fall = f"M{left} -5H{right}Q{right} 170 {x + width} 262H{x - width}Q{left} 170 {left} -5Z"
    streaks = line(f"M{x - 3} 10V120M{x + 4} 80V210M{x - 8} 170L{x - 14} 250", "#fff0b0", 2, 0.7)
    return (
        glow(x, 200, 170, "#ff6a20", 0.5) + shaded(fall, "#c8301a", "#ff8a24", "#ffd860") + streaks
    )


def lava(y: float, seed: int) -> str:
    rng, drawn = (
        Random(seed),
        shaded(box(-2, y, WIDTH + 4, 305 - y), "#ffd860", "#ff7a20", "#b8281a"),
    )
    for _ in range(34):
        x, depth = rng.uniform(0, WIDTH), rng.uniform(y + 6, HEIGHT)
        half = 8 + (depth - y) * rng.uniform(0.15, 0.6)
        crust = [
            (x - half, depth),
            (x - half / 3, depth - half / 6),
            (x + half, depth - 1),
            (x + half / 3, depth + half / 7),
        ]
        drawn += path(polygon(crust), "#3a1010", "#ffe080", 0.8)
    return drawn


def looking_glass(x: float, y: float, scale: float, *, broken: bool = False) -> str:
    arch = "M-30 0V-88Q-30 -122 0 -138Q30 -122 30 -88V0Z"
    drawn = shaded(arch, "#d8b060", "#5c4420", edge=INK)
    if broken:
        drawn += place(path(arch, "#141824", INK), 0, -7, 0.85)
        drawn += path(
            "M-25 -8V-70L-10 -38L-4 -52L6 -24L25 -58V-8ZM-24 -88L0 -122L20 -102L4 -98L-6 -80Z",
            "#b8dcf0",
            INK,
            1,
        )
    else:
        drawn = glow(0, -66, 110, "#8fd8ff", 0.45) + drawn
        drawn += place(shaded(arch, "#f0fcff", "#70b8e0", "#344c90", edge=INK), 0, -7, 0.85)
        drawn += path(
            "M-25 -44L25 -92V-78L-25 -30ZM-25 -22L25 -70V-66L-25 -18Z", "#ffffff", opacity=0.45
        )
    drawn += path(box(-40, -6, 80, 12, 3), "#384050", INK) + path(oval(0, -136, 6), "#b080ff", INK)
    return place(drawn, x, y, scale)


def chain(x: float, length: float, top: float = 0) -> str:
    links = "".join(
        oval(x, y, 3.5 if y // 11 % 2 else 1.2, 7) for y in range(int(top), int(top + length), 11)
    )
    return line(links, INK, 4.5) + line(links, "#8890a0", 2)


def pit_props(x: float, y: float, scale: float, light: float = 1) -> str:
    """Return the timbers that hold up a gallery, with a lantern."""
    beams = box(-110, -190, 18, 190) + box(92, -190, 18, 190) + box(-126, -206, 252, 20)
    wood = mix(INK, _TIMBER, light)
    drawn = line("M-100 -140L-56 -192M100 -140L56 -192", wood, 11) + path(beams, wood, INK)
    drawn += line("M-104 -180V-20M98 -170V-30M-110 -198H60", INK, 1.2, 0.5)
    drawn += glow(-70, -140, 80, "#ffd070", 0.55) + line("M-70 -186V-150", INK, 2)
    return place(drawn + path(box(-77, -152, 14, 20, 3), "#ffe8a0", INK), x, y, scale)


def bars(x: float, y: float, width: int, height: float, gap: int = 26) -> str:
    rods = "".join(f"M{x + n} {y}v{-height}" for n in range(0, width + 1, gap))
    rods += f"M{x - 4} {y - 4}h{width + 6}M{x - 4} {y - height + 6}h{width + 6}"
    return line(rods, INK, gap / 3.8) + line(rods, _IRON, gap / 7.5)


def captive(x: float, y: float, scale: float, name: str = "captive") -> str:
    return place(borrowed(f"portraits/lair/{name}"), x - 50 * scale, y - 100 * scale, scale)


def door(x: float, y: float, scale: float, *, shut: bool = True) -> str:
    arch = "M-60 0V-104Q-60 -160 0 -178Q60 -160 60 -104V0Z"
    drawn = place(shaded(arch, "#6a5058", "#2c2028", edge=INK), 0, 0, 1.2)
    joints = line("M0 -40H72M0 -84H72M70 -132L56 -124M44 -188L34 -160M0 -212V-178", INK, 2)
    drawn += joints + mirror(joints)
    if shut:
        drawn += shaded(arch, "#4c3c50", "#1c1420", edge=INK)
        drawn += line("M0 -178V0M-58 -36H58M-58 -124H58", "#a07838", 4)
        drawn += glow(0, -80, 60, "#c090ff", 0.8) + path(oval(0, -80, 22), _GOLD, INK)
        drawn += path(oval(0, -85, 6) + "M-3 -82L-6 -67H6L3 -82Z", INK)
    else:
        drawn += shaded(arch, "#ffffff", "#ffe9a0") + glow(0, -80, 190, "#ffe9a0", 0.7)
        leaf = "M-60 0V-104Q-60 -150 -40 -166V-8Z"
        drawn += path(leaf, "#3a2838", INK) + mirror(path(leaf, "#3a2838", INK))
    return place(drawn, x, y, scale)


def key(x: float, y: float, scale: float, turn: float) -> str:
    outline = oval(-34, 0, 15) + "M-19 0H44M30 0V15M42 0V19"
    drawn = glow(0, 0, 80, "#ffe9a0", 0.6) + line(outline, INK, 11) + line(outline, _GOLD, 6.5)
    return place(drawn, x, y, scale, turn)


def hoard(y: float, seed: int) -> str:
    rng = Random(seed)
    heap = f"M-10 310V{y + 20}Q110 {y - 26} 250 {y + 6}Q440 {y - 30} 630 {y + 6}"
    heap += f"Q780 {y - 30} 890 {y + 20}V310Z"
    drawn = shaded(heap, "#ffd868", "#b87820", "#4c2810", edge="#ffeeb0")
    for _ in range(170):
        spot = rng.uniform(0, WIDTH), rng.uniform(y + 10, HEIGHT)
        colour = rng.choice(
            ("#ffe890", "#e8b040", "#c88828") * 6 + ("#e83850", "#50c8f0", "#60e090")
        )
        drawn += path(oval(*spot, 5, 2.4), colour, "#5c3410", 0.7)
    return drawn


def dragon(x: float, y: float, scale: float, wings: str = "spread", droop: float = 0) -> str:
    """Return Vastaryous, from her figure's parts. With `droop` her necks hang that far down."""
    drawn = borrowed(f"figures/lair/wings-{wings}")
    necks = (
        ("blue", -1, "213 255"),
        ("green", 1, "299 255"),
        ("red", -1, "153 305"),
        ("white", 1, "359 305"),
    )
    for colour, way, root in necks:
        neck = borrowed(f"figures/lair/neck-{colour}")
        drawn += f'<g transform="rotate({way * droop} {root})">{neck}</g>'
    return place(drawn + borrowed("figures/lair/body"), x - 256 * scale, y - 490 * scale, scale)


def flying_dragon(x: float, y: float, scale: float) -> str:
    """Return her shadow against the sky, with a burning eye to each Head."""
    half = (
        "M0 -20L22 -4L92 -14L128 -84L122 -98L140 -88L280 -46Q226 -40 216 0Q184 -16 160 22"
        "Q126 6 104 34Q64 16 30 40L34 66L18 52L8 70Q10 104 0 126Z"
    )
    head = path("M-8 6L-24 -14L-6 -6L-12 -20L4 -8L30 -4L31 0L10 2L26 11L2 10Z", INK)
    side = path(half, INK, INK, 2) + line("M6 -10Q4 -60 26 -76M18 0Q30 -34 58 -44", INK, 12)
    for at, colour in (((30, -78, 1, -12), "#80e0ff"), ((62, -44, 1, 8), "#ffb040")):
        side += place(head + path("M3 -5L12 -3L5 -1Z", colour), *at)
    return place(side + mirror(side), x, y, scale)


def crown(x: float, y: float, scale: float, turn: float) -> str:
    drawn = shaded(
        "M-40 0L-50 -46L-26 -22L-16 -56L0 -28L16 -56L26 -22L50 -46L40 0Z",
        "#fff0a8",
        "#c88828",
        edge=INK,
    )
    gems = ((-24, "#50c8f0"), (0, "#e83850"), (24, "#60e090"))
    drawn += "".join(path(oval(at, -11, 5, 6), colour, INK, 1.2) for at, colour in gems)
    return glow(x, y - 20 * scale, 90 * scale, "#fff0b0", 0.5) + place(drawn, x, y, scale, turn)


def village(y: float, seed: int, *, burning: bool = False) -> str:
    rng, drawn = Random(seed), ""
    for x in range(50, WIDTH, 66):
        tall, foot = rng.uniform(16, 28), y + rng.uniform(0, 14)
        drawn += flame(x + 4, foot - tall, rng.uniform(0.6, 1.3)) if burning else ""
        house = f"M-17 8V{-tall:.0f}H-22L0 {-tall - 18:.0f}L22 {-tall:.0f}H17V8Z"
        window = path(box(-9, -13, 6, 8) + box(3, -13, 6, 8), "#ffd070")
        drawn += place(path(house, "#181018") + window, x, foot)
    return drawn


_CLOAK = (
    "M-7 -52Q-17 -48 -18 -30L-25 -6L-12 -9L-11 0H-3L0 -12L3 0H11L11 -10L19 -7L15 -34Q16 -48 7 -52Z"
)
_HEROES = (
    # Each is a cloak's colour, a head with what it wears, and what the hands hold.
    (
        "#7a4620",
        oval(0, -57, 8) + "M-7 -60L-16 -72L-4 -64ZM7 -60L16 -72L4 -64Z",
        "M22 -14V-68M15 -68H29V-62H15Z",
    ),
    ("#245c38", "M-8 -50Q-11 -66 0 -71Q11 -66 8 -50Z", "M20 -72Q38 -42 20 -12V-72"),
    ("#46307c", oval(0, -56, 7) + "M-15 -58L-6 -63L3 -86L7 -63L15 -58Z", "M24 0V-76"),
    ("#8a7a50", "M-9 -48Q-11 -68 0 -68Q11 -68 9 -48Z", "M22 -22V-62M17 -64H27M22 -70V-62"),
)


def party(x: float, y: float, scale: float, rim: str) -> str:
    """Return four heroes seen from behind, edged with the light that they face."""
    drawn = ""
    for n, (cloak, head, arms) in enumerate(_HEROES):
        held = f"{arms}M12 -44L22 -38"
        hero = line(held, rim, 5) + path(_CLOAK + head, rim, rim, 2.6) + line(held, INK, 3)
        hero += shaded(_CLOAK, cloak, INK) + path(head, mix(cloak, INK, 0.45))
        hero += line("M-6 -44L-12 -14M4 -42L6 -16", INK, 1.2, 0.6)
        hero += (glow(24, -80, 26, "#c0a0ff", 0.9) + path(oval(24, -80, 4), "#ffffff")) * (n == 2)
        drawn += place(hero, (n - 1.5) * 54, n % 2 * 4, 0.88 if n == 0 else 1)
    return place(drawn, x, y, scale)


def fallen_arms(x: float, y: float, scale: float) -> str:
    """Return a sword in the ground, beside a split shield."""
    sword = shaded("M-5 0V-70H5V0Z", "#e0e8f0", "#586078", edge=INK)
    sword += path(box(-20, -77, 40, 7) + box(-3.5, -98, 7, 21) + oval(0, -101, 5), "#b08838", INK)
    shield = shaded(
        "M-26 -50L0 -58L26 -50V-24Q24 -4 0 6Q-24 -4 -26 -24Z", "#8a3030", "#301018", edge="#b08838"
    )
    shield += line("M4 -57L-4 -38L6 -26L-2 -8", INK, 3)
    return place(place(sword, 0, 6, 1, 9) + place(shield, -40, 2, 1, -18), x, y, scale)
