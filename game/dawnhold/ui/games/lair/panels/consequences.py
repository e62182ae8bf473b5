"""What would come of an action, before it is chosen."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pygame import FRect

from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, listed, percent, percentages
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards import effect_types, wording
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.view.forecast import Intent, Prospect
from dawnhold.games.lair.view.glossary import LAST_TURN
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import faces
from dawnhold.ui.games.lair.panels import questions
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.parts import AboutCard, chance_row, commits_note, header
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Drawn, Label, Row, Widget, caption

_COLUMNS = 10
_SHARE_SIZE = theme.TINY - 0.5


def of(table: LairTable, action: Action) -> Iterator[Widget]:
    """Yield an action's heading, then its side effects, where they need no scrolling."""
    lines = _plain_effect(table, action)
    yield from islice(lines, 1)
    yield from (caption(text, theme.EMBER) for text in table.view.side_effects(action))
    yield from lines


def _plain_effect(table: LairTable, action: Action) -> Iterator[Widget]:
    view = table.view
    match action:
        case _ if prospect := view.prospect(action):
            yield from _attack(table, action, prospect)
        case do.Move():
            yield from _move(table, action)
        case do.Use():
            yield from _use(table, action)
        case do.EndTurn():
            yield from _end_turn(table)
        case do.Spend():
            yield header(capitalised(questions.bought(view, action)))
            yield from _outcomes(table, view.spending(action), view.afflicting(action))
        case do.Victim():
            yield from of_intent(view, view.intent_toward(action), "")
        case do.RankUp():
            hero = view.heroes[action.hero]
            gives = wording.rank_gives(hero.card, hero.piece.rank + 1)
            yield caption((strong(action.hero), f" gains {gives}."), theme.TEXT)
            for power in hero.card.powers:
                if power.rank == hero.piece.rank + 1:
                    yield caption((strong(f"{power.name}: "), wording.use(power)))
        case do.Resurrect():
            text = f"{action.hero} returns unwounded, and has this round's turn."
            yield caption(text, theme.TEXT)
        case do.Switch():
            yield caption((strong(f"Choose {action.hero}", theme.SKY), " to take this turn."))
        case _ if action in view.other_actions:
            yield from of_action(view, action)


def of_action(view: View, action: Action) -> Iterator[Widget]:
    name, text = view.about_action(action)
    yield header(name, view.other_actions[action].title())
    yield caption(text, theme.TEXT)
    if not view.why_not(action) and not view.after(action):
        yield commits_note("Rolls or reveals")


def is_idle(intent: Intent) -> bool:
    """Return whether an enemy would neither move nor attack."""
    return not (intent.route or intent.odds)


def of_intent(view: View, intent: Intent, lead: str, *, brief: bool = False) -> Iterator[Widget]:
    colour = theme.MUTED if is_idle(intent) else theme.EMBER
    yield caption((strong(lead, colour), f"{intent.summary} {intent.why}"), theme.TEXT)
    if intent.blow and not brief:
        yield caption(", ".join((wording.pool(intent.blow), *wording.traits(intent.blow))))
    for hero, odds in intent.odds:
        yield _threat(hero, odds)


def _threat(who: str, odds: Odds, colour: str = theme.TEXT) -> Widget:
    death = strong(f", dies {percent(odds.kills)}", theme.EMBER) if odds.kills else ""
    harm = f": wounded {percent(odds.wounds)}, {odds.expected:.1f} on average"
    return caption((strong(who, colour), harm, death))


def _attack(table: LairTable, action: Action, prospect: Prospect) -> Iterator[Widget]:
    view, blow = table.view, prospect.blow
    card = action.card if isinstance(action, do.Use) else None
    name = card or view.abilities(view.active)[0].name
    yield header(name, view.rules.uses[card].cost.title() if card else "Combat")
    why = ", ".join(f"{reason} {by:+}".replace("-", "−") for reason, by in prospect.changes)
    pool = ", ".join((wording.pool(blow), *wording.traits(blow)))
    yield caption((strong(pool), f"  ({why})" if why else ""), theme.GOLD)
    if blow.extras:
        yield caption("  ·  ".join(map(wording.extra, blow.extras)))
    target, guard = next(iter(prospect.guards.items()))
    defences = ", ".join(faces.defences(guard, blow.ignores_resistance))
    yield caption((table.narrator.who(target), f": {defences}"))
    yield from _outcomes(table, prospect.odds, prospect.afflicts)
    yield commits_note()


def _outcomes(
    table: LairTable, struck: dict[int, Odds], afflicts: dict[str, float]
) -> Iterator[Widget]:
    """Yield the odds in full for the target, and in a line for each other enemy struck."""
    (_, odds), *others = struck.items()
    yield Drawn(partial(_draw_spread, odds)).sized(height=52 if table.compact else 66)
    yield caption(f"Wounds: {odds.expected:.1f} on average, of its {odds.health} HP.", align=0.5)
    if odds.kills:
        yield chance_row("Slain", odds.kills, theme.SOUL)
    else:
        yield chance_row("Wounded", odds.wounds, theme.GOLD)
    for condition, chance in afflicts.items():
        yield chance_row(wording.keyword(condition), chance, theme.ARCANE)
    for enemy, each in others:
        gist = f"slain {percent(each.kills)}" if each.kills else f"{each.expected:.1f} wounds"
        name = Label(table.narrator.names[enemy], theme.CAPTION)
        yield Row(
            name.grows(), Label(gist, theme.CAPTION, theme.SOUL if each.kills else theme.GOLD)
        )


def _draw_spread(odds: Odds, canvas: Canvas, rect: FRect) -> None:
    """Draw a column for each number of wounds. The last takes in any that do not fit."""
    columns = [(str(lost), chance) for lost, chance in enumerate(odds.chances)]
    while not columns[0][1]:
        del columns[0]
    slays = bool(odds.kills) and len(columns) <= _COLUMNS
    if rest := columns[_COLUMNS - 1 :] if len(columns) > _COLUMNS else None:
        columns[_COLUMNS - 1 :] = [(f"{rest[0][0]}+", sum(chance for _, chance in rest))]
    pitch, tallest = min(40.0, rect.width / len(columns)), max(chance for _, chance in columns)
    shares = percentages([chance for _, chance in columns], decimals=0)
    for number, (label, chance) in enumerate(columns):
        x = rect.centerx + (number - (len(columns) - 1) / 2) * pitch
        fatal = slays and number == len(columns) - 1
        colour = theme.SOUL if fatal else theme.FAINT if label == "0" else theme.GOLD
        height = max(1.5, round((rect.height - 32) * chance / tallest))
        bar = FRect(x - pitch * 0.38, rect.bottom - 16 - height, pitch * 0.76, height)
        canvas.fill(bar, colour)
        canvas.text(shares[number], (x, bar.top - 8), _SHARE_SIZE, theme.MUTED, "semibold", 0.5)
        if fatal:
            canvas.icon("skull", (x, rect.bottom - 7), 14, colour)
        else:
            canvas.text(label, (x, rect.bottom - 7), theme.BADGE, theme.TEXT, "bold", 0.5)


def _move(table: LairTable, move: do.Move) -> Iterator[Widget]:
    view = table.view
    journey, left = view.journeys[move.to], view.heroes[view.active].move_left
    yield header("Move here", f"{journey.route.cost} of {left}")
    if journey.parting:
        attacks = capitalised(count(len(journey.parting), "parting attack"))
        yield _threat(attacks, view.parting, theme.EMBER)
        names = [table.narrator.names[enemy] for enemy, _ in journey.parting]
        yield caption(f"From {listed(names)}.")
    for warning in journey.warnings:
        yield caption(warning, theme.EMBER)
    after = view.after(move)
    if after is None:
        yield commits_note("Rolls or reveals")
    elif after.asking == "turn" and after.active == view.active:
        yield from _from_there(table, after)


def _from_there(table: LairTable, after: View) -> Iterator[Widget]:
    aims = after.abilities(after.active)[0].aims
    if targets := [table.narrator.names[it] for it in aims if isinstance(it, int)]:
        within = listed(targets) if len(targets) < 4 else count(len(targets), "enemy", "enemies")
        yield caption(("From there the weapon reaches ", strong(within, theme.SKY), "."))
    if after.chances_to_act:
        yield caption(f"Ending the turn there, expect {after.danger}.")


def _use(table: LairTable, use: do.Use) -> Iterator[Widget]:
    view, after = table.view, table.view.after(use)
    if not isinstance(table.hovered, AboutCard):
        face = faces.power_or_item(use.card, view.rules)
        yield header(use.card, view.rules.uses[use.card].cost.title())
        yield caption(face.text, theme.PAPER)
    if after is None:
        yield commits_note("Rolls or reveals")
        return
    effects = view.rules.uses[use.card].effects
    mends = all(isinstance(effect, effect_types.Heal | effect_types.Cleanse) for effect in effects)
    changes = list(_changes(table, after))
    yield from changes
    if mends and not changes:
        yield caption("It would be wasted: there is nothing for it to mend.", theme.EMBER)


def _changes(table: LairTable, after: View) -> Iterator[Widget]:
    view = table.view
    for name, hero in view.heroes.items():
        then = after.heroes[name]
        numbers = (
            ("HP", hero.health, then.health),
            ("Armor", hero.guard.armor, then.guard.armor),
            ("Magic Shields", hero.guard.shields, then.guard.shields),
            ("Fire", hero.piece.fire, then.piece.fire),
        )
        changes = [f"{what} {old} → {new}" for what, old, new in numbers if old != new]
        if cured := [it for it in hero.piece.conditions if it not in then.piece.conditions]:
            changes.append(f"rid of {listed(map(wording.keyword, cured))}")
        if changes or then.piece.boons != hero.piece.boons:
            yield caption((table.narrator.who(name), f": {', '.join(changes) or 'gains it'}"))
    for id, enemy in view.enemies.items():
        left = after.enemies[id].health if id in after.enemies else 0
        if left != enemy.health:
            yield caption((table.narrator.who(id), f": HP {enemy.health} → {left}"))
        if left and (to := after.enemies[id].piece.at) != enemy.piece.at:
            yield caption((table.narrator.who(id), f": pushed {wording.way(enemy.piece.at, to)}"))
    if str(after.danger) != str(view.danger):
        yield caption(f"Ending the turn then, expect {after.danger}.")


def _end_turn(table: LairTable) -> Iterator[Widget]:
    view = table.view
    yield header("If the turn ends now")
    if view.time_runs_out:
        yield caption(strong(LAST_TURN, theme.EMBER))
    for hero, chance in sorted(view.danger.deaths.items(), key=lambda each: -each[1]):
        yield chance_row(f"{hero} dies", chance, theme.BLOOD)
    for hero, (chance, causes, can_flee) in view.doomed.items():
        kills = "will kill" if chance == 1 else "may then kill"
        odds = f": {percent(chance)} in all" * (chance < 1)
        odds += ", unless they move clear" * can_flee
        doom = f"{listed(causes)} {kills} {hero} by the next Time Phase{odds}."
        yield caption(strong(doom, theme.EMBER))
    if (peril := view.quest.peril) and view.peril_here:
        warning = f"{peril.name}: {view.active} {view.peril_here} here when the round ends."
        yield caption(warning, theme.EMBER)
    chances = {enemy: chance for enemy, chance in view.chances_to_act.items() if chance}
    if not chances:
        yield caption(f"No enemy acts after {view.active}.", theme.TEXT)
    for enemy, chance in chances.items():
        yield chance_row(f"{table.narrator.names[enemy]} acts", chance, theme.EMBER)
        if len(chances) <= (2 if table.compact else 5):
            yield caption(view.intent(enemy).summary)
    if harms := [f"{hero} {harm:.1f}" for hero, harm in view.danger.wounds.items()]:
        yield caption((strong("Wounds to expect: "), ", ".join(harms), "."), theme.TEXT)
    if not view.after(do.EndTurn()):
        yield commits_note("Draws a card")
