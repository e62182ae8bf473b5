"""The view holds all that the player may know, worked out for a table."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dawnhold.engine.deck import Deck
from dawnhold.engine.view import SeatView
from dawnhold.games.lich.actions import EndRound, Recover, Strike, UseItem
from dawnhold.games.lich.cards import wording
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import Figure, MentorCard
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster, PlayingCard
from dawnhold.games.lich.cards.powers import Marks, Reading
from dawnhold.games.lich.rules import combat, dice, items, reserve, score
from dawnhold.games.lich.rules.monster_phase import damage_of, dread
from dawnhold.games.lich.rules.player_phase import Attack
from dawnhold.games.lich.rules.rest import ChooseHealing, ChooseLoot, may_turn_down, on_offer
from dawnhold.games.lich.state import Lich, find_armour
from dawnhold.games.lich.view import forecast, next_curse
from dawnhold.games.lich.view.forecast import Healing, Preview, RoundCost
from dawnhold.games.lich.view.sources import sources

Stage = Literal["attack", "reserve", "loot", "heal", "over"]
_STAGES: dict[type, Stage] = {
    Attack: "attack",
    reserve.ChooseReserve: "reserve",
    ChooseLoot: "loot",
    ChooseHealing: "heal",
}


@dataclass(frozen=True, slots=True)
class ItemView:
    held: Held
    card: Gear
    uses: tuple[UseItem, ...]
    """These are the item's legal uses. `card.aim` says which of their fields the player chooses."""
    why_not: str | None


@dataclass(frozen=True, slots=True)
class Pile:
    unseen: tuple[PlayingCard, ...]
    """The deck's cards are sorted by rank and suit, to hide the order in which they will come."""
    discards: tuple[PlayingCard, ...]


class View(SeatView[Lich]):
    def __init__(self, masked: Lich, seat: int) -> None:
        super().__init__(masked, seat)
        self.rules = masked.rules
        self.difficulty = masked.options.difficulty_in(masked.rules)
        self.stage: Stage = "over" if masked.result else _STAGES[type(masked.steps[-1])]
        self.wave, self.round = masked.wave, masked.round
        self.health, self.max_health = masked.health, masked.max_health
        self.monsters, self.dice, self.loot = masked.monsters, masked.dice, masked.loot
        self.reserve_size = (
            reserve.reserve_size(masked) if self.stage == "attack" else masked.powers.reserve
        )
        self.monster_deck = _pile(masked.monster_deck)
        self.mentor_deck = _pile(masked.mentor_deck)
        self.armour_deck = _pile(masked.armour_deck)
        self.keywords = wording.keywords(masked.rules, masked.powers)
        self.score, self.story = score.score(masked), score.story(masked)
        self.powers = masked.powers
        self.fights, self.guard = masked.fights, masked.guard
        self.offers = tuple(on_offer(masked)) if self.stage == "loot" else ()
        self.may_turn_down = tuple(may_turn_down(masked))
        self.sources = sources(masked.rules)

        # The Hunt. In the rulebook's game these are all None, 0 or empty.
        self.hunter = masked.rules.hunter_called(masked.options.hunter)
        self.level = masked.options.level
        self.hardships = tuple(masked.options.in_force(masked.rules.level))
        self.curse, self.next_curse = masked.curse, masked.next_curse
        self.dread, self.dread_begins = dread(masked), masked.rules.dread_begins(masked.powers)

    # Cards. These take any piece, so they also serve one that an event carries.

    def monster_card(self, monster: Monster) -> Figure:
        return self.rules.figures[monster.card]

    def mentor_card(self, monster: Monster) -> MentorCard | None:
        return self.rules.mentors[monster.mentor.card] if monster.mentor else None

    def damage(self, monster: Monster) -> int:
        """Return what the monster deals in this round's monster phase, before any guard."""
        return damage_of(self._state, [monster])[0]

    def monster_text(self, monster: Monster) -> str:
        return wording.monster_text(self.rules, monster, self.damage(monster))

    def card_name(self, card: PlayingCard) -> str:
        """Return a card's name, such as "Ghoul ♥" or "Brittle 9♠"."""
        if kind := self.rules.figures.get(card) or self.rules.mentors.get(card):
            return f"{kind.name} {str(card)[-1]}"
        return f"{'Durable' if card.rank in self.rules.armour.durable else 'Brittle'} {card}"

    # Attacking

    @cached_property
    def readings(self) -> dict[Die, Reading]:
        """Return what each die in hand would do to armour, and which cards make it so."""
        return dict(zip(self.dice, dice.readings(self._state), strict=True))

    @cached_property
    def marks(self) -> dict[Die, Marks]:
        """Return each die's marks, such as "paired", among those that some power asks for."""
        asked = self._state.powers.marks - {"any"}
        marked = zip(self.dice, dice.marks(self._state), strict=True)
        return {die: earned & asked for die, earned in marked}

    def find_armour(self, card: PlayingCard | None) -> tuple[Monster, Armour] | None:
        return find_armour(self._state, card)

    def target_monster(self, action: Strike | UseItem) -> Monster | None:
        column = action.column if isinstance(action, UseItem) else None
        return next((each for each in self.monsters if each.column == column), None)

    def lock(self, armour: Armour) -> combat.Lock | None:
        found = self.find_armour(armour.card)
        return combat.lock(self._state, *found) if found else None

    def targets(self, die: Die) -> dict[PlayingCard, Strike]:
        """Return the armour that this die can be spent on, with the strike for each."""
        return {a.armour: a for a in self.legal if isinstance(a, Strike) and a.die == die}

    def preview(self, action: Strike | UseItem) -> Preview | None:
        """Return what the action would do, or None if it is not legal."""
        return forecast.preview(self._state, action) if action in self.legal else None

    @cached_property
    def items(self) -> tuple[ItemView, ...]:
        return tuple(self._item(held) for held in self._state.items)

    # Ending the round

    @cached_property
    def cost(self) -> RoundCost:
        return forecast.round_cost(self._state)

    @cached_property
    def auto_reserve(self) -> tuple[Die, ...] | None:
        """Return the dice that ending the round would keep, or None if it would ask."""
        return next_curse.unasked_reserve(self._state)

    def end_round(self, marked: Iterable[Die] = ()) -> EndRound:
        """Return the action that ends the round with these dice kept, and then the best."""
        if len(self.dice) <= self.reserve_size:
            return EndRound()
        if keep := set(marked) & set(self.dice):
            return EndRound(next_curse.filled_reserve(self._state, keep))
        if self.auto_reserve and self.auto_reserve != reserve.obvious_reserve(self._state):
            return EndRound(self.auto_reserve)
        return EndRound()

    def reserve_warning(self, kept: Iterable[Die]) -> str | None:
        """Return a sentence on what the next round's curse will do to these kept dice, if any."""
        return next_curse.reserve_warning(self._state, kept)

    def good_left(self, reserved: Collection[Die] = ()) -> str | None:
        """Return a plainly good move that ending the round would pass up, if there is one."""
        if self.stage != "attack":
            return None
        return next(forecast.good_left(self._state, reserved), None)

    # Resting

    def healing(self, turn_down: Iterable[str] = ()) -> Healing:
        """Return the action that turns these items down, with its exact odds."""
        chosen = set(turn_down)
        names = tuple(name for name in self.may_turn_down if name in chosen)
        return forecast.healing(self._state, Recover(names))

    def _item(self, held: Held) -> ItemView:
        card = self.rules.items[held.name]
        uses = tuple(a for a in self.legal if isinstance(a, UseItem) and a.item == held.name)
        why_not = items.why_unusable(self._state, held)
        if self.stage != "attack" and held.ready and card.effect:
            why_not = "Items are used while you attack."
        return ItemView(held, card, uses, why_not)


def _pile(deck: Deck[PlayingCard]) -> Pile:
    return Pile(tuple(sorted(deck.cards)), tuple(deck.discards))
