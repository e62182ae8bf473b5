"""The choices before a quest: ranks, Talents, items, and where each hero starts."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK
from dawnhold.games.lair.events import Moved, TalentLearned
from dawnhold.games.lair.rules import auto_equip, emporium, ranks
from dawnhold.games.lair.state import Hero, Lair, hero_named


@tagged("lair.outfit")
class Outfit(Decision[Lair]):
    def prompt(self, state: Lair) -> Prompt:
        return Prompt(0, "Share out the treasure, buy ranks and shop. Then set out.")

    def options(self, state: Lair) -> Sequence[Action]:
        found: list[Action] = [
            do.Proceed(),
            do.ShareOut(),
            *map(do.Repair, emporium.repairable(state)),
        ]
        offered = emporium.on_offer(state)
        for hero in state.heroes:
            if not ranks.why_not_rank_up(state, hero):
                found.append(do.RankUp(hero.name))
            if not state.options.party:
                talents = ranks.open_talents(state, hero, FIRST_RANK)
                found += [do.Learn(hero.name, talent) for talent in talents]
            found += [
                do.Take(hero.name, item, worn)
                for item in offered
                for worn in (True, False)
                if not emporium.why_not_take(state, hero, item, worn)
            ]
            found += [do.PutBack(hero.name, it) for it in dict.fromkeys(emporium.belongings(hero))]
        return found

    def refusal(self, state: Lair, action: Action) -> str | None:
        match action:
            case do.Take() if action.hero in (hero.name for hero in state.heroes):
                if action.item not in emporium.on_offer(state):
                    return f"There is no {action.item} to be had."
                hero = hero_named(state, action.hero)
                return emporium.why_not_take(state, hero, action.item, action.worn)
            case do.Repair() if action.armour in state.breaks:
                price = emporium.repair_price(state)
                return f"It costs {price} crowns, and the party has {state.crowns}."
            case do.Learn() if state.options.party:
                return "A hero's first Talent stays for the whole campaign."
            case do.Learn():
                return "A first Talent is one of rank V that nobody else holds."
        return ranks.refusal(state, action)

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        if not isinstance(action, do.Proceed):
            push_steps(state, self)
        match action:
            case do.ShareOut():
                auto_equip.share_out(state, out)
            case do.Take():
                emporium.take(state, action, out)
            case do.PutBack():
                emporium.put_back(state, action, out)
            case do.Repair():
                emporium.repair(state, action.armour, out)
            case do.RankUp():
                ranks.rank_up(state, hero_named(state, action.hero), out)
            case do.Learn():
                hero = hero_named(state, action.hero)
                hero.talents = (action.talent, *hero.talents[1:])
                out.append(TalentLearned(hero.name, action.talent))


def free_starts(state: Lair, hero: Hero) -> list[Cell]:
    """Return the starting areas open to a hero. None is shared until all are taken."""
    before = [other.at for other in state.heroes[: state.heroes.index(hero)]]
    fewest = min(map(before.count, state.board.starts))
    return [start for start in state.board.starts if before.count(start) == fewest]


@tagged("lair.take-place")
class TakePlace(Automatic[Lair]):
    hero: str

    def run(self, state: Lair, out: Events) -> None:
        hero = hero_named(state, self.hero)
        starts = free_starts(state, hero)
        if state.options.outfit and len(starts) > 1:
            push_steps(state, PickStart(self.hero))
        else:
            _place(hero, starts[0], out)


@tagged("lair.pick-start")
class PickStart(Decision[Lair]):
    hero: str

    def prompt(self, state: Lair) -> Prompt:
        return Prompt(hero_named(state, self.hero).seat, f"Where does {self.hero} start?")

    def options(self, state: Lair) -> Sequence[Action]:
        return [do.Start(at) for at in free_starts(state, hero_named(state, self.hero))]

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        assert isinstance(action, do.Start)
        _place(hero_named(state, self.hero), action.at, out)


def _place(hero: Hero, at: Cell, out: Events) -> None:
    out.append(Moved(hero.name, hero.at, at, "place"))
    hero.at = at
