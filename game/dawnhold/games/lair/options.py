"""What is settled before a quest begins."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from dawnhold.engine.options import ONE_OR_SEVERAL, Options, Owners, check_owners, line_up
from dawnhold.games.lair.cards.models import FEWEST, MOST, Cards, Difficulty
from dawnhold.games.lair.party import FIRST_QUEST, LAST_QUEST, QUESTS, Party


def _lower_case(given: object) -> object:
    return given.lower() if isinstance(given, str) else given


class LairOptions(Options[Cards]):
    quest: Annotated[
        int, Field(ge=FIRST_QUEST, le=LAST_QUEST, description="The quest, 8 to 11.")
    ] = FIRST_QUEST
    heroes: Annotated[int, Field(ge=FEWEST, le=MOST, description="Heroes, 2 to 5.")] = FEWEST
    cast: Annotated[
        tuple[str, ...],
        Field(max_length=MOST, description="A hero to take, by name. Others fill the party."),
        ONE_OR_SEVERAL,
    ] = ()
    difficulty: Annotated[
        Difficulty,
        Field(description="How strong the enemies are. A stored campaign keeps its own."),
        BeforeValidator(_lower_case),
    ] = "normal"
    whelp: Annotated[bool, Field(description="Fight the Whelp in place of Vastaryous.")] = False
    outfit: Annotated[
        bool, Field(description="Share out the treasure, shop and take your places yourself.")
    ] = False
    campaign: Annotated[
        bool, Field(description="Begin a campaign: the party goes on to the next quest.")
    ] = False
    party: Annotated[
        tuple[Party, ...],
        Field(max_length=1, description="A campaign to go on with: its name, or its file."),
    ] = ()
    players: Annotated[int, Field(ge=1, le=MOST, description="Players, 1 to 5.")] = 1
    owners: Owners = ()

    @property
    def seats(self) -> int:
        return self.players

    @property
    def size(self) -> int:
        """Return how many heroes set out."""
        return len(self.party[0].heroes) if self.party else max(self.heroes, len(self.cast))

    @property
    def in_campaign(self) -> bool:
        return self.campaign or bool(self.party)

    def board(self) -> str:
        return QUESTS[self.party[0].quest if self.party else self.quest]

    def owner(self, hero: int) -> int:
        return self.owners[hero] if self.owners else hero % self.players

    def names(self, rules: Cards) -> list[str]:
        """Return the heroes, in seat order."""
        if self.party:
            return [hero.name for hero in self.party[0].heroes]
        return line_up(self.cast, rules.heroes)[: self.size]

    def check(self, rules: Cards) -> None:
        line_up(self.cast, rules.heroes)

    @model_validator(mode="before")
    @classmethod
    def _campaign_keeps_its_difficulty(cls, given: Any) -> Any:
        match given:
            case {"party": [Party() as party]}:
                return {"difficulty": party.difficulty, **given}
        return given

    @model_validator(mode="after")
    def _everyone_has_a_hero(self) -> Self:
        check_owners(self.owners, self.size, self.players)
        return self
