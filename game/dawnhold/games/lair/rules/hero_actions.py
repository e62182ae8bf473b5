"""A hero's Actions and free actions, other than powers: when each may be done, and doing it."""

from collections.abc import Callable

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import tabled
from dawnhold.engine.contract import Action, Events
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards import dice
from dawnhold.games.lair.cards.story_effect_types import Hazard
from dawnhold.games.lair.rules import (
    activities,
    conditions,
    dragon,
    engagement,
    loot,
    slumber,
    stats,
)
from dawnhold.games.lair.rules.discovery import awaits_deed
from dawnhold.games.lair.rules.story_effects import Scene, apply_hazard, open_door, tell
from dawnhold.games.lair.state import Hero, Lair, body, hero_named, without
from dawnhold.games.lair.tables.sheets import Cost

_ONCE: dict[type[Action], str] = {
    do.Dash: "Dash",
    do.StandUp: "Dash",
    do.Focus: "Focus",
    do.Provoke: "Provoke",
}
_DASH, _STAND_UP, _FOCUS, _PROVOKE = do.Dash(), do.StandUp(), do.Focus(), do.Provoke()
_SEARCH, _FORCE_CHEST, _OPEN_SHRINE = do.Search(), do.ForceChest(), do.OpenShrine()
_FREE = do.PickUp, do.Drop
_NEVER_HINDERED = do.Drop, do.Focus
"""The commonest actions, which `_hindered` need not be asked about."""
_drop, _pick_up, _equip_item = tabled(do.Drop, 256), tabled(do.PickUp, 256), tabled(do.Equip, 256)
_hand_over: Callable[[tuple[str, str]], Action] = tabled(lambda given: do.HandOver(*given), 1024)


def at_hand(state: Lair, hero: Hero) -> list[Action]:
    """Return what there is to do where the hero stands, whether or not it can be done just now."""
    here = hero.at
    found: list[Action] = [_STAND_UP if "k.o." in hero.conditions else _DASH, _FOCUS]
    if state.heads and body(state):
        found.append(_PROVOKE)
    for door, toward in state.board.doors_of[here]:
        if door not in state.opened:
            found.append(do.OpenDoor(toward))
    if here in state.searches:
        found.append(_SEARCH)
    if here in state.chests:
        found.append(_FORCE_CHEST)
    if here in state.board.shrine_areas and here not in state.shrines:
        found.append(_OPEN_SHRINE)
    if state.board.quest.has_deeds and here in state.tokens.values():
        tokens = (token for token, at in state.tokens.items() if at == here)
        found += [do.Deed(token) for token in tokens if awaits_deed(state, token)]
    if state.floor and (lying := [item for at, item in state.floor if at == here]):
        found += map(_pick_up, dict.fromkeys(lying))
    return found + _with_items(state, hero) if hero.pack or hero.keepsakes else found


def _with_items(state: Lair, hero: Hero) -> list[Action]:
    found: list[Action] = []
    for item in dict.fromkeys(hero.pack + hero.keepsakes):
        for other in state.heroes:
            if other is not hero and other.at == hero.at and not other.ghost:
                found.append(_hand_over((item, other.name)))
        if card := state.rules.items.get(item):
            if card.kind != "consumable":
                found.append(_equip_item(item))
            found.append(_drop(item))
    return found


def door_toward(state: Lair, hero: Hero, toward: Cell) -> int:
    return next(door for door, beyond in state.board.doors_of[hero.at] if beyond == toward)


def cost(state: Lair, hero: Hero, action: Action) -> Cost:
    if type(action) is do.OpenDoor:
        locked = state.board.doors[door_toward(state, hero, action.toward)].lock != "none"
        return "action" if locked else "free"
    return "free" if type(action) in _FREE else "action"


def noise_of(state: Lair, hero: Hero, action: Action) -> int:
    """Return the noise that any action of a Hero Turn would make, while the dragon sleeps."""
    if not slumber.limit(state):
        return 0
    match action:
        case do.Attack():
            return slumber.loudness(state, "combat")
        case do.Use() if state.rules.uses[action.card].cost == "combat":
            return slumber.loudness(state, "combat")
        case do.Dash():
            return slumber.loudness(state, "dash")
        case do.ForceChest() | do.OpenDoor() if cost(state, hero, action) == "action":
            return slumber.loudness(state, "force")
    return 0


def why_not(state: Lair, hero: Hero, action: Action, engaged: bool) -> str | None:
    """Return why one of the actions `at_hand` is refused."""
    reason = why_barred(state, hero, action, engaged)
    return reason or activities.why_not_pay(state, hero, cost(state, hero, action))


def why_barred(state: Lair, hero: Hero, action: Action, engaged: bool) -> str | None:
    """Return why an action is refused even if the hero can pay for it."""
    kind = type(action)
    if kind not in _NEVER_HINDERED and (reason := _hindered(state, hero, action)):
        return reason
    if once := _ONCE.get(kind):
        if once in state.turn.once:
            return f"{once} works once a round."
    elif engaged and not isinstance(action, do.OpenShrine):
        plain_door = isinstance(action, do.OpenDoor) and cost(state, hero, action) == "free"
        if not plain_door:
            return f"{hero.name} cannot do that while engaged."
    return None


def _hindered(state: Lair, hero: Hero, action: Action) -> str | None:
    match action:
        case do.Dash():
            return "A Combat has ended the Movement." if state.turn.move_over else None
        case do.PickUp():
            full = not loot.has_room(state, hero, action.item)
            return f"{hero.name}'s inventory is full." if full else None
        case do.Provoke() if trunk := body(state):
            hidden = engagement.sheltered(state, hero, trunk)
            if hidden or trunk.at not in engagement.sight_of(state, hero):
                return f"{trunk.name} is out of sight."
            if state.menace == hero.name:
                return f"{hero.name} already holds the Menace token."
        case do.OpenDoor():
            if state.board.doors[door_toward(state, hero, action.toward)].lock == "magic":
                return "A Magic Lock cannot be forced."
        case do.HandOver() if not loot.has_room(state, hero_named(state, action.to), action.item):
            return f"{action.to}'s inventory is full."
        case do.Equip():
            return _why_not_equip(state, hero, action.item)
    return None


def _why_not_equip(state: Lair, hero: Hero, item: str) -> str | None:
    card = state.rules.items[item]
    if not stats.suits(state.rules, hero, card):
        return f"{item} does not suit {hero.name}'s fighting style."
    changed = hero.copy()
    setattr(changed, card.kind, item)
    return None if stats.health(state, changed) else f"{hero.name} would die of the change."


def perform(state: Lair, hero: Hero, action: Action, out: Events) -> None:
    if not activities.pay(state, hero, cost(state, hero, action), out):
        return
    if once := _ONCE.get(type(action)):
        state.turn.once += (once,)
    match action:
        case do.Dash():
            state.turn.dashed = True
            out.append(ev.Acted(hero.name, "dash"))
            slumber.make_noise(state, hero, "dash", out)
        case do.StandUp():
            out.append(ev.Acted(hero.name, "stand"))
            conditions.end(hero, "k.o.", out)
        case do.Focus():
            state.turn.focused = True
            out.append(ev.Acted(hero.name, "focus"))
        case do.Provoke():
            out.append(ev.Acted(hero.name, "provoke"))
            dragon.move_menace(state, hero.name, out)
        case do.Equip():
            _equip(state, hero, action.item, out)
        case do.HandOver():
            loot.pass_on(state, action.item, hero, hero_named(state, action.to), out)
        case do.PickUp():
            loot.pass_on(state, action.item, None, hero, out)
        case do.Drop():
            loot.pass_on(state, action.item, hero, None, out)
        case _:
            _work(state, hero, action, out)


def _work(state: Lair, hero: Hero, action: Action, out: Events) -> None:
    """Search, open or resolve something in the hero's area."""
    match action:
        case do.Search():
            _search(state, hero, out)
        case do.ForceChest():
            state.chests = without(state.chests, hero.at)
            out.append(ev.ChestForced(hero.name, hero.at))
            _spring_trap(state, hero, out)
            for _ in range(state.rules.numbers.chest_treasures):
                loot.draw_treasure(state, hero.at, hero, out)
        case do.OpenDoor():
            door = door_toward(state, hero, action.toward)
            open_door(state, door, hero, out)
            if state.board.doors[door].lock == "locked":
                _spring_trap(state, hero, out)
        case do.OpenShrine():
            state.shrines += (hero.at,)
            out.append(ev.ShrineOpened(hero.name, hero.at))
        case do.Deed():
            tell(state, action.token, Scene(hero, hero.at), out)


def _equip(state: Lair, hero: Hero, item: str, out: Events) -> None:
    slot = state.rules.items[item].kind
    old = getattr(hero, slot)
    hero.pack = without(hero.pack, item) + ((old,) if old else ())
    setattr(hero, slot, item)
    out.append(ev.Equipped(hero.name, item))


def _search(state: Lair, hero: Hero, out: Events) -> None:
    state.searches = without(state.searches, hero.at)
    face = state.rng.die(dice.SIDES)
    out.append(ev.Searched(hero.name, hero.at, face))
    if (icons := dice.icons([face])).hits:
        loot.add_crowns(hero, state.rules.numbers.search_crowns, out)
    elif icons.bolts or icons.stars:
        loot.draw_treasure(state, hero.at, hero, out)


def _spring_trap(state: Lair, hero: Hero, out: Events) -> None:
    slumber.make_noise(state, hero, "force", out)
    out.append(ev.TrapSprung(hero.at))
    trap = Hazard(do="hazard", who="here", wounds=state.rules.numbers.trap_wounds)
    apply_hazard(state, trap, Scene(hero, hero.at), "trap", out)
