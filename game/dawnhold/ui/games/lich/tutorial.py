"""The tutorial plays a short first wave at Dusk, its loot, and the start of the second."""

from collections.abc import Hashable

from dawnhold.engine.contract import Action
from dawnhold.games.lich.actions import EndRound, Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.pieces import Die, PlayingCard
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.selection import ARMOUR_KEYS, ITEM_KEYS, RESERVE
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.screens.lessons import (
    Cue,
    Do,
    Step,
    TakeBack,
    Tutorial,
    closing_steps,
    put_away,
)

_SPADE = "Sexton's Spade"
_DURABLE, _ENCHANTED = PlayingCard(1, "spades"), PlayingCard(1, "clubs")
_TEN, _EIGHT = PlayingCard(10, "clubs"), PlayingCard(8, "clubs")
_ZOMBIES_EIGHT = PlayingCard(8, "diamonds")


def _gist(action: Action) -> Hashable:
    """Return the action without die ids, since one die is as good as another of its number."""
    match action:
        case Strike():
            return action.die.face, action.armour
        case UseItem():
            return action.item, *(die.face for die in action.dice)
    return action


def _cue(table: LichTable, action: Action) -> Cue:
    selection = table.selection
    match action:
        case Strike():
            return _strike(table, action)
        case UseItem() if selection.item:
            return _take(action.dice[0])
        case UseItem():
            return Cue(f"Choose {action.item}", widget_ids.item(action.item), (ITEM_KEYS[0],))
        case TakeLoot():
            offered = [table.view.rules.loot[card].name for card in table.view.loot]
            key = str(offered.index(action.item) + 1)
            return Cue(f"Choose {action.item}", f"loot:{action.item}", (key,))
    return Cue("Choose End Round", "End Round", ("space",))


def _strike(table: LichTable, strike: Strike) -> Cue:
    selection, face = table.selection, strike.die.face
    if selection.item:
        name = selection.item.held.name
        return put_away(name, widget_ids.item(name))
    found = table.view.find_armour(strike.armour)
    assert found
    column, armour = found[0].column, found[1]
    meant = selection.move_for(armour)
    if not meant or _gist(meant) != _gist(strike):
        return _take(strike.die)
    letter = ARMOUR_KEYS[column][armour.slot]
    keys = (letter,) if selection.die else (str(face), letter)
    target = widget_ids.armour(column, armour.slot)
    return Cue(f"Choose the marked armour to spend a {face}", target, keys)


def _take(die: Die) -> Cue:
    return Cue(f"Choose the {die.face} in the tray", widget_ids.die(die.id), (str(die.face),))


TUTORIAL = Tutorial(
    teaches="break armour with your dice, beat the first wave and claim its loot",
    options={"difficulty": "Dusk"},
    seed=14524,
    cue=_cue,
    gist=_gist,
    steps=(
        Step(
            "The goal",
            "Beat *four waves* of monsters before your health runs out. "
            "A monster falls when its last *armour* card breaks.",
            shows=[widget_ids.HORDE],
        ),
        Step(
            "The cost",
            lambda view: (
                "When you end a round, every monster still standing hurts you. "
                f"The cost is always shown: now it is *{view.cost.damage} health*."
            ),
            shows=["cost", "End Round"],
        ),
        Do(
            "Durable armour",
            "You attack by spending dice. *Durable* armour takes only its own number, "
            "and one such die breaks it.",
            [Strike(Die(1, 1), _DURABLE)],
        ),
        Do(
            "Brittle armour",
            "One down. *Brittle* armour takes any die, and loses that much. "
            "Point at a card to see the result before you choose.",
            [Strike(Die(3, 6), _ZOMBIES_EIGHT)],
        ),
        TakeBack(
            "Undo",
            "A dented Zombie hurts as much as a whole one, so take that die back. "
            "*Undo* is free as far as the last roll.",
            shows=["cost"],
        ),
        Do(
            "One at a time",
            "*Finish monsters one at a time.* A 6 and a 4 break this 10 with nothing wasted.",
            [Strike(Die(3, 6), _TEN), Strike(Die(2, 4), _TEN)],
        ),
        Do(
            "Damage stays",
            lambda view: (
                f"The round's cost is down to *{view.cost.damage}*. "
                "Damage stays from round to round, so the other 6 is not wasted here."
            ),
            [Strike(Die(5, 6), _EIGHT)],
            shows=["cost"],
        ),
        Step(
            "Enchanted armour",
            "Armour of its monster's own suit is *enchanted*, and twice as hard. "
            "This card needs two 1s, and you have one.",
            shows=[widget_ids.armour(0, 1)],
        ),
        Do(
            "The reserve",
            lambda view: (
                f"Up to {view.reserve_size} unspent dice go to your *reserve*, "
                "and join the next roll. Keep the 1, and take the monsters' blows."
            ),
            [EndRound()],
            shows=[RESERVE],
        ),
        Do(
            "A new roll",
            "Choosing a card spends the *lowest die that breaks* it, or else your highest. "
            "Break both brittle cards.",
            [
                Strike(Die(7, 4), _EIGHT),
                Strike(Die(6, 6), _ZOMBIES_EIGHT),
                Strike(Die(10, 4), _ZOMBIES_EIGHT),
            ],
        ),
        Do(
            "The last armour",
            "Now you have the 1s for the enchanted card. With it goes the last of the wave.",
            [Strike(Die(4, 1), _ENCHANTED), Strike(Die(8, 1), _ENCHANTED)],
        ),
        Do(
            "Loot",
            "Between waves you take one *item*, and then heal. "
            "When you are badly hurt, you may turn items face down to heal more.",
            [TakeLoot(_SPADE)],
        ),
        Step(
            "Mentors",
            "Now some monsters have a *mentor*, who teaches them a skill. "
            "This Wraith shares its mentor's suit, so it hits harder.",
            shows=["column:3"],
        ),
        Do(
            "Items",
            "The Zombie needs two 3s. Your Spade flips the 4 to a 3, and must then *recharge*.",
            [
                UseItem(_SPADE, (Die(13, 4),)),
                Strike(Die(13, 3), PlayingCard(3, "clubs")),
                Strike(Die(14, 3), PlayingCard(3, "diamonds")),
            ],
        ),
        *closing_steps("Kill *the weak and the fierce first*, and reserve the numbers you need."),
    ),
)
