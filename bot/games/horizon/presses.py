"""From a button's choice to the move that it makes."""

from bot.games.fitting import lines
from bot.games.horizon.offers import Offers
from bot.games.horizon.recap import story
from bot.games.horizon.wording import victory
from bot.games.navigation import NAVIGATION
from bot.host.desk import Act, Move
from bot.refusal import Refusal
from bot.ui.text import Names
from words import tr


def press(offers: Offers, names: Names, choice: str) -> Move:
    desk = offers.desk
    dealing = desk.view.turn.visit in ("opening", "closing")
    if move := NAVIGATION.read(desk, choice, page_after_take_back="town" if dealing else ""):
        return move
    if desk.view.ending:
        raise Refusal(tr("This voyage is over."))
    if not desk.legal:
        name = names[desk.view.turn.seat]
        raise Refusal(tr("It is {name}'s turn. You will be told when it is yours.", name=name))
    order = offers.find(choice)
    if order is None:
        raise Refusal(tr("You cannot do that now. Press **My turn** to see what you can."))
    # A win leaves no turn to end.
    done = offers.rehearsed(order)
    if done.state.turns_done == desk.view.turns_done:
        return Act(done.actions, page=order.page)
    sent = victory(offers.rules, done.state, desk.seat) or tr("Your turn is sent.")
    return Act(done.actions, notice=lines(story(offers.rules, done.events), sent))
