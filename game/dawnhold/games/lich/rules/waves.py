"""These rules set up a game, and run its waves round by round."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events, Outcome
from dawnhold.engine.deck import Deck
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.events import WaveCleared
from dawnhold.games.lich.options import LichOptions
from dawnhold.games.lich.rules.deals import stream
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.rules.player_phase import Attack, after_the_last_kill, prepare
from dawnhold.games.lich.rules.rest import rest
from dawnhold.games.lich.rules.score import DAWN
from dawnhold.games.lich.rules.summon import summon
from dawnhold.games.lich.state import Lich, tally


def deal(setup: Setup[Cards, LichOptions, None], seed: int) -> Lich:
    rules, options = setup.rules, setup.options
    health, hunter = options.difficulty_in(rules).health, rules.hunter_called(options.hunter)
    if hunter:
        hardships = options.in_force(rules.level)
        health = max(1, health + hunter.health + sum(each.health for each in hardships))
    state = Lich(
        options=options,
        rules=rules,
        deal=seed,
        rng=stream(seed, "items"),
        monster_deck=Deck.shuffled(rules.monsters, stream(seed, "monsters")),
        mentor_deck=Deck.shuffled(rules.mentors, stream(seed, "mentors")),
        armour_deck=Deck(list(rules.armour_cards)),
        health=health,
        max_health=health,
    )
    push_steps(state, NextWave())
    if hunter:
        state.items = tuple(Held(tool.name) for tool in hunter.tools)
        push_steps(state, FirstPick())
    return state


@tagged("lich.first-pick")
class FirstPick(Automatic[Lich]):
    def run(self, state: Lich, out: Events) -> None:
        rest(state, out)


@tagged("lich.next-wave")
class NextWave(Automatic[Lich]):
    def run(self, state: Lich, out: Events) -> None:
        state.wave, state.round = state.wave + 1, 0
        summon(state, out)
        _begin_round(state, out)


@tagged("lich.advance")
class Advance(Automatic[Lich]):
    """After the player phase, the monsters strike back, or the wave is cleared."""

    def run(self, state: Lich, out: Events) -> None:
        if state.monsters:
            monster_phase(state, out)
            if not state.result:
                _begin_round(state, out)
            return
        tally(state, "waves")
        out.append(WaveCleared(state.wave))
        if state.last_fight:
            reason = "The Lich is destroyed" if state.options.hunt else "Held until dawn"
            state.result = Outcome((0,), DAWN, reason=reason)
        else:
            push_steps(state, NextWave())
            rest(state, out)


def _begin_round(state: Lich, out: Events) -> None:
    prepare(state, out)
    if state.monsters:
        push_steps(state, _ATTACK, _ADVANCE)
    else:  # a trigger has already won the fight
        push_steps(state, _ADVANCE)
        after_the_last_kill(state, out)


_ATTACK, _ADVANCE = Attack(), Advance()
