"""The Lair's illustrations: a briefing, a victory and a defeat for each setting, and her waking."""

from art.lair import props as p
from art.lair.props import HEIGHT, INK, WIDTH
from art.svg import box, defined_once, glow, line, oval, path, place

_WARM, _COLD, _FIERY = "#ffe0a0", "#a8d8f8", "#ff9a40"


def _dawn(x: float, y: float) -> str:
    sun = glow(x, y, 330, "#fff0b0", 0.85) + path(oval(x, y, 36), "#fffbe0")
    return p.sky("#38589c", "#e8a088", "#ffe0a0") + p.rays(x, y, "#fff6d0") + sun


def _cave(dark: str, light: str, seed: int) -> str:
    return p.sky(INK, dark, dark) + glow(440, 170, 430, light, 0.6) + p.pillars(dark, seed)


def _stair(x: float, y: float) -> str:
    """Return a cliff with a lit opening, and steps that lead to it."""
    cliff = f"M{x - 190} 300L{x - 140} 130L{x - 90} 40L{x - 20} 6L{x + 90} 24L890 -5V300Z"
    mouth = f"M{x - 42} {y}V{y - 62}L{x} {y - 104}L{x + 42} {y - 62}V{y}Z"
    drawn = p.shaded(cliff, "#68607c", "#242034", edge=_WARM)
    drawn += line(
        f"M{x - 90} 40L{x - 76} 130L{x - 120} 220M{x + 90} 24L{x + 110} 120L{x + 190} 190",
        INK,
        2,
        0.4,
    )
    drawn += glow(x, y - 40, 130, _FIERY, 0.6) + p.shaded(mouth, INK, "#ff9a40", edge=INK)
    for n in range(8):
        drawn += p.shaded(
            box(x - 44 - n * 15, y + n * 11, 88 + n * 16, 11), "#d8b898", "#584858", edge=INK
        )
    return drawn


def _cavern() -> tuple[str, str, str]:
    night = p.sky("#0c0c24", "#40204c", "#c85030") + p.specks("#ffffff", 70, 1, 150)
    land = p.ridge(250, 36, "#2c1830", 2) + p.ridge(288, 14, "#140c18", 3, "#a04828")
    return (
        night
        + p.ridge(220, 60, "#54284c", 1)
        + p.volcano(580, 262, 1.1, "#48304c")
        + land
        + p.party(210, 284, 1.45, _FIERY),
        _dawn(440, 170)
        + p.volcano(770, 240, 0.75, "#80709c", burning=False)
        + p.ridge(225, 36, "#8c6888", 4)
        + p.ridge(250, 10, "#30402c", 5, _WARM)
        + p.party(440, 246, 1.5, _WARM),
        p.sky(INK, "#401018", "#901c14")
        + p.volcano(620, 262, 1.1, "#281420")
        + p.specks(_FIERY, 90, 6)
        + p.ridge(246, 16, "#1c0c14", 7, "#a03020")
        + p.fallen_arms(270, 238, 1.5),
    )


def _mirrors() -> tuple[str, str, str]:
    spots = (330, 232, 0.7), (590, 228, 0.66), (720, 250, 1.0), (460, 256, 1.3), (830, 282, 1.35)
    gloom = p.sky("#0c1424", "#34486c", "#8098b4") + p.volcano(600, 215, 0.95, "#384460")
    return (
        gloom
        + p.mist(190, "#90a8c4", 1)
        + p.ridge(240, 14, "#28344c", 2)
        + "".join(p.looking_glass(*it) for it in spots)
        + p.mist(268, "#b8cce0", 3, 0.2)
        + p.party(150, 292, 1.35, _COLD),
        _dawn(250, 170)
        + p.ridge(220, 50, "#8878a0", 4)
        + _stair(660, 165)
        + p.ridge(256, 8, "#3c3850", 5, _WARM)
        + p.looking_glass(70, 256, 1.1, broken=True)
        + p.looking_glass(830, 262, 1.1, broken=True)
        + p.party(340, 250, 1.35, _WARM),
        p.sky("#080c14", "#202c40", "#485870")
        + p.volcano(440, 170, 0.7, "#202838")
        + p.mist(130, "#586880", 6)
        + p.looking_glass(170, 240, 1.2)
        + p.looking_glass(710, 240, 1.2)
        + p.party(440, 226, 0.9, "#8090a8")
        + p.mist(205, "#74849c", 7, 0.38),
    )


def _mine() -> tuple[str, str, str]:
    gallery = _cave("#142014", "#88b848", 1) + p.ridge(225, 10, "#283018", 2)
    timbers = "".join(
        p.pit_props(440, 215 + 42 * n, 0.5 + 0.4 * n, 0.5 + 0.25 * n) for n in range(3)
    )
    rails = line(
        "M432 222L370 305M448 222L510 305M422 236H458M408 254H472M390 278H490", "#787868", 3
    )
    chains = "".join(
        p.chain(x, length) for x, length in ((40, 150), (255, 90), (615, 70), (845, 120))
    )
    cage = (
        p.chain(730, 110)
        + glow(730, 170, 130, _WARM, 0.5)
        + p.captive(730, 236, 1.25)
        + p.bars(665, 240, 130, 135)
    )
    shaft = path("M360 -5H520L640 305H240Z", "#fff6d0", opacity=0.3) + glow(
        440, 0, 280, "#fffbe0", 0.95
    )
    riders = (
        p.captive(375, 176, 0.85, "citizen")
        + p.captive(500, 176, 0.85, "citizen")
        + p.captive(438, 176, 1)
    )
    lift = (
        p.chain(326, 175)
        + p.chain(554, 175)
        + riders
        + p.shaded(box(316, 170, 248, 26), "#a87840", "#4c3018", edge=INK)
    )
    roof = p.roof(90, "#0c100c", 3, "#486030")
    return (
        gallery + rails + timbers + roof + chains + cage + p.party(160, 296, 1.35, "#c8e890"),
        _cave("#283424", "#e8e0a0", 4)
        + shaft
        + roof
        + lift
        + p.ridge(262, 12, "#20281c", 5, _WARM)
        + p.party(150, 258, 1.15, _WARM)
        + p.specks(_WARM, 50, 6),
        _cave("#140c0c", "#902818", 7)
        + p.ridge(240, 10, "#201410", 8)
        + p.captive(440, 246, 1.8)
        + p.captive(150, 246, 1.6, "orc-warrior")
        + p.captive(730, 246, 1.6, "orc-shaman")
        + p.ridge(252, 8, "#140c0c", 9)
        + p.bars(20, 305, 840, 320, 56)
        + p.roof(70, INK, 3, "#502018"),
    )


def _vaults() -> tuple[str, str, str]:
    hall = _cave("#300c10", "#e04818", 1) + p.lavafall(110, 34) + p.lavafall(790, 40)
    roof = p.roof(90, "#14080c", 2, "#a03818") + p.specks("#ffc060", 70, 3)
    bridge = p.shaded("M500 236H660L470 305H90Z", "#6a4444", "#20141c", edge=_FIERY)
    return (
        hall
        + p.lava(232, 4)
        + p.door(580, 238, 0.92)
        + bridge
        + roof
        + p.party(385, 294, 1.15, _FIERY),
        _cave("#402028", "#ffc060", 5)
        + p.rays(440, 150, "#fff6d0", 0, 360)
        + p.ridge(240, 4, "#806050", 6)
        + p.door(440, 240, 1.0, shut=False)
        + p.roof(90, "#1c1014", 2, _WARM)
        + p.party(440, 246, 1.05, _WARM)
        + p.key(690, 222, 1.0, -8),
        hall
        + p.lavafall(300, 22)
        + place(p.door(0, 0, 0.85), 610, 250, 1, 14)
        + p.lava(185, 7)
        + p.shaded("M300 214L340 172L430 164L470 208L390 222Z", "#4c2828", INK, edge=_FIERY)
        + p.key(388, 158, 0.95, -14)
        + p.flame(290, 216, 1)
        + p.flame(490, 210, 1.3)
        + roof,
    )


def _queen() -> tuple[str, str, str]:
    lair = _cave("#1c0c28", "#8040b0", 1) + p.lavafall(70, 20) + p.lavafall(830, 24)
    shadow = path(box(-2, -2, WIDTH + 4, HEIGHT + 4), "#10061c", opacity=0.62)
    return (
        lair
        + p.dragon(560, 275, 0.6, "folded", 24)
        + shadow
        + glow(520, 280, 280, "#ffc050", 0.35)
        + p.hoard(256, 2)
        + p.roof(90, INK, 3, "#603880")
        + p.party(190, 296, 1.4, _WARM),
        _dawn(440, 150)
        + p.ridge(205, 40, "#9878a0", 4)
        + p.hoard(222, 5)
        + p.roof(120, "#241430", 6, _WARM)
        + p.party(400, 232, 1.45, _WARM)
        + p.crown(690, 226, 1.5, 16)
        + p.specks("#fff0b0", 50, 7),
        p.sky("#280810", "#b02c18", "#ff9030")
        + glow(440, 110, 300, "#ffc050", 0.7)
        + p.volcano(440, 290, 0.62, "#381420")
        + p.flying_dragon(440, 128, 0.95)
        + p.ridge(250, 20, "#240c14", 8)
        + p.village(246, 9, burning=True)
        + p.specks("#ffd060", 90, 10),
    )


def _waking() -> str:
    blaze = "".join(
        p.flame(x, 312, 1.2 + abs(x - 440) / 170) for x in (10, 85, 160, 235, 645, 720, 795, 870)
    )
    behind = (
        _cave("#300c18", "#ff6020", 1) + p.rays(440, 220, "#ffc060") + p.roof(90, INK, 3, "#a03818")
    )
    return behind + p.hoard(268, 2) + p.dragon(440, 338, 0.69) + blaze + p.specks("#ffd060", 80, 4)


def lair_pages() -> dict[str, str]:
    """Return each illustration's SVG document, by its file's name."""
    pages = {"lair-waking": _waking()}
    for setting in (_cavern, _mirrors, _mine, _vaults, _queen):
        for moment, drawing in zip(("briefing", "victory", "defeat"), setting(), strict=True):
            pages[f"lair-{setting.__name__[1:]}-{moment}"] = drawing
    size = f'viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
    return {name: f"{head}{defined_once(drawing)}</svg>\n" for name, drawing in pages.items()}
