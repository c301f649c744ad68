"""Review: where any player of a finished match could have done better."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands import sharing
from bot.commands.replay import in_replay_slot
from bot.commands.reply import Reply
from bot.host import views
from bot.host.match_view import MatchView
from bot.messages import copies, replays, reviews, wording
from bot.refusal import Refusal
from bot.ui.job import unconverted
from bot.ui.message import Message, Row
from bot.ui.routes import Verb, route
from engine.contract import IllegalAction

_OUT_OF_DATE = "That review has changed since: press **Review** again."


async def review(reply: Reply, match_id: int) -> None:
    """A player gets their own at once, and anyone else is asked whose."""
    view = await _over(reply, match_id)
    seat = view.match.last_seat_of(reply.user_id)
    if seat is None:
        await reply.show(reviews.whose(view))
    else:
        await review_of(reply, match_id, seat)


async def review_of(reply: Reply, match_id: int, seat: int) -> None:
    view = await _over(reply, match_id)
    pages = await _pages(reply, view, seat)
    framed = reviews.for_player if view.match.last_seat_of(reply.user_id) == seat else reviews.for_onlooker
    postable = await sharing.possible_for(reply, view)
    for number, page in enumerate(pages):
        rows: list[Row] = (
            [[copies.button(route(Verb.POST_REVIEW, view.match.key, seat, number))]] if postable else []
        )
        if number == len(pages) - 1:
            rows.append(reviews.others(view, seat))
        await reply.show(await reply.as_preferred(replace(framed(view, seat, page), rows=rows)))


async def post_review(reply: Reply, match_id: int, seat: int, page: int) -> None:
    view = await _over(reply, match_id)

    async def write() -> Message:
        pages = await _pages(reply, view, seat)
        if page not in range(len(pages)):
            raise Refusal(_OUT_OF_DATE)
        return replace(reviews.for_onlooker(view, seat, pages[page]), rows=[replays.ways_in(view)])

    await sharing.post_match(reply, view, f"review {match_id} {seat} {page}", unconverted(await write()))


async def _over(reply: Reply, match_id: int) -> MatchView:
    """A review shows what a seat held, so every way to one passes here."""
    view = await views.view_of(reply.host, match_id)
    if view.match.open:
        raise Refusal("There is no advice while a match is being played: press **Review** when it is over.")
    return view


async def _pages(reply: Reply, view: MatchView, seat: int) -> Sequence[Message]:
    if seat not in range(len(view.match.seats)):
        raise Refusal(_OUT_OF_DATE)
    presenter, record = wording.presenter(view), await views.record_of(reply.host, view.match.id)
    try:
        return await in_replay_slot(reply, lambda: presenter.review(record, seat)) or [reviews.NO_REGRETS]
    except IllegalAction:
        raise Refusal(
            "A rule has been corrected since this match, so it has no review: press **Replay**."
        ) from None
