"""The rest of a champion's turn, as the expert's style would play it after a given action."""

from collections.abc import Iterator
from dataclasses import dataclass

from dawnhold.bots.citadel import next_for
from dawnhold.bots.citadel.evaluation import HELPERS, Evaluation
from dawnhold.bots.citadel.style import EXPERT
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.cards.models import Role
from dawnhold.games.citadel.state import Champion, Citadel, champion_of, standing
from dawnhold.games.citadel.view.forecast import after_step, attack_squares


@dataclass(frozen=True)
class Step:
    """One action of a plan. No trap is met and every attack misses, so no die is foreseen."""

    action: Move | Attack | Use
    before: Citadel
    after: Citadel

    @property
    def champion(self) -> Champion:
        """Return the champion as it is before the action."""
        return champion_of(self.before, self.before.seat, self.action.champion)


def plan_from(state: Citadel, first: Move | Attack | Use) -> Iterator[Step]:
    """Yield this action, and those that the same champion would follow it with."""
    action: object = first
    while isinstance(action, Move | Attack | Use):
        step = Step(action, state, after_step(state, action))
        yield step
        state = step.after
        champion = champion_of(state, state.seat, first.champion)
        if state.result or not champion.at:
            return
        own = [each for each in state.legal() if getattr(each, "champion", None) == champion.role]
        action = next_for(Evaluation(state, EXPERT), champion, own)


def joining_in(state: Citadel, target: Role) -> Iterator[Step]:
    """Yield the moves and attacks with which the other allies could go for the same enemy.

    The Commander and the Sage join only from where they stand.
    """
    for role in [ally.role for ally in standing(state, state.seat) if not ally.attacked]:
        ally = champion_of(state, state.seat, role)
        squares = attack_squares(state, ally, champion_of(state, 1 - state.seat, target))
        if not squares or (squares[0] != ally.at and role in HELPERS):
            continue
        moves = [Move(role, squares[0])] if squares[0] != ally.at else []
        actions: list[Move | Attack] = [*moves, Attack(role, target)]
        for action in actions:
            step = Step(action, state, after_step(state, action))
            yield step
            state = step.after
