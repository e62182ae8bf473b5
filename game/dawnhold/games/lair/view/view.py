"""All that the players may see, and the rules' answers to what a table wants to know."""

from functools import cached_property
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached
from dawnhold.engine.contract import Action
from dawnhold.engine.deck import Deck
from dawnhold.engine.text import percent
from dawnhold.engine.view import Pile, SeatView
from dawnhold.games.lair.actions import Attack, Spend, StandUp, Take, Use, Victim
from dawnhold.games.lair.board.terrain import Terrain
from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.cards.enemy_cards import SpellFace
from dawnhold.games.lair.cards.models import Strength
from dawnhold.games.lair.party import Party
from dawnhold.games.lair.rules import (
    clock,
    combat,
    discovery,
    dragon,
    emporium,
    enemies,
    engagement,
    goals,
    hero_actions,
    movement,
    perils,
    powers,
    ranks,
    setup,
    slumber,
    stats,
)
from dawnhold.games.lair.rules.enemy_turn import PickVictim
from dawnhold.games.lair.rules.hero_turn import GhostTurn, HeroTurn
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.rules.outfitting import Outfit, PickStart
from dawnhold.games.lair.state import Lair, active, hero_named, terrain
from dawnhold.games.lair.tables.sheets import Cost
from dawnhold.games.lair.view import danger, forecast, glossary, side_effects, summaries
from dawnhold.games.lair.view.danger import Danger, Doom
from dawnhold.games.lair.view.forecast import Intent, Journey, Prospect
from dawnhold.games.lair.view.summaries import Ability, EnemyView, GoalView, HeroView

Asking = Literal["turn", "extras", "victim", "shrine", "rites", "talent", "outfit", "start"]
_ASKING: dict[type, Asking] = {
    HeroTurn: "turn",
    combat.BuyExtras: "extras",
    PickVictim: "victim",
    GhostTurn: "shrine",
    ranks.Rites: "rites",
    ranks.PickTalent: "talent",
    Outfit: "outfit",
    PickStart: "start",
}
_SHADOWS = {"two_enemies": "2 Enemies", "quest": "Quest Shadow"}
WORTH_ASKING = 0.05
"""The chance of a wound from which an unused attack is plainly good."""


class View(SeatView[Lair]):
    def __init__(self, masked: Lair, seat: int) -> None:
        super().__init__(masked, seat)
        self.rules, self.board, self.options = masked.rules, masked.board, masked.options
        self.quest = masked.board.quest
        self.step = None if masked.result else masked.steps[-1]
        self.asking = _ASKING.get(type(self.step))
        self.round, self.phase, self.night = masked.round, masked.phase, masked.night
        self.active = masked.active
        self.soul_points, self.crowns = masked.soul_points, masked.crowns
        self.events_revealed, self.event_up = masked.events_revealed, masked.event_up
        self.shadows, self.gates, self.shrines = masked.shadows, masked.gates, masked.shrines
        self.searches, self.chests, self.opened = masked.searches, masked.chests, masked.opened
        self.overlays, self.caltrops = masked.overlays, masked.caltrops
        self.floor, self.coins, self.told = masked.floor, masked.coins, masked.told
        self.master, self.heads = dragon.master_card(masked), masked.heads
        self.fallen_heads, self.stance = tuple(dragon.fallen_heads(masked)), masked.stance
        self.menace, self.stash, self.breaks = masked.menace, masked.stash, masked.breaks
        self.last_round = clock.last_round(masked)
        self.noise, self.noise_limit = masked.noise, slumber.limit(masked)

    @property
    def last_round_if_woken(self) -> int | None:
        """Return the last round if the dragon woke now, where that would hurry the clock."""
        asleep = self.quest.waking_hurries and not self.heads
        return clock.last_round_if_hurried(self._state) if asleep else None

    @property
    def strength(self) -> Strength:
        """Return what the difficulty and the party's size together do to the enemies."""
        return self._state.tables.terms.strength

    @property
    def time_runs_out(self) -> bool:
        """Return whether the active hero's turn is the last that the Event deck allows."""
        return self.asking == "turn" and forecast.is_last_turn(self._state)

    def event_round(self, place: int) -> int:
        """Return the round that a face-down Event ends, by its place in the deck."""
        return clock.event_round(
            self.quest, place, self.last_round, hurried=clock.hurried(self._state)
        )

    @cached_property
    def marked(self) -> dict[Cell, Cell]:
        """Return the areas that the quest's peril will strike, each with where it comes from."""
        return {} if self.outcome else perils.marked(self._state)

    @property
    def peril_here(self) -> str | None:
        """Return what the peril would do to the active hero for staying, such as "loses 2 HP"."""
        return forecast.peril_at(self._state, active(self._state).at)

    @cached_property
    def terrain(self) -> Terrain:
        return terrain(self._state)

    @cached_property
    def heroes(self) -> dict[str, HeroView]:
        return {hero.name: summaries.hero_view(self._state, hero) for hero in self._state.heroes}

    @cached_property
    def enemies(self) -> dict[int, EnemyView]:
        return {each.id: summaries.enemy_view(self._state, each) for each in self._state.enemies}

    @cached_property
    def goals(self) -> tuple[GoalView, ...]:
        return tuple(summaries.goal_view(self._state, goal) for goal in self.quest.goal)

    @cached_property
    def tokens(self) -> dict[str, Cell]:
        """Return the named tokens that players see. Those in `told` are spent."""
        turned = {at for dealt in self.quest.face_down for at in dealt.to if at in self.told}
        tokens = self._state.tokens.items()
        return {it: at for it, at in tokens if it not in turned and not discovery.is_post(it)}

    @cached_property
    def spells(self) -> dict[str, SpellFace]:
        """Return the face of each spell in play, by the Head that cast it."""
        heads = (head for head, _ in self._state.spells)
        return dict(zip(heads, stats.spell_faces(self._state), strict=True))

    @cached_property
    def decks(self) -> dict[str, Pile]:
        state = self._state
        cards = [f"{name} ({rank})" for name, rank in self.quest.enemy_cards]
        hidden = [*state.reserve.cards, *["quest"] * discovery.quest_shadow_hides(state)]
        return {
            "Encounter": Pile.of(state.encounters),
            "Enemy": Pile.of(state.enemy_deck, cards.__getitem__),
            "Treasure": Pile.of(state.treasures),
            "Shadow": Pile.of(Deck(hidden, [*state.reserve.discards]), shadow_name),
        }

    def as_dealt(self, name: str, rank: Colour) -> EnemyView:
        """Return an enemy card's numbers, as they would be if it came into play now."""
        state = self._state.copy()
        arrival = enemies.bring(state, name, rank, active(state).at, [])
        return summaries.enemy_view(state, arrival)

    def may_hide(self, location: str) -> tuple[str, ...]:
        """Return what may lie face down at a Location."""
        piles = zip(self.quest.face_down, self._state.face_down, strict=True)
        return next((pile.unseen() for dealt, pile in piles if location in dealt.to), ())

    def presence(self, cell: Cell) -> tuple[int, int]:
        """Return what the heroes and the enemies in an area count for toward control."""
        return engagement.presence(self._state, cell)

    def upper_hand(self, cell: Cell) -> str | None:
        """Return who controls or dominates an area that both sides stand in."""
        ours, theirs = self.presence(cell)
        if not ours or not theirs:
            return None
        if engagement.heroes_dominate(self._state, cell):
            return "Heroes dominate"
        if engagement.enemies_dominate(self._state, cell):
            return "Enemies dominate"
        if ours == theirs:
            return "Nobody controls"
        return "Heroes control" if ours > theirs else "Enemies control"

    def sight_of(self, hero: str) -> dict[Cell, int]:
        return engagement.sight_of(self._state, hero_named(self._state, hero))

    def sight_from(self, cell: Cell) -> dict[Cell, int]:
        """Return what the active hero would see from an area, with the range to each."""
        state = self._state
        return engagement.sight_from(state, cell, stats.flying(state, active(state)))

    @cached()
    def abilities(self, hero: str) -> tuple[Ability, ...]:
        """Return a hero's weapon, then powers, then consumables."""
        piece = hero_named(self._state, hero)
        return summaries.abilities(self._state, piece, self._allowed)

    @cached_property
    def other_actions(self) -> dict[Action, Cost]:
        """Return the cost of the active hero's other Actions and free actions, legal or not."""
        hero = active(self._state)
        at_hand = hero_actions.at_hand(self._state, hero) if self.asking == "turn" else ()
        return {action: hero_actions.cost(self._state, hero, action) for action in at_hand}

    def about_action(self, action: Action) -> tuple[str, str]:
        """Return the name of one of the `other_actions`, and what comes of it."""
        return glossary.about_action(self._state, active(self._state), action)

    @cached_property
    def journeys(self) -> dict[Cell, Journey]:
        """Return the move to each area that the active hero can reach."""
        routes = movement.routes(self._state, active(self._state)) if self.asking == "turn" else {}
        return {to: forecast.journey(self._state, to) for to in routes}

    def prospect(self, action: Action) -> Prospect | None:
        """Return the odds of a legal action that is an attack."""
        card, enemy = powers.aimed_at_enemy(self._state, action)
        if enemy is None or (card and not self.rules.uses[card].strike):
            return None
        return forecast.prospect(self._state, card, enemy)

    def spending(self, action: Spend) -> dict[int, Odds]:
        """Return what one way of spending a roll's icons would cost each target."""
        return forecast.harm_done(self._state, action)

    def afflicting(self, action: Spend) -> dict[str, float]:
        """Return the chance that a purchase inflicts each condition on the first target."""
        step = self.step
        assert isinstance(step, combat.BuyExtras)
        target = self.enemies[step.targets[0]].piece
        return forecast.afflictions(self._state, step.struck(action).as_blow(), target)

    @cached()
    def side_effects(self, action: Action) -> tuple[str, ...]:
        """Return what a legal action would cost the hero, and what a kill or a wound sets off."""
        tolls = side_effects.tolls(self._state, action) if self.asking == "turn" else ()
        return (*tolls, *side_effects.aftermath(self._state, action))

    def why_unwise(self, action: Action) -> str | None:
        """Return why a player can hardly mean this action: it is fatal, too loud or hopeless."""
        if self.asking != "turn" or action not in self._allowed:
            return None
        if death := side_effects.certain_death(self._state, action):
            return death
        if side_effects.too_loud(self._state, action):
            return f"That is too much Noise. {side_effects.waking(self._state, action)}"
        harm = forecast.harm_done(self._state, action).values()
        only_harms = not isinstance(action, Use) or len(self.rules.uses[action.card].effects) == 1
        if harm and only_harms and (best := max(it.wounds for it in harm)) < WORTH_ASKING:
            return f"Its chance of a wound is {percent(best)}."
        return None

    def steps_to_goal(self, cell: Cell) -> int | None:
        """Return the steps to the nearest pennant, if there is a way to one."""
        steps = goals.steps_from(self._state, cell)
        ways = (steps[at] for goal in self.goals for at in goal.places if at in steps)
        return min(ways, default=None)

    @cached()
    def intent(self, enemy: int) -> Intent:
        """Return what an enemy would do if it acted now, and why."""
        return forecast.intent(self._state, self.enemies[enemy].piece)

    def intent_toward(self, action: Victim) -> Intent:
        """Return what the activated enemy would do if the players picked this victim."""
        assert isinstance(self.step, PickVictim)
        return forecast.intent_toward(self._state, self.enemies[self.step.enemy].piece, action.hero)

    @cached_property
    def chances_to_act(self) -> dict[int, float]:
        """Return each enemy's chance of being called by the next Encounter card."""
        return forecast.chances_to_act(self._state)

    @cached_property
    def danger(self) -> Danger:
        """Return what the Enemy Turn would cost the heroes, if the turn ended now."""
        return danger.of_enemy_turn(self._state)

    @cached_property
    def parting(self) -> Odds:
        """Return what the parting attacks together would cost the active hero."""
        return danger.of_leaving(self._state)

    @cached_property
    def doomed(self) -> dict[str, Doom]:
        """Return the heroes whom the quest's peril, Fire or Poison may kill as the round ends."""
        return danger.doomed(self._state, self.danger)

    @cached_property
    def good_left(self) -> str | None:
        """Return something plainly good that ending the turn now, or setting out, would waste."""
        if self.asking == "turn" and self.quest.peril and self.peril_here and self._can_escape():
            peril = f"{self.quest.peril.name}: {self.active} {self.peril_here} here"
            return f"{peril}, and can still move clear."
        for action in self.legal:
            if isinstance(action, Take) and not action.worn and self._is_a_find(action.item):
                return f"{action.hero} has room for more, and what nobody takes is left behind."
            prospect = self.prospect(action) if isinstance(action, Attack) else None
            if prospect and max(each.wounds for each in prospect.odds.values()) >= WORTH_ASKING:
                return f"{self.active} can still attack."
            if isinstance(action, StandUp):
                return f"{self.active} can still stand up."
        return None

    def _can_escape(self) -> bool:
        """Return whether the active hero can leave the peril at no cost, or must to survive."""
        desperate = self.active in self.doomed
        if self.heroes[self.active].engaged and not desperate:
            return False
        ways = (to for to, it in self.journeys.items() if desperate or not it.hurts)
        return not all(forecast.peril_at(self._state, to) for to in ways)

    def _is_a_find(self, item: str) -> bool:
        return item in self.stash and self.rules.items[item] not in self.rules.gear

    @cached_property
    def stock(self) -> dict[str, int]:
        """Return the copies left of each Emporium card."""
        return emporium.in_stock(self._state)

    def price(self, item: str) -> int:
        """Return the crowns that taking an item costs, before the quest."""
        return emporium.price(self._state, item)

    @property
    def repair_price(self) -> int:
        return emporium.repair_price(self._state)

    def rank_price(self, hero: str) -> int | None:
        """Return the price of a hero's next Soulrank, if there is one."""
        piece = hero_named(self._state, hero)
        highest = piece.rank == len(self.rules.numbers.rank_totals)
        return None if highest else ranks.next_rank_price(self._state, piece)

    @cached_property
    def next_party(self) -> Party | None:
        """Return the party that goes on to the next quest, once a campaign's quest is won."""
        return setup.party_after(self._state)


def shadow_name(shadow: str) -> str:
    return _SHADOWS.get(shadow, shadow.title())
