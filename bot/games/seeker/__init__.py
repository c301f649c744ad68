"""Seeker of Spells on Discord."""

from bot.games.contract import Command, Field, GameDefinition, Preference
from bot.games.seeker.presenter import SeekerPresenter
from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from engine.seeker import GAME
from engine.seeker.pace.plan import ARM_NEW_CARDS
from words import Phrase

PRESENTER = SeekerPresenter
DEFINITION = GameDefinition(
    GAME,
    PRESENTER,
    usual_stages=lambda options, seats: 11 if seats == 2 else 8,
    puzzle=SeekerPuzzle,
    commands=[
        Command(
            "pick",
            Phrase("Choose your direction for this round"),
            [Field("direction", Phrase("North, East, South or West"), required=True, tag="0")],
        ),
        Command(
            "cast",
            Phrase("Cast a spell"),
            [
                Field("spell", Phrase("One of your spells"), required=True, tag="1"),
                Field("target", Phrase("What to cast it on"), tag="2"),
                # Translators: Describes an option of `/cast`.
                Field("wizard", Phrase("Which of your wizards"), tag="3"),
                # Translators: Describes an option of `/cast`. "It" is a spell.
                Field("moment", Phrase("When it takes effect"), tag="4"),
            ],
        ),
    ],
    preferences=[
        Preference(
            key=ARM_NEW_CARDS,
            option="arm_spells",
            help=Phrase("Arm spells that stop a theft as you draw them"),
            # Translators: An armed spell is cast for you when a thief comes, like a trap that is set.
            title=Phrase("Arm new spells"),
            # Translators: It follows the name of a switch that is on.
            when_on=Phrase("spells that stop a theft are armed as you draw them"),
            # Translators: It follows the name of a switch that is off.
            when_off=Phrase("you arm spells yourself"),
        )
    ],
)
