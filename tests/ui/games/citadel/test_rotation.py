"""Whichever way a board is drawn, a click lands on the square that is shown there."""

import shutil

import pytest

from dawnhold.paths import shipped
from tests.ui import audit
from tests.ui.games.citadel.hands import Mouse
from tests.ui.games.citadel.positions import sit

TALL = (
    [[7] * 10] * 6
    + [[17] * 10] * 3
    + [[17] * 4 + [13, 37] + [17] * 4]
    + [[17] * 10]
    + [[1] * 10] * 6
)
WIDE = list(zip(*TALL, strict=True))


def write_map(folder, rows, tileset):
    source = shipped() / "maps" / "citadel"
    shutil.copy(source / "citadel.png", folder)
    text = (source / "citadel.tsx").read_text().replace('name="citadel"', f'name="{tileset}"')
    (folder / "set.tsx").write_text(text)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    data = ",".join(str(tile) for row in rows for tile in row)
    (path := folder / "own.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="192" tileheight="192">'
        '<tileset firstgid="1" source="set.tsx"/>'
        f'<layer name="Ground" {size}><data encoding="csv">{data}</data></layer></map>'
    )
    return path


@pytest.mark.parametrize(
    ("rows", "tileset", "turned"),
    [(TALL, "citadel", True), (TALL, "my own art", False), (WIDE, "citadel", False)],
)
def test_a_players_map_is_turned_only_if_it_is_tall_and_plain(
    window, tmp_path, rows, tileset, turned
):
    driver = window(draws=False)
    table = sit(driver, map=write_map(tmp_path, rows, tileset))
    assert table.background.rotation.turned == turned
    for _ in range(10):
        Mouse(driver, table).play_well()
    driver.loop.draw()
    assert audit.faults(table) == []
