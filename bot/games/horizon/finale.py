"""The final score."""

from collections.abc import Mapping
from functools import partial

from bot.games import ranking
from bot.games.fitting import lines, paragraphs
from bot.games.horizon.wording import standing
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.contract import Outcome
from engine.horizon.rules import Rules
from engine.horizon.scoring import points_by_source
from engine.horizon.state import Source, View
from render.horizon.finale import final_picture
from render.horizon.names import ship_name, source_name
from words import tr


def finale(rules: Rules, names: Names, view: View, outcome: Outcome) -> Message:
    split = points_by_source(view)

    def line(seat: int) -> str:
        return lines(standing(rules, view, names, seat), _sum(split[seat]) if split else "")

    table = ranking.places(outcome, line)
    text = paragraphs(_last_word(rules, view, names, outcome), lines(*table))
    return Message(text, art=Art(partial(final_picture, rules, view, names.drawn, outcome.ranks)))


def _sum(points: Mapping[Source, int]) -> str:
    parts = " + ".join(f"{source_name(source)} {count}" for source, count in points.items())
    return parts and f"-# {parts}"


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
