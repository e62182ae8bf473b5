"""The part of a set-up screen that picks a level of the ladder, and lists what is in force."""

from collections.abc import Callable, Sequence
from functools import partial

from dawnhold.engine.cards import CardSet
from dawnhold.engine.ladder import Ladder, Rival, Rung, rungs_of
from dawnhold.storage.progress import highest_open, levels_won
from dawnhold.storage.records import Scoring, read_all
from dawnhold.ui.screens.wording import how_to_open
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Flow,
    Label,
    Portrait,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    explanation,
    heading,
)

_SHORT_LIST = 3
"""A longer list of rungs is set in two columns."""


class Levels:
    """A game's ladder, as far as the player has climbed it."""

    def __init__(self, game: str, ladder: Ladder, scoring: Scoring) -> None:
        self.ladder, self._scoring = ladder, scoring.of(ladder.mode)
        self.won = levels_won(read_all(f"{game}-*")[0].values(), scoring)

    def top(self, rules: CardSet, *, house_rules: bool) -> int:
        """Return the highest level on offer. House rules open them all, and count for none."""
        last = len(rungs_of(rules))
        return last if house_rules else min(last, highest_open(self.ladder, self.won))

    def section(
        self, rules: CardSet, chosen: int, top: int, choose: Callable[[int], object]
    ) -> Widget:
        rungs, levels = rungs_of(rules), self.ladder.levels(rules)
        if rivals := [rung for rung in rungs if isinstance(rung, Rival)]:
            tiles = (self._rival(it, n, chosen, top, choose) for n, it in enumerate(rivals, 1))
            return Flow(*tiles, gap=8)
        buttons = (self._button(rungs, level, chosen, top, choose) for level in levels)
        note = self._how_to_open(top + 1) if top < len(rungs) else "Every level is open."
        return Column(
            heading("Level", caption(note)),
            Flow(*buttons, gap=5),
            rung_list(rungs[:top], self.ladder.in_force(rungs, chosen)),
        )

    def _rival(
        self, rival: Rival, level: int, chosen: int, top: int, choose: Callable[[int], object]
    ) -> Widget:
        locked, won, on = level > top, level in self.won, level == chosen
        standing = "Locked" if locked else "Beaten" if won else "Unbeaten"
        face = Column(
            Centre(Portrait(rival.portrait, theme.EMBER, 64, faded=locked)),
            Label("✓ " * on + rival.name, theme.CAPTION, face="semibold", align=0.5),
            caption(f"{level} · {standing}", theme.GOLD if won else theme.MUTED, 0.5),
            gap=1,
        )
        tile = Pressable(f"level:{level}", face, partial(choose, level), on=on, padding=6)
        tile.why_not = self._how_to_open(level) if locked else None
        return tile.sized(148).explains(partial(explanation, rival.name, rival.about))

    def _button(
        self,
        rungs: Sequence[Rung],
        level: int,
        chosen: int,
        top: int,
        choose: Callable[[int], object],
    ) -> Widget:
        locked, won = level > top, level in self.won
        button = Button(
            f"✓ {level}" if level == chosen else str(level),
            partial(choose, level),
            on=level == chosen,
            why_not=self._how_to_open(level) if locked else None,
            icon="locked-fortress" if locked else "trophy" if won and level != chosen else None,
            id=f"level:{level}",
        )
        name, about = "No hardships", self.ladder.about
        if level:
            name, about = rungs[level - 1].name, rungs[level - 1].about
        tip = partial(explanation, name, about, "You have won this level." if won else None)
        return button.sized(76 if level > 9 else 68).explains(tip)

    def _how_to_open(self, level: int) -> str:
        return how_to_open(level, self._scoring)


def rung_list(rungs: Sequence[Rung], in_force: Sequence[Rung]) -> Widget:
    """Return the rungs, with those in force ticked. Its height does not depend on which are."""
    lines: list[Widget] = []
    for level, rung in enumerate(rungs, start=1):
        on = rung in in_force
        ink, tick = (theme.TEXT, "✓") if on else (theme.FAINT, "")
        words = strong(f"{level}. {rung.name}. ", theme.GOLD if on else ink), rung.about
        text = Text(words, theme.CAPTION, ink).grows()
        lines.append(Row(caption(tick, theme.GOLD).sized(14), text, gap=2, align=0))
    if len(lines) <= _SHORT_LIST:
        return Column(*lines or [caption("No hardship is in force.")], gap=1)
    half = (len(lines) + 1) // 2
    return Row(*(Column(*part, gap=1).grows() for part in (lines[:half], lines[half:])), align=0)
