"""The heroes' sheets. The selected one opens to show its equipment and what to do."""

from collections.abc import Iterator
from functools import partial

from dawnhold.engine.text import clipped, count
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.hero_cards import SLOTS
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.events import Mark
from dawnhold.games.lair.state import Hero
from dawnhold.games.lair.view.summaries import HeroView
from dawnhold.ui.games.lair import faces, style
from dawnhold.ui.games.lair.playback.display_state import Piece
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.badges import Slot
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Chip,
    Column,
    Diamonds,
    Flow,
    Icon,
    Label,
    Panel,
    Portrait,
    Row,
    Rule,
    Segments,
    Space,
    Text,
    Widget,
    card_tip,
    explanation,
    title,
)

_MOST_DIAMONDS = 3
"""The most diamonds that fit a narrow sheet."""
_STATUS_COLOURS = {
    "Ready": theme.SKY,
    "Acting": theme.GOLD,
    "Done": theme.MUTED,
    "Ghost": style.GHOST,
}


def panel(table: LairTable, name: str) -> Widget:
    display, piece = table.display, table.display.pieces[name]
    opened = name == table.selected and (table.panel_view, table.armed)
    held = tuple(it.who for it in display.enemies if it.hero == name)
    key = table.panel_view.heroes[name], piece, piece.health, held, display.menace == name, opened
    return table.cached_image(f"hero:{name}", key, partial(_panel, table, name))


def plaque(hero: HeroView, rules: Cards, size: float, *, faded: bool = False) -> Widget:
    picture, colour = style.portrait(hero.card.name, rules), style.hero_colour(hero.card)
    portrait = Portrait(picture, colour, size, art.PLAQUE, faded=faded)
    return portrait.explains(partial(faces.hero_tip, hero.card))


def skin(hero: HeroView, selected: bool) -> theme.Skin:
    tinted = theme.mix(theme.SLATE, style.hero_colour(hero.card), 0.07)
    return theme.SELECTED if selected else theme.Skin(tinted)


def owner(table: LairTable, hero: HeroView) -> Widget | None:
    """Return the player's name, when there are several."""
    players, colour = table.match.players, style.hero_colour(hero.card)
    return Label(players[hero.piece.seat].name, theme.CAPTION, colour) if len(players) > 1 else None


def mark_chip(mark: Mark, level: int, rules: Cards, *, named: bool = False) -> Widget:
    """Return a chip for a figure's token. A condition's level is its Time Phases left."""
    word, icon, colour = style.MARKS[mark]
    counted = mark in style.COUNTED
    name = f"{word} {level}" if counted else word
    chip = Chip(name if named or mark == "airborne" else str(level), colour, icon, theme.TINY)
    if not counted and mark != "airborne":
        name += f", {count(level, 'Time Phase')} left"
    return chip.explains(partial(faces.keyword_tip, word, rules, name))


def slots(piece: Hero, rules: Cards, side: float) -> Widget:
    """Return the slots for what a hero wears, and then for what the hero carries."""
    worn = [_slot(getattr(piece, slot), f"No {slot}.", rules, side) for slot in SLOTS]
    pack = [*piece.pack, *[None] * (rules.numbers.inventory - len(piece.pack))]
    carried = [_slot(item, "Room in the inventory.", rules, side) for item in pack]
    return Flow(Row(*worn, gap=2), *carried, gap=2 if side < 26 else 4)


def _slot(item: str | None, empty: str, rules: Cards, side: float) -> Widget:
    if not item:
        return Slot(None, side).explains(empty)
    face = faces.item(item, rules)
    return Slot(face.icon, side, face.colour).explains(partial(card_tip, face))


def _panel(table: LairTable, name: str) -> Widget:
    hero, piece = table.panel_view.heroes[name], table.display.pieces[name]
    selected, resting = name == table.selected, piece.ghost or hero.status == "Done"
    portrait = plaque(hero, table.view.rules, 40 if table.compact else 60, faded=resting)
    facts = Column(_name(table, hero, piece), _health(table, hero, piece), gap=1)
    tokens = Flow(*_tokens(table, hero, piece, selected), gap=3)
    if not table.compact:
        epithet = Label(hero.card.title, theme.CAPTION, theme.MUTED)
        facts = Column(*facts.children, tokens if tokens.children else epithet, gap=1)
    body = Column(
        Row(portrait, facts.grows(), gap=6 if table.compact else 9, align=0),
        tokens if table.compact and tokens.children else None,
        *(_opened(table, hero) if selected else ()),
        gap=5,
    )
    sheet = Panel(body, skin(hero, selected), theme.metrics(table.compact).padding)
    return sheet.clicks(f"hero:{name}", partial(table.click_sheet, name))


def _name(table: LairTable, hero: HeroView, piece: Piece) -> Widget:
    status = "Ghost" if piece.ghost else hero.status
    rank = wording.ROMAN[hero.piece.rank]
    numeral = Label(rank, theme.CAPTION, theme.MUTED, "display").explains(f"Soulrank {rank}")
    return Row(
        title(piece.name, theme.SMALL if table.compact else theme.LARGE, theme.TEXT).grows(),
        None if table.compact else numeral,
        Label(status, theme.BADGE, _STATUS_COLOURS[status], "semibold"),
        gap=6,
    )


def _health(table: LairTable, hero: HeroView, piece: Piece) -> Widget:
    guard = hero.guard
    armor = Row(
        Icon("shield", 15, theme.STEEL), Label(str(guard.armor), theme.SMALL, face="bold"), gap=1
    )
    defence = f"Then {count(guard.dice, 'blue die', 'blue dice')}: each shield stops 1 more."
    saves = f"Saves on a {hero.card.save}."
    about = partial(explanation, f"Armor {guard.armor}", "Taken off every attack.", defence, saves)
    return Row(
        Segments(piece.health, max(piece.health, piece.most)).grows(),
        Label(f"{piece.health}/{piece.most}", theme.SMALL, face="semibold", align=1).sized(40),
        armor.explains(about),
        gap=4,
    )


def _tokens(table: LairTable, hero: HeroView, piece: Piece, selected: bool) -> Iterator[Widget]:
    rules, display = table.view.rules, table.display
    if player := owner(table, hero):
        yield player
    if held := [
        table.narrator.names[int(it.who)] for it in display.enemies if it.hero == piece.who
    ]:
        about = partial(explanation, "Assigned enemies", "They may act after this hero.", *held)
        yield Chip(str(len(held)), theme.EMBER, "skull", theme.TINY).explains(about)
    for mark, level in piece.marked("break", hero.breaks).marks:
        yield mark_chip(mark, level, rules, named=selected and mark not in style.COUNTED)
    if display.menace == piece.who:
        menace = Chip("Menace", style.RANK_COLOURS["purple"], "burning-eye", theme.TINY)
        yield menace.explains(partial(faces.keyword_tip, "Menace", rules))
    for name in hero.piece.keepsakes:
        yield _card_chip(faces.item(name, rules))
    if selected:
        for name in hero.piece.boons:
            yield _card_chip(faces.power_or_item(name, rules))
        if hero.focused:
            yield Chip("Focus", theme.GOLD, "targeted", theme.TINY).explains(
                "+1 hit on the next attack."
            )


def _card_chip(face: CardFace) -> Widget:
    name = clipped(face.name, 18)
    return Chip(name, face.colour, face.icon, theme.TINY).explains(partial(card_tip, face))


def _opened(table: LairTable, hero: HeroView) -> list[Widget]:
    rules, piece = table.view.rules, hero.piece
    talents = [_card_chip(faces.talent(name, rules)) for name in piece.talents]
    purse = Chip(str(piece.crowns), theme.GOLD, "crown", theme.TINY).explains(
        "Crowns, for the Emporium."
    )
    move = Label(str(hero.move_left), theme.LEAD, face="bold")
    combats = _tally(table, hero.combats_left, hero.combats, theme.EMBER)
    actions = _tally(table, hero.actions_left, hero.actions, theme.GOLD)
    left = Row(
        _left(table, "shoe-prints", "Move", move, "A Combat ends a Movement that has begun."),
        Space(),
        _left(table, "crossed-swords", "Combats", combats, "Each is one attack."),
        Space(),
        _left(table, "hand", "Actions", actions, "For Dash, Focus, most powers, and chests."),
        gap=0,
    )
    return [
        Rule(theme.darker(theme.BRASS, 0.3)),
        left,
        slots(piece, rules, 23 if table.compact else 32),
        Flow(*talents, purse if piece.crowns else None, gap=3),
        Text(_advice(table, hero), theme.CAPTION if table.compact else theme.SMALL),
    ]


def _tally(table: LairTable, left: int, most: int, colour: str) -> Widget:
    if table.compact and most > _MOST_DIAMONDS:
        return Label(f"{left}/{most}", theme.LEAD, colour, "bold")
    return Diamonds(left, most, colour)


def _left(table: LairTable, icon: str, name: str, amount: Widget, about: str) -> Widget:
    row = Row(Icon(icon, 16 if table.compact else 20, theme.PAPER), amount, gap=3)
    whole = row if table.compact else Column(row, Label(name, theme.BADGE, theme.MUTED), gap=-2)
    return whole.explains(partial(explanation, f"{name} left", about))


def _advice(table: LairTable, hero: HeroView) -> Rich:
    """Return what is being asked of the selected hero."""
    view, name = table.panel_view, hero.card.name
    if view.outcome or view.asking != "turn":
        return "The quest is over." if view.outcome else "Answer the question under the board."
    if hero.status in ("Ghost", "Done"):
        back = f"Returns at an open Shrine, for {hero.piece.rank} Soul Points."
        return back if hero.status == "Ghost" else "Has had this round's turn."
    if name in table.partners.heroes:
        return "The computer plays this hero, when told to or last."
    if name != view.active:
        return f"{view.active} must finish this turn first."
    if table.armed:
        return strong(f"Aim {table.armed}.", theme.SKY), f" {prompt('escape')} puts it away."
    if hero.engaged:
        return strong("Engaged.", theme.EMBER), " Targets must be in this area."
    if table.replay:
        return "Takes this turn."
    if hero.move_left:
        return strong("Choose an area", theme.SKY), " or an enemy."
    return "No move is left."
