"""Traces hold what the table remembers of past events, beyond the pieces in the view."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from dawnhold.engine.contract import Event
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Die, Monster, PlayingCard
from dawnhold.games.lich.view.view import Stage, View

_ROOMY_TRAY = 8
_UNCAUSED = ev.RoundBegan | ev.DiceReserved | ev.MonsterAttacked | ev.WaveCleared | ev.CursesTurned
"""These events end whatever a card was doing."""


def boss_armour(monsters: Iterable[Monster]) -> int:
    """Return how many armour cards the Lich and his phylacteries wear."""
    return sum(len(each.armour) for each in monsters if each.is_lich or each.is_phylactery)


@dataclass
class Traces:
    """Traces remember where removed pieces lay, so that nothing on the table shifts."""

    stage: Stage = "attack"
    places: list[int] = field(default_factory=list)
    """These are the ids of this round's dice from the left, spent or not."""
    kept: tuple[Die, ...] = ()
    """These dice are the reserve, between one round's end and the next roll."""
    broken: set[tuple[int, int]] = field(default_factory=set)
    """Armour has been destroyed in each of these columns and slots."""
    fallen: dict[int, Monster] = field(default_factory=dict)
    loot: tuple[PlayingCard, ...] = ()
    looted: bool = False
    """This wave's loot is no longer to come."""
    empty_handed: bool = False
    """None of the monsters that were drawn as loot carried an item."""
    offers: tuple[str, ...] = ()
    healing: tuple[int, ...] = ()
    fights: int = WAVES
    dawn: bool = False
    """The last fight has been won."""
    cause: str | None = None
    """The present event is the doing of the card with this name."""
    last_hit: ev.ArmourHit | None = None
    guard: int = 0
    curses: tuple[str | None, str | None] = None, None
    """These are this round's curse and the next round's."""
    curses_before: tuple[str | None, str | None] = None, None
    """The curses stood like this until the last change."""
    most_armour: int = 0
    """The Lich and his phylacteries came to the last fight in this many armour cards."""
    vacated: list[int] = field(default_factory=list)
    """These dice have left their places."""

    @classmethod
    def of(cls, history: Iterable[Event], view: View) -> Self:
        traces = cls(fights=view.fights)
        for event in history:
            traces.advance(event)
        # A game resumed without its history has only the view to go by.
        traces.stage = view.stage
        traces.loot, traces.looted = view.loot, view.stage == "heal"
        traces.offers, traces.guard, traces.cause = view.offers, view.guard, None
        traces.curses = view.curse, view.next_curse
        traces.most_armour = max(traces.most_armour, boss_armour(view.monsters))
        traces.dawn = bool(view.outcome and view.outcome.won)
        traces._add_dice(view.dice)
        return traces

    def advance(self, event: Event) -> None:
        self._follow_cause(event)
        self._follow_fight(event)
        self._follow_places(event)

    def _follow_cause(self, event: Event) -> None:
        match event:
            case ev.ItemUsed():
                self.cause = event.item.name
            case ev.Triggered():
                self.cause = event.source
            case _ if isinstance(event, _UNCAUSED):
                self.cause = None
            case ev.ArmourHit(by=Die()):
                self.cause = None

    def _follow_fight(self, event: Event) -> None:
        match event:
            case ev.WaveSummoned():
                self.guard, self.most_armour = 0, boss_armour(event.monsters)
            case ev.RoundBegan():
                self.guard = 0
            case ev.Guarded():
                self.guard = event.guard
            case ev.MonsterAttacked():
                self.guard = max(0, self.guard - event.blocked)
            case ev.ArmourHit(by=by):
                self.last_hit = event
                self.vacated += [by.id] if isinstance(by, Die) else []
            case ev.DieDiscarded():
                self.vacated.append(event.die.id)
            case ev.CursesTurned() | ev.CurseLifted():
                self.curses_before, self.curses = self.curses, (event.curse, event.next_curse)
            case ev.WaveCleared():
                self.dawn = event.wave == self.fights

    def _follow_places(self, event: Event) -> None:
        match event:
            case ev.WaveSummoned():
                self.stage, self.broken, self.fallen, self.healing = "attack", set(), {}, ()
                self.looted = False
            case ev.RoundBegan():
                self.places, self.kept, self.vacated = [], (), []
                self._add_dice(event.reserved + event.rolled)
            case ev.DiceRolled():
                self._add_dice(event.dice)
            case ev.DieCopied():
                self._add_dice([event.die])
            case ev.DiceReserved():
                self.kept = event.kept
            case ev.ArmourHit() | ev.ArmourDisenchanted() if not event.armour.left:
                self.broken.add((event.monster.column, event.armour.slot))
            case ev.MonsterRevived() | ev.ServantRaised():
                self.broken = {each for each in self.broken if each[0] != event.monster.column}
            case ev.MonsterDefeated():
                self.fallen[event.monster.column] = event.monster
            case ev.LootDrawn():
                self.stage, self.loot = "loot", event.cards
                self.empty_handed = not any(event.items)
            case ev.ItemsOffered():
                self.stage, self.offers = "loot", event.items
            case ev.LootTaken():
                self.looted = True
            case ev.HealingRolled():
                self.stage, self.healing, self.looted = "heal", event.faces, True

    def slots(self, monster: Monster) -> int:
        """Return how many places for armour lie under a monster."""
        used = [slot for column, slot in self.broken if column == monster.column]
        return 1 + max([*used, *(armour.slot for armour in monster.armour)], default=0)

    def _add_dice(self, dice: Iterable[Die]) -> None:
        """Give each new die a place. In a full tray it takes the place of one that is gone."""
        for die in dice:
            if die.id in self.places:
                continue
            free = [n for n, id in enumerate(self.places) if id in self.vacated]
            if free and len(self.places) >= _ROOMY_TRAY:
                self.places[free[0]] = die.id
            else:
                self.places.append(die.id)
