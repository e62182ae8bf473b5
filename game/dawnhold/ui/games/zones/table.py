"""The table of Zones holds the selection, and handles the player's clicks and keys."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Vector2

from dawnhold.board.grid import Cell, Grid
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.match import Match
from dawnhold.engine.text import capitalised, listed
from dawnhold.games.zones.actions import EndTurn, Play, UnitAction
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones import danger_text
from dawnhold.ui.games.zones.board.markings import board_art
from dawnhold.ui.games.zones.playback import log_lines
from dawnhold.ui.games.zones.playback.display_state import DisplayState
from dawnhold.ui.games.zones.selection import Meaning, Selection, Targeting, selection_for, zone_of
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.board_table import BoardTable
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_view import Camera
from dawnhold.ui.toolkit.focus import next_in_ring
from dawnhold.ui.toolkit.rich_text import brief


class ZonesTable(BoardTable[View]):
    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        board = self.view.board
        self.names = [brief(player.name) for player in match.players]
        self.display = DisplayState.of(self.view)
        self.narrator = log_lines.Narrator(self.names, board, log_lines.in_both_decks(self.view))
        self.camera = Camera(
            Grid(board.width, board.height), cursor=board.starts[self.viewing_seat][1]
        )
        self.art = board_art(match.setup)
        self.selection = Selection()
        self.threats = False
        self.hinted_over: Hashable = None
        """The pointer was on this when the hint came. The hint shows until it moves on."""
        self._dragged: str | None = None
        self._last_aim: Cell | None = None

    # Showing

    def catch_up(self) -> None:
        self.display = DisplayState.of(self.view)
        if self.veiled:
            self.display.seat = None

    def before_opening(self) -> None:
        self.display.units.clear()

    def show(self, event: Event) -> None:
        self.display.advance(event)

    def look_ahead(self) -> Iterator[object]:
        yield self.view.legal
        yield self.view.dangers

    def has_secrets(self) -> bool:
        return bool(self.view.hand)

    def veil(self, view: View) -> None:
        view.sides[view.seat].unseen.update(view.hand)
        view.hand, view.asking = (), None

    # Selecting

    @property
    def targeting(self) -> Targeting:
        return Targeting(self.view, self.selection)

    @property
    def accepts_input(self) -> bool:
        """This is true if the person at the screen can act now."""
        person = not (self.match.players[self.viewing_seat].computer or self.spectating)
        return person and self.shows_view and self.view.asking is not None

    @property
    def dragging(self) -> str | None:
        """This is the card that is being dragged, if any."""
        return self._dragged if self.input.dragging else None

    def acting(self) -> str | None:
        return self.selection.unit

    def on_decision(self) -> None:
        view, unit = self.view, self.selection.unit
        last_aim, self._last_aim = self._last_aim, None
        able = [each.unit for each in view.legal if isinstance(each, UnitAction)]
        self.selection = Selection(unit if unit in able else next(iter(able), None))
        if not self.accepts_input:
            return
        if self.selection.unit and self.selection.unit != unit:
            self.camera.look_at(view.units[self.selection.unit].at)
        if view.asking == "sides":
            self.camera.look_at(self.targeting.stops()[0])
        elif view.asking == "extra play" and len(cards := self.cards_on_offer()) == 1:
            self.pick(cards[0])
        if last_aim and isinstance(self.targeting.meaning(last_aim), UnitAction):
            self.selection = Selection()  # or a second press there would give a new order

    def cards_on_offer(self) -> list[str]:
        """Return the cards among which an effect has the player choose."""
        return list(dict.fromkeys(filter(None, (each.card_used() for each in self.view.legal))))

    def deselect(self) -> bool:
        """Undo one step of the selection, and return whether anything changed."""
        view, chosen = self.view, self.selection
        unit = view.units.get(chosen.unit or "")
        several = len(view.plays(chosen.card or "")) > 1
        if several and not chosen.power and (chosen.through or chosen.target):
            self.selection = Selection(chosen.unit, chosen.card)
        elif chosen.card:
            self.selection = Selection(chosen.unit)
        elif unit and unit.seat != view.seat:
            self.selection = Selection()
        return self.selection != chosen

    def on_hint(self, action: Action) -> None:
        self.selection = selection_for(action, self.selection.unit)
        self.hinted_over = self.hovered
        if zone := zone_of(action, self.view):
            self.camera.look_at(zone)

    def on_undo(self, action: Action) -> None:
        if isinstance(action, UnitAction) and self.view.asking == "turn":
            self.selection = Selection(action.unit)
            self.camera.look_at(self.view.units[action.unit].at)

    def point_at_next_target(self) -> None:
        if stops := self.targeting.stops():
            self.camera.look_at(next_in_ring(self.camera.cursor, stops))

    def switch_threats(self) -> None:
        self.threats = not self.threats

    def select_next(self, way: int = 1) -> None:
        """Select the next unit or, with a card picked, the next that can play it."""
        chosen, casters = self.selection, self.targeting.casters
        playing = bool(casters) and not chosen.power
        ours = [unit.id for unit in self.display.units_of(self.viewing_seat)]
        if units := list(casters) if playing else ours:
            unit = next_in_ring(chosen.through if playing else chosen.unit, units, way)
            self.selection = (
                replace(chosen, unit=unit, through=unit) if playing else Selection(unit)
            )
            self.camera.look_at(self.view.units[unit].at)
            self._point_at_a_target()

    def _point_at_a_target(self) -> None:
        if self.selection.card and self.targeting.casters:
            if self.camera.cursor not in (stops := self.targeting.stops()):
                self.camera.look_at(stops[0])
            self.input.focus = "board"

    # Acting

    def play(self, action: Action, *, by_computer: bool = False) -> None:
        ordered = not by_computer and action in self.view.legal
        self._last_aim = zone_of(action, self.view) if ordered else None
        super().play(action, by_computer=by_computer)

    def click_zone(self, zone: Cell) -> None:
        self._follow(self.targeting.meaning(zone))

    def click_line(self, unit: str) -> None:
        """Handle a click on a unit in a panel. It never attacks, so any enemy can be read."""
        if unit in self.view.units:
            zone = self.view.units[unit].at
            self._follow(self.targeting.meaning(zone) if self.selection.card else Selection(unit))

    def pick(self, card: str) -> None:
        self._follow(self.targeting.picking(card))

    def aim_power(self, unit: str, card: str) -> None:
        aiming = Selection(unit, card, power=True, through=unit)
        self._follow(Selection(unit) if self.selection == aiming else aiming)

    def drag(self, card: str) -> None:
        if self.accepts_input and self.view.plays(card) and self.selection.card != card:
            self._follow(Selection(self.selection.unit, card))
            self.refresh()
        self._dragged = card if self.selection.card == card and self.targeting.casters else None

    def drop(self, card: str, point: Vector2) -> None:
        """Drop a dragged card on a zone. A card that could not be dragged counts as clicked."""
        dragged, self._dragged, board = self._dragged, None, self.input.find("board")
        zone = board.widget.hover_value_at(point) if board else None
        if not dragged:
            self.pick(card)
        elif isinstance(zone, Cell):
            self._follow(self.targeting.meaning(zone, dropped=True))

    def order(self, action: Action) -> None:
        """Play a person's action, asking first if it may cost a unit or can achieve nothing."""
        view, warning = self.view, None
        if self.accepts_input and action in view.legal:
            futile = "This would have no effect on any unit." if view.is_futile(action) else None
            warning = view.warning(action) or futile
        self.ask_first("Are you sure?", warning, "Do it anyway", partial(self.play, action))

    def end_turn(self) -> None:
        view = self.view
        avoidable = danger_text.warning(view) if len(view.legal) > 1 else None
        doubts = filter(None, (view.warning(EndTurn()) or avoidable, self._wasted()))
        self.ask_first("End the turn?", " ".join(doubts), "End it", partial(self.play, EndTurn()))

    def _wasted(self) -> str | None:
        """Return what ending the turn now would plainly throw away."""
        view = self.view
        idle = (each.unit for each in view.turn_end.good_left if isinstance(each, UnitAction))
        if names := [view.name(unit) for unit in dict.fromkeys(idle)]:
            return f"{capitalised(listed(names))} could still do damage this turn."
        ours = (unit for unit in view.units.values() if unit.seat == view.seat)
        begun = any(unit.moved or unit.attacked or unit.played for unit in ours)
        if not begun and any(isinstance(each, Play) for each in view.legal):
            return "You have done nothing yet this turn, and have cards to play."
        return None

    def _follow(self, meaning: Meaning) -> None:
        if isinstance(meaning, Selection):
            self.selection, self.hint = meaning, None
            self._point_at_a_target()
        elif isinstance(meaning, Action):
            self.order(meaning)
        elif meaning:
            self.notify(meaning)
