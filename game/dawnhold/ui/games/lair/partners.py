"""Heroes played by the computer: they act when told to, or last, and spend nothing shared."""

from collections.abc import Sequence
from dataclasses import dataclass

from dawnhold.engine.contract import Action
from dawnhold.engine.game import Player
from dawnhold.games.lair.actions import Switch
from dawnhold.games.lair.view.view import View
from dawnhold.ui.table.board_table import BasePartners

_FOR_PEOPLE = ("outfit", "rites", "victim")
"""The questions left to people, since crowns, Soul Points and victims concern everyone."""


@dataclass(kw_only=True)
class Partners(BasePartners[View]):
    seats: frozenset[int]

    @classmethod
    def among(cls, view: View, players: Sequence[Player]) -> "Partners":
        seats = frozenset(seat for seat, player in enumerate(players) if player.computer)
        heroes = frozenset(name for name, it in view.heroes.items() if it.piece.seat in seats)
        return cls(heroes, seats=seats)

    def choices(self, view: View) -> Sequence[Action]:
        if not self.heroes or not view.prompt:
            return ()
        if len(self.heroes) == len(view.heroes):
            return view.legal
        if view.asking != "turn":
            theirs = view.prompt.seat in self.seats and view.asking not in _FOR_PEOPLE
            return view.legal if theirs else ()
        switches = [action for action in view.legal if isinstance(action, Switch)]
        if self.told and Switch(self.told) in switches:
            return [Switch(self.told)]
        if view.active not in self.heroes:
            return ()
        people = [switch for switch in switches if switch.hero not in self.heroes]
        if people and self.told != view.active:
            return people[:1]
        return [action for action in view.legal if not isinstance(action, Switch)]

    def hint_choices(self, view: View) -> list[Action]:
        return [it for it in view.legal if not (isinstance(it, Switch) and it.hero in self.heroes)]
