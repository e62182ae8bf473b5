"""The top bar shows the Tier, the round, its phase and the Ascension."""

from functools import partial

from pygame import FRect

from dawnhold.games.vanguard.cards.wording import KEYWORDS
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Drawn,
    Icon,
    Label,
    Row,
    Space,
    Widget,
    explanation,
    title,
)

_PHASES = {"Spawning": "spawn-node", "Onslaught": "crossed-swords", "Defense": "shield"}


def bar(table: VanguardTable) -> Widget:
    display = table.display
    key = display.tier, display.round, display.phase, display.ascension, table.panel_view.fleeing
    return table.cached_image("status", key, partial(_bar, table))


def _bar(table: VanguardTable) -> Widget:
    view, display = table.panel_view, table.display
    tier = title(f"Tier {'I' * display.tier}", colour=theme.TEXT)
    length = f"of {view.options.tiers}{', Hard' if view.options.hard_mode else ''}"
    rounds = Drawn(partial(_draw_rounds, display.round, view.overlord_round)).sized(216, 28)
    plan = f"The {view.rules.overlord.name} comes in round {view.overlord_round}."
    phases: list[Widget] = []
    for phase, icon in _PHASES.items():
        name = (
            "Flight"
            if phase == "Spawning" and view.fleeing and display.tier == view.tier
            else phase
        )
        colour = theme.SKY if phase == "Defense" else theme.EMBER
        now = Chip(name, colour, icon, theme.SMALL, solid=True)
        phases.append(now if phase == display.phase else Label(name, colour=theme.MUTED))
    ascension = Row(
        Icon("angel-wings", 24, theme.GOLD),
        Label((strong(display.ascension), " Ascension"), colour=theme.MUTED),
    )
    return Row(
        tier,
        Label(length, theme.CAPTION, theme.MUTED),
        Space().grows(0.4),
        Row(Label("Round", colour=theme.MUTED), rounds).explains(plan),
        Space(),
        Row(phases[0], _then(), phases[1], _then(), phases[2], gap=6),
        Space(),
        ascension.explains(partial(explanation, "Ascension", KEYWORDS["Ascension"])),
        Space().grows(0.6),
    )


def _then() -> Widget:
    return Label("›", colour=theme.FAINT)


def _draw_rounds(now: int, last: int, canvas: Canvas, rect: FRect) -> None:
    """Draw a bead for each round and a skull for the Overlord's. Later ones count on beside it."""
    pitch, y = (rect.width - 56) / max(1, last - 1), rect.centery
    canvas.fill(FRect(rect.x + 12, y - 1, rect.width - 56, 2), theme.LINE)
    for round in range(1, last):
        centre = rect.x + 12 + (round - 1) * pitch, y
        canvas.disc(centre, 5, *((theme.BRASS,) * 2 if round < now else (theme.INK, theme.LINE)))
    skull = rect.right - 42, y
    canvas.disc(skull, 13, theme.INK, theme.EMBER)
    canvas.icon("monster-skull", skull, 18, theme.EMBER)
    if now:
        centre = (rect.x + 12 + (now - 1) * pitch if now < last else rect.right - 14), y
        canvas.disc(centre, 12, theme.GOLD)
        canvas.text(str(now), centre, theme.BODY, theme.INK, "bold", 0.5)
