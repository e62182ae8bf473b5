"""Besides skills, Essence buys upgrades and revivals."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.actions import Revive, Upgrade
from dawnhold.games.vanguard.events import Gained, Revived, Upgraded
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.paying import cannot_pay, pay_essence, spend
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, in_church


def may_upgrade(state: Vanguard, hero: Hero, card: str) -> bool:
    numbers = state.rules.numbers
    return (
        state.ascension >= numbers.upgrade_ascension
        and hero.essence >= numbers.upgrade_essence
        and hero.at is not None
        and not _is_ranked(hero, card)
    )


def _is_ranked(hero: Hero, card: str) -> bool:
    return hero.ranked_stats if card == "stat" else hero.ranked_skills


def why_not_upgrade(state: Vanguard, hero: Hero, card: str) -> str | None:
    if may_upgrade(state, hero, card):
        return None
    if hero.at is None:
        return f"{hero.name} is slain."
    if _is_ranked(hero, card):
        return "That card is already ranked."
    numbers = state.rules.numbers
    return (
        f"It takes {numbers.upgrade_essence} Essence and {numbers.upgrade_ascension} Ascension."
        f" {hero.name} has {hero.essence}, and the church holds {state.ascension}."
    )


def upgrades(state: Vanguard) -> list[Upgrade]:
    numbers = state.rules.numbers
    if state.ascension < numbers.upgrade_ascension:
        return []
    return [
        Upgrade(hero.name, card)
        for hero in state.heroes
        if hero.essence >= numbers.upgrade_essence
        for card in ("stat", "skill")
        if may_upgrade(state, hero, card)
    ]


def upgrade(state: Vanguard, action: Upgrade, out: Events) -> None:
    hero, numbers = hero_named(state, action.hero), state.rules.numbers
    if action.card == "stat":
        hero.ranked_stats = True
    else:
        hero.ranked_skills = True
    hero.damage = 0
    out.append(Upgraded(hero.name, action.card, stats.health(state, hero)))
    pay_essence(hero, numbers.upgrade_essence, out)
    state.ascension -= numbers.upgrade_ascension
    out.append(Gained(None, "ascension", -numbers.upgrade_ascension, state.ascension))


def why_not_revive(state: Vanguard, hero: Hero) -> str | None:
    if all(other.at is not None for other in state.heroes):
        return "Nobody is slain."
    if not in_church(state, hero):
        return "Only a hero inside the church can revive another."
    return cannot_pay(state, hero, 1, state.rules.numbers.revive_essence)


def revivals(state: Vanguard, hero: Hero) -> list[Revive]:
    found = []
    for other in state.heroes:
        if other.at is None and not why_not_revive(state, hero):
            found.append(Revive(hero.name, other.name))
    return found


def revive(state: Vanguard, hero: Hero, action: Revive, out: Events) -> None:
    fallen = hero_named(state, action.fallen)
    fallen.at = state.board.church
    out.append(Revived(fallen.name, hero.name, stats.health(state, fallen)))
    spend(hero, 1, out, state.rules.numbers.revive_essence)
