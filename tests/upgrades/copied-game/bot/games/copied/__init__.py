"""Acorns on Discord."""

from bot.games.copied.presenter import AcornsPresenter
from engine.copied import GAME

from bot.games.contract import GameDefinition

DEFINITION = GameDefinition(GAME, AcornsPresenter)
