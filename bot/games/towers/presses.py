"""From a button's choice to the move that it makes."""

from bot.games.towers.offers import choice_of
from bot.games.towers.panel import NAVIGATION
from bot.games.towers.wording import TowersDesk
from bot.host.desk import Act, Move
from bot.refusal import Refusal
from engine.towers.actions import Action, Cast, Discard, DiscardHand, EndTurn, Push, Roll
from engine.towers.forecast import preview, wins_if_found
from engine.towers.rules import Rules
from engine.towers.spells import NAMES


def press(rules: Rules, desk: TowersDesk, choice: str) -> Move:
    if move := NAVIGATION.read(desk, choice):
        return move
    if not desk.legal:
        raise Refusal("The game is over." if desk.view.ending else "It is not your turn yet.")
    for action in desk.legal:
        if choice_of(action) == choice:
            return act(rules, desk, action)
    raise Refusal("That move is no longer open. Press **My turn** to see your moves.")


def act(rules: Rules, desk: TowersDesk, action: Action) -> Act:
    return Act([action], notice=_notice(rules, desk, action))


def _notice(rules: Rules, desk: TowersDesk, action: Action) -> str:
    if isinstance(action, Roll):
        return "The die is cast."
    if isinstance(action, EndTurn):
        return "✅ **Turn sent.**"
    if preview(rules, desk.view, action)[0].ending:
        return "✅ **Turn sent.** That move ends the game."
    if isinstance(action, Cast):
        gamble = " If your last wizard was there, **your turn is sent** and you win."
        return f"You cast {NAMES[action.spell]}." + gamble * wins_if_found(rules, desk.view, action)
    if isinstance(action, DiscardHand | Push):
        return "Hand discarded." if isinstance(action, DiscardHand) else "Tower moved."
    verb = "discarded" if isinstance(action, Discard) else "played"
    return f"You {verb} *{rules.cards[action.card].name}*."
