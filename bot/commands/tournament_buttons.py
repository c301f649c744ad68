"""A tournament's buttons, wherever they are shown."""

from bot.commands import membership
from bot.commands.admission import organisers_server
from bot.commands.reply import Reply
from bot.games.fitting import sentences
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.tournaments import entries, leagues, locking, organising, pages, questions, report, wording
from bot.ui.job import Job
from bot.ui.message import Message
from data.tournament_model import Tournament
from words import tr


async def sign_up(reply: Reply, tournament_id: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    await membership.taking_a_seat(reply.interaction, tournament.guild_id)
    await reply.saving(entries.sign_up(reply.host, tournament_id, reply.user_id))
    starts = timestamp(reply.host.clock.to_wall(tournament.closes_at))
    await reply.say(
        # Translators: {when} reads like "in 3 days".
        tr(
            "You are in {tournament}. It starts {when} at the latest, and your tables come to you by DM.",
            tournament=wording.title(tournament),
            when=starts,
        )
    )


async def withdraw(reply: Reply, tournament_id: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    if await entries.withdraw(reply.host, tournament_id, reply.user_id, confirmed=False):
        # Translators: "Sign up" is a button's label.
        await reply.say(sentences(_withdrawn(tournament), tr("**Sign up** puts you back.")))
    else:
        await reply.show(Job(questions.withdraw, tournament))


async def confirm_withdraw(reply: Reply, tournament_id: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    await reply.saving(entries.withdraw(reply.host, tournament_id, reply.user_id, confirmed=True))
    await reply.turn_page(Job(Message, _withdrawn(tournament)))


def _withdrawn(tournament: Tournament) -> str:
    return tr("You have withdrawn from {tournament}.", tournament=wording.title(tournament))


async def ask_to_cancel(reply: Reply, tournament_id: int) -> None:
    organisers_server(reply.interaction)
    tournament = await locking.load(reply.host, tournament_id)
    if not tournament.open:
        raise Refusal(wording.already_over(tournament))
    await reply.show(Job(questions.cancel, tournament))


async def confirm_cancel(reply: Reply, tournament_id: int) -> None:
    organisers_server(reply.interaction)
    tournament = await locking.load(reply.host, tournament_id)
    await reply.saving(organising.cancel(reply.host, tournament_id))
    await reply.turn_page(
        Job(Message, tr("{tournament} is cancelled.", tournament=wording.title(tournament)))
    )


async def show_standings(reply: Reply, tournament_id: int, page: int) -> None:
    await _show(
        reply, Job(pages.standings, await report.read(reply.host, tournament_id), reply.user_id, page)
    )


async def show_tables(reply: Reply, tournament_id: int, page: int) -> None:
    await _show(reply, Job(pages.tables, await report.read(reply.host, tournament_id), page))


async def show_league(reply: Reply, tournament_id: int, page: int) -> None:
    tournament = await locking.load(reply.host, tournament_id)
    async with reply.host.db.read() as session:
        table = await leagues.year_of(session, tournament)
    await _show(reply, Job(pages.year, tournament, table, reply.user_id, page))


async def _show(reply: Reply, page: Job) -> None:
    """Turn to the page or, if it was asked for from a DM with a match's result, send it below that."""
    await (reply.show if reply.on_dm_panel else reply.turn_page)(await reply.as_preferred(page))
