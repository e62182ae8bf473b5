"""Under the board: the hero's cards, and their other Actions."""

from functools import partial

from pygame import FRect

from dawnhold.engine.contract import Action
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.view.summaries import Ability
from dawnhold.ui.games.lair import dialogs, faces
from dawnhold.ui.games.lair.panels import questions
from dawnhold.ui.games.lair.selection import is_asked
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.parts import AboutCard
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.widgets import (
    Button,
    CardFace,
    Centre,
    Column,
    Drawn,
    Label,
    Pressable,
    Row,
    Widget,
)
from dawnhold.ui.toolkit.widgets.cards import draw_card_art

_CARD_KEYS = "1234567890"
_STANDING: dict[type[Action], tuple[str, str]] = {
    do.Dash: ("r", "shoe-prints"),
    do.StandUp: ("r", "player-lift"),
    do.Focus: ("f", "targeted"),
    do.Provoke: ("p", "burning-eye"),
}


def bar(table: LairTable) -> Widget:
    view = table.panel_view
    asked = is_asked(view) and not table.animating
    key = view, table.selected, table.armed, asked
    build = partial(questions.panel if asked else _commands, table)
    return table.cached_image("tray", key, build).sized(height=118 if table.compact else 140)


def _commands(table: LairTable) -> Widget:
    abilities = table.panel_view.abilities(table.selected)
    cards = [_card(table, number, each, len(abilities)) for number, each in enumerate(abilities)]
    hand = Row(*cards, gap=4, align=None).sized((96 if table.compact else 132) * len(cards), 99)
    return Column(Centre(hand).grows(), _action_buttons(table), gap=5)


def _not_ours(table: LairTable) -> str | None:
    view, name = table.panel_view, table.selected
    if name in table.partners.heroes:
        return f"The computer plays {name}."
    return None if name == view.active and view.asking == "turn" else f"It is not {name}'s move."


def _card(table: LairTable, number: int, ability: Ability, among: int) -> Widget:
    view, key = table.panel_view, _CARD_KEYS[number : number + 1] or None
    face, piece = faces.ability(ability, view.rules), view.heroes[table.selected].piece
    why_not = _not_ours(table) or ability.why_not
    cost = view.rules.uses[ability.card].cost.title() if ability.card else "Combat"
    waits = "Used" if ability.name in piece.spent else str(piece.cooldowns.get(ability.name, ""))
    copies = piece.pack.count(ability.name)
    ink = theme.FAINT if why_not else theme.TEXT
    cost += f" ×{copies}" * (copies > 1)
    picture = Drawn(partial(_draw_art, face, prompt(key or ""), waits, bool(why_not))).grows()
    price = Label(cost, theme.TINY, theme.FAINT if why_not else face.colour, "semibold", 0.5)
    width = table.size.x - (500 if table.compact else 670)
    name = _name(
        ability.name, ink, width / among - 12, theme.TINY if table.compact else theme.CAPTION
    )
    content = Column(picture, Column(name, price, gap=-4 if table.compact else -2), gap=1)
    tile = Pressable(
        f"card:{ability.name}",
        content,
        partial(table.pick, ability),
        key=key,
        why_not=why_not,
        on=table.armed == ability.name,
        padding=(4, 3) if table.compact else (5, 4),
    )
    return tile.about(AboutCard(ability.name)).grows()


def _name(name: str, ink: str, room: float, size: float) -> Widget:
    """Return a card's name, on two lines if one will not hold it."""
    whole = Label(name, size, ink, "semibold", 0.5)
    if whole.width() <= room:
        return whole
    words = name.split()
    middle = (len(words) + 1) // 2
    halves = (" ".join(half) for half in (words[:middle], words[middle:]) if half)
    return Column(*(Label(it, size - 1, ink, "semibold", 0.5) for it in halves), gap=-5)


def _draw_art(face: CardFace, key: str, waits: str, off: bool, canvas: Canvas, rect: FRect) -> None:
    draw_card_art(canvas, rect, face)
    if off or waits:
        canvas.dim(rect, 0.7 if waits else 0.45)
    if waits.isdigit():
        canvas.icon("hourglass", (rect.centerx - 9, rect.centery), 20, theme.PAPER)
        canvas.text(waits, (rect.centerx + 3, rect.centery), theme.NAME, theme.PAPER, "bold")
    elif waits:
        canvas.text(waits, rect.center, theme.BODY, theme.PAPER, "bold", 0.5)
    if key:
        canvas.text(key, (rect.x + 4, rect.y + 9), theme.BADGE, theme.TEXT, "bold", outlined=True)


def _action_buttons(table: LairTable) -> Widget:
    view, not_ours = table.panel_view, _not_ours(table)
    buttons: list[Widget] = []
    here: list[Action] = []
    for action in view.other_actions:
        if type(action) in _STANDING:
            buttons.append(_action_button(table, action, *_STANDING[type(action)]))
        elif not isinstance(action, dialogs.ITEM_ACTIONS):
            here.append(action)
    if len(here) == 1:
        buttons.append(_action_button(table, here[0], "x", "lever", on=True))
    elif here:
        ask = partial(dialogs.ask_action, table, here)
        buttons.append(Button("Here…", ask, key="x", why_not=not_ours, on=True, id="action:x"))
    finds = not not_ours and any(isinstance(action, do.PickUp) for action in view.other_actions)
    items = partial(dialogs.show_items, table)
    icon = None if table.compact else "ammo-bag"
    label = "Pick up" if finds else "Items"
    buttons.append(Button(label, items, key="i", why_not=not_ours, on=finds, icon=icon, id="Items"))
    return Centre(Row(*buttons, gap=4 if table.compact else 6, align=None))


def _action_button(
    table: LairTable, action: Action, key: str, icon: str, on: bool = False
) -> Widget:
    view = table.panel_view
    why_not = _not_ours(table) or view.why_not(action)
    name, play = view.about_action(action)[0], partial(table.order, action)
    picture = None if table.compact else icon
    button = Button(name, play, key=key, why_not=why_not, on=on, icon=picture, id=f"action:{key}")
    return button.about(action)
