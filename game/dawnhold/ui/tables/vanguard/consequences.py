"""What an action would come to, in words and bars: the odds of an attack, the worth of a move."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dawnhold.engine.words import count, listed, percent
from dawnhold.games.vanguard import wording
from dawnhold.games.vanguard.actions import Move, Use
from dawnhold.games.vanguard.combat import Wounds
from dawnhold.games.vanguard.odds import AttackOdds, Result, WaveOdds
from dawnhold.games.vanguard.onslaught import CHURCH
from dawnhold.games.vanguard.state import letter
from dawnhold.games.vanguard.view import View
from dawnhold.ui import theme
from dawnhold.ui.rich import strong
from dawnhold.ui.tables.vanguard import faces
from dawnhold.ui.tables.vanguard.story import minion_list, wave_name
from dawnhold.ui.tabletop.parts import chance_row, commits_note
from dawnhold.ui.widgets import Chip, KeyCap, Label, Row, Rule, Widget, caption, title

if TYPE_CHECKING:
    from dawnhold.ui.tables.vanguard.table import VanguardTable

Lines = list[Widget | None]


def header(name: str, badge: str = "") -> Widget:
    words = (
        Label(name, 19, theme.GOLD, "semibold") if any(map(str.isdigit, name)) else title(name, 19)
    )
    return Row(words.grows(), Chip(badge, theme.GOLD, size=13) if badge else None)


def of_attack(table: "VanguardTable", use: Use, odds: AttackOdds) -> Lines:
    power = next(a.power for a in table.view.abilities(use.hero) if a.power.name == use.power)
    lines: Lines = [header(use.power, faces.cost_text(power))]
    for each in odds.waves:
        roll = wording.dice_text(each.dice, odds.volley.accuracy)
        facts = strong(wave_name(each.wave), theme.EMBER), f": {roll}, Armor {each.armor}"
        if len(odds.waves) == 1:
            escort = f", behind {minion_list(each.wave.minions)}" * bool(each.wave.minions)
            lines += [caption((*facts, escort), theme.TEXT), *map(_result_row, each.results[::-1])]
        else:
            lines.append(caption((*facts[:1], ": ", _results_in_brief(each.results)), theme.TEXT))
    if len(odds.waves) > 1:
        roll = wording.dice_text(odds.volley.dice, odds.volley.accuracy)
        lines.insert(1, caption(f"One roll for all: {roll}."))
    return [*lines, Rule(), *_notes(table, use, odds.waves), commits_note()]


def of_sure_thing(table: "VanguardTable", action: Move | Use, after: View) -> Lines:
    """An action that rolls no dice, so that the position after it is known."""
    view, name = table.view, action.hero
    if isinstance(action, Move):
        ap, inside = view.destinations(name)[action.to], action.to == view.board.church
        lines: Lines = [
            header("Enter the church" if inside else "Move here", f"{ap} AP" if ap else "Free")
        ]
    else:
        power = next(a.power for a in view.abilities(name) if a.power.name == action.power)
        lines = [
            header(power.name, faces.cost_text(power)),
            caption(wording.power_text(power), theme.TEXT),
        ]
    before, now = view.forecast, after.forecast
    if (before.falls[CHURCH], before.damage[CHURCH]) != (now.falls[CHURCH], now.damage[CHURCH]):
        damage = f"{before.damage[CHURCH]:.1f} → {now.damage[CHURCH]:.1f} damage"
        falls = f"{percent(before.falls[CHURCH])} → {percent(now.falls[CHURCH])}"
        lines.append(caption((strong("The church: "), f"{damage}; falls {falls}.")))
    unsearched = (
        isinstance(action, Move)
        and action.to in view.board.ruins
        and action.to not in view.searched
    )
    return [
        *lines,
        *_could_hit(after, name, most=2 if table.compact else 4),
        Rule(),
        danger_to(after, name),
        caption("This Ruin is unsearched.") if unsearched and not table.compact else None,
    ]


def danger_to(view: View, hero: str) -> Widget:
    """Who would hit back."""
    forecast = view.forecast
    attackers = [
        wave_name(intent.wave)
        for intent in forecast.intents
        if hero in forecast.targets[intent.wave.id]
        or (intent.scourge and hero in intent.sights.heroes)
    ]
    if not attackers:
        return caption((strong("Safe: ", theme.SOUL), "no demon in sight will attack this field."))
    slain = f", {percent(forecast.falls[hero])} to be slain" * bool(forecast.falls[hero])
    toll = f": expect {forecast.damage[hero]:.1f} damage{slain}."
    return caption((strong("Attacked by ", theme.EMBER), strong(listed(attackers)), toll))


def _could_hit(view: View, hero: str, most: int) -> Lines:
    if view.heroes[hero].status == "Done":
        return [caption("This ends the activation.")]
    best = sorted(view.best_attacks(hero).values(), key=lambda pair: (-pair[1].kill, -pair[1].harm))
    if not best:
        return [caption("No wave could be hurt from there.")]
    rows: Lines = [
        Row(
            Label(
                (strong(wave_name(odds.wave), theme.SKY), f"  {use.power}"), 14, theme.MUTED
            ).grows(),
            Label(
                f"{percent(odds.kill)} slays" if odds.kill else f"{percent(odds.harm)} hurts",
                14,
                face="semibold",
            ),
        )
        for use, odds in best[:most]
    ]
    others = listed(letter(odds.wave.id) for _, odds in best[most:])
    return [caption("In reach from there:"), *rows, caption(f"Also {others}.") if others else None]


def _wounds_text(wounds: Wounds) -> tuple[str, str]:
    if wounds.slain:
        return "Wave slain", theme.SOUL
    if wounds.damage:
        return f"{wounds.damage} damage", theme.GOLD
    if len(wounds.minions) > 1:
        return f"{count(len(wounds.minions), 'Minion')} slain", theme.GOLD
    return (
        (f"{wounds.minions[0]} slain", theme.GOLD) if wounds.minions else ("No effect", theme.MUTED)
    )


def _result_row(result: Result) -> Widget:
    hits = (
        count(result.least, "hit")
        if result.least == result.most
        else f"{result.least}–{result.most} hits"
    )
    text, colour = _wounds_text(result.wounds)
    return chance_row(text, result.chance, colour, hits)


def _results_in_brief(results: Sequence[Result]) -> str:
    return ", ".join(
        f"{_wounds_text(r.wounds)[0].lower()} {percent(r.chance)}" for r in results[::-1]
    )


def _notes(table: "VanguardTable", use: Use, struck: Sequence[WaveOdds]) -> Lines:
    notes: Lines = []
    if any(
        isinstance(a, Use)
        and a.first
        and (a.hero, a.power, a.target) == (use.hero, use.power, use.target)
        for a in table.view.legal
    ):
        words = Label((strong(table.orders.first), " Minions are hit first"), 14, theme.MUTED)
        notes.append(Row(words.grows(), KeyCap("m")))
    for each in struck:
        if each.blasted and each.kill:
            hurt = f"a kill deals {each.blast} to {listed(each.blasted)}."
            notes.append(caption((strong("Volatile: ", theme.EMBER), hurt)))
    if (
        reward := max(each.essence for each in struck if each.kill)
        if any(e.kill for e in struck)
        else 0
    ) and not table.compact:
        notes.append(caption(("A kill gives ", strong(f"{reward} Essence", theme.SOUL), ".")))
    return notes
