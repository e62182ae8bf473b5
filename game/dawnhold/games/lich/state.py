"""This module holds the state of a game, and the functions that find and change its pieces."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from dawnhold.engine.deck import Deck
from dawnhold.engine.machine import Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.cards.models import WAVES, Cards
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster, PlayingCard
from dawnhold.games.lich.cards.powers import Powers
from dawnhold.games.lich.options import LichOptions


@dataclass(slots=True, kw_only=True)
class Lich(Machine):
    """This is a game's state. `rng` rolls for items, and all other chance comes from `deal`."""

    options: LichOptions
    rules: Cards
    deal: int
    """The deal's number is a secret, since it foretells every die."""

    monster_deck: Deck[PlayingCard]
    """This deck is the four piles as one: each wave takes the next card for each column."""
    mentor_deck: Deck[PlayingCard]
    armour_deck: Deck[PlayingCard]
    health: int
    max_health: int

    wave: int = 0
    round: int = 0
    """Rounds count from 1 in each wave."""
    monsters: tuple[Monster, ...] = ()
    """These monsters are still standing, from the left."""
    dice: tuple[Die, ...] = ()
    """These are the unspent attack dice, or the reserve between player phases."""
    items: tuple[Held, ...] = ()
    loot: tuple[PlayingCard, ...] = ()
    guard: int = 0
    """Items take this much damage off this round's monster phase."""
    defeated_this_round: bool = False
    healing_limit: int | None = None
    """Items heal no higher than this, the health before this wave's last monster phase."""
    dice_made: int = 0
    tally: dict[str, int] = field(default_factory=dict)
    """The tally counts rounds, kills and the like, for the score and the result screen."""

    offers: tuple[str, ...] = ()
    """The Hunt offers these items now, in place of `loot`."""
    offered: tuple[str, ...] = ()
    """The Hunt has offered all these items, and never does so twice."""
    curse: str | None = None
    next_curse: str | None = None

    # The rest concern this round, and are kept only while some power needs them.
    spent: tuple[int, ...] = ()
    """These faces have been spent on armour."""
    kept: tuple[int, ...] = ()
    """The dice with these ids came from the reserve."""
    crafted: tuple[int, ...] = ()
    """The dice with these ids were added or changed after the roll."""
    fired: tuple[str, ...] = ()
    """A trigger's key is here once for each time that it has fired."""

    @property
    def powers(self) -> Powers:
        """Return the powers of the hunter, the hardships, the curse and the face-up items."""
        return self.rules.fixed_powers or self.rules.powers(
            self.options.hunter,
            self.options.level,
            self.curse,
            tuple([held.name for held in self.items if not held.face_down]),
        )

    @property
    def fights(self) -> int:
        """Return the number of the last wave. In the Hunt, that is the fight with the Lich."""
        return WAVES + self.options.hunt

    @property
    def last_fight(self) -> bool:
        return self.wave == self.fights

    @property
    def dice_matter(self) -> bool:
        """Return whether a die could still be of use. The Hunt carries none to the next fight."""
        return bool(self.monsters) or not (self.options.hunt or self.last_fight)

    @property
    def _seats(self) -> int:
        return self.options.seats

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng, self.deal = Rng(rng.next()), rng.next()
        for deck in (self.monster_deck, self.mentor_deck, self.armour_deck):
            deck.redeal(self.rng)


def tally(state: Lich, what: str, amount: int = 1) -> None:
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


def turn_die(state: Lich, die: Die, face: int) -> Die:
    turned = Die(die.id, face)
    state.dice = tuple(turned if each == die else each for each in state.dice)
    return turned


def remove_die(state: Lich, die: Die) -> None:
    place = state.dice.index(die)
    state.dice = state.dice[:place] + state.dice[place + 1 :]


def worn_by(monsters: Iterable[Monster]) -> list[tuple[Monster, Armour]]:
    """Return each armour card of these monsters, with its wearer."""
    return [(monster, armour) for monster in monsters for armour in monster.armour]
