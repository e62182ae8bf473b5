"""Vastaryous' great figure: her wings, her body, and Heads that strike, fall and grow back."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import Vector2

from dawnhold.engine.contract import Event
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.state import Who
from dawnhold.ui.games.lair.board.figure_positions import neck_point
from dawnhold.ui.games.lair.playback.display_state import DisplayState
from dawnhold.ui.table.staging import span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

HEAD_BURSTS, LAST_BURST = 0.3, 0.62
"""The shares of their deaths at which a Head, and the dragon herself, fly apart."""
_GLOW = "#8a4ad0"
_OUTWARD = {"red": 1, "blue": 1, "green": -1, "white": -1}
"""Which way each neck falls: 1 is anticlockwise."""


@dataclass(frozen=True)
class Neck:
    turn: float = 0
    """The neck's turn outward, in degrees."""
    length: float = 1
    opacity: float = 1


@dataclass
class Pose:
    necks: dict[str, Neck] = field(default_factory=dict)
    stumps: list[str] = field(default_factory=list)
    enraged: bool = False
    lift: float = 0
    """Her height, from 0 on the ground to 1 in the air."""
    opacity: float = 1

    @classmethod
    def of(
        cls,
        display: DisplayState,
        rules: Cards,
        event: Event | None,
        progress: float,
        striker: Who | None = None,
    ) -> "Pose":
        """Return her pose in an event. `striker` is whoever is landing a blow in it."""
        heads = {it.who: str(it.rank) for it in display.enemies if it.part == "head"}
        colours = (rules.heads[name].colour for name in sorted(display.heads))
        body = display.body
        stumps: list[str] = [colour for colour in colours if colour not in heads.values()]
        lift = float(bool(body and body.level("airborne")))
        pose = cls(dict.fromkeys(heads.values(), Neck()), stumps, display.enraged, lift)
        match event:
            case ev.EnemySlain(part="head"):
                falling = span(progress, HEAD_BURSTS, 0.75)
                turn = 115 * falling**2 if falling else math.sin(progress * 60) * 5
                pose.necks[rules.heads[event.name].colour] = Neck(turn, 1, 1 - ease(falling))
            case ev.EnemyArrived(part="head"):
                sway = math.sin(progress * 9) * (1 - progress) * 22
                pose.necks[event.rank] = Neck(sway, 0.15 + 0.85 * ease(progress))
                pose.stumps += [event.rank] * (event.regrown and progress < 0.35)
            case ev.EnemySlain(part="body"):
                pose.necks = dict.fromkeys(pose.necks, Neck(round(70 * ease(progress * 1.6))))
                pose.opacity = 1 - span(progress, LAST_BURST, LAST_BURST + 0.1)
            case _ if striker is not None and striker in heads:
                rearing = math.sin(progress * 2 * math.pi)
                pose.necks[heads[striker]] = Neck(-18 * rearing, 1 + 0.1 * abs(rearing))
            case ev.HealthChanged() if event.who in heads and event.by < 0:
                pose.necks[heads[event.who]] = Neck(math.sin(progress * 20) * (1 - progress) * 10)
            case ev.Marked(mark="airborne") if body and event.who == body.who:
                pose.lift = ease(progress if event.level else 1 - progress)
        return pose


def draw_dragon(canvas: Canvas, pose: Pose, centre: Vector2, side: float) -> None:
    def part(name: str) -> pygame.Surface:
        return art.picture(f"figures/lair/{name}", canvas.length(side))

    if pose.opacity == 1:
        shade = around(centre + Vector2(0, side * 0.44), round(side * 0.66), round(side * 0.13))
        canvas.box(shade, theme.INK, radius=side, opacity=0.55)
        canvas.glow(centre, side * 0.75, theme.EMBER if pose.enraged else _GLOW, 0.5)
    centre = centre - Vector2(0, side * 0.06 * pose.lift)
    canvas.put(part("wings-spread" if pose.lift > 0.3 else "wings-folded"), centre, pose.opacity)
    for colour in ("blue", "green", "red", "white"):
        if neck := pose.necks.get(colour):
            image, turn = part(f"neck-{colour}"), neck.turn * _OUTWARD[colour]
            root = Vector2(neck_point(colour, "root")) * side
            if neck != Neck():
                image = pygame.transform.rotozoom(image, turn, neck.length)
            swung = centre + root - root.rotate(-turn) * neck.length
            canvas.put(image, swung, neck.opacity * pose.opacity)
    canvas.put(part("body-enraged" if pose.enraged else "body"), centre, pose.opacity)
    for colour in pose.stumps:
        canvas.put(part(f"stump-{colour}"), centre, pose.opacity)
