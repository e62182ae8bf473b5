"""Take the pictures in docs/images/ from the real screens: `screenshots.py [SCENE...]`."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.custom_maps import starter
from dawnhold.engine.contract import Event
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.view import View as CitadelView
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.view.view import View as LairView
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.events import WaveLeft, WaveSpawned
from dawnhold.games.vanguard.view.view import View
from dawnhold.games.zones.view.view import View as ZonesView
from dawnhold.paths import own_maps_folder
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.screens.review.screen import ReviewScreen
from driver import Driver
from positions import first_where, greedy_move

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
TRAILER_SEED, FRAMES_A_SECOND = 1, 20


def as_picture(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def shoot(driver: Driver, name: str) -> None:
    driver.send(seconds=9)  # until notices and rising numbers have gone
    as_picture(driver.loop.draw()).save(IMAGES / f"{name}.jpg", quality=88, subsampling=0)


def trailer(driver: Driver) -> None:
    """Film real play of Vanguard: a kill, and then the Onslaught in which the Overlord comes."""
    match = dawnhold.new_match("vanguard", seed=TRAILER_SEED)
    overlords = {card.name for card in match.setup.rules.demon if card.overlord}
    kills, events = [], list[Event]()
    while not any(isinstance(it, WaveSpawned) and it.wave.demon in overlords for it in events):
        events = match.apply(greedy_move(match))
        if any(isinstance(it, WaveLeft) and it.by for it in events):
            kills.append(len(match.actions) - 1)
    actions = match.actions[kills[-2] :]
    match.rewind(kills[-2])
    driver.resize((1280, 720))
    table, frames = driver.open(match), []
    driver.settle()
    driver.app.change_settings(animation_speed=1.0)

    def film() -> None:
        driver.send(seconds=1 / FRAMES_A_SECOND)
        frames.append(as_picture(driver.loop.draw()))

    for action in actions:
        table.play(action)
        while table.has_work:
            film()
    for _ in range(FRAMES_A_SECOND):
        film()
    how: dict[str, Any] = {
        "duration": 1000 // FRAMES_A_SECOND,
        "quality": 60,
        "method": 3,
        "kmax": 0,
    }
    frames[0].save(IMAGES / "trailer.webp", save_all=True, append_images=frames[1:], **how)


def menu(driver: Driver) -> None:
    for game, actions in (("zones", 40), ("lich", 30), ("vanguard", 60)):
        match = dawnhold.new_match(game, seed=2)
        for _ in range(actions):
            match.apply(greedy_move(match))
        driver.open(match)
        driver.app.close_scenes()
    driver.app.push_menu()
    shoot(driver, "menu")


def vanguard(driver: Driver) -> None:
    def aimed(view: View) -> list[Use]:
        best = view.best_attacks("Specks").values() if view.active == "Specks" else ()
        return [use for use, odds in best if use.power == "Ionic Cannons" and len(odds.results) > 2]

    def lively(view: View) -> object:
        attackers = sum(map(bool, view.forecast.targets.values()))
        return view.tier == 2 and len(view.waves) > 4 and attackers > 1 and aimed(view)

    driver.open(first_where("vanguard", lively, first_seed=7))
    driver.settle()
    target = aimed(driver.scene.view)[0].target
    assert target
    driver.hover(target)
    shoot(driver, "vanguard")


def lich(driver: Driver) -> None:
    def lively(view: Any) -> object:
        return view.wave == 3 and view.round == 2 and view.stage == "attack"

    driver.open(first_where("lich", lively))
    driver.settle()
    shoot(driver, "lich")


def hunt(driver: Driver) -> None:
    def lively(view: Any) -> object:
        cursed = view.curse and view.next_curse and len(view.dice) > 4
        return view.stage == "attack" and cursed and len(view.monsters) == 4

    driver.open(first_where("lich", lively, hunt=True, hunter="Gambler", level=2))
    driver.settle()
    shoot(driver, "hunt")


def citadel(driver: Driver) -> None:
    def charges(view: CitadelView) -> list[tuple[Who, Who]]:
        return [
            (who, target)
            for who in view.champions
            for target, strike in view.strikes(who).items()
            if strike.move
        ]

    def lively(view: CitadelView) -> object:
        return view.round == 3 and view.my_turn and charges(view)

    driver.open(first_where("citadel", lively))
    driver.settle()
    driver.press("return")
    table = driver.scene
    attacker, target = (table.view.champions[who].at for who in charges(table.view)[-1])
    driver.click(table.background.rotation.cell(attacker))
    driver.hover(table.background.rotation.cell(target))
    shoot(driver, "citadel")


def zones(driver: Driver) -> None:
    def attacks(view: ZonesView) -> list[tuple[Cell, Cell]]:
        return [(unit.at, zone) for id, unit in view.units.items() for zone in view.attacks(id)]

    def lively(view: ZonesView) -> object:
        return len(view.units) > 6 and len(view.hand) > 3 and attacks(view)

    driver.open(first_where("zones", lively))
    driver.settle()
    driver.press("return")
    attacker, target = attacks(driver.scene.view)[0]
    driver.click(attacker)
    driver.hover(target)
    shoot(driver, "zones")


def lair(driver: Driver) -> None:
    def heads(view: LairView) -> list[int]:
        aims = view.abilities(view.active)[0].aims if view.asking == "turn" else {}
        return [id for id, it in view.enemies.items() if id in aims and it.piece.part == "head"]

    def lively(view: LairView) -> object:
        body = next((it.piece for it in view.enemies.values() if it.piece.part == "body"), None)
        if not (body and body.airborne and body.at.y > 1 and len(view.fallen_heads) == 1):
            return False
        return heads(view) and any(hero.piece.at == body.at for hero in view.heroes.values())

    driver.open(first_where("lair", lively, quest=11, heroes=4))
    driver.settle()
    driver.hover(driver.figure(heads(driver.scene.view)[0]))
    shoot(driver, "lair")


def outfitting(driver: Driver) -> None:
    driver.open(first_where("lair", lambda _: True, heroes=5, outfit=True))
    driver.settle()
    shoot(driver, "lair-outfitting")


def review(driver: Driver) -> None:
    """Of a game in which every twelfth move was made at random."""
    match, rng = dawnhold.new_match("vanguard", seed=3), Rng(3)
    while match.prompt():
        match.apply(greedy_move(match) if rng.below(12) else rng.choice(match.legal()))
    driver.app.push(screen := ReviewScreen(driver.app, GAME_UIS[match.setup.game.name], match))
    while not screen.work.review.done:
        driver.send()
    shoot(driver, "review")


def maps(driver: Driver) -> None:
    driver.click("Maps")
    driver.click("New")
    driver.press("return")
    preview = driver.scene
    driver.hover(Cell(2, 4))
    driver.press("b")
    while preview.playtest.default.games < 20:
        driver.send()
    driver.press("b")
    shoot(driver, "map-bots")

    # A fork in lane 1, and a gap in lane 2.
    text = preview.watch.path.read_text()
    head, rows = text.split('csv">\n', 1)
    cells = [row.split(",") for row in rows.split("\n")]
    cells[3][3], cells[2][8] = "41", "1"
    preview.watch.path.write_text(f'{head}csv">\n' + "\n".join(map(",".join, cells)))
    driver.send(seconds=1)
    driver.hover(Cell(2, 3))
    shoot(driver, "map-problems")


def quest_preview(driver: Driver) -> None:
    source = starter.source_named(LAIR, "smoke-and-mirrors")
    path = starter.new_map(LAIR, own_maps_folder() / "my-quest", source)
    driver.app.push(PreviewScreen(driver.app, GAME_UIS, path))
    driver.click("overlay:Sight")
    driver.hover(Cell(6, 3))
    shoot(driver, "quest-preview")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    scenes = (
        trailer,
        menu,
        vanguard,
        lich,
        hunt,
        citadel,
        zones,
        lair,
        outfitting,
        review,
        maps,
        quest_preview,
    )
    for scene in (each for each in scenes if each.__name__ in sys.argv or not sys.argv[1:]):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DAWNHOLD_HOME"] = home
            driver = Driver((1600, 900))
            scene(driver)
            driver.close()
