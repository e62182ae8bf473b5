"""The part of a table that every game shares: playing, undo, saving, hints and computer seats."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from dawnhold.bots import Advice, ask
from dawnhold.catalog import bot_named
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.errors import IllegalActionError
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.ui.focus import ARROWS
from dawnhold.ui.replay.viewer import Viewer
from dawnhold.ui.saved_games import Autosave
from dawnhold.ui.scene import Scene
from dawnhold.ui.screens.dialog import Confirm, Do
from dawnhold.ui.tabletop.chronicle import Chronicle, Entry
from dawnhold.ui.tabletop.dialogs import Curtain, HandOver, Pause, Result, ResultScreen
from dawnhold.ui.tabletop.flourishes import Floater
from dawnhold.ui.tabletop.timeline import Timeline

if TYPE_CHECKING:
    from dawnhold.ui.app import App
    from dawnhold.ui.tutorial.tutor import Tutor

View = TypeVar("View")
_A_SCENE_OF_ITS_OWN = 2.4
"""A click that skips an animation longer than this, in seconds, does nothing else."""
_NOBODY = -1
"""The seat that learns of every event in its public form."""


class Table(Scene, Generic[View]):
    """A table reads `view`, never the state. While events play back it draws a shown model of its
    own, which `show` advances and `catch_up` sets equal to the view."""

    def __init__(self, app: "App", match: Match, save: Path | None) -> None:
        super().__init__(app)
        self.match = match
        self.backdrop = match.setup.game.name
        self.replay = Viewer(self, match) if isinstance(match, Recording) else None
        self.viewer = self._first_viewer()
        """The seat whose secrets are on the screen."""
        self.view: View = self._look()
        self.timeline = Timeline(self._begin_event, self._end_event)
        self.chronicle = Chronicle(self.tell)
        self.floaters: list[Floater] = []
        self.hint: Advice | None = None
        self.autosave = Autosave(match, save)
        self.tutor: Tutor | None = None
        """While there is one, only its script is played, and nothing is saved."""
        self.thinking: Future[Advice] | None = None
        self._for_hint = self._paused = False
        self._ahead: Iterator[object] = iter(())
        self._watching = False
        self._settled = True
        self._warned = False

    # For each game to fill in, with `build`

    def catch_up(self) -> None:
        """Make the shown model equal to the view."""
        raise NotImplementedError

    def show(self, event: Event) -> None:
        """Advance the shown model by an event, as its animation begins."""
        raise NotImplementedError

    def seconds(self, event: Event) -> float:
        raise NotImplementedError

    def tell(self, event: Event) -> Entry | None:
        """The event's line in the chronicle."""
        raise NotImplementedError

    def result(self) -> Result:
        raise NotImplementedError

    def before_opening(self) -> None:
        """Set the shown model back to before the deal, so that the opening can be played."""

    def look_ahead(self) -> Iterator[object]:
        """Ask the new view what the next build will. One answer is fetched each quiet frame."""
        return iter(())

    def on_decision(self) -> None:
        """All has been shown, and the game waits: select something, or open a choice."""

    def on_hint(self, action: Action) -> None:
        """Point at the hinted action."""

    def deselect(self) -> bool:
        """Back out of a selection. Returns whether there was one."""
        return False

    def acting(self) -> object:
        """Whom a click on the board would give an order to."""
        return None

    def has_secrets(self) -> bool:
        """Whether the next opponent's screen must be hidden behind a curtain."""
        return False

    def veil(self, view: View) -> None:
        """Blank the viewer's own secrets, which have already been dealt again: see `veiled`."""

    def on_jump(self) -> None:
        """The position has changed with no events shown. Forget what belonged to the old one."""

    def computer_choices(self) -> Sequence[Action]:
        """The actions among which the computer should choose now. None while people decide."""
        prompt = self.match.prompt()
        return self.match.legal() if prompt and self.match.players[prompt.seat].computer else ()

    def own_choices(self) -> Sequence[Action]:
        """The actions among which a hint is chosen."""
        return () if self.computer_choices() else self.match.legal()

    def computer_plays(self, advice: Advice) -> None:
        self.play(advice.action, by_computer=True)

    # For each game to use

    @property
    def busy(self) -> bool:
        """Events are playing back, so the view is ahead of what is shown."""
        return self.timeline.busy

    @property
    def at_work(self) -> bool:
        """Something more will happen without anybody's doing."""
        return not self._settled or self.thinking is not None

    @property
    def playing_out(self) -> bool:
        """No person is being asked anything yet."""
        return not self._settled or self.computer_thinks

    @property
    def computer_thinks(self) -> bool:
        return self.thinking is not None and not self._for_hint

    @property
    def spectating(self) -> bool:
        """A replay offers no orders, except to show what the expert's would come to."""
        return self.replay is not None and self.hint is None

    @property
    def veiled(self) -> bool:
        """Even the viewer's secrets are hidden."""
        return self.replay is not None and self.replay.veiled

    @property
    def strip_height(self) -> float:
        """Of a tutorial's words over the table, or a replay's controls under it."""
        if self.tutor:
            return 80 if self.tutor.has_room else 56
        return (40 if self.compact else 48) if self.replay else 0

    @property
    def height(self) -> float:
        return self.size.y - self.strip_height

    def history(self, turns: int = 0) -> Iterable[Event]:
        """Every event so far as the viewer knows it, or those of the last few turns."""
        return (event for turn in self._turns(turns) for event in turn)

    def play(self, action: Action, *, by_computer: bool = False) -> None:
        """Play an action, or say why not."""
        self.timeline.finish()
        if not by_computer and action in self.computer_choices():
            self.say("The computer is playing.")
            return
        if not (allowed := self.tutor.allow(action) if self.tutor else action):
            return
        try:
            events = self.match.apply(allowed)
        except IllegalActionError as refusal:
            self.say(str(refusal))
        else:
            self.show_turn(events, watching=by_computer)

    def show_turn(self, events: Sequence[Event], *, watching: bool = False) -> None:
        """The match has moved on by one action."""
        self._changed()
        self.chronicle.begin_turn()
        self._play_back(events, watching)

    def ask_first(self, question: str, loss: str | None, yes: str, go_on: Do) -> None:
        """Go on at once, unless something would be lost and the player likes to be asked."""
        if loss and self.app.settings.confirmations and not self.tutor:
            self.app.push(Confirm(self.app, question, loss, (yes, go_on)))
        else:
            go_on()

    @property
    def undo_rewinds(self) -> bool:
        """Undo would now go back past dice, as the settings allow."""
        return self.app.settings.rewind and bool(self.match.turns) and not self.match.can_undo()

    def why_not_undo(self) -> str | None:
        if self.tutor and (refusal := self.tutor.why_not_undo()):
            return refusal
        if self.match.can_undo() or self.undo_rewinds:
            return None
        return "Undo stops at the last roll, reveal or change of player."

    def undo(self) -> None:
        """Take back the last action, and any of the computer's that it would only play again."""
        self.timeline.finish()
        if self.tutor and not self.tutor.allow_undo():
            return
        if self.undo_rewinds:
            self._rewind_one_choice()
            return
        while self.match.can_undo():
            self.match.undo()
            self.chronicle.undo_turn()
            self._changed()
            if not self.computer_choices():
                break
        self._settle()

    def _rewind_one_choice(self) -> None:
        taken = []
        while self.match.turns:
            taken.append(self.match.turns[-1].action)
            if self.match.can_undo():
                self.match.undo()
            else:
                self.match.rewind(len(self.match.turns) - 1)
            self.view = self._look()
            if not self.computer_choices():
                self.note("rewinds")
                self.start_afresh()
                return
        for action in reversed(taken):
            self.match.apply(action)
        self.view = self._look()
        self.say("There is no choice of yours to take back.")

    def rewind(self, length: int) -> None:
        """Go back past dice, to just after that many actions. The save notes it."""
        self.match.rewind(length)
        self.note("retries")
        self.start_afresh()

    def start_afresh(self) -> None:
        """The match has jumped to another position."""
        self.floaters.clear()
        self._changed()
        self.on_jump()
        self.chronicle.rewrite(self._turns())
        self._settle()

    def save(self) -> None:
        if not self.tutor:
            self.autosave.save()

    def note(self, name: str) -> None:
        self.match.notes[name] = self.match.notes.get(name, 0) + 1

    def why_not_hint(self) -> str | None:
        if self.match.outcome():
            return "The game is over."
        if self.computer_thinks:
            return "The computer is playing."
        return self.tutor.why_not_hint() if self.tutor else None

    def ask_hint(self) -> None:
        if not self.thinking and (among := self.own_choices()):
            self._think(among, for_hint=True)

    def play_hint(self) -> None:
        """A replay plays on from here with it."""
        if (hint := self.hint) and (table := self.replay.play_on() if self.replay else self):
            table.play(hint.action, by_computer=table is not self)

    def point_out(self, hint: Advice) -> None:
        self.hint = hint
        if self.tutor:
            self.tutor.on_hint()
        self.on_hint(hint.action)
        if self.first_focus == "board":
            self.steer_by_keys()  # or a resting pointer would preview its own cell instead

    def raise_word(self, place: object, text: str, colour: str) -> None:
        """Let a word rise from a place. The table draws `floaters` where it sees fit."""
        fresh = sum(each.place == place and each.age < 0.5 for each in self.floaters)
        self.floaters.append(Floater(place, text, colour, fresh, still=self.timeline.still))

    def show_result(self) -> None:
        self.app.push(ResultScreen(self.app, self.match, self.result()))

    def pause(self) -> None:
        self._paused = self.computer_thinks
        self._drop_thought()
        self.app.push(Pause(self.app, self.match, learning=self.tutor is not None))

    # The scene

    def begin(self) -> None:
        """Called once the table is on the stack."""
        self.catch_up()
        if not self.match.replayable:
            self.say("The game goes on, but its replay is unavailable: its history no longer fits.")
        if self.match.turns or not self.match.opening or self.replay:
            self.chronicle.rewrite(self._turns())
            self._settled = False
        else:
            self.before_opening()
            self._play_back(self.match.opening, watching=True)
        if self._opposing_people() and self.has_secrets() and not self.match.outcome():
            self.app.push(Curtain(self.app, self.match, self.viewer))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.busy and not self.dirty:
            next(self._ahead, None)
        self.dirty |= self.busy or bool(self.floaters)
        for floater in self.floaters:
            floater.age += seconds * (self.app.settings.animation_speed or 1)
        self.floaters = [each for each in self.floaters if each.age < Floater.SECONDS]
        was_busy = self.busy
        self.timeline.advance(seconds)
        if not self._settled:
            if not was_busy:
                self._settle()
        elif not self.busy and self.thinking and self.thinking.done():
            self._take_advice(self.thinking)
        if self.replay:
            self.replay.update(seconds)
        if self.autosave.failure and not self._warned:
            self._warned = True
            self.say(f"The game goes on, but is not being saved. {self.autosave.failure}")
            self.refresh()

    def after_frame(self) -> None:
        if not self.busy and not self._settled:
            self._settle()
            self.lay_out()

    def interrupt(self, key: str | None) -> bool:
        if key in ARROWS:
            self.hint = None  # so that Enter means the cursor again
        if self.replay and key and self.replay.on_key(key):
            return True
        if self._settled:
            return bool(self.tutor and key and self.tutor.on_key(key))
        # It acts as well only if it means what it meant a moment ago. A double click must not
        # give the next figure an order, nor a Space meant to hurry the dice end the next turn.
        meant, pointed = self.acting(), self.input.pointed
        ending = (key or (pointed and pointed.widget.key)) == "space" and not self.match.can_undo()
        step = self.tutor and self.tutor.step
        self.timeline.finish()
        self.floaters.clear()
        self._settle()
        changed = key is None and self.acting() != meant
        spent = self._watching or ending or changed or self.app.scene is not self
        if self.tutor and (spent or self.tutor.step is not step):
            return self.tutor.only_hurries(key)
        return spent and not self.replay

    def on_key(self, key: str) -> bool:
        if key == "return" and self.hint:
            self.play_hint()
            return True
        return False

    def back(self) -> None:
        if self._back_out():
            return
        if self.replay:
            self.app.pop()
        else:
            self.pause()

    def right_click(self) -> None:
        self._back_out()

    def on_close(self) -> None:
        self._drop_thought()
        self.autosave.close()

    def rescue(self) -> bool:
        if self.tutor or self.replay:
            return False
        self.autosave.save()
        self.autosave.wait()
        return not self.autosave.failure

    def on_return(self) -> None:
        if self._paused:
            self._paused = False
            self.wake_computer()

    def _back_out(self) -> bool:
        hinted, self.hint = self.hint, None
        if awaited := self.thinking is not None and self._for_hint:
            self._drop_thought()
        return awaited or self.deselect() or hinted is not None

    def _look(self) -> View:
        state = self.match.state
        if self.veiled:
            state = state.determinize(1 - self.viewer, Rng(0))
        view: View = state.view(self.viewer)
        if self.veiled:
            self.veil(view)
        return view

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return [event.seen_by(_NOBODY if self.veiled else self.viewer) for event in events]

    def _turns(self, last: int = 0) -> list[list[Event]]:
        turns = self.match.opening, *(turn.events for turn in self.match.turns)
        return [self._seen(events) for events in turns[-last:]]

    def _changed(self) -> None:
        self.view, self.hint = self._look(), None
        self._drop_thought()
        self._ahead = self.look_ahead()
        self.save()

    def _play_back(self, events: Sequence[Event], watching: bool) -> None:
        seen = self._seen(events)
        speed = self.app.settings.animation_speed
        self.timeline.still = self.app.settings.reduced_motion
        length = self.timeline.play(((event, self.seconds(event)) for event in seen), speed)
        self._watching = bool(speed) and (watching or length * speed > _A_SCENE_OF_ITS_OWN)
        self._settled = False
        self.refresh()

    def _begin_event(self, event: Event) -> None:
        self.show(event)
        self.app.sound.play(self.app.kits[self.match.setup.game.name].sound(event))
        self.refresh()

    def _end_event(self, event: Event) -> None:
        self.chronicle.add(event)
        self.refresh()

    def _settle(self) -> None:
        """Everything has been shown. Pass the game to whoever decides next."""
        self._settled = True
        prompt = self.match.prompt()
        people = self._opposing_people()
        passes = prompt and prompt.seat != self.viewer and prompt.seat in people
        if prompt and passes:
            self.viewer = prompt.seat
            self.view = self._look()
            self.chronicle.rewrite(self._turns())
            self.floaters.clear()
        self.catch_up()
        self.refresh()
        if not prompt:
            if not self.replay:
                self.app.sound.play("victory" if self.result().good else "defeat")
                self.show_result()
            return
        self.on_decision()
        if self.tutor and self._settled:
            self.tutor.on_decision()
        if passes:
            hand_over = Curtain if self.has_secrets() else HandOver
            self.app.push(hand_over(self.app, self.match, self.viewer))
        self.wake_computer()

    def wake_computer(self) -> None:
        if among := self.computer_choices():
            self._think(among, for_hint=False)

    def _think(self, among: Sequence[Action], *, for_hint: bool) -> None:
        game, prompt = self.match.setup.game, self.match.prompt()
        expert = for_hint or (game.opposed and prompt and self.match.players[prompt.seat].hard)
        bot = bot_named("expert" if expert else "greedy", game, self.app.workers.budget)
        self._drop_thought()
        rng = Rng.stream(self.match.seed, "table", len(self.match.turns))
        thought = partial(ask, bot, self.match.state, rng, among)
        self.thinking = (self.tutor and self.tutor.advice()) or self.app.workers.submit(thought)
        self._for_hint = for_hint

    def _drop_thought(self) -> None:
        if self.thinking:
            self.thinking.cancel()
            self.thinking = None

    def _take_advice(self, thought: Future[Advice]) -> None:
        self.thinking = None
        self.refresh()
        if isinstance(thought.exception(), BrokenExecutor):
            self.wake_computer()
        elif self._for_hint:
            self.note("hints")
            self.point_out(thought.result())
        else:
            self.computer_plays(thought.result())

    def _opposing_people(self) -> list[int]:
        """The seats between which the screen changes hands."""
        people = [] if self.replay else self.match.people()
        return people if self.match.setup.game.opposed and len(people) > 1 else []

    def _first_viewer(self) -> int:
        if self.replay:
            return next(iter(self.replay.people), 0)
        people, prompt = self.match.people(), self.match.prompt()
        return prompt.seat if prompt and prompt.seat in people else next(iter(people), 0)
