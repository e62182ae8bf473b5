"""This widget shows how a Crusade's score adds up."""

from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Column, Label, Row, Rule, Widget


def sums(view: View) -> Widget:
    """Return a row for each line that has scored, and their total."""
    lines = (
        Row(
            Label(line.what, theme.SMALL, theme.MUTED).grows(),
            Label(f"{line.number} × {line.each}", theme.SMALL, theme.MUTED),
            Label(str(line.points), theme.SMALL, face="bold", align=1).sized(52),
        )
        for line in view.score_lines
        if line.points
    )
    total = Label(str(view.score), theme.SUBTITLE, theme.GOLD, "bold")
    return Column(*lines, Rule(), Row(Label("Points", face="semibold").grows(), total), gap=1)
