"""Vanguard's set-up screen."""

from functools import partial
from typing import TYPE_CHECKING, cast

from dawnhold.api import cards_of
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards import HEROES, Cards
from dawnhold.ui import theme
from dawnhold.ui.tables.vanguard.faces import hero_tip
from dawnhold.ui.tabletop.setup import SetupScreen
from dawnhold.ui.widgets import (
    Column,
    Label,
    Portrait,
    Pressable,
    Row,
    Widget,
    caption,
    choice,
    heading,
)

if TYPE_CHECKING:
    from dawnhold.ui.app import App

_GENTLE_BOARD = "the-long-road"


class VanguardSetup(SetupScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, VANGUARD, seats=HEROES)
        self.heroes = cast(Cards, cards_of(VANGUARD)).hero
        self._seat(players=1)
        if self.first_game:
            self.map = VANGUARD.shipped_maps()[_GENTLE_BOARD]

    def body(self) -> Widget:
        tiers = self.option("tiers", {1: "One Tier", 2: "Two", 3: "Three"})
        hard = self.option("hard", {False: "Normal", True: "Hard Mode"})
        length = Column(
            heading("Length"),
            tiers,
            caption("A Tier is some ten rounds, and ends when its Overlord falls."),
        )
        mode = Column(heading("Mode"), hard, caption("Hard Mode darkens Tiers 2 and 3."))
        counts = {n: str(n) for n in range(1, HEROES + 1)}
        seats = Column(
            heading("Players"),
            choice("players", counts, self.players, self._seat),
            *map(self.seat_row, range(self.players)),
        )
        shares = "Click a hero to pass them to the next player." if self.players > 1 else ""
        heroes = Column(
            heading("Heroes"),
            Row(*map(self._hero, range(HEROES)), gap=6, align=None),
            caption(shares or "All four are yours."),
        )
        return Column(
            self.board_section(),
            Row(length.grows(), mode.grows(), gap=28, align=0),
            Row(seats.grows(), heroes.grows(), gap=28, align=0),
            gap=16,
        )

    def why_not_begin(self) -> str | None:
        idle = [seat for seat in range(self.players) if seat not in self.owners]
        return f"{self.name_of(idle[0])} needs a hero." if idle else None

    def _seat(self, players: int) -> None:
        self.players, self.owners = players, [n % players for n in range(HEROES)]
        self.options.update(players=players, owners=self.owners)

    def _pass_on(self, number: int) -> None:
        self.owners[number] = (self.owners[number] + 1) % self.players

    def _hero(self, number: int) -> Widget:
        card = self.heroes[number]
        owner = self.name_of(self.owners[number]) if self.players > 1 else card.role
        face = Column(
            Portrait(card.portrait, card.colour, 64),
            Label(card.name, face="semibold", align=0.5),
            Label(owner, theme.CAPTION, theme.MUTED, align=0.5),
            gap=0,
        )
        tile = Pressable(f"hero:{card.name}", face, partial(self._pass_on, number), padding=6)
        return tile.grows().explains(partial(hero_tip, card))
