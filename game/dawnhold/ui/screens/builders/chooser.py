"""The dialog in which one seat chooses a loadout of one kind, or opens its editor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dawnhold.engine.loadouts import DRAWN_AFRESH, Loadout
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.screens.builders.editor import Draft
from dawnhold.ui.screens.builders.saving import ask_to_delete, free_name
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Flow,
    Icon,
    Label,
    Pressable,
    Widget,
    caption,
    heading,
    tile_name,
)


@dataclass(frozen=True)
class LoadoutUI:
    """The editor and the picture that a game supplies for one kind of loadout."""

    editor: Callable[[App, Draft], Scene]
    picture: Callable[[Any, Loadout], Widget]
    """Pictures a loadout, which may be unfinished, at most 190 wide and about 64 high."""


@dataclass
class Pick:
    """The loadout of one kind that one seat has picked."""

    store: LoadoutStore
    ui: LoadoutUI
    loadout: Loadout
    built: list[Loadout] = field(default_factory=list)
    """What this seat has saved since the set-up began."""
    at_random: bool = False
    """Whether a random loadout takes the place of `loadout` as the game begins."""

    def choose(self, loadout: Loadout) -> None:
        self.loadout, self.at_random = loadout, False

    @property
    def noun(self) -> str:
        return self.store.kind.option

    def problems(self, loadout: Loadout | None = None) -> Sequence[str]:
        if self.at_random and not loadout:
            return ()
        return self.store.kind.problems(loadout or self.loadout, self.store.rules)


def random_picture() -> Widget:
    return Centre(Icon("dice-cup", 44, theme.GOLD)).sized(64, 64)


class Chooser(Dialog):
    width = 990
    first_focus = "Done"

    def __init__(
        self, app: App, game_ui: GameUI, pick: Pick, owner: str, hidden: Sequence[Loadout] = ()
    ) -> None:
        """`hidden` is what the opponent has just built in secret."""
        super().__init__(app)
        self.pick, self.store, self.hidden = pick, pick.store, hidden
        self.backdrop, self.heading = pick.store.game.name, f"Choose a {pick.noun}"
        self.game_ui, self.owner = game_ui, owner
        self.ready = self.store.ready()
        self._read_store()

    def above(self) -> Widget:
        return Label(f"for {self.owner}", colour=theme.MUTED, align=0.5)

    def body(self) -> Widget:
        noun = self.pick.noun
        none = f"None yet. Start a new {noun}, or copy a ready one and change it."
        return Column(
            heading("Ready to play"),
            Flow(*map(self._tile, self.ready), self._random_tile()),
            heading("Your own"),
            Flow(*map(self._tile, self.own)) if self.own else caption(none),
            *(caption(f"Not read, and left as it is: {why}", theme.EMBER) for why in self.unread),
            gap=10,
        )

    def buttons(self) -> Sequence[Widget]:
        mine = self.pick.loadout in self.own
        fixed = None if mine else f"A ready {self.pick.noun} stays as it is. Copy it instead."
        unknown = f"A random {self.pick.noun} is not drawn yet." if self.pick.at_random else None
        fixed = unknown or fixed
        return [
            Button("New", self._new, key="n"),
            Button("Copy", self._copy, key="c", why_not=unknown),
            Button("Edit", self._edit, key="e", why_not=fixed),
            Button("Delete", self._delete, key="x", why_not=fixed),
            Button("Done", self.back, key="return", on=True).sized(160),
        ]

    def _read_store(self) -> None:
        own, self.unread = self.store.own()
        self.own = [loadout for loadout in own if loadout not in self.hidden]

    def _tile(self, loadout: Loadout) -> Widget:
        chosen = loadout == self.pick.loadout and not self.pick.at_random
        problems = self.pick.problems(loadout)
        about, colour = loadout.about, theme.MUTED
        if problems:
            about, colour = f"Unfinished. {problems[0]}", theme.EMBER
        picture = self.pick.ui.picture(self.store.rules, loadout)
        face = Column(
            Centre(picture), tile_name(loadout.name, chosen), caption(about, colour, 0.5), gap=4
        )
        choose = partial(self.pick.choose, loadout)
        return Pressable(self._id(loadout), face, choose, on=chosen, padding=10).sized(224)

    def _random_tile(self) -> Widget | None:
        if not self.store.kind.random:
            return None
        chosen = self.pick.at_random
        name = tile_name(self.store.kind.random_name, chosen)
        face = Column(Centre(random_picture()), name, caption(DRAWN_AFRESH, align=0.5), gap=4)
        choose = partial(setattr, self.pick, "at_random", True)
        return Pressable("at random", face, choose, on=chosen, padding=10).sized(224)

    def _id(self, loadout: Loadout) -> str:
        """Return a tile's id, which is unique even if files that were copied in share a name."""
        namesakes = [each for each in (*self.ready, *self.own) if each.name == loadout.name]
        return f"design:{loadout.name}" + "'" * namesakes.index(loadout)

    def _new(self) -> None:
        self._open(self.store.kind.model(name=free_name(self.store, f"My {self.pick.noun}")))

    def _copy(self) -> None:
        name = free_name(self.store, self.pick.loadout.name)
        self._open(self.pick.loadout.model_copy(update={"name": name, "about": ""}))

    def _edit(self) -> None:
        self._open(self.pick.loadout, replaces=self.pick.loadout)

    def _open(self, loadout: Loadout, replaces: Loadout | None = None) -> None:
        draft = Draft(self.game_ui, self.store, loadout, self._saved, replaces)
        self.app.push(self.pick.ui.editor(self.app, draft))

    def _saved(self, loadout: Loadout) -> None:
        self.pick.choose(loadout)
        self.pick.built.append(loadout)
        self._read_store()

    def _delete(self) -> None:
        ask_to_delete(self.app, self.store, self.pick.loadout, self.pick.noun, self._deleted)

    def _deleted(self) -> None:
        self.pick.loadout = self.ready[0]
        self._read_store()
