"""These are the actions that players can choose. A hero's first action begins their activation."""

from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action

Target = Cell | str | None
"""A target is a field, a hero's name, or nothing to choose."""


class HeroAction(Action):
    __slots__ = ()
    hero: str


@tagged("vanguard.move")
class Move(HeroAction):
    """A hero walks, spending Speed while the Move phase lasts, and then 1 AP a field."""

    hero: str
    to: Cell

    def __str__(self) -> str:
        return f"{self.hero} moves to {self.to}"


@tagged("vanguard.use")
class Use(HeroAction):
    """A hero uses a Basic Attack, a skill or a consumable."""

    hero: str
    power: str
    target: Target = None
    first: str | None = None
    """This kind of Minion is hit ahead of its usual turn."""

    def __str__(self) -> str:
        on = "" if self.target is None else f" on {self.target}"
        first = f", {self.first} first" if self.first else ""
        return f"{self.hero} uses {self.power}{on}{first}"

    def card_used(self) -> str:
        return self.power


@tagged("vanguard.explore")
class Explore(HeroAction):
    hero: str

    def __str__(self) -> str:
        return f"{self.hero} explores"


@tagged("vanguard.trade")
class Trade(HeroAction):
    hero: str
    partner: str
    give: str | None
    take: str | None

    def __str__(self) -> str:
        if self.give and self.take:
            return f"{self.hero} swaps {self.give} for {self.partner}'s {self.take}"
        if self.give:
            return f"{self.hero} gives {self.give} to {self.partner}"
        return f"{self.hero} takes {self.take} from {self.partner}"


@tagged("vanguard.revive")
class Revive(HeroAction):
    hero: str
    fallen: str

    def __str__(self) -> str:
        return f"{self.hero} revives {self.fallen}"


@tagged("vanguard.upgrade")
class Upgrade(HeroAction):
    """A living hero flips a card to its ranked side, between actions and outside any activation."""

    hero: str
    card: Literal["stat", "skill"]
    skill: str | None = None
    """In the Crusade, the hero learns the skill of this name."""

    def __str__(self) -> str:
        learning = f", and learns {self.skill}" if self.skill else ""
        return f"{self.hero} upgrades the {self.card} card{learning}"


@tagged("vanguard.end-activation")
class EndActivation(HeroAction):
    hero: str

    def __str__(self) -> str:
        return f"End {self.hero}'s activation"


@tagged("vanguard.end-defense")
class EndDefense(Action):
    def __str__(self) -> str:
        return "End Defense"


@tagged("vanguard.let-them-go")
class LetThemGo(Action):
    """The players pass every Defense until the last fleeing wave has left."""

    def __str__(self) -> str:
        return "Let the demons go"


@tagged("vanguard.choose")
class Choose(HeroAction):
    """A hero resolves this one of several Exploration cards."""

    hero: str
    card: str

    def __str__(self) -> str:
        return f"{self.hero} chooses {self.card}"


@tagged("vanguard.discard")
class Discard(HeroAction):
    """A hero gives up a consumable because their slots are full."""

    hero: str
    card: str

    def __str__(self) -> str:
        return f"{self.hero} discards {self.card}"


@tagged("vanguard.take-relic")
class TakeRelic(Action):
    relic: str

    def __str__(self) -> str:
        return f"Take {self.relic}"


@tagged("vanguard.buy")
class Buy(HeroAction):
    """At a camp, a hero pays Essence for a consumable."""

    hero: str
    card: str

    def __str__(self) -> str:
        return f"{self.hero} buys {self.card}"


@tagged("vanguard.fortify")
class Fortify(HeroAction):
    """At a camp, a hero pays Essence to give the church 1 more HP for the rest of the game."""

    hero: str

    def __str__(self) -> str:
        return f"{self.hero} fortifies the church"


@tagged("vanguard.break-camp")
class BreakCamp(Action):
    def __str__(self) -> str:
        return "Break camp"
