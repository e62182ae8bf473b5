"""The base of every loadout editor: a name, a list of problems, undo and saving."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from dawnhold.api import new_seed
from dawnhold.engine.errors import FileError
from dawnhold.engine.loadouts import Loadout
from dawnhold.engine.rng import Rng
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.screens.builders.saving import LONGEST_NAME, free_name, same_name
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, Message
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    IconButton,
    Pad,
    Panel,
    PrimaryButton,
    Row,
    TextField,
    Typed,
    Widget,
    caption,
    title,
)

D = TypeVar("D", bound=Loadout)
_UNFINISHED = " (unfinished)"


@dataclass(frozen=True)
class Draft:
    """A loadout to be edited, and where it is saved."""

    game_ui: GameUI
    store: LoadoutStore
    loadout: Loadout
    on_saved: Callable[[Loadout], object]
    replaces: Loadout | None = None
    """The saved loadout that this is a new version of."""


class Editor(Scene, Generic[D]):
    """A loadout editor. An illegal loadout can be saved and finished later, but not played."""

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.store, self.noun = draft, draft.store, draft.store.kind.option
        self.backdrop = draft.store.game.name
        self.loadout = cast(D, draft.loadout)
        self.name = Typed(draft.loadout.name, max(LONGEST_NAME, len(draft.loadout.name)))
        self._earlier: list[D] = []
        self._done = False

    # For each editor to fill in

    def workbench(self) -> Widget:
        """Return the large part of the screen, where the loadout is changed."""
        raise NotImplementedError

    def summary(self) -> Widget:
        """Return what the side panel shows between the name and the problems."""
        raise NotImplementedError

    # For each editor to use

    def change(self, loadout: D) -> None:
        if loadout != self.loadout:
            self._earlier.append(self.loadout)
            self.loadout = loadout

    def problems(self) -> Sequence[str]:
        return self.store.kind.problems(self.loadout, self.store.rules)

    @property
    def workbench_width(self) -> float:
        return self.size.x - 2 * self._margin - theme.GAP - self._side_width

    # The scene

    def build(self) -> Widget:
        app, game_ui, rules = self.app, self.draft.game_ui, self.store.rules
        top = Row(
            title(f"{self.noun.title()} builder").grows(),
            IconButton("help", "Rules", lambda: app.push(RulesScreen(app, game_ui, rules)), "f1"),
        )
        why_not_undo = None if self._earlier else "Nothing has been changed."
        side = Column(
            top,
            TextField("name", self.name, f"Name this {self.noun}"),
            self.summary().grows(),
            self._verdict(),
            self._fill_button(),
            Row(
                Button("Back", self.back, key="escape").grows(),
                Button("Undo", self._undo, key="z", why_not=why_not_undo).grows(),
            ),
            PrimaryButton("Save", self.save, key="s"),
            gap=8,
        )
        panel = Panel(side, theme.FEATURE, (16, 14)).sized(self._side_width)
        body = Row(self.workbench().grows(), panel, gap=theme.GAP, align=None)
        return Pad(body, self._margin)

    def on_key(self, key: str) -> bool:
        if key in ("return", "escape") and self.input.focus == "name":
            self.input.focus = self.first_focus
            return True
        return False

    def back(self) -> None:
        if self._changed():
            self.app.push(_Leaving(self.app, self.noun, self.save, self._leave))
        else:
            self._leave()

    def right_click(self) -> None:
        """Do nothing, so that a stray click does not close the editor."""

    def on_close(self) -> None:
        """Save unsaved work under a name of its own, as when the window is closed."""
        if not self._done and self._changed():
            stem = (self._named().name or self.noun)[: LONGEST_NAME - len(_UNFINISHED)]
            name = free_name(self.store, stem + _UNFINISHED)
            with suppress(FileError):
                self.store.save(self.loadout.model_copy(update={"name": name}))

    def save(self) -> None:
        name, replaces = self._named().name, self.draft.replaces
        others = [each for each in self.store.own()[0] if each != replaces]
        if not name:
            self._ask_for_name(f"Give this {self.noun} a name first.")
        elif any(same_name(name, each.name) for each in self.store.ready()):
            self._ask_for_name(f'A ready {self.noun} is called "{name}". Choose another name.')
        elif twin := next((each for each in others if same_name(name, each.name)), None):
            text = f'You already have a {self.noun} called "{twin.name}".'
            yes = "Replace it", self._write
            no = "Change the name", lambda: self._ask_for_name("")
            self.app.push(Confirm(self.app, f"Replace that {self.noun}?", text, yes, no))
        else:
            self._write()

    @property
    def _margin(self) -> float:
        return theme.metrics(self.compact).margin

    @property
    def _side_width(self) -> float:
        return 300 if self.compact else 360

    def _write(self) -> None:
        loadout, replaces = self._named(), self.draft.replaces
        try:
            self.store.save(loadout)
        except FileError as error:
            self.app.push(Message(self.app, f"The {self.noun} was not saved", str(error)))
            return
        if replaces and not same_name(replaces.name, loadout.name):
            with suppress(FileError):  # then it is saved under both names
                self.store.delete(replaces)
        self._leave()
        self.draft.on_saved(loadout)

    def _leave(self) -> None:
        self._done = True
        self.app.pop()

    def _fill_button(self) -> Widget | None:
        if not (self.store.kind.fill and self.problems()):
            return None
        tip = f"Keeps your choices, and makes the {self.noun} legal with a mix like a ready one's."
        return Button("Fill the rest", self._fill, key="f").explains(tip)

    def _fill(self) -> None:
        assert self.store.kind.fill
        rng = Rng(new_seed(self.store.game))
        self.change(self.store.kind.fill(self.loadout, self.store.rules, rng))

    def _undo(self) -> None:
        self.loadout = self._earlier.pop()

    def _named(self) -> D:
        return self.loadout.model_copy(update={"name": self.name.text.strip()})

    def _changed(self) -> bool:
        return self._named() != self.draft.loadout

    def _ask_for_name(self, notice: str) -> None:
        self.input.focus, self.name.whole = "name", True
        self.notify(notice)

    def _verdict(self) -> Widget:
        reasons = [caption((strong("× ", theme.EMBER), why), theme.TEXT) for why in self.problems()]
        lines = Column(*reasons or [caption(strong("✓ Ready to play", theme.SOUL))], gap=2)
        room = min(lines.height(230 if self.compact else 290), 76 if self.compact else 130)
        return Panel(self.scroll("reasons", lines).sized(height=room), theme.WELL, (10, 7))


class _Leaving(Message):
    def __init__(
        self, app: App, noun: str, save: Callable[[], None], discard: Callable[[], None]
    ) -> None:
        super().__init__(app, "Save your changes?", f"This {noun} has changes that are not saved.")
        self.save, self.discard = save, discard

    def buttons(self) -> Sequence[Widget]:
        return [
            Button("Keep building", self.back, key="escape"),
            Button("Discard", self.closing(self.discard), key="d"),
            Button("Save", self.closing(self.save), key="return", on=True),
        ]
