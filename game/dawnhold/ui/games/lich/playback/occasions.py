"""This module draws the great moments: a summoning, the sunrise, and the Lich's rise and fall."""

from pygame import FRect, Vector2

from dawnhold.engine.contract import Event
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import COLUMNS, WAVES
from dawnhold.games.lich.cards.pieces import Monster
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels.scenery import WITCHFIRE
from dawnhold.ui.games.lich.panels.sky import Looming
from dawnhold.ui.games.lich.playback.blows import Blows
from dawnhold.ui.games.lich.playback.event_styles import ENTRANCE, LICH_BURSTS, raised_at
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import IMPACT, Colours, Spray, Strike, brush, scatter, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art

_MAGIC = Colours.of(WITCHFIRE)
_ASHES = Spray("ember", 26, 1.3, 0.022, fall=-0.5)
_SOULS = Spray("glint", 22, 1.5, 0.035, fall=-0.6)
_PLATES = widget_ids.THIS_CURSE, widget_ids.NEXT_CURSE
_BOLT = 0.3
"""A bolt that raises a monster takes this share of the summoning."""


def draw(frame: Blows, event: Event) -> None:
    canvas, playback, horde = frame.canvas, frame.table.playback, frame.found[widget_ids.HORDE]
    lich = frame.centre(widget_ids.monster(COLUMNS - 1))
    match event:
        case ev.WaveSummoned(wave) if wave > WAVES:
            _entrance(frame, event, horde)
        case ev.WaveSummoned():
            _summoning(frame, event, horde)
        case ev.WaveCleared() if frame.table.traces.dawn:
            _sunrise(frame, horde)
        case ev.WaveCleared():
            staging.draw_banner(canvas, horde, "The wave is beaten", theme.SOUL, playback.passing)
        case ev.Overrun():
            staging.draw_banner(canvas, horde, "Overrun", theme.EMBER, playback.passing)
        case ev.ServantRaised(servant):
            bolt = Strike("lightning", lich, frame.niche(servant), 120, colours=_MAGIC)
            bolt.draw(canvas, frame.progress, playback.flashes)
        case ev.CursesTurned(next_curse=str()):
            plate = frame.centre(widget_ids.NEXT_CURSE)
            Strike("shadow", lich, plate, 70).draw(canvas, frame.progress)
        case ev.CurseLifted(name):
            for place, was in zip(_PLATES, frame.table.traces.curses_before, strict=True):
                if was == name:
                    staging.draw_burst(
                        canvas, frame.centre(place), 90, theme.ARCANE, frame.progress
                    )
        case ev.MonsterDefeated(monster) if monster.is_lich:
            _death(frame, monster, horde)


def _summoning(frame: Blows, wave: ev.WaveSummoned, horde: FRect) -> None:
    """Draw the Lich gathering fire in his hands, and striking each monster out of the ground."""
    canvas, progress, table = frame.canvas, frame.progress, frame.table
    lich, gathered = Looming.behind(horde, table.compact), staging.swell(progress)
    for side in (-1, 1):
        eye = lich.face + Vector2(side * 9.5 * lich.scale, 0)
        brush.glow(canvas, eye, 34, WITCHFIRE, 1.4 * gathered)
        brush.star(canvas, eye, 26 * gathered, _MAGIC.core)
    for column in (0, COLUMNS - 1):
        brush.glow(canvas, lich.hand(column), 90, WITCHFIRE, 1.2 * gathered)
    for monster in wave.monsters:
        begins = raised_at(wave, monster.column) - _BOLT * IMPACT
        grave = frame.niche(monster) + Vector2(0, 50)
        bolt = Strike("lightning", lich.hand(monster.column), grave, 100, colours=_MAGIC)
        bolt.draw(canvas, span(progress, begins, begins + _BOLT))
    which = "the last wave" if wave.wave == table.view.fights else f"wave {wave.wave}"
    opening = 0.5 if table.playback.still else span(progress, 0, 0.55)
    staging.draw_banner(canvas, _foot(horde), f"The Lich summons {which}", WITCHFIRE, opening)


def _entrance(frame: Blows, wave: ev.WaveSummoned, horde: FRect) -> None:
    table, progress = frame.table, frame.progress
    for monster in wave.monsters:
        since = span(progress, raised_at(wave, monster.column), 1)
        staging.draw_shockwave(frame.canvas, frame.niche(monster), 170, _MAGIC, since)
        staging.EMBERS.draw(frame.canvas, frame.niche(monster), 130, _MAGIC, since)
    card = table.view.monster_card(wave.monsters[-1])
    showing = 0.5 if table.playback.still else span(progress, 0, ENTRANCE)
    epithet = "Break his phylacteries, and then break him"
    name = f"The {card.name}"
    staging.draw_title_card(frame.canvas, horde, card.portrait, name, epithet, showing, WITCHFIRE)


def _death(frame: Blows, lich: Monster, horde: FRect) -> None:
    """Draw the Lich dragged from his niche, split by light and blown apart."""
    canvas, progress, playback = frame.canvas, frame.progress, frame.table.playback
    size, middle = min(340, horde.height * 0.62), Vector2(horde.centerx, horde.centery - 40)
    at = frame.niche(lich).lerp(middle, ease(progress * 5))
    strain, since = span(progress, 0.15, LICH_BURSTS), span(progress, LICH_BURSTS, 1)
    staging.draw_spotlight(canvas, horde.inflate(12, 12), [], 0.7)
    if not since:
        brush.glow(canvas, at, size * 0.8, WITCHFIRE, 0.4 + strain)
        tremor = Vector2(scatter(round(progress * 60)) - 0.5, 0) * 18 * strain
        portrait = frame.table.view.monster_card(lich).portrait
        canvas.put(art.bust(portrait, canvas.length(size)), at + tremor)
        for n in range(9):
            grown = staging.ease_out((strain - n / 10) * 4)
            way = brush.heading(n * 137 + 20, size * grown)
            beam = [at + way * (0.08 + 0.2 * step) for step in range(5)]
            brush.blaze(canvas, beam, 20 * grown, _MAGIC, 0.3)
    playback.flashes.draw(canvas, middle, size, WITCHFIRE, since * 2)
    staging.draw_burst(canvas, middle, size * 0.75, WITCHFIRE, since)
    staging.draw_shockwave(canvas, middle, size * 1.2, Colours.of(theme.GOLD), since * 1.3 - 0.2)
    _SOULS.draw(canvas, middle, size * 0.8, _MAGIC, since)
    if since:
        fall = staging.arc(middle - (0, size * 0.35), middle + Vector2(0, size * 0.3), since, 90)
        canvas.icon("crown", fall, size * 0.3, theme.GOLD)
        words = f"The {lich.name} is destroyed"
        staging.draw_banner(canvas, _foot(horde), words, theme.GOLD, min(since, 0.5))


def _sunrise(frame: Blows, horde: FRect) -> None:
    """Draw the Lich blowing away as ash, and the words. The sky draws the sun itself."""
    if frame.table.display.wave <= WAVES:
        face = Looming.behind(horde, frame.table.compact).face + Vector2(0, 70)
        _ASHES.draw(frame.canvas, face, 220, Colours.of(theme.GOLD), span(frame.progress, 0.2, 0.9))
    opening = min(0.5, span(frame.progress, 0.35, 1))
    staging.draw_banner(frame.canvas, _foot(horde), "Dawn breaks", theme.GOLD, opening)


def _foot(horde: FRect) -> FRect:
    """Return the lower part of the stage, where a banner hides neither the Lich nor the sun."""
    return FRect(horde.x, horde.bottom - 170, horde.width, 170)
