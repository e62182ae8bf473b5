"""The one list of games, each with its greedy player."""

from dataclasses import dataclass

from dawnhold.bots import Bot, citadel, lair, lich, random_bot, vanguard, zones
from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import Game
from dawnhold.engine.words import did_you_mean, listed, plain
from dawnhold.games.citadel import CITADEL
from dawnhold.games.lair import LAIR
from dawnhold.games.lich import LICH
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.zones import ZONES


@dataclass(frozen=True)
class Listing:
    game: Game
    greedy: Bot


_LISTINGS = (
    Listing(VANGUARD, vanguard.greedy),
    Listing(LICH, lich.greedy),
    Listing(CITADEL, citadel.greedy),
    Listing(ZONES, zones.greedy),
    Listing(LAIR, lair.greedy),
)
GAMES = {listing.game.name: listing.game for listing in _LISTINGS}
BOTS = ("random", "greedy")


def game_named(name: str) -> Game:
    if game := GAMES.get(plain(name)):
        return game
    help_ = did_you_mean(name, GAMES) or f" The games are {listed(GAMES)}."
    raise OptionError(f'There is no game called "{name}".{help_}')


def bot_named(name: str, game: Game) -> Bot:
    greedy = next(listing.greedy for listing in _LISTINGS if listing.game.name == game.name)
    if bot := dict(zip(BOTS, (random_bot, greedy), strict=True)).get(plain(name)):
        return bot
    raise OptionError(f'There is no bot called "{name}". The bots are {listed(BOTS)}.')
