"""At a rest, this panel takes the horde's place to show first the loot, and then the healing."""

from functools import partial

from pygame import FRect

from dawnhold.engine.text import count, percentages
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.actions import TakeLoot
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import SIDES, PlayingCard
from dawnhold.games.lich.cards.wording import item_text, keywords_in
from dawnhold.games.lich.view.forecast import Healing
from dawnhold.ui.games.lich.faces import item_face
from dawnhold.ui.games.lich.panels import scenery
from dawnhold.ui.games.lich.playback.log_lines import why_no_loot
from dawnhold.ui.games.lich.selection import ITEM_KEYS
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.picker import keyed_tile
from dawnhold.ui.table.staging import DICE_LAND, draw_tumbling
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Centre,
    Column,
    Drawn,
    Flow,
    Icon,
    KeyCap,
    Label,
    Pad,
    Panel,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    card,
    glossary,
    title,
)

_LABELLED_BARS = 12
_FEW_DICE = 2
_HEALING_DIE = "#d9f7ea"


def panel(table: LichTable) -> Widget:
    looting = table.traces.stage == "loot"
    words = "The spoils" if table.display.wave else "The Hunt begins"
    name = title(words if looting else "Bind your wounds", theme.TITLE, align=0.5)
    body = table.scroll("rest", Pad(_loot(table) if looting else _healing(table), 4))
    padding = (14, 10) if table.compact else (24, 22)
    return Centre(Panel(Column(name, body.grows()), theme.FEATURE, padding).sized(860), down=0.9)


def _loot(table: LichTable) -> Widget:
    if table.view.hunter:
        return _offers(table)
    cards = table.traces.loot
    found = sum(each in table.view.rules.loot for each in cards)
    asked = {0: why_no_loot(table.view.rules, cards), 1: "The fallen carry one item. It is yours."}
    question = asked.get(found, "Take one item. It is yours until dawn.")
    tiles = (_loot_card(table, each, str(number)) for number, each in enumerate(cards, start=1))
    return Column(Text(question, align=0.5), Flow(*tiles, gap=12, align=0.5), gap=10)


def _offers(table: LichTable) -> Widget:
    """Return the Hunt's items on offer."""
    wave, tiles = table.display.wave, []
    ahead = "the Lich" if wave == WAVES else f"wave {wave + 1}"
    for number, name in enumerate(table.traces.offers, start=1):
        item = table.view.rules.items[name]
        face = item_face(item, "Used in your turn" if item.effect else "Always on")
        widget = card(face, *((232, 54) if table.compact else (244, 160)))
        meanings = (
            partial(_meanings, table, item)
            if keywords_in(item_text(item), table.view.keywords)
            else None
        )
        tiles.append(_takeable(table, name, widget, str(number)).explains(meanings))
    question = f"Take one item, and keep it to the end. Next comes {ahead}."
    return Column(Text(question, align=0.5), Flow(*tiles, gap=8, align=0.5), gap=6)


def _meanings(table: LichTable, item: Gear) -> Widget:
    return Column(*glossary(keywords_in(item_text(item), table.view.keywords)), gap=4)


def _loot_card(table: LichTable, fallen: PlayingCard, key: str) -> Widget:
    view = table.view
    monster, item = view.rules.monsters[fallen], view.rules.loot.get(fallen)
    width, picture = (206, 92) if table.compact else (226, 170)
    source = f"From the {view.card_name(fallen)}"
    if not item:
        text = f"This {monster.name} carries no item."
        bare = CardFace("Nothing", source, text, theme.MUTED, portrait=monster.portrait)
        blank = Column(card(bare, width, picture).grows(), Widget().sized(height=20))
        return Pressable(f"bare:{fallen}", blank, table.refresh, key=key, why_not=text, padding=8)
    colour = theme.lighter(scenery.colour_of(monster), 0.25)
    face = card(item_face(item, source, colour), width, picture)
    return _takeable(table, item.name, face, key)


def _takeable(table: LichTable, name: str, face: Widget, key: str) -> Widget:
    take, event = TakeLoot(name), table.playback.event
    taken = isinstance(event, ev.LootTaken) and event.item.name == name
    hinted = bool(table.hint and table.hint.action == take)
    return keyed_tile(f"loot:{name}", face, partial(table.play, take), key, on=taken or hinted)


def _healing(table: LichTable) -> Widget:
    if faces := table.traces.healing:
        return Drawn(partial(_draw_roll, table, faces)).sized(height=200)
    healing = table.panel_view.healing(table.selection.turned_down)
    names = [held.name for held in table.display.items]
    keys, view = dict(zip(names, ITEM_KEYS, strict=False)), table.panel_view
    offers = (_offer(table, name, keys.get(name)) for name in view.may_turn_down)
    change = view.powers.changes["healing"]
    sign = f" {'+' if change > 0 else '−'} {abs(change)}" if change else ""
    summary = (
        strong(count(healing.dice, "die", "dice") + sign),
        ": on average ",
        strong(f"+{healing.expected:.1f} health", theme.SOUL),
        f". Full health: {_chances(healing)[-1]}" if healing.full else "",
    )
    question = "Each item that you turn face down adds a healing die, but sits out the next fight."
    if not view.hunter and view.loot and table.traces.empty_handed:
        question = f"{why_no_loot(view.rules, view.loot)} {question}"
    certain = f"You have no healing die, and will go on with {min(healing.odds)} health."
    return Column(
        Text(question, align=0.5),
        Text(summary if healing.dice else certain, theme.LARGE, align=0.5),
        Flow(*offers, gap=10, align=0.5),
        Drawn(partial(_draw_odds, healing)).sized(height=124 if table.compact else 200),
        caption("The chance of each health that you could be left with", align=0.5),
        gap=8 if table.compact else 14,
    )


def _offer(table: LichTable, name: str, key: str | None) -> Widget:
    down = name in table.selection.turned_down
    item = table.view.rules.items[name]
    state = "✓ Face down: +1 die" if down else "Kept for the fight"
    words = Column(
        Label(name, face="semibold"),
        Label(state, theme.CAPTION, theme.GOLD if down else theme.MUTED),
        gap=0,
    )
    row = Row(
        Icon(item.icon, 32, theme.FAINT if down else theme.GOLD),
        words.grows(),
        KeyCap(key) if key else None,
    )
    offer = Pressable(f"turn:{name}", row, partial(table.click_item, name), on=down)
    return offer.sized(236).explains(item_text(item))


def _chances(healing: Healing) -> list[str]:
    """Return the chance of each health in words. With few dice they are exact, such as "1 in 6"."""
    chances, rolls = list(healing.odds.values()), SIDES**healing.dice
    if 0 < healing.dice <= _FEW_DICE:
        return [f"{round(chance * rolls)} in {rolls}" for chance in chances]
    return percentages(chances, decimals=1 if len(chances) <= _LABELLED_BARS else 0)


def _draw_odds(healing: Healing, canvas: Canvas, rect: FRect) -> None:
    odds = healing.odds
    pitch, likeliest = min(72.0, rect.width / len(odds)), max(odds.values())
    left, floor = rect.centerx - pitch * len(odds) / 2, rect.bottom - 24
    shares = _chances(healing)
    for number, (health, chance) in enumerate(odds.items()):
        x, height = left + (number + 0.5) * pitch, max(2, (rect.height - 46) * chance / likeliest)
        bar = FRect(x - pitch * 0.38, floor - height, pitch * 0.76, height)
        canvas.box(bar, theme.darker(theme.SOUL, 0.5), theme.SOUL, 3)
        canvas.text(str(health), (x, floor + 13), theme.BODY, theme.TEXT, "bold", 0.5)
        canvas.text(shares[number], (x, bar.top - 11), theme.BADGE, theme.MUTED, align=0.5)


def _draw_roll(table: LichTable, faces: tuple[int, ...], canvas: Canvas, rect: FRect) -> None:
    rolling = isinstance(table.playback.event, ev.HealingRolled)
    progress = table.playback.progress if rolling else 1
    for number, face in enumerate(faces):
        centre = rect.centerx + (number - (len(faces) - 1) / 2) * 96, rect.centery
        if progress < DICE_LAND:
            draw_tumbling(canvas, centre, 76, number, progress)
        else:
            canvas.glow(centre, 80, theme.SOUL, 0.7)
            canvas.die(face, centre, 76, _HEALING_DIE)
