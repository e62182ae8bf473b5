"""These rules reserve dice. One more die never hurts, so the only question is which to keep."""

from collections.abc import Sequence
from itertools import combinations

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.engine.text import count
from dawnhold.games.lich.actions import EndRound
from dawnhold.games.lich.cards.pieces import SIDES, Die
from dawnhold.games.lich.events import DiceReserved
from dawnhold.games.lich.rules import triggers
from dawnhold.games.lich.rules.combat import NO_SUCH_DIE
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.state import Lich, worn_by


@tagged("lich.choose-reserve")
class ChooseReserve(Decision[Lich]):
    def prompt(self, state: Lich) -> Prompt:
        dice = count(state.powers.reserve, "die", "dice")
        if not state.monsters:
            return Prompt(0, f"The wave is beaten. Choose {dice} to reserve for the next.")
        return Prompt(0, f"Choose {dice} to reserve.")

    def options(self, state: Lich) -> Sequence[Action]:
        return reserves(state)

    def refusal(self, state: Lich, action: Action) -> str | None:
        return why_not_keep(state, action) if isinstance(action, EndRound) else None

    def resolve(self, state: Lich, action: Action, out: Events) -> None:
        assert isinstance(action, EndRound)
        reserve(state, action.keep, out)


def reserve(state: Lich, chosen: tuple[Die, ...], out: Events) -> None:
    """Keep the chosen dice, or else the best, and return the rest to the pool."""
    kept = chosen or obvious_reserve(state)
    if kept is None:
        push_steps(state, ChooseReserve())
        return
    lost: tuple[Die, ...] = ()
    if len(kept) < len(state.dice):
        triggers.end_round(state, out)
        lost = tuple([die for die in state.dice if die not in kept])
    out.append(DiceReserved(kept, lost))
    state.dice = kept


def reserve_size(state: Lich) -> int:
    """Return how many dice can be kept. In the Hunt, none outlasts a fight."""
    return state.powers.reserve if state.monsters or not state.options.hunt else 0


def reserves(state: Lich) -> list[EndRound]:
    """Return each way to fill the reserve, when there are more dice than it holds."""
    room = reserve_size(state)
    if not 0 < room < len(state.dice):
        return []
    return list(map(EndRound, combinations(state.dice, room)))


def why_not_keep(state: Lich, action: EndRound) -> str | None:
    room = reserve_size(state)
    if not set(action.keep) <= set(state.dice):
        return NO_SUCH_DIE
    if len(action.keep) > room:
        return f"The reserve holds only {count(room, 'die', 'dice')}."
    return None


def obvious_reserve(state: Lich) -> tuple[Die, ...] | None:
    """Return the dice to keep, or None if that is a real choice.

    The highest dice do most to brittle armour. The choice is real when keeping them would give up
    a die that fits a weak spot, that an item could turn into one, or that a power asks for.
    """
    room = reserve_size(state)
    if len(state.dice) <= room or not room:
        return state.dice[:room]
    wanted = _wanted_faces(state)
    brittle = _armour_may_come(state) or any(not a.durable for _, a in worn_by(state.monsters))

    highest = sorted(state.dice, key=lambda die: -die.face)
    # With no brittle armour to hit, the dice that fit a weak spot come before the highest.
    spare = [] if brittle else [d for d in highest if _copy_number(highest, d) > wanted[d.face]]
    kept = tuple(sorted(([die for die in highest if die not in spare] + spare)[:room]))
    faces, kept_faces = [die.face for die in state.dice], [die.face for die in kept]
    gives_up = any(kept_faces.count(f) < min(faces.count(f), wanted[f], room) for f in faces)
    return None if gives_up and not _game_ends(state) else kept


def _copy_number(dice: list[Die], die: Die) -> int:
    """Return 1 for the first die to show its face, 2 for the second, and so on."""
    return sum(each.face == die.face for each in dice[: dice.index(die) + 1])


def _wanted_faces(state: Lich) -> dict[int, int]:
    """Return how many dice of each face are worth more than their pips."""
    faces, room = range(1, SIDES + 1), state.powers.reserve
    wanted = dict.fromkeys(faces, 0) | dict.fromkeys(state.powers.faces, room)
    for monster, armour in worn_by(state.monsters):
        if armour.durable:
            wanted[armour.card.rank] += armour.defence if monster.has("Repair") else armour.left
    if _armour_may_come(state):
        wanted |= dict.fromkeys(state.rules.armour.durable, room)
    spots = [face for face in faces if wanted[face]]
    for held in state.items:
        if not state.monsters or (not held.face_down and held.turned <= 1):
            turned = {
                "flip": [SIDES + 1 - face for face in spots] + list(faces[: SIDES // 2]),
                "nudge": [face + step for face in spots for step in (1, -1)],
            }.get(state.rules.items[held.name].verb or "", [])
            wanted |= {face: max(1, wanted[face]) for face in turned if face in faces}
    return wanted


def _armour_may_come(state: Lich) -> bool:
    growing = (m.has("Regeneration") or m.has("Resistive") for m in state.monsters)
    return not state.monsters or any(growing)


def _game_ends(state: Lich) -> bool:
    if not state.monsters:
        return state.last_fight
    triggers.end_round(trial := state.copy(), [])
    monster_phase(trial, [])
    return trial.result is not None
