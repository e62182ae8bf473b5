"""Besides skills, Essence buys upgrades and revivals."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.actions import Revive, Upgrade
from dawnhold.games.vanguard.events import Gained, Revived, Upgraded
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.paying import cannot_pay, pay_essence, spend
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, in_church


def upgrade_cost(state: Vanguard, card: str) -> tuple[int, int]:
    """Return the Essence and the Ascension that it takes to upgrade a "stat" or "skill" card."""
    return state.in_force.upgrade_costs[card]


def may_upgrade(state: Vanguard, hero: Hero, card: str) -> bool:
    essence, ascension = upgrade_cost(state, card)
    return (
        state.ascension >= ascension
        and hero.essence >= essence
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
    essence, ascension = upgrade_cost(state, card)
    if not ascension:
        return f"It takes {essence} Essence, and {hero.name} has {hero.essence}."
    return (
        f"It takes {essence} Essence and {ascension} Ascension."
        f" {hero.name} has {hero.essence}, and the church holds {state.ascension}."
    )


def upgrades(state: Vanguard) -> list[Upgrade]:
    found: list[Upgrade] = []
    costs = state.in_force.upgrade_costs
    if state.ascension < costs["skill"][1]:  # a stat card takes no less
        return found
    least = min(costs["stat"][0], costs["skill"][0])
    for hero in state.heroes:
        if hero.essence < least:
            continue
        if may_upgrade(state, hero, "stat"):
            found.append(Upgrade(hero.name, "stat"))
        if may_upgrade(state, hero, "skill"):
            skills = state.rules.ranked_skills[hero.name]
            names = [skill.name for skill in skills] if state.options.crusade else [None]
            found += [Upgrade(hero.name, "skill", name) for name in names]
    return found


def upgrade(state: Vanguard, action: Upgrade, out: Events) -> None:
    hero, (essence, ascension) = hero_named(state, action.hero), upgrade_cost(state, action.card)
    if action.card == "stat":
        hero.ranked_stats = True
    else:
        hero.ranked_skills, hero.learned = True, action.skill
    hero.damage = 0
    out.append(Upgraded(hero.name, action.card, stats.health(state, hero), action.skill))
    pay_essence(hero, essence, out)
    if ascension:
        state.ascension -= ascension
        out.append(Gained(None, "ascension", -ascension, state.ascension))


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
