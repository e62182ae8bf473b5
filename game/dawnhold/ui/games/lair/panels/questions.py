"""The small questions, asked under the board so that the board stays in view."""

from functools import partial

from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, percent
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.rules.combat import BuyExtras
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.board import tokens
from dawnhold.ui.games.lair.dice import Roll
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Flow,
    KeyCap,
    Label,
    Panel,
    Pressable,
    Row,
    Text,
    Widget,
)


def bought(view: View, spend: do.Spend) -> str:
    assert isinstance(view.step, BuyExtras)
    return wording.bought(view.step.blow, spend.bought)


def panel(table: LairTable) -> Widget:
    view, roll = table.panel_view, table.display.roll
    assert view.prompt
    size, die = (theme.SMALL, 24) if table.compact else (theme.LARGE, 32)
    question = Text(view.prompt.question, size, theme.GOLD, "semibold")
    asking = Row(question, Roll(roll.red, roll.blue, die) if roll else None)
    answers = [it for it in view.legal if not isinstance(it, do.Proceed)]
    crowded = table.compact and len(answers) > 3
    numbered = enumerate(answers, start=1)
    tiles = Flow(*(_tile(table, *it, crowded) for it in numbered), gap=6 - 2 * crowded, align=0.5)
    body = Column(Centre(asking), table.scroll("answers", Centre(tiles)).grows(), gap=5)
    return Panel(body, theme.SELECTED, (12, 7 if table.compact else 12))


def _tile(table: LairTable, number: int, action: Action, crowded: bool) -> Widget:
    """Build an answer's tile. Crowded tiles have no portraits, so that five fit on one line."""
    view, key = table.panel_view, str(number) if number < 10 else None
    name, outcome = _words(view, action)
    hero = None if crowded else getattr(action, "hero", None)
    size = 30 if table.compact else 42
    face = Row(
        tokens.portrait(table.display.pieces[hero], view.rules, size) if hero else None,
        Column(
            Label(name, theme.BODY, face="semibold"),
            Label(outcome, theme.CAPTION - crowded, theme.MUTED),
            gap=-2,
        ),
        KeyCap(key) if key else None,
        gap=4 if crowded else 8,
    )
    choose = partial(table.order, action)
    padding = 6 if crowded else 10, 6
    return Pressable(f"answer:{number}", face, choose, key=key, padding=padding).about(action)


def _words(view: View, action: Action) -> tuple[str, str]:
    """Return an answer, and the gist of what comes of it."""
    match action:
        case do.Spend():
            odds = next(iter(view.spending(action).values()))
            slays, wounds = f"slays {percent(odds.kills)}", f"{odds.expected:.1f} wounds"
            return capitalised(bought(view, action)), slays if odds.kills else wounds
        case do.Victim():
            odds_of = dict(view.intent_toward(action).odds).get(action.hero)
            if odds_of and odds_of.kills:
                return action.hero, f"dies {percent(odds_of.kills)}"
            return action.hero, f"{odds_of.expected:.1f} wounds" if odds_of else "out of reach"
        case do.Resurrect():
            return f"Resurrect {action.hero}", f"{view.heroes[action.hero].piece.rank} Soul Points"
        case do.RankUp():
            rank = wording.ROMAN[view.heroes[action.hero].piece.rank + 1]
            return action.hero, f"Rank {rank}: {view.rank_price(action.hero)} SP"
        case do.Jump(to=at) | do.Start(at=at):
            kind = "Shrine" if isinstance(action, do.Jump) else "Area"
            steps = view.steps_to_goal(at)
            way = "no way to a goal" if steps is None else f"nearest goal {count(steps, 'step')}"
            return f"{kind} {view.legal.index(action) + 1}", way
    return str(action), ""
