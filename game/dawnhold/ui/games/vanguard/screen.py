"""The screen joins the table to its layout, playback, dialogs and result."""

from collections.abc import Sequence
from functools import cached_property, partial

from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Discard
from dawnhold.ui.games.vanguard import action_labels, dialogs, layout, result, tier_page
from dawnhold.ui.games.vanguard.board import church
from dawnhold.ui.games.vanguard.camp import CampPage
from dawnhold.ui.games.vanguard.playback import beats
from dawnhold.ui.games.vanguard.playback.director import Director
from dawnhold.ui.games.vanguard.playback.event_styles import STYLES
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.base import Presentation
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.table.staging import Page


class VanguardScreen(VanguardTable):
    presentation = Presentation[VanguardTable](
        layout.build,
        result.of,
        lambda table, action: action_labels.of_hint(table.view, action),
        lambda table: Director(table, STYLES, table.narrator.tell),
    )
    _just_played = False
    """After an undo or a reload this is false, so that Second Sight is then asked."""

    def show(self, event: Event) -> None:
        health, most = self.display.church, self.display.church_most
        super().show(event)
        if isinstance(event, ev.ChurchHealth) and event.change < 0:
            if church.state_of(event.health, most) != church.state_of(health, most):
                self.app.sound.play("crumble")
        elif isinstance(event, beats.Throes) and self.view.outcome:
            self.panel_view = self.view  # or the forecast would threaten the church at dawn
        elif isinstance(event, ev.TierWon) and self.match.people() and not self.replay:
            self.playback.at(1, partial(self._show_tier_page, event.tier))

    def show_turn(self, events: Sequence[Event], *, watching: bool = False) -> None:
        self._just_played = True
        super().show_turn(events, watching=watching)

    def on_decision(self) -> None:
        super().on_decision()
        just_played, self._just_played = self._just_played, False
        plain = self.view.plain_choice if just_played and self.app.settings.second_sight else None
        if plain and not (self.replay or self.computer_choices()):
            self.play(plain)
        elif not self.attack_again():
            self._ask_about_card()

    def open_choice(self) -> None:
        if self.view.camp and not any(isinstance(it, Discard) for it in self.view.legal):
            self._camp.open()
        else:
            dialogs.ask_about_card(self)

    def result_screen(self) -> ResultScreen:
        screen = result.CrusadeResult if self.view.options.crusade else ResultScreen
        return screen(self.app, self.game_ui, self.match, self.result())

    @cached_property
    def _camp(self) -> CampPage:
        return CampPage(self)

    def _show_tier_page(self, tier: int) -> None:
        if not self.view.outcome:
            self.app.sound.play("page")
            self.app.push(tier_page.after(self, tier, then=self._ask_about_card))

    def _ask_about_card(self) -> None:
        """Open the camp or the choice that a card waits for, once all has been shown and read."""
        waits = not (self.view.defending or self.computer_choices() or self.replay)
        if waits and self.turn_shown and not isinstance(self.app.scene, Page):
            self.open_choice()
