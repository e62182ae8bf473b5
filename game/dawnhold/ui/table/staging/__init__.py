"""The kit with which every table stages its events. docs/extending.md describes it."""

from dawnhold.ui.table.staging.brush import Colours
from dawnhold.ui.table.staging.camera import CameraMove
from dawnhold.ui.table.staging.dice import DICE_LAND, draw_roll, draw_tumbling
from dawnhold.ui.table.staging.light import Flashes, draw_spotlight
from dawnhold.ui.table.staging.looks import HAND_TO_HAND, IMPACT, LOOKS, RELEASE, Strike
from dawnhold.ui.table.staging.motion import (
    along,
    arc,
    ease_out,
    scatter,
    shake,
    shaken,
    span,
    swell,
)
from dawnhold.ui.table.staging.numbers import Floater, draw_floaters, draw_number, signed
from dawnhold.ui.table.staging.page import Page
from dawnhold.ui.table.staging.particles import (
    EMBERS,
    GLINTS,
    SHARDS,
    SMOKE,
    SPARKS,
    Spray,
    draw_burst,
    draw_flight,
    draw_shockwave,
)
from dawnhold.ui.table.staging.titles import (
    draw_banner,
    draw_boss_bar,
    draw_reveal,
    draw_title_card,
)

__all__ = [
    "DICE_LAND", "EMBERS", "GLINTS", "HAND_TO_HAND", "IMPACT", "LOOKS", "RELEASE", "SHARDS",
    "SMOKE", "SPARKS", "CameraMove", "Colours", "Flashes", "Floater", "Page", "Spray", "Strike",
    "along", "arc", "draw_banner", "draw_boss_bar", "draw_burst", "draw_flight", "draw_floaters",
    "draw_number", "draw_reveal", "draw_roll", "draw_shockwave", "draw_spotlight",
    "draw_title_card", "draw_tumbling", "ease_out", "scatter", "shake", "shaken", "signed", "span",
    "swell",
]  # fmt: skip
