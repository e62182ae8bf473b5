"""A seat on a set-up screen: its name, and whether a person or the computer takes it."""

from dataclasses import dataclass, field
from functools import partial

from dawnhold.engine.game import Player, Skill
from dawnhold.engine.text import clipped
from dawnhold.ui.toolkit.widgets import Column, Row, TextField, Typed, Widget, caption, choice

_SKILLS: dict[Skill, str] = {
    "easy": "It is rash, and forgets its cards.",
    "normal": "It plays on instinct.",
    "hard": "It looks ahead, up to a second a move.",
}


@dataclass
class Seat:
    number: int
    """The first seat is number 1."""
    name: Typed = field(default_factory=Typed)
    computer: bool = False
    skill: Skill = "normal"

    @property
    def called(self) -> str:
        """The name that was typed, or else one such as "Player 2"."""
        return self.name.text.strip() or self._unnamed

    def player(self, name: str) -> Player:
        return Player.opponent(name, self.skill) if self.computer else Player(name)

    def take_up(self, player: Player) -> None:
        self.name.text = clipped(player.name, self.name.longest)
        self.computer, self.skill = player.computer, player.skill

    def row(self, *, opposed: bool) -> Widget:
        """Return the seat's controls. Only a computer that is an opponent has a skill to choose."""
        who = {False: "Person", True: "Computer"}
        row = Row(
            TextField(f"name {self.number}", self.name, self._unnamed).grows(),
            choice(f"seat {self.number}", who, self.computer, partial(setattr, self, "computer")),
        )
        if not (opposed and self.computer):
            return row
        levels = {skill: skill.title() for skill in _SKILLS}
        level = choice(f"level {self.number}", levels, self.skill, partial(setattr, self, "skill"))
        return Column(row, Row(caption(_SKILLS[self.skill]).grows(), level))

    @property
    def _unnamed(self) -> str:
        return f"{'Computer' if self.computer else 'Player'} {self.number}"
