"""This module draws a frame of the fighting: the figures' movement, the light and the blows."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.playback import beats, spending
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import IMPACT, Colours, Strike, brush, dice, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Chip

LOOSED = staging.RELEASE / IMPACT
"""The share of an attack's beat at which the weapon is let go."""
CONTACT = 0.5
"""The share of a march at which the shoving begins, if there is any."""
_DIM = 0.56
_MOST_STRIKES = 5


class Fight:
    def __init__(self, table: VanguardTable, geometry: Geometry) -> None:
        self.table, self.geometry, self.display = table, geometry, table.display
        self.event, self.progress = table.playback.event, table.playback.progress
        self.room, self.size = geometry.frame.view, geometry.size
        self.attack = self.display.attack if self.event else None
        self.strikes = self._strikes(self.attack) if self.attack else []
        self.struck = self._struck()
        """How far the strikes have got. They wind up in one event, and land in the next."""

    # Moving the figures

    def shaking(self, canvas: Canvas) -> AbstractContextManager[None]:
        """Return a context in which the board shakes at a heavy blow."""
        if self.strikes:
            return self.strikes[0].shaking(canvas, self.room, self.struck)
        return nullcontext()

    def wave_centre(self, wave: ev.Figure) -> Vector2:
        event, centre = self.event, self.geometry.centre(wave.at)
        if isinstance(event, beats.Marching) and wave.id in event.tracks:
            return self._on_track(event, wave.id)
        if isinstance(event, ev.WaveHit) and event.wave.id == wave.id and event.harmed:
            return centre + staging.shake(self.progress, self.size)
        return centre + self._knock(
            wave.at, attacking=bool(self.attack and self.attack.wave == wave.id)
        )

    def hero_offset(self, name: str, field: Cell) -> Vector2:
        event = self.event
        knock = self._knock(field, attacking=bool(self.attack and self.attack.hero == name))
        if isinstance(event, ev.HeroHealth) and event.hero == name and event.change < 0:
            return knock + staging.shake(self.progress, self.size)
        return knock

    def _knock(self, field: Cell, *, attacking: bool) -> Vector2:
        if not self.attack or self.table.playback.still:
            return Vector2()
        if attacking:
            return self.strikes[0].lean(self.struck)
        if field in self.attack.targets:
            blow = Strike(
                self.attack.look, self.strikes[0].start, self.geometry.centre(field), self.size
            )
            return blow.recoil(self.struck)
        return Vector2()

    def _on_track(self, march: beats.Marching, id: int) -> Vector2:
        track, centre = march.tracks[id], self.geometry.centre
        if not march.shoves or self.progress < CONTACT:
            path = track.walk if march.shoves else track.walk + track.shove[1:]
            walked = self.progress / (CONTACT if march.shoves else 1)
            return staging.along([centre(field) for field in path], walked)
        shoved = span(self.progress, CONTACT, 1)
        here = staging.along([centre(field) for field in track.shove], shoved**0.6)
        if len(track.shove) > 1 and all(id != pusher for pusher, _ in march.shoves):
            here.y -= staging.swell(shoved * 1.5) * self.size * 0.25
        return here

    # Drawing

    def draw_light(self, canvas: Canvas) -> None:
        """Dim all but those who act in the Onslaught."""
        if self.event and self.display.phase == "Onslaught":
            fading_in = isinstance(self.event, ev.PhaseBegan)
            depth = _DIM * (self.progress if fading_in else 1)
            staging.draw_spotlight(canvas, self.room, self._lit(), depth)

    def draw_blows(self, canvas: Canvas) -> None:
        playback = self.table.playback
        for strike in self.strikes:
            if playback.still:
                strike.draw_still(canvas)
            else:
                strike.draw(canvas, self.struck, playback.flashes)
        self._draw_event(canvas)

    def draw_dice(self, canvas: Canvas) -> None:
        """Draw the roll beside the attacker, and the way in which its hits are spent."""
        if not (self.attack and (roll := self.attack.roll)):
            return
        start, end = Vector2(self.strikes[0].start), self.geometry.centre(roll.targets[0])
        tray = dice.tray_for(len(roll.faces), start, self.room)
        figures = [self.geometry.rect(field) for field in roll.targets]
        standing = (
            *(it.at for it in self.display.waves.values()),
            *self.display.positions.values(),
        )
        figures += [self.geometry.rect(it).scale_by(0.8) for it in standing if it]
        tray = self._beside(tray, start, below=start.y >= end.y, avoiding=figures)
        event, rules = self.event, self.table.view.rules
        if isinstance(event, beats.Spending):
            at = self.geometry.centre(event.hit.wave.at)
            plaque = spending.plaque_for(event.hit, self.room)
            attacker = FRect(start - Vector2(self.size / 3), Vector2(self.size / 1.5))
            worst = [tray] * 3  # covering the dice counts for more than covering a figure
            plaque = self._beside(
                plaque, at, below=start.y < at.y, avoiding=[*worst, attacker, *figures]
            )
            spending.draw(canvas, event.hit, roll, rules, tray, plaque, at, self.progress)
        elif event is self.attack or event is self.display.landing:
            rolled = self.progress * 0.8 if event is self.attack else 1
            dice.draw_roll(canvas, roll.faces, roll.accuracy, tray.center, self.room, rolled)

    def _draw_event(self, canvas: Canvas) -> None:
        event, progress, size = self.event, self.progress, self.size
        match event:
            case ev.WaveLeft(how="slain" | "routed"):
                centre = self.geometry.centre(event.wave.at)
                self.table.playback.flashes.draw(
                    canvas, centre, size * 1.6, theme.EMBER, progress * 2
                )
                staging.draw_burst(canvas, centre, size * 1.15, theme.EMBER, progress)
            case ev.HeroHealth(health=0) if self.display.fell_at:
                colour = self.table.view.rules.heroes[event.hero].colour
                staging.draw_burst(canvas, self._at(self.display.fell_at), size, colour, progress)
            case ev.HeroHealth() if event.change > 0:
                healing = Colours.of(theme.SOUL)
                staging.GLINTS.draw(canvas, self._at(event.hero), size, healing, progress)
            case beats.Flight():
                start, end = self._at(event.origin), self._at(event.goal)
                bow = max(0.3, size * 0.7 / max(1, start.distance_to(end)))
                staging.draw_flight(canvas, start, end, size * 0.4, theme.SOUL, progress, bow=bow)
                if event.label:
                    label = Chip(event.label, theme.SOUL, size=theme.SMALL, solid=True)
                    x, y = start.lerp(end, 0.5)
                    label.draw_at(canvas, (x, y))
            case beats.Marching() if CONTACT < progress < 1:
                for pusher, pushed in event.shoves:
                    self._draw_shove(
                        canvas, self._on_track(event, pusher), self._on_track(event, pushed)
                    )

    def _draw_shove(self, canvas: Canvas, pusher: Vector2, pushed: Vector2) -> None:
        shoved, contact = span(self.progress, CONTACT, 1), pusher.lerp(pushed, 0.5)
        colours = Colours.of(theme.GOLD)
        brush.star(canvas, contact, self.size * 0.6 * (1 - shoved), colours.main, 10)
        brush.star(canvas, contact, self.size * 0.4 * (1 - shoved), colours.core, 10)
        staging.SPARKS.draw(canvas, contact, self.size * 0.8, colours, shoved)

    def _lit(self) -> Iterator[tuple[Vector2, float]]:
        event, radius = self.event, self.size * 0.72
        if isinstance(event, beats.Marching):
            acting = list(event.tracks) if event.attacker is None else [event.attacker]
            for id in {*acting, *(id for pair in event.shoves for id in pair)}:
                yield self.wave_centre(self.display.waves[id]), radius
        elif self.attack:
            yield Vector2(self.strikes[0].start), radius
            for field in self.attack.targets:
                yield self.geometry.centre(field), self.geometry.rect(field).width * 0.72
        if isinstance(event, beats.Collapse):
            yield self._at(self.display.church_cell), radius * 2.4
        elif isinstance(event, ev.HeroHealth):
            yield self._at(event.hero), radius
        elif isinstance(event, ev.Fired | ev.WaveChanged | ev.WaveSpawned) and event.wave:
            yield self._at(event.wave.at), radius * 1.4
        elif isinstance(event, ev.WavesMoved):
            yield from ((self._at(at), radius * 1.4) for _, path in event.paths for at in path)
        elif isinstance(event, ev.MarksChanged):
            yield from ((self._at(ruin), radius) for ruin in event.shelled)

    # Places

    def _strikes(self, attack: beats.Attack) -> list[Strike]:
        ends = [self.geometry.centre(field) for field in attack.aims[:_MOST_STRIKES]]
        if attack.roll and attack.roll.origin:
            start = self.geometry.centre(attack.roll.origin)
        elif attack.roll and attack.roll.victim:  # an ambush, from the ruin itself
            start = ends[0] + Vector2(-0.9, 0.2) * self.size
        else:
            start = self._at(attack.hero or attack.origin or self.display.church_cell)
        size, splash = self.size * (1.15 if attack.splash else 1), attack.splash * self.size
        return [Strike(attack.look, start, end, size, splash) for end in ends]

    def _struck(self) -> float:
        if self.event is self.attack:
            return IMPACT * self.progress
        return IMPACT + (1 - IMPACT) * self.progress if self.event is self.display.landing else 1

    def _at(self, place: Cell | str) -> Vector2:
        """Return the middle of a field, or of a hero's token."""
        if isinstance(place, Cell):
            return self.geometry.centre(place)
        field = self.display.positions[place] or self.display.fell_at
        return self.geometry.stand(place, field or self.display.church_cell)

    def _beside(self, box: FRect, figure: Vector2, *, below: bool, avoiding: list[FRect]) -> FRect:
        """Return a box moved next to a figure, on the first side where it covers the least."""
        down = Vector2(0, (self.size * 0.72 + box.height / 2) * (1 if below else -1))
        across = Vector2(self.size * 0.72 + box.width / 2, 0)
        corners = (high + wide for high in (down, -down) for wide in (across, -across))
        sides = (down, -down, across, -across, *corners, down * 2, -down * 2)
        covered = [*avoiding, FRect(figure - Vector2(self.size / 2), Vector2(self.size))]
        places = (box.move_to(center=figure + side).clamp(self.room) for side in sides)
        return min(places, key=lambda place: len(place.collidelistall(covered)))
