"""A small widget layer. base.py says how it works."""

from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.cards import CardFace, card, card_tip, glossary
from dawnhold.ui.toolkit.widgets.controls import (
    Button,
    Do,
    IconButton,
    Pressable,
    PrimaryButton,
    TextField,
    Typed,
    choice,
    switch,
    tile_name,
)
from dawnhold.ui.toolkit.widgets.layout import (
    Centre,
    Column,
    Drawn,
    Flow,
    Layers,
    Pad,
    Panel,
    Row,
    Space,
    rows_of,
)
from dawnhold.ui.toolkit.widgets.pictures import (
    Diamonds,
    Dice,
    Icon,
    Illustration,
    Meter,
    Portrait,
    Segments,
)
from dawnhold.ui.toolkit.widgets.scroll import Scroll, ScrollPosition
from dawnhold.ui.toolkit.widgets.text import (
    Chip,
    KeyCap,
    Label,
    Rule,
    Text,
    caption,
    explanation,
    heading,
    title,
)

__all__ = [
    "Button", "CardFace", "Centre", "Chip", "Column", "Diamonds", "Dice", "Do", "Drawn", "Flow",
    "Icon", "IconButton", "Illustration", "KeyCap", "Label", "Layers", "Meter", "Pad", "Panel",
    "Portrait", "Pressable", "PrimaryButton", "Row", "Rule", "Scroll", "ScrollPosition", "Segments",
    "Space", "Text", "TextField", "Typed", "Widget", "caption", "card", "card_tip", "choice",
    "explanation", "glossary", "heading", "rows_of", "switch", "tile_name", "title",
]  # fmt: skip
