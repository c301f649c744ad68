"""Wandering Towers on Discord."""

from bot.games.contract import Command, Field, GameDefinition
from bot.games.towers.presenter import TowersPresenter
from engine.towers import GAME
from words import Phrase

PRESENTER = TowersPresenter
DEFINITION = GameDefinition(
    GAME,
    PRESENTER,
    usual_stages=lambda options, seats: (12 if options["rules"] == "race" else 16) + 2 * seats,
    commands=[
        Command(
            "cast",
            Phrase("Cast a spell"),
            [
                Field("spell", Phrase("One of your spells"), required=True, tag="1"),
                Field("target", Phrase("What to cast it on"), tag="2"),
            ],
        )
    ],
)
