"""The models of the card files in rules/citadel/."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from dawnhold.engine.cards import (
    Card,
    CardSet,
    Data,
    Look,
    Name,
    Picture,
    Place,
    Reference,
    picture_name,
    placed,
)
from dawnhold.engine.ladder import Rival
from dawnhold.engine.loadouts import Loadout
from dawnhold.games.citadel.cards.effect_types import (
    Amount,
    Boon,
    Effect,
    Grant,
    Harm,
    Passive,
    SetTrap,
    Small,
)

MOVE_DIE = 4

Role = Literal["Commander", "Divine Slayer", "Marshall", "Spymaster", "Sage", "Successor"]
ROLES: tuple[Role, ...] = get_args(Role)
Archetype = Literal["Warrior", "Rogue", "Academic"]
RoomKind = Literal["command", "standard", "fire", "healing", "poison"]
ROOM_KINDS: tuple[RoomKind, ...] = get_args(RoomKind)
Token = Literal[
    "circle", "triangle", "pentagon", "hexagon", "four-pointed star", "five-pointed star"
]


class Power(Card):
    """Something that takes a champion's effect for the turn."""

    icon: Picture = "scroll-unfurled"
    look: Look | None = None
    to: Literal["self", "friend", "ally", "enemy", "square", "blast"] = "self"
    """A friend is the user or an ally. A blast takes in an enemy and everyone next to them."""
    range: Small = 0
    """Steps to the target. Any "to" but self needs this, or anywhere."""
    anywhere: bool = False
    """It reaches any distance."""
    once: bool = False
    """Once a game. A Tool is used up whatever this says."""
    effects: tuple[Effect, ...] = ()
    """What it does, with at most one effect of each kind."""

    @cached_property
    def grant(self) -> Grant | None:
        return next((each for each in self.effects if isinstance(each, Grant)), None)

    @cached_property
    def harm(self) -> int:
        """Return the HP that the power takes with no roll."""
        return sum(each.amount for each in self.effects if isinstance(each, Harm))

    @cached_property
    def trap(self) -> SetTrap | None:
        return next((each for each in self.effects if isinstance(each, SetTrap)), None)


class Ability(Power):
    """What a champion's own card gives: passives, or effects to use, or both."""

    passives: tuple[Passive, ...] = ()
    """What holds without being used. A Commander's ability has only these."""


class Tool(Power):
    """Any champion can use it, once, as its effect."""


class Weapon(Card):
    """Carried by the champion who plays it."""

    icon: Picture = "broadsword"
    look: Look | None = None
    damage: Small = 0
    """Added to each hit."""
    range: Annotated[int, Field(ge=1, le=20)] = 1
    """Steps that its attacks reach."""
    ac: Small = 0
    """Added to its bearer's."""
    advantage: bool = False
    """Its attacks roll two d20 and keep the better."""
    poisons: bool = False
    """A hit poisons."""


class Summon(Card):
    """Gives its `boon` `to` one whole side, for some rounds."""

    icon: Picture = "aura"
    look: Look | None = None
    to: Literal["allies", "enemies"] = "allies"
    boon: Boon


Support = Tool | Weapon | Summon
Usable = Power | Weapon | Summon


class RoleCard(Card):
    """What all champions of a role share. There is one card for each of the six."""

    name: Role
    token: Token
    """The shape of its piece."""
    points: Amount
    """Scored by the enemy when it falls."""
    damage: Amount
    """Of a hit, before the d4."""
    income: Small = 0
    """Points earned as each of its owner's turns begins."""
    trait: Power | None = None
    """An effect that every champion of the role can use."""


def _usual_portrait(card: dict[str, Any]) -> str:
    return picture_name(f"{card.get('role')} {card.get('archetype')}")


class ChampionCard(Card):
    """A champion. It is played by putting it in a deck, which has one of each `role`."""

    role: Role
    archetype: Archetype
    """Warriors tend to HP, Rogues to Speed, and Academics to AC."""
    hp: Amount
    """The damage that fells it."""
    ac: Annotated[int, Field(ge=1, le=20)]
    """What a d20 must show to hit it."""
    speed: Annotated[int, Field(ge=1, le=12)]
    """Steps in a move, before the d4."""
    ability: Ability
    portrait: Picture = Field(default_factory=_usual_portrait)
    """The name of any shipped portrait. Left out, it goes by the role and the archetype."""
    look: Look | None = None


class Deck(Loadout):
    """A ready deck."""

    champions: tuple[Name, ...] = ()
    """Their names, one of each role."""
    support: tuple[Name, ...] = ()
    """The names of its Tools, Weapons and Summons."""


class CitadelRival(Rival):
    """A rival, who brings a `deck` of their own. The last five fields make the twist."""

    plays: Literal["easy", "raider", "warden", "greedy", "hunter", "tactician", "expert"] = "greedy"
    """The way of playing."""
    deck: Deck
    citadel: Name
    """The name of a ready citadel."""
    board: Name
    """The name of the board, as --map takes it."""
    wounds: Small = 0
    """The HP that each of the rival's champions has lost before the battle."""
    points: Annotated[int, Field(ge=0, le=99)] = 0
    """The points with which the rival begins."""
    cards: tuple[Name, ...] = ()
    """Tools, Weapons and Summons that the rival has beyond the deck."""
    summon: Name | None = None
    """A Summon that is in force for the rival all game."""
    ability: Name | None = None
    """An ability that all the rival's champions have in place of their own."""

    def brings(self) -> Mapping[str, Loadout | str]:
        return {"deck": self.deck, "citadel": self.citadel}

    def own_board(self) -> str:
        return self.board


class RoomCosts(Data):
    """Tile Points for a `command`, `standard`, `fire`, `healing` or `poison` room."""

    command: Small
    standard: Small
    fire: Small
    healing: Small
    poison: Small


class Numbers(Data):
    """The game's numbers."""

    tile_points: Amount
    """To build a citadel with."""
    room_costs: RoomCosts
    slots: Small
    """A deck's room for Tools, and as much for Weapons and for Summons."""
    fire_damage: Amount
    """On entering a Fire room."""
    poison_damage: Amount
    """As a poisoned champion's owner ends a turn."""
    room_healing: Amount
    """On ending a turn in a Healing room."""
    points_to_win: Amount
    """A lead with this many wins."""
    turns_to_capture: Amount
    """Turns running to begin in the enemy's Command room."""
    summon_rounds: Amount
    """How long a Summon lasts."""
    round_limit: Amount
    """The game is judged after this round."""
    spirits: Annotated[tuple[Name, ...], Field(min_length=1)]
    """The names that the spirit effect picks from."""


class Cards(CardSet):
    mode_fields = ("level",)

    numbers: Numbers
    role: tuple[RoleCard, ...]
    champion: tuple[ChampionCard, ...]
    tool: tuple[Tool, ...]
    weapon: tuple[Weapon, ...]
    summon: tuple[Summon, ...]
    deck: Annotated[tuple[Deck, ...], Field(min_length=1)]
    level: tuple[CitadelRival, ...] = ()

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
        return {power.name: power for _, power in self.placed_powers()}

    @cached_property
    def usable(self) -> dict[str, Usable]:
        """Return every Tool, Weapon, Summon, ability and trait, by name."""
        return {**self.powers, **self.support}

    @cached_property
    def boons(self) -> "BoonSources":
        return BoonSources(self, lambda boon: True)

    @cached_property
    def walking_boons(self) -> "BoonSources":
        """Return the sources of the few boons that affect a move."""
        return BoonSources(self, lambda boon: bool(boon.speed or boon.immune))

    @cached_property
    def upkeep_boons(self) -> "BoonSources":
        """Return the sources of the few boons that affect the end of a turn."""
        return BoonSources(self, lambda boon: bool(boon.regain or boon.immune))

    def references(self) -> Iterator[Reference]:
        for place, deck in self.placed_decks():
            for k, name in enumerate(deck.champions):
                yield Reference((*place, "champions", k), name, self.champions)
            for k, name in enumerate(deck.support):
                yield Reference((*place, "support", k), name, self.support)
        for n, rival in enumerate(self.level):
            for k, name in enumerate(rival.cards):
                yield Reference(("level", n, "cards", k), name, self.support)
            if rival.summon:
                yield Reference(("level", n, "summon"), rival.summon, self.summons)
            if rival.ability:
                yield Reference(("level", n, "ability"), rival.ability, self.abilities)

    def placed_decks(self) -> Iterator[tuple[Place, Deck]]:
        yield from placed(self, "deck")
        yield from ((("level", n, "deck"), rival.deck) for n, rival in enumerate(self.level))

    def placed_powers(self) -> Iterator[tuple[Place, Power]]:
        yield from ((("role", n, "trait"), r.trait) for n, r in enumerate(self.role) if r.trait)
        yield from ((("champion", n, "ability"), c.ability) for n, c in enumerate(self.champion))
        yield from placed(self, "tool")


class BoonSources:
    """The cards that give a boon that is `wanted`, by name."""

    def __init__(self, rules: Cards, wanted: Callable[[Boon], bool]) -> None:
        self.to_self: dict[str, list[Passive]] = {}
        self.to_neighbours: dict[str, list[Passive]] = {}
        for name, ability in rules.abilities.items():
            for passive in filter(wanted, ability.passives):
                passives = self.to_self if passive.to == "self" else self.to_neighbours
                passives.setdefault(name, []).append(passive)
        self.grants = {
            name: card.grant
            for name, card in rules.powers.items()
            if card.grant and wanted(card.grant)
        }
        self.summons = {name: card for name, card in rules.summons.items() if wanted(card.boon)}


def room_cost(kind: RoomKind, rules: Cards) -> int:
    return int(getattr(rules.numbers.room_costs, kind))
