"""The dialog that shows both players' Tools, Weapons and Summons, and where each is now."""

from collections.abc import Sequence
from functools import partial

from dawnhold.engine.game import Player
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    Column,
    Flow,
    Label,
    Widget,
    caption,
    card,
    explanation,
    glossary,
)


class HandsScreen(Dialog):
    heading = "Cards"
    width = 1120

    def __init__(self, app: App, view: View, players: Sequence[Player]) -> None:
        super().__init__(app)
        self.view, self.players = view, players

    def body(self) -> Widget:
        return Column(self._side(0), self._side(1), gap=14)

    def _side(self, seat: int) -> Widget:
        cards = [self._card(seat, name, where) for name, where in self._whereabouts(seat).items()]
        name = Label(self.players[seat].name, theme.LARGE, SEAT_COLOURS[seat], "bold")
        return Column(name, Flow(*cards) if cards else caption("This deck has only its champions."))

    def _whereabouts(self, seat: int) -> dict[str, str]:
        view, side = self.view, self.view.sides[seat]
        own = view.champions_of(seat)
        return {
            **dict.fromkeys(side.hand, "In hand"),
            **{each.weapon.name: f"With {each.card.name}" for each in own if each.weapon},
            **({side.summon.card: "In force"} if side.summon else {}),
            **{trap.card: "Hidden on the field" for trap in view.traps if trap.seat == seat},
            **dict.fromkeys(side.discards, "Discarded"),
        }

    def _card(self, seat: int, name: str, where: str) -> Widget:
        face = faces.effect_face(name, self.view.rules)
        if (summon := self.view.sides[seat].summon) and summon.card == name:
            face = faces.summon_face(summon, self.view.rules)
        colour = theme.MUTED if where == "Discarded" else theme.GOLD
        place = Label(where, theme.CAPTION, colour, "semibold", 0.5)
        width, picture = (152, 40) if self.compact else (166, 56)
        whole = Column(card(face, width, picture).grows(), place, gap=3).sized(width)
        return whole.explains(partial(explanation, name, *glossary(face.keywords)))
