"""These rules fire the powers that wait for a moment: a roll, a strike, a kill or a round's end.

Triggers answer events, and what they do is more events, so that one can set off another. Every
chain ends, since each link uses up armour or counts toward a limit.
"""

from collections.abc import Iterator
from dataclasses import replace

from dawnhold.engine.contract import Action, Event, Events
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Strike
from dawnhold.games.lich.cards.models import SLOTS
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.cards.power_types import Moment, Trigger
from dawnhold.games.lich.cards.powers import MOST_DICE, Armed, Marks
from dawnhold.games.lich.rules import combat, dice
from dawnhold.games.lich.rules.health import heal, hurt, room_to_heal
from dawnhold.games.lich.rules.summon import draw_armour
from dawnhold.games.lich.state import Lich, add_dice, put_monster, remove_die, turn_die, worn_by

Marked = tuple[Die, Marks]


def begin_round(state: Lich, out: Events) -> None:
    """Fire the triggers of a round that has just been rolled."""
    chain, triggers = Chain(state, out), state.powers.triggers
    for armed in triggers.get("roll", ()):
        for marked in list(zip(state.dice, dice.marks(state), strict=True)):
            chain.fire(armed, marked)
    if state.round == 1:
        chain.fire_all("fight")
    chain.fire_all("round")
    chain.follow()


def end_round(state: Lich, out: Events) -> None:
    """Fire the triggers that count the dice beyond the reserve, unless the wave is beaten."""
    if "end" in state.powers.triggers and state.monsters:
        chain = Chain(state, out)
        for _ in state.dice[state.powers.reserve :]:
            chain.fire_all("end")


class Chain:
    """A chain answers the events that are added to `out` after it is made."""

    def __init__(self, state: Lich, out: Events, action: Action | None = None) -> None:
        self.state, self.out = state, out
        self._first = len(out)
        self._struck: Marked | None = None
        if isinstance(action, Strike):
            self._struck = action.die, dice.marks(state)[state.dice.index(action.die)]

    def follow(self) -> None:
        """Answer each event, and each that this adds. Only the first hit is the die's own."""
        place, cause = self._first, None
        while place < len(self.out):
            event, place = self.out[place], place + 1
            if isinstance(event, events.ArmourHit | events.ArmourDisenchanted):
                cause = self._struck if place == self._first + 1 else None
            self._answer(event, cause)

    def _answer(self, event: Event, cause: Marked | None) -> None:
        state = self.state
        match event:
            case events.ArmourHit(armour=armour):
                if cause:
                    self.fire_all("strike", cause)
                if not armour.left:
                    self.fire_all("break", cause, 0 if armour.durable else event.wasted)
                if not (armour.left or armour.durable or event.wasted):
                    self.fire_all("exact", cause)
            case events.ArmourDisenchanted() if not event.armour.left:
                self.fire_all("break")
            case events.MonsterDefeated():
                self.fire_all("kill", cause)
            case events.DiceRolled(dice=new):
                state.crafted += tuple(die.id for die in new)
            case events.DieTurned(die=die) | events.DieCopied(die=die):
                state.crafted += (die.id,)

    def fire_all(self, moment: Moment, marked: Marked | None = None, excess: int = 0) -> None:
        for armed in self.state.powers.triggers.get(moment, ()):
            self.fire(armed, marked, excess)

    def fire(self, armed: Armed, marked: Marked | None, excess: int = 0) -> None:
        """Fire a trigger if its condition is met. One that would do nothing is not counted."""
        state, trigger = self.state, armed.trigger
        if trigger.picky and not (marked and trigger.met_by(marked[0].face, marked[1])):
            return
        if trigger.limit and state.fired.count(armed.key) >= trigger.limit:
            return
        self.out.append(events.Triggered(armed.source, marked[0] if marked else None))
        announced = len(self.out)
        self._on_player(armed)
        self._on_dice(trigger, marked[0] if marked else None)
        self._on_armour(armed, excess)
        if len(self.out) == announced:
            self.out.pop()
        else:
            state.fired += (armed.key,)

    def _on_player(self, armed: Armed) -> None:
        state, amount = self.state, armed.trigger.amount
        match armed.trigger.do:
            case "guard" if state.monsters:
                state.guard += amount
                self.out.append(events.Guarded(state.guard))
            case "heal" if room_to_heal(state):
                heal(state, amount, 0, armed.source, self.out)
            case "hurt" if state.health > 1:
                hurt(state, amount, armed.source, self.out)

    def _on_dice(self, trigger: Trigger, die: Die | None) -> None:
        state, out = self.state, self.out
        room = MOST_DICE - len(state.dice) if state.dice_matter else 0
        match trigger.do:
            case "roll" if room > 0:
                faces = state.rng.roll(min(trigger.amount, room))
                out.append(events.DiceRolled(add_dice(state, faces)))
            case "gain" if room > 0:
                out.append(events.DieCopied(add_dice(state, (trigger.amount,))[0]))
            case "turn" if die and die.face != trigger.amount:
                out.append(events.DieTurned(turn_die(state, die, trigger.amount), die.face))
            case "discard" if die:
                remove_die(state, die)
                out.append(events.DieDiscarded(die))

    def _on_armour(self, armed: Armed, excess: int) -> None:
        state, trigger = self.state, armed.trigger
        match trigger.do:
            case "blast":
                self._hit_weakest(trigger.amount, armed.source)
            case "spill" if excess:
                self._hit_weakest(excess, armed.source)
            case "sweep":
                for column in [monster.column for monster in combat.uncovered(state)]:
                    self._hit_weakest(trigger.amount, armed.source, column)
            case "enchant" | "grow":
                for _ in range(trigger.amount):
                    self.out += _enchant(state) if trigger.do == "enchant" else _grow(state)
            case "mend":
                for monster in state.monsters:
                    combat.mend(state, monster, self.out)

    def _hit_weakest(self, damage: int, source: str, column: int | None = None) -> None:
        """Hit the brittle armour with least left. A monster that has just risen is passed over."""
        risen = {
            event.monster.column
            for event in self.out[self._first :]
            if isinstance(event, events.MonsterRevived | events.ServantRaised)
        }
        in_reach = [
            (monster, armour)
            for monster, armour in _brittle_in_reach(self.state)
            if monster.column not in risen and column in (None, monster.column)
        ]
        if in_reach:
            weakest = min(in_reach, key=lambda pair: pair[1].left)
            combat.hit(self.state, *weakest, damage, source, self.out)


def _brittle_in_reach(state: Lich) -> list[tuple[Monster, Armour]]:
    return [pair for pair in worn_by(combat.uncovered(state)) if not pair[1].durable]


def _enchant(state: Lich) -> Iterator[Event]:
    """Enchant the strongest plain brittle armour that can be hit."""
    if plain := [pair for pair in _brittle_in_reach(state) if not pair[1].enchanted]:
        monster, armour = max(plain, key=lambda pair: pair[1].left)
        armour = replace(armour, enchanted=True)
        yield events.ArmourEnchanted(combat.wear(state, monster, armour), armour)


def _grow(state: Lich) -> Iterator[Event]:
    """Give a card to the least armoured monster that can be hit. An empty deck is no Overrun."""
    roomy = [monster for monster in combat.uncovered(state) if len(monster.armour) < SLOTS]
    if roomy and state.armour_deck.cards:
        barest = min(roomy, key=lambda monster: len(monster.armour))
        monster = put_monster(state, draw_armour(state, barest))
        yield events.ArmourRegenerated(monster, monster.armour[-1])
