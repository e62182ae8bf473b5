"""The acts that do harm: a blow from a figure, and an eruption from the ground."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.cards import Look
from dawnhold.ui.table import staging
from dawnhold.ui.table.duel.act import Act, Shot
from dawnhold.ui.table.staging import IMPACT, LOOKS, Colours, Spray, Strike, brush, span, swell
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.sound import Effect

_BUBBLES = Spray("drop", 9, 0.6, 0.09, fall=-0.9)
_GLANCES = Spray("spark", 9, 1.1, spread=150)
Ground = Literal["flames", "fumes", "spikes"]


def draw_aim(canvas: Canvas, frame: Frame, start: Vector2, end: Vector2, progress: float) -> None:
    """Draw a dotted line to a target, and brackets round both ends, for while the dice roll."""
    dots = round(start.distance_to(end) / 16)
    for n in range(round(dots * staging.ease_out(progress * 3))):
        at = start.lerp(end, n / dots)
        if min(at.distance_to(start), at.distance_to(end)) > frame.size * 0.45:
            brush.dot(canvas, at, 5.5, theme.INK)
            brush.dot(canvas, at, 4, theme.EMBER)
    brush.glow(canvas, end, frame.size, theme.EMBER, 0.4)
    draw_brackets(canvas, around(start, frame.size * 1.1), theme.GOLD)
    draw_brackets(canvas, around(end, frame.size * 1.1), theme.EMBER)


@dataclass(frozen=True)
class Blow(Act):
    """An attack or a spell, from one cell on some others."""

    look: Look
    source: Cell
    targets: tuple[Cell, ...]
    blocked: tuple[Cell, ...] = ()
    """The targets that take no damage from it."""
    missed: bool = False
    critical: bool = False
    splash: float = 0
    """The radius in cells of a blast, which is aimed at the first target alone."""

    lands = IMPACT + 0.02

    @property
    def seconds(self) -> float:
        return 1.05 if self.missed or self.blocked else 0.85

    @property
    def cells(self) -> Sequence[Cell]:
        return self.source, *self.targets

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        loosed = staging.RELEASE, LOOKS[self.look].sound
        if self.missed:
            return (loosed,)
        return loosed, (self.lands, "block" if self.blocked == self.targets else "hit")

    def offset(self, cell: Cell, shot: Shot) -> Vector2:
        progress = shot.progress
        if cell == self.source:
            strike, home = self._strike(self.targets[0], shot), shot.frame.centre(cell)
            if len(self.targets) > 1 or cell in self.targets:
                return Vector2(0, -0.12 * shot.size * swell(span(progress, 0, IMPACT)))
            out = ease(span(progress, 0, 0.3)) * (1 - ease(span(progress, 0.72, 1)))
            return home.lerp(strike.start, out) - home + strike.lean(progress)
        if cell not in self.targets or cell in self.blocked:
            return Vector2()
        if self.missed:
            return -self._aside(cell, shot) * 0.7 * staging.ease_out(swell(span(progress, 0.3, 1)))
        return self._strike(cell, shot).recoil(progress)

    def jolt(self, progress: float) -> tuple[float, float]:
        harmless = self.missed or self.blocked == self.targets
        weight = 0 if harmless else 9 if self.critical else LOOKS[self.look].weight
        return span(progress, IMPACT, 0.8), weight

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        after = span(shot.progress, IMPACT, 1)
        for target in self.targets[:1] if self.splash else self.targets:
            strike, centre = self._strike(target, shot), shot.frame.centre(target)
            if shot.still:
                strike.draw_still(canvas)
            elif not (self.missed or target in self.blocked):
                strike.draw(canvas, shot.progress, shot.flashes)
            elif shot.progress < IMPACT:
                strike.draw(canvas, shot.progress)
            elif self.missed:
                self._draw_passing(canvas, strike, after)
            if self.critical:
                gold = Colours.of(theme.GOLD)
                staging.draw_shockwave(canvas, centre, shot.size * 1.9, gold, after)
        for target in self.blocked:
            self._draw_shield(canvas, target, shot)
        for target in (self.targets if self.missed else self.blocked) if after else ():
            word, age = "Miss" if self.missed else "Blocked", 0.5 if shot.still else after
            above = around(shot.frame.centre(target) - (0, shot.size * 0.55), 160, 44)
            at = above.clamp(shot.frame.view).center
            staging.draw_number(canvas, word, at, theme.STEEL, age, theme.BANNER)

    def _strike(self, target: Cell, shot: Shot) -> Strike:
        start, end = shot.frame.centre(self.source), shot.frame.centre(target)
        if target == self.source:
            start = end - (shot.size * 0.3, shot.size)
        elif self.look in staging.HAND_TO_HAND and len(self.targets) == 1 and not shot.still:
            start = end.move_towards(start, shot.frame.size * 1.25)
        if self.missed and not shot.still:
            end += self._aside(target, shot)
        return Strike(self.look, start, end, shot.size, self.splash * shot.frame.size)

    def _aside(self, target: Cell, shot: Shot) -> Vector2:
        """Return how far wide of its target a miss goes."""
        way = shot.frame.centre(target) - shot.frame.centre(self.source)
        return way.normalize().rotate(90) * shot.frame.size * 0.5

    def _draw_passing(self, canvas: Canvas, strike: Strike, after: float) -> None:
        """Draw the wind of a blow that has met nothing."""
        end = Vector2(strike.end)
        way = (end - strike.start).normalize() * strike.size
        for n in (-1, 0, 1):
            head = end + way * (0.3 + staging.ease_out(after)) + way.rotate(90) * n * 0.13
            width = strike.size * 0.1 * (1 - after)
            brush.streak(canvas, head - way * (1.2 - abs(n) * 0.4), head, width, theme.STEEL)

    def _draw_shield(self, canvas: Canvas, target: Cell, shot: Shot) -> None:
        if shot.progress < 0.36:
            return
        centre, size = shot.frame.centre(target), shot.size
        at = centre.move_towards(shot.frame.centre(self.source), size * 0.22)
        brush.glow(canvas, at, size, theme.SKY, 0.7)
        canvas.icon("shield", at, size * 0.92, theme.INK)
        canvas.icon("shield", at, size * 0.8, theme.STEEL)
        back, steel = (at - centre).as_polar()[1], Colours.of(theme.STEEL)
        _GLANCES.draw(canvas, at, size, steel, span(shot.progress, IMPACT, 1), back)


@dataclass(frozen=True)
class Eruption(Act):
    """Harm that comes out of the ground or the body: a room, a trap, a poison or a curse."""

    kind: Ground
    targets: tuple[Cell, ...]
    colours: Colours
    sound: Effect

    lands = 0.25

    @classmethod
    def of(cls, look: Look, targets: tuple[Cell, ...], colour: str | None = None) -> "Eruption":
        """Return the eruption that is most like a look."""
        burning = look in ("fire", "rocket", "breath", "holy", "lightning")
        sharp = look in (*staging.HAND_TO_HAND, "arrow", "frost")
        kind: Ground = "flames" if burning else "spikes" if sharp else "fumes"
        colours = Colours.of(colour) if colour else LOOKS[look].colours
        return cls(kind, targets, colours, LOOKS[look].sound)

    @property
    def cells(self) -> Sequence[Cell]:
        return self.targets

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return ((0, self.sound),)

    def offset(self, cell: Cell, shot: Shot) -> Vector2:
        hurt = span(shot.progress, self.lands, 1) if cell in self.targets else 0
        return staging.shake(hurt, shot.size)

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        progress = 0.4 if shot.still else shot.progress
        grown = staging.ease_out(progress * 4) * (1 - ease(span(progress, 0.6, 1)))
        draw = {"flames": self._flames, "fumes": self._fumes, "spikes": self._spikes}[self.kind]
        for target in self.targets:
            centre = shot.frame.centre(target)
            brush.glow(canvas, centre, shot.size * 1.2, self.colours.main, grown * 0.7)
            draw(canvas, centre, shot.size, grown, progress)

    def _flames(self, canvas: Canvas, at: Vector2, size: float, grown: float, time: float) -> None:
        for n in (-2, 2, -1, 1, 0):
            foot = at + Vector2(n * 0.19, 0.5) * size
            tall = size * grown * (1.3 - 0.22 * abs(n)) * (0.8 + 0.3 * staging.scatter(n))
            sways = (brush.heading(time * 800 + n * 70 - k * 65, k * size * 0.02) for k in range(7))
            tongue = [foot + Vector2(sway.x, -tall * k / 6) for k, sway in enumerate(sways)]
            for colour, width in zip(reversed(self.colours), (0.3, 0.21, 0.09), strict=True):
                brush.stroke(canvas, tongue, size * width * grown, colour, 0.25)
        staging.EMBERS.draw(canvas, at, size, self.colours, time)

    def _fumes(self, canvas: Canvas, at: Vector2, size: float, grown: float, time: float) -> None:
        for n in range(7):
            spot = at + brush.heading(n * 51 + time * 90, size * (0.25 + 0.25 * time))
            spot.y -= size * 0.3 * time
            brush.puff(canvas, spot, size * 0.38, self.colours[1 + n % 2], grown * 0.7)
        _BUBBLES.draw(canvas, at, size, self.colours, time)

    def _spikes(self, canvas: Canvas, at: Vector2, size: float, grown: float, time: float) -> None:
        for n in (-2, 2, -1, 1, 0):
            foot, half = at + Vector2(n * 0.2, 0.5) * size, Vector2(size * 0.1, 0)
            tip = foot + brush.heading(n * 9 - 90, size * grown * (1.05 - 0.13 * abs(n)))
            brush.polygon(canvas, [foot - half, tip, foot + half], theme.STEEL, theme.INK)
            brush.polygon(canvas, [foot, tip, foot + half], self.colours.deep)
        staging.SHARDS.draw(canvas, at, size * 0.8, self.colours, time)
