"""Review: where any player of a finished match could have done better."""

from bot.commands import sharing
from bot.commands.reply import Reply
from bot.host import languages, views
from bot.host.match_view import MatchView, no_game
from bot.messages import reviews
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.message import Message
from words import language, tr

MOST_AT_ONCE = 4
"""Reviews are worked out one at a time, so this many keep the last reader waiting for about ten seconds."""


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
    found, postable = await _pages(reply, view, seat, language()), await sharing.possible_for(reply, view)
    pages = Job(reviews.review, view, found, seat, reply.user_id, postable=postable)
    await reply.show(await reply.as_preferred(pages), "unhurried")


async def post_review(reply: Reply, match_id: int, seat: int, page: int) -> None:
    view = await _finished(reply, match_id)
    found = await _pages(reply, view, seat, await languages.of_server(reply.host, reply.guild_id))
    copy = Job(reviews.public_copy, view, reviews.page_of(found, page), seat)
    await sharing.post_match(reply, view, f"review {match_id} {seat} {page}", copy, "unhurried")  # not shown


async def _pages(reply: Reply, view: MatchView, seat: int, code: str) -> list[Message]:
    record, reviewer = await views.record_of(reply.host, view.match.id), reply.host.reviewer
    if reviewer.unfinished >= MOST_AT_ONCE:
        raise Refusal(tr("The bot is busy with other reviews: try again in a few seconds."))
    return await reviewer.run(Job(reviews.pages, view, record, seat).in_language(code).messages)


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
