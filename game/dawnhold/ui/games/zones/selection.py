"""Holds what is selected, and works out what that lights up and what a click then means."""

from dataclasses import dataclass, replace
from functools import cached_property

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.zones.actions import Attack, Discard, Equip, Move, PlaceAngel, Play, Use
from dawnhold.games.zones.cards.models import EQUIPMENT
from dawnhold.games.zones.view.view import View


@dataclass(frozen=True)
class Selection:
    unit: str | None = None
    card: str | None = None
    """This card was picked from the hand, or its Power is being aimed."""
    power: bool = False
    through: str | None = None
    """This unit plays the card."""
    target: Cell | None = None
    """A drag or a click named this zone before a unit was chosen."""


Meaning = Action | Selection | str
"""A click means an action to play, a new selection, or the reason why it does nothing."""


@dataclass(frozen=True)
class Targeting:
    """Works out which zones a selection lights, and what a click then means."""

    view: View
    selection: Selection

    @cached_property
    def casters(self) -> dict[str, dict[Cell, Action]]:
        """These units can play the picked card, each with its targets.

        A card that needs no target is aimed at the unit that plays it.
        """
        view, chosen = self.view, self.selection
        if not chosen.card:
            return {}
        kind = Use if chosen.power else Play
        found: dict[str, dict[Cell, Action]] = {}
        for action in view.legal:
            if isinstance(action, Play | Use) and type(action) is kind:
                zone = action.target or view.units[action.unit].at
                if action.card == chosen.card and chosen.target in (None, zone):
                    found.setdefault(action.unit, {})[zone] = action
        return found

    @cached_property
    def caster(self) -> str | None:
        """This unit was chosen to play the card, or is the only one that can."""
        only = next(iter(self.casters)) if len(self.casters) == 1 else None
        return self.selection.through or only

    @cached_property
    def for_a_friend(self) -> bool:
        """This is true if the picked card goes on one of the player's own units."""
        card = self.view.rules.faces.get(self.selection.card or "")
        return bool(card and (card.kind in EQUIPMENT or card.aim in ("friend", "other friend")))

    @property
    def asks_for_a_friend(self) -> bool:
        """This is true if a click on a unit names the card's target, and not who plays it."""
        undecided = bool(self.casters) and not (self.caster or self.selection.target)
        return self.for_a_friend and undecided

    @cached_property
    def aims(self) -> dict[Cell, Action]:
        """These are the lit zones, each with the action that one click there plays."""
        view, unit = self.view, self.selection.unit
        if self.selection.card:
            return self.casters.get(self.caster or "", {})
        if view.asking == "sides":
            return {each.at: each for each in view.legal if isinstance(each, PlaceAngel)}
        return {**view.attacks(unit), **view.moves(unit)} if unit else {}

    def stops(self) -> list[Cell]:
        """Return the zones that the cursor steps through: the lit ones, or else the enemies."""
        view = self.view
        if self.asks_for_a_friend:
            return list(dict.fromkeys(zone for aims in self.casters.values() for zone in aims))
        if self.selection.card and not self.caster:
            return [view.units[unit].at for unit in self.casters]
        lit = [zone for zone, action in self.aims.items() if not isinstance(action, Move)]
        return lit or [unit.at for unit in view.units.values() if unit.seat != view.seat]

    def meaning(self, zone: Cell, *, dropped: bool = False) -> Meaning:
        """Return what a click on a zone means. A card dropped there takes it as its target."""
        if zone in self.aims:
            return self.aims[zone]
        if self.selection.card:
            return self._with_card(zone, dropped)
        if unit := self.view.unit_at(zone):
            return Selection(unit.id)
        if self.view.asking == "turn" and self.selection.unit:
            return self.refusal(zone) or ""
        return "" if self.view.asking == "turn" else self._question()

    def refusal(self, zone: Cell) -> str | None:
        """Return why the selected unit cannot move to a zone or attack it."""
        view, unit = self.view, self.view.units.get(self.selection.unit or "")
        if not unit or unit.seat != view.seat or view.asking != "turn":
            return None
        there, stack = view.unit_at(zone), view.sides[1 - view.seat].stack
        if (there and there.seat != view.seat) or (stack and stack.at == zone):
            return view.why_not(Attack(unit.id, zone))
        return None if there else view.why_not(Move(unit.id, zone))

    def picking(self, card: str) -> Meaning:
        """Return what a click on a card in hand means. A discard is final, so it takes two."""
        view, chosen = self.view, self.selection
        again = chosen.card == card and not chosen.power
        if view.asking == "attach":
            return view.why_not(Equip(card)) or Equip(card)
        if view.asking == "discard":
            return Discard(card) if again else Selection(chosen.unit, card)
        if again:
            return Selection(chosen.unit)
        return view.why_not_play(card) or Selection(chosen.unit, card)

    def _with_card(self, zone: Cell, dropped: bool) -> Meaning:
        view, chosen, there = self.view, self.selection, self.view.unit_at(zone)
        if not chosen.power and there and (aims := self.casters.get(there.id)):
            if chosen.target:
                return aims[chosen.target]
            if zone in aims and not self.caster:  # a unit plays its own card if it can
                return aims[zone]
            if not (dropped or self.for_a_friend):
                return replace(chosen, unit=there.id, through=there.id)
        able = [aims[zone] for aims in self.casters.values() if zone in aims]
        if able and not self.caster:
            return able[0] if len(able) == 1 else replace(chosen, target=zone)
        if not chosen.card or not self.casters:
            return self._question()
        if self.caster:
            kind = Use if chosen.power else Play
            return view.why_not(kind(self.caster, chosen.card, zone)) or ""
        friend = there and there.seat == view.seat and view.why_not_play(chosen.card, there.id)
        role = "for" if self.asks_for_a_friend else "to play"
        return friend or f"Choose one of the lit units {role} {chosen.card}."

    def _question(self) -> str:
        return self.view.prompt.question if self.view.prompt else "The game is over."


def selection_for(action: Action, unit: str | None) -> Selection:
    """Return what a player would have selected just before the last click of an action."""
    match action:
        case Play() | Use():
            return Selection(action.unit, action.card, isinstance(action, Use), action.unit)
        case Move() | Attack():
            return Selection(action.unit)
        case Discard():
            return Selection(unit, action.card)
    return Selection(unit)


def zone_of(action: Action, view: View) -> Cell | None:
    """Return the zone at which an action is aimed."""
    match action:
        case Move():
            return action.to
        case PlaceAngel():
            return action.at
        case Attack() | Play() | Use():
            return action.target or view.units[action.unit].at
    return None
