"""The panel that says what the next Onslaught will do."""

from functools import partial

from dawnhold.engine.text import capitalised, count, listed
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.view.forecast import Forecast, Intent
from dawnhold.games.vanguard.view.round_risks import Toll
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.board.intents import LEAST_DAMAGE
from dawnhold.ui.games.vanguard.playback.log_lines import wave_name
from dawnhold.ui.games.vanguard.preview import Preview
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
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

_ROOM, _TWO_LINES, _VICTIM = 170, 40, 20
"""The height that the rows usually share, that of a row with two lines, and that of a victim's."""
_FEW = 4


def panel(table: VanguardTable, preview: Preview, width: float) -> tuple[Widget, float]:
    """For the position after the action pointed at, if that is certain; and its least height."""
    view = preview.after or table.panel_view
    if view.outcome:
        return _in_its_place("The end", f"{view.outcome.reason}.")
    if table.display.phase != "Defense":
        return _in_its_place("Forecast", "It comes with the next Defense.")
    forecast = view.forecast
    name = "The flight" if forecast.fleeing else "Forecast"
    caveat = Label("more may come", 13, theme.MUTED) if forecast.unseen_cards else None
    top = heading("After this" if preview.after else name, caveat)
    shown = forecast.intents, str(forecast.targets), str(forecast.pushes), len(_victims(view.toll))
    rows = table.cached_image("threats", shown, partial(_rows, view, table.compact))
    risks = partial(_toll, view.toll, table.compact)
    toll = None if forecast.fleeing else table.cached_image("toll", str(view.toll), risks)
    body = Column(top, table.scroll("threats", rows).grows(), toll, gap=3)
    return Panel(body, theme.FEATURE, (16, 11)), 76 + (toll.height(width - 32) if toll else 0)


def risks_alone(table: VanguardTable, preview: Preview) -> Widget | None:
    """Return the likeliest falls, for when the whole panel has no room."""
    view = preview.after or table.panel_view
    if view.outcome or view.fleeing or table.display.phase != "Defense":
        return None
    rows = [_victim(view.toll, name) for name in _victims(view.toll, hurt_too=False)[:2]]
    return Panel(Column(*rows, gap=0), theme.FEATURE, (16, 8))


def crowded(view: View, compact: bool) -> bool:
    """Whether its rows need all the room that can be spared."""
    return compact and not view.outcome and len(view.forecast.intents) > _FEW


def intent_text(forecast: Forecast, intent: Intent) -> str:
    fields = len(intent.path) - 1
    if forecast.fleeing:
        return "Gets away" if intent.leaves else f"Flees {fields}"
    moves = f"moves {fields}" if fields else "is held" if intent.wave.held else "stays"
    text = f"arrives, {moves}" if intent.arriving else moves
    if targets := _target_text(forecast, intent):
        text += f", attacks {targets}"
    if pushed := forecast.pushes.get(intent.wave.id):
        text += f", pushed {len(pushed) - 1}"
    return capitalised(text)


def _target_text(forecast: Forecast, intent: Intent) -> str:
    """Its targets, likeliest first. An earlier wave's dice can change whom it picks."""
    chances = forecast.targets[intent.wave.id]
    return listed(sorted(chances, key=lambda name: -chances[name]), "or")


def _in_its_place(name: str, text: str) -> tuple[Widget, float]:
    return Panel(Column(heading(name), caption(text)), theme.FEATURE), 90


def _rows(view: View, compact: bool) -> Widget:
    """Attackers first, since the rest can wait."""
    forecast = view.forecast
    intents = sorted(forecast.intents, key=lambda intent: not forecast.targets[intent.wave.id])
    room = _ROOM - _VICTIM * (len(_victims(view.toll)) - 1)
    height = 24 if compact else min(max(room // max(1, len(intents)), 24), _TWO_LINES)
    rows = [_row(view, intent, height, pictured=not crowded(view, compact)) for intent in intents]
    return Column(*rows or [caption("No demon is on the board.")], gap=1)


def _row(view: View, intent: Intent, height: int, *, pictured: bool) -> Widget:
    forecast, wave = view.forecast, intent.wave
    targets, text = _target_text(forecast, intent), intent_text(forecast, intent)
    words: Widget
    if height == _TWO_LINES:
        words = Column(Label(strong(wave_name(wave))), caption(text), gap=-3)
    elif targets:
        words = Text((strong(wave_name(wave)), f" → {targets.replace(CHURCH, 'church')}"), 15)
    else:
        words = Text((strong(wave_name(wave), theme.MUTED), f"  {text.lower()}"), 15)
    dice = f"{count(intent.dice, 'die', 'dice')} {intent.accuracy}+"
    portrait = view.rules.demons[wave.demon].portrait
    row = Row(
        Portrait(portrait, theme.EMBER, height, art.HEXAGON) if pictured else None,
        words.grows(),
        Chip(dice, theme.EMBER, size=13) if targets else None,
        gap=6,
    )
    return row if intent.arriving else row.about(wave.id)


def _toll(toll: Toll, compact: bool) -> Widget:
    """A row for the church and for each hero in danger, with the likeliest to fall first."""
    rows = [_victim(toll, name) for name in _victims(toll, hurt_too=not compact)]
    if toll.defeat > toll.falls[CHURCH] + 1e-9:
        lost = f"Game lost: {toll.chance_text(toll.defeat)}"
        rows.insert(0, Label(lost, 15, theme.EMBER, "bold"))
    how = "" if toll.exact else " It counts the cards still to be drawn, by sampling them."
    return Column(Rule(), *rows, gap=0).explains(
        f"If Defense ends now: the HP lost on average, after any ward, and the chance to fall.{how}"
    )


def _victims(toll: Toll, *, hurt_too: bool = True) -> list[str]:
    hurt = (name for name, damage in toll.damage.items() if hurt_too and damage >= LEAST_DAMAGE)
    return list(dict.fromkeys([*toll.at_risk(), CHURCH, *hurt]))


def _victim(toll: Toll, name: str) -> Widget:
    who, fate = ("Church", "falls") if name == CHURCH else (name, "slain")
    damage, risk = toll.damage[name], toll.falls[name]
    loss = f"−{damage:.1f} HP" if damage >= LEAST_DAMAGE else ""
    chance = f"{fate} {toll.chance_text(risk, about='≈')}"
    return Row(
        Label((strong(who, theme.EMBER if risk else theme.TEXT), f"  {loss}"), 15).grows(),
        Label(chance, 15, theme.EMBER if risk else theme.MUTED, "bold" if risk else "semibold"),
        gap=4,
    )
