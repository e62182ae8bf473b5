"""Tells a finished game's story in numbers."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import dropwhile

from dawnhold.engine.contract import Event
from dawnhold.games.zones import events as ev
from dawnhold.ui.games.zones.faces import seat_portrait
from dawnhold.ui.games.zones.playback.log_lines import name_of
from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.dialogs import Result, counted
from dawnhold.ui.table.duel.result import duel_result
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Label, Row, Widget

_COUNTED = ("Damage taken", "Units lost", "Cards played", "Criticals")


def of(table: ZonesTable) -> Result:
    view = table.view
    history = list(dropwhile(lambda event: not isinstance(event, ev.TurnBegan), table.history()))
    assert view.outcome
    winner = view.outcome.winners[0]
    characters = {unit.seat: unit for unit in view.units.values() if unit.kind == "Character"}
    victor, beaten = characters[winner], characters[1 - winner]
    tie = " Both fell at once, which is a win for the turn player." * (not victor.health)
    champion = strong(f"{table.names[winner]} wins. ", SEAT_COLOURS[winner])
    blows = [e.amount for e in history if isinstance(e, ev.Damaged) and e.cause != "empty Deck"]
    return duel_result(
        table.match,
        story=(champion, name_of(beaten), f" fell to {view.outcome.reason}.", tie),
        figures=[
            counted(view.turn, "turn"),
            (victor.health, "Health to spare"),
            (max(blows, default=0), "hardest blow"),
        ],
        details=partial(_comparison, table, _tallies(history)),
    )


def _tallies(history: Iterable[Event]) -> Counter[tuple[str, int]]:
    tally: Counter[tuple[str, int]] = Counter()
    for event in history:
        match event:
            case ev.Damaged():
                tally["Damage taken", event.unit.seat] += event.amount
            case ev.Fell():
                tally["Units lost", event.fallen.seat] += 1
            case ev.Played():
                tally["Cards played", event.unit.seat] += 1
            case ev.Rolled():
                tally["Criticals", event.by.seat] += event.critical
    return tally


def _comparison(table: ZonesTable, tally: Counter[tuple[str, int]]) -> Widget:
    figures = {name: [tally[name, seat] for seat in (0, 1)] for name in _COUNTED}
    figures["Left in the Deck"] = [side.piles.deck for side in table.view.sides]
    rows = (
        Row(
            Label(strong(first, SEAT_COLOURS[0]), theme.LARGE, align=1).grows(),
            Label(name, theme.SMALL, theme.MUTED, align=0.5).sized(130),
            Label(strong(second, SEAT_COLOURS[1]), theme.LARGE).grows(),
        )
        for name, (first, second) in figures.items()
    )
    return Row(_player(table, 0), Column(*rows, gap=3).grows(), _player(table, 1))


def _player(table: ZonesTable, seat: int) -> Widget:
    view = table.view
    deck, lost = view.options.deck[seat], bool(view.outcome and seat not in view.outcome.winners)
    return Column(
        seat_portrait(view.rules.faces[deck.character], seat, 100, faded=lost),
        Label(table.names[seat], theme.LEAD, SEAT_COLOURS[seat], "bold", 0.5),
        Label(deck.name, theme.CAPTION, theme.MUTED, align=0.5),
        gap=1,
    ).sized(220)
