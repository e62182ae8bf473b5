"""This module words the warnings before an action that may cost more than the player thinks."""

from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, percent
from dawnhold.games.vanguard.actions import Explore, Use
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.view.danger import Danger
from dawnhold.games.vanguard.view.view import View


def of_action(view: View, action: Action) -> list[str]:
    """Return the reasons to ask before an action that cannot be undone."""
    if view.why_not(action):
        return []
    if isinstance(action, Explore):
        return of_exploring(view, action.hero)
    if isinstance(action, Use) and (odds := view.odds(action)):
        only_attacks = len(view.ability(action.hero, action.power).power.effects) == 1
        if only_attacks and not any(each.harm for each in odds.waves):
            return [f"{action.power} cannot get through the Armor, however the dice fall."]
    return []


def of_exploring(view: View, hero: str) -> list[str]:
    """Return a sentence for each hero whom exploring may slay, and for the church."""
    risks = view.exploring_risks(hero)
    return [f"{percent(chance)} that {_fate(name)}." for name, chance in risks.items()]


def of_ending(danger: Danger) -> list[str]:
    """Return a sentence for each fall that ending Defense risks, the likeliest first."""
    risks = [(_fate(name), danger.falls[name]) for name in danger.at_risk()]
    if danger.defeat > danger.falls[CHURCH] + 1e-9:
        risks.insert(0, ("the game is lost", danger.defeat))
    return [capitalised(f"{danger.chance_text(p)} that {what}.") for what, p in risks]


def worst_of_ending(danger: Danger) -> str:
    """Return the gold button's note: the likeliest fall, or a defeat nearly as likely."""
    if not (at_risk := danger.at_risk()):
        return ""
    name = at_risk[0]
    chance, defeat = (danger.chance_text(p, about="≈") for p in (danger.falls[name], danger.defeat))
    if name == CHURCH:
        return f"church falls {chance}"
    return (
        f"defeat {defeat}" if danger.defeat >= danger.falls[name] / 2 else f"{name} slain {chance}"
    )


def _fate(victim: str) -> str:
    return "the church falls" if victim == CHURCH else f"{victim} is slain"
