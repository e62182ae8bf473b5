"""The Battle Phase: each hero's turn, with the Enemy Turn after it, and then the Ghosts'."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import tabled
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.lair.actions import Attack, EndTurn, Jump, Move, Switch, Use
from dawnhold.games.lair.events import Moved, TurnBegan
from dawnhold.games.lair.rules import activities, combat, effects, hero_actions, movement, powers
from dawnhold.games.lair.rules.discovery import settle
from dawnhold.games.lair.rules.enemy_turn import EnemyTurn
from dawnhold.games.lair.rules.engagement import engaged
from dawnhold.games.lair.state import Hero, Lair, Turn, active, enemy_with, hero_named

_END = EndTurn()
_move_to, _switch_to = tabled(Move, 4096), tabled(Switch, 64)


def waiting(state: Lair) -> list[Hero]:
    """Return the living heroes who have not had their turn."""
    return [hero for hero in state.heroes if not hero.done and not hero.ghost]


@tagged("lair.next-turn")
class NextTurn(Automatic[Lair]):
    def run(self, state: Lair, out: Events) -> None:
        state.turn = Turn()
        if heroes := waiting(state):
            state.active = heroes[0].name
            out.append(TurnBegan(state.active))
            push_steps(state, _HERO_TURN, self)
        elif ghost := next((hero for hero in state.heroes if not hero.done), None):
            ghost.done = True
            push_steps(state, self)
            if len(state.shrines) > 1:
                push_steps(state, GhostTurn(ghost.name))
            elif state.shrines:
                _jump(ghost, state.shrines[0], out)


@tagged("lair.hero-turn")
class HeroTurn(Decision[Lair]):
    def prompt(self, state: Lair) -> Prompt:
        return Prompt(active(state).seat, f"What does {state.active} do?")

    def options(self, state: Lair) -> Sequence[Action]:
        hero = active(state)
        view = powers.vantage(state, hero)
        left = activities.affordable(state, hero, view.own)
        found = powers.attacks_and_uses(state, hero, view, left)
        found += map(_move_to, movement.routes(state, hero, view.own))
        for action in hero_actions.at_hand(state, hero):
            affordable = left["action"] or left[hero_actions.cost(state, hero, action)]
            if affordable and not hero_actions.why_barred(state, hero, action, view.engaged):
                found.append(action)
        if not state.turn.begun:
            found += [_switch_to(other.name) for other in waiting(state) if other is not hero]
        found.append(_END)
        return found

    def refusal(self, state: Lair, action: Action) -> str | None:
        hero = active(state)
        match action:
            case Move():
                return movement.why_not_move(state, hero, action.to)
            case Attack():
                reason = activities.why_not_pay(state, hero, "combat")
                return reason or powers.why_not_target(state, hero, None, action.enemy)
            case Use():
                return _why_not_use(state, hero, action)
            case Switch() if state.turn.begun and action.hero != hero.name:
                return f"{hero.name} must finish this turn first."
            case Switch() if action.hero in (other.name for other in state.heroes if other.ghost):
                return f"{action.hero} is a Ghost."
            case Switch() if action.hero in (other.name for other in state.heroes if other.done):
                return f"{action.hero} has had this round's turn."
        if action in hero_actions.at_hand(state, hero):
            return hero_actions.why_not(state, hero, action, engaged(state, hero))
        return None

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        hero = active(state)
        if isinstance(action, Switch):
            state.active = action.hero
            out.append(TurnBegan(action.hero))
            push_steps(state, self)
            return
        if isinstance(action, EndTurn):
            hero.done = True
            push_steps(state, _ENEMY_TURN)
            return
        state.turn.begun = True
        if isinstance(action, Move):
            movement.walk(state, hero, action.to, out)
            _go_on(state, hero)
            return
        push_steps(state, _AFTER_ACTIVITY)
        if isinstance(action, Use):
            effects.use(state, hero, action.card, action.target, out)
        elif not isinstance(action, Attack):
            hero_actions.perform(state, hero, action, out)
        elif activities.pay(state, hero, "combat", out):
            enemy = enemy_with(state, action.enemy)
            assert enemy
            combat.hero_attacks(state, hero, None, enemy, out)


def _why_not_use(state: Lair, hero: Hero, action: Use) -> str | None:
    if action.card not in powers.cards_of(state, hero):
        return f"{hero.name} does not have {action.card}."
    if reason := powers.why_not_ready(state, hero, action.card):
        return reason
    if state.rules.uses[action.card].aim == "enemy":
        return powers.why_not_target(state, hero, action.card, action.target)
    return f"{action.card} cannot be aimed there."


@tagged("lair.after-activity")
class AfterActivity(Automatic[Lair]):
    def run(self, state: Lair, out: Events) -> None:
        settle(state, out)
        _go_on(state, active(state))


def _go_on(state: Lair, hero: Hero) -> None:
    """Continue a hero's turn. One who died in it has no Enemy Turn, and later a Ghost's turn."""
    if not hero.ghost:
        push_steps(state, _HERO_TURN)


_HERO_TURN, _AFTER_ACTIVITY, _ENEMY_TURN = HeroTurn(), AfterActivity(), EnemyTurn()


@tagged("lair.ghost-turn")
class GhostTurn(Decision[Lair]):
    hero: str

    def prompt(self, state: Lair) -> Prompt:
        return Prompt(hero_named(state, self.hero).seat, f"Which Shrine does {self.hero} haunt?")

    def options(self, state: Lair) -> Sequence[Action]:
        return [Jump(shrine) for shrine in state.shrines]

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        assert isinstance(action, Jump)
        _jump(hero_named(state, self.hero), action.to, out)


def _jump(ghost: Hero, to: Cell, out: Events) -> None:
    if ghost.at != to:
        out.append(Moved(ghost.name, ghost.at, to, "drift"))
        ghost.at = to
