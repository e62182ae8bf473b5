"""The shape of the card files in rules/citadel/."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field

from dawnhold.engine.content import Card, Data, Flaw, Name, Place, Rules, repeated
from dawnhold.engine.designs import Design
from dawnhold.engine.words import did_you_mean, listed
from dawnhold.games.citadel.verbs import (
    Amount,
    Bestow,
    Blink,
    Boon,
    Effect,
    Grant,
    Passive,
    SetTrap,
    Small,
)

Role = Literal["Commander", "Divine Slayer", "Marshall", "Spymaster", "Sage", "Successor"]
ROLES: tuple[Role, ...] = get_args(Role)
Archetype = Literal["Warrior", "Rogue", "Academic"]
ARCHETYPES: tuple[Archetype, ...] = get_args(Archetype)
RoomKind = Literal["command", "standard", "fire", "healing", "poison"]
ROOM_KINDS: tuple[RoomKind, ...] = get_args(RoomKind)
Token = Literal[
    "circle", "triangle", "pentagon", "hexagon", "four-pointed star", "five-pointed star"
]


class Power(Card):
    """Something that takes a champion's effect for the turn."""

    icon: str = "scroll-unfurled"
    to: Literal["self", "friend", "ally", "enemy", "square", "blast"] = "self"
    """A friend is the user or an ally. A blast takes in an enemy and everyone next to them."""
    range: Small = 0
    anywhere: bool = False
    once: bool = False
    """Once a game. A Tool is used up whatever this says."""
    effects: tuple[Effect, ...] = ()

    @cached_property
    def grant(self) -> Grant | None:
        return next((each for each in self.effects if isinstance(each, Grant)), None)

    @cached_property
    def trap(self) -> SetTrap | None:
        return next((each for each in self.effects if isinstance(each, SetTrap)), None)


class Ability(Power):
    """What a champion's own card gives: passives, or effects to use, or both."""

    passives: tuple[Passive, ...] = ()


class Tool(Power):
    pass


class Weapon(Card):
    icon: str = "broadsword"
    damage: Small = 0
    range: Annotated[int, Field(ge=1, le=20)] = 1
    ac: Small = 0
    advantage: bool = False
    poisons: bool = False


class Summon(Card):
    icon: str = "aura"
    to: Literal["allies", "enemies"] = "allies"
    boon: Boon


Support = Tool | Weapon | Summon
Usable = Power | Weapon | Summon


class RoleCard(Card):
    name: Role
    token: Token
    points: Amount
    damage: Amount
    income: Small = 0
    trait: Power | None = None


class ChampionCard(Card):
    role: Role
    archetype: Archetype
    hp: Amount
    ac: Annotated[int, Field(ge=1, le=20)]
    speed: Annotated[int, Field(ge=1, le=12)]
    ability: Ability

    @property
    def portrait(self) -> str:
        return f"{self.role} {self.archetype}".lower().replace(" ", "-")


class Deck(Design):
    champions: tuple[Name, ...] = ()
    support: tuple[Name, ...] = ()
    """Its Tools, Weapons and Summons."""


class RoomCosts(Data):
    command: Small
    standard: Small
    fire: Small
    healing: Small
    poison: Small


class Numbers(Data):
    tile_points: Amount
    room_costs: RoomCosts
    slots: Small
    fire_damage: Amount
    poison_damage: Amount
    room_healing: Amount
    points_to_win: Amount
    turns_to_capture: Amount
    summon_rounds: Amount
    round_limit: Amount
    spirits: Annotated[tuple[Name, ...], Field(min_length=1)]


class Cards(Rules):
    numbers: Numbers
    role: tuple[RoleCard, ...]
    champion: tuple[ChampionCard, ...]
    tool: tuple[Tool, ...]
    weapon: tuple[Weapon, ...]
    summon: tuple[Summon, ...]
    deck: Annotated[tuple[Deck, ...], Field(min_length=1)]

    @cached_property
    def roles(self) -> dict[Role, RoleCard]:
        return {card.name: card for card in self.role}

    @cached_property
    def champions(self) -> dict[str, ChampionCard]:
        return {card.name: card for card in self.champion}

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        return {card.ability.name: card.ability for card in self.champion}

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        return {card.name: card for card in self.weapon}

    @cached_property
    def summons(self) -> dict[str, Summon]:
        return {card.name: card for card in self.summon}

    @cached_property
    def support(self) -> dict[str, Support]:
        return {card.name: card for card in self.tool} | self.weapons | self.summons

    @cached_property
    def powers(self) -> dict[str, Power]:
        return {power.name: power for _, power in self._powers()}

    def flaws(self) -> Iterator[Flaw]:
        if sorted(card.name for card in self.role) != sorted(ROLES):
            yield Flaw(("role",), f"there must be one each of {listed(ROLES)}.")
        others = (pair for key in ("champion", "weapon", "summon") for pair in self._placed(key))
        yield from repeated((*others, *self._powers()))
        for place, power in self._powers():
            yield from (Flaw(place, message) for message in _power_flaws(power))
        for n, card in enumerate(self.champion):
            if card.role == "Commander" and card.ability.effects:
                yield Flaw(("champion", n, "ability"), "a Commander's ability must be passive.")
        for n, deck in enumerate(self.deck):
            yield from (Flaw(("deck", n), problem) for problem in deck_problems(deck, self))

    def _placed(self, key: str) -> Iterator[tuple[Place, Card]]:
        return (((key, n), card) for n, card in enumerate(getattr(self, key)))

    def _powers(self) -> Iterator[tuple[Place, Power]]:
        yield from ((("role", n, "trait"), r.trait) for n, r in enumerate(self.role) if r.trait)
        yield from ((("champion", n, "ability"), c.ability) for n, c in enumerate(self.champion))
        yield from ((("tool", n), card) for n, card in enumerate(self.tool))


def _power_flaws(power: Power) -> Iterator[str]:
    if not (power.effects or (isinstance(power, Ability) and power.passives)):
        yield "it must do something."
    if power.to != "self" and not (power.range or power.anywhere):
        yield "it chooses a target, so it needs a range."
    if any(isinstance(each, SetTrap | Blink) != (power.to == "square") for each in power.effects):
        yield 'to = "square" goes with a trap or a blink, and with nothing else.'
    if power.trap and not isinstance(power, Tool):
        yield "only a Tool can be a trap."
    if len({each.do for each in power.effects}) < len(power.effects):
        yield "it can have only one effect of each kind."
    if power.to != "ally" and any(isinstance(each, Bestow) for each in power.effects):
        yield 'bestowing needs to = "ally".'


def deck_problems(deck: Deck, rules: Cards) -> list[str]:
    """Every reason why a deck is illegal."""
    problems = [
        f'There is no {kind} called "{name}".{did_you_mean(name, known)}'
        for kind, names, known in (
            ("champion", deck.champions, list(rules.champions)),
            ("Tool, Weapon or Summon", deck.support, list(rules.support)),
        )
        for name in dict.fromkeys(names)
        if name not in known
    ]
    roles = [rules.champions[name].role for name in deck.champions if name in rules.champions]
    if missing := [f"a {role}" for role in ROLES if role not in roles]:
        problems.append(f"It needs {listed(missing)}.")
    problems += [
        f"It has {roles.count(role)} {role}s, and can have only one."
        for role in ROLES
        if roles.count(role) > 1
    ]
    problems += [
        f"It can have only one {name}."
        for name in dict.fromkeys(deck.support)
        if deck.support.count(name) > 1
    ]
    for kind in (Tool, Weapon, Summon):
        held = sum(isinstance(rules.support.get(name), kind) for name in deck.support)
        if held > rules.numbers.slots:
            problems.append(f"It has {held} {kind.__name__}s, and room for {rules.numbers.slots}.")
    return problems
