import json
import os
import re
import signal
import subprocess
import sys
import tomllib

import pygame
import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.custom_maps.report import board_games
from dawnhold.custom_maps.starter import PROJECT, project
from dawnhold.paths import shipped
from tests.cli.command import run
from tests.house_rules.examples import with_an_enemy_of_its_own


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def in_a_process(*arguments, **environment):
    bare = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "PYGAME_"))}
    command = [sys.executable, "-m", "dawnhold", *arguments]
    return subprocess.run(
        command, env=bare | environment, capture_output=True, text=True, timeout=120
    )


def test_simulate_prints_the_same_figures_whatever_the_jobs():
    arguments = "simulate", "zones", "--games", "6", "--bot", "random", "--seed", "3", "--json"
    figures = json.loads(run(*arguments, "--jobs", "1")[1])
    assert json.loads(in_a_process(*arguments, "--jobs", "2").stdout) == figures
    assert figures["games"] == sum(figures["endings"].values()) == 6
    low, high = figures["interval"]
    assert low < figures["win_rate"] == figures["wins"] / 6 <= high
    assert {"game", "bot", "decisions", "first_player_win_rate"} <= figures.keys()


def test_simulate_reports_in_words_too():
    code, out, _ = run("simulate", "vanguard", "--bot", "Random", "--games", 3, "--jobs", 1)
    assert (code, "random won 0 of 3 games" in out) == (0, True)


def test_the_version_is_the_projects():
    number = tomllib.loads((shipped() / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version") == (0, f"Dawnhold {number}\n", "")


def test_a_players_map_is_found_by_its_name(monkeypatch, home):
    opened = []
    monkeypatch.setattr("dawnhold.ui.launch.open_match", opened.append)
    for name in ("Old Mill", "the-long-road"):
        assert run("map", "new", "vanguard", home / "maps" / name)[0] == 0
        assert run("play", "vanguard", "--map", name)[0] == 0
    own, ours = (match.setup.map for match in opened)
    assert own == home / "maps" / "Old Mill" / "old-mill.tmx"
    assert ours.is_relative_to(shipped() / "maps")
    assert '"old-mill"' in run("play", "vanguard", "--map", "old mil")[2]


def test_play_hands_its_flags_to_the_game(monkeypatch):
    opened = []
    monkeypatch.setattr("dawnhold.ui.launch.open_match", opened.append)
    assert run("play", "vanguard", "--hard", "--tiers", 2, "--seed", 5)[0] == 0
    assert run("play", "zones", "--deck", "the bulwark", "--deck", "hex and venom")[0] == 0
    vanguard, zones = (match.setup.options for match in opened)
    assert (vanguard.hard, vanguard.tiers, opened[0].seed) == (True, 2, 5)
    assert [deck.name for deck in zones.deck] == ["The Bulwark", "Hex and Venom"]


@pytest.mark.parametrize(
    ("command", "pages"), [("play", ["playing"]), ("simulate", ["playing", "simulation"])]
)
def test_the_manuals_tables_have_every_flag_and_no_other(command, pages):
    manual = "".join((shipped() / "docs" / f"{page}.md").read_text("utf-8") for page in pages)
    rows = "".join(re.findall(r"(?m)^\|.*", manual))
    helps = "".join(run(command, game, "--help")[1] for game in GAMES)
    flags = set(re.findall(r"(?m)^  (--[a-z-]+)", helps)) - {"--help"}
    only_in_play = {"--opponent"} if command == "simulate" else set()
    assert set(re.findall(r"`(--[a-z-]+)", rows)) == flags | only_in_play


@pytest.mark.parametrize(
    ("code", "arguments", "message"),
    [
        (2, "play chess", "No such command"),
        (2, "play vanguard --tiers 4", "tiers: should be less than or equal to 3"),
        (2, "play lair --owners 0", "No such option"),
        (2, "play lich --tiers 1", "No such option"),
        (2, "play vanguard --cast odile", "Only the Crusade has Odile: add --crusade"),
        (2, "play lich --hunt --difficulty Dusk", "the Hunt has no difficulty"),
        (2, "play zones --rivals --map the-old-well", "Wat the Page brings the board"),
        (2, "play citadel --rivals --citadel Bastion --citadel Bastion", "give only your own"),
        (2, "simulate vanguard --bot clever", 'no bot called "clever"'),
        (2, "simulate vanguard --against random", "no opponent"),
        (2, "map new lich here", "not played on a map"),
        (2, "map new vanguard here --from wispers", "Did you mean"),
        (2, "map render any.tmx save.json", "must end in .png"),
        (1, "play vanguard --map gone.tmx", "gone.tmx: the file is not found"),
        (1, "play vanguard --rules gone", "gone: the folder is not found"),
        (1, "resume gone.json", "gone.json: the file is not found"),
        (1, "resume", "no game in progress"),
        (1, "map preview gone.tmx", "gone.tmx: the file is not found"),
    ],
)
def test_bad_usage_exits_2_and_a_bad_file_exits_1(code, arguments, message):
    exit_code, _, errors = run(*arguments.split())
    assert (exit_code, message in errors) == (code, True), errors


def test_ctrl_c_during_the_imports_leaves_no_traceback():
    script = """
import signal, sys
from dawnhold.cli import main

class Impatient:
    def find_spec(name, *_):
        if name == "typer":
            signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Impatient)
main()
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    by_the_signal = 3 if sys.platform == "win32" else -signal.SIGINT
    assert (ended.returncode, ended.stderr) == (by_the_signal, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_is_refused_in_words():
    result = in_a_process(DISPLAY="", WAYLAND_DISPLAY="", XDG_RUNTIME_DIR="")
    assert (result.returncode, "no display" in result.stderr) == (1, True)
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("game", board_games())
def test_a_new_map_is_self_contained_and_playable(tmp_path, game):
    assert run("map", "new", game, "first")[0] == 0
    moved = (tmp_path / "first").rename(tmp_path / "Brücke")
    code, out, _ = run("map", "check", moved / "first.tmx")
    assert (code, out.count("\n"), "Playable" in out) == (0, 1, True)
    assert dawnhold.new_match(game, map=moved / "first.tmx").setup.board.name == "First"
    classes = {each["name"] for each in json.loads((moved / PROJECT).read_text())["propertyTypes"]}
    assert classes == {each.name for each in board_games()[game].classes}


def test_a_shipped_board_or_citadel_is_copied_and_nothing_is_overwritten(tmp_path):
    run("map", "new", "vanguard", "road", "--from", "The Long Road")
    copied = dawnhold.new_match("vanguard", map="road/road.tmx").setup.board
    assert copied.lanes == dawnhold.new_match("vanguard", map="long road").setup.board.lanes
    (tmp_path / "road" / "road.tmx").write_text("mine")
    assert run("map", "new", "vanguard", "road")[0] == 1
    assert (tmp_path / "road" / "road.tmx").read_text() == "mine"
    run("map", "new", "citadel", "keep", "--from", "bastion")
    assert run("map", "check", "keep")[0] == 0
    assert (
        dawnhold.new_match("citadel", citadel="keep/keep.tmx").setup.options.citadel[0].name
        == "Keep"
    )


def test_a_citadel_is_played_from_the_folder_that_map_new_wrote():
    assert run("map", "new", "citadel", "keep", "--from", "ember-gate")[0] == 0
    own, ready = dawnhold.new_match("citadel", citadel=["keep", "Ember Gate"]).setup.options.citadel
    assert (own.name, own.rows) == ("Keep", ready.rows)


def test_another_games_map_is_refused_as_that():
    assert run("map", "new", "vanguard", "mill")[0] == 0
    code, _, errors = run("play", "zones", "--map", "mill")
    assert (code, "mill.tmx: is a map for Vanguard of War, not for Zones" in errors) == (1, True)


def test_packing_an_unplayable_map_lists_its_problems():
    assert run("map", "new", "vanguard", "mill", "--from", "blank")[0] == 0
    said = run("map", "pack", "mill", "mill.zip")[1]
    assert re.search(r"error: There is no church.*Wrote mill.zip. Not playable", said, re.S)


def test_check_lists_every_problem_and_exits_1(tmp_path):
    run("map", "new", "vanguard", "b")
    path = tmp_path / "b" / "b.tmx"
    head, landmarks = path.read_text().split("Landmarks")
    path.write_text(f"{head}Landmarks{landmarks.replace('58,', '0,').replace('59', '0')}")
    code, out, _ = run("map", "check", path)
    assert (code, out.count("error:"), "Spawn Point 3 is missing" in out) == (1, 4, True)
    path.write_text(path.read_text().replace('value="vanguard"', 'value="vangaurd"'))
    assert 'Did you mean "vanguard"' in run("map", "check", path)[1]


def test_a_quest_is_judged_by_the_house_rules_that_it_is_played_with(tmp_path):
    run("map", "new", "lair", "q")
    house = with_an_enemy_of_its_own(tmp_path / "q" / "q.toml")
    assert run("map", "check", "q")[0] == 1
    assert run("map", "check", "q", "--rules", house)[0] == 0
    simulate = "simulate", "lair", "--bot", "random", "--games", 1
    assert run(*simulate, "--map", "q", "--rules", house)[0] == 0
    code, out, _ = run("map", "check", "q", "--rules", "gone")
    assert (code, "gone: the folder is not found" in out) == (1, True)
    code, _, errors = run("map", "render", "q", "q.png", "--rules", "gone")
    assert (code, "gone: the folder is not found" in errors) == (1, True)


@pytest.mark.parametrize("command", ["map check", "map preview", "play zones --map"])
def test_a_folder_with_two_maps_is_refused_with_their_names(tmp_path, command):
    (tmp_path / "both").mkdir()
    for name in ("east.tmx", "west.tmj"):
        (tmp_path / "both" / name).touch()
    refusal = "dawnhold: both: holds several maps, so name one: east.tmx or west.tmj\n"
    assert run(*command.split(), "both") == (1, "", refusal)


def test_render_needs_no_display_and_spares_the_maps_own_files(tmp_path):
    run("map", "new", "vanguard", "b")
    assert run("map", "render", "b/b.tmx", "plain.png", "--plain")[0] == 0
    assert pygame.image.load("plain.png").size == (12 * 192, 12 * 192)
    assert in_a_process("map", "render", "b/b.tmx", "out/marked.png", DISPLAY="").returncode == 0
    assert pygame.image.load("out/marked.png").size == (1200, 1200)
    assert run("map", "render", "b/b.tmx", "b/vanguard.png")[0] == 1


def test_the_shipped_tiled_project_lists_every_games_classes():
    assert (shipped() / "maps" / PROJECT).read_text() == project(board_games().values())
