"""The script puts acts among an action's events, which all keep their order."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Ended, Event
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.cards.models import AIDS, Face
from dawnhold.games.zones.pieces import Unit
from dawnhold.ui.games.zones.faces import PlayingCard, portrait_of
from dawnhold.ui.games.zones.playback import looks
from dawnhold.ui.games.zones.style import KIND_COLOURS, SEAT_COLOURS, STATS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.duel.act import Act, Part, staged
from dawnhold.ui.table.duel.blows import Blow, Eruption
from dawnhold.ui.table.duel.falls import Burst, Downfall, Epitaph
from dawnhold.ui.table.duel.gifts import Aura, CardPlay
from dawnhold.ui.table.staging import LOOKS
from dawnhold.ui.toolkit import theme

_INFLICTED = "gained", "renewed", "shrugged off"
_UNSEEN_EFFECTS = "cure", "mill", "draw", "play", "attach"
"""A card with only these changes no unit's numbers, so its icon is raised to show it working."""


class Script:
    """Iterates over the events of one action, and the acts that show them."""

    def __init__(self, table: ZonesTable, events: Iterable[Event]) -> None:
        self.table, self.rules, self._events = table, table.view.rules, events
        self._units, self._stacks = dict(table.display.units), list(table.display.stacks)
        self._user: Unit | None = None
        self._card: Face | None = None
        """The card whose effects are being resolved, or None during a plain attack."""
        self._unstruck = self._critical = False
        self._may_enter_aura = False
        self._recruit: Unit | None = None
        """A Supporter that has just arrived, whose Guard is still to be shown."""

    def __iter__(self) -> Iterator[Event]:
        for _, group in groupby(self._events, _simultaneous):
            events = list(group)
            if act := self._cause_of(events):
                yield from staged(act, *events)
            else:
                yield from self._fall_of_characters() if isinstance(events[0], Ended) else ()
                yield from events
            yield from map(Part, self._sequels(events[0]))
            for event in events:
                self._note(event)

    def _note(self, event: Event) -> None:
        """Keep track of the position, and of who is doing what."""
        if isinstance(event, ev.UnitEvent):
            self._units[event.unit.id] = event.unit
        if not isinstance(event, ev.TotalsChanged):
            self._may_enter_aura = isinstance(event, ev.Moved | ev.Fortified)
        if isinstance(event, ev.Arrived | ev.Attacked | ev.Played | ev.Moved | ev.TurnBegan):
            self._recruit = event.unit if isinstance(event, ev.Arrived) else None
        match event:
            case ev.Attacked():
                self._user, self._card, self._unstruck = event.unit, None, True
            case ev.Played() | ev.PowerUsed():
                self._user, self._card = event.unit, self.rules.faces[event.card]
                self._unstruck = True
            case ev.Triggered():
                self._user, self._card = event.by, self.rules.faces[event.card]
                self._unstruck = self._card.when != "hits"
            case ev.Rolled():
                self._critical = event.critical
            case ev.Damaged():
                self._unstruck = False
            case ev.StatusChanged() if event.change in _INFLICTED:
                self._unstruck = False
            case ev.Fortified() | ev.FortificationBroke():
                self._stacks[event.seat] = event.stack

    def _cause_of(self, events: Sequence[Event]) -> Act | None:
        """Return the act that brings about some simultaneous events, if they have one."""
        units = [each.unit for each in events if isinstance(each, ev.UnitEvent)]
        zones, faces = tuple(dict.fromkeys(unit.at for unit in units)), self.rules.faces
        match first := events[0]:
            case ev.Damaged():
                return self._wound([it for it in events if isinstance(it, ev.Damaged)], zones)
            case ev.StatusChanged() if first.change in _INFLICTED:
                if self._user and self._card and self._unstruck:
                    return Blow(looks.of_harm(self._card), self._user.at, zones)
                return Eruption.of(looks.OF_STATUS[first.status], zones)
            case ev.Healed():
                return Aura(zones, STATS["health"][0], theme.SOUL, "gain", self._sender(zones))
            case ev.Boosted():
                return Aura(zones, *STATS[first.stat])
            case ev.Readied():
                return Aura(zones, *STATS["attack" if first.what == "attack" else "movement"])
            case ev.Equipped():
                card = faces[first.card]
                return Aura(zones, card.icon, KIND_COLOURS[card.kind], "armour")
            case ev.TotalsChanged() if self._may_enter_aura:
                return self._shelter(units)
            case ev.TotalsChanged() if self._recruit:
                return self._guard(self._recruit, units)
            case ev.EquipmentBroke():
                return Burst(first.unit.at, theme.STEEL, faces[first.card].icon, "block")
            case ev.FortificationBroke():
                return Burst(first.at, theme.FAINT, faces[first.card].icon, "crumble")
            case ev.Fell():
                return Burst(first.fallen.at, SEAT_COLOURS[first.fallen.seat])
        return None

    def _wound(self, wounds: Sequence[ev.Damaged], zones: tuple[Cell, ...]) -> Act:
        cause = wounds[0].cause
        if not (self._user and cause == (self._card.name if self._card else "attack")):
            named = (look for status, look in looks.OF_STATUS.items() if status == cause)
            return Eruption.of(next(named, "shadow"), zones)
        look = looks.of_harm(self._card) if self._card else looks.of_attack(self._user, self.rules)
        blocked = tuple(each.unit.at for each in wounds if not each.amount)
        return Blow(look, self._user.at, zones, blocked, critical=self._critical)

    def _sender(self, zones: Sequence[Cell]) -> Cell | None:
        """Return where help comes from, unless its only target is its user."""
        at = self._units.get(self._user.id, self._user).at if self._user else None
        return at if any(zone != at for zone in zones) else None

    def _shelter(self, units: Sequence[Unit]) -> Act | None:
        """Return the light that Fortifications send to the units whose totals they now raise."""
        raised = [it for it in units if sum(it.totals) > sum(self._units[it.id].totals)]
        if not (raised and (stack := self._stacks[raised[0].seat])):
            return None
        card = self.rules.faces[stack.cards[-1]]
        sound = LOOKS[card.look].sound if card.look else "magic"
        return Aura(
            tuple(it.at for it in raised), card.icon, looks.colour_of(card), sound, stack.at
        )

    def _guard(self, recruit: Unit, units: Sequence[Unit]) -> Act | None:
        """Return the shield that a new Supporter sends to its Character."""
        for unit in units:
            if unit.kind == "Character" and unit.totals.resist > self._units[unit.id].totals.resist:
                return Aura((unit.at,), *STATS["resist"], "armour", recruit.at)
        return None

    def _sequels(self, event: Event) -> Iterator[Act]:
        """Yield the acts that follow an event and lead to no change of their own."""
        if isinstance(event, ev.Attacked) and not event.foe:
            yield Blow(looks.of_attack(event.unit, self.rules), event.unit.at, (event.target,))
        if isinstance(event, ev.Played):
            yield self._card_play(event)
        if isinstance(event, ev.Triggered):
            card = self.rules.faces[event.card]
            yield Aura((event.by.at,), card.icon, looks.colour_of(card))
        if isinstance(event, ev.Played | ev.PowerUsed):
            card, user = self.rules.faces[event.card], event.unit
            stack, power = self._stacks[1 - user.seat], isinstance(event, ev.PowerUsed)
            unseen = card.kind in AIDS and all(it.do in _UNSEEN_EFFECTS for it in card.effects)
            if power or unseen:
                zone = user.at if power else event.target or user.at
                yield Aura((zone,), card.icon, looks.colour_of(card))
            if stack and event.target == stack.at:
                yield Blow(looks.of_harm(card), user.at, (stack.at,))

    def _card_play(self, play: ev.Played) -> CardPlay:
        """Return a card's flight. One that the player did not choose is first held up."""
        seat, user = play.unit.seat, play.unit.at
        colour, held = SEAT_COLOURS[seat], seat != self.table.viewing_seat or play.by_effect
        paint = partial(PlayingCard(self.rules.faces[play.card]).paint, rim=colour)
        size = (200, 270) if self.table.compact else (250, 340)
        origin = f"Hand {seat}" if play.origin == "hand" else f"Discards {seat}"
        return CardPlay(paint, size, colour, origin, user, play.target or user, held, "Hand 1")

    def _fall_of_characters(self) -> Iterator[Event]:
        for unit in self._units.values():
            if unit.kind == "Character" and not unit.health:
                colour, portrait = SEAT_COLOURS[unit.seat], portrait_of(self.rules.faces[unit.card])
                yield Part(Downfall(unit.at, colour))
                yield Part(Epitaph(portrait, unit.card, "The Character has fallen", colour))


def _simultaneous(event: Event) -> object:
    """Return a key that is equal for neighbouring events which are shown as one."""
    match event:
        case ev.Damaged():
            return ev.Damaged, event.cause
        case ev.StatusChanged():
            return event.status, event.change in _INFLICTED
        case ev.Healed() | ev.Boosted() | ev.TotalsChanged():
            return type(event)
    return object()
