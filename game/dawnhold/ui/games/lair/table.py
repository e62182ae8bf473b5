"""The Lair's table: what is selected, and what the player's clicks and keys do."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.actions import Switch, Use
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view.summaries import Ability
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.board.background import board_art, scenery_of
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions
from dawnhold.ui.games.lair.campaign import Campaign
from dawnhold.ui.games.lair.partners import Partners
from dawnhold.ui.games.lair.playback.display_state import DisplayState
from dawnhold.ui.games.lair.playback.log_lines import Narrator
from dawnhold.ui.games.lair.playback.script import Script
from dawnhold.ui.games.lair.selection import Figure, Selection, is_asked, target_of
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.board_table import PartyTable
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.table.staging import IMPACT
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_view import Camera
from dawnhold.ui.toolkit.focus import next_in_ring
from dawnhold.ui.toolkit.prompts import prompt

DRAW, EMPORIUM = "To share out", "Emporium"
"""The two counters at which heroes are outfitted."""


class LairTable(PartyTable[View]):
    partners: Partners
    notice_height = 0.8

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        view = self.view
        self.display = DisplayState.of(view)
        self.positions = self.positions_before = self._position_figures()
        """Where the figures stand, and where they stood before the present event."""
        gaps = (match.original if isinstance(match, Recording) else match).gaps
        self.narrator = Narrator(view, [gap.position.view(0) for gap in gaps])
        self.partners = Partners.among(view, match.players)
        self.campaign = Campaign(match.setup, branched="branches" in match.notes)
        self.camera = Camera(view.board.grid, cursor=view.heroes[view.active].piece.at)
        self.art = board_art(match.setup)
        self.scenery = scenery_of(match.setup, self.art)
        self.script = Script()
        self.selected = view.active
        """The hero whose sheet is open. Clicks on the board always go to the active hero."""
        self.picked: Who | None = None
        """The figure in the cursor's area that the keys point at."""
        self.armed: str | None = None
        self.sight = False
        self.counter = DRAW if view.stash else EMPORIUM
        self.tales = self._last_tale()
        """The latest pieces of the story: all that one action brought."""
        self.fresh_tale = not match.turns
        self.reveal(f"hero:{self.selected}")

    @property
    def outfitting(self) -> bool:
        return self.view.phase == "Outfitting" and self.view.asking in ("outfit", "talent")

    # Showing

    def catch_up(self) -> None:
        self.display = DisplayState.of(self.view)
        self.positions = self.positions_before = self._position_figures()
        if self.view.asking == "extras":
            rolls = (it for it in self.history(turns=1) if isinstance(it, ev.AttackRolled))
            self.display.roll = next(rolls, None)

    def before_opening(self) -> None:
        display = self.display
        display.pieces = {who: piece for who, piece in display.pieces.items() if not piece.rank}
        display.round = 0
        display.shadows |= {it.at for it in self.match.opening if isinstance(it, ev.ShadowRevealed)}
        self.positions = self._position_figures()

    def on_jump(self) -> None:
        self.tales, self.fresh_tale = self._last_tale(), not self.match.turns

    def look_ahead(self) -> Iterator[object]:
        view = self.view
        if view.asking == "turn":
            yield view.abilities(view.active)
            yield view.journeys
            yield from map(view.intent, view.chances_to_act)
            yield view.danger

    def show(self, event: Event) -> None:
        if isinstance(event, ev.EnemyArrived):
            self.narrator.meet(event)
        if isinstance(event, ev.Told):
            self.tales, self.fresh_tale = [*self.tales * self.fresh_tale, event], True
        if self.panel_view.phase == "Outfitting":
            self.panel_view = self.view
        if isinstance(event, ev.HealthChanged) and self.script.landing_in(event):
            self.playback.at(IMPACT, partial(self._show_wound, event))
        else:
            self.display.advance(event)
        self.positions_before, self.positions = self.positions, self._position_figures()
        self.armed = None

    def _show_wound(self, wound: ev.HealthChanged) -> None:
        self.display.advance(wound)
        self.refresh()

    def _last_tale(self) -> list[ev.Told]:
        told = [event for event in self.history() if isinstance(event, ev.Told)]
        return told[-1:] if self.match.turns else []

    def _position_figures(self) -> FigurePositions:
        return FigurePositions.of(self.display, self.view.board.grid, self.view.options.whelp)

    # Selecting

    @property
    def selection(self) -> Selection:
        return Selection(self.view, self.armed)

    @property
    def takes_input(self) -> bool:
        """Return whether a person can act on the board now."""
        view = self.view
        if self.animating or self.spectating or not view.asking or self.computer_choices():
            return False
        return view.asking != "turn" or self.selected == view.active

    @property
    def follows_hint(self) -> bool:
        """Return whether nothing else has been pointed at since the hint was given."""
        return self.input.by_keys and self.input.focus == self.first_focus

    def on_decision(self) -> None:
        view, self.armed = self.view, None
        if view.asking != "outfit":
            hero = getattr(view.step, "hero", view.active)
            if hero != self.selected:
                self.select(hero)
        if view.asking in ("shrine", "start", "victim"):
            self.point_at(next(iter(self.selection.aims)))

    def acting(self) -> object:
        """Return all that decides what a click or a key means.

        A kill or a meeting reseats the figures, a spent item moves the number keys along, and a
        search or an opened door leaves X to the next thing in the area.
        """
        view = self.panel_view
        hero, question = view.heroes[self.selected], is_asked(view) and view.step
        figures = tuple(view.enemies), hero.engaged
        return self.selected, question, figures, hero.piece.pack, view.searches, view.opened

    def select(self, hero: str) -> None:
        self.selected, self.armed = hero, None
        self.reveal(f"hero:{hero}")
        self.point_at(self.view.heroes[hero].piece.at)

    def point_at(self, target: Cell | Figure | Who | None) -> None:
        """Put the cursor on an area or a figure."""
        target = target.who if isinstance(target, Figure) else target
        if isinstance(target, Cell):
            self.picked = None
            self.camera.look_at(target)
        elif target is not None and target in self.display.pieces:
            self.picked = target
            self.camera.look_at(self.display.pieces[target].at)

    def deselect(self) -> bool:
        elsewhere = self.view.asking == "turn" and self.selected != self.view.active
        had, self.armed, self.sight = bool(self.armed) or self.sight or elsewhere, None, False
        if elsewhere:
            self.select(self.view.active)
        return had

    def on_hint(self, action: Action) -> None:
        if self.view.asking == "turn":
            self.select(self.view.active)
        if isinstance(action, Use) and action.target is not None:
            self.armed = action.card
        self.point_at(target_of(action))

    def on_key(self, key: str) -> bool:
        if key in (self.target_key, "target") and self.outfitting:
            return False
        if key.isdigit() and not isinstance(self.hovered, Figure):
            self.steer_by_keys()  # so that Enter then plays the card on its first target
        return super().on_key(key)

    def select_next(self, way: int) -> None:
        self.choose_hero(next_in_ring(self.selected, list(self.view.heroes), way))

    def switch_sight(self) -> None:
        self.sight = not self.sight

    def point_at_next_target(self) -> None:
        """Point at the next target, and then at the other enemies unless one must be picked."""
        aims = list(self.selection.aims) if self.takes_input else []
        free = not self.armed and self.view.asking in ("turn", "extras", None)
        targets = list(dict.fromkeys([*aims, *(self._nearest_enemies() if free else ())]))
        if targets:
            self.point_at(next_in_ring(self.picked or self.camera.cursor, targets))

    def _nearest_enemies(self) -> list[int]:
        enemies, hero = self.view.enemies, self.view.heroes[self.selected]
        steps = self.view.terrain.steps(hero.piece.at)
        return sorted(enemies, key=lambda id: steps.get(enemies[id].piece.at, len(steps)))

    # Acting

    def choose_hero(self, hero: str) -> None:
        """Open a hero's sheet, and hand them the turn if it is still free."""
        free = Switch(hero) in self.view.legal and not (self.computer_choices() or self.replay)
        if free and hero not in self.partners.heroes:
            self.play(Switch(hero))
        self.select(hero)

    def click(self, hovered: Cell | Figure) -> None:
        selection = self.selection
        action = selection.meaning(hovered) if self.takes_input else None
        hero = hovered.who if isinstance(hovered, Figure) else None
        if action and not isinstance(action, Switch):
            self.order(action)
        elif isinstance(hero, str):
            self.choose_hero(hero)
        elif self.takes_input and hovered in [selection.area_of(it) for it in selection.aims if it]:
            self.notify(
                f"There are several targets there. Choose one, or press {prompt('target')}."
            )
        elif self.view.asking == "turn" and not self.computer_choices():
            self.select(self.view.active)

    def click_sheet(self, hero: str) -> None:
        if self.takes_input and (action := self.selection.aims.get(hero)):
            self.order(action)
        else:
            self.choose_hero(hero)

    def pick(self, ability: Ability) -> None:
        """Aim a card. One with nothing to aim is used at once."""
        if unaimed := ability.aims.get(None):
            self.order(unaimed)
            return
        self.armed, self.hint = None if self.armed == ability.name else ability.name, None
        if self.armed and (self.picked or self.camera.cursor) not in ability.aims:
            self.point_at(next(iter(ability.aims), None))
        self.input.focus = "board"

    def order(self, action: Action) -> None:
        """Play a person's action."""
        if self.computer_choices():
            self.notify(COMPUTER_PLAYING)
        else:
            why_unwise = self.view.why_unwise(action)
            self.ask_first("Do it anyway?", why_unwise, "Do it", partial(self.play, action))

    def play(self, action: Action, *, by_computer: bool = False) -> None:
        self.playback.finish()
        self.fresh_tale &= by_computer or isinstance(action, Switch)
        over = self.view.outcome
        super().play(action, by_computer=by_computer)
        if self.view.outcome and not over and (trouble := self.campaign.record(self.view)):
            self.notify(trouble)

    def show_turn(self, events: Sequence[Event], *, watching: bool = False) -> None:
        self.fresh_tale &= not self.replay
        super().show_turn(events, watching=watching)

    # The computer's heroes

    def wake_computer(self) -> None:
        """Let the computer choose. Passing the turn on is played at once, with no search."""
        match self.computer_choices():
            case [Switch() as switch]:
                self.play(switch, by_computer=True)
            case _:
                super().wake_computer()

    def computer_plays(self, advice: Advice) -> None:
        self.partners.told = None
        super().computer_plays(advice)
