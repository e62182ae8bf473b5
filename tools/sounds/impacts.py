"""The sounds of blows that land."""

import numpy as np
from numpy.random import RandomState

from sounds.acoustics import (
    GLASS,
    PLATE,
    WOOD,
    Wave,
    curve,
    cycles,
    mix,
    pitch,
    rush,
    rustle,
    scatter,
    struck,
    swell,
    thump,
)
from sounds.textures import crackle


def hit(rng: RandomState) -> Wave:
    """A padded blow."""
    return mix(
        (0, 0.7, thump(260, 130, 0.035)),
        (0, 0.6, struck(WOOD, 440, 0.022, 0.003)),
        (0, 0.9, rustle(rng, 400, 2000, 0.003, 0.025)),
    )


def strike(rng: RandomState) -> Wave:
    """Something flies, and then hits: for a blow that is drawn in the air first."""
    return mix((0, 0.22, rustle(rng, 500, 1600, 0.14, 0.02)), (0.17, 1, hit(rng)))


def block(rng: RandomState) -> Wave:
    """A shield, damped by the arm behind it."""
    clank = struck(PLATE, pitch("D5"), 0.04)
    return mix((0, 1, clank), (0, 0.5, rustle(rng, 500, 2500, 0.002, 0.008)))


def kill(rng: RandomState) -> Wave:
    """A deep blow, and the piece topples over."""
    falls = ((0.13, 0.5, 392), (0.22, 0.36, 330), (0.28, 0.24, 294), (0.32, 0.14, 262))
    return mix(
        (0, 0.75, thump(220, pitch("D2"), 0.08)),
        (0, 0.9, rustle(rng, 300, 1700, 0.004, 0.06)),
        *((at, strength, struck(WOOD, hertz, 0.02, 0.003)) for at, strength, hertz in falls),
    )


def shove(rng: RandomState) -> Wave:
    """A body is bumped, and its feet judder over the ground."""
    judder = 1 + 0.8 * np.sin(cycles(curve(0.3, 48, 20)))
    scrape = rush(rng, 0.3, (850, 520), 550) * judder * curve(0.3, 0, 1, 0.8, 0.6, 0)
    return mix((0, 1, thump(190, 105, 0.03)), (0.04, 0.5, scrape))


def armour(rng: RandomState) -> Wave:
    """A blow glances off plate, which rings high while the mail under it jingles."""
    mail = scatter(rng, 0.13, 8, lambda: struck(GLASS[:2], rng.uniform(2600, 3900), 0.008, 0.001))
    return mix(
        (0, 1, struck(PLATE, pitch("D6"), 0.075, 0.001)),
        (0, 0.7, rustle(rng, 1200, 3600, 0.001, 0.005)),
        (0, 0.5, thump(300, 190, 0.015)),
        (0.02, 0.3, mail),
    )


def burst(rng: RandomState) -> Wave:
    """Something blows apart: a deep pop, a blast that darkens, and embers."""
    blast = rush(rng, 0.5, (1700, 600, 350, 250), 1100) * swell(0.5, 0.003, 0.085)
    return mix(
        (0, 0.55, thump(170, 55, 0.07)),
        (0, 1, np.tanh(2 * blast)),
        (0.12, 0.5, crackle(rng, 0.4, 16)),
    )
