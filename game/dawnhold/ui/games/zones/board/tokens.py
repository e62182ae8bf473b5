"""Draws units and Fortifications with their badges. `size` is the size of a zone."""

from pygame import FRect, Vector2

from dawnhold.games.zones.cards.models import EVERY_UNIT, MOST_EQUIPPED, Cards, Face
from dawnhold.games.zones.pieces import Stack, Unit
from dawnhold.ui.games.zones.faces import draw_stat, portrait_of
from dawnhold.ui.games.zones.stamps import stamp
from dawnhold.ui.games.zones.style import (
    ACTION_ICONS,
    KIND_COLOURS,
    SEAT_COLOURS,
    SEAT_SHAPES,
    STATUSES,
)
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_STONE = "#7b839b", "#3d4358"
_WOUNDED = "#ffb3b3"
_BATTLEMENTS = "M20 {y}v-9h12v5h12v-5h12v5h12v-5h12v9Z"


def action_icons_left(unit: Unit) -> list[str]:
    spent = unit.moved, unit.attacked, unit.played
    return [
        icon for icon, done in zip(ACTION_ICONS, spent, strict=True) if not (done or unit.waiting)
    ]


def draw_figure(
    canvas: Canvas,
    card: Face,
    seat: int,
    centre: Vector2,
    size: float,
    opacity: float = 1,
    zoom: float = 1,
) -> None:
    portrait, spot = portrait_of(card), centre - (0, size * 0.07)
    canvas.token(portrait, SEAT_COLOURS[seat], SEAT_SHAPES[seat], spot, size * 0.84, opacity, zoom)


def draw_unit(
    canvas: Canvas, unit: Unit, rules: Cards, centre: Vector2, size: float, *, acting: bool
) -> None:
    cards = (rules.faces[name] for name in (unit.card, *unit.equipment))
    stamp(canvas, around(centre, size), _paint_unit, unit, acting, *cards)


def _paint_unit(
    canvas: Canvas, zone: FRect, unit: Unit, acting: bool, own: Face, *equipment: Face
) -> None:
    """Paint a unit, with equipment on its left, statuses on its right and totals below."""
    centre, size, left = Vector2(zone.center), zone.width, action_icons_left(unit)
    faded = (acting and not left) or not unit.health
    draw_figure(canvas, own, unit.seat, centre, size, 0.62 if faded else 1)
    side = 0.225 if len(equipment) < MOST_EQUIPPED else 0.18
    for number, card in enumerate(equipment):
        spot = centre + Vector2(side / 2 - 0.475, side * (number + 0.5) - 0.475) * size
        colour = KIND_COLOURS[card.kind]
        canvas.box(around(spot, size * side), theme.darker(colour, 0.85), colour, size * 0.04)
        canvas.icon(card.icon, spot, size * side * 0.78, theme.lighter(colour, 0.4))
    side = 0.225 if len(unit.statuses) <= 2 else 0.19
    for number, (status, _) in enumerate(unit.statuses):
        icon, colour = STATUSES[status]
        column, row = divmod(number, 3)  # a fourth goes beside the third
        place = 0.475 - side * (column + 0.5), side / 2 - 0.475 + side * 0.93 * (row + 2 * column)
        spot = centre + Vector2(place) * size
        canvas.disc(spot, size * side / 2, colour, theme.INK)
        canvas.icon(icon, spot, size * side * 0.7, theme.INK)
    if unit.kind == "Character":
        crown = centre + Vector2(0, -0.43) * size
        canvas.disc(crown, size * 0.105, theme.INK, theme.GOLD)
        canvas.icon("crown", crown, size * 0.15, theme.GOLD)
    if acting:
        _draw_actions_left(canvas, ["hourglass"] if unit.waiting else left, centre, size)
    _draw_movement_and_reach(canvas, unit, own, centre, size)
    _draw_totals(canvas, unit, own, centre, size)


def draw_stack(
    canvas: Canvas, stack: Stack, seat: int, rules: Cards, centre: Vector2, size: float
) -> None:
    """Draw Fortifications as a tower with a storey for each card."""
    colour, storeys = SEAT_COLOURS[seat], len(stack.cards)
    height = 27 if storeys > 2 else 34 if storeys > 1 else 46
    ground = 56 + storeys * height / 2
    body = vector.gradient("g", *_STONE)
    body += vector.path(vector.box(12, ground - 5, 76, 8, 4), theme.INK, opacity=0.55)
    for number in range(storeys):
        wall = vector.box(22, ground - (number + 1) * height, 56, height, 2)
        body += vector.path(wall, "url(#g)", theme.INK, 2)
    body += vector.path(_BATTLEMENTS.format(y=ground - storeys * height), colour, theme.INK, 2)
    canvas.shape(body, around(centre, size), (100, 100))
    for number, name in enumerate(stack.cards):
        spot = centre + Vector2(0, ground - (number + 0.5) * height - 50) * size / 100
        canvas.icon(rules.faces[name].icon, spot + Vector2(0, 1.5), size * height / 128, theme.INK)
        canvas.icon(rules.faces[name].icon, spot, size * height / 128, theme.TEXT)
    badge = centre + Vector2(0.33, 0.31) * size
    shape = vector.path(SEAT_SHAPES[seat], colour, theme.INK, 8)
    canvas.shape(shape, around(badge, size * 0.3), (100, 100))
    canvas.text(str(storeys), badge, size * 0.19, theme.INK, "bold", 0.5)


def _draw_actions_left(canvas: Canvas, icons: list[str], centre: Vector2, size: float) -> None:
    if not icons:
        return
    middle, pitch = centre + Vector2(0, 0.17) * size, size * 0.125
    canvas.box(around(middle, pitch * len(icons) + size * 0.02, size * 0.16), theme.INK, radius=99)
    for number, icon in enumerate(icons):
        spot = middle + Vector2(pitch * (number - (len(icons) - 1) / 2), 0)
        canvas.icon(icon, spot, size * 0.115, theme.GOLD)


def _draw_movement_and_reach(
    canvas: Canvas, unit: Unit, printed: Face, centre: Vector2, size: float
) -> None:
    """Draw two tabs on top of a unit's totals, with movement on the left and reach on the right."""
    text_size = round(size * 0.17)
    for stat, way in (("movement", -1), ("reach", 1)):
        total = getattr(unit.totals, stat)
        usual = getattr(printed, stat) + getattr(EVERY_UNIT.stats, stat)
        width = size * (0.2 + 0.085 * len(str(total)))
        middle = centre + Vector2(way * (size * 0.47 - width / 2), size * 0.16)
        tab = around(middle + Vector2(0, size * 0.02), width, size * 0.24)
        canvas.box(tab, theme.INK, SEAT_COLOURS[unit.seat], size * 0.05)
        spot = middle.x, middle.y - size * 0.005
        draw_stat(canvas, stat, str(total), spot, text_size, _tint(total, usual))


def _draw_totals(canvas: Canvas, unit: Unit, printed: Face, centre: Vector2, size: float) -> None:
    """Draw a unit's Attack, any Resist and its remaining Health, over a health bar."""
    totals = unit.totals
    plate = around(centre + Vector2(0, 0.365) * size, size * 0.94, size * 0.245)
    canvas.box(plate, theme.INK, SEAT_COLOURS[unit.seat], size * 0.05)
    bar = plate.inflate(size * -0.07, 0)
    bar.y, bar.height = plate.bottom - size * 0.052, size * 0.03
    bar.width *= unit.health / max(1, totals.health)
    if unit.health:
        canvas.fill(bar, theme.BLOOD)
    stats = [("attack", totals.attack, _tint(totals.attack, printed.attack))]
    if totals.resist:
        stats.append(("resist", totals.resist, _tint(totals.resist, printed.resist)))
    stats.append(("health", unit.health, _WOUNDED if unit.damage else theme.TEXT))
    places = (-0.315, -0.055, 0.255) if totals.resist else (-0.23, 0.2)
    for x, (stat, value, colour) in zip(places, stats, strict=True):
        spot = centre.x + x * size, plate.centery - size * 0.018
        draw_stat(canvas, stat, str(value), spot, round(size * 0.17), colour)


def _tint(total: int, printed: int) -> str:
    return theme.SOUL if total > printed else theme.EMBER if total < printed else theme.TEXT
