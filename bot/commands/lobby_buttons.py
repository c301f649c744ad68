"""A lobby's buttons, wherever they are shown, and Rematch."""

from bot.commands import moves
from bot.commands.reply import Reply
from bot.host import views
from bot.host.lobby import lobbies, lobby_terms, rematches
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import Message
from bot.ui.text import counted
from data.match_model import Player


async def join(reply: Reply, match_id: int, player: Player) -> None:
    await reply.saving(lobbies.join(reply.host, match_id, player))
    await _answer_unless_on_card(reply, match_id)


async def ready(reply: Reply, match_id: int) -> None:
    await reply.saving(lobbies.say_ready(reply.host, match_id, reply.user_id))
    await show_seat(reply, await views.view_of(reply.host, match_id))


async def leave(reply: Reply, match_id: int) -> None:
    await reply.saving(lobbies.leave(reply.host, match_id, reply.user_id))
    if reply.on_private_message:
        await reply.say("You have left the lobby.")


async def add_computer(reply: Reply, match_id: int, level: str) -> None:
    await lobbies.add_computer(reply.host, match_id, reply.user_id, level)


async def remove_computers(reply: Reply, match_id: int) -> None:
    await lobbies.remove_computers(reply.host, match_id, reply.user_id)


async def remove_player(reply: Reply, match_id: int, mark: str) -> None:
    await lobbies.remove_player(reply.host, match_id, reply.user_id, mark)


async def start(reply: Reply, match_id: int) -> None:
    await reply.saving(lobbies.start(reply.host, match_id, reply.user_id))
    await _answer_unless_on_card(reply, match_id)


async def rematch(reply: Reply, match_id: int, player: Player) -> None:
    view = await reply.saving(rematches.rematch(reply.host, match_id, player))
    match, title = view.match, wording.linked_title(view.match, view.place)
    if match.status == "lobby":
        news = "starts when the others tap **Rematch** too, or when its creator presses **Start**"
    else:
        news = "has started" if match.open else "has been played"
    await reply.say(f"You have a seat in **{title}**, which {news}.")


async def show_seat(reply: Reply, view: MatchView) -> None:
    """The panel, if the match is under way. In DMs that is coming anyway."""
    match, title = view.match, f"**{wording.linked_title(view.match, view.place)}**"
    reply.match_id = match.id
    if match.status == "live" and reply.interaction.guild_id is not None:
        await moves.my_turn(reply, match.id)
    elif match.status == "live":
        levels = {seat.level for seat in match.seats if seat.level}
        text = f"{title} has started{f', against the {levels.pop()} computer' if match.solo else ''}."
        await reply.show(Message(text, [[wording.my_turn(match)]]))
    elif lobby_terms.has_filled(match):
        await reply.say(
            f"You have a seat in {title}. It starts as soon as the others say that they are here."
        )
    else:
        more = counted(lobby_terms.most_seats(match) - len(match.seats), "more player")
        await reply.say(
            f"You have a seat in {title}, which has room for {more}. You will get a DM when it starts."
        )


async def _answer_unless_on_card(reply: Reply, match_id: int) -> None:
    """The card shows what a press on it did."""
    view, pressed = await views.view_of(reply.host, match_id), reply.interaction.message
    if pressed is None or pressed.id != view.place.card_id:
        await show_seat(reply, view)
