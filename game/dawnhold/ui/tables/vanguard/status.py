"""Where the game stands: the Tier and the round, the Events in force, and the deck."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from dawnhold.games.vanguard.wording import KEYWORDS
from dawnhold.ui import theme
from dawnhold.ui.paint import art
from dawnhold.ui.paint.canvas import Canvas
from dawnhold.ui.rich import strong
from dawnhold.ui.tables.vanguard import faces
from dawnhold.ui.tables.vanguard.dialogs import Decks
from dawnhold.ui.widgets import (
    Chip,
    Column,
    Drawn,
    Icon,
    KeyCap,
    Label,
    Panel,
    Portrait,
    Row,
    Space,
    Widget,
    caption,
    card_tip,
    explanation,
    heading,
    title,
)

if TYPE_CHECKING:
    from dawnhold.ui.tables.vanguard.table import VanguardTable

_PHASES = {"Spawning": "spawn-node", "Onslaught": "crossed-swords", "Defense": "shield"}


def bar(table: "VanguardTable") -> Widget:
    shown = table.shown
    key = shown.tier, shown.round, shown.phase, shown.ascension, table.panel_view.fleeing
    return table.still("status", key, partial(_bar, table))


def _bar(table: "VanguardTable") -> Widget:
    view, shown = table.panel_view, table.shown
    tier = title(f"Tier {'I' * shown.tier}", colour=theme.TEXT)
    length = f"of {view.options.tiers}{', Hard' if view.options.hard else ''}"
    rounds = Drawn(partial(_draw_rounds, shown.round, view.overlord_round)).sized(216, 28)
    plan = f"The {view.rules.overlord.name} comes in round {view.overlord_round}."
    phases: list[Widget] = []
    for phase, icon in _PHASES.items():
        name = (
            "Flight" if phase == "Spawning" and view.fleeing and shown.tier == view.tier else phase
        )
        colour = theme.SKY if phase == "Defense" else theme.EMBER
        now = Chip(name, colour, icon, 15, solid=True)
        phases.append(now if phase == shown.phase else Label(name, colour=theme.MUTED))
    ascension = Row(
        Icon("angel-wings", 24, theme.GOLD),
        Label((strong(shown.ascension), " Ascension"), colour=theme.MUTED),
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


def omens(table: "VanguardTable") -> Widget | None:
    names = table.shown.omens
    if not names:
        return None
    return table.still("omens", (names, table.view.lasting_omens), partial(_omens, table))


def deck(table: "VanguardTable") -> Widget:
    view = table.panel_view
    unseen = view.decks["Abomination"].unseen
    key = tuple(unseen.items()), view.overlord_drawn, view.queue, view.tier
    return table.still("deck", key, partial(_deck, table))


def _omens(table: "VanguardTable") -> Widget:
    rows = []
    for name in table.shown.omens:
        face = faces.omen_face(name, table.view.rules)
        lasts = "all Tier" if name in table.view.lasting_omens else "this round"
        words = caption((strong(name, face.colour), f", {lasts}: ", str(face.text)), theme.TEXT)
        if table.compact:
            words = Label(name, theme.CAPTION, face.colour, "semibold")
        row = Row(Icon(face.icon, 18 if table.compact else 24, face.colour), words.grows())
        rows.append(row.explains(partial(card_tip, face)))
    return Panel(Column(*rows, gap=4), theme.Skin("#241d38", "#14121f", "#51437a"), (12, 8))


def _deck(table: "VanguardTable") -> Widget:
    view, overlord = table.panel_view, table.view.rules.overlord
    unseen = view.decks["Abomination"].unseen
    stacks: list[Widget] = [
        Row(
            Portrait(card.portrait, theme.EMBER, 30 if table.compact else 40, art.HEXAGON),
            Label(f"×{unseen[card.name]}", 18, face="bold"),
            gap=2,
        ).explains(partial(card_tip, faces.demon_face(card, view.tier)))
        for card in view.rules.demon
        if unseen[card.name]
    ]
    lead = "then the" if stacks else "next: the"
    words = Label(
        (f"{lead} ", strong(overlord.name, theme.EMBER)), theme.CAPTION, theme.MUTED, align=1
    )
    last: Widget = words.explains(partial(card_tip, faces.demon_face(overlord, view.tier)))
    if view.overlord_drawn:
        last = Label("Nothing more will spawn this Tier.", theme.CAPTION, theme.MUTED)
    queue = caption(f"Waiting to spawn: {', '.join(view.queue)}") if view.queue else None
    body = Column(
        heading("Decks", KeyCap("d")),
        Row(*stacks, Space() if table.compact and stacks else last.grows()),
        queue,
        gap=2,
    )
    panel = Panel(body, padding=(12, 7)).clicks(
        "Decks", lambda: table.app.push(Decks(table.app, table.view))
    )
    panel.key = "d"
    return panel


def _then() -> Widget:
    return Label("›", colour=theme.FAINT)


def _draw_rounds(now: int, last: int, canvas: Canvas, rect: FRect) -> None:
    """A bead for each round, and a skull for the Overlord's. Later rounds count on beside it."""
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
        canvas.text(str(now), centre, 16, theme.INK, "bold", 0.5)
