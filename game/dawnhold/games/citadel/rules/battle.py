"""The Battle Stage: turns, in which each champion may move, use an effect and attack."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt, ends_undo
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.cards.models import MOVE_DIE, ROLES
from dawnhold.games.citadel.events import StridesRolled, TurnBegan
from dawnhold.games.citadel.rules import banners, combat, effects, movement, powers, victory
from dawnhold.games.citadel.rules.health import heal, hurt, score
from dawnhold.games.citadel.rules.position_index import PositionIndex
from dawnhold.games.citadel.rules.stats import upkeep
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    champion_of,
    round_of,
    square_of,
    standing,
)

_END = EndTurn()


@tagged("citadel.begin-turn")
class BeginTurn(Automatic[Citadel]):
    seat: int

    def run(self, state: Citadel, out: Events) -> None:
        begin_turn(state, self.seat, out)
        if state.result:
            return
        champions = standing(state, self.seat)
        for champion in champions:
            champion.stride = state.rng.die(MOVE_DIE)
        out.append(StridesRolled(tuple((each.who, each.stride) for each in champions)))
        continue_turn(state, out)


@tagged("citadel.act")
class Act(Decision[Citadel]):
    def prompt(self, state: Citadel) -> Prompt:
        return Prompt(state.seat, "Move, use an effect or attack with any champion.")

    def options(self, state: Citadel) -> list[Action]:
        index = PositionIndex(state, state.seat)
        found: list[Action] = []
        for champion in standing(state, state.seat):
            found += combat.attacks(index, champion)
            found += powers.uses(index, champion)
            found += movement.moves(index, champion)
        found.append(_END)
        return found

    def refusal(self, state: Citadel, action: Action) -> str | None:
        if not isinstance(action, Move | Attack | Use) or action.champion not in ROLES:
            return None
        champion = champion_of(state, state.seat, action.champion)
        if not champion.at:
            return f"{champion.name} has fallen."
        if isinstance(action, Move):
            return movement.why_not_move(state, champion, action.to)
        if isinstance(action, Attack):
            known = action.target in ROLES
            target = champion_of(state, 1 - state.seat, action.target) if known else None
            return combat.why_not_attack(state, champion, target)
        for card in powers.usable(state, champion):
            if card.name == action.card:
                return powers.why_not_use(state, champion, card) or powers.needs(card)
        return f"{champion.name} has no {action.card} to use."

    def resolve(self, state: Citadel, action: Action, out: Events) -> None:
        if not isinstance(action, (Move, Attack, Use)):
            end_turn(state, out)
            return
        champion = champion_of(state, state.seat, action.champion)
        if isinstance(action, Move):
            movement.move(state, champion, action, out)
        elif isinstance(action, Attack):
            combat.attack(state, champion, champion_of(state, 1 - state.seat, action.target), out)
        else:
            effects.use(state, champion, action, out)
        if not victory.judge(state):
            continue_turn(state, out)


def begin_turn(state: Citadel, seat: int, out: Events) -> None:
    """Begin a seat's turn: effects run out, captures are counted, and then points are earned."""
    state.seat, state.turn = seat, state.turn + 1
    out.append(TurnBegan(seat, round_of(state)))
    effects.expire(state, out)
    victory.count_captures(state, out)
    if not state.result:
        for champion in standing(state, seat):
            if income := state.rules.roles[champion.role].income:
                score(state, seat, income, champion.who, out)
        banners.settle_banners(state, out)
        victory.judge(state)


def continue_turn(state: Citadel, out: Events) -> None:
    """Ask for another action, or end the turn if nothing is left to do or to undo."""
    if ends_undo(out) and not _can_act(state):
        end_turn(state, out)
    else:
        push_steps(state, Act())


def _can_act(state: Citadel) -> bool:
    """Return whether any action is left. Moves go first, since the next listing reuses them."""
    index, champions = PositionIndex(state, state.seat), standing(state, state.seat)
    kinds = movement.moves, powers.uses, combat.attacks
    return any(choices(index, champion) for choices in kinds for champion in champions)


def end_turn(state: Citadel, out: Events) -> None:
    for champion in standing(state, state.seat):
        _heal_then_suffer(state, champion, out)
    for champion in state.sides[state.seat].champions:
        champion.stride = 0
        champion.moved = champion.used_effect = champion.attacked = False
    if not victory.judge(state) and state.seat != state.first:
        victory.judge_round(state)
    push_steps(state, BeginTurn(1 - state.seat))


def _heal_then_suffer(state: Citadel, champion: Champion, out: Events) -> None:
    numbers = state.rules.numbers
    regain, immune = upkeep(state, champion)
    if state.floor.room_at[square_of(champion)].kind == "healing":
        heal(state, champion, numbers.room_healing, "Healing room", out)
    if regain:
        heal(state, champion, regain, "Regeneration", out)
    if champion.poisoned and "poison" not in immune:
        hurt(state, champion, numbers.poison_damage, "Poison", out)
