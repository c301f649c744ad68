"""The final score."""

from functools import partial

from bot.games import ranking
from bot.games.towers import description
from bot.games.towers.wording import Voice
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.contract import ROUND_LIMIT, Outcome
from engine.towers.rules import Rules
from engine.towers.scoring import ALL_INSIDE, FINISHED, TRACK_EMPTY, finishers
from engine.towers.state import View
from render.towers.finale import final_picture

_ENDINGS = {
    FINISHED: "Every wizard inside, every bottle filled, and the last round played out.",
    TRACK_EMPTY: "Every wizard is inside, so no more bottles can be filled.",
    ROUND_LIMIT: "The last round is over, and nobody has finished.",
}


def _ending(rules: Rules, voice: Voice, view: View, outcome: Outcome) -> str:
    if outcome.reason != ALL_INSIDE:
        return _ENDINGS.get(outcome.reason, "")
    first = finishers(rules, view)[0]
    return f"{'Their' if outcome.winners == [first] else voice.whose(first)} last wizard is in Ravenskeep."


def finale(rules: Rules, names: Names, view: View, outcome: Outcome) -> Message:
    voice = Voice(names)
    lines = [
        f"🏆 **{ranking.verdict(outcome, voice.name)}!** {_ending(rules, voice, view, outcome)}".rstrip()
    ]
    lines += ranking.places(outcome, description.standings(rules, voice, view).__getitem__)
    first, chaser = outcome.order[0], outcome.order[min(len(outcome.winners), view.seats - 1)]
    if outcome.scores[first] == outcome.scores[chaser] and view.potions[first] > view.potions[chaser]:
        lines.append("Potions in hand broke the tie.")
    return Message("\n".join(lines), art=Art(partial(final_picture, rules, names.drawn, view, outcome)))
