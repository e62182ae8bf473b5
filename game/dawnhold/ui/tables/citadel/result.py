"""A finished game's story in numbers."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from dawnhold.engine.contract import Event
from dawnhold.games.citadel import events as ev
from dawnhold.ui import theme
from dawnhold.ui.rich import strong
from dawnhold.ui.tables.citadel import tokens
from dawnhold.ui.tables.citadel.look import SIDES
from dawnhold.ui.tabletop.dialogs import Result
from dawnhold.ui.widgets import Centre, Column, Label, Row, Widget, caption

if TYPE_CHECKING:
    from dawnhold.ui.tables.citadel.table import CitadelTable


def of(table: "CitadelTable") -> Result:
    view, outcome, players = table.view, table.view.outcome, table.match.players
    assert outcome
    events = list(table.history())
    headline, good = "A draw", True
    if outcome.winners:
        good = not players[outcome.winners[0]].computer or players[1 - outcome.winners[0]].computer
        headline = "Victory" if good else "Defeat"
    return Result(
        headline=headline,
        good=good,
        story=(*table.narrator.verdict(outcome), f", in round {view.round} on {view.board.name}."),
        figures=[
            (view.round, "rounds"),
            (f"{view.sides[0].points} – {view.sides[1].points}", "points"),
            (sum(isinstance(each, ev.Fell) for each in events), "champions fallen"),
            (sum(isinstance(each, ev.Used) for each in events), "effects used"),
            (sum(isinstance(each, ev.TrapSprung) for each in events), "traps sprung"),
        ],
        details=partial(_sides, table, events),
    )


def _sides(table: "CitadelTable", events: Sequence[Event]) -> Widget:
    return Row(*(_side(table, seat, events).grows() for seat in (0, 1)), gap=20, align=0)


def _side(table: "CitadelTable", seat: int, events: Sequence[Event]) -> Widget:
    rolls = [e for e in events if isinstance(e, ev.AttackRolled) and e.attacker.seat == seat]
    own = [each for each in table.view.champions.values() if each.who.seat == seat]
    champions = (
        Column(
            Centre(tokens.portrait(each, 52, faded=not each.hp)),
            Label(f"{each.hp} HP" if each.hp else "fell", 13, theme.MUTED, align=0.5),
            gap=0,
        ).grows()
        for each in own
    )
    hits = strong(f"{sum(roll.hit for roll in rolls)} of {len(rolls)}")
    damage = strong(sum(roll.damage for roll in rolls))
    return Column(
        Label(table.match.players[seat].name, 18, SIDES[seat], "bold", 0.5),
        Row(*champions, gap=2),
        caption((hits, " attacks hit, for ", damage, " damage"), align=0.5),
    )
