"""Fire, conditions, Break, and the saves against them."""

from dawnhold.engine.contract import Events
from dawnhold.games.lair.cards import dice
from dawnhold.games.lair.cards.effect_types import Affliction, Condition
from dawnhold.games.lair.events import Marked, SaveRolled
from dawnhold.games.lair.rules import stats
from dawnhold.games.lair.rules.wounds import alive, hurt
from dawnhold.games.lair.state import BACK, FRONT, Figure, Hero, Lair, who


def immune(state: Lair, figure: Figure, to: str) -> bool:
    if isinstance(figure, Hero):
        bonus = stats.sheet(state, figure).bonus
        return to in bonus.immune or (to == "k.o." and bonus.flying)
    return to in ("k.o.", "break") or (to == "stun" and figure.part == "body")


def saves(state: Lair, figure: Figure, against: str, out: Events) -> bool:
    face = state.rng.die(dice.SIDES)
    saved = bool(dice.shows(stats.save_symbol(state, figure), [face]))
    out.append(SaveRolled(who(figure), against, face, saved))
    return saved


def burn(state: Lair, figure: Figure, fire: int, out: Events) -> None:
    """Give a figure Fire, unless it already has as much."""
    if fire > figure.fire and alive(state, figure) and not immune(state, figure, "fire"):
        figure.fire = fire
        out.append(Marked(who(figure), "fire", fire))


def afflict(state: Lair, figure: Figure, affliction: Affliction, out: Events) -> None:
    """Inflict a condition, which allows a save, or a Break, which does not."""
    if not alive(state, figure) or immune(state, figure, affliction):
        return
    if affliction != "break":
        if not saves(state, figure, affliction, out):
            suffer(state, figure, affliction, out)
    elif isinstance(figure, Hero) and figure.armour and stats.armour_left(state, figure):
        tokens = state.breaks[figure.armour] = state.breaks.get(figure.armour, 0) + 1
        out.append(Marked(figure.name, "break", tokens))
    else:
        hurt(state, figure, 1, "break", out)


def suffer(state: Lair, figure: Figure, condition: Condition, out: Events) -> None:
    if alive(state, figure) and not immune(state, figure, condition):
        figure.conditions[condition] = FRONT
        out.append(Marked(who(figure), condition, FRONT))


def end(figure: Figure, condition: Condition, out: Events) -> None:
    if figure.conditions.pop(condition, None):
        out.append(Marked(who(figure), condition, 0))


def cleanse(figure: Figure, out: Events) -> None:
    for condition in sorted(figure.conditions):
        end(figure, condition, out)
    if figure.fire:
        figure.fire = 0
        out.append(Marked(who(figure), "fire", 0))


def set_shields(hero: Hero, shields: int, out: Events) -> None:
    if hero.shields != shields:
        hero.shields = shields
        out.append(Marked(hero.name, "shields", shields))


def bleed(state: Lair, figure: Figure, out: Events) -> bool:
    """Take 1 HP from a Bleeding figure that is about to act, and return whether it lives."""
    if "bleeding" in figure.conditions:
        hurt(state, figure, 1, "bleeding", out)
    return alive(state, figure)


def burn_and_poison(state: Lair, figure: Figure, out: Events) -> None:
    """Deal the Time Phase's damage from Fire and Poison."""
    if fire := figure.fire:
        hurt(state, figure, fire, "fire", out)
        if alive(state, figure):
            figure.fire = fire - 1
            out.append(Marked(who(figure), "fire", figure.fire))
    if "poison" in figure.conditions:
        hurt(state, figure, 1, "poison", out)


def age(figure: Figure, out: Events) -> None:
    """Flip each of a figure's condition tokens, and remove those already flipped."""
    for condition, side in sorted(figure.conditions.items()) if figure.conditions else ():
        if side == FRONT:
            figure.conditions[condition] = BACK
            out.append(Marked(who(figure), condition, BACK))
        else:
            end(figure, condition, out)
