"""The table of Lich's Horde decides what the player's clicks and keys do."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Vector2

from dawnhold.bots import Advice
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.match import Match
from dawnhold.engine.recording import WATCH_ONLY
from dawnhold.games.lich.actions import EndRound, Recover
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.cards.wording import called
from dawnhold.games.lich.events import WaveSummoned
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.coach import moment_of, notes_for
from dawnhold.ui.games.lich.dialogs import DecksDialog
from dawnhold.ui.games.lich.hint_plan import HintPlan
from dawnhold.ui.games.lich.playback.display_state import DisplayState
from dawnhold.ui.games.lich.playback.traces import Traces
from dawnhold.ui.games.lich.selection import RESERVE, Selection
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.table.coach import Coach
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.focus import ARROWS, next_in_ring

_FACE_KEYS = {str(face): face for face in range(1, 7)}
_HOW_TO_RESERVE = "Pick them in the tray, then end the round."


class LichTable(Table[View]):
    notice_height = 0.35

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        self.selection = Selection(self.view)
        self.coach = Coach.of(self)
        self.catch_up()

    # Showing

    def catch_up(self) -> None:
        view = self.view
        self.display = DisplayState.of(view)
        self.before = self.display
        """This is the display before the current event, drawn until a blow lands."""
        self.traces = Traces.of(self.history(), view)
        self.dropped_at: Vector2 | None = None
        """A dragged die was let go here, and flies on from here."""
        marked = {die.id for die in self.selection.reserved}
        plan = self.selection.plan.after(self.match.actions, self.selection.view.marks)
        self.selection = Selection(view, [die for die in view.dice if die.id in marked], plan=plan)

    def on_jump(self) -> None:
        self.selection = Selection(self.view)

    def before_opening(self) -> None:
        self.display = replace(self.display, monsters=(), dice=())
        self.traces = Traces(fights=self.view.fights)

    def show(self, event: Event) -> None:
        self.before, self.display = self.display, self.display.after(event)
        self.traces.advance(event)
        if self.traces.kept:
            self.selection.reserved = []
        self.selection.empty()
        if isinstance(event, WaveSummoned):
            self.panel_view = self.view  # the panels would otherwise speak of the rest
            self.selection = Selection(self.view)

    def show_decks(self) -> None:
        self.app.push(DecksDialog(self.app, self.panel_view))

    # Selecting

    @property
    def accepts_input(self) -> bool:
        """Return whether the game waits for a person."""
        watching = self.spectating or self.match.players[0].computer
        return not (self.animating or self.view.outcome or watching)

    @property
    def _handles_dice(self) -> bool:
        return self.accepts_input and self.view.stage in ("attack", "reserve")

    def on_decision(self) -> None:
        if self.accepts_input and self.view.prompt and self.view.stage == "reserve":
            self.notify(f"{self.view.prompt.question} {_HOW_TO_RESERVE}")
        elif self.notice.endswith(_HOW_TO_RESERVE):
            self.notice = ""
        if self.coach and self.accepts_input:
            self.coach.follow(moment_of(self.view), notes_for(self.view))

    def deselect(self) -> bool:
        """Clear the selection, or else take back an End Round that is still asking for dice."""
        if self.selection.empty() or self.selection.clear_plans():
            return True
        asking = self.view.stage == "reserve" and self.match.actions[-1:] == (EndRound(),)
        if not (asking and self.accepts_input):
            return False
        self.undo()
        return True

    def acting(self) -> object:
        """Return a value that changes with each new roll and each draw of armour.

        A click that hurries the playback must not spend a die or hit a card that is yet unseen.
        """
        view = self.panel_view
        return view.wave, view.round, view.stage, len(view.armour_deck.unseen)

    def point_out(self, hint: Advice) -> None:
        plan = HintPlan.of(hint.plan, len(self.match.actions))
        self.selection = Selection(self.view, plan=plan)
        super().point_out(hint)

    def on_hint(self, action: Action) -> None:
        match action:
            case EndRound():
                self.selection.reserved = list(action.keep)
            case Recover():
                self.selection.turned_down = set(action.turn_down)

    def on_key(self, key: str) -> bool:
        if key == "d":  # its button gives way to a hint when room is short
            self.show_decks()
            return True
        steers_in = key == "target" or (key in ARROWS and not self.input.focused)
        if not self._handles_dice:
            return (steers_in and self._next_loot()) or super().on_key(key)
        if steers_in or key in ("tab", "shift+tab"):
            return self._next_target(-1 if key == "shift+tab" else 1)
        if key in _FACE_KEYS and not (self.selection.aim == "face" and self.selection.chosen):
            self._type_face(_FACE_KEYS[key])
            return True
        return super().on_key(key)

    def _type_face(self, face: int) -> None:
        """Take one more die of this number, or put them all back if none is left."""
        selection = self.selection
        dice = [die for die in self.view.dice if die.face == face]
        taken = selection.reserved if self.view.stage == "reserve" else selection.chosen
        free = [die for die in dice if die not in taken]
        free.sort(key=selection.reserved.__contains__)
        if not dice:
            self.notify(f"You have no {face}.")
        elif self.view.stage == "attack" and not selection.item:
            twins = selection.twins(face)  # the key steps through them, and then puts them down
            step = twins.index(selection.die) + 1 if selection.die in twins else 0
            free = twins[step:] or twins[-1:]
        for die in free[:1] or dice:
            self.click_die(die)

    def _next_target(self, step: int) -> bool:
        selection, spots = self.selection, self.input.spots
        aimed = [spot.id for spot in spots if selection.preview_on(spot.widget.hover_value)]
        armour = [spot.id for spot in spots if isinstance(spot.widget.hover_value, Armour)]
        stops = [each for each in aimed if each in armour] or aimed if selection.holding else armour
        if selection.aim in ("dice", "face") and not (selection.aim == "face" and selection.chosen):
            stops = [widget_ids.die(die.id) for die in self.view.dice if selection.takes(die)]
        if stops:
            self.input.focus, self.hint = next_in_ring(self.input.focus, stops, step), None
        return bool(stops)

    def _next_loot(self) -> bool:
        stops = [spot.id for spot in self.input.spots if spot.id.startswith("loot:")]
        if stops:
            self.input.focus, self.hint = next_in_ring(self.input.focus, stops), None
        return bool(stops)

    def _may_choose(self) -> bool:
        """Drop any hint, and return whether the player may choose. If not, say why."""
        self.hint = None
        if self.replay:
            self.notify(WATCH_ONLY)
        elif not self.accepts_input:
            self.notify("The game is over." if self.view.outcome else COMPUTER_PLAYING)
        return self.accepts_input

    # Acting

    def click_die(self, die: Die) -> None:
        selection = self.selection
        if not self._may_choose():
            return
        if self.view.stage == "reserve" and die in selection.reserved:
            selection.reserved.remove(die)
        elif self.view.stage == "reserve":
            selection.reserve(die)
        elif self.view.stage != "attack":
            self.notify("This die waits for the next wave.")
        elif selection.aim in ("dice", "face") and not selection.takes(die):
            self.notify(f"That cannot be done to a {die.face}.")
        elif move := selection.move_for(die):
            self.play(move)
        elif selection.aim == "dice":
            selection.chosen = list({*selection.chosen} ^ {die})
        elif selection.aim == "face":
            selection.chosen = [die]
        elif selection.die == die:
            selection.empty()
        else:
            selection.take_die(die)

    def drag_die(self, die: Die) -> None:
        if self._handles_dice and not self.selection.carried:
            self.selection.take_die(die)
            self.selection.carried, self.hint = True, None
            self.refresh()

    def drop_die(self, on: Hashable) -> None:
        """Drop the dragged die. Over nothing it stays selected, so a click that slips counts."""
        if not self.selection.carried:
            return
        self.selection.carried = False
        if on == RESERVE or on in self.selection.reserved:
            self.reserve_die()
        elif isinstance(on, Armour | Monster):
            self.click_target(on)
            self.dropped_at = self.app.pointer if self.animating else None
        if self.view.stage == "reserve":
            self.selection.empty()

    def click_target(self, target: Armour | Monster) -> None:
        if not self._may_choose():
            return
        if move := self.selection.move_for(target):
            self.play(move)
        elif isinstance(target, Armour):
            self.notify(self.selection.refusal(target))
        else:
            name = called(target, self.view.monsters)
            self.notify(f"Aim at the {name}'s armour, on the banner beneath it.")

    def click_item(self, name: str) -> None:
        item = self.selection.item_named(name)
        if not self._may_choose() or not item:
            return
        if self.view.stage == "heal" and name not in self.view.may_turn_down:
            self.notify(f"A {self.view.sources[name].kind.lower()} cannot be turned face down.")
        elif self.view.stage == "heal":
            self.selection.turned_down ^= {name}
        elif item.why_not:
            self.notify(item.why_not)
        elif item.card.aim == "nothing":
            self.play(item.uses[0])
        elif self.selection.item == item:
            self.selection.empty()
        else:
            self.selection.take_item(name)

    def reserve_die(self) -> None:
        if not self._may_choose():
            return
        if not self.view.reserve_size:
            self.notify("Your reserve holds no dice.")
        elif self.selection.die:
            self.selection.reserve(self.selection.die)
        else:
            self.notify("First pick the die to reserve, from the tray.")

    def end_round(self) -> None:
        selection = self.selection
        end = partial(self.play, self.view.end_round(selection.kept))
        good = self.view.good_left(selection.kept) if self.accepts_input else None
        if selection.item:
            good = f"You have picked up {selection.item.held.name}, but not used it."
        self.ask_first("End the round?", good, "End it", end)
