"""This module draws what lies on fields: prizes, hidden finds, turrets, traps and shell marks."""

from collections.abc import Container, Iterable, Mapping

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.events import Device
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip

_SHELL = "#ff4a30"
_TARGET = vector.path(vector.circle(50, 50, 38), stroke=_SHELL, width=5) + vector.path(
    "M50 2V24M50 76V98M2 50H24M76 50H98", stroke=_SHELL, width=6
)
_TOWER = "M12 92V20H8V6H26V14H41V6H59V14H74V6H92V20H88V92Z"
_PIT = vector.path(vector.circle(50, 50, 44), "#140c0a", "#6a4a30", 8)
_FIND_CORNER, _DEVICE_CORNER = Vector2(0.33, 0.33), Vector2(-0.35, 0.14)


def draw_medallion(canvas: Canvas, centre: Vector2, size: float, icon: str, colour: str) -> None:
    canvas.glow(centre, size * 1.1, colour, 0.6)
    canvas.disc(centre, size * 0.5, colour, theme.INK)
    canvas.disc(centre, size * 0.44, theme.darker(colour, 0.8))
    canvas.icon(icon, centre, size * 0.68, theme.lighter(colour, 0.4))


def draw_sites(
    canvas: Canvas,
    geometry: Geometry,
    sites: Mapping[Cell, str | None],
    rules: Cards,
    taken: Container[Cell | None],
) -> None:
    """Draw each prize, and a lantern on each hidden find. On a `taken` Ruin a prize is a badge."""
    size = geometry.size
    for ruin, prize in sites.items():
        centre = geometry.centre(ruin)
        corner = centre + _FIND_CORNER * size
        if not prize:
            draw_badge(canvas, corner, size, theme.PAPER, icon="lantern-flame")
            continue
        relic = rules.relics.get(prize)
        icon, colour = (relic.icon, theme.GOLD) if relic else (rules.prizes[prize].icon, theme.SOUL)
        if ruin in taken:
            draw_badge(canvas, corner, size, colour, icon=icon)
        else:
            draw_medallion(canvas, centre, size * 0.56, icon, colour)


def draw_devices(
    canvas: Canvas,
    geometry: Geometry,
    devices: Iterable[Device],
    rules: Cards,
    taken: Container[Cell | None],
) -> None:
    """Draw each turret and trap in its builder's colour. On a `taken` field it is a badge."""
    size = geometry.size
    for device in devices:
        centre = geometry.centre(device.at)
        icon, colour = rules.powers[device.name].icon, rules.heroes[device.hero].colour
        if device.at in taken:
            draw_badge(canvas, centre + _DEVICE_CORNER * size, size * 1.15, colour, icon=icon)
            continue
        tower = vector.path(_TOWER, theme.darker(colour, 0.72), colour, 5)
        canvas.shape(tower if device.range else _PIT, around(centre, size * 0.74), (100, 100))
        canvas.icon(icon, centre + Vector2(0, size * 0.03), size * 0.46, theme.lighter(colour, 0.4))
        if not device.range:
            draw_badge(canvas, centre + _FIND_CORNER * size, size, colour, text=str(device.dice))


def draw_reach(canvas: Canvas, geometry: Geometry, turret: Device, colour: str) -> None:
    """Outline the lane fields that a turret can shoot at."""
    ranges = geometry.board.ranges(turret.at)
    for field in geometry.board.lane_of:
        if ranges[field] <= turret.range:
            canvas.box(geometry.frame.rect(field, 0.05), colour, colour, 6, 0.3, 2)


def draw_marks(canvas: Canvas, geometry: Geometry, ruins: Iterable[Cell]) -> None:
    for ruin in ruins:
        canvas.box(geometry.frame.rect(ruin, 0.03), _SHELL, _SHELL, 4, 0.3, 2)
        canvas.shape(_TARGET, geometry.rect(ruin), (100, 100))


def draw_shell_damage(
    canvas: Canvas, geometry: Geometry, marks: Mapping[Cell, int], heroes: Container[Cell | None]
) -> None:
    """Draw each mark's damage. A hero who stands on one gets the target drawn over them."""
    size = geometry.size
    for ruin, damage in marks.items():
        x, y = geometry.centre(ruin)
        if ruin in heroes:
            canvas.shape(_TARGET, around((x, y), size * 1.12), (100, 100))
        else:
            Chip(f"−{damage}", theme.EMBER, size=size * 0.2, solid=True).draw_at(canvas, (x, y))
