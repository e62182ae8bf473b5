"""The first game: the first hero's turn of the first quest, and the enemies' answer."""

from pygame import FRect

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import percent
from dawnhold.games.lair.actions import Attack, Dash, EndTurn, Focus, Move, Use
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.table import LairTable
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
from dawnhold.ui.toolkit.paint.canvas import around

_HERO, _GREMLIN = "Brannoch", 3
_MIRROR, _AMBUSH = Cell(2, 0), Cell(3, 0)
_BLOW, _CLEAVE = Attack(_GREMLIN), Use("Cleave", _GREMLIN)
_BUTTONS: dict[Action, Cue] = {
    Dash(): Cue("Choose Dash", "action:r", ("r",)),
    Focus(): Cue("Choose Focus", "action:f", ("f",)),
    EndTurn(): Cue("Choose End turn", "End turn", ("space",)),
}


def _cue(table: LairTable, action: Action) -> Cue:
    if table.selected != _HERO:
        return Cue(f"Choose {_HERO}", f"hero:{_HERO}", ("escape",))
    if action in _BUTTONS:
        return _BUTTONS[action]
    card = action.card if isinstance(action, Use) else None
    cards = [each.name for each in table.view.abilities(_HERO)]
    if card and card != table.armed:
        return Cue(f"Choose {card}", f"card:{card}", (str(cards.index(card) + 1),))
    if table.armed and not card:
        return put_away(table.armed, f"card:{table.armed}")
    if isinstance(action, Move):
        return Cue("Choose the marked area", action.to, ARROWS_AND_ENTER)
    return Cue("Point at the Gremlin, then choose it", _gremlin, ("w", "return"))


def _gremlin(table: LairTable, frame: Frame) -> FRect:
    position = table.positions.figures[_GREMLIN]
    return around(position.centre(frame), position.size * frame.size)


def _odds(view: View, attack: Action) -> Odds:
    prospect = view.prospect(attack)
    assert prospect
    return prospect.odds[_GREMLIN]


TUTORIAL = Tutorial(
    teaches="lead a hero into the volcano, break a mirror and win a first fight",
    options={"heroes": 3},
    seed=1061,
    cue=_cue,
    steps=(
        Step(
            "The goal",
            "Your three heroes win by meeting *every goal* of the quest. "
            "Numbered flags on the board show where each goal lies.",
            shows=["goals", _MIRROR],
        ),
        Step(
            "The clock",
            lambda view: (
                f"You have *{view.quest.rounds} rounds*, so keep moving. "
                "In each, every hero takes one turn, in any order you like."
            ),
            shows=["clock"],
        ),
        Step(
            "The peril",
            "Each quest has its own danger. Here a mirror's glare hurts "
            "any hero or enemy who *ends a round* in it.",
            shows=[_AMBUSH],
        ),
        Do(
            "Moving",
            f"A turn is one *Movement*, two *Combats* and two *Actions*. "
            f"Start {_HERO} toward the mirror.",
            [Move(Cell(0, 1))],
            shows=[f"hero:{_HERO}"],
        ),
        Do(
            "Shadows",
            "A *shadow* turns over when a hero sees it, and this one hid two enemies. "
            "Walk on to the mirror.",
            [Move(_MIRROR)],
            shows=[_AMBUSH],
        ),
        Do(
            "Mirrors",
            "A walk stops whenever something comes to light, but that was only a Citizen. "
            "Go on: entering a mirror's area breaks it.",
            [Move(_MIRROR)],
        ),
        Do(
            "Actions",
            "One mirror down, and his Movement is spent. An Action buys a *Dash* of one more area: "
            "close in.",
            [Dash(), Move(_AMBUSH)],
            shows=["goals"],
        ),
        Do(
            "Powers",
            "A *power* costs an Action or a Combat, and then rests for some rounds. Try one.",
            [Use("Stand Fast")],
        ),
        TakeBack(
            "Undo",
            "That was his last Action, and there is a better use for it. "
            "*Undo* is free as far as the last roll or reveal.",
        ),
        Do(
            "Focus",
            "*Focus* adds a hit to his next attack. Armor counts against every attack, "
            "so one big blow beats two small ones.",
            [Focus()],
        ),
        Do(
            "The odds",
            lambda view: (
                "A weapon gives some hits for sure, and its dice add more. "
                f"Pointing shows the odds: *{_odds(view, _BLOW).expected:.1f} wounds* on average."
            ),
            [_BLOW],
            shows=["details"],
        ),
        Do(
            "The second Combat",
            lambda view: (
                "Cleave strikes both enemies, and slays the Gremlin "
                f"*{percent(_odds(view, _CLEAVE).kills)}* of the time. "
                "Kills earn *Soul Points*."
            ),
            [_CLEAVE],
            shows=["details"],
        ),
        Do(
            "The enemies",
            lambda view: (
                "After each hero's turn, *that hero's enemies* may act. The list says what each "
                f"would do: expect *{view.danger.total:.1f} wounds*."
            ),
            [EndTurn()],
            shows=["enemies"],
        ),
        *closing_steps(
            "Keep moving, *kill what is about to act*, and save Soul Points to raise the dead."
        ),
    ),
)
