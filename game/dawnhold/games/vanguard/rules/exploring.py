"""A hero explores a Ruin to draw an Exploration card, or to take the prize shown there."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.games.vanguard.actions import Choose
from dawnhold.games.vanguard.events import CardFound, Explored, PrizeTaken
from dawnhold.games.vanguard.rules import effects, relics, stats
from dawnhold.games.vanguard.rules.items import equip
from dawnhold.games.vanguard.rules.paying import cannot_pay, spend
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, in_church


def why_not_explore(state: Vanguard, hero: Hero) -> str | None:
    if in_church(state, hero):
        return "Only a Ruin can be explored."
    return why_empty(state, hero.at) or cannot_pay(state, hero, 1)


def why_empty(state: Vanguard, ruin: Cell | None) -> str | None:
    """Return why a Ruin has nothing to find, or None if it has something."""
    if ruin in state.searched:
        return "This Ruin has been searched this Tier."
    if state.tables.crusade and all(site.at != ruin for site in state.sites):
        return "There is nothing to find in this Ruin."
    return None


def unexplored(state: Vanguard, ruins: set[Cell]) -> set[Cell]:
    """Return those of some Ruins that can still be explored."""
    if state.tables.crusade:
        return ruins.intersection([site.at for site in state.sites])
    return ruins.difference(state.searched)


def prize_at(state: Vanguard, ruin: Cell | None) -> str | None:
    """Return the prize or the relic that is shown on a Ruin, if there is one."""
    return next((site.prize for site in state.sites if site.at == ruin), None)


def _take_prize(state: Vanguard, hero: Hero, ruin: Cell, prize: str, out: Events) -> None:
    assert state.rules.crusade
    state.prizes_taken += 1
    state.toll += state.rules.crusade.prize_toll
    out.append(PrizeTaken(hero.name, ruin, prize))
    stats.restate(state, out)
    if prize in state.rules.relics:
        relics.take(state, prize, out)
    else:
        effects.resolve(state, state.rules.prizes[prize].effects, Play(prize, hero), out)
    effects.fire(state, "explore", Play(prize, hero), out)


def explore(state: Vanguard, hero: Hero, out: Events) -> None:
    assert hero.at
    spend(hero, 1, out)
    state.searched += (hero.at,)
    if state.sites:
        prize = prize_at(state, hero.at)
        state.sites = tuple(site for site in state.sites if site.at != hero.at)
        if prize:
            _take_prize(state, hero, hero.at, prize, out)
            return
    out.append(Explored(hero.name, hero.at))
    draws = range(stats.card_of(state, hero).passive.draw)
    cards = tuple(card for _ in draws if (card := state.exploration.draw(state.rng)))
    choice = PickCard(hero.name, cards)
    if len(set(cards)) > 1:
        push_steps(state, choice)
    elif cards:
        choice.resolve(state, Choose(hero.name, cards[0]), out)


@tagged("vanguard.pick-card")
class PickCard(Decision[Vanguard]):
    """A hero who draws several cards resolves one and discards the rest."""

    hero: str
    cards: tuple[str, ...]

    def prompt(self, state: Vanguard) -> Prompt:
        question = f"{self.hero} sees {len(self.cards)} cards. Which one comes true?"
        return Prompt(hero_named(state, self.hero).seat, question)

    def options(self, state: Vanguard) -> list[Choose]:
        return [Choose(self.hero, card) for card in dict.fromkeys(self.cards)]

    def resolve(self, state: Vanguard, action: Action, out: Events) -> None:
        assert isinstance(action, Choose)
        passed_over = list(self.cards)
        passed_over.remove(action.card)
        for name in passed_over:
            state.exploration.discard(name)
        hero, card = hero_named(state, self.hero), state.rules.finds[action.card]
        out.append(CardFound(hero.name, card.name, tuple(passed_over)))
        if card.kind == "consumable":
            equip(state, hero, card.name, out, may_refuse=True)
        else:
            effects.resolve(state, card.effects, Play(card.name, hero), out)
            state.exploration.discard(card.name)
        if state.in_force.stirring:
            effects.fire(state, "explore", Play(card.name, hero), out)
