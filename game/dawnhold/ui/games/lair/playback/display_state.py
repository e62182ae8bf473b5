"""The game as the screen shows it, which lags behind the view while events play back."""

from collections import Counter
from dataclasses import dataclass, field, replace

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Ended, Event
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.effect_types import Colour, Hindrance
from dawnhold.games.lair.rules.outfitting import PickStart
from dawnhold.games.lair.state import Enemy, Hero, Part, Phase, Who
from dawnhold.games.lair.view.view import View

_ENDS_ACTIVATION = ev.EncounterDrawn, ev.TurnBegan, ev.PhaseBegan, ev.PerilStruck, ev.Told, Ended


@dataclass(frozen=True)
class Piece:
    """A hero, or with a `rank` an enemy."""

    who: Who
    name: str
    at: Cell
    most: int = field(compare=False)
    """The figure's full HP, which a hero's equipment and rank change with no event."""
    wounds: int = 0
    marks: tuple[tuple[ev.Mark, int], ...] = ()
    ghost: bool = False
    rank: Colour | None = None
    part: Part | None = None
    hero: str | None = None
    """Who an enemy is assigned to."""

    @property
    def health(self) -> int:
        return 0 if self.ghost else max(0, self.most - self.wounds)

    def level(self, mark: ev.Mark) -> int:
        return dict(self.marks).get(mark, 0)

    def marked(self, mark: ev.Mark, level: int) -> "Piece":
        levels = {**dict(self.marks), mark: level}
        return replace(self, marks=tuple(sorted(each for each in levels.items() if each[1])))


def _piece(figure: Hero | Enemy, most: int) -> Piece:
    piece = Piece(figure.name, figure.name, figure.at, most, figure.wounds)
    if isinstance(figure, Hero):
        piece = replace(piece, ghost=figure.ghost).marked("shields", figure.shields)
    else:
        piece = replace(piece, who=figure.id, rank=figure.rank, part=figure.part, hero=figure.hero)
        piece = piece.marked("charges", figure.charges)
        piece = piece.marked("airborne", int(figure.airborne and figure.part != "head"))
    for condition, side in figure.conditions.items():
        piece = piece.marked(condition, side)
    return piece.marked("fire", figure.fire)


@dataclass
class DisplayState:
    pieces: dict[Who, Piece]
    round: int
    night: bool
    soul_points: int
    events_revealed: int
    event_up: bool
    last_round: int
    noise: int
    shadows: set[Cell]
    gates: set[Cell]
    shrines: set[Cell]
    searches: set[Cell]
    chests: set[Cell]
    caltrops: set[Cell]
    opened: set[int]
    overlays: set[tuple[Hindrance, Cell]]
    tokens: dict[str, Cell]
    spent: set[str]
    floor: Counter[tuple[Cell, str]]
    coins: Counter[Cell]
    heads: set[str]
    enraged: bool
    menace: str | None
    spells: dict[str, str]
    """The face that each Head's spell shows."""
    phase: Phase = field(compare=False)
    active: str = field(compare=False)
    unplaced: set[Who] = field(compare=False)
    """Heroes who have yet to pick a starting area."""
    weapons: dict[str, str] = field(compare=False)
    """What each hero holds, which gives a look to the powers that use it."""
    roll: ev.AttackRolled | None = field(default=None, compare=False)
    """The dice that stay in view while their hits land."""
    defence: ev.Defended | None = field(default=None, compare=False)
    activation: ev.Activated | None = field(default=None, compare=False)
    """The enemy that is acting, and its victim."""

    @classmethod
    def of(cls, view: View) -> "DisplayState":
        heroes = [_piece(hero.piece, hero.max_health) for hero in view.heroes.values()]
        enemies = [_piece(it.piece, it.piece.max_health) for it in view.enemies.values()]
        coins: Counter[Cell] = Counter()
        for at, crowns in view.coins:
            coins[at] += crowns
        names = list(view.heroes)
        placed = names.index(view.step.hero) if isinstance(view.step, PickStart) else len(names)
        return cls(
            pieces={piece.who: piece for piece in (*heroes, *enemies)},
            round=view.round,
            night=view.night,
            soul_points=view.soul_points,
            events_revealed=view.events_revealed,
            event_up=view.event_up,
            last_round=view.last_round,
            noise=view.noise,
            shadows=set(view.shadows),
            gates=set(view.gates),
            shrines=set(view.shrines),
            searches=set(view.searches),
            chests=set(view.chests),
            caltrops=set(view.caltrops),
            opened=set(view.opened),
            overlays=set(view.overlays),
            tokens=dict(view.tokens),
            spent={token for token in view.tokens if token in view.told},
            floor=Counter(view.floor),
            coins=coins,
            heads=set(view.heads),
            enraged=bool(view.stance),
            menace=view.menace,
            spells={head: face.name for head, face in view.spells.items()},
            phase=view.phase,
            active=view.active,
            unplaced=set(names[placed:]),
            weapons={name: hero.piece.weapon or "" for name, hero in view.heroes.items()},
        )

    @property
    def enemies(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.rank]

    @property
    def body(self) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.part == "body"), None)

    def advance(self, event: Event) -> None:
        if isinstance(event, ev.AttackRolled):
            self.roll, self.defence = event, None
        elif isinstance(event, ev.Defended):
            self.defence = event
        elif not isinstance(event, ev.HealthChanged | ev.Marked | ev.EnemySlain | ev.MenaceMoved):
            self.roll = self.defence = None
        if isinstance(event, ev.Activated):
            self.activation = event
        elif isinstance(event, _ENDS_ACTIVATION):
            self.activation = None
        self._advance_time(event)
        self._advance_pieces(event)
        self._advance_dragon(event)
        self._advance_map(event)
        self._advance_loot(event)

    def _change(self, who: Who, **changes: object) -> None:
        self.pieces[who] = replace(self.pieces[who], **changes)  # type: ignore[arg-type]

    def _advance_time(self, event: Event) -> None:
        match event:
            case ev.PhaseBegan():
                self.round, self.phase = event.round, event.phase
                if event.phase == "Event":
                    self.event_up = not self.event_up
                    self.events_revealed += self.event_up
            case ev.PerilStruck():
                self.phase = "Event"
            case ev.TurnBegan():
                self.active = event.hero
            case ev.ClockHurried():
                self.last_round = event.last_round
            case ev.NoiseMade():
                self.noise = event.total
            case ev.DaylightChanged():
                self.night = event.night
            case ev.SoulPointsChanged():
                self.soul_points = event.total

    def _advance_pieces(self, event: Event) -> None:
        match event:
            case ev.Moved():
                self.unplaced.discard(event.who)
                dragon = self.pieces[event.who].part
                for piece in list(self.pieces.values()):
                    if piece.who == event.who or (dragon and piece.part):
                        self._change(piece.who, at=event.to)
            case ev.HealthChanged():
                wounds = self.pieces[event.who].wounds - event.by
                self._change(event.who, wounds=wounds, most=event.health + wounds)
            case ev.Marked() if event.mark != "break":
                self.pieces[event.who] = self.pieces[event.who].marked(event.mark, event.level)
            case ev.HeroFell():
                self._change(event.hero, ghost=True, wounds=0, marks=())
                for enemy in self.enemies:
                    if enemy.hero == event.hero:
                        self._change(enemy.who, hero=None)
            case ev.HeroReturned():
                self._change(event.hero, ghost=False, at=event.at, most=event.health)
            case ev.EnemyArrived():
                piece = Piece(event.id, event.name, event.at, event.health)
                piece = replace(piece, rank=event.rank, part=event.part)
                self.pieces[event.id] = piece.marked("charges", event.charges)
            case ev.Assigned():
                self._change(event.enemy, hero=event.hero)
            case ev.EnemySlain():
                del self.pieces[event.id]

    def _advance_dragon(self, event: Event) -> None:
        match event:
            case ev.EnemyArrived(part="head"):
                self.heads.add(event.name)
            case ev.StanceChanged():
                self.enraged = True
            case ev.MenaceMoved():
                self.menace = event.hero
            case ev.SpellTossed():
                self.spells[event.head] = event.face
            case ev.SpellEnded():
                self.spells.pop(event.head, None)

    def _advance_map(self, event: Event) -> None:
        match event:
            case ev.ShadowRevealed():
                self.shadows.discard(event.at)
            case ev.TokenResolved() if event.token in self.tokens:
                self.spent.add(event.token)
            case ev.LocationRevealed():
                self.tokens.pop(event.location, None)
                self.spent.discard(event.location)
                if not event.card.startswith("event "):
                    self.tokens[event.card] = event.at
            case ev.DoorOpened():
                self.opened.add(event.door)
            case ev.GateOpened():
                self.gates.add(event.at)
            case ev.ShrineOpened():
                self.shrines.add(event.at)
            case ev.Searched():
                self.searches.discard(event.at)
            case ev.ChestForced():
                self.chests.discard(event.at)
            case ev.OverlayPlaced():
                self.overlays.add((event.hindrance, event.at))
            case ev.PerilStruck():
                self.overlays.update(event.placed)
            case ev.CaltropsChanged():
                (self.caltrops.add if event.there else self.caltrops.discard)(event.at)

    def _advance_loot(self, event: Event) -> None:
        match event:
            case ev.TreasureFound(hero=None) | ev.ItemMoved(taker=None):
                self.floor[event.at, event.item] += 1
            case ev.ItemMoved(giver=None):
                self.floor -= Counter([(event.at, event.item)])
            case ev.CrownsDropped():
                self.coins[event.at] += event.crowns
            case ev.CrownsGained() if self.coins[event.at] == event.crowns:
                del self.coins[event.at]
