"""The party that goes from a won quest to the next."""

from dawnhold.engine.text import listed
from dawnhold.games.lair.party import QUESTS, Party, Veteran
from dawnhold.games.lair.rules import emporium
from dawnhold.games.lair.state import Lair

_LONGEST_NAME = 40


def party_after(state: Lair) -> Party | None:
    """Return the party that goes on to a campaign's next quest, if there is one.

    Ghosts walk out alive, at the rank that death left them. What lies on the floor stays there.
    """
    options, following = state.options, state.board.quest.number + 1
    if not (options.in_campaign and state.result and state.result.won and following in QUESTS):
        return None
    held = {item for hero in state.heroes for item in emporium.belongings(hero)}
    names = listed(hero.name for hero in state.heroes)
    return Party(
        name=options.party[0].name if options.party else names[:_LONGEST_NAME],
        quest=following,
        heroes=tuple(
            Veteran(**{field: getattr(hero, field) for field in Veteran.model_fields})
            for hero in state.heroes
        ),
        soul_points=state.soul_points,
        crowns=state.crowns + sum(hero.crowns for hero in state.heroes),
        breaks={armour: tokens for armour, tokens in state.breaks.items() if armour in held},
    )
