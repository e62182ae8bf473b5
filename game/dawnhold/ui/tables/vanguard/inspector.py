"""The panel beside the board: what is being pointed at, and what a click there would come to."""

from collections import Counter
from typing import TYPE_CHECKING

from dawnhold.board.grid import Cell
from dawnhold.engine.words import count
from dawnhold.games.vanguard import wording
from dawnhold.games.vanguard.actions import Move, Use
from dawnhold.games.vanguard.view import Ability, View, WaveView
from dawnhold.ui import theme
from dawnhold.ui.rich import strong
from dawnhold.ui.tables.vanguard import consequences, faces
from dawnhold.ui.tables.vanguard.commands import EXPLORE, REVIVE
from dawnhold.ui.tables.vanguard.consequences import header
from dawnhold.ui.tables.vanguard.preview import PowerSubject, Preview
from dawnhold.ui.tables.vanguard.story import wave_name
from dawnhold.ui.tables.vanguard.threats import intent_text
from dawnhold.ui.tabletop.parts import chance_row, commits_note
from dawnhold.ui.widgets import Column, Text, Widget, caption, glossary

if TYPE_CHECKING:
    from dawnhold.ui.tables.vanguard.table import VanguardTable

Lines = list[Widget | None]
_FINDS: dict[str, tuple[str, str]] = {
    "consumable": ("A consumable", theme.GOLD),
    "empowerment": ("Essence or Ascension", theme.SOUL),
    "encounter": ("An encounter", theme.EMBER),
}


def content(table: "VanguardTable", ahead: Preview) -> Widget:
    refusal = caption(ahead.refusal, theme.EMBER) if ahead.refusal else None
    return Column(*_lines(table, ahead), refusal, gap=4)


def _lines(table: "VanguardTable", ahead: Preview) -> Lines:
    view, subject = table.panel_view, table.subject
    if isinstance(ahead.action, Use) and ahead.odds:
        return consequences.of_attack(table, ahead.action, ahead.odds)
    if isinstance(ahead.action, Move | Use) and ahead.after:
        return consequences.of_sure_thing(table, ahead.action, ahead.after)
    if ahead.cell:
        return _field(table, ahead.cell)
    if isinstance(subject, int) and subject in view.waves:
        return _wave(view, view.waves[subject])
    name = subject.name if isinstance(subject, PowerSubject) else table.armed
    if name in (EXPLORE, REVIVE):
        return _explore(view, table.selected) if name == EXPLORE else _revive(view)
    ability = next((a for a in view.abilities(table.selected) if a.power.name == name), None)
    return _ability(ability) if ability else _prompt(table)


def _prompt(table: "VanguardTable") -> Lines:
    view, players = table.panel_view, table.match.players
    if not view.prompt:
        return [header("The game is over"), caption("Point at anything to look back on it.")]
    hero = view.heroes[view.active or table.selected]
    whose = f"{players[hero.seat].name} plays {hero.card.name}." if len(players) > 1 else ""
    steps = (
        (
            "Click a ",
            strong("blue Ruin", theme.SKY),
            " to move, or a ",
            strong("wave", theme.EMBER),
            " in Range to attack.",
        ),
        "Heroes act in any order: click one, or press Tab.",
        "Point at anything to see what it is, and what a click would come to.",
    )
    return [
        Text(view.prompt.question, 19, theme.GOLD, "semibold"),
        Text(whose, 15, theme.TEXT) if whose else None,
        *(
            Text(step, 14 if table.compact else 15)
            for step in steps[: 1 if table.compact or table.hint else 3]
        ),
    ]


def _ability(ability: Ability) -> Lines:
    power, text = ability.power, wording.power_text(ability.power)
    volley, printed = ability.volley, power.attack
    now = None
    if volley and printed:
        reach = "" if power.anywhere else f"Range {ability.range}, "
        pierce = f", Pierce {volley.pierce}" * (0 < volley.pierce < wording.ALL_ARMOR)
        if (ability.range if reach else 0, volley.dice, volley.pierce) != (
            power.range,
            printed.dice,
            printed.pierce,
        ):
            now = caption(
                (
                    strong("Now: ", theme.SOUL),
                    f"{reach}{wording.dice_text(volley.dice, volley.accuracy)}{pierce}.",
                )
            )
    often = {
        "Basic Attack": "as often as AP allows",
        "Skill": "once a round",
        "Consumable": "used up",
    }
    return [
        header(power.name, faces.cost_text(power)),
        caption(f"{ability.kind}, {often[ability.kind]}."),
        Text(text, 15, theme.TEXT),
        now,
        *glossary(wording.keywords_in(text)),
    ]


def _explore(view: View, hero: str) -> Lines:
    pile = view.decks["Exploration"]
    cards = pile.unseen or pile.discards
    kinds = Counter[str](view.rules.finds[name].kind for name in cards.elements())
    draws = view.heroes[hero].card.passive.draw
    how = f"Draw {draws} cards and resolve one. The first is:" if draws > 1 else "Draw a card:"
    return [
        header("Explore this Ruin", "1 AP"),
        caption(how),
        *(
            chance_row(name, kinds[kind] / max(1, kinds.total()), colour)
            for kind, (name, colour) in _FINDS.items()
        ),
        caption("Most encounters hurt. D lists the deck."),
        commits_note("Reveals a card"),
    ]


def _revive(view: View) -> Lines:
    cost = f"1 AP + {view.rules.numbers.revive_essence} Essence"
    text = "A slain hero returns to the church at full HP, and may act if they have not this round."
    return [header("Revive", cost), Text(text, 15, theme.TEXT)]


def _field(table: "VanguardTable", cell: Cell) -> Lines:
    view, board = table.view, table.view.board
    if wave := next((wave for wave in view.waves.values() if wave.figure.at == cell), None):
        return _wave(view, wave)
    if name := table.orders.hero_on(cell):
        hero = view.heroes[name]
        taunt = glossary(wording.keywords_in("Taunt")) if view.taunter == name else []
        side = hero.card.ranked if hero.ranked_stats else hero.card.unranked
        passive = strong(f"{hero.card.passive.name}: "), wording.passive_text(hero.card.passive)
        harm = consequences.danger_to(view, name) if not view.outcome else None
        return [
            header(hero.card.title, hero.status),
            caption(faces.stat_text(side)),
            caption(passive),
            *taunt,
            harm,
        ]
    if cell in board.church_cells:
        health = f"{view.church_health} of {view.rules.numbers.church_hp} HP"
        text = "If it falls, the game is lost. Heroes inside are safe, but cannot fight."
        ward = glossary(wording.keywords_in("Ward")) if view.ward else []
        return [header("The church", health), Text(text, 15), *ward]
    if (lane := board.lane_of.get(cell)) is not None:
        route = board.lanes[lane]
        name = f"Spawn Point {lane + 1}" if cell == route[0] else f"Lane {lane + 1}"
        left = count(len(route) - 1 - route.index(cell), "field")
        reach = board.ranges(board.church)[cell]
        return [
            header(name),
            Text(f"{left} from the lane's end. The church is at Range {reach}.", 15),
        ]
    if cell in board.standing_room:
        searched = (
            "It has been searched this Tier."
            if cell in view.searched
            else "Unsearched: a hero here can explore it for 1 AP."
        )
        return [header("Ruin"), Text(searched, 15)]
    return [header("Rubble"), Text("Nobody stands or walks here. Range counts across it.", 15)]


def _wave(view: View, wave: WaveView) -> Lines:
    figure = wave.figure
    health = f"{figure.health} of {wave.card.hp} HP" if wave.card.hp > 1 else ""
    numbers = (
        f"Armor {figure.armor}  ·  Speed {wave.speed}  ·  Range {wave.range}  ·  "
        + wording.dice_text(wave.dice, wave.accuracy)
    )
    minions = [
        caption((strong(f"{number} {name}: "), wording.minion_text(view.rules.minions[name])))
        for name, number in Counter(figure.minions).items()
    ]
    marks = "Hold " * figure.held + "Expose" * bool(figure.exposed)
    intent = next((each for each in view.forecast.intents if each.wave.id == figure.id), None)
    return [
        header(wave_name(figure), health),
        caption(numbers, theme.TEXT),
        *minions,
        *glossary(dict(wording.trait_texts(wave.card.passives))),
        *glossary(wording.keywords_in(marks)),
        caption((strong("Next: ", theme.EMBER), f"{intent_text(view.forecast, intent)}."))
        if intent
        else None,
    ]
