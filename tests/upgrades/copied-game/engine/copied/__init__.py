"""Acorns: a whole game to copy from. It is not offered to players."""

from engine.copied.game import Acorns

GAME = Acorns
