"""Card files as people really type and save them."""

import subprocess
import sys

import pytest

from dawnhold.cardfiles.toml import read_toml
from dawnhold.engine.errors import RulesError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
CLEAN = '[[hero]]\nname = "Kay"\nflies = true\nflags = [true, false]\n'


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "cards.toml").write_bytes(text.encode(encoding))
        return read_toml(tmp_path / "cards.toml", ["hero"])

    return read


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Kay", "Épée", "Déjà vu", "It’s ×2"])
@pytest.mark.parametrize("comments", [0, 20_000], ids=["short", "long"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_every_encoding_gives_the_same_name(read, encoding, name, comments, ending):
    text = f"# a plain comment{ending}" * comments + f'name = "{name}"{ending}'
    assert read(text, encoding) == {"name": name}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("hero", "HERO"),
        CLEAN.replace("true", "True").replace("false", "FALSE"),
        CLEAN.replace(" ", "\xa0"),
        f"```toml\n{CLEAN}```\n",
    ],
    ids=["case", "True", "no-break spaces", "code fence"],
)
def test_typing_with_only_one_meaning_reads_like_a_clean_file(read, typed, encoding):
    assert read(typed, encoding) == read(CLEAN)


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_text_in_quotes_is_left_as_it_was_typed(read, quote):
    text = "True\xa0# ```toml"
    assert read(f"a = {quote}{text}{quote} # it's\nb = True") == {"a": text, "b": True}


def test_a_quote_inside_a_string_does_not_end_the_string(read):
    text = 'a = "\\" True"\nb = """x "" True\nFalse""""\nc = True'
    assert read(text) == {"a": '" True', "b": 'x "" True\nFalse"', "c": True}


def test_a_key_that_is_called_true_keeps_its_case(read):
    assert read("a = { True = 1, True-Sight = 2 }") == {"a": {"True": 1, "True-Sight": 2}}


def test_a_word_processors_line_break_in_a_string_is_a_space(read):
    assert read('a = "one\vtwo"') == {"a": "one two"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = True\nb = Kay\n", "line 2, `b = Kay`. Words go in straight quotes"),
        ("a = [1,\n", "at its end: .*left open"),
    ],
)
def test_invalid_toml_is_refused_with_its_place(read, text, message):
    with pytest.raises(RulesError, match=message):
        read(text)


def test_the_shipped_files_are_read_without_loading_chardet():
    program = (
        "import sys, dawnhold\n"
        "for game in dawnhold.catalog.GAMES: dawnhold.new_match(game, seed=1)\n"
        "sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
