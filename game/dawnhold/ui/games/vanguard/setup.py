"""The set-up screen chooses the board, length, mode, players and heroes of a new game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from dawnhold.api import new_seed
from dawnhold.engine.game import Player, Setup
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards.models import HEROES, TIERS, Cards, HeroCard
from dawnhold.games.vanguard.options import VanguardOptions
from dawnhold.games.vanguard.rules import crusade
from dawnhold.ui.games.vanguard.faces import recruit_tip
from dawnhold.ui.games.vanguard.panels import enemies
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.party import PartySetup
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Do,
    Label,
    Portrait,
    Pressable,
    Row,
    Widget,
    caption,
    choice,
    heading,
)

_GENTLE_BOARD = "the-long-road"
_WIDE, _WIDEST, _SIDE, _ABREAST = 1240, 1568, 400, 7
_LENGTHS: dict[object, str] = {1: "One Tier", 2: "Two", 3: "Three"}


class VanguardSetup(PartySetup):
    rules: Cards
    board_width = 166

    def __init__(self, app: App, game_ui: GameUI) -> None:
        super().__init__(app, game_ui, seats=HEROES)
        self.follow_cards()
        if self.first_game:
            self.map = VANGUARD.shipped_maps()[_GENTLE_BOARD]

    @property
    def heroes(self) -> list[HeroCard]:
        return [card for card in self.rules.hero if card.name in self.cast]

    @property
    def names(self) -> list[str]:
        return [card.name for card in self.heroes]

    def follow_cards(self) -> None:
        self.recast(self.rules.heroes, HEROES)
        if self.mode and self.seed is None:
            self._draw_enemies()

    def follow_game(self, setup: Setup, players: Sequence[Player]) -> None:
        """Take up the level, length, party and players of a Crusade, against new enemies."""
        options = setup.options
        self.choose_mode(options.mode)
        self.seat(players)
        lengths = {"tiers": options.tiers, "hard": options.hard}
        cast = list(setup.rules.heroes)
        self.restore(replace(self.choices(), options=lengths, level=options.level, cast=cast))

    def build(self) -> Widget:
        self.width = _WIDE if self.daily else _WIDEST if self.mode else PartySetup.width
        return super().build()

    def body(self) -> Widget:
        if not self.daily:
            return self._with_settings(super().body()) if self.mode else super().body()
        setup = self.daily.setup
        drawn = crusade.enemies(setup.rules, setup.options, self.daily.seed)
        party = (_tile(card, setup.rules, card.role, self.refresh) for card in setup.rules.hero)
        return Column(
            super().body(),
            heading("Enemies"),
            enemies.drawn(drawn, setup.rules, setup.options.level),
            heading("Heroes"),
            Row(*party, gap=6, align=None),
        )

    def begin(self) -> None:
        self.options["cast"] = self.cast if len(self.rules.hero) > HEROES else ()
        super().begin()

    def form(self) -> Widget:
        if self.mode:
            return Column(self._enemies(), self._party(), gap=12)
        shares = "Choose a hero to pass them to the next player." if self.players > 1 else ""
        heroes = Column(
            heading("Heroes"),
            Row(*map(self._hero, self.heroes), gap=6, align=None),
            caption(shares or "All four are yours. Point at one to read their story."),
            *self._reserves(),
        )
        return Column(
            self.board_section(),
            Row(self._length().grows(), self._mode().grows(), gap=28, align=0),
            Row(self.players_section().grows(), heroes.grows(), gap=28, align=0),
            gap=16,
        )

    def _with_settings(self, sections: Widget) -> Widget:
        """Put the length, players and board beside a Crusade's sections, or below if cramped."""
        settings = self._length(), self._mode(), self.players_section()
        if self.compact:
            row = Row(*(it.grows() for it in settings), gap=28, align=0)
            return Column(sections, row, self.board_section(), gap=12)
        side = Column(*settings, self._board_list(), gap=12)
        return Row(sections.grows(), side.sized(_SIDE), gap=28, align=0)

    def _board_list(self) -> Widget:
        """Return the chosen board's picture, beside a button for every board."""
        buttons = (
            Button(
                "✓ " * (it.path == self.map) + it.name,
                partial(self.choose_board, it.path),
                on=it.path == self.map,
                why_not=it.error,
                id=f"map:{it.path if it.own else it.name}",
            )
            for it in self.boards
        )
        chosen = (self._board_tile(it) for it in self.boards if it.path == self.map)
        return Column(heading("Board"), Row(*chosen, Column(*buttons, gap=6).grows(), align=0))

    def _length(self) -> Widget:
        tiers = choice("tiers", _LENGTHS, self.options.get("tiers", TIERS), self._choose_length)
        about = "A Tier is some ten rounds, and ends when its Overlord falls."
        if self.mode and self.options.get("tiers", TIERS) != TIERS:
            about = "Only a win over three Tiers opens the next level."
        return Column(heading("Length"), tiers, caption(about))

    def _draw_enemies(self) -> None:
        self.seed = new_seed(self.game)

    def _enemies(self) -> Widget:
        assert self.seed is not None
        options = VanguardOptions.model_validate(
            {"crusade": True, "tiers": self.options.get("tiers", TIERS)}
        )
        drawn = crusade.enemies(self.rules, options, self.seed)
        again = Button("Draw again", self._draw_enemies, key="f5")
        return Column(heading("Enemies", again), enemies.drawn(drawn, self.rules, self.level))

    def _party(self) -> Widget:
        """Return all the heroes in a row, with the four who go ticked."""
        tiles = []
        for card in self.rules.hero:
            goes, ask = card.name in self.cast, partial(self._ask_who_stays, card)
            tiles.append(
                self._hero(card, ticked=True) if goes else _tile(card, self.rules, card.role, ask)
            )
        about = (
            "Four go. Choose another to take them instead, and point at any to read their skills."
        )
        if self.players > 1:
            about = "Choose a ticked hero to pass them to the next player, or another to take them."
        rows = (tiles[n : n + _ABREAST] for n in range(0, len(tiles), _ABREAST))
        return Column(
            heading("Heroes", caption(about)), *(Row(*it, gap=6, align=None) for it in rows)
        )

    def _choose_length(self, tiers: object) -> None:
        self.options["tiers"] = tiers
        if tiers == 1:
            self.options["hard"] = False

    def _mode(self) -> Widget:
        if self.options.get("tiers") == 1:
            modes, about = {False: "Normal"}, "Hard Mode needs a second Tier to darken."
        else:
            modes, about = {False: "Normal", True: "Hard Mode"}, "Hard Mode darkens Tiers 2 and 3."
        return Column(heading("Difficulty"), self.option("hard", modes), caption(about))

    def _reserves(self) -> list[Widget]:
        """Return the list of the heroes left out, when house rules have more than four."""
        waiting = [card for card in self.rules.hero if card.name not in self.cast]
        return [heading("In reserve"), *map(self._reserve, waiting)] if waiting else []

    def _reserve(self, card: HeroCard) -> Widget:
        words = Column(
            Label(card.name, face="semibold"),
            Label("Take in place of another…", theme.CAPTION, theme.SKY),
            gap=0,
        )
        face = Row(Portrait(card.portrait, card.colour, 44), words.grows(), gap=10)
        ask = partial(self._ask_who_stays, card)
        return Pressable(f"hero:{card.name}", face, ask, padding=6).explains(
            partial(recruit_tip, card, self.rules)
        )

    def _ask_who_stays(self, card: HeroCard) -> None:
        def swap(other: HeroCard) -> None:
            self.cast[self.cast.index(other.name)] = card.name

        self.app.push(_WhoStays(self.app, self.rules, self.heroes, swap))

    def _hero(self, card: HeroCard, *, ticked: bool = False) -> Widget:
        owner = self.owner_of(card.name) if self.players > 1 else card.role
        return _tile(card, self.rules, owner, partial(self.pass_on, card.name), ticked=ticked)


class _WhoStays(Dialog):
    heading = "Who stays behind?"
    width = 620

    def __init__(
        self, app: App, rules: Cards, heroes: list[HeroCard], swap: Callable[[HeroCard], None]
    ) -> None:
        super().__init__(app)
        self.rules, self.heroes, self.swap = rules, heroes, swap

    def body(self) -> Widget:
        tiles = (
            _tile(it, self.rules, it.role, self.closing(partial(self.swap, it)))
            for it in self.heroes
        )
        return Row(*tiles, gap=6, align=None)


def _tile(card: HeroCard, rules: Cards, note: str, action: Do, *, ticked: bool = False) -> Widget:
    face = Column(
        Portrait(card.portrait, card.colour, 64),
        Label("✓ " * ticked + card.name, face="semibold", align=0.5),
        Label(note, theme.CAPTION, theme.MUTED, align=0.5),
        gap=0,
    )
    tile = Pressable(f"hero:{card.name}", face, action, on=ticked, padding=6)
    return tile.grows().explains(partial(recruit_tip, card, rules))
