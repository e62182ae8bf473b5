"""A finished game's story in numbers."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from dawnhold.engine.game import Player
from dawnhold.engine.words import capitalised, count
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view import View
from dawnhold.ui import theme
from dawnhold.ui.tabletop.dialogs import Result
from dawnhold.ui.widgets import Column, Label, Portrait, Row, Widget, caption

if TYPE_CHECKING:
    from dawnhold.ui.tables.vanguard.table import VanguardTable


def of(table: "VanguardTable") -> Result:
    view, outcome = table.view, table.view.outcome
    assert outcome
    events = list(table.history())
    slain = [e for e in events if isinstance(e, ev.WaveLeft) and e.how == "slain"]
    falls = Counter(e.hero for e in events if isinstance(e, ev.HeroHealth) and not e.health)
    upgrades = sum(isinstance(e, ev.Upgraded) for e in events)
    figures = [
        (sum(isinstance(e, ev.PhaseBegan) and e.phase == "Spawning" for e in events), "rounds"),
        (len(slain), "waves slain"),
        (sum(-min(0, e.change) for e in events if isinstance(e, ev.ChurchHealth)), "church damage"),
        (sum(isinstance(e, ev.Explored) for e in events), "Ruins explored"),
        (upgrades, "upgrade" if upgrades == 1 else "upgrades"),
    ]
    when = f"in round {view.round} of Tier {view.tier}, on {view.board.name}"
    start = None if outcome.won else _start_of_tier(table)
    return Result(
        headline="The church stands" if outcome.won else "Defeat",
        good=outcome.won,
        story=f"{capitalised(outcome.reason)} {when}.",
        figures=figures,
        details=partial(
            _heroes, view, table.match.players, Counter(e.by or "" for e in slain), falls
        ),
        offers=[]
        if start is None
        else [(f"Retry Tier {view.tier}", "return", partial(table.rewind, start))],
    )


def _start_of_tier(table: "VanguardTable") -> int | None:
    """How many actions had been played at this Tier's first decision, if the history knows."""
    turns = [table.match.opening, *(turn.events for turn in table.match.turns)]
    began = ev.TierBegan(table.view.tier)
    start = next((n for n, events in enumerate(turns) if began in events), None)
    return None if start == len(turns) - 1 else start


def _heroes(
    view: View, players: Sequence[Player], kills: Counter[str], falls: Counter[str]
) -> Widget:
    columns = (
        Column(
            Portrait(hero.card.portrait, hero.card.colour, 76, faded=hero.at is None),
            Label(name, face="semibold", align=0.5),
            Label(players[hero.seat].name, theme.CAPTION, align=0.5) if players[1:] else None,
            caption(f"{count(kills[name], 'kill')}, {count(falls[name], 'fall')}", align=0.5),
            gap=1,
        ).grows()
        for name, hero in view.heroes.items()
    )
    return Row(*columns, align=0)
