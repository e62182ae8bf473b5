"""Citadel's table: who is selected, and what the player's clicks and keys do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice, ask
from dawnhold.catalog import bot_named
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.match import Match
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.actions import Attack, Deploy, EndTurn, Move, Ready, Use
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import ChampionView, Strike
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel import warnings
from dawnhold.ui.games.citadel.board.background import Background
from dawnhold.ui.games.citadel.dialogs import HandsScreen
from dawnhold.ui.games.citadel.playback.display_state import DisplayState
from dawnhold.ui.games.citadel.playback.log_lines import Narrator
from dawnhold.ui.games.citadel.selection import Selection
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.board_table import BoardTable
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_view import Camera
from dawnhold.ui.toolkit.focus import next_in_ring
from dawnhold.ui.toolkit.prompts import by_device
from dawnhold.ui.toolkit.rich_text import brief


class CitadelTable(BoardTable[View]):
    target_key = "a"
    notice_height = 0.82

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        self.display = DisplayState.of(self.view)
        self.names = [brief(player.name) for player in match.players]
        self.narrator = Narrator(self.view, self.names)
        self.background = Background(match.setup)
        self.camera = Camera(self.background.rotation.grid)
        self.hot_seat = not (self.replay or any(player.computer for player in match.players))
        self.selected = Who(self.viewing_seat, "Commander")
        self.armed: str | None = None
        """The effect that is being aimed."""
        self.planned: Move | None = None
        """The move whose paths are on offer."""
        self.choosing_paths = False
        self.peeking = False
        self._computer_champion: Who | None = None
        """The champion with which the computer acted last."""
        self._pending_strike: Strike | None = None
        """An attack that waits for its move to be shown."""
        self._auto_selected = False
        """The selection moved by itself in mid-turn, and the player may not have noticed."""
        self._selection = Selection(self.view, self.selected, None)

    # Showing

    def catch_up(self) -> None:
        self.display = DisplayState.of(self.view)
        if self.selected.seat != self.viewing_seat:
            self.select(Who(self.viewing_seat, "Commander"))

    def show(self, event: Event) -> None:
        self.display.advance(event)
        if isinstance(event, ev.TrapSet) and self.hot_seat:
            pointer = by_device("pointer", gamepad="cursor")
            self.notify(f"The trap is hidden. Move the {pointer} away before your opponent looks.")

    def look_ahead(self) -> Iterator[object]:
        if self.view.my_turn:
            yield self.view.dangers

    def show_hands(self) -> None:
        self.app.push(HandsScreen(self.app, self.view, self.match.players))

    # Secrets

    def has_secrets(self) -> bool:
        """Return whether the players are deploying. Traps need no curtain: they show on request."""
        return self.view.deploying

    def veil(self, view: View) -> None:
        view.my_turn = False
        view.traps = tuple(replace(trap, at=None) for trap in view.traps)
        if view.deploying:
            view.rooms = ()
            view.champions = {who: replace(it, at=None) for who, it in view.champions.items()}

    @property
    def revealing(self) -> bool:
        return self.panel_view.deploying and not self.view.deploying

    @property
    def traps_showing(self) -> bool:
        return self.peeking or not self.hot_seat

    def switch_traps(self) -> None:
        self.peeking = not self.peeking

    # Selecting

    @property
    def selection(self) -> Selection:
        if self._selection != (wanted := Selection(self.view, self.selected, self.armed)):
            self._selection = wanted
        return self._selection

    @property
    def accepts_input(self) -> bool:
        """Return whether a person can act now."""
        person = not (self.match.players[self.viewing_seat].computer or self.spectating)
        return self.shows_view and self.view.my_turn and person

    @property
    def featured(self) -> Who:
        """Return the selected champion, or on the computer's turn the one that it is playing."""
        acting = self._computer_champion
        return acting if acting and acting.seat == self.display.mover else self.selected

    @property
    def pointed_square(self) -> Cell | None:
        if isinstance(self.hovered, Who):
            return self.display.places.get(self.hovered)
        return (
            self.background.rotation.square(self.hovered)
            if isinstance(self.hovered, Cell)
            else None
        )

    def on_decision(self) -> None:
        strike, self._pending_strike, self.peeking = self._pending_strike, None, False
        if strike and self.view.my_turn and not self.view.why_not(strike.attack):
            self.play(strike.attack)
            return
        able = (each.who for each in self._in_turn(1) if self.view.actions(each.who))
        stays = self.view.actions(self.selected)
        standing = (each.who for each in self._in_turn(1)[::-1] if each.hp)
        self.select(self.selected if stays else next(able, None) or next(standing))
        self._auto_selected = not stays and self.view.my_turn

    def select(self, who: Who) -> None:
        self.selected, self.armed, self.planned, self.choosing_paths = who, None, None, False
        self._auto_selected = False
        if square := self.view.champions[who].at or next(iter(self.selection.destinations), None):
            self.look_at(square)

    def look_at(self, square: Cell) -> None:
        self.camera.look_at(self.background.rotation.cell(square))

    def deselect(self) -> bool:
        had = bool(self.armed or self.planned or self.choosing_paths)
        self.select(self.selected)
        return had

    def acting(self) -> Who:
        return self.selected

    def on_hint(self, action: Action) -> None:
        if isinstance(action, Deploy | Move | Attack | Use):
            self.select(Who(self.viewing_seat, action.champion))
        if isinstance(action, Use) and action.target:
            self.armed = action.card
        if square := self.selection.square_for(action):
            self.look_at(square)

    def on_undo(self, action: Action) -> None:
        if isinstance(action, Deploy | Move | Attack | Use):
            self.select(Who(self.viewing_seat, action.champion))

    def on_key(self, key: str) -> bool:
        if key == "p" and self.accepts_input and self._next_path():
            return True
        if key == "return" and self.planned and self.input.focus == "board":
            self.order(self.planned)
            return True
        return super().on_key(key)

    def select_next(self, way: int) -> None:
        self.select(next((each.who for each in self._in_turn(way) if each.hp), self.selected))

    def _in_turn(self, way: int) -> list[ChampionView]:
        """Return the player's champions in a ring that ends with the selected one."""
        own = self.view.champions_of(self.view.seat)[::way]
        after = [each.who for each in own].index(self.selected) + 1
        return own[after:] + own[:after]

    def point_at_next_target(self) -> None:
        squares, here = (
            self.selection.targets(),
            self.background.rotation.square(self.camera.cursor),
        )
        if squares:
            self.look_at(next_in_ring(here, squares))
        elif not self.view.deploying:
            self.notify(self.view.why_not_attack(self.selected) or "There is nothing to aim at.")

    def switch_paths(self) -> None:
        self.choosing_paths, self.armed, self.planned = not self.choosing_paths, None, None

    def _next_path(self) -> bool:
        """Offer the paths to the square pointed at, or pick the next of those on offer."""
        to = self.planned.to if self.planned else self.pointed_square
        if not to or to not in self.selection.ways:
            return False
        ways = self.view.ways(self.selected, to)
        self.planned = ways[(self.planned.way + 1) % len(ways) if self.planned else 0].action
        self.hint = None
        return True

    # Acting

    def click_cell(self, cell: Cell) -> None:
        self.click_square(self.background.rotation.square(cell))

    def click_champion(self, who: Who) -> None:
        """Handle a click in the roster. An enemy is only looked at from there, not attacked."""
        champion, own = self.view.champions[who], who.seat == self.viewing_seat
        if not champion.hp:
            self.notify(f"{champion.card.name} has fallen.")
        elif champion.at and (own or self.armed):
            self.click_square(champion.at)
        elif champion.at:
            self.look_at(champion.at)
        elif own:
            self.select(who)

    def click_square(self, square: Cell) -> None:
        planned, self.planned, self.hint = self.planned, None, None
        match meant := self.selection.meaning(square):
            case Who() if self.view.deploying and self.accepts_input:
                self.pick_up(meant)
            case Who():
                self.select(meant)
            case _ if planned:
                if planned.to == square:
                    self.order(planned)
            case Strike():
                loss = warnings.of_strike(self.view, self.selected, meant)
                self.ask_first("Attack?", loss, "Attack", partial(self._strike, meant))
            case Move() if self._needs_path_choice(square):
                self.planned = meant
            case Action():
                self.order(meant)

    def _strike(self, strike: Strike) -> None:
        if strike.move and not self.computer_choices():
            self.play(strike.move)
            self._pending_strike = strike if self.turn_in_progress else None
        else:
            self.order(strike.attack)

    def _needs_path_choice(self, square: Cell) -> bool:
        """Return whether to show the paths first: on request, or if the move does harm."""
        if not (ways := self.view.ways(self.selected, square)):
            return False
        all_harmful = len(ways) > 1 and not ways[0].harmless
        return self.choosing_paths or all_harmful or not ways[0].hp_after

    def pick(self, name: str) -> None:
        """Aim an effect. One with nothing to aim is used at once."""
        aims = next((each.aims for each in self.selection.choices if each.card.name == name), {})
        if None in aims:
            self.order(aims[None])
            return
        armed = None if self.armed == name else name
        self.select(self.selected)
        self.armed, self.hint, self.input.focus = armed, None, "board"
        if self.selection.aims:
            self.look_at(next(iter(self.selection.aims)))

    def order(self, action: Action) -> None:
        if not self.view.my_turn:
            self.notify(self.view.why_not(action) or "")
        elif action in self.view.legal and isinstance(action, Use):
            use = partial(self.play, action)
            loss = warnings.of_use(self.view, action, unasked=self._auto_selected)
            self.ask_first(f"Use {action.card}?", loss, "Use it", use)
        else:
            self.play(action)

    def computer_plays(self, advice: Advice) -> None:
        action = advice.action
        self._computer_champion = None
        if isinstance(action, Move | Attack | Use):
            self._computer_champion = Who(self.view.mover, action.champion)
        super().computer_plays(advice)

    def end_turn(self) -> None:
        end = partial(self.order, EndTurn())
        self.ask_first("End the turn?", warnings.of_ending(self.view), "End it", end)

    def place_the_rest(self) -> None:
        """Deploy the remaining champions as the computer would."""
        rng = Rng.stream(self.match.seed, "placing", self.viewing_seat)
        while self.view.deploying and not (Ready() in self.view.legal or self.computer_choices()):
            self.play(ask(bot_named("greedy", CITADEL), self.match.state, rng))

    def pick_up(self, who: Who) -> None:
        """Undo a champion's deployment, and replay the later ones that are still legal."""
        undone: list[Action] = []
        while self.view.champions[who].at and self.match.can_undo():
            undone.insert(0, self.match.actions[-1])
            self.undo()
        for placing in undone[1:]:
            if placing in self.view.legal:
                self.play(placing)
        self.playback.finish()
        self.select(who)
