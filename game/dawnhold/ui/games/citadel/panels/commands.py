"""The prompt under the board, and the selected champion's buttons."""

from functools import partial
from typing import NamedTuple

from dawnhold.engine.text import listed
from dawnhold.games.citadel.cards.models import Usable
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.parts import AboutCard
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Do,
    Icon,
    KeyCap,
    Label,
    Panel,
    Pressable,
    Row,
    Space,
    Text,
    Widget,
)

_DEPLOYING = (
    "The Commander starts in the Command room. The others each take a room of their own, and share"
    " only once every room has someone in it."
)
_REVEALING = "Both citadels stand, and a coin decides who strikes first."


def question(table: CitadelTable) -> Rich:
    """Return the line that tells the player what to do now."""
    view = table.panel_view
    if view.outcome:
        return table.narrator.verdict(view.outcome)
    if table.revealing:
        return ""
    if not view.my_turn or table.computer_choices() or table.spectating:
        doing = " is deploying…" if view.deploying else " is playing…"
        return table.narrator.player(table.display.mover), doing
    champion = view.champions[table.selected]
    name = strong(champion.card.name, theme.GOLD)
    if table.animating:
        return ""
    if view.deploying and champion.at:
        together = " Call your opponent back for the reveal." * (table.hot_seat and view.seat == 1)
        return f"Everyone is placed. Choose a champion to place it again.{together}"
    if view.deploying:
        return "Place ", name, f", your {champion.who.role}, on a lit square."
    if table.planned:
        return "Choose a path, and then the square again to take it."
    if table.choosing_paths:
        return "Choose a lit square to see the paths to it."
    if table.armed:
        card = view.rules.powers[table.armed]
        secret = " Have your opponent look away." if card.trap and table.hot_seat else ""
        return "Aim ", strong(card.name, theme.ARCANE), f" at a lit square.{secret}"
    return name, ": ", _what_is_left(table)


def _what_is_left(table: CitadelTable) -> str:
    selection = table.selection
    left = [
        "move to a lit square" * bool(selection.destinations),
        "attack a marked enemy" * bool(selection.strikes),
        "use an effect" * any(not each.why_not for each in selection.choices),
    ]
    if not any(left):
        return "nothing left to do. Pick another champion, or end the turn."
    if not selection.destinations and not selection.strikes:
        left.append("pick another champion")
    return f"{listed(filter(None, left), 'or')}."


def bar(table: CitadelTable) -> Widget:
    key = table.panel_view, table.selected, table.armed, table.choosing_paths, table.revealing
    return table.cached("bar", key, partial(_bar, table)).sized(height=54 if table.compact else 72)


def _bar(table: CitadelTable) -> Widget:
    view, who = table.panel_view, table.selected
    if view.deploying:
        words = _REVEALING if table.revealing else _DEPLOYING
        rule = Text(words, theme.CAPTION if table.compact else theme.BODY, align=0.5)
        return Panel(Centre(rule), padding=(16, 4))
    champion = view.champions[who]
    moved = f"{champion.card.name} has already moved this turn." if champion.moved else None
    why_not = view.why_not_act(who) or moved
    paths = _tile(table, "Paths", "trail", theme.SKY, "p", table.switch_paths, why_not)
    paths.on = table.choosing_paths
    tiles = [paths.explains("The next square chosen lists its paths, in place of moving there.")]
    for number, slot in enumerate(slots(view, who), start=1):
        key, pick = str(number) if number < 10 else None, partial(table.pick, slot.name)
        tile = _tile(table, slot.name, slot.icon, slot.colour, key, pick, slot.why_not)
        tiles.append(tile.about(AboutCard(slot.name)))
    return Centre(Row(*tiles, gap=5, align=None).sized(134 * len(tiles), 72))


def _tile(
    table: CitadelTable,
    name: str,
    icon: str,
    colour: str,
    key: str | None,
    action: Do,
    why_not: str | None,
) -> Pressable:
    ink, compact = theme.FAINT if why_not else theme.TEXT, table.compact
    picture = Icon(icon, 22 if compact else 32, theme.FAINT if why_not else colour)
    text = name.split()[-1] if compact and name != NO_TRAIT else name
    label = Label(text, theme.BADGE if compact else theme.SMALL, ink, "semibold")
    top = Row(picture, Space(), KeyCap(key) if key else None, gap=0, align=0)
    face = Column(top, Space(), label, gap=0)
    on, padding = table.armed == name, (6, 5) if compact else (9, 7)
    return Pressable(name, face, action, key=key, why_not=why_not, on=on, padding=padding).grows()


NO_TRAIT = "No trait"


class Slot(NamedTuple):
    """A place on the bar of effects, which has the same position and number key all game."""

    name: str
    icon: str
    colour: str
    why_not: str | None


def slots(view: View, who: Who) -> list[Slot]:
    """Return the role's trait, the champion's ability, and every card that its side began with.

    What cannot be used keeps its place, so that no key or click comes to mean another card.
    """
    champion = view.champions[who]
    refusals = {choice.card.name: choice.why_not for choice in view.choices(who)}

    def slot(card: Usable, otherwise: str) -> Slot:
        why_not = refusals.get(card.name, otherwise)
        return Slot(card.name, card.icon, faces.kind_of(card)[1], why_not)

    no_trait, trait = f"A {who.role} has no trait to use.", champion.role.trait
    cards = view.sides[who.seat].cards
    return [
        slot(trait, no_trait) if trait else Slot(NO_TRAIT, "crystal-wand", theme.FAINT, no_trait),
        slot(champion.ability, f"{champion.ability.name} works without being used."),
        *(slot(view.rules.support[name], f"{name} has been played.") for name in cards),
    ]
