"""One instant of an attack, as the function that draws its motion sees it."""

from dataclasses import dataclass

from pygame import Vector2

from dawnhold.ui.table.staging.brush import Colours
from dawnhold.ui.table.staging.motion import span


@dataclass(frozen=True)
class Beat:
    """An attack winds up, flies and lands. `wind`, `fly` and `after` go from 0 to 1 in turn."""

    start: Vector2
    end: Vector2
    size: float
    """A figure's width."""
    colours: Colours
    wind: float
    fly: float
    after: float

    @property
    def way(self) -> Vector2:
        """The unit vector toward the target. It is downward for an attack from nowhere."""
        return (self.end - self.start).normalize() if self.end != self.start else Vector2(0, 1)

    @property
    def angle(self) -> float:
        return self.way.as_polar()[1]

    @property
    def distance(self) -> float:
        return self.start.distance_to(self.end)

    @property
    def muzzle(self) -> Vector2:
        """The point on the attacker's edge from which a missile leaves."""
        return self.start + self.way * self.size * 0.35

    @property
    def flying(self) -> bool:
        return self.fly > 0 and not self.after

    @property
    def left(self) -> float:
        """How much of the effect still shows. It is 1 until just after the impact, then fades."""
        return 1 - span(self.after, 0.2, 1)

    def at(self, share: float, aside: float = 0) -> Vector2:
        """Return the point a share of the way to the target, and some figures' widths aside."""
        ahead = self.muzzle + (self.end - self.muzzle) * share
        return ahead + self.way.rotate(90) * aside * self.size
