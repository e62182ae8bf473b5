"""The top bar shows the Tier, the round, its phase, the Ascension and the Overlord."""

from functools import partial

from pygame import FRect

from dawnhold.games.vanguard.cards.wording import KEYWORDS
from dawnhold.ui.games.vanguard import lineup
from dawnhold.ui.games.vanguard.panels import commands, overlord_bar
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
    """Return the bar. The Overlord takes the place of the round's beads and the other phases."""
    display = table.display
    key = display.tier, display.round, display.phase, display.ascension, table.panel_view.fleeing
    if not (overlord := overlord_bar.of(table)):
        return table.cached_image("status", (key, table.hour), partial(_bar, table))
    # A large window has this button beside End Defense.
    all_out = commands.all_out_button(table) if table.compact else None
    return Row(
        table.cached_image("tier and round", key, partial(_tier_and_round, table)),
        overlord.grows(),
        table.cached_image("phase", key, partial(_phase_and_ascension, table))
        if not all_out
        else Row(all_out.sized(116), _ascension(table), Space().sized(4)),
        gap=14,
    )


def _bar(table: VanguardTable) -> Widget:
    view, display = table.panel_view, table.display
    rounds = Drawn(partial(_draw_rounds, display.round, view.overlord_round)).sized(216, 28)
    plan = f"The {view.overlords[display.tier - 1].name} comes in round {view.overlord_round}."
    phases = [_phase(table, phase) for phase in _PHASES]
    order: Widget = Row(phases[0], _then(), phases[1], _then(), phases[2], gap=6)
    if display.phase == "Camp":
        order = Chip("Camp", theme.GOLD, "candle-fire", theme.SMALL, solid=True)
    return Row(
        _tier(table),
        None if table.compact else Label(f"·  {table.hour.name}", theme.CAPTION, theme.MUTED),
        Space().grows(0.4),
        Row(Label("Round", colour=theme.MUTED), rounds).explains(plan),
        Space(),
        order,
        Space(),
        _ascension(table),
        Space().grows(0.6),
    )


def _tier_and_round(table: VanguardTable) -> Widget:
    return Row(_tier(table), Label(("Round ", strong(table.display.round)), colour=theme.MUTED))


def _phase_and_ascension(table: VanguardTable) -> Widget:
    phase = Row(Space(), _phase(table, table.display.phase), Space(), gap=0).sized(116)
    return Row(phase, _ascension(table), Space().sized(4))


def _tier(table: VanguardTable) -> Widget:
    options = table.view.options
    length = f"of {options.tiers}{', Hard' if options.hard_mode else ''}"
    tier = title(lineup.tier_name(table.display.tier), colour=theme.TEXT)
    return Row(tier, Label(length, theme.CAPTION, theme.MUTED))


def _phase(table: VanguardTable, phase: str) -> Widget:
    view, display = table.panel_view, table.display
    fleeing = phase == "Spawning" and view.fleeing and display.tier == view.tier
    name = "Flight" if fleeing else phase
    if phase != display.phase:
        return Label(name, colour=theme.MUTED)
    colour = theme.SKY if phase == "Defense" else theme.EMBER
    return Chip(name, colour, _PHASES[phase], theme.SMALL, solid=True)


def _ascension(table: VanguardTable) -> Widget:
    ascension = Row(
        Icon("angel-wings", 24, theme.GOLD),
        Label((strong(table.display.ascension), " Ascension"), colour=theme.MUTED),
    )
    return ascension.explains(partial(explanation, "Ascension", KEYWORDS["Ascension"]))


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
