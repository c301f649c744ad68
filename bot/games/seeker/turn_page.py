"""The panel of a player who is asked, on their own turn or in a window: every choice that the engine has."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.fitting import sentences
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code
from bot.games.seeker.labels import Terms, finality, move_button, reds
from bot.games.seeker.layout import front_rows, front_text
from bot.games.seeker.offers import hints
from bot.games.seeker.plan_page import position, reminders, with_spells
from bot.games.seeker.player import Player
from bot.games.seeker.recap import Recap
from bot.games.seeker.target_art import square_marks, target_art
from bot.games.seeker.window import destination, threat, window_rows
from bot.games.seeker.wording import (
    in_brief,
    previewed,
    short_name,
    titles,
    wizard_label,
)
from bot.ui.message import MAX_ENTRIES, Art, Button, Entry, Menu, Message, Row, in_rows
from engine.seeker.actions import Action, Cast, Gift, Jump, Move, Pass, Rob, Stop
from engine.seeker.forecast import best_turn
from engine.seeker.pace.offers import after_action
from engine.seeker.pace.outlook import preview_of, sifted, timings
from engine.seeker.pace.plan import Queued
from engine.seeker.state import Order
from render.seeker.names import colour_name, direction_name
from render.seeker.preview import preview_picture
from words import Phrase, all_of, tr, tr_context

STOPS_ON_BUTTONS = 15
SMALL_CHOICES = {
    "jump": Phrase("Your wizard starts on a portal. Does it jump first?"),
    "loop": Phrase("Your wizard would slide for ever. Where does it stop?"),
    "rob": Phrase("Several rivals are here. Whom do you rob first? The last book stolen stays on top."),
    "gift": Phrase("Your blue book gives a spell to the rival with the fewest books. Settle the tie."),
}


def turn_page(player: Player, recap: Recap) -> Message:
    phase = player.view.phase
    asking = (
        threat(player)
        if player.in_window
        else _orders(player)
        if phase == "turn"
        else str(SMALL_CHOICES[phase])
    )
    text = front_text(
        recap.turns, recap.notes, reminders(player), _to_come(player), _still_queued(player), asking
    )
    if player.in_window:
        rows = window_rows(player)
    elif phase == "turn":
        rows = with_spells(player, _choice_rows(player), hints(player), _undo_or_hand_over(player))
    else:
        rows = front_rows(_choice_rows(player), [], _undo_or_hand_over(player))
    return Message(text, rows, _art(player))


def _art(player: Player) -> Art:
    """The choice in hand: where the player's wizards would end or could stop, or where a rival's will."""
    view = player.view
    if player.moving:
        turn = {view.revealed[player.seat]: best_turn(player.rules, view).events}
        return Art(partial(preview_picture, player.game, player.names.drawn, view, turn, player.desk.events))
    if player.in_window:
        return target_art(player, view, square_marks(view, [destination(view)]))
    if view.phase == "loop":
        return target_art(player, view, square_marks(view, view.choices))
    return position(player)


def _to_come(player: Player) -> str:
    view, order = player.view, player.view.turn_order()
    you = tr_context("in a list of players", "you")
    later = [
        f"{you if seat == player.seat else player.names[seat]} ({direction_name(view.revealed[seat])})"
        for seat in order[order.index(view.mover) + 1 :]
    ]
    # Translators: {players} is a list such as "Ada (East) and you (West)", so use no verb with it.
    return tr("Still to move: {players}.", players=all_of(later)) if later else ""


def _firing(player: Player) -> tuple[Queued, ...]:
    """The queued spells that handing the turn over would cast."""
    if player.in_window or player.desk.unsent:
        return ()
    return sifted(player.rules, player.view, None, player.plan.queued)[0]


def _still_queued(player: Player) -> str:
    spells = titles(entry.timed.cast.spell for entry in _firing(player))
    return tr("Your plan would cast {spells}.", spells=all_of(spells)) if spells else ""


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
    if isinstance(action, Pass):
        return Button(_label(player, action), choice)
    final, moves = finality(player, action), [_label(player, action), *_short_label(player, action)]
    if isinstance(action, Stop | Gift):
        return move_button(moves, Terms(final), [], choice)
    preview = after_action(player.rules, player.view, action)
    results = [] if isinstance(action, Rob) else [previewed(preview), *in_brief(preview)]
    return move_button(moves, Terms(final, reds=reds(preview)), results, choice)


def _short_label(player: Player, action: Action) -> list[str]:
    match action:
        case Move():
            return [wizard_label(action.wizard)]
        case Rob() | Gift():
            return [short_name(player.names, action.rival)]
    return []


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
            return tr("Rob {name} of {colour}", name=name, colour=colour_name(top))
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


def _undo_or_hand_over(player: Player) -> list[Button]:
    if player.desk.unsent:
        return NAVIGATION.take_back_buttons(player.desk, "↩️")
    firing = _firing(player)
    if not (firing or any(player.view.orders) or player.view.phase != "turn"):
        return []
    turn = best_turn(player.rules, player.view, None, timings(firing))
    terms = Terms(
        "final" if firing else "ends_turn",
        [entry.timed.cast.spell for entry in firing],
        reds(preview_of(turn)),
    )
    # Translators: A button. "It" is the rest of the turn.
    return [move_button([tr("Play my plan") if firing else tr("Play it for me")], terms, [], "auto")]
