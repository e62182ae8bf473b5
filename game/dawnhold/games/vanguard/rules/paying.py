"""Paying for a hero's actions, in AP and Essence."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.events import Gained
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Hero, Vanguard
from dawnhold.games.vanguard.tables.costs import short_of


def spend(hero: Hero, ap: int, out: Events, essence: int = 0) -> None:
    """Pay for an action, which ends the Move phase."""
    hero.turn.acted = True
    hero.turn.ap_spent += ap
    pay_essence(hero, essence, out)


def pay_essence(hero: Hero, essence: int, out: Events) -> None:
    if essence:
        hero.essence -= essence
        out.append(Gained(hero.name, "essence", -essence, hero.essence))


def cannot_pay(state: Vanguard, hero: Hero, ap: int, essence: int = 0) -> str | None:
    return short_of(hero.name, stats.ap_left(state, hero), hero.essence, ap, essence)
