"""This module sets a game up, and runs its Tiers and rounds."""

from dawnhold.engine.caching import cached
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.deck import Deck
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.models import Cards, Omen
from dawnhold.games.vanguard.events import PhaseBegan, TierBegan, TierWon
from dawnhold.games.vanguard.options import VanguardOptions
from dawnhold.games.vanguard.rules import crusade, effects, event_decks
from dawnhold.games.vanguard.rules.camp import MakeCamp
from dawnhold.games.vanguard.rules.damage import check_game_over
from dawnhold.games.vanguard.rules.defense import begin_defense, tier_is_won
from dawnhold.games.vanguard.rules.items import Restock
from dawnhold.games.vanguard.rules.onslaught import hero_health, onslaught
from dawnhold.games.vanguard.rules.spawning import flight, spawn_waves
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Hero, Vanguard, recount


def deal(setup: Setup[Cards, VanguardOptions, Board], seed: int) -> Vanguard:
    rules: Cards = setup.rules
    state = Vanguard(
        options=setup.options,
        rules=rules,
        board=setup.board,
        rng=Rng.stream(seed, "vanguard"),
        heroes=[
            Hero(card.name, setup.options.owner(n), setup.board.church)
            for n, card in enumerate(rules.hero)
        ],
        lanes=[[] for _ in setup.board.lanes],
        abominations=Deck(list(range(len(rules.spawn)))),
        exploration=Deck(_exploration_cards(rules).copy()),
        hope=Deck([card.name for card in rules.hope]),
        darkness=Deck([card.name for card in rules.darkness]),
    )
    if setup.options.crusade:
        state.kinds, state.overlords = crusade.enemies(rules, setup.options, seed)
        absent = {*rules.abominations} - {*state.kinds}
        for deck in (state.hope, state.darkness):
            deck.cards = [
                name for name in deck.cards if not _is_only_for(rules.omens[name], absent)
            ]
    _prepare_tier(state, 1)
    return state


def _is_only_for(omen: Omen, demons: set[str]) -> bool:
    return bool(omen.modify) and all(change.who in demons for change in omen.modify)


@cached(1)
def _exploration_cards(rules: Cards) -> list[str]:
    return [card.name for card in rules.exploration for _ in range(card.copies)]


@tagged("vanguard.begin-tier")
class BeginTier(Automatic[Vanguard]):
    tier: int

    def run(self, state: Vanguard, out: Events) -> None:
        state.tier, state.round, state.waves_drawn, state.toll = self.tier, 0, 0, 0
        recount(state)
        state.overlord_drawn = state.overlord_slain = False
        for deck in (state.abominations, state.exploration, state.hope, state.darkness):
            deck.reshuffle(state.rng)
        out.append(TierBegan(self.tier))
        if state.tables.crusade:
            crusade.lay_sites(state, out)
        effects.fire(state, "tier", Play(""), out)
        push_steps(state, NextRound())


@tagged("vanguard.next-round")
class NextRound(Automatic[Vanguard]):
    """This step runs Spawning, Onslaught and Defense, and repeats until the Tier is won."""

    def run(self, state: Vanguard, out: Events) -> None:
        if tier_is_won(state):
            _regroup(state, out)
            return
        push_steps(state, self)
        state.round += 1
        _spawning(state, out)
        if not check_game_over(state, out) and not state.overlord_slain:
            out.append(PhaseBegan(state.round, "Onslaught"))
            onslaught(state, out)
        if not state.result and not tier_is_won(state):
            begin_defense(state, out)


def _spawning(state: Vanguard, out: Events) -> None:
    out.append(PhaseBegan(state.round, "Spawning"))
    event_decks.expire(state, out)
    if state.overlord_slain:
        flight(state, out)
        return
    event_decks.draw_omens(state, out)
    if not check_game_over(state, out) and not state.overlord_slain:
        spawn_waves(state, out)


def _regroup(state: Vanguard, out: Events) -> None:
    """Heal all between Tiers. Essence, Ascension, upgrades and consumables are kept."""
    event_decks.expire(state, out, lasting_too=True)
    for hero in state.heroes:
        hero.at, hero.damage, hero.guard = state.board.church, 0, 0
    state.devices = ()
    state.church_damage, state.ward, state.taunter, state.searched = 0, 0, None, ()
    out.append(TierWon(state.tier, tuple(hero_health(state).items())))
    _prepare_tier(state, state.tier + 1)


def _prepare_tier(state: Vanguard, tier: int) -> None:
    camp = [MakeCamp(tier)] if state.tables.crusade else []
    push_steps(state, *[Restock(hero.name) for hero in state.heroes], *camp, BeginTier(tier))
