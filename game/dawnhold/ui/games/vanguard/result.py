"""The result tells a finished game's story, in a picture, numbers and deeds."""

from collections.abc import Callable, Sequence
from functools import partial

from dawnhold.engine.contract import Event
from dawnhold.engine.game import Setup
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard.panels import deeds, relics, score
from dawnhold.ui.games.vanguard.setup import VanguardSetup
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import undo
from dawnhold.ui.table.dialogs import Result, ResultScreen, counted
from dawnhold.ui.toolkit.dialogs import showing_errors
from dawnhold.ui.toolkit.widgets import Column, Do, Flow, Row, Widget, heading


def of(table: VanguardTable) -> Result:
    view, outcome = table.view, table.view.outcome
    assert outcome
    events = list(table.history())
    slain = [e for e in events if isinstance(e, ev.WaveLeft) and e.how == "slain"]
    rounds = sum(isinstance(e, ev.PhaseBegan) and e.phase == "Spawning" for e in events)
    explored = sum(isinstance(e, ev.Explored | ev.PrizeTaken) for e in events)
    figures = [
        counted(rounds, "round"),
        counted(len(slain), "wave slain", "waves slain"),
        (f"{view.church_health} of {view.church_most}", "church HP left"),
        counted(explored, "Ruin explored", "Ruins explored"),
        counted(sum(isinstance(e, ev.Upgraded) for e in events), "upgrade"),
    ]
    when = f"in round {view.round} of Tier {view.tier}, on {view.board.name}"
    return Result(
        headline="The church stands" if outcome.won else "The church is lost",
        good=outcome.won,
        story=f"{outcome.reason} {when}.",
        figures=figures,
        details=partial(_details, table, events),
        ending="" if outcome.won or not view.options.crusade else f"fell in Tier {view.tier}",
        picture="pages/vanguard-sunrise" if outcome.won else "pages/vanguard-ruin",
        sound="sunrise" if outcome.won else "ruin",
        offers=[] if outcome.won else _retry(table),
    )


class CrusadeResult(ResultScreen):
    """Another Crusade begins at the set-up screen, where a party is picked against its demons."""

    def _begin(self, set_up: Callable[[], Setup], seed: int | None) -> None:
        with showing_errors(self.app, "The game cannot begin"):
            screen = VanguardSetup.opened(self.app, self.game_ui)
            screen.follow_game(set_up(), self.match.players)
            self.app.close_top()
            self.app.push(screen)


def _details(table: VanguardTable, events: Sequence[Event]) -> Widget:
    view, heroes = table.view, deeds.heroes(table, events, at_end=True)
    if not view.options.crusade:
        return heroes
    held = Flow(*(relics.chip(name, view.rules) for name in view.relics), gap=4)
    spoils = Row(score.sums(view).grows(), Column(heading("Relics"), held).grows(), gap=28, align=0)
    return Column(spoils, heroes, gap=12)


def _retry(table: VanguardTable) -> list[tuple[str, str, Do]]:
    """Return an offer to retry from this Tier's first decision, if the history holds one."""
    tier = table.view.tier
    turns = [table.match.opening, *(turn.events for turn in table.match.turns)]
    return [
        (f"Retry Tier {tier}", "return", partial(undo.retry, table, length))
        for length, events in enumerate(turns[:-1])
        if ev.TierBegan(tier) in events
    ]
