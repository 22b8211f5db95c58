import subprocess
import sys

from sys_tui import Game

DEAL = """
from sys_tui import Game
game = Game(list('ABCDEF'))
print(*(game.view(seat).card for seat in range(6)))
"""


def dealt_elsewhere():
    return subprocess.check_output([sys.executable, "-c", DEAL], text=True).split()


def test_a_test_and_its_subprocesses_get_the_same_cards_in_every_run(monkeypatch):
    game = Game(list("ABCDEF"))
    here = [str(game.view(seat).card) for seat in range(6)]
    assert dealt_elsewhere() == here
    monkeypatch.setenv("LUCK", "another")
    assert dealt_elsewhere() != here


def test_outside_the_tests_no_two_runs_are_dealt_alike(monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    assert dealt_elsewhere() != dealt_elsewhere()
