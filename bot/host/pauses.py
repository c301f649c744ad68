"""Pausing a match: by agreement of all its people, or by an admin."""

from bot.host import endings, flow
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.match_view import require_live, require_seat
from bot.refusal import Refusal
from data.letters import News
from data.match_model import Pause
from words import tr


async def vote(host: Host, match_id: int, user_id: int, *, in_favour: bool) -> None:
    async with edit(host, match_id) as loaded:
        require_live(loaded.match)
        match, seat = loaded.match, require_seat(loaded.match, user_id)
        if not match.table_rules.pause_by_vote:
            raise Refusal(
                tr("Other tables wait for this one, so only an admin can pause it. Try `/holiday`.")
            )
        if match.pause:
            raise Refusal(tr("This match is already paused. Resume it under **More**, below the board."))
        votes = set(loaded.match.standing_votes(loaded.clock.now()))
        match.pause_votes = sorted(votes | {seat} if in_favour else votes - {seat})
        asking = in_favour and not match.pause_asked_lately(loaded.clock.now())
        if asking:
            match.pause_asked_at = loaded.clock.now()
        count_votes(loaded)
        if asking and not match.pause:
            loaded.tell("pause_asked", seat)
            for other in loaded.people.keys() - {seat}:
                loaded.send(other, loaded.notice("pause_asked", seat))


def count_votes(loaded: LoadedMatch) -> None:
    votes = loaded.match.standing_votes(loaded.clock.now())
    if loaded.match.status == "live" and votes and loaded.people.keys() <= set(votes):
        pause(loaded, by_admin=False)


def pause(loaded: LoadedMatch, *, by_admin: bool) -> None:
    match = loaded.match
    match.pause = Pause(match.pause.since if match.pause else loaded.clock.now(), by_admin)
    match.pause_votes, match.pause_asked_at = [], None
    loaded.tell("admin_paused" if by_admin else "paused")


async def resume_by_player(host: Host, match_id: int, user_id: int) -> None:
    async with edit(host, match_id) as loaded:
        require_live(loaded.match)
        seat, paused = require_seat(loaded.match, user_id), loaded.match.pause
        if paused is None:
            raise Refusal(tr("This match is not paused: press **My turn** to play."))
        if paused.by_admin:
            raise Refusal(tr("An admin paused this match, so ask one to use `/admin resume`."))
        resume(loaded, "resumed", seat)


def resume(loaded: LoadedMatch, news: News, seat: int | None = None) -> None:
    """End a pause. Everyone gets the whole limit afresh, since they were not watching the clock."""
    match = loaded.match
    if not loaded.people:
        endings.close(loaded, "deserted")
        return
    if match.pause and match.hurry_at is not None:
        match.hurry_at += loaded.clock.now() - match.pause.since
    match.pause = None
    loaded.tell(news, seat)
    flow.restart_clock(loaded)
    flow.prompt_again(loaded)
