"""The panel that says what the next Onslaught will do."""

from functools import partial
from typing import TYPE_CHECKING

from dawnhold.engine.words import count, listed, percent
from dawnhold.games.vanguard.forecast import Forecast, Intent
from dawnhold.games.vanguard.onslaught import CHURCH
from dawnhold.games.vanguard.view import View
from dawnhold.ui import theme
from dawnhold.ui.paint import art
from dawnhold.ui.rich import strong
from dawnhold.ui.tables.vanguard.preview import Preview
from dawnhold.ui.tables.vanguard.story import wave_name
from dawnhold.ui.widgets import (
    Chip,
    Column,
    Label,
    Panel,
    Portrait,
    Row,
    Rule,
    Text,
    Widget,
    caption,
    heading,
)

if TYPE_CHECKING:
    from dawnhold.ui.tables.vanguard.table import VanguardTable


def panel(table: "VanguardTable", ahead: Preview) -> Widget:
    """For the position after the action pointed at, if that is certain."""
    if table.busy and table.shown.phase != "Defense":
        return Panel(
            Column(heading(table.shown.phase), caption("The demons are on the move.")),
            theme.FEATURE,
        )
    view = ahead.after or table.panel_view
    if view.outcome:
        return Panel(
            Column(heading("The end"), caption(view.outcome.reason.capitalize() + ".")),
            theme.FEATURE,
        )
    forecast = view.forecast
    key = forecast.intents, str(forecast.targets), table.compact
    rows = table.kept("threats", key, partial(_rows, view, table.compact))
    note = "after this" if ahead.after else "before unseen cards" if forecast.unseen_cards else ""
    aside = Label(note, 13, theme.SKY if ahead.after else theme.MUTED)
    name = "The flight" if forecast.fleeing else "Onslaught" if table.compact else "Next Onslaught"
    body = Column(
        heading(name, aside if note else None),
        table.scroll("threats", rows).grows(),
        None if forecast.fleeing else Rule(),
        None if forecast.fleeing else _toll(forecast),
        gap=3,
    )
    return Panel(body, theme.FEATURE, (16, 11))


def intent_text(forecast: Forecast, intent: Intent) -> str:
    fields = len(intent.path) - 1
    if forecast.fleeing:
        return "Gets away" if intent.leaves else f"Flees {fields}"
    moves = f"moves {fields}" if fields else "is held" if intent.wave.held else "stays"
    text = f"arrives, {moves}" * intent.arriving or moves
    if targets := target_text(forecast, intent):
        text += f", attacks {targets}"
    return text[0].upper() + text[1:]


def target_text(forecast: Forecast, intent: Intent) -> str:
    """Its targets, likeliest first. An earlier wave's dice can change whom it picks."""
    chances = forecast.targets[intent.wave.id]
    return listed(sorted(chances, key=lambda name: -chances[name]), "or")


def _rows(view: View, compact: bool) -> Widget:
    """Attackers first, since the rest can wait."""
    forecast = view.forecast
    intents = sorted(forecast.intents, key=lambda intent: not forecast.targets[intent.wave.id])
    roomy = len(intents) <= 4 and not compact
    rows = [_row(view, intent, roomy) for intent in intents]
    return Column(*rows or [caption("No demon is on the board.")], gap=3 if roomy else 1)


def _row(view: View, intent: Intent, roomy: bool) -> Widget:
    forecast, wave = view.forecast, intent.wave
    targets, text = target_text(forecast, intent), intent_text(forecast, intent)
    name = strong(wave_name(wave), theme.TEXT if targets or roomy else theme.MUTED)
    words: Widget = Text(
        (name, f" → {targets}" if targets else f"  {text.lower()}"), 14, theme.MUTED
    )
    if roomy:
        words = Column(Label(name), caption(text), gap=-3)
    dice = f"{count(intent.dice, 'die', 'dice')} {intent.accuracy}+"
    portrait = view.rules.demons[wave.demon].portrait
    row = Row(
        Portrait(portrait, theme.EMBER, 38 if roomy else 24, art.HEXAGON),
        words.grows(),
        Chip(dice, theme.EMBER, size=13) if targets else None,
        gap=6,
    )
    return row if intent.arriving else row.about(wave.id)


def _toll(forecast: Forecast) -> Widget:
    risk, damage = forecast.falls[CHURCH], forecast.damage[CHURCH]
    church = Row(
        Label(("Expect ", strong(f"{damage:.1f} damage")), 15, theme.MUTED).explains(
            "The damage that the church takes on average, after any ward."
        ),
        Label(
            f"Church falls: {percent(risk)}", 15, theme.EMBER if risk else theme.MUTED, "bold", 1
        ).grows(),
        gap=4,
    )
    church.children[0].grows(0.95)
    doomed = [f"{name} {percent(p)}" for name, p in forecast.falls.items() if p and name != CHURCH]
    heroes = caption(f"May be slain: {', '.join(doomed)}", theme.EMBER) if doomed else None
    return Column(church, heroes, gap=0)
