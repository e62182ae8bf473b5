"""A hero pays for actions in AP and Essence."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.events import Gained
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Hero, Vanguard


def spend(hero: Hero, ap: int, out: Events, essence: int = 0) -> None:
    """Pay for an action, which ends the Move phase."""
    hero.turn.acted = True
    hero.turn.ap_spent += ap
    if essence:
        pay_essence(hero, essence, out)


def pay_essence(hero: Hero, essence: int, out: Events) -> None:
    if essence:
        hero.essence -= essence
        out.append(Gained(hero.name, "essence", -essence, hero.essence))


def cannot_pay(state: Vanguard, hero: Hero, ap: int, essence: int = 0) -> str | None:
    """Return why a hero cannot pay so much AP and Essence, or None if they can."""
    if (ap_left := stats.ap_left(state, hero)) < ap:
        return f"It takes {ap} AP, and {hero.name} has {ap_left}."
    if hero.essence < essence:
        return f"It takes {essence} Essence, and {hero.name} has {hero.essence}."
    return None
