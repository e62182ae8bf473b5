"""These panels show the player's health, and what ending the round would take from it."""

from functools import partial

from pygame import FRect, Vector2

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.view.forecast import Threat
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import scenery
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import IMPACT, shake
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Column,
    Drawn,
    Label,
    Panel,
    Portrait,
    Row,
    Rule,
    Space,
    Text,
    Widget,
    caption,
    heading,
    title,
)

_LICH_AHEAD = (
    "The Lich is next. He strikes every round, and cannot be harmed until you destroy his "
    "phylacteries. Each of them then raises a servant."
)


def panel(table: LichTable) -> Widget:
    orb = Drawn(partial(_draw_orb, table))
    orb.id = widget_ids.HEALTH
    price, outcome, colour = _forecast(table)
    words = Column(
        Text(price, theme.BODY, colour, "semibold", 0.5), caption(outcome, align=0.5), gap=1
    )
    if table.compact:
        body = Row(orb.sized(100, 100), words.grows(), gap=2)
        return Panel(body, theme.FEATURE, (8, 4)).explains(partial(_threats, table.panel_view))
    if hunter := table.view.hunter:
        faces = Row(Portrait(hunter.portrait, theme.GOLD, 96), orb.sized(136, 136), gap=8)
        column = Column(faces, words.sized(height=42), gap=0)
        return Panel(column, theme.FEATURE, (18, 8))
    column = Column(heading("Health"), orb.grows(), words.sized(height=42), gap=0)
    return Panel(column, theme.FEATURE, (18, 14)).sized(height=300)


def monster_phase(table: LichTable) -> Widget:
    view = table.panel_view
    wordy = view.cost.fired or any(len(", ".join(it.notes)) > 26 for it in view.cost.threats)
    height = None if wordy else 300
    return Panel(_threats(view, bool(table.display.monsters)), theme.FEATURE, (18, 14)).sized(
        height=height
    )


def _forecast(table: LichTable) -> tuple[str, str, str]:
    """Return what ending the round costs, what that leaves, and the colour to say it in."""
    view, event = table.panel_view, table.playback.event
    cost = view.cost
    if view.outcome:
        return view.outcome.reason, "", theme.GOLD if view.outcome.won else theme.EMBER
    if isinstance(event, ev.MonsterAttacked):
        return f"The {event.monster.name} strikes", "", theme.EMBER
    if isinstance(event, ev.ArmourRepaired | ev.ArmourRegenerated) and not table.traces.cause:
        return "The monsters recover", "", theme.EMBER
    if isinstance(event, ev.RoundBegan | ev.WaveSummoned):
        return "", "", theme.TEXT
    if not view.monsters or not table.display.monsters:
        return "Safe for now", "No monster is standing", theme.SOUL
    price = f"−{cost.damage} if you end the round now"
    if cost.ending:
        return "You would be Overrun!" if cost.overrun else "You would die!", price, theme.EMBER
    if not cost.damage:
        return "No harm if you end the round now", "", theme.SOUL
    left = f"Leaves you {cost.health}" if table.compact else f"You would have {cost.health} left"
    return price, left, theme.EMBER


def _threats(view: View, standing: bool = True) -> Widget:
    cost = view.cost
    rows = [_threat(view, threat) for threat in cost.threats if standing]
    rows += [caption(line, theme.SKY) for line in cost.fired if standing]
    damage = cost.damage if standing else 0
    total = Row(title("Total", colour=theme.TEXT), Space(), _loss(damage, theme.TITLE))
    quiet = "The night is over." if view.outcome else "No monster is left to strike."
    quiet = quiet if view.wave else "The first wave has not yet risen."
    if view.hunter and view.wave == WAVES and view.stage in ("loot", "heal"):
        quiet = _LICH_AHEAD
    body = rows or [caption(quiet)]
    return Column(heading("Monster Phase"), *body, Space(), Rule(), total, gap=5).sized(240)


def _threat(view: View, threat: Threat) -> Widget:
    card = view.monster_card(threat.monster)
    magic = threat.repairs or threat.regenerates
    plain = threat.notes == ("Attacks",) or not threat.damage
    colour = theme.ARCANE if magic else theme.MUTED if plain else theme.EMBER
    notes = caption(", ".join(threat.notes), theme.EMBER if threat.overruns else colour)
    return Row(
        Portrait(card.portrait, scenery.colour_of(card), 40),
        Column(Label(view.card_name(threat.monster.card), face="semibold"), notes, gap=-2).grows(),
        _loss(threat.damage, theme.NAME),
    )


def _loss(damage: int, size: float) -> Widget:
    text, colour = (f"−{damage}", theme.EMBER) if damage else ("0", theme.MUTED)
    return Label(text, size, colour, "bold")


def _draw_orb(table: LichTable, canvas: Canvas, rect: FRect) -> None:
    display, size, centre = table.display, min(rect.size), Vector2(rect.center)
    event, progress, cost = table.playback.event, table.playback.progress, table.panel_view.cost
    if isinstance(event, ev.MonsterAttacked | ev.Hurt | ev.Healed) and progress < IMPACT:
        display = table.before
    elif isinstance(event, ev.MonsterAttacked) and event.damage:
        centre += shake((progress - IMPACT) / (1 - IMPACT), size / 2)
    safe = min(display.health, cost.health) if cost.damage else display.health
    canvas.glow(centre, size * 0.62, theme.SOUL if isinstance(event, ev.Healed) else theme.BLOOD)
    canvas.put(scenery.orb(display.health, safe, display.max_health, canvas.length(size)), centre)
    large, small = max(32, round(size * 0.26)), theme.CAPTION if table.compact else theme.BODY
    x, y = centre
    canvas.text(str(display.health), (x, y - 2), large, theme.WHITE, "bold", 0.5, outlined=True)
    most = f"of {display.max_health}"
    canvas.text(most, (x, y + large * 0.66), small, theme.TEXT, "semibold", 0.5, outlined=True)
    if table.traces.guard and display.monsters:
        guard = Chip(str(table.traces.guard), theme.SKY, "heavy-shield", theme.BODY, solid=True)
        guard.draw_at(canvas, (x - size * 0.3, y + size * 0.36))
