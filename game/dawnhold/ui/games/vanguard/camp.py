"""At the camp before each Tier of a Crusade, the heroes take a relic and then spend Essence."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, repeat

from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import BreakCamp, Buy, Fortify, HeroAction, TakeRelic
from dawnhold.games.vanguard.view.view import Camp
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.games.vanguard.panels import enemies, relics
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import undo
from dawnhold.ui.table.badges import Slot
from dawnhold.ui.table.picker import keyed_tile
from dawnhold.ui.table.staging import Page
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import as_plain
from dawnhold.ui.toolkit.widgets import (
    Button,
    CardFace,
    Column,
    Do,
    Flow,
    Icon,
    KeyCap,
    Label,
    Portrait,
    Pressable,
    PrimaryButton,
    Row,
    Text,
    Widget,
    caption,
    card,
    card_tip,
    glossary,
    heading,
    title,
)

_WARE_KEYS, _UPGRADE_KEYS = "qwe", "asd"


class CampPage(Page):
    """This page closes for each choice. The table opens it again, as it was, for the next."""

    width = 1040.0
    picture_heights = 190, 44

    def __init__(self, table: VanguardTable) -> None:
        super().__init__(table.app, "pages/vanguard-camp", "")
        self.table, self.buyer = table, ""

    @property
    def camp(self) -> Camp:
        assert self.table.view.camp
        return self.table.view.camp

    def open(self) -> None:
        table, tier = self.table, self.camp.tier
        self.heading = (
            f"The camp before {lineup.tier_name(tier)}" if tier > 1 else "The first relic"
        )
        spenders = (it.hero for it in table.own_choices() if isinstance(it, HeroAction))
        if self.camp.relics or not self.buyer:
            self.buyer = next(spenders, "")
        self.refresh()
        self.app.push(self)

    def page(self) -> str:
        return f"{self.camp.tier} {bool(self.camp.relics)}"

    def body(self) -> Widget:
        return self._relics() if self.camp.relics else self._market()

    def buttons(self) -> Sequence[Widget | None]:
        table = self.table
        common = [
            Button("See the table", self.back, key="escape"),
            Button("Hint", self.closing(table.ask_hint), key="h", why_not=table.why_not_hint()),
        ]
        if self.camp.relics:
            return common
        leave = partial(
            table.ask_first, "Break camp?", self._waste(), "Break camp", self._ordering(BreakCamp())
        )
        return [
            *common,
            Button("Undo", self.closing(table.undo), key="z", why_not=undo.why_not(table)),
            PrimaryButton("Break camp", leave, key="space").sized(240),
        ]

    def _waste(self) -> str | None:
        """Return a warning if the alms alone would still buy something, and would be lost."""
        view, camp = self.table.view, self.camp
        has_room = any(len(it.items) < view.rules.numbers.slots for it in view.heroes.values())
        buys_ware = camp.wares and has_room and camp.alms >= camp.ware_price
        if self.table.partners.heroes or not (buys_ware or camp.alms >= camp.wall_price):
            return None
        return f"{camp.alms} alms would be lost, which could still buy something."

    def _relics(self) -> Widget:
        view, tier = self.table.view, self.camp.tier
        coming = *lineup.abominations(view), lineup.overlord(view, tier)
        tags = [enemies.name_tag(it, tier, view.rules) for it in coming]
        held = [relics.chip(it, view.rules) for it in view.relics]
        return Column(
            Text("Take one. It lasts for the rest of the Crusade.", colour=theme.TEXT, align=0.5),
            Flow(*map(self._relic, self.camp.relics, _keys("123456789")), gap=10, align=0.5),
            _listing(f"Coming in {lineup.tier_name(tier)}", tags, gap=16),
            _listing("Already held", held, gap=6) if held else None,
            gap=8,
        )

    def _relic(self, name: str, key: str | None) -> Widget:
        face = faces.influence_face(name, self.table.view.rules)
        words = Column(card(face, 280, 56 if self.compact else 80), *glossary(face.keywords))
        take = TakeRelic(name)
        return keyed_tile(str(take), words.sized(280), self._ordering(take), key)

    def _market(self) -> Widget:
        view = self.table.view
        buyer = self.buyer or next(iter(view.heroes))
        kept = f"Heroes keep what they do not spend. The church holds {view.ascension} Ascension."
        alms = f"{self.camp.alms} shared alms, lost if not spent here"
        return Column(
            heading("Who spends Essence?", caption(kept)),
            Row(*(self._hero(it, n, buyer) for n, it in enumerate(view.heroes, 1)), align=None),
            Row(
                Column(
                    heading("Consumables", caption(alms, theme.SOUL) if self.camp.alms else None),
                    *self._wares(buyer),
                ).grows(),
                Column(heading("Lasting gains"), *self._gains(buyer)).grows(),
                gap=16,
                align=0,
            ),
            gap=8,
        )

    def _hero(self, name: str, number: int, buyer: str) -> Widget:
        hero = self.table.view.heroes[name]
        held = (faces.held_face(item, self.table.view, name) for item in hero.items)
        purse = Row(
            Icon("fire-symbol", 17, theme.SOUL),
            Label(str(hero.essence), theme.LARGE, theme.SOUL, "bold").grows(),
            *(Slot(it.icon, 26).explains(partial(card_tip, it)) for it in held),
            gap=3,
        )
        words = Column(Row(Label(name, face="semibold").grows(), KeyCap(str(number))), purse, gap=2)
        face = Row(Portrait(hero.card.portrait, hero.card.colour, 56), words.grows())
        choose = partial(setattr, self, "buyer", name)
        tile = Pressable(f"hero:{name}", face, choose, key=str(number), on=name == buyer, padding=8)
        return tile.grows()

    def _wares(self, buyer: str) -> Iterator[Widget]:
        view, price = self.table.view, self._price(self.camp.ware_price)
        for name, key in zip(self.camp.wares, _keys(_WARE_KEYS), strict=False):
            yield self._offer(Buy(buyer, name), faces.held_face(name, view, buyer), price, key)
        if not self.camp.wares:
            yield caption("Nothing is left for sale.")
        elif len(view.heroes[buyer].items) >= view.rules.numbers.slots:
            yield caption(f"{buyer} has no free slot, and would discard a card.", theme.EMBER)

    def _gains(self, buyer: str) -> Iterator[Widget]:
        view = self.table.view
        text = f"The church's HP goes from {view.church_most} to {view.church_most + 1}, for good."
        wall = CardFace("Fortify the church", "Wall", text, theme.GOLD, "rampart")
        yield self._offer(Fortify(buyer), wall, self._price(self.camp.wall_price), "f")
        upgrades = faces.upgrade_faces(view, buyer).items()
        for (upgrade, face), key in zip(upgrades, _keys(_UPGRADE_KEYS), strict=False):
            price = faces.upgrade_price(view.upgrade_cost(upgrade.card))
            yield self._offer(upgrade, face, price, key)

    def _price(self, price: int) -> str:
        """Return a price in words, split between the alms and the buyer's own Essence."""
        alms = min(price, self.camp.alms)
        shares = (alms, "alms"), (price - alms, "Essence")
        return " + ".join(f"{amount} {purse}" for amount, purse in shares if amount)

    def _offer(self, action: HeroAction, face: CardFace, price: str, key: str | None) -> Widget:
        why_not = self.table.view.why_not(action)
        if action.hero in self.table.partners.heroes:
            why_not = f"The computer spends for {action.hero} when you break camp."
        ink = theme.FAINT if why_not else theme.TEXT
        name = Row(
            Label(face.kind if face.portrait else face.name, colour=ink, face="semibold").grows(),
            Label(price, theme.CAPTION, theme.FAINT if why_not else theme.SOUL, "semibold"),
            KeyCap(key) if key else None,
        )
        text = as_plain(face.text).replace("\n", ", ")
        picture: Widget = Icon(face.icon, 38, theme.FAINT if why_not else face.colour)
        if face.portrait:
            picture = Portrait(face.portrait, face.colour, 38, faded=bool(why_not))
        words = Column(name, caption(f"{face.footer}. {text}" if face.footer else text), gap=0)
        row, buy = Row(picture, words.grows(), gap=10), self._ordering(action)
        tile = Pressable(str(action), row, buy, key=key, why_not=why_not, padding=8)
        return tile.explains(partial(card_tip, face) if face.keywords else None)

    def _ordering(self, action: Action) -> Do:
        return self.closing(partial(self.table.order, action))


def _listing(name: str, items: Sequence[Widget], gap: float) -> Widget:
    """Return some items with their heading beside them, which leaves the relics more height."""
    return Row(title(name, theme.BODY).sized(190), Flow(*items, gap=gap).grows())


def _keys(keys: str) -> Iterator[str | None]:
    """Yield these keys, and then None for any further choices that house rules may add."""
    return chain(keys, repeat(None))
