"""Teaches the first game: the computer has opened, and the player's first turn fells its Archer."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.zones.actions import Attack, EndTurn, KeepHand, Move, PlaceAngel, Play
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones.selection import zone_of
from dawnhold.ui.games.zones.table import ZonesTable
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

_HERO, _ANGEL, _DEMON, _RIVAL = "Sable Duelist", "Dawn Seraph", "Ravager", "Iron Warden"
_HOME, _FRONT, _ARCHER, _FLANK = Cell(2, 4), Cell(2, 3), Cell(2, 1), Cell(1, 3)
_BLOW = Attack(_HERO, _ARCHER)
_OPENING = (
    PlaceAngel(Cell(1, 0)),
    PlaceAngel(Cell(3, 4)),
    KeepHand(),
    KeepHand(),
    Play(_RIVAL, "Archer", _ARCHER),
    Play("Gate Sentinel", "Medic", Cell(1, 1)),
    Play("Temptress", "Watchtower", Cell(3, 1)),
    EndTurn(),
)
_REPLY = (
    Play(_RIVAL, "Aegis", Cell(2, 0)),
    Move(_RIVAL, Cell(2, 2)),
    Attack(_RIVAL, _FRONT),
    Move("Medic", Cell(1, 2)),
    Attack("Medic", _FLANK),
    EndTurn(),
)


def _cue(table: ZonesTable, action: Action) -> Cue:
    if not isinstance(action, Move | Attack | Play):
        return Cue("Choose End turn", "End turn", ("space",))
    view, chosen = table.view, table.selection
    zone, unit = zone_of(action, view), view.units[action.unit]
    assert zone
    card = action.card if isinstance(action, Play) else None
    if table.targeting.meaning(zone) == action and (not card or chosen.card == card):
        if isinstance(action, Attack):
            return Cue("Point at the marked enemy, then choose it", zone, ("w", "return"))
        words = f"Choose {unit.card}, to wear it" if zone == unit.at else "Choose the marked zone"
        return Cue(words, zone, ARROWS_AND_ENTER)
    if chosen.power and chosen.card:
        return put_away("the Power", f"power:{chosen.card}")
    if card and chosen.card != card:
        place = list(dict.fromkeys(view.hand)).index(card)
        return Cue(f"Choose {card} in your hand", f"card:{card}", (str(place + 1),))
    if chosen.card and (not card or chosen.target or chosen.through == action.unit):
        return put_away(chosen.card, f"card:{chosen.card}")
    if card:
        return Cue(f"Choose {unit.card}, who will play it", unit.at, ARROWS_AND_ENTER)
    return Cue(f"Choose {unit.card}", unit.at, ("tab",))


def _forecast(view: View) -> str:
    (damage,) = view.forecast(_BLOW).damage("Archer")
    return (
        "A blow deals *Attack less Resist*. Pointing shows the result first: "
        f"*{damage} damage*, and the Archer has {view.units['Archer'].totals.health} Health."
    )


TUTORIAL = Tutorial(
    teaches="arm your Character, fell an enemy and call up troops of your own",
    seed=1933,
    opening=_OPENING,
    cue=_cue,
    steps=(
        Step(
            "The goal",
            f"*Fell the other Character* to win. Theirs is the {_RIVAL} at the top, "
            f"and yours is the {_HERO} at the bottom.",
            shows=[Cell(2, 0), _HOME],
        ),
        Do(
            "Weapons",
            "Each turn, every unit may *move*, *attack* and *play one card*. "
            "Any Weapon adds reach, so arm your Character.",
            [Play(_HERO, "Greataxe", _HOME)],
        ),
        Step(
            "Your purse",
            lambda view: (
                f"The axe cost *{view.rules.faces['Greataxe'].cost} cards off your Deck*. "
                "The Deck is never reshuffled, and once it is empty every draw wounds you."
            ),
            shows=["Deck 0"],
        ),
        Do(
            "Moving",
            "Most units move one zone, and your Duelist two. "
            "With the axe's reach of 2, one step brings the Archer in range.",
            [Move(_HERO, _FRONT)],
            shows=[_ARCHER],
        ),
        Do("Attacking", _forecast, [_BLOW], shows=["details"]),
        Do(
            "Threats",
            "Before a move, pointing at a zone shows *who could strike there*. "
            "Try your Demon one zone forward.",
            [Move(_DEMON, _FLANK)],
            shows=["details"],
        ),
        TakeBack(
            "Undo",
            "There he is in the enemy's reach, with nobody to hit. "
            "*Undo* is free until a die is rolled or a card is turned.",
            shows=[_FLANK],
        ),
        Do(
            "Supporters",
            "Send a *Supporter* instead: its *Guard* gives your Character +1 Resist. "
            "Pick the card, the unit that plays it, and then a zone.",
            [Play(_DEMON, "Gambler", _FLANK)],
        ),
        Do(
            "Bodies block",
            "Nobody moves or strikes *through a unit*. "
            "Your Angel still has a card to play, so guard the other side too.",
            [Play(_ANGEL, "Squire", Cell(3, 3))],
        ),
        Do(
            "Their turn",
            "Pointing at End turn shows *what the enemy could do*, before any cards. "
            "You draw two cards a turn.",
            [EndTurn(), *_REPLY],
            shows=["details"],
        ),
        *closing_steps("*Equip before you attack*, and mind your Deck."),
    ),
)
