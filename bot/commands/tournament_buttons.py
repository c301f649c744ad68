"""A tournament's buttons, wherever they are shown."""

from bot.commands import membership
from bot.commands.admission import organisers_server
from bot.commands.reply import Reply
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.tournaments import entries, leagues, locking, organising, pages, report, wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route


async def sign_up(reply: Reply, tournament_id: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    await membership.taking_a_seat(reply.interaction, tournament.guild_id)
    await reply.saving(entries.sign_up(reply.host, tournament_id, reply.user_id))
    starts = timestamp(reply.host.clock.to_wall(tournament.closes_at))
    await reply.say(
        f"You are in {wording.title(tournament)}. It starts {starts} at the latest, "
        "and your tables come to you by DM."
    )


async def withdraw(reply: Reply, tournament_id: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    if await entries.withdraw(reply.host, tournament_id, reply.user_id, confirmed=False):
        await reply.say(f"You have withdrawn from {wording.title(tournament)}. **Sign up** puts you back.")
        return
    buttons = [
        Button("Withdraw", route(Verb.WITHDRAW_CONFIRMED, tournament.key), "danger"),
        Button("Keep playing", route(Verb.NEVER_MIND)),
    ]
    text = (
        f"Withdraw from {wording.title(tournament)}? That resigns your unfinished tables, and any seat of "
        "yours in the final goes to the next player. You keep the points that you have. It cannot be undone."
    )
    if tournament.final:
        text = f"Withdraw from {wording.title(tournament)}? If you are in the final, that resigns it."
    await reply.show(Message(text, [buttons]))


async def confirm_withdraw(reply: Reply, tournament_id: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    await reply.saving(entries.withdraw(reply.host, tournament_id, reply.user_id, confirmed=True))
    await reply.turn_page(Message(f"You have withdrawn from {wording.title(tournament)}."))


async def ask_to_cancel(reply: Reply, tournament_id: int) -> None:
    organisers_server(reply.interaction)
    tournament = await locking.load(reply.host, tournament_id)
    if not tournament.open:
        raise Refusal(f"{wording.title(tournament)} is already over.")
    if tournament.status == "playing":
        cost = "Its unfinished tables close with no result, and it has no champion."
        cost += " Its league goes on, unless you cancel next month's too." if tournament.league else ""
    else:
        cost = "That ends its league." if tournament.league else "Those who have signed up are told."
    buttons = [
        Button("Cancel it", route(Verb.CALL_OFF, tournament.key), "danger"),
        Button("Keep it", route(Verb.NEVER_MIND)),
    ]
    await reply.show(Message(f"Cancel {wording.title(tournament)}? {cost} It cannot be undone.", [buttons]))


async def confirm_cancel(reply: Reply, tournament_id: int) -> None:
    organisers_server(reply.interaction)
    tournament = await locking.load(reply.host, tournament_id)
    await reply.saving(organising.cancel(reply.host, tournament_id))
    await reply.turn_page(Message(f"{wording.title(tournament)} is cancelled."))


async def show_standings(reply: Reply, tournament_id: int, page: int) -> None:
    await _show(reply, pages.standings(await report.read(reply.host, tournament_id), reply.user_id, page))


async def show_tables(reply: Reply, tournament_id: int, page: int) -> None:
    await _show(reply, pages.tables(await report.read(reply.host, tournament_id), page))


async def show_league(reply: Reply, tournament_id: int, page: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    async with reply.host.db.read() as session:
        table = await leagues.year_of(session, tournament)
    await _show(reply, pages.year(tournament, table, reply.user_id, page))


async def _show(reply: Reply, page: Message) -> None:
    """A DM that holds a match's result is kept."""
    await (reply.show if reply.on_dm_panel else reply.turn_page)(await reply.as_preferred(page))
