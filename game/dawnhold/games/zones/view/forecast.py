"""Finds what an action will do, by playing it on copies with each Luck roll fixed both ways."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from dawnhold.engine.contract import Action, Events
from dawnhold.engine.machine import Automatic, Decision
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import count, listed
from dawnhold.games.zones import events
from dawnhold.games.zones.cards.effect_types import Status
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import turns
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.damage import critical_chance
from dawnhold.games.zones.rules.playing import ExtraPlay
from dawnhold.games.zones.rules.statuses import RemoveDiscard
from dawnhold.games.zones.state import Zones, find

Fact = TypeVar("Fact")
CERTAIN = 1 - 1e-9
"""A chance above this is a certainty, whatever the rounding of its sum."""


@dataclass(frozen=True, slots=True)
class Fate:
    """Holds one unit before and after an action. If it falls, `after` is how it last stood."""

    before: Unit
    after: Unit

    @property
    def damage(self) -> int:
        """The damage that the unit takes is negative for healing."""
        return self.after.damage - self.before.damage

    @property
    def falls(self) -> bool:
        return not self.after.health

    @property
    def gains(self) -> tuple[Status, ...]:
        return tuple(status for status, _ in self.after.statuses if not self.before.has(status))


@dataclass(frozen=True, slots=True)
class Result:
    """Describes what an action does when the dice fall one way."""

    chance: float
    criticals: tuple[bool, ...]
    """This says of each Luck roll in turn whether it is critical."""
    fates: tuple[Fate, ...]
    """These are the units that change in more than having acted."""
    arrivals: tuple[Unit, ...]
    builds: bool
    """This is true if a Fortification rises."""
    broken: tuple[str, ...]
    """These Fortifications and equipped cards break, as far as no choice decides them."""
    triggered: tuple[str, ...]
    """These are the cards whose effects the action sets off."""
    milled: tuple[int, ...]
    """This counts, by seat, the cards discarded off the Deck, for Cost and Poison too."""
    removed: int
    """This counts the discards that a Hex takes out of the game."""
    drawn: int
    winner: int | None
    choice: str | None
    """This question comes next, if the action is not over until it is answered."""

    @property
    def changes_board(self) -> bool:
        return bool(self.fates or self.arrivals or self.choice or self.broken or self.builds)

    def fate(self, unit: str) -> Fate | None:
        return next((fate for fate in self.fates if fate.before.id == unit), None)


@dataclass(frozen=True, slots=True)
class Forecast:
    results: tuple[Result, ...]
    """The chances of the results add up to 1."""

    def chances(self, facts: Callable[[Result], Iterable[Fact]]) -> dict[Fact, float]:
        """Return the chance of each fact that `facts` finds in any result."""
        found: dict[Fact, float] = {}
        for result in self.results:
            for fact in facts(result):
                found[fact] = found.get(fact, 0) + result.chance
        return found

    def damage(self, unit: str) -> dict[int, float]:
        """Return the chance of each amount of damage to a unit, least first."""
        odds = self.chances(lambda result: [fate.damage if (fate := result.fate(unit)) else 0])
        return dict(sorted(odds.items()))

    def falls(self, unit: str) -> float:
        return sum(r.chance for r in self.results if (fate := r.fate(unit)) and fate.falls)

    def wins(self, seat: int) -> float:
        return sum(result.chance for result in self.results if result.winner == seat)

    @property
    def critical(self) -> float | None:
        """This is the chance that the first roll is critical, or None if nothing is rolled."""
        if not self.results[0].criticals:
            return None
        return sum(result.chance for result in self.results if result.criticals[0])

    @property
    def units(self) -> list[Unit]:
        """These are the units that the action may change, as they stand beforehand."""
        return list({f.before.id: f.before for r in self.results for f in r.fates}.values())

    def harms(self, seat: int) -> bool:
        """Return whether any unit of a seat may take damage."""
        return any(f.damage > 0 for r in self.results for f in r.fates if f.before.seat == seat)

    def warning(self, seat: int) -> str | None:
        """Return a warning if the action may cost a seat a unit or the game."""
        if lost := self.wins(1 - seat):
            return f"This {'would' if lost > CERTAIN else 'could'} lose you the game."
        doomed = [unit for unit in self.units if unit.seat == seat and self.falls(unit.id)]
        if not doomed or self.wins(seat) > CERTAIN:
            return None
        fates = [fate for r in self.results for unit in doomed if (fate := r.fate(unit.id))]
        verb = "would" if all(self.falls(unit.id) > CERTAIN for unit in doomed) else "could"
        names = listed(unit.card for unit in doomed)
        if (bonus := max(f.before.totals.health - f.after.totals.health for f in fates)) > 0:
            return f"Your {names} {verb} fall on losing {count(bonus, 'point')} of bonus Health."
        return f"Your {names} {verb} fall."


class _FixedDice(Rng):
    """Rolls the best or the worst face as `lucky` says, and after that always the best."""

    def __init__(self, lucky: tuple[bool, ...]) -> None:
        super().__init__(0)
        self._lucky = iter(lucky)

    def die(self, sides: int = 6) -> int:
        return 1 if next(self._lucky, True) else sides


class Branch(NamedTuple):
    """Holds the state and the events after an action, with the dice falling one way."""

    after: Zones
    happened: Events
    criticals: tuple[bool, ...]
    chance: float


def forecast(state: Zones, action: Action) -> Forecast:
    return Forecast(tuple(_result(state, *branch) for branch in branches(state, action)))


def branches(
    state: Zones, action: Action, lucky: tuple[bool, ...] = (), chance: float = 1.0
) -> Iterator[Branch]:
    """Yield each way in which the dice can fall, once the first rolls have gone as `lucky` says."""
    after = state.copy()
    after.rng = _FixedDice(lucky)
    happened = _play_out(after, action)
    rolls = [event for event in happened if isinstance(event, events.Rolled)]
    if len(rolls) == len(lucky):
        yield Branch(after, happened, lucky, chance)
        return
    success = critical_chance(rolls[len(lucky)].luck)
    for critical, share in ((False, 1 - success), (True, success)):
        if share:
            yield from branches(state, action, (*lucky, critical), chance * share)


def _play_out(state: Zones, action: Action) -> Events:
    """Apply an action, but stop short of the next turn."""
    out: Events = []
    decision = state.steps.pop()
    assert isinstance(decision, Decision)
    decision.resolve(state, action, out)
    while not state.result:
        match step := state.steps.pop():
            case RemoveDiscard():  # no answer changes the odds
                step.resolve(state, step.options(state)[0], out)
            case Ask(ExtraPlay(pile="discards")) if any(isinstance(e, events.Milled) for e in out):
                state.steps.append(step.decision)  # a card not yet seen may add to the choice
            case Automatic() if not isinstance(step, turns.GoOn | turns.StartTurn):
                step.run(state, out)
            case _:
                state.steps.append(step)
                break
    return out


def _result(
    before: Zones, after: Zones, happened: Events, criticals: tuple[bool, ...], chance: float
) -> Result:
    fallen = {e.fallen.id: e.fallen for e in happened if isinstance(e, events.Fell)}
    fates = (Fate(unit, find(after, unit.id) or fallen[unit.id]) for unit in before.units)
    breaks = events.FortificationBroke | events.EquipmentBroke
    milled = [event for event in happened if isinstance(event, events.Milled)]
    removals = [event for event in happened if isinstance(event, events.Removed)]
    prompt = after.prompt() if isinstance(after.steps[-1], Decision) else None
    return Result(
        chance,
        criticals,
        tuple(fate for fate in fates if _changed(fate.before, fate.after)),
        tuple(event.unit for event in happened if isinstance(event, events.Arrived)),
        any(isinstance(event, events.Fortified) for event in happened),
        tuple(event.card for event in happened if isinstance(event, breaks)),
        tuple(event.card for event in happened if isinstance(event, events.Triggered)),
        tuple(sum(len(e.cards) for e in milled if e.piles.seat == seat) for seat in (0, 1)),
        sum(len(e.cards) for e in removals if e.origin == "discards"),
        sum(event.count for event in happened if isinstance(event, events.Drew)),
        after.result.winners[0] if after.result else None,
        prompt.question if prompt else None,
    )


def _changed(before: Unit, after: Unit) -> bool:
    readied = before.moved > after.moved or before.attacked > after.attacked
    lasting = ("at", "totals", "traits", "damage", "equipment", "statuses")
    return readied or any(getattr(before, name) != getattr(after, name) for name in lasting)
