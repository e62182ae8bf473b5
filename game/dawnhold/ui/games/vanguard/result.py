"""The result tells a finished game's story in numbers."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from dawnhold.engine.game import Player
from dawnhold.engine.text import count
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import undo
from dawnhold.ui.table.dialogs import Result, counted
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Column, Do, Label, Portrait, Row, Widget, caption


def of(table: VanguardTable) -> Result:
    view, outcome = table.view, table.view.outcome
    assert outcome
    events = list(table.history())
    slain = [e for e in events if isinstance(e, ev.WaveLeft) and e.how == "slain"]
    falls = Counter(e.hero for e in events if isinstance(e, ev.HeroHealth) and not e.health)
    kills = Counter(e.by or "" for e in slain)
    rounds = sum(isinstance(e, ev.PhaseBegan) and e.phase == "Spawning" for e in events)
    figures = [
        counted(rounds, "round"),
        counted(len(slain), "wave slain", "waves slain"),
        (f"{view.church_health} of {view.rules.numbers.church_hp}", "church HP left"),
        counted(sum(isinstance(e, ev.Explored) for e in events), "Ruin explored", "Ruins explored"),
        counted(sum(isinstance(e, ev.Upgraded) for e in events), "upgrade"),
    ]
    when = f"in round {view.round} of Tier {view.tier}, on {view.board.name}"
    return Result(
        headline="The church stands" if outcome.won else "Defeat",
        good=outcome.won,
        story=f"{outcome.reason} {when}.",
        figures=figures,
        details=partial(_heroes, view, table.match.players, kills, falls),
        offers=[] if outcome.won else _retry(table),
    )


def _retry(table: VanguardTable) -> list[tuple[str, str, Do]]:
    """Return an offer to retry from this Tier's first decision, if the history holds one."""
    tier = table.view.tier
    turns = [table.match.opening, *(turn.events for turn in table.match.turns)]
    return [
        (f"Retry Tier {tier}", "return", partial(undo.retry, table, length))
        for length, events in enumerate(turns[:-1])
        if ev.TierBegan(tier) in events
    ]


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
