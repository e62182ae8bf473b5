"""A file of an earlier format is brought up to today's as it is read."""

import json
from dataclasses import replace

import pytest

import dawnhold
from dawnhold.files import backup_of
from dawnhold.storage import saves
from dawnhold.storage.formats import Format


def rename_loudness(stored):
    stored["volume"] = stored.pop("loudness")


def volume_as_a_share(stored):
    stored["volume"] /= 10


THIRD = Format(migrations=(rename_loudness, volume_as_a_share))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.json"


@pytest.mark.parametrize(
    "stored",
    [{"format": 1, "loudness": 5}, {"format": 2, "volume": 5}, {"format": 3, "volume": 0.5}],
)
def test_every_format_reads_as_todays_and_is_the_backup_once_it_is_written(path, stored):
    path.write_text(old := json.dumps(stored))
    assert THIRD.read(path) == {"volume": 0.5}
    assert path.read_text() == old
    THIRD.write(path, THIRD.read(path))
    assert json.loads(path.read_text()) == {"format": 3, "volume": 0.5}
    assert backup_of(path).read_text() == old


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ({"format": 4}, "is from a newer Dawnhold: it has format 4, and this one writes 3"),
        ({"format": "1"}, "is damaged at format: should be a whole number"),
        ({"format": 0}, "is damaged: it has format 0"),
        ({"format": 1}, "is damaged: it is not as format 1 has it"),
        ({"format": 2, "volume": "loud"}, "is damaged: it is not as format 2 has it"),
    ],
)
def test_a_file_that_no_migration_fits_is_named(path, stored, cause):
    path.write_text(json.dumps(stored))
    with pytest.raises(dawnhold.DawnholdError, match=rf"file\.json: {cause}"):
        THIRD.read(path)


def test_a_migration_may_change_what_a_saves_checksum_covers(path, monkeypatch):
    def knight_them(stored):
        for player in stored["players"]:
            player["name"] = f"Sir {player['name']}"

    dawnhold.new_match("lich", names=["Kay"]).save(path)
    later = replace(saves.FORMAT, migrations=(*saves.FORMAT.migrations, knight_them))
    monkeypatch.setattr(saves, "FORMAT", later)
    dawnhold.load_match(path).save(path)
    assert json.loads(path.read_text())["format"] == later.number
    assert dawnhold.load_match(path).players[0].name == "Sir Kay"
