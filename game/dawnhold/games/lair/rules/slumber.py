"""The sleeping dragon, and the noise that wakes her."""

from dawnhold.engine.contract import Events
from dawnhold.games.lair.events import NoiseMade
from dawnhold.games.lair.state import Hero, Lair


def limit(state: Lair) -> int:
    """Return the noise at which she wakes. It is 0 if she is awake, or noise cannot wake her."""
    slumber = state.board.quest.slumber
    if not slumber or state.heads:
        return 0
    return slumber.noise + slumber.noise_per_hero * len(state.heroes)


def loudness(state: Lair, deed: str) -> int:
    """Return the noise that a "combat", a "dash" or a "force" would make now."""
    return getattr(state.board.quest.slumber, deed) if limit(state) else 0


def make_noise(state: Lair, hero: Hero, deed: str, out: Events) -> None:
    if state.board.quest.slumber and (noise := loudness(state, deed)):
        state.noise += noise
        out.append(NoiseMade(hero.name, noise, state.noise))


def too_loud(state: Lair) -> bool:
    return 0 < limit(state) <= state.noise
