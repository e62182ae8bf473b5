"""The tutorial plays a round in which three heroes slay a wave each, and the start of the next."""

from dataclasses import replace

from pygame import FRect

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import percent
from dawnhold.games.vanguard.actions import EndDefense, Explore, HeroAction, Move, Use
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.screens.lessons import (
    ARROWS_AND_ENTER,
    Cue,
    Do,
    Step,
    TakeBack,
    Tutorial,
    closing_steps,
    put_away,
)
from dawnhold.ui.toolkit.board_view import Frame

_KNIGHT, _GUNNER, _INSECT = "Visserite", "Specks", "Xik'krik"
_THREAT, _ARMOURED, _FAR = Cell(8, 6), Cell(1, 2), Cell(2, 8)
_HAMMER = Use(_KNIGHT, "Heirloom Hammer", _THREAT)
_FANGS = Use(_INSECT, "Twin Fangs", _ARMOURED)
_MISSILE = Use(_GUNNER, "Guided Missile", _FAR)
_SHELL = Use(_GUNNER, "Prototype Shell", Cell(1, 3))


def _cue(table: VanguardTable, action: Action) -> Cue:
    if not isinstance(action, HeroAction):
        return Cue("Choose End Defense", "End for all", ("e",))
    power = action.power if isinstance(action, Use) else None
    if table.armed and table.armed != power:
        return put_away(table.armed, table.armed)
    if table.selected != action.hero:
        return Cue(f"Choose {action.hero}", f"hero:{action.hero}", ("tab",))
    if isinstance(action, Explore):
        return Cue("Choose Explore", "Explore", ("x",))
    if power and power != table.selection.ability.power.name:
        powers = [each.power.name for each in table.view.abilities(action.hero)]
        return Cue(f"Choose {power}", power, (str(powers.index(power) + 1),))
    cell = table.cell_for(action)
    assert cell
    if isinstance(action, Move):
        return Cue("Choose the marked Ruin", cell, ARROWS_AND_ENTER)
    there = table.input.by_keys and table.input.focus == "board" and table.camera.cursor == cell
    keys = ("return",) if there else ("w", "return")
    return Cue("Point at the marked wave, then choose it", cell, keys)


def _church(table: VanguardTable, frame: Frame) -> FRect:
    return frame.area(table.view.board.church_cells)


def _slays(view: View, attack: Use) -> str:
    odds = view.odds(attack)
    assert odds
    return percent(odds.waves[0].kill)


TUTORIAL = Tutorial(
    teaches="read the demons' plans, slay four waves and keep the church standing",
    options={"tiers": 1},
    board="the-whispers",
    seed=1534,
    cue=_cue,
    gist=lambda action: replace(action, first=None) if isinstance(action, Use) else action,
    steps=(
        Step(
            "The goal",
            lambda view: (
                f"Hold the *church*: {view.church_health} damage and it falls. "
                f"The *Overlord* comes in round {view.overlord_round}. Slay him, and you win."
            ),
            shows=[_church],
        ),
        Step(
            "The forecast",
            "Demons march down the red lanes, and the *forecast* tells their next move. "
            "This Succubus will strike the church.",
            shows=[_THREAT, "forecast"],
        ),
        Do(
            "Moving",
            "Nobody fights from inside the church. A hero *moves first*, over the blue Ruins. "
            f"Send {_KNIGHT} out.",
            [Move(_KNIGHT, Cell(6, 6))],
        ),
        TakeBack(
            "Undo",
            "His hammer reaches only the next field, so he has stopped short. "
            "*Undo* is free until dice are rolled.",
            shows=[_THREAT],
        ),
        Do(
            "Moving",
            "This time, stand right beside the Succubus.",
            [Move(_KNIGHT, Cell(7, 6))],
        ),
        Do(
            "The odds",
            lambda view: (
                "An attack costs 1 *Action Point* (AP). Pointing at a wave shows the exact odds: "
                f"*{_slays(view, _HAMMER)}* to slay this one."
            ),
            [_HAMMER],
            shows=["details"],
        ),
        Do(
            "Exploring",
            "Slain, and the church is out of the forecast. "
            "Spare AP can *explore* the Ruin underfoot, for items and upgrades.",
            [Explore(_KNIGHT)],
            shows=["forecast"],
        ),
        Do(
            "The next hero",
            f"With no AP left, he is done. Heroes act *in any order*, and {_INSECT} "
            "is quick enough to reach the Felstrafer.",
            [Move(_INSECT, Cell(2, 2))],
        ),
        Do(
            "Armor",
            "Its *Armor* soaks up a hit from every attack. Acid Spit strips that away. "
            "Like every *skill*, it works once a round.",
            [Use(_INSECT, "Acid Spit", _ARMOURED)],
        ),
        Do(
            "Minions",
            lambda view: (
                "Hits go to a wave's *Minions* first, and then to their master. "
                f"Twin Fangs slays both *{_slays(view, _FANGS)}* of the time."
            ),
            [_FANGS],
            shows=["details"],
        ),
        Do(
            "Range",
            f"Each slain wave gives *Essence*, for upgrades. {_GUNNER} need only step outside: "
            "his missile reaches anywhere.",
            [Move(_GUNNER, Cell(3, 4)), _MISSILE],
            shows=["details"],
        ),
        Do(
            "The Onslaught",
            "*End activation* finishes one hero early, and *End Defense* all of them. "
            "Then three more waves enter, march and attack.",
            [EndDefense()],
        ),
        Do(
            "Consumables",
            "Another Succubus makes for the church, with two Minions. "
            "A *consumable* is gone once used, and this is the time for one.",
            [_SHELL],
            shows=["details"],
        ),
        *closing_steps(
            "Each round, *stop what would hit the church*, and explore with AP to spare."
        ),
    ),
)
