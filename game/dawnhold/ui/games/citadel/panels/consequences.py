"""Describes what an action would do, in words and bars: a path's hazards, an attack's odds."""

from collections.abc import Iterable
from functools import partial

from dawnhold.engine.contract import Event
from dawnhold.engine.text import count, listed, percent
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.actions import Move, Use
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.forecast import Forecast
from dawnhold.games.citadel.view.summaries import ChampionView, Choice, Strike, Way
from dawnhold.ui.games.citadel import faces, last_turn
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.parts import chance_row, commits_note, header, outcome_rows
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.prompts import by_device
from dawnhold.ui.toolkit.rich_text import Span, strong
from dawnhold.ui.toolkit.widgets import Icon, Pressable, Row, Rule, Text, Widget, caption, glossary

Lines = list[Widget | None]
PERIL = 0.01
"""The least chance to fall that is marked without being asked for."""
_UNTOLD = (ev.Used, ev.Moved, ev.TurnBegan, ev.SummonChanged, ev.TrapMissed)


def of_attack(table: CitadelTable, strike: Strike, way: Way | None) -> Lines:
    odds = strike.odds
    target = table.view.champions[Who(1 - table.viewing_seat, strike.attack.target)]
    dice = "The better of two d20" if odds.advantage else "A d20"
    low, high = min(odds.damage), max(odds.damage)
    damage = strong(f"{low}–{high} damage" if low < high else f"{low} damage")
    wounds = odds.hit - odds.defeat
    hits = ("Defeats it", odds.defeat, theme.SOUL, ""), ("Wounds it", wounds, theme.GOLD, "")
    misses = "Misses", 1 - odds.hit, theme.MUTED, ""
    wins = table.view.wins_by_defeating(target.who)
    stake = "wins the game" if wins else f"earns {target.role.points} points"
    return [
        header("Move, attack" if way else "Attack", f"{percent(odds.hit)} to hit", theme.EMBER),
        caption((table.narrator.name(target.who), f" has {target.hp} HP and AC {odds.ac}.")),
        caption((f"{dice} hits on ", strong(f"{odds.ac}+"), ", for ", damage, " with the d4.")),
        *outcome_rows([*(hit for hit in hits if hit[1] > 0), misses]),
        Rule(),
        caption("A hit also poisons.", theme.TEXT) if odds.poisons else None,
        caption(f"Defeating it {stake}."),
        *(_on_the_way(table, way) if way else ()),
        *(_banners_after(table, way.action, "If it stands and the turn ends, ") if way else ()),
        commits_note(),
    ]


def of_move(table: CitadelTable, way: Way) -> Lines:
    view, who, move = table.view, table.selected, way.action
    others = len(view.ways(who, move.to)) - 1
    offers = others and not table.planned
    steps = f"{len(way.path) - 1} of {count(view.champions[who].allowance, 'step')}"
    preview = view.forecast(move)
    told = (e for e in preview.events if isinstance(e, ev.HoldChanged | ev.Scored))
    shows = by_device("P shows them.", gamepad="The Paths command shows them.")
    return [
        header("Move here", steps, theme.SKY),
        *_on_the_way(table, way),
        *_told(table, told, preview),
        *_banners_after(table, move),
        caption(f"The least harmful of {others + 1} paths. {shows}") if offers else None,
        Rule(),
        *(danger_to(table, who, move) if way.hp_after else ()),
        commits_note("May meet a trap") if view.commits(move) else None,
    ]


def _banners_after(table: CitadelTable, move: Move, lead: str = "If the turn then ends, ") -> Lines:
    """Return how a move changes what the banners would do if the turn then ended."""
    if not table.view.holders:
        return []
    without, after = (_of_banners(table.view.ending(each)) for each in (None, move))
    told = [table.narrator.words(each) for each in after if each not in without]
    return [caption((lead, *words, "."), theme.GOLD) for words in told if words]


def _of_banners(ending: Forecast) -> list[Event]:
    return [
        each
        for each in ending.events
        if isinstance(each, ev.BannerTaken | ev.BannerContested)
        or (isinstance(each, ev.Scored) and isinstance(each.cause, Banner))
    ]


def of_paths(table: CitadelTable, planned: Move) -> Lines:
    """Return a button for each distinct path to the chosen square."""
    lines: Lines = [header("Which path?")]
    for number, way in enumerate(table.view.ways(table.selected, planned.to), start=1):
        steps = strong(f"{'✓ ' * (way.action == planned)}{count(len(way.path) - 1, 'step')}: ")
        words = _hazards(table, way, steps)
        take, on = partial(table.order, way.action), way.action == planned
        button = Pressable(f"path {number}", words, take, on=on, padding=(10, 6))
        lines.append(button.about(way.action))
    how = by_device("P picks the next, and Enter takes it.", gamepad="Choose one to take it.")
    lines.append(caption(f"The least harmful is first. {how}"))
    return [*lines, *of_move(table, table.view.ways(table.selected, planned.to)[planned.way])[2:]]


def of_effect(table: CitadelTable, effect: Choice, use: Use | None) -> Lines:
    view, face = table.view, faces.effect_face(effect.card.name, table.view.rules)
    lines: Lines = [
        Row(Icon(face.icon, 24, face.colour), header(face.name).grows()),
        Text((strong(f"{face.kind}. ", face.colour), effect.text), theme.SMALL, theme.TEXT),
    ]
    if use:
        preview, wasted = view.forecast(use), view.wasted(use)
        lines += [Rule(), *_told(table, preview.events, preview)]
        lines.append(caption(wasted, theme.EMBER) if wasted else None)
        lines.append(commits_note("Chance or a trap") if view.commits(use) else None)
    return [*lines, Rule(), *glossary(face.keywords)]


def of_ending(table: CitadelTable) -> Lines:
    view = table.view
    preview = view.ending()
    return [
        header("If you end the turn"),
        *perils(table),
        *(caption(note, theme.EMBER) for note in view.left_undone),
        *(_told(table, preview.events, preview) or [caption("Nobody is healed or harmed.")]),
        commits_note("Passes the turn"),
    ]


def danger_to(table: CitadelTable, who: Who, move: Move | None = None) -> Lines:
    """Return what the enemy could do to a champion next turn, after the move if one is given."""
    view = table.view
    danger = view.danger_after(move) if move else view.dangers.get(who)
    if not danger or not (danger.threats or danger.cards):
        return [_unthreatened(table, who, view.ending(move))]
    falls = "Falls next turn" if not view.wins_by_defeating(who) else "Falls, and you lose"
    loss = strong(f"about {danger.expected:.1f} HP", theme.EMBER)
    lines: Lines = [
        chance_row(falls, danger.falls, theme.BLOOD) if danger.falls else None,
        caption(("If all go for it next turn, it loses ", loss, ".")),
    ]
    for each in danger.threats:
        reach = "can reach it" if each.stride == 1 else f"needs a d4 of {each.stride}+"
        hits = f" {reach}, hits {percent(each.odds.hit)}"
        lines.append(caption((table.narrator.name(each.attacker), hits)))
    for name in danger.cards:
        lines.append(caption((strong(name), f" takes {view.rules.powers[name].harm} HP, no roll")))
    return [*lines, caption("Their other effects could add to this.")]


def perils(table: CitadelTable) -> Lines:
    """Return the worst that ending the turn now allows: a defeat, or champions who may fall."""
    view, outcome = table.view, table.view.ending().outcome
    if outcome and 1 - view.seat in outcome.winners:
        verdict = table.narrator.verdict(outcome)
        return [caption((strong("If the turn ends now, ", theme.BLOOD), *verdict, "."), theme.TEXT)]
    if view.losing_on_points and (loss := last_turn.reckoning(table, view)):
        return [caption((strong("If the turn ends now, ", theme.BLOOD), f"{loss}."), theme.TEXT)]
    rows: Lines = [
        chance_row(_called(view.champions[who]), danger.falls, theme.BLOOD, wraps=True)
        for who, danger in view.dangers.items()
        if danger.falls >= PERIL
    ]
    return [caption("Chance to fall next turn, if all go for that one:"), *rows] if rows else []


def _called(champion: ChampionView) -> str:
    return "Your Commander" if champion.who.role == "Commander" else champion.card.name


def _unthreatened(table: CitadelTable, who: Who, ending: Forecast) -> Widget:
    if ending.outcome:
        verdict = table.narrator.verdict(ending.outcome)
        return caption(("If the turn ends so, ", *verdict, "."), theme.TEXT)
    if ending.fells(who):
        return caption("It falls to poison as this turn ends.", theme.EMBER)
    return caption("No enemy can reach it next turn without an effect.", theme.SOUL)


def _told(table: CitadelTable, events: Iterable[Event], preview: Forecast) -> Lines:
    narrator = table.narrator
    told = [narrator.words(event) for event in events if not isinstance(event, _UNTOLD)]
    told.append(narrator.verdict(preview.outcome) if preview.outcome else None)
    return [caption(words, theme.TEXT) for words in told if words]


def _hazards(table: CitadelTable, way: Way, lead: Span) -> Widget:
    loss = table.view.champions[table.selected].hp - way.hp_after
    met = [
        f"loses {loss} HP to fire" * bool(way.fires),
        "falls" * (not way.hp_after),
        "is poisoned" * bool(way.poisoned_at),
        f"crosses {count(len(way.suspects), 'square')} where a trap may lie" * bool(way.suspects),
    ]
    words = f"{listed(filter(None, met)) or 'no hazards'}."
    return caption((lead, words), theme.TEXT if way.harmless else theme.EMBER)


def _on_the_way(table: CitadelTable, way: Way) -> Lines:
    restart = caption("The capture count starts again.", theme.EMBER) if way.drops_capture else None
    return [_hazards(table, way, strong("On the way: ")), restart]
