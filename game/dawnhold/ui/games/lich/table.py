"""The table of Lich's Horde: what the player's clicks and keys do."""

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
from dawnhold.ui.games.lich.dialogs import Decks
from dawnhold.ui.games.lich.panels.hint_marks import Plan
from dawnhold.ui.games.lich.playback.display_state import DisplayState, Traces
from dawnhold.ui.games.lich.selection import RESERVE, Hand
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.focus import next_in_ring

_FACE_KEYS = {str(face): face for face in range(1, 7)}
_HOW_TO_RESERVE = "Pick them in the tray, then end the round."


class LichTable(Table[View]):
    notice_height = 0.3

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        self.hand = Hand(self.view)
        self.catch_up()

    # Showing

    def catch_up(self) -> None:
        view = self.view
        self.display = DisplayState.of(view)
        self.before = self.display
        """As it was before the event that is playing: a blow changes nothing until it lands."""
        self.traces = Traces.of(self.history(), view)
        self.dropped_at: Vector2 | None = None
        """Where a dragged die was let go, for it to fly on from there."""
        marked = {die.id for die in self.hand.reserved}
        plan = self.hand.plan.after(self.match.actions)
        self.hand = Hand(view, [die for die in view.dice if die.id in marked], plan=plan)

    def on_jump(self) -> None:
        self.hand = Hand(self.view)

    def before_opening(self) -> None:
        self.display, self.traces = replace(self.display, monsters=(), dice=()), Traces()

    def show(self, event: Event) -> None:
        self.before, self.display = self.display, self.display.after(event)
        self.traces.advance(event)
        if self.traces.kept:
            self.hand.reserved = []
        self.hand.empty()
        if isinstance(event, WaveSummoned):
            self.panel_view = self.view  # the panels would otherwise speak of the rest
            self.hand = Hand(self.view)

    def show_decks(self) -> None:
        self.app.push(Decks(self.app, self.panel_view))

    # Selecting

    @property
    def takes_orders(self) -> bool:
        """Whether the game waits for a person."""
        watching = self.spectating or self.match.players[0].computer
        return not (self.animating or self.view.outcome or watching)

    def on_decision(self) -> None:
        if self.takes_orders and self.view.prompt and self.view.stage == "reserve":
            self.notify(f"{self.view.prompt.question} {_HOW_TO_RESERVE}")
        elif self.notice.endswith(_HOW_TO_RESERVE):
            self.notice = ""

    def deselect(self) -> bool:
        """With nothing in hand, this takes back an End Round that is still asking for dice."""
        if self.hand.empty() or self.hand.forget_plans():
            return True
        asking = self.view.stage == "reserve" and self.match.actions[-1:] == (EndRound(),)
        if not (asking and self.takes_orders):
            return False
        self.undo()
        return True

    def acting(self) -> object:
        """A click that hurries the monsters along must not spend a die of the roll to come, nor
        one on the new armour of a monster that rises again."""
        view = self.panel_view
        return view.wave, view.round, view.stage, len(view.armour_deck.unseen)

    def point_out(self, hint: Advice) -> None:
        plan = Plan.of(hint.plan, len(self.match.actions))
        self.hand = Hand(self.view, plan=plan)
        super().point_out(hint)

    def on_hint(self, action: Action) -> None:
        match action:
            case EndRound():
                self.hand.reserved = list(action.keep)
            case Recover():
                self.hand.turned_down = set(action.turn_down)

    def on_key(self, key: str) -> bool:
        if key == "d":  # its button gives way to a hint when room is short
            self.show_decks()
            return True
        if not self.takes_orders or self.view.stage not in ("attack", "reserve"):
            return super().on_key(key)
        if key in ("tab", "shift+tab"):
            return self._next_target(1 if key == "tab" else -1)
        if key in _FACE_KEYS and not (self.hand.aim == "face" and self.hand.chosen):
            self._type_face(_FACE_KEYS[key])
            return True
        return super().on_key(key)

    def _type_face(self, face: int) -> None:
        """Each press takes one more die of that number. With none left, they are all put back."""
        hand = self.hand
        dice = [die for die in self.view.dice if die.face == face]
        taken = hand.reserved if self.view.stage == "reserve" else hand.chosen
        free = sorted((die for die in dice if die not in taken), key=hand.reserved.__contains__)
        if not dice:
            self.notify(f"You have no {face}.")
        for die in free[:1] or dice:
            self.click_die(die)

    def _next_target(self, step: int) -> bool:
        hand, spots = self.hand, self.input.spots
        aimed = [spot.id for spot in spots if hand.preview(hand.meaning(spot.widget.hover_value))]
        armour = [spot.id for spot in spots if isinstance(spot.widget.hover_value, Armour)]
        stops = [each for each in aimed if each in armour] or aimed if hand.full else armour
        if stops:
            self.input.focus, self.hint = next_in_ring(self.input.focus, stops, step), None
        return bool(stops)

    def _may_choose(self) -> bool:
        """A choice of the player's own takes the place of any hint."""
        self.hint = None
        if self.replay:
            self.notify(WATCH_ONLY)
        elif not self.takes_orders:
            self.notify("The game is over." if self.view.outcome else COMPUTER_PLAYING)
        return self.takes_orders

    # Acting

    def click_die(self, die: Die) -> None:
        hand = self.hand
        if not self._may_choose():
            return
        if self.view.stage == "reserve" and die in hand.reserved:
            hand.reserved.remove(die)
        elif self.view.stage == "reserve":
            hand.reserve(die)
        elif self.view.stage != "attack":
            self.notify("This die waits for the next wave.")
        elif move := hand.meaning(die):
            self.play(move)
        elif hand.aim == "dice":
            hand.chosen = list({*hand.chosen} ^ {die})
        elif hand.aim == "face":
            hand.chosen = [die]
            if len(turns := hand.uses_of_chosen()) == 1:
                self.play(turns[0])
        elif hand.die == die:
            hand.empty()
        else:
            hand.take_die(die)

    def drag_die(self, die: Die) -> None:
        if self.takes_orders and self.view.stage in ("attack", "reserve") and not self.hand.carried:
            self.hand.take_die(die)
            self.hand.carried, self.hint = True, None
            self.refresh()

    def drop_die(self, on: Hashable) -> None:
        """Dropped on nothing, it stays picked up, so that a click that slips is still a click."""
        if not self.hand.carried:
            return
        self.hand.carried = False
        if on == RESERVE or on in self.hand.reserved:
            self.reserve_die()
        elif isinstance(on, Armour | Monster):
            self.click_target(on)
            self.dropped_at = self.app.pointer if self.animating else None
        if self.view.stage == "reserve":
            self.hand.empty()

    def click_target(self, target: Armour | Monster) -> None:
        if not self._may_choose():
            return
        if move := self.hand.meaning(target):
            self.play(move)
        elif isinstance(target, Armour):
            self.notify(self.hand.refusal(target))
        else:
            name = called(target, self.view.monsters)
            self.notify(f"Aim at the {name}'s armour, on the banner beneath it.")

    def click_item(self, name: str) -> None:
        item = self.hand.item_named(name)
        if not self._may_choose() or not item:
            return
        if self.view.stage == "heal":
            self.hand.turned_down ^= {name}
        elif item.why_not:
            self.notify(item.why_not)
        elif item.card.aim == "nothing":
            self.play(item.uses[0])
        elif self.hand.item == item:
            self.hand.empty()
        else:
            self.hand.take_item(name)

    def reserve_die(self) -> None:
        if not self._may_choose():
            return
        if self.hand.die:
            self.hand.reserve(self.hand.die)
        else:
            self.notify("First pick the die to reserve, from the tray.")

    def end_round(self) -> None:
        hand = self.hand
        end = partial(self.play, self.view.end_round(hand.kept))
        good = self.view.good_left(hand.kept) if self.takes_orders else None
        if hand.item:
            good = f"You have picked up {hand.item.held.name}, but not used it."
        self.ask_first("End the round?", good, "End it", end)
