"""These widgets show what makes a Hunt harder: its level's hardships, and Dread."""

from functools import partial

from dawnhold.engine.text import count
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.coach import DREAD_WARNING
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.hardships import level_chip
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Chip, Column, Panel, Widget, caption, explanation, glossary


def level(table: LichTable) -> Widget:
    """Return the chip with the Hunt's level, which lights up when a hardship acts."""
    view = table.panel_view
    acting = any(each.name == table.traces.cause for each in view.hardships)
    chip = level_chip(view.level, _in_force(view), lit=acting)
    chip.id = widget_ids.HARDSHIPS
    return chip


def panel(view: View) -> Widget | None:
    if not view.hardships:
        return None
    words = caption((strong("Hardships: ", theme.EMBER), ", ".join(_in_force(view))))
    return Panel(words, padding=(14, 7)).explains(lambda: Column(*glossary(_in_force(view))))


def dread(table: LichTable) -> Widget | None:
    """Return a warning that Dread is near, or the damage that it adds."""
    view = table.panel_view
    if not (view.dread_begins and view.monsters and table.display.monsters):
        return None
    away = view.dread_begins - view.round
    if away > DREAD_WARNING:
        return None
    words = f"Dread +{view.dread}" if view.dread else f"Dread in {count(away, 'round')}"
    chip = Chip(words, theme.EMBER, "hourglass", solid=bool(view.dread))
    return chip.explains(partial(explanation, "Dread", view.keywords["Dread"]))


def _in_force(view: View) -> dict[str, str]:
    return {each.name: each.about for each in view.hardships}
