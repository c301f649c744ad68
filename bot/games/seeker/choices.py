"""What the panel's buttons carry. Posted buttons outlive upgrades, so these meanings are fixed.

pick:WAY   ask:0|1   page:PAGE   do:ACTION   auto   undo
queue:CAST[:MOMENT][:TIMES]   early:CAST:TIMES   arm:SPELL:COPIES[:SPELL:COPIES...]   drop:CAST
"""

from bot.refusal import Refusal
from engine.seeker.actions import Action, Cast, Gift, Jump, Move, Pass, Pick, Rob, Stop
from engine.seeker.content import SPELL_NAMES
from engine.seeker.forecast import Timed
from engine.seeker.pace.offers import Moment
from words import tr

MOMENTS = {
    "b0": Moment(0, after=False),
    "b1": Moment(1, after=False),
    "a0": Moment(0, after=True),
    "a1": Moment(1, after=True),
}


def stale() -> Refusal:
    """The refusal of a button that the match has moved past."""
    return Refusal(tr("That choice is no longer open: press **My turn** to see what is."))


def code(action: Action) -> str:
    """An action as a button carries it, such as "move.1" or "blink.0.26"."""
    match action:
        case Cast():
            targets = (action.wizard, action.square, action.other, action.direction, action.rival)
            return ".".join([action.spell, *("" if part is None else str(part) for part in targets)]).rstrip(
                "."
            )
        case Pass():
            return "pass"
        case Pick(value) | Move(value) | Jump(value) | Stop(value) | Rob(value) | Gift(value):
            return f"{_KINDS[type(action)]}.{int(value)}"


_KINDS = {Pick: "pick", Move: "move", Jump: "jump", Stop: "stop", Rob: "rob", Gift: "gift"}


def queueing(cast: Cast, times: int, timed: Timed | None = None) -> str:
    """The choice that leaves `times` copies of a cast queued, so that a double tap adds none."""
    moment = [key for key, moment in MOMENTS.items() if timed and moment.fits(timed)]
    return ":".join(["queue", code(cast), *moment, *[str(times)] * (times > 1)])


def read_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 3):
        raise stale()
    return int(text)


def read_cast(text: str) -> Cast:
    name, *targets = text.split(".")
    spell = next((spell for spell in SPELL_NAMES if spell == name), None)
    if spell is None or len(targets) > 5:
        raise stale()
    return Cast(spell, *(read_number(target) if target else None for target in targets))
