"""The catalogue lists every card, for the rules screen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from dawnhold.engine.cards import Card
from dawnhold.engine.text import listed
from dawnhold.games.lich.cards import wording
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import (
    Cards,
    Difficulty,
    Item,
    LichCard,
    MentorCard,
    MonsterCard,
)
from dawnhold.games.lich.cards.pieces import SUITS, Armour, Monster, PlayingCard
from dawnhold.games.lich.view.sources import sources
from dawnhold.ui.games.lich.faces import item_face
from dawnhold.ui.games.lich.panels import armour_faces, scenery
from dawnhold.ui.screens.catalogue import Entry, Section, copies
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.rich_text import as_plain
from dawnhold.ui.toolkit.widgets import CardFace, card

_EVERY_SUIT = f"{copies(len(SUITS))}: {' '.join(SUITS.values())}"
_PICTURE = 136


def catalogue(rules: Cards) -> list[Section]:
    return [
        Section(
            "Monsters",
            [_monster(each, rules) for each in rules.monster],
            "One deck of playing cards holds the monsters, the mentors and the armour."
            " Which rank is which is our ruling (LH-R2).",
        ),
        Section(
            "Mentors",
            [_mentor(each, rules) for each in rules.mentor],
            "A monster that shares its mentor's suit is enraged. In the last wave the mentor's"
            " suit also gives a trait.",
            _traits(rules),
        ),
        Section("Armour", list(_armour(rules)), "It is enchanted if it shares its monster's suit."),
        Section(
            "Items",
            [_item(each, rules) for each in rules.item],
            "At each rest you take one, from a monster that you have defeated.",
        ),
        Section("Difficulties", [_difficulty(each) for each in rules.difficulty]),
        *(_hunt(rules) if rules.hunt else ()),
        Section("Keywords", terms=wording.keywords(rules)),
    ]


def _hunt(rules: Cards) -> list[Section]:
    """Return the sections of the cards that only the Hunt uses."""
    assert rules.hunt
    tools = [tool for hunter in rules.hunter for tool in hunter.tools]
    bosses = [_boss(card, rules) for card in rules.bosses]
    return [
        Section(
            "The Hunt: hunters",
            [_difficulty(rules.hunt), *_powered([*rules.hunter, *tools], rules)],
            "A hunter's tools are items that it holds from the start.",
        ),
        Section(
            "The Hunt: items",
            _powered(rules.hunt_item, rules),
            "You take one before the first wave, and one at each rest.",
        ),
        Section("The Hunt: the Lich", [*bosses, *_powered(rules.curse, rules)]),
        Section(
            "The Hunt: levels",
            _powered(rules.level, rules),
            "Each level adds its hardship to those below it.",
        ),
    ]


def _powered(cards: Iterable[Card], rules: Cards) -> list[Entry]:
    entries = []
    for each in cards:
        it = sources(rules)[each.name]
        colour = theme.GOLD if it.kind in ("Item", "Tool", "Hunter") else theme.ARCANE
        face = CardFace(it.name, it.kind, it.text, colour, it.icon or "", it.portrait or "")
        if isinstance(each, Gear):
            face = item_face(each, it.kind)
        entries.append(Entry(_explained(face, rules), each.source))
    return entries


def _boss(card: PlayingCard, rules: Cards) -> Entry:
    kind = rules.bosses[card]
    damage = kind.damage if isinstance(kind, LichCard) else 0
    does = wording.monster_text(rules, Monster(0, card, kind.name), damage)
    text = f"Wears {kind.armour} armour. {does}"
    title = "Boss" if damage else "Phylactery"
    return Entry(
        CardFace(kind.name, title, text, theme.ARCANE, portrait=kind.portrait), kind.source
    )


def _traits(rules: Cards) -> dict[str, str]:
    traits = ((sign, rules.traits.of(suit)) for suit, sign in SUITS.items())
    return {f"{sign} {trait}": wording.keywords(rules)[trait] for sign, trait in traits}


def _explained(face: CardFace, rules: Cards) -> CardFace:
    text, known = f"{face.kind} {as_plain(face.text)}", wording.keywords(rules)
    return replace(face, keywords=wording.keywords_in(text, known))


def _rank(rank: int) -> str:
    return f"Rank {PlayingCard(rank, 'spades').letter}"


def _monster(monster: MonsterCard, rules: Cards) -> Entry:
    text = f"Wears {monster.armour} armour, and deals {rules.numbers.damage} damage each round."
    colour = scenery.colour_of(monster)
    face = CardFace(
        monster.name, "Monster", text, theme.lighter(colour, 0.3), footer=_rank(monster.rank)
    )
    loot = [
        f"{SUITS[it.suit]}\N{NO-BREAK SPACE}{it.name}"
        for it in rules.item
        if it.monster == monster.name
    ]
    note = f"Carries {listed(loot, 'or')}." if loot else "Carries no loot."

    def in_niche(canvas: Canvas, rect: FRect) -> None:
        size = round(rect.width) - 24, round(rect.height)
        canvas.put(scenery.niche(colour, *size, canvas.scale, None), rect.center)
        canvas.put(scenery.figure(monster.portrait, *size, canvas.scale), rect.center)

    widget = partial(card, face, picture=_PICTURE, paint=in_niche)
    return Entry(face, monster.source, _EVERY_SUIT, note, widget)


def _mentor(mentor: MentorCard, rules: Cards) -> Entry:
    text = f"Teaches its monster {mentor.skill}."
    foot = _rank(mentor.rank)
    face = CardFace(
        mentor.name, "Mentor", text, theme.ARCANE, portrait=mentor.portrait, footer=foot
    )
    return Entry(_explained(face, rules), mentor.source, _EVERY_SUIT)


def _armour(rules: Cards) -> Iterator[Entry]:
    for rank in (*rules.armour.durable, *rules.armour.brittle):
        plain = Armour(PlayingCard(rank, "spades"), 0, rank in rules.armour.durable, False)
        enchanted = Armour(PlayingCard(rank, "hearts"), 0, plain.durable, True)
        if plain.durable:
            text = f"One die that shows {rank} destroys it.\nEnchanted, it takes two."
        else:
            text = f"It has {plain.defence} defence.\nEnchanted, it has {enchanted.defence}."
        name = f"{'Durable' if plain.durable else 'Brittle'} {plain.card.letter}"
        kind = "Durable armour" if plain.durable else "Brittle armour"
        colour = (armour_faces.STEEL if plain.durable else armour_faces.PARCHMENT)[1]
        face = _explained(CardFace(name, kind, text, colour), rules)
        widget = partial(card, face, picture=_PICTURE, paint=partial(_draw_pair, plain, enchanted))
        yield Entry(face, "ours", _EVERY_SUIT, widget=widget)


def _draw_pair(plain: Armour, enchanted: Armour, canvas: Canvas, rect: FRect) -> None:
    for armour, across in ((plain, -48), (enchanted, 48)):
        place = around((rect.centerx + across, rect.centery), 90, 124)
        armour_faces.draw_armour(canvas, place, armour)


def _item(item: Item, rules: Cards) -> Entry:
    note = f"Carried by the {item.monster} of {item.suit}."
    return Entry(_explained(item_face(item), rules), item.source, note=note)


def _difficulty(level: Difficulty) -> Entry:
    face = CardFace(level.name, "Difficulty", wording.difficulty_text(level), theme.SKY, level.icon)
    return Entry(face, level.source, "Chosen at set-up")
