"""One seat's choice among the designs of one kind, and the way to the editor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dawnhold.engine.loadouts import Loadout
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
    Label,
    Pressable,
    Widget,
    caption,
    heading,
)


@dataclass(frozen=True)
class Workshop:
    """What a game supplies for one kind of design."""

    editor: Callable[[App, Draft], Scene]
    picture: Callable[[Any, Loadout], Widget]
    """From the cards and a design, which may be unfinished. At most 190 wide and about 64 high."""


@dataclass
class Pick:
    """What one seat brings of one kind."""

    shelf: LoadoutStore
    workshop: Workshop
    design: Loadout
    built: list[Loadout] = field(default_factory=list)
    """What this seat has saved since the set-up began."""

    @property
    def noun(self) -> str:
        return self.shelf.kind.option

    def problems(self, design: Loadout | None = None) -> Sequence[str]:
        return self.shelf.kind.problems(design or self.design, self.shelf.rules)


class Chooser(Dialog):
    width = 990
    first_focus = "Done"

    def __init__(
        self, app: App, game_ui: GameUI, pick: Pick, owner: str, hidden: Sequence[Loadout] = ()
    ) -> None:
        """`hidden` is what the opponent has just built in secret."""
        super().__init__(app)
        self.pick, self.shelf, self.hidden = pick, pick.shelf, hidden
        self.backdrop, self.heading = pick.shelf.game.name, f"Choose a {pick.noun}"
        self.game_ui, self.owner = game_ui, owner
        self.ready = self.shelf.ready()
        self._read_shelf()

    def above(self) -> Widget:
        return Label(f"for {self.owner}", colour=theme.MUTED, align=0.5)

    def body(self) -> Widget:
        noun = self.pick.noun
        none = f"None yet. Start a new {noun}, or copy a ready one and change it."
        return Column(
            heading("Ready to play"),
            Flow(*map(self._tile, self.ready)),
            heading("Your own"),
            Flow(*map(self._tile, self.own)) if self.own else caption(none),
            *(caption(f"Not read, and left as it is: {why}", theme.EMBER) for why in self.unread),
            gap=10,
        )

    def buttons(self) -> Sequence[Widget]:
        mine = self.pick.design in self.own
        fixed = None if mine else f"A ready {self.pick.noun} stays as it is. Copy it instead."
        return [
            Button("New", self._new, key="n"),
            Button("Copy", self._copy, key="c"),
            Button("Edit", self._edit, key="e", why_not=fixed),
            Button("Delete", self._delete, key="x", why_not=fixed),
            Button("Done", self.back, key="return", on=True).sized(160),
        ]

    def _read_shelf(self) -> None:
        own, self.unread = self.shelf.own()
        self.own = [design for design in own if design not in self.hidden]

    def _tile(self, design: Loadout) -> Widget:
        chosen, problems = design == self.pick.design, self.pick.problems(design)
        name = f"✓ {design.name}" if chosen else design.name
        face = Column(
            Centre(self.pick.workshop.picture(self.shelf.rules, design)),
            Label(name, colour=theme.GOLD if chosen else theme.TEXT, face="semibold", align=0.5),
            caption(f"Unfinished. {problems[0]}", theme.EMBER, 0.5)
            if problems
            else caption(design.about, align=0.5),
            gap=4,
        )
        choose = partial(setattr, self.pick, "design", design)
        return Pressable(self._id(design), face, choose, on=chosen, padding=10).sized(224)

    def _id(self, design: Loadout) -> str:
        """Files that were copied in may share a name."""
        namesakes = [each for each in (*self.ready, *self.own) if each.name == design.name]
        return f"design:{design.name}" + "'" * namesakes.index(design)

    def _new(self) -> None:
        self._open(self.shelf.kind.model(name=free_name(self.shelf, f"My {self.pick.noun}")))

    def _copy(self) -> None:
        name = free_name(self.shelf, self.pick.design.name)
        self._open(self.pick.design.model_copy(update={"name": name, "about": ""}))

    def _edit(self) -> None:
        self._open(self.pick.design, replaces=self.pick.design)

    def _open(self, design: Loadout, replaces: Loadout | None = None) -> None:
        draft = Draft(self.game_ui, self.shelf, design, self._saved, replaces)
        self.app.push(self.pick.workshop.editor(self.app, draft))

    def _saved(self, design: Loadout) -> None:
        self.pick.design = design
        self.pick.built.append(design)
        self._read_shelf()

    def _delete(self) -> None:
        ask_to_delete(self.app, self.shelf, self.pick.design, self.pick.noun, self._deleted)

    def _deleted(self) -> None:
        self.pick.design = self.ready[0]
        self._read_shelf()
