"""The public account of a turn."""

from functools import partial

from bot.games.contract import Scene
from bot.games.towers import description
from bot.games.towers.narration import tell
from bot.games.towers.wording import Voice, bulleted
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.towers.events import TowersEvent
from engine.towers.rules import Rules
from engine.towers.state import View
from render.caption import round_title
from render.towers.board import board_picture
from words import tr, tr_plural


def post(rules: Rules, names: Names, scene: Scene[TowersEvent, View]) -> Message:
    voice, view = Voice(names), scene.view
    if scene.events:
        moment = round_title((scene.before or view).round)
        heading = f"**{voice.player(scene.events[0].seat)}** · {moment}"
        lines = [heading, *bulleted(tell(rules, voice, scene.events))]
    else:
        lines = [f"**{round_title(view.round)}**" if view.turns else _opening(rules, view)]
    lines += ["", *description.standings(rules, voice, view), *description.last_call(rules, voice, view)]
    if not view.ending:
        lines.append(f"{description.where_the_keep_is(view)} {description.who_is_to_play(voice, view)}")
    return Message("\n".join(lines), art=Art(partial(board_picture, rules, names.drawn, view, scene.events)))


def _opening(rules: Rules, view: View) -> str:
    """The first post's paragraph, which says what rules are in force."""
    sentences = [
        tr("**The towers begin to wander.**"),
        tr("Published rules: get every wizard into Ravenskeep, and fill every bottle by trapping wizards.")
        if rules.published
        else tr("Race rules: the first to get every wizard into Ravenskeep wins."),
    ]
    if len(set(view.potions)) > 1:
        sentences.append(tr("Later seats start with more potions, to make up for the wait."))
    sentences.append(tr_plural("{count} spell is in play.", "{count} spells are in play.", len(rules.costs)))
    if rules.memory:
        sentences.append(tr("Buried wizards are hidden."))
    return " ".join(sentences)
