"""What comes to light as the heroes go: shadows, Locations, tokens, and the story they tell."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair.board.quest import NOISE, QUEST_SHADOW
from dawnhold.games.lair.events import ShadowRevealed
from dawnhold.games.lair.rules import enemies, goals, loot, slumber
from dawnhold.games.lair.rules.engagement import sight_of
from dawnhold.games.lair.rules.story_effects import Scene, default_scene, tell
from dawnhold.games.lair.state import Hero, Lair, Shadow, active, without


def settle(state: Lair, out: Events) -> bool:
    """Resolve all that a move or a death brings to light, and return whether anything did."""
    found = False
    while _discover(state, out):
        found = True
    goals.judge(state)
    return found


def _discover(state: Lair, out: Events) -> bool:
    if state.coins or state.floor:
        loot.gather(state, out)
    tables = state.tables
    for hero in state.heroes:
        if hero.ghost:
            continue
        for spot in tables.shadow_spots[hero.at] if state.shadows else ():
            if spot in state.shadows and _see_shadow(state, hero, out):
                return True
        if hero.at in tables.token_areas and (token := token_waiting(state, hero.at)):
            tell(state, token, Scene(hero, hero.at), out)
            return True
    return _story_moves_on(state, out)


def _see_shadow(state: Lair, hero: Hero, out: Events) -> bool:
    seen = sight_of(state, hero)
    if seen.keys().isdisjoint(state.shadows):
        return False
    near = [at for at in state.shadows if at in seen]
    _flip(state, min(near, key=seen.__getitem__), hero, out)
    return True


def quest_shadow_hides(state: Lair) -> bool:
    return state.board.quest.shadows.quest_shadow and "quest" not in state.reserve.discards


def _flip(state: Lair, at: Cell, hero: Hero, out: Events) -> None:
    shadow: Shadow = "quest"
    if not quest_shadow_hides(state) or state.rng.below(len(state.shadows)):
        shadow = state.reserve.cards.pop()
    state.reserve.discard(shadow)
    state.shadows = without(state.shadows, at)
    out.append(ShadowRevealed(at, shadow))
    numbers = state.rules.numbers
    if shadow == "citizen":
        loot.add_soul_points(state, numbers.citizen_soul_points, out)
    elif shadow == "champion":
        enemies.bring(state, numbers.champion, state.rules.enemies[numbers.champion].rank, at, out)
    elif shadow == "quest":
        tell(state, QUEST_SHADOW, Scene(hero, at), out)
    else:
        for _ in range(2 if shadow == "two_enemies" else 1):
            enemies.draw(state, at, out)


def awaits_deed(state: Lair, token: str) -> bool:
    trigger = state.board.quest.triggers.get(token)
    return bool(trigger and trigger.deed) and token not in state.told


def is_post(token: str) -> bool:
    """Return whether a token is a post, which marks a place for the story and is never seen."""
    return token.startswith("post ")


def token_waiting(state: Lair, area: Cell) -> str | None:
    """Return a token that a hero resolves merely by entering this area."""
    for token, at in state.tokens.items():
        if at == area and token not in state.told and not awaits_deed(state, token):
            if is_post(token) and token not in state.board.quest.awaited:
                continue
            return token
    return None


def _story_moves_on(state: Lair, out: Events) -> bool:
    if state.noise and slumber.too_loud(state) and NOISE not in state.told:
        tell(state, NOISE, default_scene(state), out)
        return NOISE in state.told
    for key, on, name in state.tables.watchers:
        if key in state.told:
            continue
        if on == "found":
            heroes = goals.bearers(state.heroes, name)
        elif enemies.wiped_out(state, name):
            heroes = [active(state), *state.heroes]
        else:
            continue
        for hero in heroes:
            if not hero.ghost:
                tell(state, key, Scene(hero, hero.at), out)
                return True
    return False
