"""The panels that explain: the selected champion, and whatever is pointed at."""

from functools import partial

from dawnhold.board.grid import Cell
from dawnhold.engine.text import count
from dawnhold.games.citadel.actions import EndTurn, Use
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import ChampionView
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.board import tokens
from dawnhold.ui.games.citadel.panels import consequences
from dawnhold.ui.games.citadel.panels.consequences import Lines
from dawnhold.ui.games.citadel.preview import Preview
from dawnhold.ui.games.citadel.style import ROOMS, SEAT_COLOURS, VENOM
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.parts import header
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Column,
    Icon,
    Label,
    Meter,
    Row,
    Rule,
    Widget,
    caption,
    explanation,
    glossary,
    title,
)


def content(table: CitadelTable, preview: Preview) -> Widget:
    refusal = caption(preview.refusal, theme.EMBER) if preview.refusal else None
    lines = _lines(table, preview)
    return Column(*lines[:1], refusal, *lines[1:], gap=4)


def sheet(table: CitadelTable, who: Who) -> Lines:
    """Return the lines that describe a champion as it is now."""
    view, hp = table.panel_view, table.display.hp[who]
    champion = view.champions[who]
    card, colour = champion.card, SEAT_COLOURS[who.seat]
    health = Row(
        Icon("hearts", 14, theme.BLOOD),
        Meter(hp / card.hp, theme.BLOOD).grows(),
        Label(f"{hp} / {card.hp}", theme.SMALL, face="bold"),
        gap=6,
    )
    role = Label(f"{card.archetype} {card.role}", theme.CAPTION, theme.MUTED)
    role.explains(partial(explanation, card.role, wording.role_text(champion.role, view.rules)))
    names = Column(
        title(card.name, theme.BODY if table.compact else theme.SUBHEAD, colour),
        role,
        health,
        gap=0,
    )
    portrait = tokens.portrait(champion, 44 if table.compact else 66, faded=not hp)
    return [
        Row(portrait, names.grows(), gap=6 if table.compact else 10),
        _stats(champion, view),
        *_carried(champion, view),
    ]


def _stats(champion: ChampionView, view: View) -> Widget:
    stats, keywords = champion.stats, view.keywords
    damage = f"A hit does {stats.damage} and a d4, less the target’s Guard."

    def column(name: str, value: object, weight: float) -> Widget:
        figure = Label(str(value), theme.SUBHEAD, face="bold")
        whole = Column(figure, Label(name, theme.BADGE, theme.MUTED), gap=-2)
        return whole.explains(partial(explanation, name, keywords.get(name, damage))).grows(weight)

    return Row(
        column("Speed", f"{stats.speed}+{champion.stride or 'd4'}", 1.1),
        column("AC", stats.ac, 0.8),
        column("Damage", f"{stats.damage}+d4", 1.3),
        column("Range", stats.range, 0.8),
        gap=4,
    )


def _carried(champion: ChampionView, view: View) -> Lines:
    """Return lines for a champion's ability, its Weapon, and all that is in force on it."""
    ability, weapon = champion.ability.name, champion.weapon
    origin = " (bestowed)" if champion.bestowed else " (twist)"
    note = origin * (ability != champion.card.ability.name)
    note += " (used)" * (ability in champion.spent)
    lines: Lines = [_card_line(view, ability, f"{ability}{note}", theme.SKY)]
    if weapon:
        lines.append(_card_line(view, weapon.name, weapon.name, faces.kind_of(weapon)[1]))
    for boon in champion.boons:
        if boon.card != ability or boon.turns_left:
            left = f" for {wording.duration_text(boon.turns_left)}" if boon.turns_left else ""
            colour = theme.EMBER if boon.text.startswith("−") else theme.SOUL
            lines.append(caption((strong(f"{boon.card}: ", colour), f"{boon.text}{left}.")))
    if champion.poisoned:
        lines.append(caption((strong("Poisoned. ", VENOM), view.keywords["Poison"])))
    return lines


def _card_line(view: View, name: str, label: str, colour: str) -> Widget:
    line = caption((strong(f"{label}. ", colour), view.text(name)), theme.TEXT)
    return line.explains(partial(faces.effect_tip, name, view.rules))


def _lines(table: CitadelTable, preview: Preview) -> Lines:
    if table.planned and table.accepts_input:
        return consequences.of_paths(table, table.planned)
    if preview.strike:
        return consequences.of_attack(table, preview.strike, preview.way)
    if preview.way:
        return [*consequences.of_move(table, preview.way), *_room_note(table, preview.way.path[-1])]
    if preview.effect:
        use = preview.action if isinstance(preview.action, Use) else None
        return consequences.of_effect(table, preview.effect, use)
    if isinstance(preview.action, EndTurn):
        return consequences.of_ending(table)
    standing = {square: who for who, square in table.display.places.items()}
    who = standing.get(preview.square) if preview.square else None
    if who := table.hovered if isinstance(table.hovered, Who) else who:
        return _champion(table, who)
    if preview.square:
        return _square(table, preview.square)
    usual = _champion(table, table.featured) if table.compact else _goals(table.view)
    perils = consequences.perils(table) if table.accepts_input and not table.view.deploying else []
    return [*perils, Rule(), *usual] if perils else usual


def _champion(table: CitadelTable, who: Who) -> Lines:
    view = table.panel_view
    champion = view.champions[who]
    lines = sheet(table, who) if table.compact or who != table.featured else [header(who.role)]
    lines += _role(champion, view)
    if table.accepts_input and not view.deploying and who.seat == view.seat and champion.at:
        lines += [Rule(), *consequences.danger_to(table, who)]
    return [*lines, *(_room_note(table, champion.at) if champion.at else ())]


def _role(champion: ChampionView, view: View) -> Lines:
    """Return lines for a champion's role. Its damage is omitted, since the sheet shows that."""
    role, lines = champion.role, Lines()
    if trait := role.trait:
        label = trait.name + " (used)" * (trait.name in champion.spent)
        lines.append(_card_line(view, trait.name, label, theme.SKY))
    return [*lines, caption(" ".join(wording.role_duties(role)))]


def _square(table: CitadelTable, square: Cell) -> Lines:
    view = table.panel_view
    room = next((each for each in table.display.rooms if square in each.squares), None)
    ground = dict(view.board.neutral).get(square)
    if room and room.seat is not None:
        whose = "In the citadel of ", table.narrator.player(room.seat), "."
        name = header(f"{ROOMS[room.kind].name} room")
        does = wording.room_effect(room.kind, view.rules)
        lines: Lines = [name, caption(whose), caption(does, theme.TEXT)]
    elif ground:
        lines = [header("Courtyard"), caption("Neutral ground."), *_room_note(table, square)]
    elif view.deploying and square in view.board.plots[1 - view.seat].squares:
        lines = [header("The other plot"), caption("Its citadel is secret until both are ready.")]
    else:
        lines = [header("Solid ground"), caption("It stops both moves and range.")]
    return [*lines, *_traps(table, square)]


def _room_note(table: CitadelTable, square: Cell) -> Lines:
    """Return a line on what a square's floor does, unless the floor is plain."""
    if banner := next((it for it in table.view.banners if square in it.squares), None):
        holder = table.display.holders.get(banner)
        who = "The loser of the toss" if holder is None else table.narrator.player(holder)
        holds = (
            strong("Banner. ", theme.GOLD),
            who,
            f" holds it, for {banner.points} points a turn.",
        )
        return [caption(holds, theme.TEXT), caption(table.view.keywords["Banner"])]
    kinds = (room.kind for room in table.display.rooms if square in room.squares)
    kind = next(kinds, dict(table.view.board.neutral).get(square))
    if not kind or kind == "standard":
        return []
    name = strong(f"{ROOMS[kind].name} room. ", ROOMS[kind].colour)
    return [caption((name, wording.room_effect(kind, table.view.rules)))]


def _traps(table: CitadelTable, square: Cell) -> Lines:
    lines: Lines = []
    for trap in table.display.traps.values():
        name, known = strong(trap.card, SEAT_COLOURS[trap.seat]), trap.at and table.traps_showing
        if known and trap.at == square:
            lines.append(caption(("Your ", name, " lies hidden here."), theme.TEXT))
        elif not known and square in trap.among:
            odds = f" lies on one of {count(len(trap.among), 'square')}, of which this is one."
            owner = table.narrator.player(trap.seat), "’s "
            lines.append(caption((*owner, name, odds), theme.TEXT))
            lines.append(caption(table.view.text(trap.card)))
    return lines


def _goals(view: View) -> Lines:
    goals = {"Commander": "Defeat the enemy’s, and you win at once."}
    goals |= {word: view.keywords[word] for word in ("Capture", "Points")}
    goals |= {"Banner": view.keywords["Banner"]} if view.banners else {}
    return [header("Three ways to win"), *glossary(goals)]
