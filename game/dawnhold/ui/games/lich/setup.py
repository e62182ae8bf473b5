"""The set-up screen of Lich's Horde asks for a difficulty or a hunter, a deal, and who plays."""

from functools import partial

from dawnhold.games.lich.cards.models import Cards, Difficulty, Hunter
from dawnhold.games.lich.cards.wording import difficulty_text, hunter_text, item_text
from dawnhold.games.lich.options import LichOptions
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.screen import SetupScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Icon,
    Panel,
    Portrait,
    Pressable,
    Row,
    Text,
    TextField,
    Typed,
    Widget,
    caption,
    choice,
    heading,
    rows_of,
    tile_name,
)

_DEALS = {"new": "New", "numbered": "Numbered"}
_FIELD = "deal number"
_ABREAST = 4


class LichSetup(SetupScreen):
    rules: Cards

    def __init__(self, app: App, game_ui: GameUI) -> None:
        super().__init__(app, game_ui)
        self.deal = "new"
        self.number = Typed(longest=15)
        self.follow_cards()

    def follow_cards(self) -> None:
        if hunter := self._chosen_hunter:
            self.options["hunter"] = hunter.name
        elif self.options.get("difficulty") not in [level.name for level in self.rules.difficulty]:
            self.options["difficulty"] = LichOptions().difficulty_in(self.rules).name

    def form(self) -> Widget:
        notes = {
            "new": "A deal picked at random. Its number is shown, so that you can pass it on.",
            "numbered": "One number gives everyone the same monsters, armour and rolls.",
        }
        field = TextField(_FIELD, self.number, "Number") if self.deal == "numbered" else None
        kinds = Row(choice("deal", _DEALS, self.deal, self._choose_deal), field and field.grows())
        deal = Column(heading("Deal"), kinds, caption(notes[self.deal]))
        if hunter := self._chosen_hunter:
            tiles = [self._hunter(each) for each in self.rules.hunter]
        else:
            tiles = [self._difficulty(each) for each in self.rules.difficulty]
        powers = self._rule(hunter) if hunter else None
        player = Column(heading("Player"), self.seat_row(0))
        return Column(
            Column(
                heading("Hunter" if hunter else "Difficulty"), *rows_of(tiles, _ABREAST, 10), powers
            ),
            Row(deal.grows(1.25), player.grows(), gap=28, align=0),
            gap=18,
        )

    def why_not_begin(self) -> str | None:
        if self.deal == "numbered" and self._typed_number() is None:
            return "Type the deal's number in digits, such as 1207."
        return None

    def begin(self) -> None:
        self.seed = self._typed_number() if self.deal == "numbered" else None
        super().begin()

    @property
    def _chosen_hunter(self) -> Hunter | None:
        return self.rules.hunter_called(str(self.options.get("hunter", "")))

    def _typed_number(self) -> int | None:
        digits = "".join(self.number.text.replace(",", "").split()).removeprefix("#")
        return int(digits) if digits.isdecimal() else None

    def _choose_deal(self, deal: str) -> None:
        self.deal = deal
        if deal == "numbered":
            self.input.focus = _FIELD

    def _hunter(self, hunter: Hunter) -> Widget:
        chosen = hunter.name == self.options["hunter"]
        colour = theme.GOLD if chosen else theme.TEXT
        name = tile_name(hunter.name, chosen, theme.LEAD, 0)
        face = Column(
            Row(Portrait(hunter.portrait, colour, 44 if self.compact else 84), name.grows()),
            caption(hunter.about),
            gap=3,
        )
        choose = partial(self.options.__setitem__, "hunter", hunter.name)
        tile = Pressable(f"hunter:{hunter.name}", face, choose, on=chosen, padding=10).grows()
        return tile if chosen else tile.explains(self._text_of(hunter))

    def _text_of(self, hunter: Hunter) -> str:
        return hunter_text(self.rules, hunter, self.rules.level[: self.level])

    def _rule(self, hunter: Hunter) -> Widget:
        """Return all that the hunter does, with a line for each tool."""
        own = self._text_of(hunter.model_copy(update={"tools": ()}))
        lines = [(hunter.name, own), *((tool.name, item_text(tool)) for tool in hunter.tools)]
        texts = (
            Text((strong(f"{name}: ", theme.GOLD), text), theme.SMALL, theme.TEXT)
            for name, text in lines
        )
        # The room is kept for two tools, so that the tiles stay put from hunter to hunter.
        least = Widget().sized(height=62)
        return Panel(Row(least, Column(*texts, gap=1).grows(), gap=0), theme.WELL, (12, 6))

    def _difficulty(self, level: Difficulty) -> Widget:
        chosen = level.name == self.options["difficulty"]
        colour = theme.GOLD if chosen else theme.TEXT
        face = Column(
            Centre(Icon(level.icon, 44 if self.compact else 64, colour)),
            tile_name(level.name, chosen, theme.NAME),
            caption(difficulty_text(level), align=0.5),
        )
        choose = partial(self.options.__setitem__, "difficulty", level.name)
        return Pressable(f"difficulty:{level.name}", face, choose, on=chosen, padding=14).grows()
