"""The list of games and bots, and their look-up by name."""

from dawnhold.bots import Bot, random_bot
from dawnhold.bots.citadel import search_config as citadel
from dawnhold.bots.expert import Expert
from dawnhold.bots.lair import search_config as lair
from dawnhold.bots.lich import search_config as lich
from dawnhold.bots.search_config import SearchConfig
from dawnhold.bots.vanguard import search_config as vanguard
from dawnhold.bots.zones import search_config as zones
from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import SKILLS, Game
from dawnhold.engine.match import Match
from dawnhold.engine.text import did_you_mean, listed, plain

_SEARCH_CONFIGS: tuple[SearchConfig, ...] = (
    vanguard.SEARCH_CONFIG,
    lich.SEARCH_CONFIG,
    citadel.SEARCH_CONFIG,
    zones.SEARCH_CONFIG,
    lair.SEARCH_CONFIG,
)
GAMES: dict[str, Game] = {config.game.name: config.game for config in _SEARCH_CONFIGS}
BOTS = ("random", "greedy", "expert")


def game_named(name: str) -> Game:
    if game := GAMES.get(plain(name)):
        return game
    help_ = did_you_mean(name, GAMES) or f" The games are {listed(GAMES)}."
    raise OptionError(f'There is no game called "{name}".{help_}')


def game_of(state: object) -> Game:
    """Return the game that a position belongs to."""
    for game in GAMES.values():
        if isinstance(state, game.state):
            return game
    raise OptionError(f"state: should be a match's `state`, not a {type(state).__name__}.")


def search_config_of(game: Game) -> SearchConfig:
    return next(config for config in _SEARCH_CONFIGS if config.game.name == game.name)


def bot_named(name: str, game: Game, budget: int | None = None) -> Bot:
    """Return a game's bot of that name. `budget` is the expert's steps for each decision."""
    config = search_config_of(game)
    shared: tuple[Bot, ...] = (random_bot, config.greedy, Expert(config, budget or config.budget))
    bots = {**dict(zip(BOTS, shared, strict=True)), **config.styles}
    if bot := bots.get(plain(name)):
        return bot
    raise OptionError(f'There is no bot called "{name}". The bots are {listed(bots)}.')


def bot_of_seat(match: Match, seat: int) -> str:
    """Return the name of the bot that plays a computer's seat. A partner is always greedy."""
    if seat and (rival := match.setup.rival):
        return rival.plays
    return SKILLS[match.players[seat].skill] if match.setup.game.opposed else "greedy"
