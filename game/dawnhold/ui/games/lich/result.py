"""The result shows a game's score and its statistics."""

from functools import partial
from itertools import count

from dawnhold.api import seeds_dealt
from dawnhold.engine.match import Match
from dawnhold.engine.text import uncapitalised
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.wording import item_text
from dawnhold.games.lich.rules.score import OVERRUN
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Chip,
    Column,
    Flow,
    Label,
    Portrait,
    Row,
    Widget,
    caption,
)


def of(table: LichTable) -> Result:
    view, match = table.view, table.match
    assert view.outcome
    won, dealt = view.outcome.won, seeds_dealt(match.setup.game)
    next_deal = next(deal for deal in count(match.seed + 1) if deal not in dealt)
    is_daily = any(it.day_of(next_deal) for it in table.game_ui.dailies)  # it must stay unseen
    ending = f"{'overrun' if view.outcome.code == OVERRUN else 'fell'} in wave {view.wave}"
    story = f"You fell in round {view.round} of wave {view.wave}."
    if view.wave > WAVES:
        ending, story = "fell to the Lich", f"You fell to the Lich in round {view.round}."
    if won:
        story = f"The sun rises, and you stand with {view.health} health."
        ending = f"{uncapitalised(view.outcome.reason)}, with {view.health} health"
    again = partial(
        table.game_ui.open_instead, table.app, Match(match.setup, match.seed, match.players)
    )
    return Result(
        headline=view.outcome.reason,
        good=won,
        story=story,
        figures=[(number, name.lower()) for name, number in view.story],
        details=lambda: Centre(_score(view)),
        offers=[("Same deal", "r", again)],
        next_seed=None if is_daily else next_deal,
        again="Next deal",
        ending=ending,
        picture="pages/lich-victory" if won else "pages/lich-defeat",
        sound="sunrise" if won else "ruin",
    )


def _score(view: View) -> Widget:
    won = bool(view.outcome and view.outcome.won)
    total = Column(
        Label(str(view.score.total), theme.SCORE, theme.GOLD, "bold", 0.5),
        caption("points", align=0.5),
        gap=-6,
    )
    lines = (
        Row(Label(what, colour=theme.MUTED).grows(), Label(strong(points)))
        for what, points in view.score.lines
    )
    sums = Column(*lines, gap=3).sized(190)
    if not view.hunter:
        lich = Portrait("lich", theme.GOLD if won else theme.ARCANE, 116, faded=won)
        return Row(lich, total, sums, gap=36)
    held = Flow(*(_item(item.card) for item in view.items), gap=4).sized(330)
    return Row(Portrait(view.hunter.portrait, theme.GOLD, 96), held, total, sums, gap=20)


def _item(item: Gear) -> Widget:
    chip = Chip(item.name, theme.ARCANE if item.curse else theme.GOLD, item.icon)
    return chip.explains(item_text(item))
