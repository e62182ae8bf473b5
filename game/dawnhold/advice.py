"""The public functions that ask the bots about a position."""

from collections.abc import Iterable

from dawnhold.bots import Advice
from dawnhold.bots.chances import chance_of_winning
from dawnhold.catalog import bot_named, game_of, search_config_of
from dawnhold.engine.contract import Action, State
from dawnhold.engine.errors import IllegalActionError, OptionError, whole_number
from dawnhold.engine.rng import Rng


def advise(
    state: State, bot: str = "expert", among: Iterable[Action] | None = None, seed: int = 0
) -> Advice:
    """Return a bot's `action` and its `reason`. The bot sees only what the deciding seat may.

    `among` narrows its choice to some of the legal actions.
    """
    game = game_of(state)
    player, rng = bot_named(str(bot), game), Rng.stream(whole_number(seed), "advice")
    if state.outcome():
        raise IllegalActionError("The game is over.")
    if isinstance(among, Action | str) or not isinstance(among, Iterable | None):
        raise OptionError(f"among: should be a list of actions, not {among!r}.")
    legal = state.legal()
    wanted = legal if among is None else list(among)
    if not wanted:
        raise OptionError("among: should hold at least one action.")
    for action in wanted:
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not an action. Choose one from legal().")
    offered = set(wanted)
    if illegal := offered - set(legal):
        raise IllegalActionError(state.why_not(min(illegal, key=str)))
    return search_config_of(game).advise(player, state, rng, [it for it in legal if it in offered])


def chance(state: State, seat: int = 0) -> float:
    """Return a seat's chance of winning, from 0 to 1, if the greedy player plays on for everyone.

    It is estimated by play-outs, from what that seat can see.
    """
    config = search_config_of(game_of(state))
    return chance_of_winning(config, state.determinize(seat, 0), seat)
