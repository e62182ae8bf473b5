"""The view is all that the players may see, with the rules' answers to a table's questions."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached
from dawnhold.engine.view import Pile, SeatView
from dawnhold.games.vanguard.actions import Choose, Explore, Move, Target, Trade, Use
from dawnhold.games.vanguard.cards.demon_cards import DemonStats, Traits
from dawnhold.games.vanguard.cards.effect_types import Expose
from dawnhold.games.vanguard.cards.hero_cards import HeroCard, Power, StatCard
from dawnhold.games.vanguard.cards.influences import DemonPower
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.rules import (
    camp,
    combat,
    crusade,
    defense,
    effects,
    essence,
    exploring,
    items,
    movement,
    powers,
    stats,
)
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import (
    Hero,
    Vanguard,
    Wave,
    field_of,
    hero_named,
    in_church,
    overlord_of,
    spawn_cards,
    waves,
)
from dawnhold.games.vanguard.view import follow_ups, in_play
from dawnhold.games.vanguard.view.arrivals import sampling
from dawnhold.games.vanguard.view.danger import Danger, danger, needs_sample
from dawnhold.games.vanguard.view.forecast import Forecast, forecast
from dawnhold.games.vanguard.view.odds import AttackOdds, WaveOdds, attack_odds, exploring_risks
from dawnhold.games.vanguard.view.second_sight import plainly_better

_GRAVE_RISK = 0.25
"""With this chance to be slain, stepping out of reach is plainly good."""


@dataclass(frozen=True, slots=True)
class HeroView:
    card: HeroCard
    seat: int
    at: Cell | None
    status: Literal["Ready", "Acting", "Done", "Slain"]
    health: int
    max_health: int
    ap: int
    max_ap: int
    speed: int
    speed_left: int
    essence: int
    items: tuple[str, ...]
    ranked_stats: bool
    ranked_skills: bool
    why_not_act: str | None
    guard: int
    """This much of `health` lapses at the next Defense. It may take `health` past `max_health`."""
    scuttles: bool
    skills: tuple[Power, ...]
    """The hero knows these now."""
    standing: in_play.Standing | None


@dataclass(frozen=True, slots=True)
class WaveView:
    figure: Figure
    card: DemonStats
    traits: Traits
    speed: int
    range: int
    dice: int
    accuracy: int
    minion_armor: tuple[int, ...]
    max_health: int
    powers: tuple[DemonPower, ...]
    """One that is `wounded` is in force only once the figure is."""


@dataclass(frozen=True, slots=True)
class Camp:
    """A camp comes before each Tier of a Crusade."""

    tier: int
    """This Tier comes next."""
    relics: tuple[str, ...]
    """One of these is to be taken. Once one is, there are none."""
    wares: tuple[str, ...]
    alms: int
    """This much shared Essence is left to pay for wares and walls. The rest is the buyer's."""
    ware_price: int
    wall_price: int


@dataclass(frozen=True, slots=True)
class Ability:
    """An ability is a power of one hero, as it stands now."""

    power: Power
    kind: Literal["Basic Attack", "Skill", "Consumable"]
    range: int
    volley: combat.Volley | None
    aims: Mapping[Target, Use]
    """This maps each target that may be pointed at to the action that it means."""
    why_not: str | None


class View(SeatView[Vanguard]):
    def __init__(self, masked: Vanguard, seat: int) -> None:
        super().__init__(masked, seat)
        self.rules, self.board, self.options = masked.rules, masked.board, masked.options
        self.tier, self.round = masked.tier, masked.round
        self.church_health, self.ward = stats.church_health(masked), masked.ward
        self.ascension = masked.ascension
        self.active, self.taunter = masked.active, masked.taunter
        self.searched = masked.searched
        self.omens, self.lasting_omens = stats.omens_in_force(masked), masked.lasting_omens
        self.queue = tuple(wave.demon for wave in masked.queue)
        self.overlord_drawn = masked.overlord_drawn
        self.fleeing = masked.overlord_slain and not masked.result
        self.overlord_round = ceil(len(self.rules.spawn) / self.rules.numbers.waves_a_round) + 1
        self.church_most = masked.in_force.church_hp
        self.spawn_cards = spawn_cards(masked)
        self.abominations = tuple(dict.fromkeys(card.demon for card in self.spawn_cards))
        self.overlords = tuple(overlord_of(masked, n + 1) for n in range(self.options.tiers))
        self.overlord = overlord_of(masked, self.tier)
        self.relics, self.hardships = masked.relics, self.options.in_force(self.rules.level)
        self.sieges = tuple(card for card in self.rules.siege if card.tier == self.tier)
        self.toll, self.in_force = masked.toll, masked.in_force
        self.devices, self.marks = masked.devices, dict(masked.marks)
        self.sites = {site.at: site.prize for site in masked.sites}
        """In a Crusade only these Ruins can be explored. Each has its prize, if that is shown."""

    @cached_property
    def camp(self) -> Camp | None:
        """Return the camp, if the heroes are at one."""
        for step in self._state.steps:
            if isinstance(step, camp.PickRelic | camp.Market):
                relics, market = (
                    (step.relics, step.market) if isinstance(step, camp.PickRelic) else ((), step)
                )
                prices = camp.prices(self._state)
                return Camp(market.tier, relics, market.wares, market.alms, *prices)
        return None

    @cached_property
    def plain_choice(self) -> Choose | None:
        """Return the answer to Second Sight, if it is asked and one card is plainly better."""
        step = None if self.outcome else self._state.steps[-1]
        if not isinstance(step, exploring.PickCard):
            return None
        card = plainly_better(self._state, hero_named(self._state, step.hero), step.cards)
        return Choose(step.hero, card) if card else None

    @cached_property
    def score_lines(self) -> list[crusade.ScoreLine]:
        return crusade.score_lines(self._state)

    @property
    def score(self) -> int:
        """Return a Crusade's score so far."""
        return crusade.score(self._state)

    def upgrade_cost(self, card: Literal["stat", "skill"]) -> tuple[int, int]:
        """Return the Essence and the Ascension that an upgrade takes."""
        return essence.upgrade_cost(self._state, card)

    @cached_property
    def defending(self) -> bool:
        """Return whether heroes may act: no card waits for a choice, and the game goes on."""
        return not self.outcome and isinstance(self._state.steps[-1], defense.Defense)

    @cached_property
    def heroes(self) -> dict[str, HeroView]:
        return {hero.name: _hero_view(self._state, hero) for hero in self._state.heroes}

    @cached_property
    def waves(self) -> dict[int, WaveView]:
        return {wave.id: _wave_view(self._state, wave) for wave in waves(self._state)}

    @cached_property
    def forecast(self) -> Forecast:
        return forecast(self._state)

    @cached_property
    def danger(self) -> Danger:
        return danger(self._state, self.forecast)

    def prepare_danger(self) -> Iterator[None]:
        """Do most of the work of `danger`, a little at each step."""
        if needs_sample(self._state, self.forecast):
            yield from sampling(self._state)

    @cached_property
    def decks(self) -> dict[str, Pile]:
        state = self._state
        demons = [card.demon for card in self.spawn_cards]
        return {
            "Abomination": Pile.of(state.abominations, demons.__getitem__),
            "Exploration": Pile.of(state.exploration),
            "Hope": Pile.of(state.hope),
            "Darkness": Pile.of(state.darkness),
        }

    @cached_property
    def spawn_points(self) -> Counter[tuple[str, int]]:
        """Count the unseen Abomination cards, by demon and Spawn Point."""
        cards = (self.spawn_cards[n] for n in self._state.abominations.unseen())
        return Counter((card.demon, card.point) for card in cards)

    def odds(self, action: Use) -> AttackOdds | None:
        return attack_odds(self._state, action)

    def destinations(self, name: str) -> dict[Cell, int]:
        """Return where a hero can walk now, and the AP that each field costs."""
        hero = hero_named(self._state, name)
        if self._why_not_act(hero):
            return {}
        state = self._state
        return {
            field: movement.ap_to_walk(state, hero, movement.steps_to(state, hero, field))
            for field in movement.moves(state, hero, stats.ap_left(state, hero))
        }

    def route(self, action: Move) -> tuple[Cell, ...]:
        hero = self.heroes[action.hero]
        assert hero.at
        return self.board.route(hero.at, action.to, hero.scuttles)

    @cached()
    def abilities(self, name: str) -> tuple[Ability, ...]:
        hero = hero_named(self._state, name)
        known = powers.powers(self._state, hero)
        return tuple(self._ability(hero, power) for power in known)

    @cached()
    def stat_card(self, name: str, ranked: bool) -> StatCard:
        """Return a side of a hero's stat card, with its numbers in play once they have moved."""
        return in_play.stat_card(self._state, name, ranked)

    def changed_numbers(self, name: str, power: Power) -> str:
        """Return those of a power's numbers that would differ from its card in a hero's hands."""
        return in_play.changed_numbers(self._state, name, power)

    def why_not_trade(self, name: str) -> str | None:
        hero = hero_named(self._state, name)
        if any(isinstance(action, Trade) and action.hero == name for action in self.legal):
            return None
        nothing = Trade(name, name, None, None)
        return self._why_not_act(hero) or items.why_not_trade(self._state, hero, nothing)

    def why_not_revive(self, name: str) -> str | None:
        hero = hero_named(self._state, name)
        return self._why_not_act(hero) or essence.why_not_revive(self._state, hero)

    @cached()
    def best_attacks(self, name: str) -> dict[int, tuple[Use, WaveOdds]]:
        """Return the surest attack that costs only AP on each wave that a hero could hurt."""
        found = [
            (use, wave)
            for ability in self.abilities(name)
            if ability.kind != "Consumable" and not ability.power.essence
            for use in dict.fromkeys(ability.aims.values())
            if (odds := self.odds(use))
            for wave in odds.waves
            if wave.harm
        ]
        found.sort(key=lambda pair: (pair[1].kill, pair[1].harm))
        return {wave.wave.id: (use, wave) for use, wave in found}

    def ability(self, name: str, power: str) -> Ability:
        return next(each for each in self.abilities(name) if each.power.name == power)

    def exploring_risks(self, name: str) -> dict[str, float]:
        """Return whom exploring here may fell, with the chance of that."""
        risks = exploring_risks(self._state, hero_named(self._state, name))
        return {victim: chance for victim, chance in risks.items() if chance}

    def follow_up(self, use: Use, slain: Collection[int]) -> follow_ups.FollowUp:
        """Return what relics and passives do if an attack slays the waves with these ids."""
        return follow_ups.of_kills(self._state, use, slain)

    def cards_set_off(self, use: Use) -> list[str]:
        """Return the relics and passives that a power without dice sets off."""
        return follow_ups.cards_set_off(self._state, use)

    def ends_defense(self, action: Use | Explore, slain: Collection[int] = ()) -> bool:
        """Return whether the demons move as soon as an action is over, if it slays these waves."""
        return action in self.legal and follow_ups.ends_defense(self._state, action, slain)

    def missed_chances(self, heroes: Sequence[str]) -> list[str]:
        """Return what these heroes plainly could and should do, here or after a free move."""
        left = []
        for name in heroes:
            free = (Move(name, field) for field, ap in self.destinations(name).items() if not ap)
            views = [self, *(view for move in free if (view := self.after(move)))]
            if rescue := next(filter(None, (view._rescue(name) for view in views)), None):
                left.append(f"{name} could use {rescue} to save the church.")
            elif any(not view.why_not_revive(name) for view in views):
                left.append(f"{name} could revive a hero.")
            elif any(view.best_attacks(name) for view in views):
                left.append(f"{name} could make an attack that does damage.")
            elif self.forecast.falls[name] >= _GRAVE_RISK and any(
                not view.forecast.falls[name] for view in views
            ):
                left.append(f"{name} could step out of the demons' reach.")
        return left

    def exposure_matters(self, figure: Figure) -> bool:
        """Return whether a wave has Armor to lose, or a card rewards exposing it all the same."""
        fresh = Wave(figure.id, figure.demon, 0, minions=figure.minions)
        return effects.is_affected(self._state, Expose(do="expose", amount=1), fresh)

    def sheltered(self, name: str) -> bool:
        return in_church(self._state, hero_named(self._state, name))

    def _rescue(self, name: str) -> str | None:
        """Return a power, whatever it costs, that makes the church less likely to fall."""
        forecast = self.forecast
        if not (risk := forecast.falls[CHURCH]):
            return None
        for use in (use for ability in self.abilities(name) for use in ability.aims.values()):
            if odds := self.odds(use):
                if any(
                    each.kill and CHURCH in forecast.targets[each.wave.id] for each in odds.waves
                ):
                    return use.power
            elif (after := self.after(use)) and after.forecast.falls[CHURCH] < risk - 1e-9:
                return use.power
        return None

    def _why_not_act(self, hero: Hero) -> str | None:
        if not self.defending:
            return self.prompt.question if self.prompt else "The game is over."
        return defense.why_not_act(self._state, hero)

    def _ability(self, hero: Hero, power: Power) -> Ability:
        state = self._state
        why_not = self._why_not_act(hero) or powers.barred(state, hero, power)
        aims: dict[Target, Use] = {}
        for target in () if why_not else powers.targets(state, hero, power):
            aims[target] = use = Use(hero.name, power.name, target)
            if power.aim == "lane" and hero.at:
                for wave in combat.struck(state, hero.at, power, target):
                    aims[field_of(state, wave)] = use
        if not aims and not why_not:
            why_not = powers.why_not_use(state, hero, Use(hero.name, power.name))
        basic, held = stats.is_basic_attack(state, hero, power), power.name in hero.items
        return Ability(
            power,
            "Basic Attack" if basic else "Consumable" if held else "Skill",
            stats.reach(state, power),
            in_play.volley(state, hero, power) if power.attack else None,
            aims,
            why_not,
        )


def _hero_view(state: Vanguard, hero: Hero) -> HeroView:
    acting, over = state.active == hero.name, hero.turn.over or hero.at is None
    return HeroView(
        card=stats.card_of(state, hero),
        seat=hero.seat,
        at=hero.at,
        status="Slain" if hero.at is None else "Done" if over else "Acting" if acting else "Ready",
        health=stats.health(state, hero),
        max_health=stats.numbers(state, hero).hp,
        ap=0 if over else stats.ap_left(state, hero),
        max_ap=stats.ap(state, hero),
        speed=stats.numbers(state, hero).speed,
        speed_left=0 if over else stats.speed_left(state, hero),
        essence=hero.essence,
        items=hero.items,
        ranked_stats=hero.ranked_stats,
        ranked_skills=hero.ranked_skills,
        why_not_act=defense.why_not_act(state, hero),
        guard=hero.guard,
        scuttles=stats.numbers(state, hero).scuttle,
        skills=tuple(it for it in powers.powers(state, hero)[1:] if it.name not in hero.items),
        standing=in_play.standing(state, hero),
    )


def _wave_view(state: Vanguard, wave: Wave) -> WaveView:
    return WaveView(
        stats.figure(state, wave),
        stats.printed(state, wave),
        state.in_force.traits(wave.demon),
        stats.wave_speed(state, wave),
        stats.demon(state, wave).range,
        stats.wave_dice(state, wave),
        stats.demon(state, wave).accuracy,
        tuple(stats.armor(state, wave, minion) for minion in wave.minions),
        stats.demon(state, wave).hp,
        state.rules.demon_powers.get(wave.demon, ()),
    )
