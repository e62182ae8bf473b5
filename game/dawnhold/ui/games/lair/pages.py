"""The illustrated pages: a quest's briefing, and the dragon's waking."""

from functools import partial

from pygame import FRect

from dawnhold.engine.text import count
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.view import glossary
from dawnhold.ui.games.lair import faces, style
from dawnhold.ui.games.lair.board import tokens
from dawnhold.ui.games.lair.playback.display_state import Piece
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.staging import Page
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Drawn, Label, Row, Text, Widget, caption, card_tip


def picture(table: LairTable, moment: str) -> str:
    """Return the name of the quest's picture of its "briefing", "victory" or "defeat"."""
    return f"pages/lair-{table.scenery.pictures}-{moment}"


def briefing(table: LairTable) -> Page:
    view, quest = table.view, table.view.quest
    goals = [
        Text((strong(f"{number}.  ", theme.GOLD), goal.text), theme.LEAD, theme.TEXT, "semibold")
        for number, goal in enumerate(quest.goal, start=1)
    ]
    time = f"You have {count(quest.rounds, 'round')}, on {view.options.difficulty.title()}."
    terms = time, wording.strength(view.strength), glossary.HURRIED * quest.waking_hurries
    notes = [caption(" ".join(filter(None, terms)))]
    if peril := quest.peril:
        notes.append(caption((strong(f"{peril.name}. ", theme.EMBER), glossary.about_peril(peril))))
    if quest.slumber:
        rule = glossary.about_slumber(quest, view.noise_limit)
        notes.append(caption((strong("She sleeps. ", theme.EMBER), rule)))
    widgets = [Column(*goals, *notes, gap=2)]
    scene = Drawn(partial(_draw_from_the_foot, picture(table, "briefing")))
    return Page(table.app, scene, quest.name, quest.story, widgets)


def _draw_from_the_foot(name: str, canvas: Canvas, rect: FRect) -> None:
    """Draw a picture that loses its top if room is short, since the party stands at its foot."""
    whole = FRect(0, 0, rect.width, max(rect.height, rect.width / 3)).move_to(
        midbottom=rect.midbottom
    )
    with canvas.clipped(rect):
        canvas.put(art.illustration(name, *canvas.pixels(whole).size), whole.center)


def waking(table: LairTable) -> Page:
    view = table.view
    story = " ".join(tale.story for tale in table.tales) if table.fresh_tale else ""
    rule = (
        f"Each living Head takes {count(view.rules.numbers.resistance, 'hit')} off every attack on "
        "her body, and a slain Head may grow back."
    )
    if view.quest.waking_hurries:
        rule += f" Events now come every round, and round {view.last_round} is the last."
    heads = (_head(table, it).grows() for it in table.display.enemies if it.part == "head")
    return Page(
        table.app,
        "pages/lair-waking",
        f"{view.master.name} wakes",
        story,
        [Row(*heads, gap=10, align=0), caption(rule, theme.TEXT)],
        colour=theme.EMBER,
        then=partial(setattr, table, "fresh_tale", False),
    )


def _head(table: LairTable, piece: Piece) -> Widget:
    rules = table.view.rules
    card = rules.heads[piece.name]
    facts = (f"{piece.most} HP.", *(f"{it.name}." for it in card.lines))
    words = Column(
        Label(card.name, colour=style.RANK_COLOURS[card.colour], face="semibold"),
        caption(" ".join((*facts, wording.PREFERENCES[card.prefers]))),
        gap=0,
    )
    row = Row(tokens.portrait(piece, rules, 56), words.grows(), align=0)
    return row.explains(partial(card_tip, faces.enemy_card(card.name, card.colour, table.view)))
