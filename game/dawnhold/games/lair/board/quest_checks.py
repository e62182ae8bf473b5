"""Checks that every name in a quest file means something on the cards or the map."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Problem
from dawnhold.engine.text import count, did_you_mean, listed, nearest, plain
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.map_checks import places_of
from dawnhold.games.lair.board.perils import Flood, Gaze
from dawnhold.games.lair.board.quest import (
    DRAGON,
    NOISE,
    QUEST_SHADOW,
    Carry,
    Reach,
    Slay,
    Trigger,
    Visit,
    event_number,
)
from dawnhold.games.lair.cards import story_effect_types as story
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK
from dawnhold.games.lair.cards.models import FEWEST, Cards

_RANKS: tuple[story.Rank, ...] = get_args(story.Rank)
_ANYWHERE = ("here", "gate", "hero")
_LIKENESS = 0.75
Problems = Iterator[Problem]


def quest_problems(board: Board, cards: Cards, file: str) -> list[Problem]:
    check = _Check(board, cards, file)
    parts = check.set_up(), check.shadows(), check.deals(), check.goals(), check.triggers()
    return [problem for part in (*parts, check.perils()) for problem in part]


class _Check:
    def __init__(self, board: Board, cards: Cards, file: str) -> None:
        self.board, self.quest, self.cards, self.file = board, board.quest, cards, file
        self.fixed, self.places = dict(board.tokens), places_of(board)
        numbers = dict.fromkeys((*self.quest.events, *map(event_number, self.places)))
        self.events = [cards.events[number] for number in numbers if number in cards.events]
        self.effects = [effect for trigger in self.quest.trigger for effect in trigger.effects]
        self.effects += [effect for card in self.events for effect in card.effects]
        self.groups = [
            *(each.group for each in self.quest.in_play if each.group),
            *(each.group for each in self.effects if isinstance(each, story.Spawn) and each.group),
            *(DRAGON for each in self.effects if isinstance(each, story.Wake)),
        ]
        self.keepsakes = [each.keepsake for each in self.effects if isinstance(each, story.Give)]
        self.called = [each.token for each in self.effects if isinstance(each, story.Call)]

    def set_up(self) -> Problems:
        quest, least = self.quest, self.cards.numbers.rank_totals[FIRST_RANK - 1]
        if quest.values.soul_points < least:
            yield self._warn("values", f"Soulrank V takes {least} soul_points, so none are left.")
        for number in quest.events:
            yield from self._event("events", number)
        for n, row in enumerate(quest.enemies, start=1):
            yield from self._enemy(f"enemies {n}", row.name, row.rank)
        for n, each in enumerate(quest.in_play, start=1):
            yield from self._enemy(f"in_play {n}", each.name, each.rank)
            yield from self._on_the_map(f"in_play {n}", each.at)
        for name in quest.small_caves:
            yield from self._on_the_map("small_caves", name)

    def shadows(self) -> Problems:
        shadows, spots = self.quest.shadows, self.board.shadows
        few = [spot for spot in spots if spot.heroes == FEWEST]
        for name, party, used in (("few", "2 or 3", few), ("many", "4 or 5", spots)):
            held = sum(number for _, number in getattr(shadows, name))
            if held < len(used):
                needed = f"the map has {count(len(used), 'shadow')} for {party} heroes"
                cells = [spot.at for spot in used]
                yield self._say(f"shadows, {name}", f"it holds {held}, but {needed}.", cells)
        if shadows.quest_shadow and not few:
            yield self._say("shadows", "the Quest Shadow needs a shadow for 2 heroes on the map.")
        if shadows.quest_shadow and QUEST_SHADOW not in self.quest.triggers:
            yield self._warn("shadows", 'no trigger is on "quest shadow", so it does nothing.')

    def deals(self) -> Problems:
        deals = self.quest.face_down
        for n, deal in enumerate(deals, start=1):
            where = f"face_down {n}"
            if len(deal.cards) != len(deal.to):
                cards, places = count(len(deal.cards), "card"), count(len(deal.to), "place")
                yield self._say(where, f"it deals {cards} to {places}, and each place takes one.")
            for name in deal.to:
                yield from self._on_the_map(where, name)
            for card in deal.cards:
                if (number := event_number(card)) is not None:
                    yield from self._event(where, number)
                elif card.split()[0:1] == ["event"]:
                    yield self._say(where, f'"{card}" needs a number, as in "event 7".')
                elif card in self.fixed:
                    message = f'"{card}" is dealt, so it cannot also be on the map.'
                    yield self._say(where, message, [self.fixed[card]])
        named = Counter(name for deal in deals for name in deal.to)
        named |= Counter(c for deal in deals for c in deal.cards if event_number(c) is None)
        for name in (name for name, times in named.items() if times > 1):
            yield self._say("face_down", f'"{name}" is named more than once.')

    def perils(self) -> Problems:
        quest, peril = self.quest, self.quest.peril
        for name in peril.tokens if isinstance(peril, Gaze) else ():
            yield from self._token("peril", name)
        if isinstance(peril, Flood):
            yield from self._token("peril", peril.token)
        if peril and not (peril.wounds or peril.fire):
            yield self._say("peril", "it needs wounds or fire.")
        if quest.slumber and NOISE not in quest.dragon_keys:
            yield self._say("slumber", f'it needs a trigger on "noise" that wakes {DRAGON}.')
        if quest.waking_hurries and plain(DRAGON) not in map(plain, self.groups):
            yield self._warn("waking_hurries", f"nothing wakes {DRAGON}.")

    def goals(self) -> Problems:
        for n, goal in enumerate(self.quest.goal, start=1):
            where = f"goal {n}"
            for name in goal.tokens if isinstance(goal, Visit) else ():
                if name not in self.called:
                    yield from self._token(where, name)
            if isinstance(goal, Reach):
                yield from self._token(where, goal.token)
            if isinstance(goal, Slay) and (lack := self._no_group(goal.group)):
                yield self._say(where, lack)
            keepsake = goal.keepsake if isinstance(goal, Carry | Reach) else None
            if keepsake and (lack := self._no_keepsake(keepsake)):
                yield self._say(where, lack)

    def triggers(self) -> Problems:
        titles: dict[str, str] = {}
        for trigger in self.quest.trigger:
            where = f'trigger "{trigger.title}"'
            if trigger.key in titles:
                message = f'"{titles[trigger.key]}" is already the trigger for "{trigger.key}".'
                yield self._say(where, f"{message} Put the effects of both in one.")
            titles.setdefault(trigger.key, trigger.title)
            yield from self._occasion(where, trigger)
            for n, effect in enumerate(trigger.effects, start=1):
                yield from self._effect(f"{where}, effect {n}", effect, trigger.key)
        for card in self.events:
            for effect in card.effects:
                yield from self._effect(f"Event {card.number}", effect, f"event {card.number}")
        if sum(isinstance(effect, story.Wake) for effect in self.effects) > 1:
            yield self._warn("trigger", f"several effects wake {DRAGON}, and she comes only once.")

    def _occasion(self, where: str, trigger: Trigger) -> Problems:
        on, lack = f'on = "{trigger.on}"', None
        if trigger.deed and trigger.on != "token":
            yield self._say(where, f"only a token can wait for a deed, and this is {on}.")
        if bool(trigger.of) != (trigger.on in ("token", "slain", "found")):
            yield self._say(where, f'{on} {"takes no" if trigger.of else "needs an"} "of".')
        elif trigger.on == "token" and trigger.key not in (*self.places, *self.called):
            hint = did_you_mean(trigger.key, set(self.places) - set(self.quest.triggers))
            lack = f'"{trigger.key}" is not on the map, dealt or called.{hint}'
        elif trigger.on == "slain":
            lack = self._no_group(trigger.of)
        elif trigger.on == "found":
            lack = self._no_keepsake(trigger.of)
        elif trigger.on == QUEST_SHADOW and not self.quest.shadows.quest_shadow:
            lack = "[shadows] does not have quest_shadow = true."
        elif trigger.on == NOISE and not self.quest.slumber:
            lack = "the quest has no [slumber]."
        if lack:
            yield self._warn(where, f"it is never told: {lack}")

    def _effect(self, where: str, effect: story.StoryEffect, key: str) -> Problems:
        if (
            isinstance(effect, story.Spawn | story.Place | story.Wake)
            and effect.at not in _ANYWHERE
        ):
            yield from self._token(where, effect.at)
            face_down = self.places.keys() - self.fixed.keys()
            if effect.at in face_down and effect.at not in self.quest.with_callers(key):
                yield self._warn(where, f'"{effect.at}" may still be face down, and so be nowhere.')
        if isinstance(effect, story.Spawn) and effect.enemy:
            yield from self._enemy(where, effect.enemy, effect.rank)
        if isinstance(effect, story.Give) and effect.keepsake in self.cards.items:
            yield self._say(where, f'"{effect.keepsake}" is a card. A keepsake needs its own name.')
        if isinstance(effect, story.Call):
            tokens = [each.key for each in self.quest.trigger if each.on == "token"]
            if effect.token not in tokens:
                hint = did_you_mean(effect.token, tokens)
                yield self._say(where, f'"{effect.token}" has no trigger to call.{hint}')
        if isinstance(effect, story.Wake):
            scenes = self.quest.with_callers(key) if effect.at == "here" else [effect.at]
            cells = (cell for name in scenes for cell in self.places.get(name, ()))
            if caves := sorted(self.board.small_caves.intersection(cells)):
                message = f"{DRAGON} would wake in a Small Cave, which she cannot enter."
                yield self._say(where, message, caves)

    def _event(self, where: str, number: int) -> Problems:
        if number not in self.cards.events:
            known = listed(map(str, sorted(self.cards.events)))
            yield self._say(where, f"there is no Event {number}. The Events are {known}.")

    def _enemy(self, where: str, name: str, rank: story.Rank | None) -> Problems:
        card = self.cards.enemies.get(name)
        if card is None:
            known = self.cards.enemies
            hint = did_you_mean(name, known) or f" There are {listed(known)}."
            yield self._say(where, f'no enemy is called "{name}".{hint}')
        elif rank and _RANKS.index(rank) < _RANKS.index(card.rank):
            yield self._say(where, f"the lowest rank of {name} is {card.rank}, not {rank}.")

    def _on_the_map(self, where: str, name: str) -> Problems:
        if name not in self.fixed:
            yield self._say(where, f'"{name}" is not on the map.{self._hint(name, self.fixed)}')

    def _token(self, where: str, name: str) -> Problems:
        if event_number(name) is not None:
            yield self._say(where, f'"{name}" is an Event card, and this needs a token.')
        elif name not in self.places:
            hint = self._hint(name, self.places)
            yield self._say(where, f'"{name}" is neither on the map nor dealt face down.{hint}')

    def _hint(self, name: str, known: Iterable[str]) -> str:
        """Suggest a name for a misspelt one. A token with another label is another token."""
        alike = (each for each in known if each.endswith(name[-1:]))
        meant = nearest(name, alike, _LIKENESS) or nearest(name, _ANYWHERE, _LIKENESS)
        return f' Did you mean "{meant}"?' if meant else ""

    def _no_group(self, name: str) -> str | None:
        if plain(name) in map(plain, self.groups):
            return None
        return f'nothing brings the group "{name}".{did_you_mean(name, self.groups)}'

    def _no_keepsake(self, name: str) -> str | None:
        if plain(name) in map(plain, self.keepsakes):
            return None
        return f'nothing gives the keepsake "{name}".{did_you_mean(name, self.keepsakes)}'

    def _say(self, where: str, message: str, cells: Iterable[Cell] = ()) -> Problem:
        return Problem(f"{self.file}: {where}: {message}", tuple(cells))

    def _warn(self, where: str, message: str) -> Problem:
        return Problem(f"{self.file}: {where}: {message}", warning=True)
