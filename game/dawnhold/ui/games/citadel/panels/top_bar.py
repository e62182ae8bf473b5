"""The top bar: the round, and whose turn it is."""

from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import brief, strong
from dawnhold.ui.toolkit.widgets import Chip, Label, Row, Space, Widget


def bar(table: CitadelTable) -> Widget:
    shown, limit = table.display, table.view.rules.numbers.round_limit
    name = brief(table.match.players[shown.mover].name)
    words = f"{name}’s turn" if shown.round else f"{name} deploys"
    doing = Chip(words, SEAT_COLOURS[shown.mover], size=15, solid=True)
    if table.panel_view.outcome:
        doing = Chip("The battle is over", theme.GOLD, size=15, solid=True)
    if table.revealing and not shown.round:
        return Label("The reveal", 18, face="semibold")
    if not shown.round:
        return Row(Label("Deployment", 18, face="semibold"), doing, Space(), gap=18)
    rounds = Label((strong(f"Round {shown.round}"), f" of {limit}"), 18, theme.MUTED)
    rounds.explains(f"After round {limit} the most points win, and then the most HP left.")
    return Row(rounds, doing, Space(), gap=18)
