"""Dark slate and brass, with one warm light. Sizes are in units of a 1600x900 screen."""

from dataclasses import dataclass
from functools import cache

import pygame

INK = "#0b0d14"
RAISED = "#222838"
LINE = "#3a4157"
TEXT = "#f1e8d4"
MUTED = "#a3a9bb"
FAINT = "#7c8399"
WHITE = "#ffffff"
PAPER = "#eadfc4"
BRASS = "#94733a"  # trim, never text
BLOOD = "#e8606a"  # health
# To a red-green colour-blind eye gold is like ember, and arcane like sky: shape must differ too.
GOLD = "#f0c36a"  # the selection, and the primary action
SKY = "#62c6f2"  # a legal move or target
EMBER = "#ff7a45"  # a threat
SOUL = "#7fe6c3"  # a gain
ARCANE = "#b996ff"  # magic

TITLE, NAME, BODY, CAPTION, BADGE = 26, 20, 16, 14, 13

SCREEN = (1600, 900)
MARGIN, GAP, TOP_BAR = 20, 12, 54


@cache
def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def darker(colour: str, share: float) -> str:
    return mix(colour, "#0b0a18", share)


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#fff6e0", share)


@dataclass(frozen=True, slots=True)
class Skin:
    """How a chamfered panel looks."""

    top: str = "#1c2130"
    bottom: str = "#11141e"
    edge: str = LINE
    glow: str | None = None
    """In place of its shadow."""
    ornate: bool = False
    chamfer: int = 8


PANEL = Skin()
FEATURE = Skin(ornate=True)
SELECTED = Skin("#3a3530", "#16161e", GOLD, "#8a6420", ornate=True)
FRAME = Skin("#2b2730", "#17141b", BRASS, ornate=True, chamfer=12)
BAR = Skin("#171b28", "#0d1018", BRASS)
CALLOUT = Skin("#262c3f", "#141824", "#e8e0cc", chamfer=6)
WELL = Skin("#0d1018", "#11141e", "#2a2f40", chamfer=4)
BUTTON = Skin("#272e41", "#181c29", chamfer=6)
BUTTON_HOT = Skin("#364060", "#1f2537", SKY, chamfer=6)
BUTTON_ON = Skin("#4a3c22", "#1d1a18", GOLD, "#7a5a1c", chamfer=6)
BUTTON_OFF = Skin("#151822", "#12151f", "#2a2f40", chamfer=6)
PRIMARY = Skin("#f5d186", "#c08a35", "#ffe9b0", "#8a5a14")
PRIMARY_HOT = Skin("#ffe3a3", "#d59c42", WHITE, "#b8862a")
ON_PRIMARY = "#24160a"
