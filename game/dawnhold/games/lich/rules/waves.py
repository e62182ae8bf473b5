"""These rules set up a game, and run its waves round by round."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events, Outcome
from dawnhold.engine.deck import Deck
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.games.lich.cards.models import WAVES, Cards
from dawnhold.games.lich.events import WaveCleared
from dawnhold.games.lich.options import LichOptions
from dawnhold.games.lich.rules.deals import stream
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.rules.player_phase import Attack, prepare
from dawnhold.games.lich.rules.rest import rest
from dawnhold.games.lich.rules.score import DAWN
from dawnhold.games.lich.rules.summon import summon
from dawnhold.games.lich.state import Lich, tally


def deal(setup: Setup[Cards, LichOptions, None], seed: int) -> Lich:
    rules = setup.rules
    health = setup.options.level(rules).health
    state = Lich(
        options=setup.options,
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
    return state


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
        if state.wave == WAVES:
            state.result = Outcome((0,), DAWN, reason="Held until dawn")
        else:
            push_steps(state, NextWave())
            rest(state, out)


def _begin_round(state: Lich, out: Events) -> None:
    prepare(state, out)
    push_steps(state, _ATTACK, _ADVANCE)


_ATTACK, _ADVANCE = Attack(), Advance()
