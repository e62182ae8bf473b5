"""Partners are heroes played by the computer. They act when told to, or last."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dawnhold.engine.contract import Action
from dawnhold.engine.game import Player
from dawnhold.games.vanguard.actions import BreakCamp, HeroAction, Upgrade
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.table.board_table import BasePartners


@dataclass
class Partners(BasePartners[View]):
    refused: set[tuple[str, int, int]] = field(default_factory=set)
    """Each entry is a hero who was refused the shared Ascension, with the Tier and round."""
    had_last_word: bool = False
    left_camp: int = 0
    """The people have finished at the camp before this Tier, so the computer may spend there."""

    @classmethod
    def among(cls, view: View, players: Sequence[Player]) -> "Partners":
        return cls(frozenset(n for n, hero in view.heroes.items() if players[hero.seat].computer))

    def people_ready(self, view: View) -> list[str]:
        """Return the people's heroes who have yet to finish."""
        unfinished = (n for n, hero in view.heroes.items() if hero.status in ("Ready", "Acting"))
        return [name for name in unfinished if name not in self.heroes]

    def refuse(self, view: View, hero: str) -> None:
        self.refused.add((hero, view.tier, view.round))

    def choices(self, view: View) -> Sequence[Action]:
        if not self.heroes or len(self.heroes) == len(view.heroes):
            return view.legal if self.heroes else ()
        own = [
            action
            for action in view.legal
            if isinstance(action, HeroAction) and action.hero in self.heroes
            if not isinstance(action, Upgrade)
            or (action.hero, view.tier, view.round) not in self.refused
        ]
        if view.camp and BreakCamp() in view.legal:
            return [*own, BreakCamp()] if self.left_camp == view.camp.tier else []
        if not view.defending or view.active in self.heroes:
            return own
        if self.people_ready(view):
            return [action for action in own if action.hero == self.told and not view.active]
        if own or not self.had_last_word or self.for_people(view, Upgrade):
            return own
        return [action for action in view.legal if not isinstance(action, HeroAction)]

    def hint_choices(self, view: View) -> Sequence[Action]:
        # Ending Defense would rob the computer's heroes of their turns.
        waiting = view.defending and any(
            view.heroes[name].status == "Ready" for name in self.heroes
        )
        return [it for it in self.for_people(view) if isinstance(it, HeroAction) or not waiting]

    def for_people(self, view: View, kind: type[Action] = Action) -> list[Action]:
        return [
            action
            for action in view.legal
            if isinstance(action, kind)
            if not (isinstance(action, HeroAction) and action.hero in self.heroes)
        ]
