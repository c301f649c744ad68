"""A lobby's buttons, wherever they are shown, and Rematch."""

from bot.commands import moves
from bot.commands.reply import Reply
from bot.host import views
from bot.host.lobby import lobbies, lobby_terms, rematches
from bot.host.match_view import MatchView
from bot.messages import lobby, wording
from bot.ui.job import Job
from data.match_model import Player
from words import tr, tr_plural


async def join(reply: Reply, match_id: int, player: Player) -> None:
    await reply.saving(lobbies.join(reply.host, match_id, player))
    await _answer_unless_on_card(reply, match_id)


async def ready(reply: Reply, match_id: int) -> None:
    await reply.saving(lobbies.say_ready(reply.host, match_id, reply.user_id))
    await show_seat(reply, await views.view_of(reply.host, match_id))


async def leave(reply: Reply, match_id: int) -> None:
    await reply.saving(lobbies.leave(reply.host, match_id, reply.user_id))
    if reply.on_private_message:
        await reply.say(tr("You have left the lobby."))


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
        news = tr(
            "You have a seat in **{match}**, which starts when the others tap **Rematch** too, "
            "or when its creator presses **Start**.",
            match=title,
        )
    elif match.open:
        news = tr("You have a seat in **{match}**, which has started.", match=title)
    else:
        news = tr("You have a seat in **{match}**, which has been played.", match=title)
    await reply.say(news)


async def show_seat(reply: Reply, view: MatchView) -> None:
    """Tell someone who has a seat what comes next. In a server, a match under way opens their panel."""
    match, title = view.match, wording.linked_title(view.match, view.place)
    reply.match_id = match.id
    if match.status == "live" and reply.interaction.guild_id is not None:
        await moves.my_turn(reply, match.id)
    elif match.status == "live":
        await reply.show(Job(lobby.started, view))
    elif lobby_terms.has_filled(match):
        await reply.say(
            tr(
                "You have a seat in **{match}**. It starts as soon as the others say that they are here.",
                match=title,
            )
        )
    else:
        seated = tr_plural(
            "You have a seat in **{match}**, which has room for {count} more player.",
            "You have a seat in **{match}**, which has room for {count} more players.",
            lobby_terms.most_seats(match) - len(match.seats),
            match=title,
        )
        await reply.say(" ".join([seated, tr("You will get a DM when it starts.")]))


async def _answer_unless_on_card(reply: Reply, match_id: int) -> None:
    """Answer privately, unless the press was on the lobby's card, which shows what it did."""
    view, pressed = await views.view_of(reply.host, match_id), reply.interaction.message
    if pressed is None or pressed.id != view.place.card_id:
        await show_seat(reply, view)
