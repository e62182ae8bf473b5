"""The faces of the Lair's cards and scrolls."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from dawnhold.engine.text import capitalised, count, folded, listed
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.appearance import IconCard
from dawnhold.games.lair.cards.dice import Guard
from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.cards.enemy_cards import EnemyCard, HeadCard, MasterCard, Scroll
from dawnhold.games.lair.cards.hero_cards import HeroCard
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.view import glossary
from dawnhold.games.lair.view.summaries import Ability, EnemyView
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import style
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.fonts import icon_names
from dawnhold.ui.toolkit.rich_text import Rich, Span, as_plain, spans, strong
from dawnhold.ui.toolkit.widgets import CardFace, Column, Widget, explanation
from dawnhold.ui.toolkit.widgets import glossary as keyword_lines

_ITEM_COLOURS = {
    "weapon": "#f0a070",
    "armour": "#9db8e0",
    "trinket": theme.ARCANE,
    "consumable": theme.SOUL,
}


def _face(
    rules: Cards, name: str, kind: str, text: str, colour: str, icon: str, footer: str = ""
) -> CardFace:
    keywords = glossary.keywords_in(f"{text} {footer}", rules.numbers)
    return CardFace(name, kind, text, colour, icon, footer=footer, keywords=keywords)


def _icon(card: IconCard, kind: str) -> str:
    return card.icon or icon_of(card.name, kind)


def item(name: str, rules: Cards) -> CardFace:
    """Return the face of an item, or of a keepsake of the quest."""
    card = rules.items.get(name)
    if not card:
        text = "It takes no room in an inventory."
        return _face(rules, name, "Keepsake", text, theme.GOLD, icon_of(name, "keepsake"))
    soul = card in rules.soul_weapon
    kind = "Soul Weapon" if soul else card.kind.title()
    footer = f"To use: {wording.price(card.use)}" if card.use else wording.styles(card)
    colour = theme.GOLD if soul else _ITEM_COLOURS[card.kind]
    text = re.sub(r"\. (?![a-z])", ".\n", wording.item(card))
    return _face(rules, name, kind, text, colour, _icon(card, card.kind), footer)


def power(name: str, rules: Cards) -> CardFace:
    card = rules.powers[name]
    owner = next(hero for hero in rules.hero if card in hero.powers)
    kind = "Legendary Power" if card.legendary else "Power"
    colour = theme.GOLD if card.legendary else style.hero_colour(owner)
    icon = _icon(card, "power")
    return _face(rules, name, kind, wording.use(card), colour, icon, wording.price(card))


def power_or_item(name: str, rules: Cards) -> CardFace:
    return (power if name in rules.powers else item)(name, rules)


def ability(it: Ability, rules: Cards) -> CardFace:
    if it.card:
        return power_or_item(it.card, rules)
    assert it.blow
    colour, card = _ITEM_COLOURS["weapon"], rules.items.get(it.name)
    icon = _icon(card, "weapon") if card else icon_of(it.name, "weapon")
    return _face(rules, it.name, "Weapon", wording.attack(it.blow), colour, icon, "Combat")


def talent(name: str, rules: Cards) -> CardFace:
    card = rules.talents[name]
    text, kind = f"{capitalised(wording.bonus(card.bonus))}.", f"Talent {wording.ROMAN[card.rank]}"
    return _face(
        rules, name, kind, text, theme.SKY, _icon(card, "talent"), (card.style or "").title()
    )


def event(number: int, view: View) -> CardFace:
    """Return an Event's face, worded as it works in this quest."""
    return printed_event(number, view.rules, spawns=view.quest.events_spawn)


def printed_event(number: int, rules: Cards, *, spawns: bool = True) -> CardFace:
    card = rules.events[number]
    text = wording.event(card, spawns)
    return _face(rules, card.name, f"Event {number}", text, theme.ARCANE, _icon(card, "event"))


def encounter(name: str, rules: Cards) -> CardFace:
    card = rules.encounters[name]
    text = wording.encounter(card)
    return _face(rules, name, "Encounter", text, theme.EMBER, _icon(card, "encounter"))


def rank_name(rank: Colour) -> str:
    return "Master" if rank == "purple" else f"{rank.title()} rank"


def scroll_lines(scroll: Scroll, weapon: str, added_hits: int = 0) -> list[Rich]:
    """Return a scroll's special lines, its weapon and its preferred victim, in words."""
    return [
        *((strong(f"{line.name}. "), wording.line(line, added_hits)) for line in scroll.lines),
        (strong(f"{scroll.weapon}: "), weapon),
        *filter(None, [wording.PREFERENCES[scroll.prefers]]),
    ]


def defences(guard: Guard, ignores_resistance: bool = False) -> list[str]:
    """Return a figure's Resistance, Armor and defence dice in words."""
    resistance = f"Resistance {guard.resistance}{' (ignored)' * ignores_resistance}"
    dice = count(guard.dice, "defence die", "defence dice")
    return [*[resistance] * bool(guard.resistance), f"Armor {guard.armor}", dice]


def enemy_numbers(enemy: EnemyView) -> str:
    guard, health = enemy.guard, f"HP {enemy.health}/{enemy.piece.max_health}"
    return "  ·  ".join((health, *defences(guard), f"move {enemy.move}"))


def enemy_card(name: str, rank: Colour, view: View) -> CardFace:
    """Return an enemy's scroll, with the numbers that it has in this quest."""
    enemy, rules = view.as_dealt(name, rank), view.rules
    lines = scroll_lines(enemy.scroll, wording.attack(enemy.weapon), enemy.added_hits)
    numbers = wording.tied(enemy_numbers(enemy).replace("  ·  ", ", "))
    text = "\n".join((f"{numbers}.", *map(as_plain, (*lines, *_dragon_lines(enemy.scroll)))))
    return _scroll_face(name, rank, text, rules)


def printed_scroll(card: Scroll, rules: Cards) -> CardFace:
    """Return an enemy's whole scroll, whatever the size of the party."""
    health = f"HP {card.health}" + f" + {card.health_per_hero} a hero" * bool(card.health_per_hero)
    numbers = [health, *defences(Guard(card.armor, card.defence))]
    numbers += [f"move {card.move}", *[count(card.charges, "charge")] * bool(card.charges)]
    lines = [
        wording.tied(f"{', '.join(numbers)}."),
        *scroll_lines(card, wording.attack(card.attack)),
        *_dragon_lines(card),
    ]
    text: list[str | Span] = []
    for line in lines:
        text += ["\n"] * bool(text)
        text += spans(line, theme.PAPER, "regular")
    rank: Colour = "purple"
    if isinstance(card, EnemyCard | HeadCard):
        rank = card.rank if isinstance(card, EnemyCard) else card.colour
    return _scroll_face(card.name, rank, text, rules, f"Saves on a {card.save}")


def _scroll_face(name: str, rank: Colour, text: Rich, rules: Cards, footer: str = "") -> CardFace:
    keywords = glossary.keywords_in(as_plain(text), rules.numbers)
    face = CardFace(name, rank_name(rank), text, style.RANK_COLOURS[rank], footer=footer)
    return replace(face, portrait=style.portrait(name, rules), keywords=keywords)


def _dragon_lines(card: Scroll) -> Iterator[Rich]:
    if isinstance(card, MasterCard):
        for stance, when in zip(card.stances, ("above half HP", "from half HP on"), strict=True):
            if stance.hits:
                hits = f"{stance.hits:+} hit{'s' * (abs(stance.hits) != 1)}"
                yield strong(f"{stance.name}: "), f"{hits}, {when}."
    if isinstance(card, HeadCard):
        for face in card.spell.faces if card.spell else ():
            yield strong(f"{face.name}: "), wording.spell_face(face)
        if card.regrows:
            yield f"Regrows on a d10 of {listed(map(str, card.regrows), 'or')}."


def hero(card: HeroCard, rules: Cards) -> CardFace:
    turn = f"{count(card.combats, 'Combat')} and {count(card.actions, 'Action')} a turn"
    text = f"{card.health} HP at Soulrank V, move {card.move}.\n{turn}.\nSaves on a {card.save}."
    colour, picture = style.hero_colour(card), style.portrait(card.name, rules)
    styles = listed(map(str.title, card.styles))
    return CardFace(card.name, card.title, text, colour, portrait=picture, footer=styles)


def hero_tip(card: HeroCard) -> Widget:
    colour = style.hero_colour(card)
    powers = (
        (strong(f"{it.name} ({wording.ROMAN[it.rank]}): ", colour), wording.use(it))
        for it in card.powers
    )
    styles = listed(map(str.title, card.styles))
    return explanation(
        f"{card.name}, {card.title}",
        card.about,
        (strong(styles), f"  ·  {card.health} HP  ·  move {card.move}  ·  {card.weapon}"),
        *powers,
    )


def keywords_tip(face: CardFace) -> Callable[[], Widget] | None:
    """Return a tooltip of keywords alone, for a card whose face is already in view."""
    return (lambda: Column(*keyword_lines(face.keywords))) if face.keywords else None


def keyword_tip(word: str, rules: Cards, name: str = "") -> Widget:
    return explanation(name or word, glossary.keywords(rules.numbers)[word])


_NOT_CARDS = {"Bare hands": "hand", "Magic Key": "key", "Wyrm's Egg": "egg", "Chapel Bell": "bell"}
_KINDS = {
    "weapon": "broadsword",
    "armour": "shield",
    "trinket": "gem",
    "consumable": "flask",
    "power": "slash-ring",
    "talent": "trefoil-lily",
    "event": "book",
    "encounter": "crossed-swords",
    "keepsake": "emerald",
}


def icon_of(name: str, kind: str) -> str:
    """Return an icon that suits a name, or else the icon of its kind."""
    return _NOT_CARDS.get(name) or _suggested(name) or _KINDS[kind]


@lru_cache(maxsize=200)
def _suggested(name: str) -> str | None:
    """Return the plainest icon that is named after its noun: "Axe of Storms" gets an axe."""
    before, _, after = folded(name).partition(" of ")
    for word in (*before.split()[::-1], *after.split()[::-1]):
        fitting = (icon for icon in icon_names() if icon.rpartition("-")[2] == word)
        if icon := min(fitting, key=len, default=None):
            return icon
    return None
