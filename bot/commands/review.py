"""Review: where any player of a finished match could have done better."""

from bot.commands import sharing
from bot.commands.reply import Reply
from bot.host import views
from bot.host.match_view import MatchView, no_game
from bot.host.workers import Urgency
from bot.messages import reviews
from bot.refusal import Refusal
from bot.ui.job import Job
from words import tr


async def review(reply: Reply, match_id: int) -> None:
    """Show a player their own review, and ask anyone else whose they want."""
    view = await _finished(reply, match_id)
    seat = view.match.last_seat_of(reply.user_id)
    if seat is None:
        await reply.show(Job(reviews.whose, view))
    else:
        await review_of(reply, match_id, seat)


async def review_of(reply: Reply, match_id: int, seat: int) -> None:
    view = await _finished(reply, match_id)
    await reply.show_meanwhile(Job(reviews.working))
    record, postable = await views.record_of(reply.host, match_id), await sharing.possible_for(reply, view)
    pages = Job(reviews.review, view, record, seat, reply.user_id, postable=postable)
    await reply.show(await reply.as_preferred(pages), Urgency.LONG_ANSWER)


async def post_review(reply: Reply, match_id: int, seat: int, page: int) -> None:
    view = await _finished(reply, match_id)
    copy = Job(reviews.public_copy, view, await views.record_of(reply.host, match_id), seat, page)
    subject = f"review {match_id} {seat} {page}"  # not shown
    await sharing.post_match(reply, view, subject, copy, Urgency.LONG_ANSWER)


async def _finished(reply: Reply, match_id: int) -> MatchView:
    """The match's view. Refuses a match that is still open, since a review shows what a seat held."""
    view = await views.view_of(reply.host, match_id)
    if view.match.open:
        raise Refusal(
            tr("There is no advice while a match is being played: press **Review** when it is over.")
        )
    if view.rules is None:
        raise no_game(view.match)
    return view
