"""The first game: both sides are deployed, and the first turn fells a champion."""

from collections.abc import Callable

from pygame import FRect

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import percent
from dawnhold.games.citadel.actions import Attack, Deploy, EndTurn, Move, Ready, Use
from dawnhold.games.citadel.cards.models import Role
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel.panels.commands import slots
from dawnhold.ui.games.citadel.table import CitadelTable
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

_SLAYER: Role = "Divine Slayer"
_PREY = Who(1, _SLAYER)
_STARTS: dict[Role, tuple[Cell, Cell]] = {
    "Commander": (Cell(5, 15), Cell(5, 0)),
    "Sage": (Cell(2, 15), Cell(7, 2)),
    "Marshall": (Cell(1, 10), Cell(3, 5)),
    _SLAYER: (Cell(5, 10), Cell(5, 5)),
    "Successor": (Cell(2, 10), Cell(6, 5)),
    "Spymaster": (Cell(6, 10), Cell(5, 3)),
}
_CHARGES = Move("Marshall", Cell(4, 6)), Move("Spymaster", Cell(4, 5))
"""Moves that a click on the enemy makes, on the way to the attack."""
_REPLY = (
    Use("Marshall", "Venom Dagger"),
    Attack("Marshall", "Spymaster"),
    Move("Spymaster", Cell(5, 7)),
    Attack("Spymaster", _SLAYER),
    Use("Successor", "Rapier"),
    Move("Successor", Cell(4, 7)),
    Attack("Successor", "Marshall"),
    EndTurn(),
)


def _cue(table: CitadelTable, action: Action) -> Cue:
    if not isinstance(action, Move | Attack | Use):
        return Cue("Choose End turn", "End turn", ("space",))
    who, cell_of = Who(0, action.champion), table.background.rotation.cell
    champion = table.view.champions[who]
    if aside := table.armed or ("Paths" if table.choosing_paths else None):
        return put_away(aside, aside)
    if table.selected != who:
        assert champion.at
        return Cue(f"Choose {champion.card.name}", cell_of(champion.at), ("tab",))
    if isinstance(action, Use):
        cards = [slot.name for slot in slots(table.view, who)]
        return Cue(f"Choose {action.card}", action.card, (str(cards.index(action.card) + 1),))
    if isinstance(action, Move) and action not in _CHARGES:
        return Cue("Choose the marked square", cell_of(action.to), ARROWS_AND_ENTER)
    prey = table.view.champions[_PREY]
    assert prey.at
    return Cue("Point at the marked enemy, then choose it", cell_of(prey.at), ("a", "return"))


def _room(kind: str) -> Callable[[CitadelTable, Frame], FRect]:
    """Return a function that finds the enemy's room of this kind on the screen."""

    def find(table: CitadelTable, frame: Frame) -> FRect:
        room = next(each for each in table.view.rooms if (each.seat, each.kind) == (1, kind))
        return table.background.rotation.frame(frame).area(room.squares)

    return find


def _banner(table: CitadelTable, frame: Frame) -> FRect:
    return table.background.rotation.frame(frame).area(table.view.banners[0].squares)


def _slayer(table: CitadelTable, frame: Frame) -> FRect:
    return table.background.rotation.frame(frame).rect(table.display.places[Who(0, _SLAYER)])


def _odds(view: View) -> str:
    odds = view.odds(Who(0, _SLAYER), _PREY)
    return (
        f"An attack hits if a d20 reaches the target's *AC*. Pointing shows the odds: "
        f"*{percent(odds.hit)}*, for {min(odds.damage)} to {max(odds.damage)} damage."
    )


def _finish(view: View) -> str:
    defeat = view.strikes(Who(0, "Spymaster"))[_PREY].odds.defeat
    return (
        f"Whisper has a *{percent(defeat)}* chance to finish it. "
        "The way leads into a *Fire room*, and the preview shows what that costs."
    )


TUTORIAL = Tutorial(
    teaches="arm your champions, storm the enemy's gate and fell one of theirs",
    options={"deck": ("Iron Oath", "Night Knives"), "citadel": ("Bastion", "Ember Gate")},
    board="banner-court",
    seed=47,
    opening=[
        action
        for seat in (0, 1)
        for action in (*(Deploy(role, at[seat]) for role, at in _STARTS.items()), Ready())
    ],
    cue=_cue,
    steps=(
        Step(
            "The goal",
            "Your six champions are on the left. Win by *defeating the enemy Commander*, "
            "or by holding this *Command room*.",
            shows=[_room("command"), "champion:1:Commander"],
        ),
        Step(
            "Points",
            lambda view: (
                "Or lead with *100 points* as a round ends. Fallen enemies score, "
                f"and your Sage earns {view.sides[0].income} every turn."
            ),
            shows=["score:0", "champion:0:Sage"],
        ),
        Step(
            "The banner",
            lambda view: (
                f"This *banner* earns its holder {view.banners[0].points} more a turn, unless an "
                "enemy stands on its ground. *Stand there alone* to take it."
            ),
            shows=[_banner],
        ),
        Do(
            "Effects",
            "Each turn, every champion may *move*, *attack* and use *one effect*, in any order. "
            "First give Aurelia a weapon.",
            [Use(_SLAYER, "Greatsword")],
        ),
        Do(
            "Moving",
            "A champion moves up to its *Speed plus a d4*, which is rolled for you. "
            "The lit squares are in reach.",
            [Move(_SLAYER, Cell(5, 7))],
        ),
        TakeBack(
            "Undo",
            "A sword reaches only the next square, so Aurelia has stopped short. "
            "*Undo* is free until dice are rolled.",
            shows=[_slayer],
        ),
        Do("Moving", "This time, go right up to the enemy.", [Move(_SLAYER, Cell(5, 6))]),
        Do("The odds", _odds, [Attack(_SLAYER, _SLAYER)], shows=["details"]),
        Do(
            "Cards",
            "Your side shares one hand, and *each card works once*. "
            "The Spear lets Brannus strike from two squares away.",
            [Use("Marshall", "Spear")],
        ),
        Do(
            "Together",
            "A wounded enemy hits at full strength, so *gang up on one*. "
            "Choosing an enemy moves in and attacks.",
            [_CHARGES[0], Attack("Marshall", _SLAYER)],
            shows=["details"],
        ),
        Do("Rooms", _finish, [_CHARGES[1], Attack("Spymaster", _SLAYER)], shows=["details"]),
        Do(
            "Their turn",
            lambda view: (
                f"That makes *{view.sides[0].points} points*. "
                "Nobody else can strike, and your Commander and Sage are safest at home."
            ),
            [EndTurn(), *_REPLY],
            shows=["score:0"],
        ),
        *closing_steps(
            "*Gang up*, keep a foot on the banner, and guard your Commander and Sage. "
            "In a new game you will also choose where everyone starts."
        ),
    ),
)
