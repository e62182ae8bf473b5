"""Lists every card for the rules screen."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from dawnhold.engine.text import listed
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import Cards, CitadelRival, RoleCard, RoomKind, Support
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.board.tokens import OUTLINES
from dawnhold.ui.games.citadel.style import ROOMS
from dawnhold.ui.screens.catalogue import Entry, Section
from dawnhold.ui.table.duel.rival import rivals_section
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import CardFace, card

_ONE = "1 a deck"


def catalogue(rules: Cards) -> list[Section]:
    slots = f"A deck has room for {rules.numbers.slots}."
    traits = [
        Entry(faces.effect_face(role.trait.name, rules), role.trait.source, f"Every {role.name}")
        for role in rules.role
        if role.trait
    ]
    return [
        Section(
            "Roles",
            [_role(role, rules) for role in rules.role],
            "A deck has one champion of each role. Its token has the role's shape.",
        ),
        Section("Role traits", traits, "Using one takes the champion's effect."),
        *(Section(f"{role.name}s", _champions(role, rules)) for role in rules.role),
        Section("Tools", _support(rules.tool, rules), slots),
        Section("Weapons", _support(rules.weapon, rules), slots),
        Section("Summons", _support(rules.summon, rules), slots),
        Section(
            "Rooms",
            [_room(kind, rules) for kind in ROOMS],
            f"You have {rules.numbers.tile_points} Tile Points to build with.",
        ),
        *rivals_section(rules.level, _deck_of),
        Section("Keywords", terms=wording.keywords(rules)),
    ]


def _deck_of(rival: CitadelRival) -> str:
    cards = dict.fromkeys((*rival.deck.champions, *rival.deck.support, *rival.cards))
    return f"{rival.deck.name}: {listed(cards)}."


def _role(role: RoleCard, rules: Cards) -> Entry:
    text = wording.role_text(role.model_copy(update={"trait": None}), rules)
    text += f"\nIts trait is {role.trait.name}." if role.trait else ""
    footer, keywords = f"Token: {role.token}", faces.keywords_in(text, rules)
    face = CardFace(role.name, "Role", text, theme.GOLD, footer=footer, keywords=keywords)

    def token(canvas: Canvas, rect: FRect) -> None:
        shape = vector.path(OUTLINES[role.token], theme.darker(theme.GOLD, 0.55), theme.GOLD, 4)
        canvas.shape(shape, around(rect.center, rect.height), (100, 100))

    return Entry(face, role.source, _ONE, widget=partial(card, face, picture=64, paint=token))


def _champions(role: RoleCard, rules: Cards) -> list[Entry]:
    return [
        _in_decks(faces.champion_face(each, rules), each.source, rules)
        for each in rules.champion
        if each.role == role.name
    ]


def _support(cards: Iterable[Support], rules: Cards) -> list[Entry]:
    return [_in_decks(faces.effect_face(each.name, rules), each.source, rules) for each in cards]


def _room(kind: RoomKind, rules: Cards) -> Entry:
    style, text = ROOMS[kind], wording.room_text(kind, rules)
    keywords = faces.keywords_in(wording.room_effect(kind, rules), rules)
    face = CardFace(f"{style.name} room", "Room", text, style.colour, style.icon, keywords=keywords)
    return Entry(face, "rulebook", "1 a citadel" if kind == "command" else "Any number")


def _in_decks(face: CardFace, source: str, rules: Cards) -> Entry:
    decks = [deck.name for deck in rules.deck if face.name in (*deck.champions, *deck.support)]
    return Entry(face, source, _ONE, decks=decks)
