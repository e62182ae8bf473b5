"""The options are what is settled before a game of Vanguard of War begins."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from dawnhold.engine.caching import cached
from dawnhold.engine.errors import OptionError
from dawnhold.engine.ladder import Ladder, LadderOptions
from dawnhold.engine.options import ONE_OR_SEVERAL, Owners, check_owners, line_up
from dawnhold.engine.text import spelling
from dawnhold.games.vanguard.cards.demon_cards import TIERS
from dawnhold.games.vanguard.cards.hero_cards import HEROES, HeroCard
from dawnhold.games.vanguard.cards.models import Cards


class VanguardOptions(LadderOptions[Cards]):
    ladder: ClassVar[Ladder] = Ladder(
        mode="crusade",
        title="Crusade",
        about="Pick four of seven heroes against a new draw of demons, and gather relics.",
    )

    crusade: Annotated[
        bool, Field(description="Play the Crusade: more heroes and demons, relics and levels.")
    ] = False
    tiers: Annotated[int, Field(ge=1, le=TIERS, description="Tiers to play, 1 to 3.")] = TIERS
    hard: Annotated[
        bool, Field(description="Hard Mode: no Hope and more Darkness, from Tier 2.")
    ] = False
    players: Annotated[int, Field(ge=1, le=HEROES, description="Players, 1 to 4.")] = 1
    owners: Owners = ()
    cast: Annotated[
        tuple[str, ...],
        Field(max_length=HEROES, description="A hero to take, if there are more than four."),
        ONE_OR_SEVERAL,
    ] = ()

    @property
    def seats(self) -> int:
        return self.players

    @property
    def hard_mode(self) -> bool:
        """Return whether Hard Mode has any effect. It changes nothing in the first Tier."""
        return self.hard and self.tiers > 1

    def owner(self, hero: int) -> int:
        return self.owners[hero] if self.owners else hero % self.players

    def heroes(self, rules: Cards) -> tuple[HeroCard, ...]:
        """Return the cast, made up to four with the first other heroes, in card order."""
        taken = line_up(self.cast, rules.heroes)[:HEROES]
        return tuple(card for card in rules.hero if card.name in taken)

    def cards_of_mode(self, rules: Cards) -> Cards:
        cards = super().cards_of_mode(rules)
        for name in self.cast:
            if (hero := spelling(name, rules.heroes)) and hero not in cards.heroes:
                raise OptionError(f"Only the Crusade has {hero}: add --crusade, or crusade=True.")
        return cards

    def check(self, rules: Cards) -> None:
        line_up(self.cast, rules.heroes)

    def cards_in_play(self, rules: Cards) -> Cards:
        """Return the cards without those of the heroes who stay at home."""
        return rules if len(rules.hero) == HEROES else _with_party(rules, self)

    @model_validator(mode="after")
    def _everyone_has_a_hero(self) -> Self:
        check_owners(self.owners, HEROES, self.players)
        return self


@cached(4)
def _with_party(rules: Cards, options: VanguardOptions) -> Cards:
    fields = {name: getattr(rules, name) for name in Cards.model_fields}
    party = options.heroes(rules)
    skills = [card for card in rules.skill if any(card.hero == hero.name for hero in party)]
    return Cards(**{**fields, "hero": party, "skill": skills})
