"""The position as the screen has shown it so far. Events advance it toward the view."""

from dataclasses import dataclass, field, replace

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.board.geometry import Banner, Room
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import TrapView
from dawnhold.games.citadel.view.view import View


@dataclass
class DisplayState:
    rooms: frozenset[Room]
    places: dict[Who, Cell]
    hp: dict[Who, int]
    poisoned: set[Who]
    weapons: dict[Who, str]
    held: dict[Who, int]
    traps: dict[tuple[int, str], TrapView]
    points: list[int]
    holders: dict[Banner, int]
    mover: int
    round: int
    """The round, which is 0 until the battle begins."""
    roll: ev.AttackRolled | None = field(default=None, compare=False)
    """The latest attack roll, which stays in view while its damage is dealt."""
    actor: Who | None = field(default=None, compare=False)
    """The champion whose action is being shown."""

    @classmethod
    def of(cls, view: View) -> "DisplayState":
        champions = view.champions.values()
        return cls(
            rooms=frozenset(view.rooms),
            places={each.who: each.at for each in champions if each.at},
            hp={each.who: each.hp for each in champions},
            poisoned={each.who for each in champions if each.poisoned},
            weapons={each.who: each.weapon.name for each in champions if each.weapon},
            held={each.who: each.held for each in champions if each.held is not None},
            traps={(trap.seat, trap.card): trap for trap in view.traps},
            points=[side.points for side in view.sides],
            holders=dict(view.holders),
            mover=view.mover,
            round=view.round,
        )

    def capture_count(self, seat: int) -> int | None:
        return max((held for who, held in self.held.items() if who.seat == seat), default=None)

    def advance(self, event: Event) -> None:
        if isinstance(event, ev.Moved | ev.Used):
            self.actor = event.who
        if isinstance(event, ev.Moved | ev.Used | ev.Fell):
            self.roll = None
        match event:
            case ev.DeploymentBegan():
                self.mover = event.seat
            case ev.Revealed():
                self.rooms = frozenset(event.rooms)
                self.places = dict(event.champions)
            case ev.TurnBegan():
                self.mover, self.round, self.roll = event.seat, event.round, None
            case ev.AttackRolled():
                self.roll, self.actor = event, event.attacker
            case ev.Scored():
                self.points[event.seat] = event.total
            case ev.BannersRaised():
                self.holders = dict.fromkeys(event.banners, event.seat)
            case ev.BannerTaken():
                self.holders[event.banner] = event.seat
            case ev.TrapSet():
                trap = TrapView(event.seat, event.card, event.at, event.among)
                self.traps[event.seat, event.card] = trap
            case ev.TrapMissed():
                key = event.seat, event.card
                self.traps[key] = replace(self.traps[key], among=event.among)
            case ev.TrapSprung():
                del self.traps[event.seat, event.card]
            case _:
                self._advance_champion(event)

    def _advance_champion(self, event: Event) -> None:
        match event:
            case ev.Deployed() if event.at:
                self.places[event.who] = event.at
            case ev.Moved():
                self.places[event.who] = event.path[-1]
            case ev.Hurt() | ev.Healed():
                self.hp[event.who] = event.hp
            case ev.PoisonChanged(poisoned=True):
                self.poisoned.add(event.who)
            case ev.PoisonChanged():
                self.poisoned.discard(event.who)
            case ev.Equipped():
                self.weapons[event.who] = event.weapon
            case ev.HoldChanged(held=int(held)):
                self.held[event.who] = held
            case ev.HoldChanged():
                self.held.pop(event.who, None)
            case ev.Fell():
                self.poisoned.discard(event.who)
                for record in (self.places, self.weapons, self.held):
                    record.pop(event.who, None)
