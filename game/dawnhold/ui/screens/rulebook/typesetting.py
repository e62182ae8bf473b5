"""Headings, paragraphs, numbered rules and tables, as they are set on the page."""

from dataclasses import dataclass

from pygame import FRect

from dawnhold.ui.screens.rulebook import style
from dawnhold.ui.screens.rulebook.passages import (
    NumberedRule,
    Paragraph,
    Prose,
    Table,
    TableRow,
    plain,
)
from dawnhold.ui.toolkit import rich_text, theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import Span
from dawnhold.ui.toolkit.widgets import Centre, Column, Flow, Label, Pad, Row, Rule, Text, Widget

_INDENT = 26
_MARGIN = 116
"""Beside a rule, for its mark."""
_CELL_GAP = 18
_CELL_PADDING = 10


@dataclass(frozen=True)
class Typesetter:
    """Lays out a page's text at one size and width."""

    size: float
    width: float

    def heading(self, title: str, aside: Widget | None = None, *, first: bool = False) -> Widget:
        words = Row(
            Label(title, self.size + 6, style.RUBRIC, "display"),
            Rule(theme.BRASS, tipped=True).grows(),
            aside,
            gap=12,
        )
        return Column(Widget().sized(height=0 if first else self.size), Pad(words, (0, 5)), gap=0)

    def paragraph(self, paragraph: Paragraph) -> Widget:
        text = self._text(paragraph.text)
        if not paragraph.depth:
            return Pad(text, (0, 5))
        bullet = Label(paragraph.bullet, self.size, style.RUBRIC, "bold", 1)
        indent = _INDENT * paragraph.depth - 9
        return Pad(Row(bullet.sized(indent), text.grows(), gap=9, align=0), (0, 3))

    def rule(self, rule: NumberedRule) -> Widget:
        id = Label(rule.name, self.size - 2, style.RUBRIC, "bold")
        mark = Centre(style.tag(rule.mark), 1).sized(_MARGIN) if rule.mark else None
        lead = Pad(id, (0, 1.5)).sized(self.size * 4.6)
        return _Ruled(Row(lead, self._text(rule.text).grows(), mark, align=0), (0, 5))

    def table_header(self, table: Table) -> Widget:
        names = [
            Label(name, self.size - 2, style.BLACK, "bold", align)
            for name, align in zip(table.header, table.aligns, strict=True)
        ]
        band = style.Boxed(
            self._in_columns(table, *names), style.BAND, "none", 3, (_CELL_PADDING, 4)
        )
        return Column(Widget(), band)

    def table_row(self, row: TableRow) -> Widget:
        cells = (self._cell(row.table, column, cell) for column, cell in enumerate(row.cells))
        line = _Ruled(self._in_columns(row.table, *cells), (_CELL_PADDING, 5))
        return Column(line, Widget(), gap=8) if row.cells is row.table.rows[-1] else line

    def _text(self, prose: Prose, align: float = 0, *, bold: bool = False) -> Text:
        runs = [
            Span(it.text, style.BLACK, "bold" if it.bold or bold else "regular") for it in prose
        ]
        return Text(runs, self.size, align=align)

    def _cell(self, table: Table, column: int, cell: Prose) -> Widget:
        if table.header[column] == "Key":
            return Flow(*map(style.key_cap, plain(cell).split(", ")), gap=4)
        if table.header[column] == "Mark" and cell:
            return Centre(style.tag(plain(cell)), 0)
        return self._text(cell, table.aligns[column], bold=column == 0)

    def _in_columns(self, table: Table, *cells: Widget) -> Widget:
        sized = (cell.sized(width) for cell, width in zip(cells, self._widths(table), strict=True))
        return Row(*sized, gap=_CELL_GAP, align=0)

    def _widths(self, table: Table) -> list[float]:
        """Return the columns' widths. Narrow ones get all they need, and the others share."""
        needs = [self._need(table, column) for column in range(len(table.header))]
        room = self.width - 2 * _CELL_PADDING - _CELL_GAP * (len(needs) - 1)
        widths = list(needs)
        for place, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
            widths[column] = min(needs[column], room / (len(needs) - place))
            room -= widths[column]
        return widths

    def _need(self, table: Table, column: int) -> float:
        if table.header[column] == "Key":  # alike in every table, so that they line up
            return self.size * 11
        if table.header[column] == "Mark":
            return _MARGIN
        texts = table.header[column], *(plain(row[column]) for row in table.rows)
        return 1 + max(
            rich_text.width_of(rich_text.spans(text, "", "bold"), self.size) for text in texts
        )


class _Ruled(Pad):
    def draw(self, canvas: Canvas) -> None:
        canvas.fill(FRect(self.rect.x, self.rect.bottom - 1, self.rect.width, 1), style.HAIRLINE)
        super().draw(canvas)
