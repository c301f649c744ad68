"""Seeker of Spells on Discord."""

from bot.games.contract import Command, Field, GameDefinition, Preference
from bot.games.seeker.presenter import SeekerPresenter
from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from engine.seeker import GAME
from engine.seeker.pace.plan import ARM_NEW_CARDS

PRESENTER = SeekerPresenter
DEFINITION = GameDefinition(
    GAME,
    PRESENTER,
    usual_stages=lambda options, seats: 11 if seats == 2 else 8,
    puzzle=SeekerPuzzle,
    commands=[
        Command(
            "pick",
            "Choose your direction for this round",
            [Field("direction", "North, East, South or West", required=True, tag="0")],
        ),
        Command(
            "cast",
            "Cast a spell",
            [
                Field("spell", "One of your spells", required=True, tag="1"),
                Field("target", "What to cast it on", tag="2"),
                Field("wizard", "Which of your wizards", tag="3"),
                Field("moment", "When it takes effect", tag="4"),
            ],
        ),
    ],
    preferences=[
        Preference(
            key=ARM_NEW_CARDS,
            option="arm_spells",
            help="Arm spells that stop a theft as you draw them",
            title="Arm new spells",
            when_on="spells that stop a theft are armed as you draw them",
            when_off="you arm spells yourself",
        )
    ],
)
