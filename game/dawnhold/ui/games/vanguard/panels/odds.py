"""This panel shows the exact outcomes of an attack, as bars."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from dawnhold.engine.text import count, listed, percent
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.rules.combat import Wounds
from dawnhold.games.vanguard.state import wave_name
from dawnhold.games.vanguard.view.follow_ups import FollowUp
from dawnhold.games.vanguard.view.odds import AttackOdds, Result, WaveOdds
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.games.vanguard.panels import consequences
from dawnhold.ui.games.vanguard.selection import Selection
from dawnhold.ui.table.parts import chance_row, commits_note, header, outcome_rows
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import KeyCap, Label, Row, Rule, Widget, caption


def of_attack(selection: Selection, use: Use, odds: AttackOdds, *, brief: bool) -> Iterator[Widget]:
    view = selection.view
    ability, standing = view.ability(use.hero, use.power), view.heroes[use.hero].standing
    yield header(use.power, faces.cost_text(ability.power))
    turned = (it.figure for it in view.waves.values() if it.figure.at == odds.volley.origin)
    if wave := next(turned, None):
        whom = "itself" if odds.waves[0].wave.id == wave.id else "its own side"
        yield caption((strong(wave_name(wave), theme.ARCANE), f" attacks {whom}."), theme.TEXT)
    if len(odds.waves) == 1:
        yield from _in_full(odds.waves[0], odds.volley.accuracy)
    else:
        least, most = min(it.dice for it in odds.waves), max(it.dice for it in odds.waves)
        fewer = f" Against some, only {least} count." if least < most else ""
        yield caption(f"One roll for all: {wording.dice_text(most, odds.volley.accuracy)}.{fewer}")
        for each in odds.waves:
            yield from _in_brief(each, chance_only=brief and len(odds.waves) > 3)
    helpers = [*standing.cards] if standing and ability.kind == "Basic Attack" else []
    helpers += dict.fromkeys(name for each in odds.waves for name in each.helpers)
    if helpers:
        yield caption(("This counts ", strong(listed(helpers), theme.GOLD), "."))
    if odds.volley.sixes:
        yield caption("This counts the die that each 6 brings.")
    yield Rule()
    if selection.has_minion_choice(use):
        first = Label(
            (strong(selection.first), " Minions are hit first"), theme.CAPTION, theme.MUTED
        )
        yield Row(first.grows(), KeyCap("m"))
    slain = [each.wave.id for each in odds.waves if each.kill]
    follow_up = view.follow_up(use, slain)
    yield from _blasts(view, odds, follow_up)
    for each in odds.waves:
        if each.change and (gained := lineup.wounded_power(view.rules, each.wave.demon)):
            chance = f"{percent(each.change)} that the {each.wave.demon} gains "
            yield caption((chance, strong(gained.name, theme.ARCANE), "."))
    if follow_up.cards:
        cause = "Slaying all that it can" if slain[1:] else "A kill"
        cards = strong(listed(follow_up.cards), theme.GOLD)
        does = "" if brief else _deeds(follow_up, use.hero)
        yield caption((f"{cause} sets off ", cards, f"{does}."))
    if not brief and (reward := _reward(view, odds)):
        yield caption(("A kill gives ", strong(reward, theme.SOUL), "."))
    if note := consequences.last_action_note(view, use, slain):
        yield note
    yield commits_note()


def _in_full(odds: WaveOdds, accuracy: int) -> Iterator[Widget]:
    facts = f": {wording.dice_text(odds.dice, accuracy)}, Armor {odds.armor}"
    escort = (f"{name} (Armor {armor})" if armor else name for name, armor in odds.escort)
    if odds.escort:
        facts += f", behind {listed(escort)}"
    yield caption((strong(wave_name(odds.wave), theme.EMBER), facts), theme.TEXT)
    outcomes = ((each, *_outcome(each.wounds)) for each in reversed(odds.results))
    yield from outcome_rows((text, it.chance, colour, _hits(it)) for it, text, colour in outcomes)


def _in_brief(odds: WaveOdds, *, chance_only: bool) -> Iterator[Widget]:
    """Yield the chance of a kill, or else of any harm, with the other outcomes under it."""
    name, lesser = wave_name(odds.wave), [each for each in odds.results if not each.wounds.slain]
    if odds.kill:
        yield chance_row(f"{name} slain", odds.kill, theme.SOUL)
    else:
        yield chance_row(f"{name} hurt", odds.harm, theme.GOLD if odds.harm else theme.MUTED)
    harms = [f"{_outcome(each.wounds)[0]} {percent(each.chance)}" for each in lesser[:0:-1]]
    if harms and not chance_only:
        yield caption("  ·  ".join(harms))


def _outcome(wounds: Wounds) -> tuple[str, str]:
    """Return the words and the colour for some wounds."""
    if wounds.slain:
        return "Wave slain", theme.SOUL
    if wounds.damage:
        return f"{wounds.damage} damage", theme.GOLD
    if len(wounds.minions) > 1:
        return f"{len(wounds.minions)} Minions slain", theme.GOLD
    if wounds.minions:
        return f"{wounds.minions[0]} slain", theme.GOLD
    return "No effect", theme.MUTED


def _hits(result: Result) -> str:
    if result.least == result.most:
        return count(result.least, "hit")
    return f"{result.least}–{result.most} hits"


def _deeds(follow_up: FollowUp, hero: str) -> str:
    """Return what a kill's follow-up comes to, such as ": Succubus B slain, +1 AP"."""
    fates: dict[str, list[str]] = defaultdict(list)
    gains = Counter[str]()
    for event in follow_up.events:
        match event:
            case ev.WaveLeft():
                fates[wave_name(event.wave)] = ["slain"]
            case ev.WaveHit(harmed=True):
                fates[wave_name(event.wave)].append("hurt")
            case ev.WaveChanged(how="held" | "exposed"):
                fates[wave_name(event.wave)].append(event.how)
            case ev.Gained(what="ap") if event.hero == hero:
                gains["AP"] += event.change
            case ev.WardChanged():
                gains["Ward"] += event.change
    parts = [f"{name} {listed(dict.fromkeys(fate))}" for name, fate in fates.items()]
    parts += [f"{amount:+} {what}" for what, amount in gains.items()]
    return f": {', '.join(parts)}" if parts else ""


def _blasts(view: View, odds: AttackOdds, follow_up: FollowUp) -> Iterator[Widget]:
    """Yield what each Volatile wave's death would do, and whom the blasts could slay."""
    volatile = [each for each in odds.waves if each.blasted and each.kill]
    for each in volatile:
        whose = f"slaying {wave_name(each.wave)}" if odds.waves[1:] else "a kill"
        text = f"{whose} deals {each.blast} to {listed(each.blasted)}."
        yield caption((strong("Volatile: ", theme.EMBER), text))
    if chained := follow_up.harm:
        text = listed(f"{damage} to {name}" for name, damage in chained.items())
        yield caption((strong("Volatile: ", theme.EMBER), f"what a kill sets off deals {text}."))
    doomed = [
        name
        for name, hero in view.heroes.items()
        if 0 < hero.health <= chained[name] + sum(it.blast for it in volatile if name in it.blasted)
    ]
    if doomed:
        yield caption(strong(f"That would slay {listed(doomed)}.", theme.EMBER))


def _reward(view: View, odds: AttackOdds) -> str:
    cards = [view.waves[each.wave.id].card for each in odds.waves if each.kill]
    essence = max((card.essence for card in cards), default=0)
    ascension = max((card.ascension for card in cards), default=0)
    gains = (essence, "Essence"), (ascension, "Ascension")
    return listed(f"{amount} {what}" for amount, what in gains if amount)
