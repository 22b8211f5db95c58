from pathlib import Path

import pytest

from sys_tui.engine.rules import PRESETS, Rules
from sys_tui.store.rules_file import load_rules, save_rules
from sys_tui.store.text_files import KB, FileProblem, read_text

CLEAN = 'counters = 5\nking = "block"\nlast_tie = "share"\ngrace = true\n'
RULES = Rules(counters=5, king="block", last_tie="share", grace=True)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "house.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_rules(str(path))

    return load


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_encoding_and_line_ending(load, encoding, ending):
    assert load(f"# Zoë's\n\n{CLEAN}".replace("\n", ending).encode(encoding)) == RULES


@pytest.mark.parametrize("text", ["", "#", "#Ñ\n", "#李明", "#😀", "name = “Zoë”", "“king” = skip"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_short_file_with_no_bom_is_not_misread(tmp_path, encoding, text):
    path = tmp_path / "short.toml"
    path.write_bytes(text.encode(encoding))
    assert read_text(path, KB) == text


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.replace("true", "True").replace("5", '"5"').replace("_", "-"),
        CLEAN.replace('"', "").replace("\n", '  # it\'s "ours"\n'),
        CLEAN.replace('= "', "= “").replace('"', "”"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace(" =", ":").replace("_", " "),
        CLEAN.replace('"block"', '" block "'),
        f"// ours\n[Rules]\n{CLEAN}",
        f"\xa0; it's “ours\n{CLEAN}",
    ],
)
def test_as_people_type(load, text):
    assert load(text) == RULES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("kign = block", "Did you mean 'king'"),
        ("king = blok", "Did you mean 'block'"),
        ("king = skip\nking = block", "line 2 .* twice"),
        ("king = skip\nKING = block", "twice"),
        ("\nking block", "line 2 .*key = "),
        ('king = "block', "line 1"),
        ("counters = nan", "whole number"),
        ("counters = 0x" + "f" * 3900, "64 bits"),
        ("counters = " + "9" * 5000, "4000 characters"),
        ("king = " + "[\n" * 5000, "32 levels"),
        ("a." * 100 + "a = 1", "32 levels"),
        ("#\n" * 40_000, "64 KB"),
        (b"\n# caf\xe9", "line 2 .*UTF-8"),
        ('king = "Zoë"'.encode("cp1252"), "line 1 .*UTF-8"),
        (bytes(100), "not a text file"),
        ("\x1b[2J\x9b", "line 1"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals_name_the_file_and_the_cause(load, content, cause):
    with pytest.raises(FileProblem, match=f"house.toml: .*{cause}") as refusal:
        load(content)
    assert str(refusal.value).isprintable()


def test_what_is_not_a_file(tmp_path):
    for path in (tmp_path, tmp_path / "missing.toml", Path("/dev/zero")):
        with pytest.raises(FileProblem):
            load_rules(str(path))


@pytest.mark.parametrize("rules", [RULES, *map(Rules.preset, PRESETS)])
def test_saved_rules_load_back(tmp_path, rules):
    save_rules(tmp_path / "ours.toml", rules)
    assert load_rules(str(tmp_path / "ours.toml")) == rules


def test_saving_never_overwrites(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text("mine")
    with pytest.raises(FileProblem, match="already exists"):
        save_rules(path, RULES)
    assert path.read_text() == "mine"
