"""The panel of details: whatever is pointed at, and what a click would come to."""

from collections.abc import Iterator

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import listed
from dawnhold.games.lair.actions import Attack, Move, Switch
from dawnhold.games.lair.board.quest import event_number
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.view import glossary
from dawnhold.games.lair.view.summaries import GoalView
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import faces
from dawnhold.ui.games.lair.board.props import Prop, props_of
from dawnhold.ui.games.lair.panels import consequences, enemies, quest
from dawnhold.ui.games.lair.panels.heroes import mark_chip
from dawnhold.ui.games.lair.preview import Preview
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.parts import AboutCard, header
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Flow, Rule, Text, Widget, caption
from dawnhold.ui.toolkit.widgets import glossary as keyword_lines

_DOORS = {"none": "Door", "locked": "Locked door", "magic": "Magic Lock"}


def content(table: LairTable, preview: Preview) -> Widget | None:
    sections = [lines for section in _sections(table, preview) if (lines := list(section))]
    idle = not preview.action and not isinstance(preview.who, int)
    if table.compact and table.fresh_tale and idle:
        sections.insert(0, [Text(quest.latest_tale(table), theme.SMALL, theme.PAPER)])
    ruled = [line for lines in sections for line in (Rule(), *lines)][1:]
    return Column(*ruled, gap=3) if ruled else None


def _sections(table: LairTable, preview: Preview) -> Iterator[Iterator[Widget]]:
    view, hovered = table.panel_view, table.hovered
    if isinstance(hovered, AboutCard):
        yield _card(table, hovered.name)
    elif isinstance(hovered, GoalView):
        yield _goal(hovered)
    if table.animating:
        return
    closing_in = isinstance(preview.action, Move) and isinstance(preview.who, int)
    if preview.action and not closing_in:
        yield consequences.of(table, preview.action)
    elif isinstance(hovered, Action) and hovered in view.other_actions:
        yield consequences.of_action(view, hovered)
    if isinstance(preview.who, int):
        yield from _enemy(table, preview.who, preview)
    elif isinstance(preview.who, str) and isinstance(preview.action, Move | Switch | None):
        yield _hero(table, preview.who)
    if isinstance(preview.action, Move) and isinstance(preview.who, int):
        yield iter([caption(view.why_not(Attack(preview.who)) or "", theme.EMBER)])
        yield consequences.of(table, preview.action)
    if preview.cell and not isinstance(preview.who, int):
        yield _area(table, preview.cell)
    if preview.refusal and not isinstance(hovered, Action):
        yield iter([caption(preview.refusal, theme.EMBER)])


def _card(table: LairTable, name: str) -> Iterator[Widget]:
    view = table.panel_view
    for ability in view.abilities(table.selected):
        if ability.name == name:
            face = faces.ability(ability, view.rules)
            yield header(name)
            yield caption((strong(face.kind, face.colour), f"  ·  {face.footer}"))
            yield Text(face.text, theme.SMALL, theme.PAPER)
            if ability.card and ability.blow:
                yield caption((strong("In all: "), wording.attack(ability.blow)))
            yield from keyword_lines(face.keywords)


def _goal(goal: GoalView) -> Iterator[Widget]:
    yield header(goal.text, goal.progress)
    where = "Its pennants on the board show where it lies, or may lie. " * bool(goal.places)
    rule = "The quest is won when every goal holds at once."
    yield caption("Done." if goal.met else where + rule)


def _enemy(table: LairTable, id: int, preview: Preview) -> Iterator[Iterator[Widget]]:
    """Yield an enemy's sections. With large text, a previewed action displaces its scroll."""
    view = table.view
    attacked = preview.action is not None and not isinstance(preview.action, Move)
    if not attacked:
        yield _enemy_facts(table, id)
    if not view.outcome:
        intent = view.intent(id)
        yield consequences.of_intent(view, intent, "If it acted now: ", brief=attacked)
    if not (preview.action and table.compact):
        explained = not preview.action and not table.compact
        yield iter(enemies.scroll_of(view.enemies[id], view.rules, explained))


def _enemy_facts(table: LairTable, id: int) -> Iterator[Widget]:
    view, piece = table.view, table.display.pieces[id]
    enemy = view.enemies[id]
    yield header(table.narrator.names[id], faces.rank_name(enemy.piece.rank))
    after = f"Acts after {piece.hero or 'any hero'}."
    yield caption(f"{faces.enemy_numbers(enemy)}. {after}", theme.TEXT)
    if piece.marks:
        yield Flow(*(mark_chip(*each, view.rules, named=True) for each in piece.marks), gap=3)


def _hero(table: LairTable, name: str) -> Iterator[Widget]:
    hero, rules = table.view.heroes[name], table.view.rules
    health = f"HP {hero.health}/{hero.max_health}"
    yield header(name, hero.status)
    yield caption(f"{hero.card.title}. {health}, Armor {hero.guard.armor}.")
    if hero.status == "Ghost":
        yield caption(glossary.keywords(rules.numbers)["Ghost"])
    if marks := table.display.pieces[name].marks:
        yield Flow(*(mark_chip(*each, rules, named=True) for each in marks), gap=3)


def _area(table: LairTable, cell: Cell) -> Iterator[Widget]:
    view = table.view
    if cell not in view.board:
        return
    known = glossary.features(view.rules.numbers, view.quest.act)
    if hand := view.upper_hand(cell):
        word = "Dominance" if hand.endswith("dominate") else "Control"
        sides = "{} against {}".format(*view.presence(cell))
        meaning = glossary.keywords(view.rules.numbers)[word]
        yield caption((strong(f"{hand}, {sides}. "), meaning))
    if (peril := view.quest.peril) and cell in view.marked:
        yield caption((strong(f"{peril.name}. ", theme.EMBER), glossary.about_peril(peril)))
    for prop in props_of(table.display, view).get(cell, ()):
        name = prop.name.title() if prop.label else prop.name
        yield caption((strong(f"{name}. "), known.get(prop.name) or _about(view, prop)))
    for number, goal in enumerate(view.goals, start=1):
        if cell in goal.places and not goal.met:
            yield caption((strong(f"Goal {number}. ", theme.GOLD), f"{goal.text}."))
    for name in dict.fromkeys(_ground(view, cell)):
        yield caption((strong(f"{name}. "), known[name]))


def _ground(view: View, cell: Cell) -> Iterator[str]:
    board = view.board
    yield from (kind.title() for kind, at in sorted(view.terrain.hindrances) if at == cell)
    yield from ("Blind side" for at, _ in board.blind_sides if at == cell)
    yield from ["Small Cave"] * (cell in board.small_caves)
    for door, _ in board.doors_of[cell]:
        if door not in view.opened:
            yield _DOORS[board.doors[door].lock]


def _about(view: View, prop: Prop) -> str:
    """Return what a token of the quest, or a piece of loot, does."""
    if prop.picture == "crowns":
        return "An unengaged hero here gathers them."
    if not prop.label:
        return str(faces.item(prop.name, view.rules).text)
    trigger = view.quest.triggers.get(prop.name)
    if prop.spent:
        return trigger.title if trigger else "Visited."
    if hidden := view.may_hide(prop.name):
        cards = (_face_down(view, card) for card in sorted(hidden))
        return f"Step here to turn up {listed(cards, 'or')}."
    if trigger and trigger.deed:
        return f"{trigger.deed}: an Action here, unengaged."
    return "Something happens when a hero steps here."


def _face_down(view: View, card: str) -> str:
    if (number := event_number(card)) is None:
        return card.title()
    face = faces.event(number, view)
    return f"{face.name} ({str(face.text).removesuffix('.')})"
