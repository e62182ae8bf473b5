"""Before each Tier of a Crusade the heroes make camp. They take a relic, and then spend Essence."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.vanguard.actions import BreakCamp, Buy, Fortify, TakeRelic, Upgrade
from dawnhold.games.vanguard.events import Bought, CampMade
from dawnhold.games.vanguard.rules import essence, relics, stats
from dawnhold.games.vanguard.rules.items import equip
from dawnhold.games.vanguard.rules.paying import cannot_pay, pay_essence
from dawnhold.games.vanguard.state import Vanguard, hero_named


def prices(state: Vanguard) -> tuple[int, int]:
    """Return the Essence that a consumable costs, and that 1 HP for the church costs."""
    assert state.rules.crusade
    numbers, more = state.rules.crusade, state.in_force.bonus("prices", "heroes")
    return max(1, numbers.ware_essence + more), max(1, numbers.wall_essence + more)


def alms_left(state: Vanguard) -> int:
    """Return the shared Essence that is left at an open market."""
    return next((step.alms for step in state.steps if isinstance(step, Market)), 0)


@tagged("vanguard.make-camp")
class MakeCamp(Automatic[Vanguard]):
    tier: int
    """This Tier comes next."""

    def run(self, state: Vanguard, out: Events) -> None:
        assert state.rules.crusade
        offer, wares, alms = relics.draw(state, state.rules.crusade.relics_offered), [], 0
        if self.tier > 1:
            state.exploration.reshuffle(state.rng)
            cards = dict.fromkeys(state.exploration.cards)
            wares = [name for name in cards if name in state.rules.items]
            alms = state.rules.crusade.alms
        market = Market(self.tier, tuple(wares[: state.rules.crusade.wares]), alms)
        out.append(CampMade(self.tier, offer, market.wares))
        if offer:
            push_steps(state, PickRelic(offer, market))
        else:
            market.open(state)


@tagged("vanguard.market")
class Market(Decision[Vanguard]):
    """The heroes buy and upgrade until they break camp. Wares stay in the deck until bought."""

    tier: int
    wares: tuple[str, ...]
    alms: int = 0
    """This much shared Essence is left. It pays for wares and walls before a hero's own does."""

    def own_share(self, price: int) -> int:
        """Return the part of a price that the alms leave for the buyer to pay."""
        return max(0, price - self.alms)

    def open(self, state: Vanguard) -> None:
        """Ask what the heroes buy, unless they can pay for nothing."""
        if len(self.options(state)) > 1:
            push_steps(state, self)

    def prompt(self, state: Vanguard) -> Prompt:
        return Prompt(0, f"What do the heroes buy before Tier {self.tier}?")

    def options(self, state: Vanguard) -> list[Action]:
        found: list[Action] = []
        ware, wall = map(self.own_share, prices(state))
        for hero in state.heroes:
            found += [Buy(hero.name, card) for card in self.wares if hero.essence >= ware]
            found += [Fortify(hero.name)] * (hero.essence >= wall)
        return [*found, *essence.upgrades(state), BreakCamp()]

    def refusal(self, state: Vanguard, action: Action) -> str | None:
        if not isinstance(action, Buy | Fortify | Upgrade) or action.hero not in state.rules.heroes:
            return None
        hero = hero_named(state, action.hero)
        if isinstance(action, Upgrade):
            return essence.why_not_upgrade(state, hero, action.card)
        price = prices(state)[isinstance(action, Fortify)]
        if self.alms and hero.essence < self.own_share(price):
            return (
                f"It takes {price} Essence."
                f" The alms have {self.alms}, and {hero.name} has {hero.essence}."
            )
        return cannot_pay(state, hero, 0, self.own_share(price))

    def resolve(self, state: Vanguard, action: Action, out: Events) -> None:
        if not isinstance(action, Buy | Fortify | Upgrade):
            return
        if isinstance(action, Upgrade):
            push_steps(state, self)
            essence.upgrade(state, action, out)
            return
        hero, price = hero_named(state, action.hero), prices(state)[isinstance(action, Fortify)]
        sold = action.card if isinstance(action, Buy) else None
        wares = tuple(card for card in self.wares if card != sold)
        push_steps(state, Market(self.tier, wares, max(0, self.alms - price)))
        out.append(Bought(hero.name, sold))
        pay_essence(hero, self.own_share(price), out)
        if sold:
            state.exploration.cards.remove(sold)
            equip(state, hero, sold, out, may_refuse=False)
        else:
            state.walls += 1
            stats.restate(state, out)


@tagged("vanguard.pick-relic")
class PickRelic(Decision[Vanguard]):
    relics: tuple[str, ...]
    market: Market

    def prompt(self, state: Vanguard) -> Prompt:
        return Prompt(0, f"Which relic do the heroes take into Tier {self.market.tier}?")

    def options(self, state: Vanguard) -> list[TakeRelic]:
        return [TakeRelic(name) for name in self.relics]

    def resolve(self, state: Vanguard, action: Action, out: Events) -> None:
        assert isinstance(action, TakeRelic)
        relics.take(state, action.relic, out)
        self.market.open(state)
