"""The table of looks, and the strike that draws an attack in one of them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from dawnhold.engine.cards import Look
from dawnhold.ui.table.staging import brush, elements, weapons
from dawnhold.ui.table.staging.beat import Beat
from dawnhold.ui.table.staging.brush import Colours
from dawnhold.ui.table.staging.light import Flashes
from dawnhold.ui.table.staging.motion import ease_out, freeze, shaken, span, swell
from dawnhold.ui.table.staging.particles import (
    EMBERS,
    GLINTS,
    SHARDS,
    SPARKS,
    Spray,
    draw_shockwave,
)
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.sound import Effect

RELEASE, IMPACT = 0.2, 0.48
"""A strike winds up until the first of these shares of its time, and lands at the second."""
HAND_TO_HAND: tuple[Look, ...] = "swing", "smash", "thrust", "lunge"


@dataclass(frozen=True)
class LookStyle:
    motion: Callable[[Canvas, Beat], None]
    colours: Colours
    debris: Spray
    sound: Effect
    weight: float = 2
    """How far the view shakes at the impact, in units."""
    step: float = -0.12
    """How far the attacker moves toward the target, in its own widths. A gun kicks back."""


_STEEL = Colours("#ffffff", "#cfe3ff", "#5c7fc0")
_STONE = Colours("#fff3cf", "#f0b24a", "#6e4a2c")
_BRONZE = Colours("#ffffff", "#ffd98a", "#b06f28")
_GORE = Colours("#ffe2dc", "#f0384c", "#6c0f22")
_FEATHER = Colours("#ffffff", "#eadfc4", "#8a7a58")
_ION = Colours("#f2ffff", "#4fdcff", "#1668c8")
_BLAST = Colours("#fff6c8", "#ffa12e", "#c2381c")
_SPARK = Colours("#ffffff", "#ffef6e", "#8a63ff")
_ACID = Colours("#f4ffc4", "#a4ec32", "#2f7420")
_WIND = Colours("#f0fffb", "#8fe3d4", "#2f6484")
_FLAME = Colours("#ffec9a", "#ff8a24", "#cf2a1a")
_ICE = Colours("#f4fdff", "#8fd2ff", "#2f62b8")
_LIGHT = Colours("#ffffff", "#ffe9a0", "#e0a83c")
_GLOOM = Colours("#eedcff", "#a95cff", "#3c1670")
_DRAGON = Colours("#fffbe0", "#ff7a1c", "#a8142c")

_SPLINTERS = Spray("spark", 8, 1.3, 0.06, spread=80)
_DROPS = Spray("drop", 10, 1.15, 0.07, fall=0.7)
_CINDERS = Spray("ember", 16, 1.6, 0.05, fall=-0.6)

LOOKS: dict[Look, LookStyle] = {
    "swing": LookStyle(weapons.swing, _STEEL, SPARKS, "swing", 3, step=0.25),
    "smash": LookStyle(weapons.smash, _STONE, SHARDS, "smash", 8, step=0.25),
    "thrust": LookStyle(weapons.thrust, _BRONZE, _SPLINTERS, "thrust", 3, step=0.35),
    "lunge": LookStyle(weapons.lunge, _GORE, _DROPS, "lunge", 4, step=0.6),
    "arrow": LookStyle(weapons.arrow, _FEATHER, _SPLINTERS, "arrow", 0, step=0),
    "shot": LookStyle(weapons.shot, _ION, SPARKS, "shot"),
    "rocket": LookStyle(weapons.rocket, _BLAST, _CINDERS, "rocket", 9),
    "lightning": LookStyle(elements.lightning, _SPARK, GLINTS, "lightning", 3),
    "acid": LookStyle(elements.acid, _ACID, _DROPS, "acid", 0, step=0.15),
    "storm": LookStyle(elements.storm, _WIND, Spray("shard", 9, 1.2, 0.05, -0.9), "storm", 3, 0),
    "fire": LookStyle(elements.fire, _FLAME, EMBERS, "fire", 3),
    "frost": LookStyle(elements.frost, _ICE, Spray("glint", 9, 1.2, fall=0.4), "frost", 3, 0),
    "holy": LookStyle(elements.holy, _LIGHT, GLINTS, "holy", step=0),
    "shadow": LookStyle(elements.shadow, _GLOOM, EMBERS, "shadow", step=0),
    "breath": LookStyle(elements.breath, _DRAGON, _CINDERS, "breath", 7, step=0.2),
}


@dataclass(frozen=True)
class Strike:
    """An attack from one point on another. It reads best over 0.6 to 0.9 seconds."""

    look: Look
    start: Point
    end: Point
    size: float
    """A figure's width, to which everything is scaled."""
    splash: float = 0
    """The radius of the area that is struck, if that is more than one figure."""
    colours: Colours | None = None
    """These replace the look's own, as for a breath of frost."""

    def draw(self, canvas: Canvas, progress: float, flashes: Flashes | None = None) -> None:
        """Draw the attack, which stands still for an instant as it lands."""
        if not 0 < progress < 1:
            return
        style, beat = LOOKS[self.look], self._beat(progress)
        if flashes:
            flashes.draw(canvas, self.end, self.size * 1.5, beat.colours.main, beat.after * 2.5)
        style.motion(canvas, beat)
        draw_shockwave(canvas, self.end, self.splash, beat.colours, beat.after)
        style.debris.draw(canvas, self.end, self.size, beat.colours, beat.after, beat.angle)

    def draw_still(self, canvas: Canvas) -> None:
        """Draw a pointer from the attacker to the target, for when motion is reduced."""
        beat = self._beat(1)
        tip = beat.end - beat.way * self.size * 0.25
        barbs = [tip - beat.way.rotate(turn) * self.size * 0.3 for turn in (-28, 28)]
        canvas.line(beat.muzzle, barbs[0].lerp(barbs[1], 0.5), beat.colours.main, 4)
        brush.polygon(canvas, [tip, *barbs], beat.colours.main, theme.INK)
        brush.ring(canvas, self.end, self.splash, 2, beat.colours.main)

    def lean(self, progress: float) -> Vector2:
        """Return how far the attacker is from its place."""
        beat, step = self._beat(progress), LOOKS[self.look].step
        if step < 0:
            return beat.way * self.size * step * ease_out(beat.fly * 3) * (1 - beat.after)
        out = beat.fly**2 * 1.4 - 0.4 * beat.wind
        return beat.way * self.size * step * out * (1 - span(beat.after, 0.15, 0.8))

    def recoil(self, progress: float) -> Vector2:
        """Return how far the target is knocked from its place."""
        beat = self._beat(progress)
        return beat.way * self.size * 0.16 * swell(beat.after**0.5)

    def shaking(self, canvas: Canvas, room: FRect, progress: float) -> AbstractContextManager[None]:
        """Return a context in which what is drawn shakes by the weight of the blow."""
        return shaken(canvas, room, span(progress, IMPACT, 0.8), LOOKS[self.look].weight)

    def _beat(self, progress: float) -> Beat:
        time = freeze(progress, IMPACT + 0.03)
        stages = span(time, 0, RELEASE), span(time, RELEASE, IMPACT), span(time, IMPACT, 1)
        colours = self.colours or LOOKS[self.look].colours
        return Beat(Vector2(self.start), Vector2(self.end), self.size, colours, *stages)
