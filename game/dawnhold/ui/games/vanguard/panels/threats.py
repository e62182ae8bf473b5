"""This panel says what the next Onslaught will do."""

from collections.abc import Iterator
from functools import partial
from itertools import starmap

from dawnhold.engine.text import capitalised, count, listed, uncapitalised
from dawnhold.games.vanguard.events import ChurchHealth, DeviceChanged, HeroHealth, WavesMoved
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import wave_name
from dawnhold.games.vanguard.view.danger import LEAST_DAMAGE, Danger
from dawnhold.games.vanguard.view.forecast import Forecast, Intent
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.preview import Preview
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Column,
    Icon,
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
"""These are the heights of all the rows, of a two-line row, and of a victim's row."""
_FEW = 4


def panel(table: VanguardTable, preview: Preview, width: float) -> tuple[Widget, float]:
    """Return the panel and its least height. It follows a previewed action that is certain."""
    view = preview.after or table.panel_view
    if view.outcome:
        return _placeholder("The end", f"{view.outcome.reason}.")
    if table.display.phase != "Defense" or table.display.round != table.panel_view.round:
        return _placeholder("Forecast", "It comes once the heroes can act.")
    forecast = view.forecast
    name = "The flight" if forecast.fleeing else "Forecast"
    caveat = Label("more may come", theme.BADGE, theme.MUTED) if forecast.unseen_cards else None
    top = heading("After this" if preview.after else name, caveat)
    texts = tuple(intent_text(view, intent) for intent in forecast.intents)
    key = forecast.intents, texts, _sure_harm(forecast), len(_victims(view.danger))
    rows = table.cached_image("threats", key, partial(_rows, view, table.compact))
    risks = partial(_danger, view.danger, table.compact)
    danger = None if forecast.fleeing else table.cached_image("danger", str(view.danger), risks)
    body = Column(top, table.scroll("threats", rows).grows(), danger, gap=3)
    return Panel(body, theme.FEATURE, (16, 11)), 76 + (danger.height(width - 32) if danger else 0)


def risks_alone(table: VanguardTable, preview: Preview) -> Widget | None:
    """Return the likeliest falls, for when the whole panel has no room."""
    view = preview.after or table.panel_view
    if view.outcome or view.fleeing or table.display.phase != "Defense":
        return None
    rows = [_victim(view.danger, name) for name in _victims(view.danger, hurt_too=False)[:2]]
    return Panel(Column(*rows, gap=0), theme.FEATURE, (16, 8))


def crowded(view: View, compact: bool) -> bool:
    """Return whether the panel's rows need all the room that can be spared."""
    return compact and not view.outcome and len(view.forecast.intents) > _FEW


def intent_text(view: View, intent: Intent) -> str:
    forecast, fields = view.forecast, len(intent.path) - 1
    if forecast.fleeing:
        return "Gets away" if intent.leaves else f"Flees {fields}"
    moves = f"moves {fields}" if fields else "is held" if intent.wave.held else "stays"
    text = ", ".join([*_before_moving(view, intent), moves, *_traps(intent)])
    if targets := _target_text(forecast, intent):
        text += f", attacks {targets}"
    if intent.scourge and intent.sights.heroes:
        harms = "blasts" if intent.slain else "scourges"
        text += f", {harms} {listed(intent.sights.heroes)} for {intent.scourge}"
    if pushed := forecast.pushes.get(intent.wave.id):
        text += f", pushed {len(pushed) - 1}"
    return capitalised(text)


def _before_moving(view: View, intent: Intent) -> Iterator[str]:
    """Yield what happens to a wave as the Onslaught begins."""
    id = intent.wave.id
    if intent.arriving:
        yield "arrives"
    elif (more := len(intent.wave.minions) - len(view.waves[id].figure.minions)) > 0:
        yield f"gains {count(more, 'Minion')}"
    for event in view.forecast.opening:
        if isinstance(event, WavesMoved) and (path := dict(event.paths).get(id)):
            lane = view.board.lane_of[path[-1]] + 1
            yield (
                f"jumps to lane {lane}"
                if event.how == "crosses"
                else f"{event.how} {len(path) - 1}"
            )


def _traps(intent: Intent) -> Iterator[str]:
    names = listed(it.device.name for it in intent.events if isinstance(it, DeviceChanged))
    if names:
        yield f"{'is slain by' if intent.slain else 'springs'} the {names}"


def _sure_harm(forecast: Forecast) -> tuple[tuple[str, str, int], ...]:
    """Return the cause, victim and damage of each shell or card that hurts before any march."""
    return tuple(
        (event.cause, event.hero if isinstance(event, HeroHealth) else "church", -event.change)
        for event in forecast.opening
        if isinstance(event, HeroHealth | ChurchHealth) and event.change < 0
    )


def _sure_harm_row(cause: str, victim: str, damage: int) -> Widget:
    words = Text((strong(cause), f" → {victim}"), theme.SMALL)
    sure = Chip(f"{damage} damage", theme.EMBER, size=theme.BADGE, solid=True)
    return Row(Icon("targeted", 24, theme.EMBER), words.grows(), sure, gap=6)


def _target_text(forecast: Forecast, intent: Intent) -> str:
    """Return a wave's targets, likeliest first. An earlier wave's dice can change its pick."""
    chances = forecast.targets[intent.wave.id]
    return listed(sorted(chances, key=lambda name: -chances[name]), "or")


def _placeholder(name: str, text: str) -> tuple[Widget, float]:
    return Panel(Column(heading(name), caption(text)), theme.FEATURE), 90


def _rows(view: View, compact: bool) -> Widget:
    """Return a row for each wave, with the attackers first."""
    forecast = view.forecast
    intents = sorted(forecast.intents, key=lambda intent: not forecast.targets[intent.wave.id])
    room = _ROOM - _VICTIM * (len(_victims(view.danger)) - 1)
    height = 24 if compact else min(max(room // max(1, len(intents)), 24), _TWO_LINES)
    rows = [_row(view, intent, height, pictured=not crowded(view, compact)) for intent in intents]
    rows = [*starmap(_sure_harm_row, _sure_harm(forecast)), *rows]
    return Column(*rows or [caption("No demon is on the board.")], gap=1)


def _row(view: View, intent: Intent, height: int, *, pictured: bool) -> Widget:
    forecast, wave = view.forecast, intent.wave
    targets, text = _target_text(forecast, intent), intent_text(view, intent)
    words: Widget
    if height == _TWO_LINES:
        words = Column(Label(strong(wave_name(wave))), caption(text), gap=-3)
    elif targets:
        whom = targets.replace(CHURCH, "church")
        scourge = f", Scourge {intent.scourge}" if intent.scourge and intent.sights.heroes else ""
        words = Text((strong(wave_name(wave)), f" → {whom}{scourge}"), theme.SMALL)
    else:
        words = Text(
            (strong(wave_name(wave), theme.MUTED), f"  {uncapitalised(text)}"), theme.SMALL
        )
    dice = f"{count(intent.dice, 'die', 'dice')} {intent.accuracy}+"
    portrait = view.rules.demons[wave.demon].portrait
    row = Row(
        Portrait(portrait, theme.EMBER, height, art.HEXAGON) if pictured else None,
        words.grows(),
        Chip(dice, theme.EMBER, size=theme.BADGE) if targets else None,
        gap=6,
    )
    return row if intent.arriving else row.about(wave.id)


def _danger(danger: Danger, compact: bool) -> Widget:
    """Return a row for the church and each hero in danger, the likeliest to fall first."""
    rows = [_victim(danger, name) for name in _victims(danger, hurt_too=not compact)]
    if danger.defeat > danger.falls[CHURCH] + 1e-9:
        lost = f"Game lost: {danger.chance_text(danger.defeat)}"
        rows.insert(0, Label(lost, theme.SMALL, theme.EMBER, "bold"))
    blasts = " and the blasts of turrets' and relics' kills" if danger.blasted else ""
    how = "" if danger.exact else f" It counts any cards still to be drawn{blasts}, by sampling."
    return Column(Rule(), *rows, gap=0).explains(
        f"If Defense ends now: the HP lost on average, after any ward, and the chance to fall.{how}"
    )


def _victims(danger: Danger, *, hurt_too: bool = True) -> list[str]:
    hurt = (name for name, damage in danger.damage.items() if hurt_too and damage >= LEAST_DAMAGE)
    return list(dict.fromkeys([*danger.at_risk(), CHURCH, *hurt]))


def _victim(danger: Danger, name: str) -> Widget:
    who, fate = ("Church", "falls") if name == CHURCH else (name, "slain")
    damage, risk = danger.damage[name], danger.falls[name]
    loss = f"−{damage:.1f} HP" if damage >= LEAST_DAMAGE else ""
    chance = f"{fate} {danger.chance_text(risk, about='≈')}"
    return Row(
        Label((strong(who, theme.EMBER if risk else theme.TEXT), f"  {loss}"), theme.SMALL).grows(),
        Label(
            chance,
            theme.SMALL,
            theme.EMBER if risk else theme.MUTED,
            "bold" if risk else "semibold",
        ),
        gap=4,
    )
