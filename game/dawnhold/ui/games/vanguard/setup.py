"""The set-up screen chooses the board, length, mode, players and heroes of a new game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from dawnhold.api import new_seed
from dawnhold.engine.game import Player, Setup
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards.demon_cards import TIERS
from dawnhold.games.vanguard.cards.hero_cards import HEROES, HeroCard
from dawnhold.games.vanguard.cards.models import Cards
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
    rows_of,
    tile_name,
)

_GENTLE_BOARD = "the-long-road"
_WIDE, _WIDEST, _SIDE, _ABREAST = 1240, 1568, 400, 7
_FRAME, _BOARD_PITCH = 60, 176
"""The dialog is wider than its content by the first, and each board's tile takes the second."""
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
        """Take up the choices and the players of a Crusade, against new enemies."""
        options = setup.options
        self.follow_setup(setup)
        self.seat(players)
        lengths = {"tiers": options.tiers, "hard": options.hard}
        cast = list(setup.rules.heroes)
        passes = {name: options.owner(number) - number for number, name in enumerate(cast)}
        choices = replace(self.choices(), options=lengths, level=options.level)
        self.restore(replace(choices, cast=cast, passes=passes))
        self.tell_what_differs(setup)

    def build(self) -> Widget:
        roomy = min(max(PartySetup.width, self._boards_width), _WIDEST)
        self.width = _WIDE if self.daily else _WIDEST if self.mode else roomy
        return super().build()

    def body(self) -> Widget:
        if not self.daily:
            return self._crusade() if self.mode else self.form()
        setup = self.daily.setup
        drawn = crusade.enemies(setup.rules, setup.options, self.daily.seed)
        level = setup.options.level
        party = (_tile(it, setup.rules, it.role, self.refresh, level) for it in setup.rules.hero)
        return Column(
            super().body(),
            heading("Enemies"),
            enemies.drawn(drawn, setup.rules, level),
            heading("Heroes"),
            Row(*party, gap=6, align=None),
        )

    def begin(self) -> None:
        self.options["cast"] = self.cast if len(self.rules.hero) > HEROES else ()
        super().begin()

    def form(self) -> Widget:
        """Return the rulebook game's sections. Boards that need several rows come last."""
        shares = "Choose a hero to pass them to the next player." if self.players > 1 else ""
        heroes = Column(
            heading("Heroes"),
            Row(*map(self._hero, self.heroes), gap=6, align=None),
            caption(shares or "All four are yours. Point at one to read their story."),
            *self._reserves(),
        )
        settings = (
            Row(self._length().grows(), self._mode().grows(), gap=28, align=0),
            Row(self.players_section().grows(), heroes.grows(), gap=28, align=0),
        )
        if self._boards_width > min(_WIDEST, self.size.x - 32):
            return Column(*settings, self.board_section(), gap=16)
        return Column(self.board_section(), *settings, gap=16)

    @property
    def _boards_width(self) -> int:
        """The width that the dialog needs to show all the boards in one row."""
        return _FRAME + _BOARD_PITCH * len(self.boards)

    def _crusade(self) -> Widget:
        """Return a Crusade's sections. The enemies and the party lead, so that both are in view."""
        sections = Column(self._enemies(), self._party(), self.level_section(), gap=10)
        settings = self._length(), self._mode(), self.players_section(tight=not self.compact)
        if self.compact:
            row = Row(*(it.grows() for it in settings), gap=28, align=0)
            return Column(sections, row, self.board_section(), gap=12)
        side = Column(*settings, self._board_list(), gap=6)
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
        about = (
            "Four go. Choose another to take them instead, and point at any to read their skills."
        )
        if self.players > 1:
            about = "Choose a ticked hero to pass them to the next player, or another to take them."
        tiles = rows_of([self._recruit(card).grows() for card in self.rules.hero], _ABREAST, 6)
        return Column(heading("Heroes", caption(about)), *tiles)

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
        return (
            [
                heading("In reserve", caption("Choose one to take them.")),
                *map(self._recruit, waiting),
            ]
            if waiting
            else []
        )

    def _recruit(self, card: HeroCard) -> Widget:
        """Return a hero's tile. A click passes on one who goes, or takes one who does not."""
        goes = card.name in self.cast
        note = self.owner_of(card.name) if goes and self.players > 1 else card.role
        words = Column(
            tile_name(card.name, goes, align=0),
            Label(note, theme.CAPTION, theme.MUTED),
            gap=0,
        )
        face = Row(Portrait(card.portrait, card.colour, 48), words.grows(), gap=5)
        click = partial(self.pass_on, card.name) if goes else partial(self._ask_who_stays, card)
        tile = Pressable(f"hero:{card.name}", face, click, on=goes, padding=(4, 6))
        return tile.explains(partial(recruit_tip, card, self.rules, self.level))

    def _ask_who_stays(self, card: HeroCard) -> None:
        def swap(other: HeroCard) -> None:
            self.cast[self.cast.index(other.name)] = card.name

        self.app.push(_WhoStays(self, swap))

    def _hero(self, card: HeroCard) -> Widget:
        owner = self.owner_of(card.name) if self.players > 1 else card.role
        return _tile(card, self.rules, owner, partial(self.pass_on, card.name))


class _WhoStays(Dialog):
    heading = "Who stays behind?"
    width = 620

    def __init__(self, screen: VanguardSetup, swap: Callable[[HeroCard], None]) -> None:
        super().__init__(screen.app)
        self.screen, self.swap = screen, swap

    def body(self) -> Widget:
        screen = self.screen
        tiles = (
            _tile(it, screen.rules, it.role, self.closing(partial(self.swap, it)), screen.level)
            for it in screen.heroes
        )
        return Row(*tiles, gap=6, align=None)


def _tile(card: HeroCard, rules: Cards, note: str, action: Do, level: int = 0) -> Widget:
    face = Column(
        Portrait(card.portrait, card.colour, 64),
        Label(card.name, face="semibold", align=0.5),
        Label(note, theme.CAPTION, theme.MUTED, align=0.5),
        gap=0,
    )
    tile = Pressable(f"hero:{card.name}", face, action, padding=6)
    return tile.grows().explains(partial(recruit_tip, card, rules, level))
