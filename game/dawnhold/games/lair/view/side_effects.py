"""What an action does besides its plain effect, to be said before it is taken."""

from collections.abc import Iterator, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, listed, percent
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.rules import clock, dragon, effects, hero_actions, movement, slumber, stats
from dawnhold.games.lair.rules.discovery import token_waiting
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import Enemy, Lair, active, body, enemy_with, terrain
from dawnhold.games.lair.tables.sheets import Cost
from dawnhold.games.lair.view import danger, forecast
from dawnhold.games.lair.view.glossary import enemy_name

_NOTICEABLE = 0.05


def cost_of(state: Lair, action: Action) -> Cost:
    """Return what an action of a Hero Turn takes. A move takes neither Combat nor Action."""
    hero = active(state)
    if isinstance(action, do.Use):
        return state.rules.uses[action.card].cost
    if action in hero_actions.at_hand(state, hero):
        return hero_actions.cost(state, hero, action)
    return "combat" if isinstance(action, do.Attack) else "free"


def bleeds(state: Lair, action: Action) -> bool:
    """Return whether Bleeding takes 1 HP from the active hero before this action."""
    if isinstance(action, do.Move):
        return movement.bleeds(state, active(state))
    return "bleeding" in active(state).conditions and cost_of(state, action) != "free"


def certain_death(state: Lair, action: Action) -> str | None:
    """Return a warning if the active hero cannot survive this action."""
    hero = active(state)
    health = stats.health(state, hero) - bleeds(state, action)
    if health <= 0:
        return f"{hero.name}, with 1 HP, would bleed to death first."
    cells = () if stats.flying(state, hero) else areas_entered(state, action)
    if sum(terrain(state).has("deadly", at) for at in cells) >= health:
        return f"{hero.name}, with {health} HP, would die on the Deadly ground."
    return None


def areas_entered(state: Lair, action: Action) -> tuple[Cell, ...]:
    """Return the areas that the active hero would walk or leap into."""
    hero = active(state)
    if isinstance(action, do.Move):
        return movement.routes(state, hero)[action.to].cells
    if isinstance(action, do.Use) and forecast.leaps(state, action.card):
        to = effects.area_of(state, hero, action.target)
        return (to,) * (to != hero.at)
    return ()


def tolls(state: Lair, action: Action) -> Iterator[str]:
    """Yield what an action costs the active hero. A move's `Journey` has its lesser costs."""
    hero, cost = active(state), cost_of(state, action)
    if death := certain_death(state, action):
        yield death
    elif not isinstance(action, do.Move):
        yield from ["Bleeding: lose 1 HP."] * bleeds(state, action)
        yield from forecast.ground_warnings(state, areas_entered(state, action))
    if cost == "combat" and state.turn.moved and (left := movement.move_left(state, hero)):
        yield f"It ends the Movement, with {left} move unused."
    if noise := hero_actions.noise_of(state, hero, action):
        wakes = f" {waking(state, action)}" * wakes_her(state, action)
        yield f"Noise {state.noise} → {state.noise + noise} of {slumber.limit(state)}.{wakes}"
    elif wakes_her(state, action):
        yield waking(state, action)


def wakes_her(state: Lair, action: Action) -> bool:
    """Return whether an action's noise, or a token on its way, wakes a sleeping dragon."""
    if not slumber.limit(state):
        return False
    tokens = (token_waiting(state, at) for at in areas_entered(state, action))
    met = next(filter(None, tokens), None)
    return too_loud(state, action) or met in state.board.quest.dragon_keys


def too_loud(state: Lair, action: Action) -> bool:
    """Return whether an action's noise wakes a sleeping dragon."""
    noise = state.noise + hero_actions.noise_of(state, active(state), action)
    return 0 < slumber.limit(state) <= noise


def waking(state: Lair, action: Action) -> str:
    """Return a warning that an action wakes the dragon, and what follows for light and clock."""
    quest = state.board.quest
    dark = quest.noise_brings_night and too_loud(state, action) and not state.night
    wakes = "She wakes" + ", Night falls" * dark
    if not quest.waking_hurries:
        return f"{wakes}!"
    return f"{wakes}, and round {clock.last_round_if_hurried(state)} becomes the last."


def aftermath(state: Lair, action: Action) -> Iterator[str]:
    """Yield what follows if an attack slays its target or a Head, or wounds the dragon's body."""
    harms = forecast.harm_done(state, action)
    struck = [(it, odds) for id_, odds in harms.items() if (it := enemy_with(state, id_))]
    slain = [
        enemy
        for n, (enemy, odds) in enumerate(struck)
        if odds.kills and (enemy.part == "head" or (not n and not enemy.part))
    ]
    if slain:
        yield _if_slain(state, action, slain)
    for enemy, odds in struck:
        if enemy.part == "body" and odds.wounds > odds.kills:
            yield from _if_she_is_wounded(state, enemy, odds)


def after_kill(state: Lair, action: Action, slain: Sequence[Enemy]) -> Lair:
    """Return the position if an attack slays these enemies. Its loot is only a guess."""
    after, ids = state.copy(), [enemy.id for enemy in slain]
    for cell in areas_entered(state, action):
        active(after).at = cell
    for enemy in [it for it in after.enemies if it.id in ids]:
        hurt(after, enemy, enemy.max_health, "attack", [])
    return after


def _if_slain(state: Lair, action: Action, slain: list[Enemy]) -> str:
    after = after_kill(state, action, slain)
    changes = []
    if (was := body(state)) and (trunk := body(after)):
        if trunk.charges > was.charges:
            full = trunk.charges == state.rules.scrolls[trunk.name].charges
            gained = count(trunk.charges - was.charges, "charge")
            changes.append(f"she gains {gained}{' and is fully charged' * full}")
        if stats.resistance(after) != stats.resistance(state):
            changes.append(f"Resistance drops to {stats.resistance(after)}")
    faces = stats.spell_faces(after)
    changes += [f"{face.name} ends" for face in stats.spell_faces(state) if face not in faces]
    changes.append(f"+{count(after.soul_points - state.soul_points, 'Soul Point')}")
    names = listed(map(enemy_name, slain))
    verb = "die" if slain[1:] else "dies"
    return f"If {names} {verb}: {', '.join(changes)}.{_shift(state, after)}"


def _if_she_is_wounded(state: Lair, trunk: Enemy, odds: Odds) -> Iterator[str]:
    if state.menace != state.active:
        after = state.copy()
        after.menace = state.active
        yield f"If she is wounded, {state.active} takes the Menace token.{_shift(state, after)}"
    to_half = odds.health - trunk.max_health // 2
    if not state.stance and (chance := sum(odds.chances[max(1, to_half) : odds.health])):
        stance = dragon.master_card(state).stances[1]
        yield f"{percent(chance)} that she is {stance.name}: {stance.hits:+} hit on her attacks."


def _shift(state: Lair, after: Lair) -> str:
    """Return a sentence on how the cost of ending the turn changes, if it does."""
    old, new = danger.of_enemy_turn(state), danger.of_enemy_turn(after)
    if abs(old.total - new.total) < _NOTICEABLE and old.worst == new.worst:
        return ""
    return f" Ending the turn then costs {new} (now {old.total:.1f})."
