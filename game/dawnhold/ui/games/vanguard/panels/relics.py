"""This strip shows a Crusade's level and relics. Each lights up while it acts."""

from functools import partial

from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.games.vanguard.panels import enemies, score
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.hardships import hardship_lines, level_chip
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.rich_text import as_plain
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Column,
    Flow,
    Icon,
    KeyCap,
    Panel,
    Row,
    Widget,
    card_tip,
    glossary,
    heading,
)


def strip(table: VanguardTable) -> Widget | None:
    if not table.view.options.crusade:
        return None
    key = table.display.relics, table.display.fired, table.view.tier
    return table.cached_image("relics", key, partial(_strip, table))


def chip(name: str, rules: Cards) -> Widget:
    face = faces.influence_face(name, rules)
    return Chip(name, face.colour, face.icon).explains(partial(card_tip, face))


def _strip(table: VanguardTable) -> Widget:
    view, fired = table.view, table.display.fired
    acts = any(it.name in fired for it in (*view.hardships, *view.sieges))
    level = level_chip(view.options.level, _hardships(view), lit=acts)
    held = Flow(*(_relic(table, name) for name in table.display.relics), gap=3)
    panel = Panel(Row(level, held.grows(), KeyCap("r"), gap=6), padding=(8, 5))
    panel.clicks("Relics", lambda: table.app.push(Overview(table.app, table.view))).key = "r"
    return panel


def _relic(table: VanguardTable, name: str) -> Widget:
    face, lit = faces.influence_face(name, table.view.rules), name in table.display.fired
    icon = Icon(face.icon, 18 if table.compact else 26, theme.INK if lit else theme.GOLD)
    return Panel(icon, theme.PRIMARY if lit else theme.WELL, 3).explains(partial(card_tip, face))


def _hardships(view: View) -> dict[str, str]:
    sieges = lineup.sieges(view.rules, view.tier).items()
    this_tier = {f"{name}, in this Tier": text for name, text in sieges}
    return {each.name: each.about for each in view.hardships} | this_tier


class Overview(Dialog):
    """This dialog lists a Crusade's relics, hardships, enemies and score."""

    heading = "The Crusade"
    width = 1040

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app)
        self.view = view

    def body(self) -> Widget:
        view, level = self.view, self.view.options.level
        held = (faces.influence_face(name, view.rules) for name in view.relics)
        relics = [
            Row(Icon(it.icon, 26, it.colour), glossary({it.name: as_plain(it.text)})[0].grows())
            for it in held
        ]
        right = Column(
            heading(f"Level {level}"),
            *hardship_lines(_hardships(view)),
            heading("Score"),
            score.sums(view),
            gap=4,
        )
        return Column(
            Row(Column(heading("Relics"), *relics).grows(), right.grows(), gap=24, align=0),
            heading("Enemies"),
            enemies.of_game(view),
        )
