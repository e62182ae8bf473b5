"""The inspector describes what is being pointed at, and what a click there would do."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from dawnhold.board.grid import Cell
from dawnhold.engine.text import count
from dawnhold.games.vanguard.actions import Explore, Move, Use
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.state import wave_name
from dawnhold.games.vanguard.view.view import Ability, View, WaveView
from dawnhold.ui.games.vanguard import faces, lineup, warnings
from dawnhold.ui.games.vanguard.panels import consequences, field_notes, odds
from dawnhold.ui.games.vanguard.panels.commands import EXPLORE, REVIVE
from dawnhold.ui.games.vanguard.panels.threats import intent_text
from dawnhold.ui.games.vanguard.playback.log_lines import minion_list
from dawnhold.ui.games.vanguard.preview import Preview
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.parts import AboutCard, commits_note, header, outcome_rows
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Rule, Text, Widget, caption, glossary

_FINDS = {
    "consumable": "A consumable",
    "empowerment": "Essence or Ascension",
    "encounter": "An encounter",
}
_HOW_OFTEN = {"Basic Attack": "as AP allows", "Skill": "once a round", "Consumable": "used up"}
_PHASES = {
    "Camp": "The heroes take a relic and spend their Essence before the next Tier.",
    "Spawning": "New waves enter at the Spawn Points.",
    "Onslaught": "Lane by lane, each wave advances and then attacks.",
}
_RUIN, _WAVE = strong("blue Ruin", theme.SKY), strong("wave", theme.EMBER)


def content(table: VanguardTable, preview: Preview) -> Widget:
    refusal = caption(preview.refusal, theme.EMBER) if preview.refusal else None
    return Column(*_lines(table, preview), refusal, gap=4)


def _lines(table: VanguardTable, preview: Preview) -> Iterator[Widget]:
    view, hovered, action, brief = table.panel_view, table.hovered, preview.action, table.compact
    if isinstance(action, Use) and preview.odds:
        return odds.of_attack(table.selection, action, preview.odds, brief=brief)
    if isinstance(action, Use) and preview.after:
        return consequences.of_power(view, action, preview.after, brief=brief)
    if isinstance(action, Move) and preview.after:
        return consequences.of_move(view, action, preview.after, brief=brief)
    if preview.cell:
        return chain(_field(table, preview.cell), field_notes.of(table.view, preview.cell))
    if isinstance(hovered, int) and hovered in view.waves:
        return _wave(view, view.waves[hovered])
    name = hovered.name if isinstance(hovered, AboutCard) else table.armed
    if name in (EXPLORE, REVIVE):
        return _explore(view, table.selected) if name == EXPLORE else _revive(view)
    ability = next((a for a in view.abilities(table.selected) if a.power.name == name), None)
    return _ability(view, table.selected, ability) if ability else _prompt(table)


def _prompt(table: VanguardTable) -> Iterator[Widget]:
    view, players = table.panel_view, table.match.players
    if not view.prompt:
        yield header("The game is over")
        yield caption("Point at anything to look back on it.")
        return
    if table.display.phase != "Defense":
        yield header(table.display.phase)
        yield Text(
            "The demons run for their Spawn Points."
            if view.fleeing and table.display.phase != "Camp"
            else _PHASES[table.display.phase],
            theme.SMALL,
        )
        return
    hero = view.heroes[view.active or table.selected]
    yield Text(view.prompt.question, theme.SUBHEAD, theme.GOLD, "semibold")
    if len(players) > 1:
        yield Text(f"{players[hero.seat].name} plays {hero.card.name}.", theme.SMALL, theme.TEXT)
    if table.replay and not table.compact:
        yield Text("Point at anything to see what it is.", theme.SMALL)
    if not table.partners.people_ready(view) or table.replay or not view.defending:
        return
    yield Text(("Choose a ", _RUIN, " to move, or a ", _WAVE, " in Range to attack."), theme.SMALL)
    if not table.compact and not table.hint:
        if not view.active:
            yield Text(
                f"Heroes act in any order: choose one, or press {prompt('tab')}.", theme.SMALL
            )
        yield Text(
            "Point at anything to see what it is, and what choosing it would do.", theme.SMALL
        )


def _ability(view: View, hero: str, ability: Ability) -> Iterator[Widget]:
    power, text = ability.power, wording.power_text(ability.power)
    yield header(power.name, faces.cost_text(power))
    yield caption(f"{ability.kind}: {_HOW_OFTEN[ability.kind]}.")
    yield Text(text, theme.SMALL, theme.TEXT)
    if now := faces.just_now(view, hero, power):
        yield caption(now)
    if ability.kind == "Basic Attack" and (standing := faces.standing_text(view.heroes[hero])):
        yield caption(standing)
    yield from glossary(wording.keywords_in(text))


def _explore(view: View, hero: str) -> Iterator[Widget]:
    at = view.heroes[hero].at
    if at and (prize := view.sites.get(at)):
        yield header("Take this prize", "1 AP")
        yield from field_notes.prize(view, prize)
        yield from (caption(strong(it, theme.EMBER)) for it in warnings.of_exploring(view, hero))
        return
    pile, draws = view.decks["Exploration"], view.heroes[hero].card.passive.draw
    cards = pile.unseen or pile.discards
    kinds = Counter[str](view.rules.finds[name].kind for name in cards.elements())
    yield header("Explore this Ruin", "1 AP")
    yield caption(f"Draw {draws} and resolve one. Each card is:" if draws > 1 else "Draw a card:")
    yield from outcome_rows(
        (name, kinds[kind] / max(1, kinds.total()), faces.KIND_COLOURS[kind], "")
        for kind, name in _FINDS.items()
    )
    for risk in warnings.of_exploring(view, hero):
        yield caption(strong(risk, theme.EMBER))
    if note := consequences.last_action_note(view, Explore(hero)):
        yield note
    yield commits_note("Reveals a card")


def _revive(view: View) -> Iterator[Widget]:
    yield header("Revive", f"1 AP + {view.rules.numbers.revive_essence} Essence")
    text = "A slain hero returns to the church at full HP, and may act if they have not this round."
    yield Text(text, theme.SMALL, theme.TEXT)


def _field(table: VanguardTable, cell: Cell) -> Iterator[Widget]:
    view, board = table.view, table.view.board
    if wave := next((wave for wave in view.waves.values() if wave.figure.at == cell), None):
        yield from _wave(view, wave)
    elif cell in board.church_cells:
        yield from _church(view, table.selection.hero_on(cell))
    elif name := table.selection.hero_on(cell):
        yield from _hero(view, name)
    elif (lane := board.lane_of.get(cell)) is not None:
        route, reach = board.lanes[lane], board.ranges(board.church)[cell]
        left = len(route) - 1 - route.index(cell)
        place = f"{count(left, 'field')} from" if left else "At"
        yield header(f"Spawn Point {lane + 1}" if cell == route[0] else f"Lane {lane + 1}")
        yield Text(f"{place} the lane's end. The church is at Range {reach}.", theme.SMALL)
    elif cell in board.standing_room:
        yield header("Ruin")
        fresh = "Unsearched: a hero here can explore it for 1 AP."
        if view.options.crusade and cell not in view.sites:
            fresh = "There is nothing to find here."
        yield Text(
            "It has been searched this Tier." if cell in view.searched else fresh, theme.SMALL
        )
    else:
        yield header("Rubble")
        yield Text("Nobody stands or walks here. Range counts across it.", theme.SMALL)


def _church(view: View, hero: str | None) -> Iterator[Widget]:
    yield header("The church", f"{view.church_health} of {view.church_most} HP")
    yield Text(
        "If it falls, the game is lost. Heroes inside are safe, but cannot fight.", theme.SMALL
    )
    if view.ward:
        yield from glossary(wording.keywords_in("Ward"))
    if hero:
        yield Rule()
        yield caption(("Choose it to select ", strong(hero, view.heroes[hero].card.colour), "."))


def _hero(view: View, name: str) -> Iterator[Widget]:
    hero = view.heroes[name]
    card = hero.card
    yield header(card.title, hero.status)
    side = view.stat_card(name, hero.ranked_stats)
    attack = f"Range {side.range}, {wording.dice_text(side.dice, side.accuracy)}"
    yield caption(f"HP {hero.max_health}, AP {hero.max_ap}, Speed {hero.speed}. {attack}.")
    if hero.standing:
        yield caption(faces.standing_text(hero), theme.SOUL)
    yield from glossary(wording.keywords_in("Guard") if hero.guard else None)
    yield caption((strong(f"{card.passive.name}: "), wording.passive_text(card.passive)))
    if view.taunter == name:
        yield from glossary(wording.keywords_in("Taunt"))
    if not view.outcome:
        yield consequences.danger_to(view, name)


def _wave(view: View, wave: WaveView) -> Iterator[Widget]:
    figure = wave.figure
    numbers = f"Armor {figure.armor}", f"Speed {wave.speed}", f"Range {wave.range}"
    yield header(
        wave_name(figure), f"{figure.health} of {wave.max_health} HP" if wave.max_health > 1 else ""
    )
    yield caption("  ·  ".join([*numbers, wording.dice_text(wave.dice, wave.accuracy)]), theme.TEXT)
    escort = Counter(zip(figure.minions, wave.minion_armor, strict=True))
    for (name, armor), number in escort.items():
        text = wording.minion_text(view.rules.minions[name], armor)
        yield caption((strong(f"{minion_list([name] * number)}: "), text))
    yield from glossary(dict(wording.trait_texts(wave.traits)))
    card = view.rules.demons[figure.demon]
    yield from glossary(dict(lineup.powers(view.rules, card, wounded=figure.wounded)))
    for keyword, marked in (("Hold", figure.held), ("Expose", figure.exposed)):
        yield from glossary(wording.keywords_in(keyword) if marked else None)
    for intent in view.forecast.intents:
        if intent.wave.id == figure.id:
            yield caption((strong("Next: ", theme.EMBER), f"{intent_text(view, intent)}."))
