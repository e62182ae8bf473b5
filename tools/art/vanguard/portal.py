"""The Spawn Point: a fiery portal on transparent ground, with room for its number."""

from art.svg import CELL, all_round, glow, oval, path, place

PIT = "#14060c"


def portal() -> str:
    flames = path("M-6-35Q-5-42 2-46Q1-40 6-35Z", "#ff8a3c", "#5a120c", 0.8)
    small_flames = path("M-4-35L0-42L4-35Z", "#d93a20", "#5a120c", 0.8)
    arm = path("M-3-14Q14-18 12-33Q29-14 10-6Z", "#c9341f") + path(
        "M4-14Q16-18 15-28Q22-15 10-9Z", "#ff8a3c"
    )
    drawing = (
        glow(0, 0, 48, "#ff4a1a", 0.9)
        + all_round(flames, 10)
        + place(all_round(small_flames, 10), turn=18)
        + path(oval(0, 0, 36), PIT, "#ff6a35", 2.4)
        + glow(0, 0, 35, "#c0281a", 0.9)
        + all_round(arm, 8)
        + path(oval(0, 0, 17), PIT, "#ffb070", 1.5)
    )
    return place(drawing, CELL / 2, CELL / 2)
