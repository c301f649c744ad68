"""The final score."""

from functools import partial

from bot.games import ranking
from bot.games.fitting import lines, paragraphs
from bot.games.horizon.wording import (
    standing,
)
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.contract import Outcome
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon.finale import final_picture
from render.horizon.names import ship_name
from words import tr


def finale(rules: Rules, names: Names, view: View, outcome: Outcome) -> Message:
    table = ranking.places(outcome, partial(standing, rules, view, names))
    text = paragraphs(_last_word(rules, view, names, outcome), lines(*table))
    return Message(text, art=Art(partial(final_picture, rules, view, names.drawn, outcome.ranks)))


def _last_word(rules: Rules, view: View, names: Names, outcome: Outcome) -> str:
    winners = outcome.winners
    who = ranking.winners(outcome, partial(ranking.badge, names))
    if len(winners) > 1:
        return tr("{names} share the horizon between them.", names=who)
    ship = ship_name(winners[0])
    if view.ships[winners[0]].points >= rules.winning_points:
        # Translators: "They" are people at large. {ship} is a ship's name, such as "Condor".
        return tr(
            "{name} wins in round {round}, and they will sing of the {ship} in every port.",
            name=who,
            round=view.turn.round,
            ship=ship,
        )
    # Translators: {ship} is a ship's name, such as "Condor".
    return tr("The voyage is over, and {name} of the {ship} wins.", name=who, ship=ship)
