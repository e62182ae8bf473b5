"""Spending Soul Points: Soulranks, Talents and resurrection."""

from collections.abc import Sequence

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.lair.actions import Learn, Proceed, RankUp, Resurrect
from dawnhold.games.lair.cards.hero_cards import LAST_RANK
from dawnhold.games.lair.events import HeroReturned, RankGained, TalentLearned
from dawnhold.games.lair.rules import conditions, stats
from dawnhold.games.lair.rules.loot import add_soul_points
from dawnhold.games.lair.state import Hero, Lair, hero_named


def next_rank_price(state: Lair, hero: Hero) -> int:
    totals = state.rules.numbers.rank_totals
    return totals[hero.rank] - totals[hero.rank - 1]


def why_not_rank_up(state: Lair, hero: Hero) -> str | None:
    if hero.rank == LAST_RANK:
        return "Soulrank VII is the highest."
    if hero.ghost:
        return "A Ghost cannot rank up."
    if lower := [other.name for other in state.heroes if other.rank < hero.rank]:
        return f"{lower[0]} has a lower rank, and comes first."
    return _why_not_afford(state, next_rank_price(state, hero))


def why_not_resurrect(state: Lair, hero: Hero) -> str | None:
    if not hero.ghost:
        return f"{hero.name} is alive."
    if hero.at not in state.shrines:
        return f"{hero.name} has not reached an open Shrine."
    return _why_not_afford(state, hero.rank)


def _why_not_afford(state: Lair, price: int) -> str | None:
    if state.soul_points >= price:
        return None
    return f"It costs {price} Soul Points, and the party has {state.soul_points}."


def refusal(state: Lair, action: Action) -> str | None:
    if isinstance(action, RankUp | Resurrect):
        for hero in state.heroes:
            if hero.name == action.hero:
                asked = why_not_rank_up if isinstance(action, RankUp) else why_not_resurrect
                return asked(state, hero)
    return None


def raise_rank(state: Lair, hero: Hero, out: Events) -> None:
    add_soul_points(state, -next_rank_price(state, hero), out)
    hero.rank += 1
    out.append(RankGained(hero.name, hero.rank))


def learn(hero: Hero, talent: str, out: Events) -> None:
    hero.talents += (talent,)
    out.append(TalentLearned(hero.name, talent))


def rank_up(state: Lair, hero: Hero, out: Events) -> None:
    """Raise a hero's rank, and then ask for a Talent if one comes with it."""
    raise_rank(state, hero, out)
    if hero.rank == LAST_RANK and open_talents(state, hero, LAST_RANK):
        push_steps(state, PickTalent(hero.name))


def open_talents(state: Lair, hero: Hero, up_to: int) -> list[str]:
    """Return the Talents of this rank or less that suit the hero, and that nobody holds."""
    held = {name for other in state.heroes for name in other.talents}
    return [
        card.name
        for card in state.rules.talent
        if card.rank <= up_to and card.name not in held and stats.suits(state.rules, hero, card)
    ]


@tagged("lair.pick-talent")
class PickTalent(Decision[Lair]):
    hero: str

    def prompt(self, state: Lair) -> Prompt:
        seat = hero_named(state, self.hero).seat
        return Prompt(seat, f"{self.hero} has reached Soulrank VII. Which Talent comes with it?")

    def options(self, state: Lair) -> Sequence[Action]:
        talents = open_talents(state, hero_named(state, self.hero), LAST_RANK)
        return [Learn(self.hero, talent) for talent in talents]

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        assert isinstance(action, Learn)
        learn(hero_named(state, self.hero), action.talent, out)


def _rites(state: Lair) -> list[Resurrect | RankUp]:
    return [
        *(Resurrect(hero.name) for hero in state.heroes if not why_not_resurrect(state, hero)),
        *(RankUp(hero.name) for hero in state.heroes if not why_not_rank_up(state, hero)),
    ]


@tagged("lair.offer-rites")
class OfferRites(Automatic[Lair]):
    def run(self, state: Lair, out: Events) -> None:
        if _rites(state):
            push_steps(state, Rites())


@tagged("lair.rites")
class Rites(Decision[Lair]):
    """The choice, at the end of the Time Phase, of ranks and resurrections to pay for."""

    def prompt(self, state: Lair) -> Prompt:
        seat = hero_named(state, _rites(state)[0].hero).seat
        return Prompt(seat, f"The party has {state.soul_points} Soul Points. Spend some?")

    def options(self, state: Lair) -> Sequence[Action]:
        return [*_rites(state), Proceed()]

    def refusal(self, state: Lair, action: Action) -> str | None:
        return refusal(state, action)

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        if isinstance(action, Resurrect | RankUp):
            push_steps(state, OfferRites())
            spend = rank_up if isinstance(action, RankUp) else _resurrect
            spend(state, hero_named(state, action.hero), out)


def _resurrect(state: Lair, hero: Hero, out: Events) -> None:
    add_soul_points(state, -hero.rank, out)
    hero.ghost = False
    out.append(HeroReturned(hero.name, hero.at, stats.health(state, hero)))
    conditions.set_shields(hero, stats.sheet(state, hero).bonus.shields, out)
