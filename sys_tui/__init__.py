"""Screw Your Neighbor. The names here are the public interface; all else is internal."""

from sys_tui.ai.bots import make_bot
from sys_tui.ai.odds import odds
from sys_tui.engine.events import Move
from sys_tui.engine.game import Game
from sys_tui.engine.rules import Rules

__all__ = ["Game", "Move", "Rules", "make_bot", "odds"]
