"""The result tells a finished game's story, in a picture, numbers and deeds."""

from functools import partial

from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard.panels import deeds
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import undo
from dawnhold.ui.table.dialogs import Result, counted
from dawnhold.ui.toolkit.widgets import Do


def of(table: VanguardTable) -> Result:
    view, outcome = table.view, table.view.outcome
    assert outcome
    events = list(table.history())
    slain = [e for e in events if isinstance(e, ev.WaveLeft) and e.how == "slain"]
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
        headline="The church stands" if outcome.won else "The church is lost",
        good=outcome.won,
        story=f"{outcome.reason} {when}.",
        figures=figures,
        details=partial(deeds.heroes, table, events, at_end=True),
        picture="pages/vanguard-sunrise" if outcome.won else "pages/vanguard-ruin",
        sound="sunrise" if outcome.won else "ruin",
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
