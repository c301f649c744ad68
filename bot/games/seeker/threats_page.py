"""Whom each rival could reach with the directions that they have left. It uses only public facts."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.games.fitting import sentences
from bot.games.navigation import NAVIGATION
from bot.games.ranking import badge
from bot.games.seeker.hand import arm_button
from bot.games.seeker.layout import story_then
from bot.games.seeker.plan_page import direction_rows
from bot.games.seeker.player import Player
from bot.games.seeker.wording import ARROWS, book
from bot.ui.message import Art, Message
from engine.seeker.threats import Threat, threats
from render.seeker.names import direction_name
from render.seeker.threats import threats_picture
from words import all_of, any_of, tr, tr_context


def threats_page(player: Player) -> Message:
    found = threats(player.rules, player.view)
    caveat = tr("-# As the board stands, if nobody casts a spell or gets in the way.")
    text = story_then([*_to_you(player, found), *_to_others(player, found)], [*_on_landing(player), caveat])
    back = NAVIGATION.turn_to(tr_context("to the page before", "Back"), emoji="↩️")
    rows = [*(direction_rows(player) if player.picking else ()), [*arm_button(player), back]]
    art = Art(partial(threats_picture, player.game, player.names.drawn, player.view), "threats")
    return Message(text, rows, art)


def _to_you(player: Player, found: Sequence[Threat]) -> list[str]:
    stack = player.view.stacks[player.seat]
    lines = [
        # Translators: {ways} is a choice such as "East (on D4) or West (on B2)".
        tr("{name} could reach **you** going {ways}.", name=badge(player.names, rival), ways=ways)
        for rival in player.view.turn_order()
        if (ways := _ways(player, found, rival, player.seat))
    ]
    if not lines:
        return [tr("**No rival could reach you** where you stand.")]
    # Translators: {book} is such as "🟦 blue".
    stake = tr("A thief would get your {book}.", book=book(stack[-1])) if stack else ""
    return [*lines, sentences(stake or tr("You have no book to lose yet."), _you_move_first(player, found))]


def _you_move_first(player: Player, found: Sequence[Threat]) -> str:
    """A reminder that some threats are to squares which the player has yet to leave."""
    view, raiders = player.view, {each.rival for each in found if each.victim == player.seat}
    order = view.turn_order()
    place = order.index(player.seat)
    to_move = view.phase == "pick" or order.index(view.mover) < place or player.moving
    names = [player.names[rival] for rival in order[place + 1 :] if rival in raiders]
    if not (names and to_move):
        return ""
    return tr("You move before {names}, so you may be gone by then.", names=all_of(names))


def _to_others(player: Player, found: Sequence[Threat]) -> list[str]:
    pairs = dict.fromkeys((each.rival, each.victim) for each in found if each.victim != player.seat)
    return [
        # Translators: {ways} is a choice such as "East (on D4) or West (on B2)".
        tr(
            "{name} could reach {victim} going {ways}.",
            name=badge(player.names, rival),
            victim=player.names[victim],
            ways=_ways(player, found, rival, victim),
        )
        for rival, victim in pairs
    ]


def _ways(player: Player, found: Sequence[Threat], rival: int, victim: int) -> str:
    squares: dict[int, dict[str, None]] = {}
    for each in found:
        if (each.rival, each.victim) == (rival, victim):
            squares.setdefault(each.direction, {})[player.board.name(each.move.end)] = None
    ways = [
        # Translators: A rival's direction, and the squares on which they would meet a wizard.
        tr("{direction} (on {squares})", direction=direction_name(way), squares=all_of(names))
        for way, names in squares.items()
    ]
    return any_of(ways) if ways else ""


def _on_landing(player: Player) -> list[str]:
    """For each of the player's directions, which of the rivals who move later could reach where it ends."""
    view, order = player.view, player.view.turn_order()
    later = order[order.index(player.seat) + 1 :]
    if not (player.picking and later):
        return []
    lines = []
    for way, seen in player.outlooks.items():
        end = seen.turn.position
        landed = replace(view, board=end.board, books=end.books, wizards=end.wizards, stacks=end.stacks)
        raids = {each.rival for each in threats(player.rules, landed) if each.victim == player.seat}
        if names := [player.names[rival] for rival in later if rival in raids]:
            # Translators: {names} is a choice of players, who move later in the round.
            line = tr(
                "After you go {direction}, {names} could reach you.",
                direction=direction_name(way),
                names=any_of(names),
            )
            lines.append(sentences(ARROWS[way], line))
    return lines or [tr("Whichever way you go, nobody who moves after you could reach you.")]
