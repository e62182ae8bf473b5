"""Decides who may wear Weapons and Accessories, and how they break."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision
from dawnhold.games.zones.actions import Break, Equip, Spare
from dawnhold.games.zones.cards.effect_types import Kind
from dawnhold.games.zones.cards.models import MOST_EQUIPPED, Face
from dawnhold.games.zones.events import Attached, EquipmentBroke, Equipped
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.state import Zones, called, find, put


def why_not_equip(bearer: Unit, card: Face) -> str | None:
    grade = card.grade
    if grade == "Cursed" and bearer.kind != "Demon" and "cursed" not in bearer.traits:
        return "Cursed equipment fits only a Demon."
    if grade == "Blessed" and bearer.kind != "Angel" and "blessed" not in bearer.traits:
        return "Blessed equipment fits only an Angel."
    if len(bearer.equipment) >= MOST_EQUIPPED:
        return f"{bearer.card} already carries {MOST_EQUIPPED} cards."
    if card.name in bearer.equipment:
        return f"{bearer.card} already carries {card.name}."
    return None


def equip(state: Zones, bearer: Unit, card: str, out: Events) -> None:
    out.append(Equipped(put(state, bearer.but(equipment=(*bearer.equipment, card))), card))


def accessories(state: Zones, unit: Unit) -> list[str]:
    """Return a unit's Accessories, which are all its equipped cards but the Weapons."""
    return [name for name in unit.equipment if state.rules.faces[name].kind != "Weapon"]


@tagged("zones.break-equipment")
class BreakEquipment(Decision[Zones]):
    seat: int
    bearer: str
    burning: bool = False
    """A second Burn threatens only Accessories, and may spare them."""

    def prompt(self, state: Zones) -> Prompt:
        name = called(state, self.bearer)
        if self.burning:
            return Prompt(self.seat, f"{name} is Burned again. Break an Accessory?")
        return Prompt(self.seat, f"Which of {name}'s cards breaks?")

    def options(self, state: Zones) -> list[Action]:
        bearer = find(state, self.bearer)
        if not bearer or not bearer.health:
            return []  # it is about to lose them all
        if self.burning:
            return [*map(Break, accessories(state, bearer)), Spare()]
        return [*map(Break, bearer.equipment)]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        if isinstance(action, Break) and (bearer := find(state, self.bearer)):
            kept = tuple(name for name in bearer.equipment if name != action.card)
            out.append(EquipmentBroke(put(state, bearer.but(equipment=kept)), action.card))
            piles.discard_from_play(state, bearer.seat, (action.card,), out)


@tagged("zones.attach-card")
class AttachCard(Decision[Zones]):
    """Asks which card from the hand a unit wears as an Accessory, when an effect allows it."""

    seat: int
    bearer: str
    kinds: tuple[Kind, ...]

    def prompt(self, state: Zones) -> Prompt:
        name = called(state, self.bearer)
        return Prompt(self.seat, f"Which card does {name} wear as an Accessory?")

    def options(self, state: Zones) -> list[Action]:
        bearer, faces = find(state, self.bearer), state.rules.faces
        return [
            Equip(name)
            for name in dict.fromkeys(state.sides[self.seat].hand)
            if bearer and faces[name].kind in self.kinds and not why_not_equip(bearer, faces[name])
        ]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        bearer = find(state, self.bearer)
        assert bearer
        assert isinstance(action, Equip)
        state.sides[self.seat].hand.remove(action.card)
        out.append(Attached(piles.piles(state, self.seat), action.card))
        equip(state, bearer, action.card, out)
