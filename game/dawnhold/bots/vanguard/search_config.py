"""This module sets up the search for Vanguard, which judges positions as each Defense begins."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.search_config import Features, SearchConfig, by_kind
from dawnhold.bots.vanguard import greedy
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.hints import explain
from dawnhold.bots.vanguard.style import expert_style
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.actions import Choose, Discard, HeroAction, Upgrade
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Vanguard, living, waves


def own_play(state: Vanguard, actions: Sequence[Action], rng: Rng) -> Action:
    return greedy(state, actions, rng, expert_style(state))


def features(state: Vanguard) -> Features:
    heroes, ahead = living(state), state.options.tiers - state.tier
    fighting = not state.overlord_slain
    early = fighting * max(0, 1 - state.round / 12)
    found = {
        f"stage: Tier {state.tier}": float(fighting),
        f"stage: early in Tier {state.tier}": early,
        f"stage: {ahead} Tiers to come": 1.0,
        "stage: Hard Mode": state.options.hard * (ahead + early),
    }
    growth = {
        "upgrades": sum(hero.ranked_stats + hero.ranked_skills for hero in state.heroes) / 4,
        "Ascension": state.ascension / 4,
        "consumables": sum(len(hero.items) for hero in state.heroes) / 8,
    }
    # The weights are fitted to the rulebook's game. A relic counts as two upgrades, and so on.
    growth["upgrades"] += len(state.relics) / 2
    growth["consumables"] += len(state.devices) / 8
    for hero in state.heroes:
        growth[f"{hero.name}'s stat card"] = hero.ranked_stats
        growth[f"{hero.name}'s skill card"] = hero.ranked_skills
    found |= {f"growth: {name}": value * min(1, ahead + early) for name, value in growth.items()}
    return found | _battle(state, early) if fighting and heroes else found


def _battle(state: Vanguard, early: float) -> Features:
    heroes = living(state)
    evaluation = Evaluation(state, heroes[0])
    church = stats.church_health(state) + state.ward
    found = {
        "church: health": church / 10,
        "church: health, early": church / 10 * early,
        "church: frailty": 2 / (church + 1),
        "church: under attack": min(2.0, evaluation.church_damage / church),
        "heroes: fallen": (len(state.heroes) - len(heroes)) / 2,
        "heroes: health": sum(stats.health(state, hero) for hero in heroes) / 20,
        "heroes: nearly slain": sum(stats.health(state, hero) <= 2 for hero in heroes) / 2,
        "demons: queued": len(state.queue) / 2,
    }
    for wave in waves(state):
        threat = evaluation.baseline[wave.id].threat
        work = (sum(threat.armor) + len(threat.armor) - 1 + threat.health) / 10
        kind = "Overlord" if stats.is_overlord(state, wave) else "waves"
        away = min(3, threat.onslaughts_to_church())
        for name, value in (("work", work), ("dice", stats.wave_dice(state, wave) / 10)):
            key = f"demons: {name} of {kind} {away} from the church"
            found[key] = found.get(key, 0) + value
    return found


def alternatives(state: Vanguard, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the choices to search: cards, and who acts next. Greedy plans the rest."""
    if isinstance(choice, Upgrade) and state.options.crusade:
        return []  # the features cannot tell a Crusade's skills apart, nor price its Essence
    for cards in (Upgrade, Choose, Discard):
        if isinstance(choice, cards):
            return [[action] for action in actions if isinstance(action, cards)]
    if not _in_peril(state):
        return []
    return by_kind(actions, lambda it: it.hero if isinstance(it, HeroAction) else None)


def _in_peril(state: Vanguard) -> bool:
    """Return whether the church is in peril. If not, hero order matters less than search noise."""
    if state.overlord_slain or not (heroes := living(state)):
        return False
    return 2 * Evaluation(state, heroes[0]).church_damage >= stats.church_health(state) + state.ward


def dice_of(state: Vanguard, action: Action) -> Hashable:
    return type(action).__name__, getattr(action, "hero", "") if action.card_used() else ""


SEARCH_CONFIG: SearchConfig[Vanguard] = SearchConfig(
    game=VANGUARD,
    greedy=greedy,
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=200,
    own_play=own_play,
    lasting=(Upgrade,),
)
