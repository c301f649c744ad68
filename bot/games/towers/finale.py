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
from words import Phrase, tr

_ENDINGS = {
    FINISHED: Phrase("Every wizard inside, every bottle filled, and the last round played out."),
    TRACK_EMPTY: Phrase("Every wizard is inside, so no more bottles can be filled."),
    ROUND_LIMIT: Phrase("The last round is over, and nobody has finished."),
}


def _ending(rules: Rules, voice: Voice, view: View, outcome: Outcome) -> str:
    if outcome.reason != ALL_INSIDE:
        return str(_ENDINGS.get(outcome.reason, ""))
    first = finishers(rules, view)[0]
    if outcome.winners == [first]:
        # Translators: Follows "Ada wins!", and speaks of that one player.
        return tr("Their last wizard is in Ravenskeep.")
    return tr("{name}'s last wizard is in Ravenskeep.", name=voice.name(first))


def finale(rules: Rules, names: Names, view: View, outcome: Outcome) -> Message:
    voice = Voice(names)
    lines = [f"{ranking.headline(outcome, voice.name)} {_ending(rules, voice, view, outcome)}".rstrip()]
    lines += ranking.places(outcome, description.standings(rules, voice, view).__getitem__)
    first, chaser = outcome.order[0], outcome.order[min(len(outcome.winners), view.seats - 1)]
    if outcome.scores[first] == outcome.scores[chaser] and view.potions[first] > view.potions[chaser]:
        lines.append(tr("Potions in hand broke the tie."))
    return Message("\n".join(lines), art=Art(partial(final_picture, rules, names.drawn, view, outcome)))
