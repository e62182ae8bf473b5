"""The pieces of a game of Lich's Horde, and ways of finding them."""

from dataclasses import dataclass, field
from itertools import count

from dawnhold.engine.deck import Deck
from dawnhold.engine.machine import Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster, PlayingCard
from dawnhold.games.lich.options import LichOptions


@dataclass(slots=True, kw_only=True)
class Lich(Machine):
    """`rng` rolls for items alone. All other chance comes from the streams of `deal`."""

    options: LichOptions
    rules: Cards
    deal: int
    """A secret, since it foretells every die."""

    monster_deck: Deck[PlayingCard]
    """The four piles as one: each wave takes the next card for each column."""
    mentor_deck: Deck[PlayingCard]
    armour_deck: Deck[PlayingCard]
    health: int
    max_health: int

    wave: int = 0
    round: int = 0
    """Counted from 1 in each wave."""
    monsters: tuple[Monster, ...] = ()
    """Those still standing, from the left."""
    dice: tuple[Die, ...] = ()
    """The unspent attack dice; between player phases, the reserve."""
    items: tuple[Held, ...] = ()
    loot: tuple[PlayingCard, ...] = ()
    guard: int = 0
    """Damage that items take off this round's monster phase."""
    defeated_this_round: bool = False
    healing_limit: int | None = None
    """Health before this wave's last monster phase. Items heal no higher."""
    dice_made: int = 0
    tally: dict[str, int] = field(default_factory=dict)
    """The game's story in numbers."""

    @property
    def _seats(self) -> int:
        return self.options.seats

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng, self.deal = Rng(rng.next()), rng.next()
        for deck in (self.monster_deck, self.mentor_deck, self.armour_deck):
            deck.redeal(self.rng)


def note(state: Lich, what: str, amount: int = 1) -> None:
    state.tally[what] = state.tally.get(what, 0) + amount


def find_armour(state: Lich, card: PlayingCard | None) -> tuple[Monster, Armour] | None:
    for monster in state.monsters:
        for armour in monster.armour:
            if armour.card == card:
                return monster, armour
    return None


def put_monster(state: Lich, monster: Monster) -> Monster:
    """Stand a monster in its column, in place of its former self."""
    state.monsters = tuple([monster if m.column == monster.column else m for m in state.monsters])
    return monster


def add_dice(state: Lich, faces: tuple[int, ...]) -> tuple[Die, ...]:
    new = tuple(map(Die, count(state.dice_made + 1), faces))
    state.dice_made += len(new)
    state.dice += new
    return new


def remove_die(state: Lich, die: Die) -> None:
    place = state.dice.index(die)
    state.dice = state.dice[:place] + state.dice[place + 1 :]
