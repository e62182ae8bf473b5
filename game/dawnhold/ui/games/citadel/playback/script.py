"""The script puts acts among an action's events, which all keep their order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from pygame import FRect

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.games.citadel.cards.models import Power, Summon
from dawnhold.games.citadel.state import Who
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.playback import looks
from dawnhold.ui.games.citadel.style import ROOMS, SEAT_COLOURS, VENOM, portrait_of
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.duel.act import Part, staged
from dawnhold.ui.table.duel.blows import Blow, Eruption
from dawnhold.ui.table.duel.falls import Burst, Downfall, Epitaph
from dawnhold.ui.table.duel.gifts import Apparition, Aura, CardPlay, Points
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import card as card_widget

_CARD_WIDTH, _BLAST = 220, 1.5
_RESULTS = (
    ev.Hurt, ev.Healed, ev.PoisonChanged, ev.BoonChanged, ev.Equipped, ev.Bestowed,
    ev.SpiritCalled, ev.SummonChanged, ev.TrapSet,
)  # fmt: skip
"""The events that a card causes directly."""


class Script:
    """Iterates over the events of one action, and the acts that show them."""

    def __init__(self, table: CitadelTable, events: Iterable[Event]) -> None:
        self.table, self.rules, self.champions = table, table.view.rules, table.view.champions
        self.places = dict(table.display.places)
        """Where each champion stands at this point of the script, or where it fell."""
        self._ahead = deque(events)

    def __iter__(self) -> Iterator[Event]:
        while self._ahead:
            event = self._ahead.popleft()
            if isinstance(event, ev.Moved):
                self.places[event.who] = event.path[-1]
            elif isinstance(event, ev.Revealed):
                self.places = dict(event.champions)
            yield from self._staged(event)

    def _staged(self, event: Event) -> Iterable[Event]:
        match event:
            case ev.AttackRolled():
                return event, *self._attack(event)
            case ev.Used():
                return self._use(event)
            case ev.TrapSprung():
                trap = Eruption.of(looks.of_harm(self.rules.powers[event.card]), (event.at,))
                hurts = self._take(lambda it: isinstance(it, ev.Hurt))
                return staged(trap, event, *hurts)
            case ev.Hurt() | ev.Healed():
                return self._condition(event)
            case ev.PoisonChanged(poisoned=True):
                return staged(Eruption.of("acid", (self.places[event.who],), VENOM), event)
            case ev.HoldChanged(held=int()):
                flag = Aura((self.places[event.who],), "castle-flag", theme.GOLD, "omen")
                return staged(flag, event)
            case ev.Fell():
                return self._fall(event)
            case ev.BannerTaken():
                flag = Aura((event.banner.middle,), "banner", SEAT_COLOURS[event.seat], "omen")
                return staged(flag, event)
            case ev.Scored(cause=cause):
                if source := cause.middle if isinstance(cause, Banner) else self.places.get(cause):
                    return staged(Points(event.points, source, f"score:{event.seat}"), event)
        return (event,)

    def _take(self, wanted: Callable[[Event], bool]) -> list[Event]:
        """Remove and return the next events, for as long as they are wanted."""
        taken = []
        while self._ahead and wanted(self._ahead[0]):
            taken.append(self._ahead.popleft())
        return taken

    def _cells_of(self, events: Iterable[Event]) -> tuple[Cell, ...]:
        touched = (it.who for it in events if isinstance(it, ev.Hurt | ev.Healed))
        return tuple(dict.fromkeys(self.places[who] for who in touched))

    def _attack(self, roll: ev.AttackRolled) -> Iterator[Event]:
        weapon = self.rules.weapons.get(self.table.display.weapons.get(roll.attacker, ""))
        look = looks.of_attack(self.champions[roll.attacker].card, weapon)
        blocked = (roll.at,) if roll.hit and not roll.damage else ()
        blow = Blow(look, self.places[roll.attacker], (roll.at,), blocked, missed=not roll.hit)
        return staged(blow, *self._take(lambda it: isinstance(it, ev.Hurt)))

    def _condition(self, first: ev.Hurt | ev.Healed) -> Iterator[Event]:
        """Show together all who are hurt or healed by one cause, such as a room or a poison."""
        alike = self._take(
            lambda it: isinstance(it, ev.Hurt | ev.Healed) and it.cause == first.cause
        )
        cells = self._cells_of([first, *alike])
        if isinstance(first, ev.Healed):
            return staged(Aura(cells, ROOMS["healing"].icon, theme.SOUL, "gain"), first, *alike)
        if first.cause == "Poison":
            return staged(Eruption.of("acid", cells, VENOM), first, *alike)
        power = self.rules.powers.get(first.cause)
        return staged(Eruption.of(looks.of_harm(power) if power else "fire", cells), first, *alike)

    def _use(self, use: ev.Used) -> Iterator[Event]:
        card, user = self.rules.usable[use.card], self.places[use.who]
        target = user if use.secret else use.target or user
        yield use
        if use.who.seat != self.table.viewing_seat or use.card in self.rules.support:
            yield Part(self._card_play(use, user, target))
        results = self._take(lambda it: isinstance(it, _RESULTS))
        colour, sound = looks.of_help(card)
        if isinstance(card, Summon):
            seat = use.who.seat if card.to == "allies" else 1 - use.who.seat
            side = tuple(at for who, at in self.places.items() if who.seat == seat)
            yield from staged(Apparition(card.name, card.icon, colour, sound, side), *results)
        elif isinstance(card, Power) and card.to in ("enemy", "blast"):
            struck = tuple(dict.fromkeys((target, *self._cells_of(results))))
            splash = _BLAST if card.to == "blast" else 0
            yield from staged(Blow(looks.of_harm(card), user, struck, splash=splash), *results)
        elif results or not use.target:
            source = None if target == user else user
            yield from staged(Aura((target,), card.icon, colour, sound, source), *results)

    def _card_play(self, use: ev.Used, user: Cell, target: Cell) -> CardPlay:
        face, seat = faces.effect_face(use.card, self.rules), use.who.seat
        widget = card_widget(face, _CARD_WIDTH, 90)

        def paint(canvas: Canvas, rect: FRect) -> None:
            widget.place(rect)
            widget.draw(canvas)

        size, held = (_CARD_WIDTH, widget.height(_CARD_WIDTH) + 8), seat != self.table.viewing_seat
        return CardPlay(paint, size, SEAT_COLOURS[seat], f"score:{seat}", user, target, held)

    def _fall(self, fall: ev.Fell) -> Iterator[Event]:
        colour = SEAT_COLOURS[fall.who.seat]
        if fall.who != Who(fall.who.seat, "Commander"):
            yield from staged(Burst(fall.at, colour), fall)
            return
        card = self.champions[fall.who].card
        yield from staged(Downfall(fall.at, colour), fall)
        yield Part(Epitaph(portrait_of(card), card.name, "The Commander has fallen", colour))
