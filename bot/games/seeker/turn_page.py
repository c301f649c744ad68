"""The panel of a player who is asked, on their own turn or in a window: every choice that the engine has."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.fitting import label, sentences
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code
from bot.games.seeker.hand import own_position, spell_row
from bot.games.seeker.layout import story_then
from bot.games.seeker.offers import hints
from bot.games.seeker.plan_page import position
from bot.games.seeker.player import Player
from bot.games.seeker.post import nearing_end
from bot.games.seeker.window import threat, window_rows
from bot.games.seeker.wording import (
    book,
    preview_button,
    previews,
    short_name,
    titles,
)
from bot.ui.message import MAX_ENTRIES, Button, Entry, Menu, Message, Row, in_rows
from engine.seeker.actions import Action, Cast, Gift, Jump, Move, Rob, Stop
from engine.seeker.forecast import best_turn
from engine.seeker.pace.offers import after_action
from engine.seeker.pace.outlook import sifted
from engine.seeker.state import Order
from render.seeker.names import colour_name, direction_name
from words import Phrase, all_of, tr, tr_context

STOPS_ON_BUTTONS = 15
SMALL_CHOICES = {
    "jump": Phrase("Your wizard starts on a portal. Does it jump first?"),
    "loop": Phrase("Your wizard would slide for ever. Where does it stop?"),
    "rob": Phrase("Several rivals are here. Whom do you rob first? The last book stolen stays on top."),
    "gift": Phrase("Your blue book gives a spell to the rival with the fewest books. Settle the tie."),
}


def turn_page(player: Player, recap: str) -> Message:
    phase = player.view.phase
    if player.in_window:
        prompt, rows = threat(player), window_rows(player)
    elif phase == "turn":
        prompt = _orders(player)
        rows = [*_choice_rows(player), *spell_row(player, hints(player)), *_last_row(player)]
    else:
        prompt, rows = str(SMALL_CHOICES[phase]), [*_choice_rows(player), *_last_row(player)]
    ahead = [nearing_end(player.game, player.view), _to_come(player), prompt]
    text = story_then(recap.splitlines(), own_position(player), ahead)
    return Message(text, rows, position(player))


def _to_come(player: Player) -> str:
    view, order = player.view, player.view.turn_order()
    you = tr_context("in a list of players", "you")
    later = [
        f"{you if seat == player.seat else player.names[seat]} ({direction_name(view.revealed[seat])})"
        for seat in order[order.index(view.mover) + 1 :]
    ]
    # Translators: {players} is a list such as "Ada (East) and you (West)", so use no verb with it.
    return tr("Still to move: {players}.", players=all_of(later)) if later else ""


def _orders(player: Player) -> str:
    going = [_order(player, index, order) for index, order in enumerate(player.view.orders) if order]
    if not going:
        return tr("**Both wizards have moved.** Cast a last spell, or end your turn.")
    return sentences(tr("**Your turn.**"), *going)


def _order(player: Player, wizard: int, order: Order) -> str:
    blanks = {
        "number": wizard + 1,
        "direction": direction_name(order.heading),
        "square": player.board.name(player.view.wizards_of(player.seat)[wizard]),
    }
    if order.phasing and order.leaping:
        # Translators: The spells Phase and Leap are on it.
        return tr("Wizard {number} goes {direction} from {square}, phasing, leaping.", **blanks)
    if order.phasing:
        # Translators: The spell Phase is on it.
        return tr("Wizard {number} goes {direction} from {square}, phasing.", **blanks)
    if order.leaping:
        # Translators: The spell Leap is on it.
        return tr("Wizard {number} goes {direction} from {square}, leaping.", **blanks)
    return tr("Wizard {number} goes {direction} from {square}.", **blanks)


def _choice_rows(player: Player) -> list[Row]:
    choices = [action for action in player.desk.legal if not isinstance(action, Cast)]
    best = best_turn(player.rules, player.view).actions[:1]
    buttons = [
        replace(_button(player, action), style="success" if action in best else "primary")
        for action in choices
    ]
    if len(buttons) <= STOPS_ON_BUTTONS:
        return in_rows(buttons, 2 if len(buttons) <= 4 else 5)
    stops = [action for action in choices if isinstance(action, Stop)]
    menus = [_stops_menu(player, stops[at : at + MAX_ENTRIES]) for at in range(0, len(stops), MAX_ENTRIES)]
    # A front page has four rows, and the last is taken.
    rows: list[Row] = [[button for button in buttons if button.style == "success"], *menus]
    return rows[-3:]


def _stops_menu(player: Player, stops: Sequence[Stop]) -> Menu:
    buttons = [_button(player, stop) for stop in stops]
    placeholder = tr("Stop on {square}, or a later square", square=player.board.name(stops[0].square))
    return Menu(placeholder, [Entry(button.label, button.choice) for button in buttons])


def _button(player: Player, action: Action) -> Button:
    choice = f"do:{code(action)}"
    if not isinstance(action, Jump | Move):
        return Button(_label(player, action), choice)
    preview = after_action(player.rules, player.view, action)
    return preview_button([_label(player, action)], previews(preview), choice)


def _label(player: Player, action: Action) -> str:
    match action:
        case Stop():
            return tr("Stop on {square}", square=player.board.name(action.square))
        case Gift():
            # Translators: "It" is a spell card.
            return tr("Give it to {name}", name=short_name(player.names, action.rival))
        case Rob():
            name, top = short_name(player.names, action.rival), player.view.stacks[action.rival][-1]
            # Translators: {colour} is that of the book that you would steal.
            return label(
                tr("Rob {name} of {colour}", name=name, colour=colour_name(top)), f"{name}: {book(top)}"
            )
        case Jump(taken=True):
            return tr_context("a button: go through the portal", "Jump")
        case Jump():
            return tr_context("a button: do not go through the portal", "No jump")
        case Move() if all(player.view.orders):
            # Translators: A button that moves this wizard before the other.
            return tr("Wizard {number} first", number=action.wizard + 1)
        case Move():
            return tr("Move wizard {number}", number=action.wizard + 1)
    return tr("End my turn")


def _last_row(player: Player) -> list[Row]:
    if player.desk.unsent:
        return [NAVIGATION.take_back_buttons(player.desk, "↩️")]
    firing, _ = sifted(player.rules, player.view, None, player.plan.queued)
    queued = titles(entry.timed.cast.spell for entry in firing)
    if queued:
        hand_over = label(
            tr("Play my plan, with {spells}", spells=all_of(queued)),
            tr("Play my plan, with its spells"),
            tr("Play my plan"),
        )
        return [[Button(hand_over, "auto")]]
    moves_left = any(player.view.orders) or player.view.phase != "turn"
    # Translators: A button. "It" is the rest of the turn.
    return [[Button(tr("Play it for me"), "auto")]] if moves_left else []
