"""Each hero has a panel. The selected one opens to show its numbers and what to do."""

from dataclasses import replace
from functools import partial

from dawnhold.engine.text import count
from dawnhold.games.vanguard.actions import Upgrade
from dawnhold.games.vanguard.cards.wording import KEYWORDS
from dawnhold.games.vanguard.view.view import HeroView, View
from dawnhold.ui.games.vanguard import dialogs, faces
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.badges import Slot
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Diamonds,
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

_STATUS_COLOURS = {
    "Ready": theme.SKY,
    "Acting": theme.GOLD,
    "Done": theme.MUTED,
    "Slain": theme.EMBER,
}


def panel(table: VanguardTable, name: str) -> Widget:
    display, view = table.display, table.panel_view
    opened = name == table.selected and (view, table.armed, table.selection.first)
    appearance = (
        replace(view.heroes[name], why_not_act=None),
        display.health[name],
        display.essence[name],
        _essence_wanted(view, name),
    )
    return table.cached_image(name, (appearance, opened), partial(_panel, table, name))


def _panel(table: VanguardTable, name: str) -> Widget:
    hero, selected = table.panel_view.heroes[name], name == table.selected
    card, health = hero.card, table.display.health[name]
    resting = not health or hero.status == "Done"
    portrait = Portrait(
        card.portrait, card.colour, 52 if table.compact else 84, art.PLAQUE, faded=resting
    )
    portrait.explains(lambda: faces.hero_tip(table.panel_view, name))
    facts = Column(
        _name(table, hero, resting), _health(hero, health), _resources(table, hero), gap=1
    )
    body = Column(
        Row(portrait, facts.grows(), gap=8 if table.compact else 12),
        *(_opened(table, hero) if selected else ()),
        gap=5,
    )
    skin = theme.SELECTED if selected else theme.Skin(theme.mix(theme.SLATE, card.colour, 0.06))
    return Panel(body, skin, (11, 9)).clicks(f"hero:{name}", partial(table.click_hero, name))


def _name(table: VanguardTable, hero: HeroView, resting: bool) -> Widget:
    players, stars = table.match.players, hero.ranked_stats + hero.ranked_skills
    shared = len(players) > 1
    name = hero.card.name if shared or table.compact else hero.card.title
    status = hero.status if table.display.health[hero.card.name] else "Slain"
    rank = Row(*(Icon("crown", 14, theme.GOLD) for _ in range(stars)), gap=1) if stars else None
    return Row(
        title(
            name,
            theme.BODY if table.compact else theme.SUBHEAD,
            theme.MUTED if resting else theme.TEXT,
        ),
        rank and rank.explains("A crown for each ranked card."),
        Label(players[hero.seat].name if shared else "", theme.CAPTION, hero.card.colour).grows(),
        Label(status, theme.CAPTION, _STATUS_COLOURS[status], "semibold"),
        gap=6,
    )


def _health(hero: HeroView, health: int) -> Widget:
    most = max(hero.max_health, health)
    return Row(
        Icon("shield", 18, theme.SKY) if hero.guard else Icon("hearts", 18, theme.BLOOD),
        Segments(health, most).grows(),
        Label(
            f"{health} / {hero.max_health if hero.guard else most}", face="semibold", align=1
        ).sized(52),
        gap=6,
    )


def _essence_wanted(view: View, name: str) -> int:
    """Return the Essence for a hero's cheapest upgrade that is still to be made, or else 0."""
    hero = view.heroes[name]
    if hero.ranked_skills and hero.ranked_stats:
        return 0
    return view.upgrade_cost("stat" if hero.ranked_skills else "skill")[0]


def _resources(table: VanguardTable, hero: HeroView) -> Widget:
    rules, essence = table.view.rules, table.display.essence[hero.card.name]
    wanted = _essence_wanted(table.panel_view, hero.card.name)
    ap = Row(
        None if table.compact else Label("AP", theme.CAPTION, theme.MUTED, "semibold"),
        Diamonds(hero.ap, max(hero.ap, hero.max_ap)),
        gap=4,
    )
    bare = not wanted or (table.compact and essence > wanted)
    goal = f"The next upgrade takes {wanted}." if wanted else None
    essence_row = Row(
        Icon("fire-symbol", 17, theme.SOUL),
        Label(
            str(essence) if bare else f"{essence}/{wanted}",
            colour=theme.SOUL if essence >= wanted else theme.TEXT,
            face="semibold",
        ),
        gap=2,
    )
    slots: list[Widget] = []
    for slot in range(rules.numbers.slots):
        item = hero.items[slot] if slot < len(hero.items) else None
        tip = partial(_item_tip, table, hero.card.name, item) if item else None
        side = 24 if table.compact else 32
        icon = rules.items[item].icon if item else None
        slots.append(Slot(icon, side).explains(tip))
    return Row(
        ap.explains(f"{hero.ap} of {hero.max_ap} Action Points left."),
        Space(),
        essence_row.explains(partial(explanation, f"{essence} Essence", KEYWORDS["Essence"], goal)),
        Space(),
        *slots,
        gap=3,
    )


def _item_tip(table: VanguardTable, hero: str, item: str) -> Widget:
    return card_tip(faces.held_face(item, table.panel_view, hero))


def _opened(table: VanguardTable, hero: HeroView) -> list[Widget | None]:
    view, name = table.panel_view, hero.card.name
    basic = view.abilities(name)[0]
    assert basic.volley
    dice, extra = basic.volley.dice, hero.standing.dice if hero.standing else 0
    rolled = f"{dice - extra}+{extra}" if extra else dice
    facts = (
        ("shoe-prints", hero.speed, "Speed", "Free fields, before any AP is spent."),
        ("targeted", basic.range, "Range", "Counted without diagonals, round the church."),
        (
            "perspective-dice-five",
            rolled,
            "Dice",
            faces.standing_text(hero) or "For the Basic Attack.",
        ),
        ("on-target", f"{basic.volley.accuracy}+", "To hit", "Each such die is one hit."),
    )
    numbers = Row(*(_number(table, *fact) for fact in facts), gap=2)
    if name in table.partners.heroes:
        return [Rule(theme.BRASS), numbers, Text("The computer plays this hero.", theme.SMALL)]
    upgrades = faces.upgrade_faces(view, name) or [Upgrade(name, "stat")]
    refusals = [view.why_not(upgrade) for upgrade in upgrades]
    refusal = None if None in refusals else refusals[-1]
    trade, upgrade = partial(dialogs.ask_trade, table), partial(dialogs.ask_upgrade, table, name)
    buttons = Row(
        Button("Trade", trade, key="g", why_not=view.why_not_trade(name)).grows(),
        Button("Upgrade", upgrade, key="u", why_not=refusal, on=not refusal).grows(),
    )
    advice = Text(_advice(table, hero), theme.SMALL)
    return [Rule(theme.darker(theme.BRASS, 0.3)), numbers, advice, buttons, _minion_choice(table)]


def _minion_choice(table: VanguardTable) -> Widget | None:
    """Return the button that picks the Minion to hit first, while some wave offers a choice."""
    waves, kinds = table.panel_view.waves.values(), set(table.minion_kinds)
    if not any(len(kinds.intersection(wave.figure.minions)) > 1 for wave in waves):
        return None
    button = Button(
        f"Hit {table.selection.first} first", table.switch_minion, key="m", id="Minions"
    )
    return button.explains("After any Brutes, which kind of Minion takes a hero's hits first.")


def _advice(table: VanguardTable, hero: HeroView) -> Rich:
    """Return what is being asked of the selected hero."""
    if table.panel_view.outcome:
        return "The game is over."
    if table.armed:
        return strong(f"Aim {table.armed}.", theme.SKY), f" {prompt('escape')} puts it away."
    if hero.why_not_act:
        return hero.why_not_act
    if not hero.speed_left:
        return strong(f"{hero.ap} AP left.", theme.GOLD), " Each further field costs 1."
    if table.panel_view.sheltered(hero.card.name):
        return strong("Move out first.", theme.SKY), " Nobody fights from the church."
    if hero.standing and table.panel_view.abilities(hero.card.name)[0].aims:
        dice = count(hero.standing.dice, "die", "dice")
        return strong("Stand fast", theme.SKY), f" for +{dice}, or move first."
    return strong("Move first.", theme.SKY), " Spending AP ends free movement."


def _number(table: VanguardTable, icon: str, value: object, name: str, about: str) -> Widget:
    figure = Label(str(value), theme.LARGE if table.compact else theme.NAME, face="bold")
    words = (
        figure if table.compact else Column(figure, Label(name, theme.BADGE, theme.MUTED), gap=-6)
    )
    row = Row(Icon(icon, 20 if table.compact else 26, theme.GOLD), words, gap=7)
    return row.grows().explains(partial(explanation, f"{name} {value}", about))
