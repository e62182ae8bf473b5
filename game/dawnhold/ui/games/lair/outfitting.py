"""Before the quest: sharing out the draw, the Emporium, ranks, Talents and repairs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dawnhold.engine.text import listed
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.hero_cards import SLOTS, Item, Power
from dawnhold.games.lair.rules.auto_equip import average_wounds
from dawnhold.games.lair.rules.stats import suits_card
from dawnhold.games.lair.view.summaries import HeroView
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import dialogs, faces, layout
from dawnhold.ui.games.lair.panels import heroes, primary_button, top_bar
from dawnhold.ui.games.lair.table import DRAW, EMPORIUM, LairTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.badges import Slot
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Flow,
    Icon,
    Label,
    Pad,
    Panel,
    Pressable,
    PrimaryButton,
    Row,
    Space,
    Widget,
    caption,
    card,
    card_tip,
    choice,
    heading,
    title,
)

_KINDS = (*SLOTS, "consumable")
_CARD = 164
_COMPARED = "Average wounds of the two weapons alone, on an enemy with Armor 1 and 1 defence die."


def build(table: LairTable) -> Widget:
    view = table.view
    left, right, gap = layout.columns(table)
    party = Column(*(_member(table, hero) for hero in view.heroes.values()), gap=gap - 3)
    buttons = Row(parts.undo_button(table), parts.hint_button(table), gap=6)
    width = table.size.x - left - right - 2 * gap
    shop = table.cached("shop", (view, table.selected, table.counter), partial(_shop, table, width))
    sheet = Panel(table.scroll("sheet", _sheet(table)), theme.FEATURE, (13, 10))
    share = partial(table.order, do.ShareOut())
    sharing = Button("Share out for me", share, key="a", why_not=view.why_not(do.ShareOut()))
    sharing.explains("Buys ranks and fills every hero's slots. You can change it all afterwards.")
    members = Column(table.scroll("heroes", party).grows(), buttons, gap=gap)
    side = Column(sheet.grows(), parts.hint_panel(table), sharing, _primary(table), gap=gap)
    body = Row(members.sized(left), shop.grows(), side.sized(right), gap=gap, align=None)
    crowns = Label((strong(view.crowns), " crowns"), colour=theme.MUTED)
    purse = Row(Icon("crown", 22, theme.GOLD), crowns).explains("For the Emporium and repairs.")
    name = title(view.quest.name, colour=theme.TEXT).explains(view.quest.story or None)
    bar = Row(
        name, Space(), purse, Space().grows(0.1), top_bar.soul_points(table), Space().grows(0.2)
    )
    return parts.framed(table, bar, body)


def _primary(table: LairTable) -> Widget:
    view = table.view
    if button := parts.looking_back_button(table):
        return button
    if view.asking == "talent":
        return PrimaryButton("Choose a Talent", partial(dialogs.ask_talent, table), key="space")
    shared_out = table.match.actions[-1:] == (do.ShareOut(),)  # it leaves room on purpose
    wasted = None if shared_out else view.good_left, *_unspent(view)
    left = " ".join(filter(None, wasted))
    go = partial(primary_button.finish, table, "Set out?", "Set out", do.Proceed(), left)
    return PrimaryButton("Set out", go, key="space")


def _unspent(view: View) -> Iterator[str]:
    """Yield a sentence for the Soul Points and for the crowns, if they could still buy anything."""
    if rising := [it.hero for it in view.legal if isinstance(it, do.RankUp)]:
        whom = listed(rising, "or")
        yield f"Your {view.soul_points} Soul Points could buy a Soulrank for {whom}."
    mends = view.repair_price and any(isinstance(it, do.Repair) for it in view.legal)
    if mends or any(isinstance(it, do.Take) and view.price(it.item) for it in view.legal):
        yield f"You have {view.crowns} crowns to spend, and the Emporium closes when you leave."


def _member(table: LairTable, hero: HeroView) -> Widget:
    name, rules, compact = hero.card.name, table.view.rules, table.compact
    rank = wording.ROMAN[hero.piece.rank]
    facts = f"{rank}  ·  {hero.max_health} HP  ·  Armor {hero.guard.armor}"
    words = Column(
        title(name, theme.SMALL if compact else theme.LARGE, theme.TEXT),
        Label(facts, theme.CAPTION, theme.MUTED),
        heroes.owner(table, hero),
        gap=0,
    )
    body = Column(
        Row(heroes.plaque(hero, rules, 40 if compact else 60), words.grows()),
        heroes.slots(hero.piece, rules, 23 if compact else 32),
    )
    sheet = Panel(body, heroes.skin(hero, name == table.selected), theme.metrics(compact).padding)
    return sheet.clicks(f"hero:{name}", partial(table.select, name))


def _shop(table: LairTable, width: float) -> Widget:
    view = table.view
    on_offer = Counter(view.stash) if table.counter == DRAW else +Counter(view.stock)

    def usefulness(item: str) -> tuple[bool, int]:
        kind = view.rules.items[item].kind
        unfit = kind in SLOTS and bool(view.why_not(do.Take(table.selected, item, worn=True)))
        return unfit and table.counter == DRAW, _KINDS.index(kind)

    room = width - (56 if table.compact else 76)
    across = max(1, int(room // (_CARD + 8)))
    offers = [
        _offer(table, place, item, on_offer[item]).sized(room / across - 8)
        for place, item in enumerate(sorted(on_offer, key=usefulness))
    ]
    counters = {it: it for it in (DRAW, EMPORIUM)}
    tabs = choice("counter", counters, table.counter, partial(setattr, table, "counter"))
    whom = caption(
        ("For ", strong(table.selected, theme.GOLD), f". {prompt('tab')} picks the next hero."),
        align=1,
    )
    cards = Pad(Flow(*offers, gap=8), 4) if offers else caption("There is nothing here.")
    scroll = table.scroll(table.counter, cards).grows()
    return Panel(Column(Row(tabs, whom.grows()), scroll, gap=8), padding=12)


def _offer(table: LairTable, place: int, item: str, copies: int) -> Widget:
    """Build a card on offer. Its buttons' ids go by place, so the focus stays when it goes."""
    view, face = table.view, faces.item(item, table.view.rules)
    ways = {"Carry": False}
    if view.rules.items[item].kind in SLOTS:
        ways = {"Equip": True, **ways}
    buttons = [
        Button(
            "Buy" if view.price(item) and table.counter == EMPORIUM and not worn else label,
            partial(table.order, take),
            why_not=view.why_not(take),
            id=f"offer:{place}:{label}",
        ).grows()
        for label, worn in ways.items()
        for take in [do.Take(table.selected, item, worn)]
    ]
    price = f"{view.price(item)} crowns" if view.price(item) else "Free"
    if len(buttons) > 1 and table.counter == EMPORIUM:
        buttons[0].explains("Buy it and equip it at once.")
    if copies > 1:
        face = replace(face, kind=f"{face.kind}  ·  {copies} left")
    tile = card(face, _CARD, 44).sized().explains(faces.keywords_tip(face))
    tag = (
        Label(price, theme.SMALL, theme.GOLD, "semibold", 0.5)
        if table.counter == EMPORIUM
        else None
    )
    comparison = _comparison(view, table.selected, view.rules.items[item])
    offer = Column(tile.grows(), comparison, tag, Row(*buttons, gap=4), gap=4)
    for part in filter(None, (tile, comparison, *buttons)):
        part.tip_clear_of = offer
    return offer


def _comparison(view: View, name: str, item: Item) -> Widget | None:
    """Build the line that compares a weapon with the one in a hero's hand, if they can wield it."""
    hero = view.heroes[name]
    held = view.rules.items[hero.piece.weapon] if hero.piece.weapon else None
    if not (suits_card(hero.card, item) and item.attack and held and held.attack):
        return None
    new, old = (round(average_wounds(it), 1) for it in (item.attack, held.attack))
    changes = [_change("Wounds", old, new, ".1f")]
    if item.attack.range != held.attack.range:
        changes.append(_change("Range", held.attack.range, item.attack.range, "d"))
    lines = Column(caption(f"In place of {held.name}", align=0.5), *changes, gap=-2)
    return lines.explains(_COMPARED)


def _change(what: str, old: float, new: float, form: str) -> Widget:
    colour = theme.SOUL if new > old else theme.EMBER if new < old else theme.TEXT
    return caption((f"{what} {old:{form}} → ", strong(f"{new:{form}}", colour)), theme.TEXT, 0.5)


def _sheet(table: LairTable) -> Widget:
    view, name = table.view, table.selected
    hero = view.heroes[name]
    piece, weapon = hero.piece, view.abilities(name)[0].blow
    assert weapon
    pack = [*piece.pack, *[None] * (view.rules.numbers.inventory - len(piece.pack))]
    talents = [faces.talent(it, view.rules) for it in piece.talents]
    return Column(
        title(name),
        caption((strong(", ".join(hero.card.styles).title()), f". {wording.attack(weapon)}")),
        _rank_button(table, hero),
        *(caption((strong(f"{it.name}: ", it.colour), str(it.text))) for it in talents),
        _talent_button(table, name),
        *(_repair_button(table, *each) for each in enumerate(view.breaks)),
        heading("Equipped"),
        *(_held(table, slot, getattr(piece, slot), f"No {slot}") for slot in SLOTS),
        heading("Inventory"),
        *(_held(table, str(place), item, "Empty") for place, item in enumerate(pack)),
        heading("Powers"),
        *(_power(view, hero, power) for power in hero.card.powers),
        gap=4,
    )


def _power(view: View, hero: HeroView, power: Power) -> Widget:
    face, known = faces.power(power.name, view.rules), power.rank <= hero.piece.rank
    row = Row(
        Slot(face.icon, 22, face.colour if known else theme.FAINT),
        Label(power.name, theme.SMALL, theme.TEXT if known else theme.MUTED).grows(),
        caption(power.cost.title() if known else f"Soulrank {wording.ROMAN[power.rank]}"),
    )
    return Pad(row, (6, 0)).explains(partial(card_tip, face))


def _rank_button(table: LairTable, hero: HeroView) -> Widget | None:
    view, name, rank = table.view, hero.card.name, hero.piece.rank + 1
    if (price := view.rank_price(name)) is None:
        return None
    action = do.RankUp(name)
    label, why_not = f"Soulrank {wording.ROMAN[rank]}: {price} SP", view.why_not(action)
    button = Button(label, partial(table.order, action), key="u", why_not=why_not, id="Rank up")
    gives = f"{name} gains {wording.rank_gives(hero.card, rank)}."
    return button.explains(f"{gives} Keep some Soul Points for resurrections.")


def _talent_button(table: LairTable, name: str) -> Widget | None:
    offers = [it for it in table.view.legal if isinstance(it, do.Learn) and it.hero == name]
    if table.view.asking != "outfit" or not offers:
        return None
    return Button("Change Talent", partial(dialogs.ask_talent, table, name), key="t")


def _repair_button(table: LairTable, place: int, armour: str) -> Widget:
    view, action = table.view, do.Repair(armour)
    label, key = f"Repair: {view.repair_price} crowns", None if place else "b"
    repair = partial(table.order, action)
    button = Button(label, repair, key=key, why_not=view.why_not(action), id=str(action))
    return Column(caption(f"{armour} has Break {view.breaks[armour]}.", theme.EMBER), button, gap=2)


def _held(table: LairTable, place: str, item: str | None, empty: str) -> Widget:
    if not item:
        return Pad(Row(Slot(None, 26), Label(empty, theme.SMALL, theme.FAINT)), (6, 4))
    face, action = faces.item(item, table.view.rules), do.PutBack(table.selected, item)
    row = Row(
        Slot(face.icon, 26, face.colour),
        Label(item, theme.SMALL).grows(),
        Label("×", theme.LARGE, theme.MUTED),
    )
    back, why_not = partial(table.order, action), table.view.why_not(action)
    tile = Pressable(f"held:{place}", row, back, why_not=why_not, padding=(6, 4))
    return tile.explains(lambda: card_tip(face, caption("Choose it to put it back.", theme.SKY)))
