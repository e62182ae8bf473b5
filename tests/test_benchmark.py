import dawnhold
from benchmarks import gaps
from benchmarks.bench import function_of
from benchmarks.cases import FEATURES, GAMES, Case, cases_with
from benchmarks.files import enlarged
from benchmarks.gaps import gaps_in
from dawnhold.catalog import GAMES as CATALOG
from dawnhold.custom_maps import starter
from dawnhold.tiled.loader import load


def test_every_game_is_measured_and_every_feature_can_be_run():
    assert set(GAMES) == set(CATALOG)
    for way, name, *_, command in FEATURES:
        assert command or function_of(way, name).__module__.startswith(f"benchmarks.{way}")


def test_words_of_one_kind_widen_the_choice_and_other_kinds_narrow_it():
    assert [str(case) for case in cases_with(["api", "load", "lich", "lair", "64"])] == [
        "api load lair 64"
    ]


def test_a_gap_is_a_wait_too_long_or_growth_faster_than_the_cells():
    small, large = (Case("api", "load", "lair", size) for size in ("32", "64"))
    assert not list(gaps_in({small: {"warm": 0.2}, large: {"warm": 0.8}}))
    assert sorted(gaps_in({small: {"warm": 0.25}, large: {"warm": 3, "peak": 500}})) == [
        (3, "api load lair 64: warm 3.00 s"),
        (3, "api load lair 64: warm grows faster than the cells"),
    ]


def test_kept_files_are_reused_unless_an_older_benchmark_made_them(tmp_path, monkeypatch):
    older, ran = tmp_path / "ours" / "vanguard-64", []
    older.mkdir(parents=True)
    (older / "finished.json").touch()
    monkeypatch.setattr(gaps, "_in_a_process", lambda case, *_: ran.append(case.name) or "{}")
    for _ in range(2):
        gaps.measure(["api", "pack", "vanguard", "64"], None, tmp_path, 1)
    assert ran == ["make", "pack", "pack"]


def test_the_enlarged_boards_can_be_played(tmp_path):
    for name in set(GAMES) - {"lich"}:
        source = starter.source_named(CATALOG[name], None)
        path = starter.new_map(CATALOG[name], tmp_path / name, source)
        path.write_text(enlarged(path.read_text(), name, 16))
        assert dawnhold.new_match(name, seed=1, map=path).legal()
        assert load(path, pixels=False).width == 16
