"""The table holds what is selected, and handles the player's clicks and keys."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.engine.contract import Action, Ended, Event
from dawnhold.engine.match import Match
from dawnhold.games.vanguard.actions import (
    BreakCamp,
    EndDefense,
    Explore,
    HeroAction,
    Move,
    Upgrade,
    Use,
)
from dawnhold.games.vanguard.view.view import Ability, View
from dawnhold.ui.games.vanguard import all_out, warnings
from dawnhold.ui.games.vanguard.board import daylight
from dawnhold.ui.games.vanguard.board.markings import Ground
from dawnhold.ui.games.vanguard.coach import notes_for
from dawnhold.ui.games.vanguard.partners import Partners
from dawnhold.ui.games.vanguard.playback import log_lines
from dawnhold.ui.games.vanguard.playback.display_state import DisplayState
from dawnhold.ui.games.vanguard.selection import Selection
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.board_table import PartyTable
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.table.coach import Coach
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_view import Camera
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.focus import next_in_ring

_MINION_NOTE = "minion first"


class VanguardTable(PartyTable[View]):
    partners: Partners

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        view = self.view
        self.display = DisplayState.of(view)
        self.narrator = log_lines.Narrator(view.rules)
        self.partners = Partners.among(view, match.players)
        self.camera = Camera(view.board.grid, cursor=view.board.church)
        self.art = Ground(match.setup)
        self.selected = next(iter(view.heroes))
        self.armed: str | None = None
        self.going_all_out: all_out.AllOut | None = None
        self.threats = True
        self.summary = ""
        self.coach = Coach.of(self)

    # Showing

    @property
    def hour(self) -> daylight.Hour:
        """Return the hour that is on the screen. Only a victory brings the dawn."""
        over = not self.animating or isinstance(self.playback.event, Ended)
        if over and self.view.outcome and self.view.outcome.won:
            return daylight.DAWN
        return daylight.hour_of(self.view, self.display.tier, self.display.round)

    def catch_up(self) -> None:
        phase = self.display.phase if self.view.outcome else "Defense"
        self.display = DisplayState.of(self.view)
        self.display.phase = "Camp" if self.view.camp else phase
        self.summary = log_lines.summary(self.history(turns=80))

    def look_ahead(self) -> Iterator[object]:
        view = self.view
        yield view.why_not(EndDefense())
        yield view.forecast
        yield from view.prepare_danger()
        yield view.danger
        yield view.decks
        for name in (view.active,) if view.active else view.heroes:
            yield view.abilities(name)

    def before_opening(self) -> None:
        self.summary = ""

    def show(self, event: Event) -> None:
        self.display.advance(event)
        self.armed = None

    # Selecting

    @property
    def selection(self) -> Selection:
        kinds = self.minion_kinds
        first = kinds[self.match.notes.get(_MINION_NOTE, 0) % len(kinds)] if kinds else None
        return Selection(self.view, self.selected, self.armed, first)

    @property
    def minion_kinds(self) -> list[str]:
        """Return the Minions that share a rank in the order of hits."""
        return [name for name, card in self.view.rules.minions.items() if not card.guards]

    @property
    def takes_input(self) -> bool:
        """Return whether a person can give the selected hero an order now."""
        waiting = (
            self.animating
            or self.bot_runner.on_a_move
            or self.spectating
            or not self.view.defending
        )
        return not waiting and self.selected not in self.partners.heroes

    def on_decision(self) -> None:
        view, self.armed = self.view, None
        ready = self.partners.people_ready(view)
        if view.active or (ready and self.selected not in ready):
            self.select(view.active or ready[0])
        if self.coach and view.defending:
            self.coach.follow((view.tier, view.round), notes_for(view))

    @abstractmethod
    def open_choice(self) -> None:
        """Open the camp, or the choice that a card waits for."""

    def acting(self) -> str:
        return self.selected

    def select(self, hero: str) -> None:
        self.selected, self.armed = hero, None
        self.reveal(f"hero:{hero}")
        if cell := self.selection.cell_of(hero):
            self.camera.look_at(cell)

    def deselect(self) -> bool:
        had = self.armed is not None or self.view.active not in (None, self.selected)
        self.select(self.view.active or self.selected)
        return had

    def on_hint(self, action: Action) -> None:
        if isinstance(action, HeroAction):
            self.select(action.hero)
        if isinstance(action, Use) and action.power != self.selection.ability.power.name:
            self.armed = action.power
        if cell := self.cell_for(action):
            self.camera.look_at(cell)

    def on_jump(self) -> None:
        self.partners.left_camp = 0

    def on_undo(self, action: Action) -> None:
        if isinstance(action, HeroAction) and not self.view.active:
            self.select(action.hero)

    def cell_for(self, action: Action) -> Cell | None:
        target = (
            action.to if isinstance(action, Move) else isinstance(action, Use) and action.target
        )
        return self.selection.cell_of(target) if isinstance(target, str) else target or None

    def on_key(self, key: str) -> bool:
        if key != "m":
            return super().on_key(key)
        self.switch_minion()
        return True

    def select_next(self, way: int) -> None:
        self.select(next_in_ring(self.selected, list(self.view.heroes), way))

    def point_at_next_target(self) -> None:
        if cells := self._targets():
            here = self.camera.cursor if self.input.by_keys else None
            self.camera.look_at(next_in_ring(here, cells))

    def _targets(self) -> list[Cell]:
        """Return the armed power's aims, or else the waves, with those in reach first."""
        aims, waves = self.selection.aims(), [wave.figure.at for wave in self.view.waves.values()]
        return sorted(
            aims if self.armed else waves, key=lambda at: at not in aims or at not in waves
        )

    def switch_threats(self) -> None:
        self.threats = not self.threats

    def switch_minion(self) -> None:
        self.note(_MINION_NOTE)
        self.save()

    # Acting

    def click_field(self, cell: Cell) -> None:
        match self.selection.meaning(cell):
            case str(hero):
                self.select(hero)
            case Action() as action:
                self.order(action)

    def click_hero(self, hero: str) -> None:
        if self.armed and (use := self.selection.ability.aims.get(hero)):
            self.order(use)
        else:
            self.select(hero)

    def pick(self, ability: Ability) -> None:
        """Aim a power. One with nothing to aim and no dice to roll is used at once."""
        name, unaimed = ability.power.name, ability.aims.get(None)
        if unaimed and (not ability.volley or self.armed == name):
            self.order(self.selection.preferred(unaimed))
            return
        self.armed, self.hint = None if self.armed == name else name, None
        if self.armed and self.camera.cursor not in (aims := self._targets()) and aims:
            self.camera.look_at(aims[0])
        self.input.focus = "board"

    def order(self, action: Action) -> None:
        """Play a person's action, asking first if it is hopeless or may be fatal."""
        if isinstance(action, HeroAction) and action.hero in self.partners.heroes:
            self.notify(f"The computer plays {action.hero}.")
        elif self.bot_runner.on_a_move:
            self.notify(COMPUTER_PLAYING)
        else:
            risks = "\n".join(warnings.of_action(self.view, action))
            question = "Explore anyway?" if isinstance(action, Explore) else "Attack anyway?"
            self.ask_first(question, risks, "Go ahead", partial(self._play_for_person, action))

    def play(self, action: Action, *, by_computer: bool = False) -> None:
        """Play an action. When people break camp, the computer's heroes spend first."""
        camp = self.view.camp
        if camp and isinstance(action, BreakCamp) and self.partners.heroes and not by_computer:
            self.partners.left_camp, self.hint = camp.tier, None
            self.wake_computer()
        else:
            super().play(action, by_computer=by_computer)

    def go_all_out(self) -> None:
        """Begin to repeat the selected hero's Basic Attack on the Overlord."""
        if (overlord := all_out.overlord_in(self.view)) and (use := all_out.attack(self.selection)):
            self.going_all_out = all_out.AllOut(self.selected, overlord)
            self.order(use)

    def attack_again(self) -> bool:
        """Make the next attack of a hero who is going all out. Return whether there was one."""
        order, selection = self.going_all_out, self.selection
        if order and order.goes_on(selection) and (use := all_out.attack(selection)):
            self.order(use)
            return True
        self.going_all_out = None
        return False

    def interrupt(self, key: str | None) -> bool:
        self.going_all_out = None  # any key or click takes the hero back
        return super().interrupt(key)

    def _play_for_person(self, action: Action) -> None:
        self.partners.had_last_word = False
        self.play(action)

    # The computer's heroes

    def computer_plays(self, advice: Advice) -> None:
        action = advice.action
        play = partial(self._play_for_computer, action)
        alone = len(self.partners.heroes) == len(self.view.heroes)
        if alone or not isinstance(action, Upgrade) or not self.view.upgrade_cost(action.card)[1]:
            play()
            return
        text = f"{action.hero} would like the shared Ascension, to upgrade the {action.card} card."
        refuse = partial(self._refuse, action.hero)
        self.app.push(Confirm(self.app, "May I?", text, ("Spend it", play), ("Keep it", refuse)))

    def _play_for_computer(self, action: Action) -> None:
        if isinstance(action, HeroAction):
            self.select(action.hero)
        if not isinstance(action, Upgrade):
            self.partners.told = None
        self.partners.had_last_word = True
        self.play(action, by_computer=True)

    def _refuse(self, hero: str) -> None:
        self.partners.refuse(self.view, hero)
        self.wake_computer()
