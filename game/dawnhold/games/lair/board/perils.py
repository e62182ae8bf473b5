"""A quest's own dangers, as data: a peril that strikes marked areas, and the dragon's sleep."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Data, Name
from dawnhold.games.lair.cards.effect_types import SIGHT, Amount, Hindrance, Small
from dawnhold.games.lair.cards.story_effect_types import Token


class _Peril(Data):
    """At the end of each round, every figure in a marked area suffers `wounds` and `fire`."""

    name: Name
    wounds: Small = 0
    fire: Small = 0
    leaves: Hindrance | None = None
    """The hindrance that appears in each area that is struck."""


class Gaze(_Peril):
    """Marks straight lines of `reach` areas from each of the `tokens`, until that is resolved."""

    do: Literal["gaze"]
    tokens: Annotated[tuple[Token, ...], Field(min_length=1)]
    reach: Annotated[int, Field(ge=1, le=SIGHT)] = 2
    source: Name = "source"
    """What the peril's rule calls each of the tokens."""


class Collapse(_Peril):
    """Marks the area in which most heroes began the round."""

    do: Literal["collapse"]


class Flood(_Peril):
    """Spreads `speed` steps a round from a `token`, once that is resolved. It spares flyers."""

    do: Literal["flood"]
    token: Token
    speed: Amount = 1


Peril = Annotated[Gaze | Collapse | Flood, Field(discriminator="do")]


class Slumber(Data):
    """The noise that the sleeping dragon can bear, and how much of it each deed makes."""

    noise: Amount
    noise_per_hero: Small = 0
    combat: Small = 1
    dash: Small = 1
    force: Small = 3
    """The noise of forcing a chest or a door."""
