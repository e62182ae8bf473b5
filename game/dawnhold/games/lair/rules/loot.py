"""Treasure, crowns and Soul Points: gaining them, dropping them and picking them up."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.rules.engagement import engaged
from dawnhold.games.lair.state import Hero, Lair, without


def add_soul_points(state: Lair, by: int, out: Events) -> None:
    if by:
        state.soul_points += by
        out.append(ev.SoulPointsChanged(by, state.soul_points))


def add_crowns(hero: Hero, crowns: int, out: Events) -> None:
    if crowns:
        hero.crowns += crowns
        out.append(ev.CrownsGained(hero.name, hero.at, crowns))


def drop_crowns(state: Lair, at: Cell, crowns: int, out: Events) -> None:
    if crowns:
        state.coins += ((at, crowns),)
        out.append(ev.CrownsDropped(at, crowns))


def has_room(state: Lair, hero: Hero, item: str | None = None) -> bool:
    """Return whether a hero can carry one more item. A keepsake needs no room."""
    keepsake = item is not None and item not in state.rules.items
    return keepsake or len(hero.pack) < state.rules.numbers.inventory


def draw_treasure(state: Lair, at: Cell, finder: Hero | None, out: Events) -> None:
    """Draw a Treasure into the finder's inventory if there is room, or else onto the floor."""
    item = state.treasures.draw(state.rng)
    if item is None:
        return
    if finder and not finder.ghost and has_room(state, finder):
        finder.pack += (item,)
        out.append(ev.TreasureFound(item, at, finder.name))
    else:
        state.floor += ((at, item),)
        out.append(ev.TreasureFound(item, at, None))


def pass_on(state: Lair, item: str, giver: Hero | None, taker: Hero | None, out: Events) -> None:
    """Move an item or a keepsake within an area. No giver, or no taker, means the floor."""
    someone = giver or taker
    assert someone
    holder = "pack" if item in state.rules.items else "keepsakes"
    if giver:
        setattr(giver, holder, without(getattr(giver, holder), item))
    else:
        state.floor = without(state.floor, (someone.at, item))
    if taker:
        setattr(taker, holder, (*getattr(taker, holder), item))
    else:
        state.floor += ((someone.at, item),)
    names = (hero.name if hero else None for hero in (giver, taker))
    out.append(ev.ItemMoved(item, someone.at, *names))


def gather(state: Lair, out: Events) -> None:
    """Give unengaged heroes the crowns and keepsakes in their areas, which take no room."""
    items, areas = state.tables.items, []
    for at, _ in state.coins:
        areas.append(at)
    for at, item in state.floor:
        if item not in items:
            areas.append(at)
    for hero in state.heroes if areas else ():
        if hero.at in areas and not hero.ghost:
            _gather_in(state, areas, out)
            return


def _gather_in(state: Lair, areas: list[Cell], out: Events) -> None:
    """Gather in these areas. The active hero comes first."""
    finders = [hero for hero in state.heroes if hero.at in areas and not hero.ghost]
    for hero in sorted(finders, key=lambda hero: hero.name != state.active):
        crowns = sum(amount for at, amount in state.coins if at == hero.at)
        lying = (item for at, item in state.floor if at == hero.at)
        keepsakes = [item for item in lying if item not in state.rules.items]
        if (crowns or keepsakes) and not engaged(state, hero):
            state.coins = tuple(pile for pile in state.coins if pile[0] != hero.at)
            add_crowns(hero, crowns, out)
            for keepsake in keepsakes:
                pass_on(state, keepsake, None, hero, out)
