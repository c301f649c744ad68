"""A tournament's buttons, wherever they are shown."""

from bot.commands import membership
from bot.commands.admission import organisers_server
from bot.commands.reply import Reply
from bot.games.fitting import sentences
from bot.messages.wording import timestamp
from bot.refusal import Refusal
from bot.tournaments import entries, leagues, locking, organising, pages, report, wording
from bot.ui.job import Job
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from data.tournament_model import Tournament
from words import tr, tr_context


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
        await reply.show(Job(_withdraw_question, tournament))


def _withdraw_question(tournament: Tournament) -> Message:
    if tournament.final:
        cost = tr("If you are in the final, that resigns it.")
    else:
        cost = tr(
            "That resigns your unfinished tables, and any seat of yours in the final goes to the next "
            "player. You keep the points that you have. It cannot be undone."
        )
    buttons = [
        Button(wording.withdraw_label(), route(Verb.WITHDRAW_CONFIRMED, tournament.key), "danger"),
        Button(tr("Keep playing"), route(Verb.NEVER_MIND)),
    ]
    question = tr("Withdraw from {tournament}?", tournament=wording.title(tournament))
    return Message(f"{question} {cost}", [buttons])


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
    await reply.show(Job(_cancel_question, tournament))


def _cancel_question(tournament: Tournament) -> Message:
    if tournament.status == "playing":
        cost = sentences(
            # Translators: of a tournament, if it is cancelled.
            tr("Its unfinished tables close with no result, and it has no champion."),
            # Translators: of a monthly tournament, if it is cancelled.
            tr("Its league goes on, unless you cancel next month's too.") if tournament.league else "",
        )
    else:
        # Translators: what cancelling a tournament does.
        cost = tr("That ends its league.") if tournament.league else tr("Those who have signed up are told.")
    buttons = [
        Button(tr_context("a tournament", "Cancel it"), route(Verb.CALL_OFF, tournament.key), "danger"),
        Button(tr_context("a tournament", "Keep it"), route(Verb.NEVER_MIND)),
    ]
    question = tr("Cancel {tournament}?", tournament=wording.title(tournament))
    return Message(sentences(question, cost, tr("It cannot be undone.")), [buttons])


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
