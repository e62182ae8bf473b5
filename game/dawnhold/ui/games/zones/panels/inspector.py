"""The panel of details describes whatever is pointed at, or else whatever is selected."""

from functools import partial

from dawnhold.engine.text import count
from dawnhold.games.zones.actions import Attack, EndTurn, Equip, Move, Play, Use
from dawnhold.games.zones.cards import wording
from dawnhold.games.zones.cards.effect_types import Status
from dawnhold.games.zones.cards.models import Face, UnitFace
from dawnhold.games.zones.pieces import Stack, Unit
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones import danger_text
from dawnhold.ui.games.zones.faces import (
    PlayingCard,
    card_tip,
    notes_on,
    seat_portrait,
)
from dawnhold.ui.games.zones.panels import consequences
from dawnhold.ui.games.zones.preview import Preview
from dawnhold.ui.games.zones.style import KIND_COLOURS, SEAT_COLOURS, STATS, STATUSES
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Icon,
    Label,
    Row,
    Rule,
    Text,
    Widget,
    caption,
    title,
)


def content(table: ZonesTable, preview: Preview) -> Widget:
    view = table.panel_view
    if isinstance(preview.action, EndTurn):
        return consequences.of_ending(view)
    if isinstance(preview.action, Move | Attack | Play | Use | Equip):
        return consequences.of(preview.action, view)
    refusal = caption(strong(preview.refusal, theme.EMBER)) if preview.refusal else None
    return Column(refusal, _subject(table, preview))


def _subject(table: ZonesTable, preview: Preview) -> Widget:
    view, chosen = table.panel_view, table.selection
    if preview.card:
        return _card(view.rules.faces[preview.card], table.compact)
    if preview.unit and preview.unit.id in view.units:
        return _unit_sheet(view, view.units[preview.unit.id], table.names)
    for seat, side in enumerate(view.sides):
        if side.stack and side.stack.at == preview.zone:
            return _stack(view, side.stack, table.names[seat])
    if preview.zone and preview.zone not in view.board:
        return Column(title("Chasm", theme.SUBHEAD), caption("It blocks moves, reach and pushes."))
    if chosen.card and table.accepts_input:
        return _card(view.rules.faces[chosen.card], table.compact)
    if chosen.unit in view.units:
        return _unit_sheet(view, view.units[chosen.unit], table.names)
    return _how_to_play(view)


def _unit_sheet(view: View, unit: Unit, names: list[str]) -> Widget:
    """Return a unit's totals with the source of every point, and then its texts."""
    faces, colour = view.rules.faces, SEAT_COLOURS[unit.seat]
    card = faces[unit.card]
    owner = Label(f"{names[unit.seat]}'s {unit.kind}", theme.CAPTION, colour)
    name = Column(title(unit.card, theme.SUBHEAD), owner, gap=0)
    sums = (_sum(unit, stat, sources) for stat, sources in view.breakdown(unit.id).items())
    text = wording.card_text(card)
    return Column(
        Row(seat_portrait(card, unit.seat, 52), name.grows(), gap=10),
        _danger(view, unit),
        Column(*sums, gap=2),
        Rule(),
        caption(text, theme.PAPER).explains(partial(card_tip, card)) if text else None,
        *(_carried(faces[name], wording.worn_text(faces[name])) for name in unit.equipment),
        *(_status(status, turns) for status, turns in unit.statuses),
        caption("It has only just arrived, and acts from its next turn.") if unit.waiting else None,
        gap=5,
    )


def _status(status: Status, turns: int) -> Widget:
    name = strong(f"{status}, {count(turns, 'turn')}: ", STATUSES[status][1])
    return caption((name, wording.KEYWORDS[status]))


def _danger(view: View, unit: Unit) -> Widget | None:
    if not (danger := view.dangers.get(unit.id)):
        return None
    words = caption(f"Next turn: {danger_text.described(view, danger)}.", theme.EMBER)
    return words.explains(danger_text.BASIS)


def _sum(unit: Unit, stat: str, sources: list[tuple[str, int]]) -> Widget:
    """Return the row of one stat, such as "Attack 5: 3 printed, +2 Greataxe"."""
    parts: list[str] = []
    for source, amount in sources:
        source = {unit.card: "printed", "Every unit": "base"}.get(source, source)
        parts.append(f"{amount:{'+' if parts else '-'}}\u00a0{source.replace('Having a', 'for a')}")
    total = getattr(unit.totals, stat)
    if stat == "health" and unit.damage:
        total, parts = unit.health, [*parts, f"-{unit.damage}\u00a0damage"]
    if [source for source, _ in sources] in ([unit.card], ["Every unit"]) and len(parts) == 1:
        parts = []  # it would only say the total again
    icon, tint = STATS[stat]
    row = Row(
        Centre(Icon(icon, 16, tint)).sized(16, 21),
        Label(stat.capitalize(), theme.SMALL, theme.TEXT).sized(70),
        Label(str(total), theme.LEAD, theme.TEXT, "bold", 1).sized(20),
        Centre(caption(", ".join(parts).replace("-", "−")), 0).grows(),
        gap=7,
    )
    return row.explains(wording.KEYWORDS[wording.stat_name(stat)])


def _carried(card: Face, text: str) -> Widget:
    words = caption((strong(f"{card.name}: ", KIND_COLOURS[card.kind]), text))
    row = Row(Icon(card.icon, 18, KIND_COLOURS[card.kind]), words.grows(), align=0)
    return row.explains(partial(card_tip, card))


def _stack(view: View, stack: Stack, owner: str) -> Widget:
    cards = [view.rules.faces[name] for name in stack.cards]
    return Column(
        title("Fortifications", theme.SUBHEAD),
        caption(f"{owner}'s units in the marked zones gain:"),
        *(_carried(card, wording.stats_text(card.stats)) for card in cards),
        Rule(),
        caption("The stack reaches one step for each of its cards. One hit breaks one card."),
    )


def _card(card: Face, compact: bool) -> Widget:
    if not compact:
        return Column(Centre(PlayingCard(card).sized(230, 270)), *notes_on(card), gap=5)
    stats = card.stats._replace(reach=0, movement=0) if isinstance(card, UnitFace) else None
    cost = f", Cost {card.cost}" if card.cost else ""
    return Column(
        title(card.name, theme.SUBHEAD),
        Label(wording.type_line(card) + cost, theme.SMALL, KIND_COLOURS[card.kind], "semibold"),
        caption(wording.stats_text(stats).replace("+", ""), theme.TEXT) if stats else None,
        Text(wording.card_text(card), theme.SMALL, theme.PAPER),
        Rule(),
        *notes_on(card),
        gap=4,
    )


def _how_to_play(view: View) -> Widget:
    guards = any("guard" in card.traits for card in view.rules.supporter)
    rivals = view.options.in_force(view.rules.level)
    lines = (
        *(("hood", f"{rival.name}'s twist: {rival.twist}") for rival in rivals if rival.twist),
        ("crown", "Fell the other Character to win."),
        ("shoe-prints", "Each turn, each of your units may move once,"),
        ("broadsword", "attack or use a Power once,"),
        ("spades-card", "and play one card from your hand, in any order."),
        (STATS["reach"][0], "A token's tabs give its movement (left) and its reach (right)."),
        (STATS["resist"][0], "Each Supporter with Guard gives its Character +1 Resist." * guards),
        ("hourglass", "Costs are paid off your Deck. An empty Deck wounds your Character."),
    )
    rows = (
        Row(Icon(icon, 22, theme.GOLD), Text(words, theme.SMALL).grows(), gap=12)
        for icon, words in lines
        if words
    )
    return Column(
        title(view.board.name, theme.SUBHEAD),
        *rows,
        Rule(),
        caption("Point at anything to read it."),
        gap=10,
    )
