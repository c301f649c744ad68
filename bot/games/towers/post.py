"""The public account of a turn."""

from functools import partial

from bot.games.contract import Scene
from bot.games.towers import description
from bot.games.towers.narration import bulleted, tell
from bot.games.towers.wording import Voice
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.towers.events import TowersEvent
from engine.towers.rules import Rules
from engine.towers.state import View
from render.towers.board import board_picture


def post(rules: Rules, names: Names, scene: Scene[TowersEvent, View]) -> Message:
    voice, view = Voice(names), scene.view
    if scene.events:
        heading = f"**{voice.player(scene.events[0].seat)}** · Round {(scene.before or view).round}"
        lines = [heading, *bulleted(tell(rules, voice, scene.events))]
    else:
        lines = [f"**The towers begin to wander.** {_variant(rules, view)}"]
    lines += ["", *description.standings(rules, voice, view), *description.last_call(rules, voice, view)]
    if not view.ending:
        lines.append(f"Ravenskeep is on {view.track.keep}. **{voice.name(view.mover)} is to play.**")
    return Message("\n".join(lines), art=Art(partial(board_picture, rules, names.drawn, view, scene.events)))


def _variant(rules: Rules, view: View) -> str:
    goal = (
        "Published rules: get every wizard into Ravenskeep, and fill every bottle by trapping wizards."
        if rules.published
        else "Race rules: the first to get every wizard into Ravenskeep wins."
    )
    if len(set(view.potions)) > 1:
        goal += " Later seats start with more potions, to make up for the wait."
    return f"{goal} {len(rules.costs)} spells are in play." + " Buried wizards are hidden." * rules.memory
