"""The enemies in play: the dragon, and who may act when this turn ends."""

from collections.abc import Iterator
from functools import partial

from dawnhold.engine.text import percent
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view import glossary
from dawnhold.games.lair.view.summaries import EnemyView
from dawnhold.ui.games.lair import faces, style
from dawnhold.ui.games.lair.board import tokens
from dawnhold.ui.games.lair.panels.consequences import is_idle
from dawnhold.ui.games.lair.panels.heroes import mark_chip
from dawnhold.ui.games.lair.playback.display_state import Piece
from dawnhold.ui.games.lair.selection import Figure
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import as_plain
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Column,
    Flow,
    Label,
    Meter,
    Panel,
    Portrait,
    Row,
    Widget,
    caption,
    explanation,
    heading,
    title,
)
from dawnhold.ui.toolkit.widgets import glossary as keyword_lines

_LAIR = theme.Skin("#2c1a33", "#14101c", "#7a4f9a", ornate=True)


def panel(table: LairTable) -> Widget:
    display = table.display
    key = table.panel_view, tuple(display.enemies), display.enraged, tuple(display.spells.items())
    rows = table.cached_image("foes", (*key, table.animating), lambda: Column(*_rows(table), gap=4))
    return Panel(table.scroll("enemies", rows), _LAIR if display.body else theme.FEATURE, (13, 10))


def scroll_of(enemy: EnemyView, rules: Cards, explained: bool) -> list[Widget]:
    lines = faces.scroll_lines(enemy.scroll, wording.attack(enemy.weapon), enemy.added_hits)
    words = " ".join(map(as_plain, lines)) if explained else ""
    return [*map(caption, lines), *keyword_lines(glossary.keywords_in(words, rules.numbers))]


def _rows(table: LairTable) -> Iterator[Widget]:
    display, chances = table.display, _chances(table)
    others = [it for it in display.enemies if not it.part]
    if body := display.body:
        yield from _dragon(table, body)
    if others or not body:
        yield heading("Enemies", caption("chance to act") if chances else None)
    if not display.enemies:
        yield caption("None in play. Shadows hide them, and Events bring more.")
    for piece in sorted(others, key=lambda it: -chances.get(it.who, -1)):
        yield _row(table, piece)


def _chances(table: LairTable) -> dict[Who, float]:
    view = table.panel_view
    foreseen = view.asking == "turn" and not table.animating
    return dict(view.chances_to_act.items()) if foreseen else {}


def _aimable(table: LairTable, piece: Piece, widget: Widget) -> Widget:
    """Make a row of the list act as its figure does, for hovers and clicks."""
    figure = Figure(piece.who, listed=True)
    return widget.about(figure).clicks(f"enemy:{piece.who}", partial(table.click, figure))


def _chance(table: LairTable, piece: Piece, lead: str = "") -> Widget | None:
    if (chance := _chances(table).get(piece.who)) is None:
        return None
    return Chip(f"{lead}{chance:.0%}", _warning(table, piece), size=theme.BADGE)


def _warning(table: LairTable, piece: Piece) -> str:
    """Return the colour of an enemy's chance to act, which is red only if it would do something."""
    threatens = _chances(table).get(piece.who) and not is_idle(
        table.panel_view.intent(int(piece.who))
    )
    return theme.EMBER if threatens else theme.MUTED


def _row(table: LairTable, piece: Piece) -> Widget:
    rules, name = table.view.rules, table.narrator.names[int(piece.who)]
    note = Label(f"Acts after {piece.hero}" if piece.hero else "", theme.BADGE, theme.MUTED)
    if _chances(table).get(piece.who):
        intent = table.panel_view.intent(int(piece.who))
        harm = sum(odds.expected for _, odds in intent.odds)
        doing = f"Closes in on {intent.victim}" if intent.route else "Would do nothing"
        doing = f"{intent.victim}: {harm:.1f} wounds" if intent.odds else doing
        note = Label(doing, theme.BADGE, theme.MUTED if is_idle(intent) else theme.PAPER)
        for hero, odds in sorted(intent.odds, key=lambda each: each[1].kills)[-1:]:
            if odds.kills:
                note = Label(f"Would kill {hero} {percent(odds.kills)}", theme.BADGE, theme.EMBER)
    health = Label(f"{piece.health}/{piece.most}", theme.CAPTION, theme.BLOOD, "semibold")
    words = Column(Row(Label(name, theme.SMALL, face="semibold"), health, gap=6), note, gap=-3)
    row = Row(tokens.portrait(piece, rules, 34), words.grows(), _chance(table, piece), gap=7)
    return _aimable(table, piece, row)


def _dragon(table: LairTable, body: Piece) -> Iterator[Widget]:
    display, view = table.display, table.panel_view
    health = Label(f"{body.health}/{body.most}", theme.SMALL, face="semibold")
    words = Column(
        Row(title(body.name, theme.LEAD).grows(), _chance(table, body, "acts ")),
        Row(Meter(body.health / body.most, theme.BLOOD).grows(), health),
        gap=0,
    )
    yield _aimable(table, body, Row(tokens.portrait(body, view.rules, 44), words.grows()))
    heads = [_head(table, name) for name in view.rules.heads if name in display.heads]
    yield Row(*(head.grows() for head in heads), gap=2, align=0)
    yield Flow(*_dragon_tokens(table, body), gap=3)


def _head(table: LairTable, name: str) -> Widget:
    rules, size = table.view.rules, 34 if table.compact else 44
    piece = next((it for it in table.display.enemies if it.name == name), None)
    card = rules.heads[name]
    colour = Label(card.colour.title(), theme.BADGE, theme.MUTED, align=0.5)
    if piece is None:
        shape = style.RANK_SHAPES[card.colour]
        fallen = Portrait(style.portrait(name, rules), theme.FAINT, size, shape, faded=True)
        faces_ = ", ".join(map(str, card.regrows))
        odds = f"It grows back on {faces_} of a d10: {percent(len(card.regrows) / 10)} a round."
        tile = Column(fallen, colour, Label("Slain", theme.BADGE, theme.MUTED, align=0.5), gap=-1)
        return tile.explains(partial(explanation, name, odds))
    chance = _chances(table).get(piece.who)
    tile = Column(
        tokens.portrait(piece, rules, size),
        colour,
        Label(f"{piece.health}/{piece.most}", theme.CAPTION, theme.TEXT, "semibold", 0.5),
        Label(f"acts {chance:.0%}", theme.TINY, _warning(table, piece), "semibold", 0.5)
        if chance
        else None,
        gap=-1,
    )
    return _aimable(table, piece, tile)


def _dragon_tokens(table: LairTable, body: Piece) -> Iterator[Widget]:
    display, view, rules = table.display, table.panel_view, table.view.rules
    stance = view.master.stances[display.enraged]
    about = f"{stance.hits:+} hit on her attacks." if stance.hits else "It changes at half her HP."
    chip = Chip(stance.name, theme.EMBER if display.enraged else theme.PAPER, "dragon", theme.TINY)
    yield chip.explains(partial(explanation, f"Stance: {stance.name}", about))
    if (known := view.enemies.get(int(body.who))) and known.guard.resistance:
        chip = Chip(f"Resistance {known.guard.resistance}", theme.STEEL, "heavy-shield", theme.TINY)
        yield chip.explains(partial(faces.keyword_tip, "Resistance", rules))
    yield from (mark_chip(mark, level, rules) for mark, level in body.marks)
    for head, name in display.spells.items():
        spell = rules.heads[head].spell
        for face in (it for it in (spell.faces if spell else ()) if it.name == name):
            lasts = f"It lasts until the {head} dies or casts again."
            tip = partial(explanation, name, wording.spell_face(face), lasts)
            yield Chip(name, theme.ARCANE, "crystal-cluster", theme.TINY).explains(tip)
