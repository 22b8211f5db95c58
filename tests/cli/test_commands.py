import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from sys_tui.cli import main


def test_rules_as_json_has_every_option():
    options = json.loads(CliRunner().invoke(main, ["rules", "--rules", "Le_Her", "--json"]).stdout)
    assert len(options) == 9
    assert (options["counters"], options["ties"], options["grace"]) == (1, "first-pays", False)


def test_the_rules_in_force_are_those_of_the_settings(home):
    home.mkdir()
    (home / "settings.toml").write_text('rules = "cuckoo"')
    assert "A king blocks a change" in CliRunner().invoke(main, "rules").stdout


def test_rules_as_prose():
    assert "A king blocks a change" in CliRunner().invoke(main, "rules --rules cuckoo").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "21"], "21"),
        (["--counters", "0"], "--counters"),
        (["--bots", "shrap"], "Did you mean 'sharp'"),
        (["--rules", "cukoo"], "Did you mean 'cuckoo'"),
        (["--rules", "missing.toml"], "missing.toml"),
        (["--name", "a\x1b[2Jb"], "control"),
        (["--name", ""], "empty"),
        (["--name", "x" * 500], "at most 20"),
        (["--speed", "warp"], "warp"),
    ],
)
def test_a_wrong_option_is_named(arguments, cause):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize("arguments", ["--help", "--version", "rules"])
def test_quick_commands_never_import_textual(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "sys_tui", arguments]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imported
    assert "textual" not in imported
    assert "asyncssh" not in imported
