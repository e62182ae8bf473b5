"""Drives the real window with synthetic events, for tests, screenshots and the benchmark."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import pygame
from pygame.typing import Point

from dawnhold.board.grid import Cell
from dawnhold.engine.match import Match
from dawnhold.storage.settings import Settings
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.launch import new_app
from dawnhold.ui.table.input_guard import PAUSE
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.focus import Spot
from dawnhold.ui.toolkit.gamepad import AXIS_KEYS, BUTTON_KEYS
from dawnhold.ui.toolkit.loop import Loop
from dawnhold.ui.toolkit.workers import Workers

P = ParamSpec("P")
T = TypeVar("T")
Jobs = list[tuple[Future[Any], Callable[[], object]]]


class AtOnce(Workers):
    """Thinks in this process, so that nothing has to be waited for."""

    budget = 1
    """The expert then has no time to overrule the greedy player."""

    def __init__(self) -> None:
        super().__init__()
        self.held: Jobs = []

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        done: Future[T] = Future()
        done.set_result(job(*args, **kwargs))
        return done

    def background(self) -> Workers:
        return Held(self.held)


class Held(Workers):
    """Keeps long jobs until `Driver.finish_background`, so that only those who want them wait."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._last: Future[Any] = Future()

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        self._last = Future()
        self._jobs.append((self._last, partial(job, *args, **kwargs)))
        return self._last

    def close(self) -> None:
        self._last.cancel()


class Driver:
    def __init__(
        self,
        size: tuple[int, int] = (1280, 720),
        text: float = 1,
        speed: float = 0,
        draws: bool = True,
    ) -> None:
        """Opens on the main menu. Without `draws` scenes are laid out but not painted."""
        self.workers = AtOnce()
        self.app = new_app(size, self.workers)
        self.app.settings = Settings(
            text_scale=text, animation_speed=speed, tutorials_offered=tuple(GAME_UIS)
        )
        self.patient = not speed
        """Whether each click and key waits out the pause in which a table ignores stray ones."""
        self.loop = Loop(self.app)
        self.app.push_menu()
        self.draws = False  # most drivers leave the menu at once, and it is dear to paint
        self.send()
        self.draws = draws

    @property
    def scene(self) -> Any:
        return self.app.scene

    def open(self, match: Match, save: Path | None = None, *, trying: bool = False) -> Any:
        """Open a match at its game's table, and return the table."""
        return GAME_UIS[match.setup.game.name].open(self.app, match, save, trying=trying)

    def close(self) -> None:
        self.app.close()
        self.app.window.destroy()

    def send(self, *events: pygame.Event, seconds: float = 1 / 60) -> None:
        """One turn of the app's loop."""
        if self.draws:
            self.loop.step(list(events), seconds)
        else:
            self.loop.update(list(events), seconds)
            self.app.scene.after_frame()
        self.app.scene.lay_out()

    def settle(self) -> None:
        """Let animations end, and the computer play, until a person is asked something."""
        self.send()
        while isinstance(self.scene, Table) and self.scene.has_work:
            self.send(seconds=0.25)
        if isinstance(self.scene, Table) and self.scene.input_guard.wary:
            self.send(seconds=PAUSE)

    def finish_background(self) -> None:
        """Run the long jobs that the screens have asked for, and those that follow from them."""
        self.send()
        while self.workers.held:
            answer, job = self.workers.held.pop(0)
            if not answer.cancelled():
                answer.set_result(job())
            self.send()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.send()

    def spot(self, id: str) -> Spot:
        """The widget with this id, scrolled into view."""
        self.app.scene.lay_out()
        spot = self.app.scene.input.find(id)
        assert spot, f"no {id!r} among {[each.id for each in self.app.scene.input.spots]}"
        spot.reveal()
        return spot

    def where(self, target: str | Cell | Point) -> tuple[int, int]:
        """In pixels: a widget by its id, a cell of the board, or a point in layout units."""
        if isinstance(target, Cell):
            board = self.spot("board").widget
            assert isinstance(board, BoardView)
            board.camera.follow = target
            target = board.frame().centre(target)
        elif isinstance(target, str):
            target = self.spot(target).showing.center
        return round(target[0] * self.app.scale), round(target[1] * self.app.scale)

    def figure(self, who: str | int) -> tuple[float, float]:
        """The middle of a hero or an enemy on the Lair's board, in layout units."""
        board = self.spot("board").widget
        assert isinstance(board, BoardView)
        x, y = self.scene.positions.figures[who].centre(board.frame())
        return x, y

    def hover(self, target: str | Cell | Point) -> None:
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.where(target)))

    def click(self, target: str | Cell | Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.drag(target, target, button)

    def drag(
        self, start: str | Cell | Point, end: str | Cell | Point, button: int = pygame.BUTTON_LEFT
    ) -> None:
        if self.patient:
            self._wait_out_pause()
        here, there = self.where(start), self.where(end)
        self.send(
            pygame.Event(pygame.MOUSEMOTION, pos=here),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=here, button=button),
            pygame.Event(pygame.MOUSEMOTION, pos=there),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=there, button=button),
        )

    def wheel(self, notches: int) -> None:
        self.send(pygame.Event(pygame.MOUSEWHEEL, y=notches))

    def press(self, *keys: str) -> None:
        for name in keys:
            if self.patient:
                self._wait_out_pause()
            key = pygame.key.key_code(name.removeprefix("shift+"))
            mod = pygame.KMOD_SHIFT if name.startswith("shift+") else 0
            self.send(
                pygame.Event(pygame.KEYDOWN, key=key, mod=mod), pygame.Event(pygame.KEYUP, key=key)
            )

    def pad(self, *keys: str) -> None:
        """Press the gamepad's buttons for these keys, or tilt its sticks."""
        for key in keys:
            if self.patient:
                self._wait_out_pause()
            for button in (it for it in BUTTON_KEYS if BUTTON_KEYS[it] == key):
                kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
                self.send(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))
            for axis, ways in AXIS_KEYS.items() if key not in BUTTON_KEYS.values() else ():
                for value in (32767 if key == ways[1] else -32768, 0) if key in ways else ():
                    moved = {"instance_id": 0, "axis": axis, "value": value}
                    self.send(pygame.Event(pygame.CONTROLLERAXISMOTION, moved))

    def type(self, text: str) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def screenshot(self, path: str) -> None:
        pygame.image.save(self.loop.draw(), path)

    def _wait_out_pause(self) -> None:
        if isinstance(self.scene, Table):
            self.scene.input_guard.update(PAUSE)
