"""Citadel's set-up screen."""

from functools import partial

from dawnhold.api import new_seed
from dawnhold.bots.citadel import build_citadel
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.cards.models import Cards
from dawnhold.storage.last_choices import Choices
from dawnhold.ui.games.citadel import citadel_editor, deck_editor
from dawnhold.ui.screens.builders.chooser import LoadoutUI, Pick
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.duel import DuelSetup, pick_tile
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.widgets import Centre, Column, Icon, Widget, caption, choice, heading


class CitadelSetup(DuelSetup):
    rules: Cards
    width, board_width, boards_share = 1060, 150, 2.0

    def __init__(self, app: App, game_ui: GameUI) -> None:
        loadout_uis = {
            "deck": LoadoutUI(deck_editor.DeckEditor, deck_editor.picture),
            "citadel": LoadoutUI(citadel_editor.CitadelEditor, citadel_editor.picture),
        }
        super().__init__(app, game_ui, loadout_uis)
        self.computer_builds = True

    def choices(self) -> Choices:
        choices = super().choices()
        choices.switches["computer_builds"] = self.computer_builds
        return choices

    def restore(self, choices: Choices) -> None:
        super().restore(choices)
        self.computer_builds = choices.switches.get("computer_builds", True)

    def further_options(self) -> Widget | None:
        if self.rival:
            return None
        target, limit = self.rules.numbers.points_to_win, self.rules.numbers.round_limit
        about = f"Any banners score, {target} points win as a round ends,"
        about += f" and round {limit} is the last."
        if self.options.get("by_the_book"):
            about = f"No banners and no round limit. The first to {target} points wins at once."
        switch = self.option("by_the_book", {False: "With our rules", True: "By the book"})
        rules = Column(heading("Winning"), switch, caption(about))
        if not any(seat.computer for seat in self.seats):
            return rules
        ways = {True: "It builds in secret", False: "I choose it"}
        builds = choice("computer", ways, self.computer_builds, self._let_it_build)
        return Column(rules, Column(heading("The computer’s citadel"), builds), gap=14)

    def begin(self) -> None:
        rng = Rng.stream(new_seed(self.game) if self.seed is None else self.seed, "building")
        for seat, picks in enumerate(self.picks):
            for pick in picks:
                if self.builds_its_own(seat, pick):
                    pick.loadout = build_citadel(self.rules, rng)
        super().begin()

    def tile(self, seat: int, pick: Pick) -> Widget:
        if not self.builds_its_own(seat, pick):
            return super().tile(seat, pick)
        veil = Centre(Icon("locked-fortress", 48, theme.MUTED)).sized(105, 63)
        note = caption("Built for this game, and secret until the reveal.")
        choose = "Choose one for it instead", partial(self._let_it_build, False)
        return pick_tile(f"citadel {seat + 1}", veil, "A citadel of its own", note, choose)

    def builds_its_own(self, seat: int, pick: Pick) -> bool:
        builds = self.computer_builds and self.seats[seat].computer and not self.rival
        return builds and pick.noun == "citadel"

    def _let_it_build(self, builds: bool) -> None:
        self.computer_builds = builds
