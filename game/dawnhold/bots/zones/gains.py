"""Describes what a plan achieves, in words and exact numbers."""

from collections.abc import Callable, Iterator, Sequence

from dawnhold.board.grid import FAR
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, listed, percent
from dawnhold.games.zones.actions import Move
from dawnhold.games.zones.cards import wording
from dawnhold.games.zones.cards.models import Stats
from dawnhold.games.zones.pieces import Unit, unit_name
from dawnhold.games.zones.rules import totals
from dawnhold.games.zones.rules.fortifications import stacked
from dawnhold.games.zones.state import Zones, character_of, find, in_reach, units_of
from dawnhold.games.zones.view.danger import Danger, dangers
from dawnhold.games.zones.view.forecast import CERTAIN, forecast
from dawnhold.games.zones.view.odds import odds_of


def gains(state: Zones, seat: int, plan: Sequence[Action], room: int) -> str:
    """Return the chief thing that a plan achieves, and then what it may cost.

    A second gain is told if the two fit in `room` characters.
    """
    change = _Change(state, seat, plan)
    if winning := change.odds.wins(seat):
        foe = character_of(state, 1 - seat)
        prize = "wins the game" if winning > CERTAIN else f"{percent(winning)} to win the game"
        found = [f"{prize}, as {change.name(foe)} has {foe.health} Health"]
    else:
        found = [*change.to_foes(), *change.new_pieces(), *change.to_friends(), *change.to_cards()]
        if len(found) < 2:
            only_moves = all(isinstance(each, Move) for each in plan)
            found += change.ground(alone=only_moves or not found)
        found = found[: 2 if len("; ".join(found[:2])) <= room else 1]
    deck = len(state.sides[seat].deck.cards)
    nothing = f"no unit changes, and your Deck has {count(deck, 'card')}"
    losses = listed(change.losses())
    return "; ".join(found or [nothing]) + (f"; but {losses}" if losses else "")


def risk(danger: Danger) -> str:
    """Return a danger in words, such as "could take 5 damage"."""
    if danger.falls:
        return f"could be felled ({percent(danger.falls)})"
    return f"could take {danger.harm} damage"


class _Change:
    """Puts into words the difference between a position and those that a plan can end in."""

    def __init__(self, before: Zones, seat: int, plan: Sequence[Action]) -> None:
        self.before, self.seat, self.plan = before, seat, plan
        self.odds = odds_of(before, plan)
        self.after = self.odds.likeliest

    def name(self, unit: Unit) -> str:
        return unit_name(unit, self.before.units, self.before.board, self.seat)

    def to_foes(self) -> Iterator[str]:
        foes = units_of(self.before, 1 - self.seat)
        for foe in sorted(foes, key=lambda foe: -self.odds.falls(foe.id)):
            name, left, marks = self.name(foe), self.odds.health(foe.id), self._marks(foe)
            if falls := self.odds.falls(foe.id):
                verb = "fells" if falls > CERTAIN else f"{percent(falls)} to fell"
                yield f"{verb} {name} ({foe.health} Health)"
            elif left[0] < foe.health:
                amount = _span([foe.health - each for each in left])
                also = f", and it {listed(marks)}" if marks else ""
                yield f"takes {amount} off {name}'s {foe.health} Health{also}"
            elif marks:
                yield f"{name} ({foe.health} Health) {listed(marks)}"
        was = len(stacked(self.before, 1 - self.seat))
        if broken := was - max(len(stacked(it, 1 - self.seat)) for _, it in self.odds.endings):
            which = f"{broken} of their {was}" if was > 1 else "their 1"
            yield f"breaks {which} Fortification{'s' * (was > 1)}"

    def new_pieces(self) -> Iterator[str]:
        for unit in units_of(self.after, self.seat):
            if unit.id not in self.before.ids:
                stats = f"Attack {unit.totals.attack} and Health {unit.health}"
                when = "next turn" if unit.waiting else "at once"
                yield f"a unit with {stats} joins you, to act {when}"
        for card in self._built():
            zones = totals.aura(self.after, self.seat)
            near = sum(unit.at in zones for unit in units_of(self.after, self.seat))
            bonus = wording.stats_text(self.before.rules.faces[card].stats)
            yield f"{bonus} in its reach, which covers {near} of your units"

    def to_friends(self) -> Iterator[str]:
        for unit in units_of(self.before, self.seat):
            if not (now := self._certain(unit)):
                continue
            left, changes = self.odds.health(unit.id), []
            if guard := self._guard_gained(unit):
                changes.append(f"gets +{guard} Resist from Guard")
            if now.equipment != unit.equipment or not self._built():
                rest = now.but(totals=now.totals._replace(resist=now.totals.resist - guard))
                if raised := _difference(rest, unit, max):
                    changes.append(f"gets {raised}{_source(now, unit)}")
                if left[0] > unit.health:
                    changes.append(f"goes from {unit.health} to {_span(left)} Health")
            changes += [f"is rid of {s}" for s, _ in unit.statuses if not now.has(s)]
            changes += ["can move again"] * (unit.moved > now.moved)
            changes += ["can attack again"] * (unit.attacked > now.attacked)
            if changes:
                yield f"{self.name(unit)} {', and '.join(changes)}"

    def to_cards(self) -> Iterator[str]:
        was = len(self.before.sides[1 - self.seat].deck.cards)
        left = [len(it.sides[1 - self.seat].deck.cards) for _, it in self.odds.endings]
        if max(left) < was:
            yield f"their Deck goes from {was} to {_span(left)} cards"
        if drawn := min(each.drawn for each in forecast(self.before, self.plan[0]).results):
            yield f"you draw {count(drawn, 'card')}"

    def ground(self, *, alone: bool) -> Iterator[str]:
        """Yield where a unit that has moved now stands. `alone` says that nothing else is told."""
        movers = [each.unit for each in self.plan if isinstance(each, Move)]
        moved = (u for u in units_of(self.after, self.seat) if u.id in movers or alone)
        for now in moved:
            unit = find(self.before, now.id)
            if not unit or unit.at == now.at or not (alone or len(self.odds.endings) == 1):
                continue
            old = dangers(self.before, [unit]).get(unit.id, Danger())
            new = dangers(self.after, [now]).get(unit.id, Danger())
            it = "it" if alone else self.name(unit)
            safe = f"no enemy is a move from hurting {it}"
            there = f"next turn {it} {risk(new)}" if new.harm else safe
            if (new.falls, new.harm) < (old.falls, old.harm):
                yield f"{there}, while at {self.before.board.label(unit.at)} it {risk(old)}"
            elif alone:
                same = new.harm and (new.falls, new.harm) == (old.falls, old.harm)
                as_now = f", as at {self.before.board.label(unit.at)}" if same else ""
                yield f"{self._distance(unit, now)}, and {there}{as_now}"
            return

    def losses(self) -> Iterator[str]:
        if lost := self.odds.wins(1 - self.seat):
            yield f"{percent(lost)} to lose the game"
            return
        for unit in units_of(self.before, self.seat):
            if (falls := self.odds.falls(unit.id)) and unit.kind != "Character":
                yield f"{percent(falls)} to lose {self.name(unit)}"
            elif (left := self.odds.health(unit.id))[0] < unit.health:
                yield f"{self.name(unit)} goes from {unit.health} to {_span(left)} Health"
            elif (now := self._certain(unit)) and (lowered := _difference(now, unit, min)):
                yield f"{self.name(unit)} gets {lowered}"

    def _distance(self, unit: Unit, now: Unit) -> str:
        """Return how far it is from an enemy that it has come nearer to, or else the nearest."""
        was, new = (self.before.board.distances(each.at) for each in (unit, now))
        foe = min(
            units_of(self.after, 1 - self.seat),
            key=lambda foe: (new.get(foe.at, FAR) >= was.get(foe.at, FAR), new.get(foe.at, FAR)),
        )
        steps, before = new.get(foe.at, FAR), was.get(foe.at, FAR)
        if foe.at in in_reach(self.after, now):
            return f"it has {self.name(foe)} in its reach of {now.totals.reach}"
        verb = "closes to" if steps < before else "stands"
        return f"it {verb} {count(steps, 'zone')} from {self.name(foe)}"

    def _guard_gained(self, unit: Unit) -> int:
        was, now = (totals.guards_of(state)[unit.seat] for state in (self.before, self.after))
        return max(0, now - was) if unit.kind == "Character" else 0

    def _built(self) -> Sequence[str]:
        return stacked(self.after, self.seat)[len(stacked(self.before, self.seat)) :]

    def _certain(self, unit: Unit) -> Unit | None:
        """Return the unit afterwards, if the dice change no more than its damage and statuses."""
        now = find(self.after, unit.id)
        others = (find(state, unit.id) for _, state in self.odds.endings)
        return now if now and all(it and it.totals == now.totals for it in others) else None

    def _marks(self, foe: Unit) -> list[str]:
        """Return what is sure to happen to an enemy, apart from damage."""
        ends = [now for _, state in self.odds.endings if (now := find(state, foe.id))]
        if not ends:
            return []
        new = [s for s, _ in ends[0].statuses if not foe.has(s) and all(e.has(s) for e in ends)]
        marks = [f"suffers {listed(new)}"] if new else []
        marks += [f"loses {n}" for n in foe.equipment if all(n not in e.equipment for e in ends)]
        if not new and (now := self._certain(foe)) and (lowered := _difference(now, foe, min)):
            marks.append(f"gets {lowered}")
        if {end.at for end in ends} == {ends[0].at} != {foe.at}:
            marks.append(f"goes to {self.before.board.label(ends[0].at)}")
        return marks


def _source(now: Unit, was: Unit) -> str:
    """Return what a player needs to know of a rise in totals that no equipment explains."""
    if now.boosts != was.boosts:
        return " this turn" if now.equipment == was.equipment else " for now"
    same = (now.equipment, now.statuses) == (was.equipment, was.statuses)
    return " from your Fortifications" if same else ""


def _difference(now: Unit, was: Unit, way: Callable[[int, int], int]) -> str:
    """Return the rises (`max`) or drops (`min`) in totals other than Health, as "+2 Attack"."""
    change = Stats(*(way(0, new - old) for new, old in zip(now.totals, was.totals, strict=True)))
    return listed(wording.stats_text(change._replace(health=0)).split(", "))


def _span(amounts: Sequence[int]) -> str:
    least, most = min(amounts), max(amounts)
    return str(most) if least == most else f"{least}–{most}"
