"""Laying a quest out for a party, and carrying a campaign's party on to the next."""

from typing import get_args

from dawnhold.engine.caching import cached
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.deck import Deck
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import clipped, listed
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK
from dawnhold.games.lair.cards.models import MANY, Cards
from dawnhold.games.lair.events import QuestBegan, TreasureDrawn
from dawnhold.games.lair.options import LairOptions
from dawnhold.games.lair.party import FIRST_QUEST, QUESTS, Party, Veteran
from dawnhold.games.lair.rules import auto_equip, emporium, enemies, perils
from dawnhold.games.lair.rules.outfitting import Outfit, TakePlace
from dawnhold.games.lair.rules.rounds import TimePhase
from dawnhold.games.lair.rules.story_effects import default_scene, tell
from dawnhold.games.lair.state import Hero, Lair, Shadow


def deal(setup: Setup[Cards, LairOptions, Board], seed: int) -> Lair:
    rules: Cards = setup.rules
    board: Board = setup.board
    options: LairOptions = setup.options
    quest, rng = board.quest, Rng.stream(seed, "lair")
    party = (
        options.party[0] if options.party else _new_party(board, rules, tuple(options.names(rules)))
    )
    heroes = [
        Hero(seat=options.owner(n), at=board.starts[0], **vars(veteran))
        for n, veteran in enumerate(party.heroes)
    ]
    treasures = list(rules.treasure_deck)
    for item in (item for hero in heroes for item in emporium.belongings(hero)):
        if item in treasures:
            treasures.remove(item)
    reserve = vars(quest.shadows.many if len(heroes) >= MANY else quest.shadows.few)
    shadows: list[Shadow] = [kind for kind in get_args(Shadow) for _ in range(reserve.get(kind, 0))]
    state = Lair(
        options=options,
        rules=rules,
        board=board,
        rng=rng,
        heroes=heroes,
        active=heroes[0].name,
        soul_points=_soul_points(setup, party),
        crowns=party.crowns,
        breaks={armour: tokens for armour, tokens in party.breaks.items() if tokens},
        treasures=Deck.shuffled(treasures, rng),
        enemy_deck=Deck.shuffled(range(len(quest.enemy_cards) - len(quest.in_play)), rng),
        encounters=Deck.shuffled(rules.encounter_deck, rng),
        reserve=Deck.shuffled(shadows, rng),
        face_down=[Deck.shuffled(dealt.cards, rng) for dealt in quest.face_down],
        shadows=tuple(spot.at for spot in board.shadows if spot.heroes <= len(heroes)),
        tokens=dict(board.tokens),
        gates=tuple(gate.at for gate in board.gates if gate.open),
        shrines=tuple(shrine.at for shrine in board.shrines if shrine.open),
        searches=board.searches,
        chests=board.chests,
    )
    push_steps(state, DrawTreasure(), *(TakePlace(hero.name) for hero in heroes), BeginQuest())
    return state


@cached(16)
def _new_party(board: Board, rules: Cards, names: tuple[str, ...]) -> Party:
    """Return a new party. The quest's Soul Points pay for Soulrank V, and the rest are pooled."""
    cards = [rules.heroes[name] for name in names]
    values = board.quest.values
    spare = max(0, values.soul_points - rules.numbers.rank_totals[FIRST_RANK - 1])
    return Party(
        name="A new party",
        quest=FIRST_QUEST,
        heroes=tuple(
            Veteran(name=it.name, talents=(it.talent,), weapon=it.weapon, armour=it.armour)
            for it in cards
        ),
        soul_points=spare * len(cards),
        crowns=values.crowns,
    )


def _soul_points(setup: Setup, party: Party) -> int:
    """Return a party's Soul Points, made up to the quest's value if deaths have set it back."""
    numbers = setup.rules.numbers
    in_ranks = sum(numbers.rank_totals[hero.rank - 1] for hero in party.heroes)
    due = setup.board.quest.values.soul_points * len(party.heroes) - in_ranks
    return max(party.soul_points, due if numbers.catch_up else 0)


@tagged("lair.draw-treasure")
class DrawTreasure(Automatic[Lair]):
    """Draws the items to share out. A party on campaign draws only its spoils."""

    def run(self, state: Lair, out: Events) -> None:
        values, spoils = state.board.quest.values, state.rules.numbers.spoils * len(state.heroes)
        soul_weapons, treasures = (
            (0, spoils) if state.options.party else (values.soul_weapons, values.treasures)
        )
        weapons = Deck.shuffled((card.name for card in state.rules.soul_weapon), state.rng)
        drawn = [weapons.draw(state.rng) for _ in range(soul_weapons)]
        drawn += [state.treasures.draw(state.rng) for _ in range(treasures)]
        state.stash = tuple(item for item in drawn if item)
        out.append(TreasureDrawn(state.stash))
        if state.options.outfit:
            push_steps(state, Outfit())
        else:
            auto_equip.share_out(state, out)


@tagged("lair.begin-quest")
class BeginQuest(Automatic[Lair]):
    """Returns the items that nobody took, brings the first enemies and starts the story."""

    def run(self, state: Lair, out: Events) -> None:
        quest, treasures = state.board.quest, state.rules.treasure_deck
        state.treasures.discards += [item for item in state.stash if item in treasures]
        state.treasures.reshuffle(state.rng)
        state.stash = state.bought = ()
        out.append(QuestBegan())
        first = len(quest.enemy_cards) - len(quest.in_play)
        for card, each in enumerate(quest.in_play, start=first):
            at = state.tokens[each.at]
            enemies.bring(state, each.name, each.rank, at, out, card=card, group=each.group)
        tell(state, "start", default_scene(state), out)
        perils.begin(state, "start", out)
        push_steps(state, TimePhase())


_LONGEST_NAME = 40


def _party_name(heroes: list[str]) -> str:
    """Return a new campaign's name, which lists as many of its heroes as fit."""
    name = listed(heroes)
    return name if len(name) <= _LONGEST_NAME else clipped(", ".join(heroes), _LONGEST_NAME)


def party_after(state: Lair) -> Party | None:
    """Return the party that goes on to a campaign's next quest, if there is one.

    Ghosts walk out alive, at the rank that death left them. What lies on the floor stays there.
    """
    options, following = state.options, state.board.quest.number + 1
    if not (options.in_campaign and state.result and state.result.won and following in QUESTS):
        return None
    held = {item for hero in state.heroes for item in emporium.belongings(hero)}
    return Party(
        name=options.party[0].name
        if options.party
        else _party_name([hero.name for hero in state.heroes]),
        quest=following,
        heroes=tuple(
            Veteran(**{field: getattr(hero, field) for field in Veteran.model_fields})
            for hero in state.heroes
        ),
        soul_points=state.soul_points,
        crowns=state.crowns + sum(hero.crowns for hero in state.heroes),
        breaks={armour: tokens for armour, tokens in state.breaks.items() if armour in held},
        difficulty=options.difficulty,
    )
