"""This module words what a plan achieves, with numbers from the table's own forecasts."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from dawnhold.board.grid import FAR
from dawnhold.bots.vanguard.dry_run import DryRun
from dawnhold.engine.text import count, listed, percent
from dawnhold.games.vanguard.actions import Explore, Trade, Use
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.models import ExplorationCard
from dawnhold.games.vanguard.cards.wording import influence_text, power_text
from dawnhold.games.vanguard.events import DeviceChanged
from dawnhold.games.vanguard.rules import combat, stats
from dawnhold.games.vanguard.rules.movement import steps_to
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import (
    Hero,
    Vanguard,
    Wave,
    hero_named,
    in_church,
    living,
    wave_name,
    waves,
)
from dawnhold.games.vanguard.view import follow_ups, in_play
from dawnhold.games.vanguard.view.danger import LEAST_DAMAGE, danger
from dawnhold.games.vanguard.view.forecast import Forecast, forecast
from dawnhold.games.vanguard.view.odds import exploring_risks

_LIKELY = 0.2
"""Below this chance to slay, an attack is described by the lesser harm that it does."""
_TELLING_DAMAGE = 0.5
"""Below this damage to its master, an attack that can slay Minions is described by that."""
_WORTH_A_WARNING = 0.1
_MOST_LETTERS = 160
"""A plan's least gains are left out beyond this length, so that the hint fits its panel."""


def of_plan(plan: DryRun) -> str:
    """Return what a plan achieves and what it risks, to follow a colon."""
    before, after = forecast(plan.before), forecast(plan.after)
    gains = [
        *_attacks(plan, before),
        *_hindrances(plan, before, after),
        *_protection(plan, before, after),
        *_devices(plan, after),
        *_supplies(plan),
        *_standing_dice(plan),
    ]
    if not gains:
        return f"{of_standing(plan.after, plan.hero, after, plan.before)}."
    gains[1:1] = _escape(plan, before, after)
    warnings = list(_warnings(plan, after))
    while gains[1:] and sum(map(len, (*gains, *warnings))) > _MOST_LETTERS:
        gains.pop()
    return " ".join([f"{'; '.join(gains)}.", *warnings])


def of_standing(state: Vanguard, hero: Hero, coming: Forecast, was: Vanguard | None = None) -> str:
    """Return how a hero will fare where they stand, compared with where they stood in `was`."""
    if hero.at is None:
        return f"{hero.name} is slain"
    risk = danger(state, coming)
    damage = risk.damage[hero.name]
    safe = damage < LEAST_DAMAGE
    words = f"{hero.name} should be safe" if safe else f"{hero.name} can expect {damage:.1f} damage"
    if was and (old := danger(was, forecast(was)).damage[hero.name]) > damage + 0.1:
        words += f", instead of expecting {old:.1f} damage" if safe else f", not {old:.1f}"
    if risk.falls[hero.name] >= _WORTH_A_WARNING:
        words += f", and is {risk.chance_text(risk.falls[hero.name])} to be slain"
    ranges = state.board.ranges(hero.at)
    stops = {
        wave_name(each.wave): ranges[coming.pushes.get(each.wave.id, each.path)[-1]]
        for each in coming.intents
        if not (each.leaves or each.slain)
    }
    if was and (prize := _prize_neared(state, hero, hero_named(was, hero.name))):
        return f"{words}; {prize}"
    if not stops:
        steps = state.board.steps(state.board.church, hero.at, False)
        where = (
            f"{count(steps, 'step')} from" if 0 < steps < FAR else "away from" if steps else "in"
        )
        return f"{words}, and the next round begins {where} the church"
    nearest = min(stops, key=stops.__getitem__)
    return f"{words}; the nearest wave, {nearest}, should stop at Range {stops[nearest]}"


def free_slots(state: Vanguard, hero: Hero) -> str:
    return f"{hero.name} has {count(state.rules.numbers.slots - len(hero.items), 'free slot')}"


def _prize_neared(state: Vanguard, hero: Hero, before: Hero) -> str | None:
    """Return how near a move has brought a hero to a prize, if it is within the next move."""
    prizes = [(steps_to(state, hero, site.at), site) for site in state.sites if site.prize]
    for steps, site in sorted(prizes, key=lambda pair: pair[0])[:1]:
        if steps <= stats.numbers(state, hero).speed and steps < steps_to(state, before, site.at):
            where = f"{count(steps, 'step')} away" if steps else "underfoot"
            return f"{site.prize} is {where}"
    return None


def _devices(plan: DryRun, after: Forecast) -> Iterator[str]:
    """Yield what each new trap and turret will do, of the waves now in sight."""
    state = plan.after
    for device in (each for each in state.devices if each not in plan.before.devices):
        if device.range:
            ranges = state.board.ranges(device.at)
            ends = [
                after.pushes.get(it.wave.id, it.path)[-1] for it in after.intents if not it.slain
            ]
            near = sum(ranges[field] <= device.range for field in ends)
            covered = count(
                sum(ranges[at] <= device.range for at in state.board.lane_of), "lane field"
            )
            prey = f", where {count(near, 'wave')} now in sight should stop" if near else ""
            yield f"a turret here covers {covered}{prey}"
            continue
        sprung = DeviceChanged(device, "sprung")
        victim = next((intent for intent in after.intents if sprung in intent.events), None)
        if not victim:
            yield f"{device.name} lies in wait with {count(device.dice, 'hit')}"
            continue
        stops = victim.path[-1] == device.at
        fate = "slays" if victim.slain and stops else "stops" if stops else "wounds"
        yield f"{device.name} {fate} {wave_name(victim.wave)} with {count(device.dice, 'hit')}"


def _escape(plan: DryRun, before: Forecast, after: Forecast) -> Iterator[str]:
    """Yield how much safer the hero is afterwards, even if every roll misses."""
    name = plan.hero.name
    if before.falls[name] < _WORTH_A_WARNING or plan.hero.at is None:
        return
    old, new = danger(plan.before, before), danger(plan.after, after)
    if old.falls[name] - new.falls[name] >= _WORTH_A_WARNING:
        was, now = (risk.chance_text(risk.falls[name]) for risk in (old, new))
        yield f"{name}'s risk of death falls from {was} to {now}"


def _attacks(plan: DryRun, coming: Forecast) -> Iterator[str]:
    """Yield the odds against each wave attacked, beginning with those bound for the church."""
    state, attacked = plan.after, plan.attacked()
    attacked.sort(key=lambda wave: (CHURCH not in coming.targets[wave.id], -plan.slays(wave)))
    last_tier = state.tier == state.options.tiers
    for wave in attacked:
        if last_tier and stats.is_overlord(state, wave) and (kill := plan.slays(wave)):
            yield f"{percent(kill)} to slay {wave_name(wave)} and win{_overlord_damage(plan, wave)}"
            return  # his death would cut short the odds against any other
    for wave in attacked:
        yield _harm(plan, wave, _urgency_clause(state, wave, coming) if wave is attacked[0] else "")


def _standing_dice(plan: DryRun) -> Iterator[str]:
    """Yield the dice that the plan's Basic Attacks have because the hero has not moved."""
    replay = DryRun(plan.before, plan.hero.name)
    state, hero = replay.after, replay.hero
    for action in plan.actions:
        if not (standing := in_play.standing(state, hero)):
            return
        if isinstance(action, Use) and action.power == stats.basic_attack(state, hero).name:
            dice = count(standing.dice, "die", "dice")
            yield f"not moving first keeps {dice} from {listed(standing.cards)}"
            return
        replay.take(action)


def _harm(plan: DryRun, wave: Wave, menace: str) -> str:
    """Return the most telling odds against one wave. `menace` is a clause to follow its name."""
    name, kill = wave_name(wave), plan.slays(wave)
    if kill >= _LIKELY or (kill and not wave.minions and stats.wave_health(plan.after, wave) == 1):
        return f"{percent(kill)} to slay {name}{menace}"
    damage, thinned = _expected_damage(plan, wave), _chance_to_thin(plan, wave)
    if damage >= _TELLING_DAMAGE or (damage and thinned == kill):
        slays = f", and {percent(kill)} to slay it" if kill else ""
        health = stats.wave_health(plan.after, wave)
        return f"expect {damage:.1f} damage to {name} ({health} HP){menace}{slays}"
    if thinned:
        if kill:
            odds = f"{percent(kill)} to slay {name}{menace}"
            return f"{odds}, and {percent(thinned)} to slay it or a Minion"
        return f"{percent(thinned)} to slay a Minion of {name}{menace}"
    return f"{percent(kill)} to slay {name}{menace}" if kill else f"no roll can hurt {name}"


def _overlord_damage(plan: DryRun, wave: Wave) -> str:
    """Return the damage to expect on an Overlord who will probably live."""
    if plan.slays(wave) >= _LIKELY:
        return ""
    health = stats.wave_health(plan.after, wave)
    return f"; expect {_expected_damage(plan, wave):.1f} damage to its {health} HP"


def _expected_damage(plan: DryRun, wave: Wave) -> float:
    """Return the damage to expect on a demon with several HP, and 0 for any other."""
    if (health := stats.wave_health(plan.after, wave)) == 1:
        return 0
    survival = plan.survival[wave.id].items()
    wounds = sum(chance * (damage - wave.damage) for (_, damage), chance in survival)
    return wounds + plan.slays(wave) * health


def _chance_to_thin(plan: DryRun, wave: Wave) -> float:
    """Return the chance that a wave is slain or loses a Minion."""
    survival = plan.survival[wave.id].items()
    return plan.slays(wave) + sum(p for (minions, _), p in survival if minions != wave.minions)


def _urgency_clause(state: Vanguard, wave: Wave, coming: Forecast) -> str:
    """Return a clause that says why a wave matters now, if it does."""
    if coming.fleeing:
        essence = stats.printed(state, wave).essence
        return f", worth {essence} Essence" if essence else ""
    targets = coming.targets[wave.id]
    if not targets:
        return ""
    likeliest = max(targets, key=targets.__getitem__)
    sure = likeliest == CHURCH or len(targets) == 1
    return f", which would attack {likeliest if sure else 'a hero'}"


def _hindrances(plan: DryRun, before: Forecast, after: Forecast) -> Iterator[str]:
    """Yield what is done to waves without dice."""
    state = plan.after
    left = {wave.id: wave for wave in waves(state)}
    for old in waves(plan.before):
        if (new := left.get(old.id)) is None:
            yield f"sure to slay {wave_name(old)}"
            continue
        name, done = wave_name(new), []
        likely_slain = new.id in plan.survival and plan.slays(new) > 0.5
        if new.exposed > old.exposed and not likely_slain:
            yield _exposure(plan, old, new)
        if (lost := len(old.minions) - len(new.minions)) > 0:
            done.append(f"stripped of {count(lost, 'Minion')}")
        if new.damage > old.damage:
            done.append(f"dealt {new.damage - old.damage} damage")
        if fields := new.step - old.step:
            done.append(f"driven {count(abs(fields), 'field')} {'on' if fields > 0 else 'back'}")
        if new.held and not old.held:
            done.append("held for 1 Onslaught")
        if done:
            spared = CHURCH in before.targets[new.id] and CHURCH not in after.targets[new.id]
            yield f"{name} is {listed(done)}{', out of reach of the church' * spared}"


def _exposure(plan: DryRun, old: Wave, new: Wave) -> str:
    state = plan.after
    minion = None
    if not stats.armor(plan.before, old):
        minion = max(old.minions, key=lambda each: stats.armor(state, old, each), default=None)
    was, now = stats.armor(state, old, minion), stats.armor(state, new, minion)
    if was == now:
        return f"{wave_name(new)} is exposed by {new.exposed}"
    owner = "its" if list(plan.survival) == [new.id] else f"{wave_name(new)}'s"
    owner += f" {minion}'s" if minion else ""
    others = sum(not each.turn.over for each in living(state) if each is not plan.hero)
    whom = f", with {count(others, 'hero', 'heroes')} still to act" if others else ""
    return f"{owner} Armor drops from {was} to {now}{whom}"


def _protection(plan: DryRun, before: Forecast, after: Forecast) -> Iterator[str]:
    """Yield what is done for the church and the heroes."""
    old, new, hero = plan.before, plan.after, plan.hero.name
    if new.taunter == hero != old.taunter:
        yield _taunt(plan, before, after)
    if ward := new.ward - old.ward:
        threat = danger(old, before).damage[CHURCH]
        yield f"a ward of {ward} meets the {threat:.1f} damage that the church can expect"
    if (was := stats.church_health(old)) != (now := stats.church_health(new)):
        yield f"the church goes from {was} to {now} HP"
    for then, each in zip(old.heroes, new.heroes, strict=True):
        was, now = stats.health(old, then), stats.health(new, each)
        if each.guard > then.guard:
            yield f"{each.name} has {now} HP for the next Onslaught, not {was}"
        elif was != now:
            yield (
                f"{each.name} goes from {was} to {now} HP"
                if was
                else f"{each.name} returns with {now} HP"
            )


def _taunt(plan: DryRun, before: Forecast, after: Forecast) -> str:
    hero = plan.hero.name
    drawn = [
        wave_name(each.wave)
        for each in after.intents
        if hero in after.targets[each.wave.id] and CHURCH in before.targets[each.wave.id]
    ]
    if not drawn:
        return f"{hero} draws no wave in sight off the church"
    whom = count(len(drawn), "wave") if drawn[1:] else drawn[0]
    if plan.survival:  # what the church can expect is then up to the plan's dice
        return f"{hero} draws {'up to ' * bool(drawn[1:])}{whom} off the church"
    was, now = danger(plan.before, before).damage[CHURCH], danger(plan.after, after).damage[CHURCH]
    return f"{hero} draws {whom} off the church, which can expect {now:.1f} damage, not {was:.1f}"


def _supplies(plan: DryRun) -> Iterator[str]:
    """Yield what is found, handed over or gained."""
    state, hero, rules = plan.after, plan.hero, plan.after.rules
    for action in plan.actions:
        if isinstance(action, Explore) and not _prizes(plan):
            chance = percent(_chance_to_find(plan.before, hero))
            yield f"{chance} to find a consumable, Essence or Ascension"
        elif isinstance(action, Trade):
            moves = {f"{action.partner} gets {action.give}": action.give}
            moves[f"{hero.name} gets {action.take}"] = action.take
            yield listed(words for words, card in moves.items() if card)
            if not action.take:
                yield free_slots(state, hero)
    toll = f", which gives the Overlord {state.toll - plan.before.toll} HP"
    for prize in _prizes(plan):
        card = rules.prizes.get(prize)
        text = power_text(card) if card else influence_text(rules.relics[prize], rules)
        yield f"{hero.name} takes {prize} ({text[:-1]}){toll}"
    for then, ally in zip(plan.before.heroes, state.heroes, strict=True):
        if ally is not hero and ally.at and (lent := ally.turn.ap_gained - then.turn.ap_gained) > 0:
            reach = stats.reach(state, stats.basic_attack(state, ally))
            near = [] if in_church(state, ally) else combat.waves_near(state, ally.at, reach)
            yield f"{ally.name} gains {lent} AP, with {count(len(near), 'wave')} in Range"
    gained = hero.turn.ap_gained - hero_named(plan.before, hero.name).turn.ap_gained
    if gained > 0 and not plan.survival:
        yield f"{hero.name} gains {gained} AP"


def _prizes(plan: DryRun) -> list[str]:
    """Return the shown prizes that a plan takes."""
    explored = plan.after.searched
    return [site.prize for site in plan.before.sites if site.prize and site.at in explored]


def _chance_to_find(state: Vanguard, hero: Hero) -> float:
    """Return the chance that exploring turns up a consumable, Essence or Ascension."""
    deck, draws = state.exploration, stats.card_of(state, hero).passive.draw
    nothing = 1.0
    for pile in (deck.cards, deck.discards):
        drawn = min(draws, len(pile))
        duds = sum(not _is_a_find(state.rules.finds[name]) for name in pile)
        nothing *= comb(duds, drawn) / comb(len(pile), drawn)
        draws -= drawn
    return 1 - nothing


def _is_a_find(card: ExplorationCard) -> bool:
    gains = (effect for effect in card.effects if isinstance(effect, effect_types.Gain))
    return card.kind == "consumable" or any(it.what != "ap" and it.amount > 0 for it in gains)


def _blasts(plan: DryRun) -> Counter[str]:
    """Return the most that Volatile could cost each hero, counting what the kills set off."""
    slain = [wave.id for wave in plan.attacked() if plan.slays(wave)]
    replay, chained = DryRun(plan.before, plan.hero.name), Counter[str]()
    for action in plan.actions if "slay" in plan.before.in_force.triggers else ():
        if isinstance(action, Use):
            chained |= follow_ups.of_kills(replay.after, action, slain).harm
        replay.take(action)
    return Counter({each.name: plan.blast_on(each) for each in living(plan.after)}) + chained


def _warnings(plan: DryRun, after: Forecast) -> Iterator[str]:
    """Yield a sentence for the worst that the plan may bring on its hero or the church."""
    state, hero = plan.after, plan.hero
    if hero.at is None:
        return
    explores = any(isinstance(action, Explore) for action in plan.actions)
    risks = exploring_risks(state, hero) if explores and not _prizes(plan) else {}
    blasts = _blasts(plan)
    doomed = [it.name for it in living(state) if blasts.get(it.name, 0) >= stats.health(state, it)]
    if doomed:
        yield f"Volatile could slay {listed(doomed)}."
    elif risks.get(CHURCH):
        yield f"Exploring is {percent(risks[CHURCH])} to fell the church."
    elif risks.get(hero.name):
        yield f"Exploring is {percent(risks[hero.name])} to slay {hero.name}."
    elif after.falls[hero.name] >= _WORTH_A_WARNING:
        risk = danger(state, after)
        chance = risk.chance_text(risk.falls[hero.name])
        yield f"{'If all miss, ' * bool(plan.survival)}{hero.name} is {chance} to be slain."
    elif blasts:
        yield f"Volatile may cost {listed(f'{name} {hp} HP' for name, hp in blasts.items())}."
