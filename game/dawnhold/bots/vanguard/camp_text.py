"""This module words the reasons for what is taken and bought at a Crusade's camp."""

from collections.abc import Iterator

from dawnhold.bots.vanguard.plan_text import free_slots
from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard.actions import BreakCamp, Buy, Fortify, TakeRelic
from dawnhold.games.vanguard.cards.influences import Relic
from dawnhold.games.vanguard.cards.wording import influence_text, power_text
from dawnhold.games.vanguard.rules import camp, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, overlord_of

CampAction = TakeRelic | Buy | Fortify | BreakCamp


def reason(state: Vanguard, action: CampAction) -> str:
    tier, (ware, wall) = len(state.victories) + 1, camp.prices(state)
    tiers = count(state.options.tiers - tier + 1, "Tier")
    match action:
        case TakeRelic():
            relic = state.rules.relics[action.relic]
            facts = listed([f"it lasts {tiers}", *list(_relevant_facts(state, relic, tier))[:1]])
            return f"Take {relic.name} ({influence_text(relic, state.rules)[:-1]}): {facts}."
        case Buy():
            hero, text = hero_named(state, action.hero), power_text(state.rules.items[action.card])
            left = f"{free_slots(state, hero)}, and {_payment(state, hero, ware)}"
            return f"Buy {action.card} ({text[:-1]}): {left}."
        case Fortify():
            hero, most = hero_named(state, action.hero), state.in_force.church_hp
            left = _payment(state, hero, wall)
            return f"The church goes from {most} to {most + 1} HP for {tiers}, and {left}."
        case BreakCamp():
            kept = sum(hero.essence for hero in state.heroes)
            return f"The heroes take {kept} Essence into Tier {tier}, for skills and upgrades."


def _payment(state: Vanguard, hero: Hero, price: int) -> str:
    if (own := price - camp.alms_left(state)) > 0:
        return f"{hero.name} keeps {hero.essence - own} Essence"
    return f"the alms pay its {price} Essence"


def _relevant_facts(state: Vanguard, relic: Relic, tier: int) -> Iterator[str]:
    """Yield the facts of this game that bear on a relic, the most telling first."""
    moments = {trigger.when for trigger in relic.triggers} | {relic.needs}
    powers = [each.card for hero in state.heroes for each in stats.powers_of(state, hero)]
    held = [state.rules.relics[name] for name in state.relics]
    causes = [it.name for it in powers if any(effect.do in moments for effect in it.effects)]
    for other in held:
        if any(effect.do in moments for each in other.triggers for effect in each.effects):
            causes.insert(0, other.name)
    if causes:
        yield f"{listed(causes[:2])} can set it off"
    for change in relic.modify:
        if change.only == "melee":
            close = sum(bool(power.attack) and power.range == 1 for power in powers)
            yield f"the party has {count(close, 'attack')} of Range 1"
        elif change.only == "overlord":
            yield f"the {overlord_of(state, tier).name} comes in Tier {tier}"
        elif change.who == "church":
            yield f"the church has {state.in_force.church_hp} HP without it"
