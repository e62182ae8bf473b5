"""The acts in which something ends: a kill, a breakage, and the fall of a leader."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.ui.table import staging
from dawnhold.ui.table.duel.act import Act, Locate, Shot
from dawnhold.ui.table.staging import Colours, brush, ease_out, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.sound import Effect

_CROWN = (
    (theme.GOLD, ((-0.4, 0.25), (-0.5, -0.25), (-0.22, 0), (0, -0.38), (0.22, 0), (0.5, -0.25),
                  (0.4, 0.25))),
    (theme.DARK_GOLD, ((-0.42, 0.15), (0.42, 0.15), (0.4, 0.3), (-0.4, 0.3))),
    (theme.BLOOD, ((0, -0.1), (0.08, 0), (0, 0.1), (-0.08, 0))),
)  # fmt: skip


@dataclass(frozen=True)
class Burst(Act):
    """A figure or a thing that trembles and flies to pieces, and the icon that rises from it."""

    at: Cell
    colour: str
    icon: str = "skull"
    sound: Effect = "burst"

    lands = 0.18

    @property
    def seconds(self) -> float:
        return 0.8

    @property
    def cells(self) -> Sequence[Cell]:
        return (self.at,)

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return ((self.lands, self.sound),)

    def offset(self, cell: Cell, shot: Shot) -> Vector2:
        return staging.shake(shot.progress if cell == self.at else 0, shot.size)

    def jolt(self, progress: float) -> tuple[float, float]:
        return span(progress, self.lands, 0.6), 5

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        centre, age = shot.frame.centre(self.at), span(shot.progress, self.lands, 1)
        staging.draw_burst(canvas, centre, shot.size * 1.15, self.colour, age)
        if age > 0.15:
            risen = centre - (0, 0 if shot.still else shot.size * 0.3 * ease_out(age))
            canvas.icon(self.icon, risen + Vector2(0, 3), shot.size * 0.66, theme.INK)
            canvas.icon(self.icon, risen, shot.size * 0.6, theme.IVORY)


@dataclass(frozen=True)
class Downfall(Act):
    """A leader cracks with light in the dark and bursts, and a crown rolls away."""

    at: Cell
    colour: str

    lands = 0.45

    @property
    def seconds(self) -> float:
        return 1.7

    @property
    def cells(self) -> Sequence[Cell]:
        return (self.at,)

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return (0, "omen"), (self.lands, "boss_death")

    def offset(self, cell: Cell, shot: Shot) -> Vector2:
        strain = shot.progress / self.lands if cell == self.at else 0
        return brush.heading(strain * 2600, shot.size * 0.07 * strain * (strain < 1))

    def jolt(self, progress: float) -> tuple[float, float]:
        return span(progress, self.lands, 0.85), 13

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        centre, size, room = shot.frame.centre(self.at), shot.size, shot.frame.view
        strain, age = span(shot.progress, 0, self.lands), span(shot.progress, self.lands, 1)
        gold = Colours.of(theme.GOLD)
        staging.draw_spotlight(canvas, room, [(centre, size * 1.3)], 0.7 * ease_out(strain * 2))
        for n in range(9):
            grown = ease_out(span(strain, n / 12, n / 12 + 0.3)) * (1 - span(age, 0, 0.3))
            way = brush.heading(n * 160 + strain * 14, size)
            ray = [centre + way * (0.25 + grown * (1.4 + n % 3 * 0.6) * k / 4) for k in range(5)]
            brush.blaze(canvas, ray, size * 0.13 * grown, gold, 0.3)
        shot.flashes.draw(canvas, centre, size * 2.5, theme.GOLD, age * 2.5)
        staging.draw_shockwave(canvas, centre, size * 4, gold, age * 1.2)
        staging.draw_burst(canvas, centre, size * 1.9, self.colour, age)
        if age:
            side = 1 if centre.x < room.centerx else -1
            rest, thrown = centre + Vector2(side * 1.1, 0.2) * size, span(age, 0, 0.7)
            crown = staging.arc(centre - (0, size * 0.4), rest, thrown, size)
            brush.glow(canvas, crown, size * 0.9, theme.GOLD, 0.7)
            brush.figure(canvas, _CROWN, crown, side * 385 * thrown, size * 0.75)


@dataclass(frozen=True)
class Epitaph(Act):
    """The title card that names a fallen leader."""

    portrait: str
    name: str
    words: str
    colour: str

    @property
    def seconds(self) -> float:
        return 1.6

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        staging.draw_spotlight(canvas, shot.frame.view, [], 0.7)

    def draw_over_all(self, canvas: Canvas, shot: Shot, locate: Locate) -> None:
        room, progress = canvas.visible.scale_by(1, 0.8), 0.5 if shot.still else shot.progress
        staging.draw_title_card(
            canvas, room, self.portrait, self.name, self.words, progress, self.colour
        )
