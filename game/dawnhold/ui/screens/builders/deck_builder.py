"""An editor for any deck: the cards by kind on one side, and the list of those taken beside it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from dawnhold.ui.screens.builders.editor import D, Draft, Editor
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.prompts import by_device
from dawnhold.ui.toolkit.widgets import (
    Button,
    CardFace,
    Centre,
    Column,
    Flow,
    Icon,
    Label,
    Panel,
    Portrait,
    Pressable,
    Row,
    Scroll,
    Widget,
    caption,
    card,
    card_tip,
    explanation,
    glossary,
    heading,
)

_TILE_GAP, _TILE_PADDING, _PANEL_PADDING = 8, 6, 14


@dataclass(frozen=True)
class Section:
    """The cards of one kind."""

    name: str
    faces: Sequence[CardFace]
    advice: str = ""
    copies: int = 1
    """The most of any one card."""
    room: int | None = None
    """The most cards of this kind. With room for one, taking another swaps them."""


class DeckBuilder(Editor[D]):
    first_focus = "kind:0"

    def __init__(self, app: App, draft: Draft, sections: Sequence[Section]) -> None:
        super().__init__(app, draft)
        self.sections, self.page = [each for each in sections if each.faces], 0

    # For each game to fill in

    def held(self) -> Counter[str]:
        """Return how many of each card the deck has, by name."""
        raise NotImplementedError

    def holding(self, cards: Counter[str]) -> D:
        """Return the deck with just these cards. Some may be unknown to the game."""
        raise NotImplementedError

    def tally(self) -> Widget | None:
        """Return what stays in view over the list, such as "28 of 40 cards"."""
        return None

    def face(self, face: CardFace, width: float) -> Widget:
        return card(face, width, 70 if self.compact else 110)

    # The scene

    def workbench(self) -> Widget:
        section = self.sections[self.page]
        tiles = Flow(*(self._tile(section, face) for face in section.faces), gap=_TILE_GAP)
        how = by_device(
            "Click or Enter takes a card. Right-click or Backspace puts it back. "
            "Q and E turn the page.",
            gamepad="A takes a card. Pressing the left stick puts it back.",
        )
        body = Column(
            Flow(*map(self._tab, range(len(self.sections))), gap=5),
            caption(section.advice, theme.TEXT) if section.advice else None,
            self.scroll(f"cards:{section.name}", tiles).grows(),
            caption(how, align=0.5),
            gap=8,
        )
        return Panel(body, padding=_PANEL_PADDING)

    def summary(self) -> Widget:
        held, lines = self.held(), list[Widget]()
        for section in self.sections:
            faces = [face for face in section.faces if held[face.name]]
            if faces and section.room != 1:
                lines.append(heading(section.name))
            lines += [self._line(face, held[face.name]) for face in faces]
        known = {face.name for section in self.sections for face in section.faces}
        for name in (name for name in held if name not in known):
            lost = CardFace(name, "Unknown", "This game has no such card.", theme.EMBER, "help")
            lines.append(self._line(lost, held[name]))
        listed = Column(*lines or [caption("No cards yet.")], gap=3)
        return Column(self.tally(), self.scroll("list", listed).grows())

    def on_key(self, key: str) -> bool:
        if key in ("q", "e"):
            self.page = (self.page + (1 if key == "e" else -1)) % len(self.sections)
            self.input.focus = f"kind:{self.page}"
        elif key in ("-", "backspace", "delete"):
            self.right_click()
        else:
            return super().on_key(key)
        return True

    def right_click(self) -> None:
        if isinstance(self.hovered, str):
            self._put_back(self.hovered)

    def _take(self, section: Section, name: str) -> None:
        held = self.held()
        if held[name] and section.copies == 1:
            self._put_back(name)
            return
        if section.room == 1:
            for face in section.faces:
                del held[face.name]
        self.change(self.holding(held + Counter([name])))

    def _put_back(self, name: str) -> None:
        self.change(self.holding(self.held() - Counter([name])))

    def _why_not_take(self, section: Section, name: str) -> str | None:
        if have := self.held()[name]:
            if section.copies == 1:
                return None
            if have >= section.copies:
                return f"A deck may have {section.copies} of {name}, and no more."
        if section.room is not None and section.room != 1 and self._in(section) >= section.room:
            return f"There is room for {section.room} of these. Put one back first."
        return None

    def _in(self, section: Section) -> int:
        held = self.held()
        return sum(held[face.name] for face in section.faces)

    def _tab(self, number: int) -> Widget:
        section = self.sections[number]
        amount = self._in(section)
        label = f"{section.name}  {amount}" + (f"/{section.room}" if section.room else "")
        turn = partial(setattr, self, "page", number)
        return Button(label, turn, on=number == self.page, id=f"kind:{number}")

    def _tile(self, section: Section, face: CardFace) -> Widget:
        name, have = face.name, self.held()[face.name]
        take, why_not = partial(self._take, section, name), self._why_not_take(section, name)
        colour = theme.GOLD if have else theme.MUTED
        amount: Widget = Label("✓ Taken" if have else "Take", theme.SMALL, colour, "semibold", 0.5)
        if section.copies > 1:
            none = None if have else f"The deck has no {name}."
            amount = Row(
                _step(f"less:{name}", "−", partial(self._put_back, name), none).about(name),
                Label(f"{have} of {section.copies}", theme.SMALL, colour, "semibold", 0.5).grows(),
                _step(f"more:{name}", "+", take, why_not).about(name),
            )
        body = Column(self.face(face, self._card_width()).grows(), amount, gap=5)
        tile = Pressable(
            f"card:{name}", body, partial(self._try, take, why_not), padding=_TILE_PADDING
        )
        tile.on = bool(have)
        words = glossary(face.keywords)
        return tile.about(name).explains(partial(explanation, name, *words) if words else None)

    def _card_width(self) -> float:
        """Return the width at which the cards fill their rows."""
        room = self.workbench_width - 2 * _PANEL_PADDING - Scroll.BAR + _TILE_GAP
        across = max(1, room // (170 if self.compact else 192))
        if not self.compact:  # a few cards are shown larger
            across = min(across, max(4, len(self.sections[self.page].faces)))
        return room // across - _TILE_GAP - 2 * _TILE_PADDING

    def _try(self, take: partial[None], why_not: str | None) -> None:
        """Take a card or say why not. A disabled button would lose the card's bright frame."""
        if why_not:
            self.notify(why_not)
        else:
            take()

    def _line(self, face: CardFace, copies: int) -> Widget:
        picture: Widget = Centre(Icon(face.icon, 18, face.colour)).sized(24, 24)
        if face.portrait:
            picture = Portrait(face.portrait, face.colour, 24)
        row = Row(
            picture,
            Label(face.name, theme.SMALL).grows(),
            Label(f"×{copies}", theme.SMALL, theme.GOLD, "bold") if copies > 1 else None,
        )
        put_back = partial(self._put_back, face.name)
        line = Pressable(f"held:{face.name}", row, put_back, padding=(8, 2)).about(face.name)
        return line.explains(lambda: card_tip(face, caption("Choose it to put one back.")))


def _step(id: str, sign: str, action: partial[None], why_not: str | None) -> Widget:
    label = Label(sign, theme.LARGE, theme.FAINT if why_not else theme.TEXT, "bold", 0.5)
    return Pressable(id, label, action, why_not=why_not, padding=2).sized(40)
