"""A scrolling column of any length, which builds and measures only the blocks in view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from dawnhold.ui.screens.rulebook import style
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Column, Scroll, ScrollPosition, Widget

Block = Callable[[], Widget]
"""Makes one piece of a page, and must return the same widget each time."""


@dataclass
class Bookmark(ScrollPosition):
    """The block at the top of the view. `offset` is how much of it has scrolled away."""

    block: int = 0


class LongPage(Scroll):
    """A column whose whole height is never known, so its bar goes by the number of blocks."""

    BAR = 26
    position: Bookmark

    def __init__(
        self, blocks: Sequence[Block], bookmark: Bookmark, moved: Callable[[], object]
    ) -> None:
        """`moved` is called when the player scrolls, and must have the page built again."""
        super().__init__(Column(), bookmark)
        self._blocks, self._moved = blocks, moved
        self.clicks("page", lambda: None).on_drag = self._drag_bar

    def arrange(self) -> None:
        self._settle()
        shown: list[Widget] = []
        height = 0.0
        for number in range(self.position.block, len(self._blocks)):
            if height >= self.position.offset + self.rect.height:
                break
            shown.append(self._blocks[number]())
            height += self._height(number)
        self.children = (Column(*shown, gap=0),)
        self.children[0].place(FRect(self.rect.topleft, (self.rect.width - self.BAR, height)))
        self.beyond = self._in_blocks(*self._end())

    def scroll_to(self, offset: float) -> bool:
        return self._go(self.position.block, offset)

    def on_key(self, key: str) -> bool:
        if key in ("home", "end"):
            return self._go(*(self._end() if key == "end" else (0, 0)))
        return super().on_key(key)

    def press(self, point: Vector2 | None) -> None:
        """Turn a page toward a click on the bar."""
        if point and self.beyond and point.x > self.rect.right - self.BAR:
            thumb = self._thumb()
            if not thumb.top <= point.y <= thumb.bottom:
                self.on_key("page up" if point.y < thumb.top else "page down")

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(self.rect.inflate(4 * self.BLEED, 0), self.position.offset):
            self.children[0].draw(canvas)
        if self.beyond:
            canvas.fill(
                FRect(self.rect.right - 4, self.rect.y, 2, self.rect.height), style.HAIRLINE
            )
            canvas.box(self._thumb(), style.FADED)

    def _drag_bar(self, point: Vector2, moved: Vector2) -> None:
        if point.x < self.rect.right - self.BAR * 2:
            self.scroll_to(self.position.offset - moved.y)
        elif self.beyond:
            here = self._in_blocks(self.position.block, self.position.offset)
            there = here + moved.y * self.beyond / max(1, self.rect.height - self._thumb().height)
            block, share = divmod(min(max(there, 0), self.beyond), 1)
            self._go(int(block), share * self._height(int(block)))

    def _go(self, block: int, offset: float) -> bool:
        """Scroll to an offset from a block, and return whether the page moved."""
        mark = self.position
        before = mark.block, mark.offset
        mark.block, mark.offset = block, offset
        self._settle()
        if moved := (mark.block, mark.offset) != before:
            self._moved()
        return moved

    def _settle(self) -> None:
        """Carry the offset over into the blocks before or after, and stop at either end."""
        mark, end = self.position, self._end()
        while mark.offset < 0 and mark.block > 0:
            mark.block -= 1
            mark.offset += self._height(mark.block)
        while mark.block < end[0] and mark.offset >= self._height(mark.block):
            mark.offset -= self._height(mark.block)
            mark.block += 1
        mark.block, mark.offset = min((mark.block, max(0.0, mark.offset)), end)

    def _end(self) -> tuple[int, float]:
        """Return the block and the offset at which the last block has just come into view."""
        room = self.rect.height
        for number in reversed(range(len(self._blocks))):
            room -= self._height(number)
            if room <= 0:
                return number, -room
        return 0, 0

    def _height(self, block: int) -> float:
        return self._blocks[block]().height(self.rect.width - self.BAR)

    def _in_blocks(self, block: int, offset: float) -> float:
        return block + offset / self._height(block) if offset else block

    def _thumb(self) -> FRect:
        length = round(max(36.0, self.rect.height * (1 - self.beyond / len(self._blocks))))
        share = self._in_blocks(self.position.block, self.position.offset) / self.beyond
        return FRect(
            self.rect.right - 7, self.rect.y + (self.rect.height - length) * share, 8, length
        )
