"""A finished quest's story in numbers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from dawnhold.engine.contract import Event
from dawnhold.engine.text import count
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.wording import ROMAN
from dawnhold.ui.games.lair import pages
from dawnhold.ui.games.lair.board import tokens
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.dialogs import Result, counted
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Label, Row, Text, Widget, caption


@dataclass
class _Tally:
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    falls: Counter[str] = field(default_factory=Counter)
    slain: int = 0
    heads: int = 0
    treasures: int = 0

    @classmethod
    def of(cls, events: Iterable[Event]) -> "_Tally":
        tally, attacker, card = cls(), "", ""
        for event in events:
            match event:
                case ev.AttackRolled(attacker=str(hero)):
                    attacker = hero
                case ev.Used():
                    attacker, card = event.hero, event.card
                case ev.HealthChanged(who=str(hero)) if event.by < 0:
                    tally.taken[hero] -= event.by
                case ev.HealthChanged(who=int()) if event.cause in ("attack", card):
                    tally.dealt[attacker] -= event.by
                case ev.HeroFell():
                    tally.falls[event.hero] += 1
                case ev.EnemySlain(paid=True):
                    tally.heads += event.part == "head"
                    tally.slain += event.part != "head"
                case ev.TreasureFound():
                    tally.treasures += 1
        return tally


def of(table: LairTable) -> Result:
    view, outcome, tally = table.view, table.view.outcome, _Tally.of(table.history())
    assert outcome
    ending = view.quest.victory if outcome.won else view.quest.failure
    party, reason = table.campaign.onward(view), f"{outcome.reason}."
    finished = outcome.won and bool(view.options.party) and not party
    headline = "The campaign is won" if finished else "Victory" if outcome.won else "Defeat"
    result = Result(
        headline=headline,
        good=outcome.won,
        story=(ending or reason) if outcome.won else (strong(reason), f" {ending}"),
        figures=[
            (view.round, f"of {view.last_round} rounds"),
            counted(tally.slain, "enemy slain", "enemies slain"),
            *[counted(tally.heads, "Head felled", "Heads felled")] * bool(view.heads),
            counted(tally.treasures, "Treasure found", "Treasures found"),
            counted(view.soul_points, "Soul Point left", "Soul Points left"),
        ],
        details=partial(_details, table, tally),
        again="Play again" if outcome.won else "Try again",
        picture=pages.picture(table, "victory" if outcome.won else "defeat"),
        sound=None if outcome.won else "ruin",
    )
    if party:
        onward = partial(table.campaign.next_setup, party)
        return replace(result, again=f"On to Quest {ROMAN[party.quest]}", next_setup=onward)
    return result


def _details(table: LairTable, tally: _Tally) -> Widget:
    view = table.view
    heroes = (
        Column(
            tokens.portrait(table.display.pieces[name], view.rules, 68),
            Label(name, face="semibold", align=0.5),
            caption(f"dealt {tally.dealt[name]}, took {tally.taken[name]}", align=0.5),
            caption(count(tally.falls[name], "death"), align=0.5) if tally.falls[name] else None,
            gap=0,
        ).grows()
        for name in view.heroes
    )
    goals = [
        strong(f"{'✓' if it.met else '×'} {it.text}    ", theme.SOUL if it.met else theme.MUTED)
        for it in view.goals
    ]
    party = table.campaign.onward(view)
    stored = caption(f'The campaign is stored as "{party.name}".', align=0.5) if party else None
    return Column(Text(goals, theme.SMALL, align=0.5), Row(*heroes, align=0), stored, gap=10)
