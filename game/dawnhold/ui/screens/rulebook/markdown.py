"""Reads a Markdown file of rules/ as parts: headings, paragraphs, lists and tables.

A table row or a list item that begins with an id, such as VOW-43, is a numbered rule. A table
with the columns Rules and Mark is the legend, which says whose rules each range of ids holds.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from dawnhold.ui.screens.rulebook.passages import (
    NumberedRule,
    Paragraph,
    Part,
    Passage,
    Prose,
    Run,
    Table,
    TableRow,
    plain,
    rows_of,
)

OPENING = "Introduction"
"""The title of whatever comes before the first heading."""
_LEGEND = ("Rules", "Mark")
_ID = re.compile(r"([A-Z]{2,}-[A-Z]?)(\d+)")
_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1.0}


def parts_of(markdown: str, chapter: str, opening: str = OPENING) -> list[Part]:
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    titled: list[tuple[str, list[Passage]]] = [(opening, [])]
    for block in Node(tokens).children:
        if block.type != "heading":
            titled[-1][1].extend(_passages(block))
        elif block.tag != "h1":
            titled.append((plain(_prose(block)), []))
    marks = dict(_marks(titled[0][1]))
    return [
        Part(chapter, title, tuple(_marked(passage, marks) for passage in passages))
        for title, passages in titled
        if passages
    ]


def _passages(block: Node, bullet: str = "", depth: int = 0) -> Iterator[Passage]:
    match block.type:
        case "table":
            yield from _table(block)
        case "bullet_list" | "ordered_list":
            for item in block.children:
                for place, inner in enumerate(item.children):
                    yield from _passages(inner, "" if place else item.info or "•", depth + 1)
        case "blockquote":
            for inner in block.children:
                yield from _passages(inner, bullet, depth + 1)
        case _ if text := _prose(block):
            if bullet and text[0].bold and _ID.fullmatch(text[0].text):
                yield NumberedRule(text[0].text, _after_id(text))
            else:
                yield Paragraph(text, bullet, depth)


def _after_id(text: Prose) -> Prose:
    """Return a rule's text without its id, or the "(ours)" that its mark already shows."""
    rest = text[1:]
    opening = (run._replace(text=run.text.lstrip().removeprefix("(ours) ")) for run in rest[:1])
    return *opening, *rest[1:]


def _table(block: Node) -> list[NumberedRule] | list[TableRow]:
    header, *body = (row.children for group in block.children for row in group.children)
    rows = tuple(tuple(map(_prose, row)) for row in body)
    if len(header) == 2 and all(_ID.fullmatch(plain(row[0])) for row in rows):
        return [NumberedRule(plain(id), text) for id, text in rows]
    aligns = tuple(_ALIGNS.get(str(cell.attrs.get("style")), 0) for cell in header)
    return rows_of(Table(tuple(plain(_prose(cell)) for cell in header), aligns, rows))


def _prose(node: Node, bold: bool = False) -> Prose:
    if node.type in ("softbreak", "hardbreak"):
        return (Run(" " if node.type == "softbreak" else "\n"),)
    if not node.children:
        return (Run(node.content, bold),) if node.content else ()
    bold = bold or node.type in ("strong", "em")
    return tuple(run for child in node.children for run in _prose(child, bold))


def _marks(opening: list[Passage]) -> Iterator[tuple[tuple[str, int], str]]:
    """Yield each id that the legend covers, as its series and its number, with its mark."""
    for row in opening:
        if isinstance(row, TableRow) and row.table.header[:2] == _LEGEND:
            ends = _ID.findall(plain(row.cells[0]))
            for (series, first), (_, last) in zip(ends[:1], ends[-1:], strict=True):
                for number in range(int(first), int(last) + 1):
                    yield (series, number), plain(row.cells[1])


def _marked(passage: Passage, marks: dict[tuple[str, int], str]) -> Passage:
    if isinstance(passage, NumberedRule) and (id := _ID.fullmatch(passage.name)):
        return replace(passage, mark=marks.get((id[1], int(id[2])), ""))
    return passage
