"""The faces of cards, and the explanations that go with them."""

import re
from dataclasses import replace

from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import (
    Ability,
    Cards,
    ChampionCard,
    Summon,
    Tool,
    Usable,
    Weapon,
)
from dawnhold.games.citadel.view.summaries import InForce
from dawnhold.ui.games.citadel.style import portrait_of
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import CardFace, Widget, card_tip

_ARCHETYPES = {"Warrior": "#f0a070", "Rogue": "#8fd6a0", "Academic": "#9db8ff"}
_KINDS = (
    (Tool, "Tool", theme.SOUL),
    (Weapon, "Weapon", "#f0a070"),
    (Summon, "Summon", theme.ARCANE),
    (Ability, "Ability", theme.SKY),
)


def kind_of(card: Usable) -> tuple[str, str]:
    """Return the name and the colour of a card's kind."""
    kinds = ((name, colour) for kind, name, colour in _KINDS if isinstance(card, kind))
    return next(kinds, ("Role trait", theme.GOLD))


def keywords_in(text: str, rules: Cards) -> dict[str, str]:
    known = wording.keywords(rules)
    return {word: known[word] for word in known if re.search(rf"(?i)\b{word}(s|ed)?\b", text)}


def effect_face(name: str, rules: Cards) -> CardFace:
    """Return the face of a Tool, a Weapon, a Summon, an ability or a role's trait."""
    card = rules.usable[name]
    text, (kind, colour) = wording.card_text(card, rules), kind_of(card)
    keywords = keywords_in(f"{kind} {text}", rules)
    return CardFace(name, kind, text, colour, card.icon, keywords=keywords)


def summon_face(summon: InForce, rules: Cards) -> CardFace:
    """Return the face of a Summon in force. A rival's is not bound by the usual rounds."""
    face = effect_face(summon.card, rules)
    if summon.turns_left:
        return face
    return replace(face, text=summon.text, keywords=keywords_in(summon.text, rules))


def effect_tip(name: str, rules: Cards) -> Widget:
    return card_tip(effect_face(name, rules))


def champion_face(card: ChampionCard, rules: Cards) -> CardFace:
    ability = wording.card_text(card.ability, rules)
    return CardFace(
        card.name,
        f"{card.archetype} {card.role}",
        (strong(f"{card.ability.name}. "), ability),
        _ARCHETYPES[card.archetype],
        portrait=portrait_of(card),
        footer=f"HP {card.hp}  ·  AC {card.ac}  ·  Speed {card.speed}",
        keywords=keywords_in(f"{card.archetype} {ability}", rules),
    )
