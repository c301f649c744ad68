"""From a button's choice to the move that it makes."""

from bot.games.towers.offers import choice_of
from bot.games.towers.panel import NAVIGATION
from bot.games.towers.wording import TowersDesk
from bot.host.desk import Act, Move
from bot.refusal import Refusal
from engine.towers.actions import Action, EndTurn, Roll
from engine.towers.forecast import preview, wins_if_found
from engine.towers.rules import Rules
from words import tr


def press(rules: Rules, desk: TowersDesk, choice: str) -> Move:
    if move := NAVIGATION.read(desk, choice):
        return move
    if not desk.legal:
        raise Refusal(tr("The game is over.") if desk.view.ending else tr("It is not your turn yet."))
    for action in desk.legal:
        if choice_of(action) == choice:
            return act(rules, desk, action)
    raise Refusal(tr("That move is no longer open. Press **My turn** to see your moves."))


def act(rules: Rules, desk: TowersDesk, action: Action) -> Act:
    return Act([action], notice=_notice(rules, desk, action))


def _notice(rules: Rules, desk: TowersDesk, action: Action) -> str:
    """Whether the turn is sent. The panel itself tells of any other move."""
    if isinstance(action, EndTurn):
        return tr("✅ **Turn sent.**")
    if not isinstance(action, Roll) and preview(rules, desk.view, action)[0].ending:
        return tr("✅ **Turn sent.** That move ends the game.")
    if wins_if_found(rules, desk.view, action):
        return tr("If your last wizard was there, **your turn is sent** and you win.")
    return ""
