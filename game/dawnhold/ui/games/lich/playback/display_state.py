"""The display state is the table as drawn, which lags the game while events play back."""

from dataclasses import dataclass, replace
from typing import Self

from dawnhold.engine.contract import Event
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster
from dawnhold.games.lich.view.view import View


@dataclass(frozen=True)
class DisplayState:
    wave: int
    round: int
    health: int
    max_health: int
    monsters: tuple[Monster, ...]
    dice: tuple[Die, ...]
    items: tuple[Held, ...]

    @classmethod
    def of(cls, view: View) -> Self:
        items = tuple(item.held for item in view.items)
        health = view.health, view.max_health
        return cls(view.wave, view.round, *health, view.monsters, view.dice, items)

    def monster(self, column: int) -> Monster | None:
        return next((each for each in self.monsters if each.column == column), None)

    def armour(self, column: int, slot: int) -> Armour | None:
        worn = monster.armour if (monster := self.monster(column)) else ()
        return next((each for each in worn if each.slot == slot), None)

    def after(self, event: Event) -> Self:
        return self._figures_after(event)._dice_after(event)

    def _figures_after(self, event: Event) -> Self:
        match event:
            case ev.WaveSummoned():
                return replace(self, wave=event.wave, round=0, monsters=event.monsters)
            case ev.RoundBegan():
                freed = tuple(replace(each, pinned=False) for each in self.monsters)
                return replace(self, round=event.round, monsters=freed)
            case ev.MonsterDefeated(fallen):
                standing = tuple(each for each in self.monsters if each.column != fallen.column)
                return replace(self, monsters=standing)
            case (
                ev.ArmourHit(new)
                | ev.ArmourDisenchanted(new)
                | ev.ArmourEnchanted(new)
                | ev.ArmourRepaired(new)
                | ev.ArmourRegenerated(new)
                | ev.MonsterRevived(new)
                | ev.MonsterPinned(new)
            ):
                changed = (new if each.column == new.column else each for each in self.monsters)
                return replace(self, monsters=tuple(changed))
            case ev.ServantRaised(new):
                standing = tuple(sorted((*self.monsters, new), key=lambda each: each.column))
                return replace(self, monsters=standing)
            case ev.MonsterAttacked() | ev.Hurt():
                return replace(self, health=event.health)
            case ev.Healed():
                return replace(self, health=event.health, max_health=event.max_health)
            case ev.ItemUsed(used):
                items = (used if each.name == used.name else each for each in self.items)
                return replace(self, items=tuple(items))
            case ev.LootTaken():
                return replace(self, items=(*self.items, event.item))
            case ev.ItemsRecharged() | ev.HealingRolled():
                return replace(self, items=event.items)
        return self

    def _dice_after(self, event: Event) -> Self:
        dice = {die.id: die for die in self.dice}
        match event:
            case ev.RoundBegan(rolled=new) | ev.DiceRolled(new):
                dice |= {die.id: die for die in new}
            case ev.DieTurned(die) | ev.DieCopied(die):
                dice[die.id] = die
            case ev.ArmourHit(by=Die() as die) | ev.DieDiscarded(die):
                del dice[die.id]
            case ev.DiceReserved():
                return replace(self, dice=event.kept)
        return replace(self, dice=tuple(dice.values()))
