"""The colours, text sizes, spacing and panel skins that every screen shares.

The look is dark slate and brass, with one warm light. Sizes are in units of a 1600x900 screen.
"""

from dataclasses import dataclass
from functools import cache

import pygame

BLACK = "#000000"  # shadows
_NIGHT = "#0b0a18"  # what `darker` mixes in
INK = "#0b0d14"
DEEP = "#11141e"  # the foot of a panel
SLATE = "#1c2130"  # the head of a panel
RAISED = "#222838"
TRACK = "#2a2f40"  # the empty part of a gauge, and the edge of what is switched off
LINE = "#3a4157"
HIGHLIGHT = "#35507a"  # selected text
TEXT = "#f1e8d4"
MUTED = "#a3a9bb"
FAINT = "#7c8399"
WHITE = "#ffffff"
PAPER = "#eadfc4"
IVORY = "#fff6e0"
PIP = "#221c2b"  # the spots and numbers of a die
STEEL = "#c9d2e0"
BRASS = "#94733a"  # trim, never text
BLOOD = "#e8606a"  # health
# To a red-green colour-blind eye gold is like ember, and arcane like sky: shape must differ too.
GOLD = "#f0c36a"  # the selection, and the primary action
SKY = "#62c6f2"  # a legal move or target
EMBER = "#ff7a45"  # a threat
SOUL = "#7fe6c3"  # a gain
ARCANE = "#b996ff"  # magic
# The shades of gilding, from the lightest to the darkest.
GLINT, GLEAM, PALE_GOLD, DARK_GOLD = "#fff3cf", "#ffe9b0", "#ffe3a3", "#c08a35"

# Text sizes: small print, running text, headings, and what is read from across the room.
TINY, BADGE, CAPTION = 12, 13, 14
SMALL, BODY, LEAD, LARGE = 15, 16, 17, 18
SUBHEAD, NAME, SUBTITLE, TITLE = 19, 20, 22, 26
FIGURE, BANNER, SCORE = 30, 40, 60

SCREEN = (1600, 900)
MARGIN, GAP, TOP_BAR = 20, 12, 54


@dataclass(frozen=True, slots=True)
class Metrics:
    """The spacing that tightens when large text leaves a screen short of room."""

    margin: int
    """Between the edge of the screen and the panels."""
    gap: int
    """Between two panels."""
    row_gap: int
    """Between the rows of a list."""
    padding: tuple[int, int]
    """Across and down, inside a small panel such as a hero's."""
    top_bar: int


_FULL = Metrics(MARGIN, GAP, row_gap=8, padding=(10, 8), top_bar=TOP_BAR)
_COMPACT = Metrics(margin=10, gap=8, row_gap=4, padding=(8, 6), top_bar=46)


def metrics(compact: bool) -> Metrics:
    return _COMPACT if compact else _FULL


@cache
def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def darker(colour: str, share: float) -> str:
    return mix(colour, _NIGHT, share)


def lighter(colour: str, share: float) -> str:
    return mix(colour, IVORY, share)


@dataclass(frozen=True, slots=True)
class Skin:
    """The colours and trim of a chamfered panel."""

    top: str = SLATE
    bottom: str = DEEP
    edge: str = LINE
    glow: str | None = None
    """The colour of a glow that replaces the panel's shadow."""
    ornate: bool = False
    chamfer: int = 8


PANEL = Skin()
FEATURE = Skin(ornate=True)
SELECTED = Skin("#3a3530", "#16161e", GOLD, "#8a6420", ornate=True)
FRAME = Skin("#2b2730", "#17141b", BRASS, ornate=True, chamfer=12)
BAR = Skin("#171b28", "#0d1018", BRASS)
CALLOUT = Skin("#262c3f", "#141824", "#e8e0cc", chamfer=6)
WELL = Skin("#0d1018", DEEP, TRACK, chamfer=4)
BUTTON = Skin("#272e41", "#181c29", chamfer=6)
BUTTON_HOT = Skin("#364060", "#1f2537", SKY, chamfer=6)
BUTTON_ON = Skin("#4a3c22", "#1d1a18", GOLD, "#7a5a1c", chamfer=6)
BUTTON_OFF = Skin("#151822", "#12151f", TRACK, chamfer=6)
PRIMARY = Skin("#f5d186", DARK_GOLD, GLEAM, "#8a5a14")
PRIMARY_HOT = Skin(PALE_GOLD, "#d59c42", WHITE, "#b8862a")
WARNING = Skin("#3a1c1a", "#1a1216", EMBER)
HINT = Skin("#1c3534", DEEP, SOUL)
CARD = Skin("#232a3d", "#10131d", darker(BRASS, 0.2), ornate=True)
BUTTON_DAILY = Skin("#2c2748", "#171629", "#5d4f8c", chamfer=6)
ON_PRIMARY = "#24160a"
