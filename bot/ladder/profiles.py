"""One person's profile in one server: ratings and their chart, records, head-to-head and recent games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.ladder.choices import POST, BoardChoice, ProfileChoice
from bot.ladder.wording import (
    HOW_TO_JOIN,
    PROVISIONAL_NOTE,
    game_menu,
    ladder_key,
    ladder_title,
    season_name,
    shown_rating,
)
from bot.messages import copies
from bot.ui.message import Art, Button, Message, Row
from bot.ui.text import Names, counted, escape, ordinal
from data import bans, computer_results, memberships, punctuality, tournaments
from data.computer_results import LevelRecord
from data.database import Database
from data.ladder.careers import Career, Ranking, RecentGame, Records, Rivalry, read_career
from data.ladder.standings import OVERALL
from data.punctuality import Punctuality
from render.kit.chart import figure
from render.ladder.progress import draw_progress

TITLES_SHOWN = 3


async def profile(
    db: Database,
    guild_id: int,
    viewer_id: int | None,
    user_id: int,
    name: str,
    *,
    game: str | None = None,
    now: float = 0.0,
    postable: bool = False,
    may_show: Callable[[int], bool] = lambda channel_id: True,
) -> Message:
    """An empty `name` stands for the one under which the server last knew them.

    With no viewer it is worded for a whole channel. It names matches only from channels that it `may_show`.
    """
    key, own = ladder_key(game), viewer_id == user_id
    async with db.read() as session:
        if await bans.is_banned(session, guild_id, user_id):
            who = "you" if own else "this player"
            return Message(f"An admin has barred {who} from this server's games, so there is no profile.")
        member = await memberships.load(session, user_id, guild_id)
        career = await read_career(session, guild_id, user_id, key)
        turns = await punctuality.of(session, guild_id, user_id, now)
        levels = await computer_results.of(session, user_id, guild_id, private=own)
        titles = await tournaments.won_by(session, guild_id, user_id)
    habits = [
        *_titles([each.title for each in titles if key in (OVERALL, each.game)]),
        *_punctuality(turns),
        *_against_computers([each for each in levels if key in (OVERALL, each.game)]),
    ]
    rivals = career.rivalries if career else ()
    names = Names(
        [name or (member.name if member else "This player"), *(each.name for each in rivals)],
        [member.username if member else "", *(each.username for each in rivals)],
    )
    name = names.plain[0]
    buttons = [Button("Leaderboard", str(BoardChoice(key)))]
    if postable and career and career.recent:
        buttons.append(copies.button(f"{POST}{ProfileChoice(user_id, key)}"))
    rows: list[Row] = [buttons]
    if career and viewer_id is not None:
        rows.append(game_menu(key, partial(ProfileChoice, user_id)))
    if career is None or not career.recent:
        opening = (
            f"### {escape(name)}: {ladder_title(key)}" if titles or levels else _nothing_yet(name, key, own)
        )
        return Message("\n".join([opening, *habits]), rows)
    lines = [
        f"### {escape(name)}: {ladder_title(key)}",
        *_ratings(career, own),
        *habits,
        *_history(_without_hidden(career, may_show), key, names.plain[1:]),
    ]
    if any(ranking.place.provisional for ranking in career.rankings):
        lines.append(PROVISIONAL_NOTE)
    return Message("\n".join(lines), rows, _chart(career, names.drawn[0], key))


def _nothing_yet(name: str, key: str, own: bool) -> str:
    game = "a game" if key == OVERALL else f"a game of {ladder_title(key)}"
    if own:
        return f"You haven't finished {game} in this server yet. Start one with `/play`."
    return f"{escape(name)} hasn't finished {game} in this server yet. Invite them with `/play`."


def _titles(won: Sequence[str]) -> Iterator[str]:
    if won:
        earlier = f" · and {len(won) - TITLES_SHOWN} more" if len(won) > TITLES_SHOWN else ""
        yield f"🏆 Champion of {' · '.join(f'**{escape(title)}**' for title in won[:TITLES_SHOWN])}{earlier}"


def _punctuality(turns: Punctuality) -> Iterator[str]:
    share = "new" if turns.new else f"{turns.percent}%"
    so_far = f" ({turns.on_time} of {counted(turns.turns, 'turn')} in {punctuality.DAYS} days)"
    yield f"On time: **{share}**{so_far if turns.turns else ''}"


def _against_computers(records: Sequence[LevelRecord]) -> Iterator[str]:
    if records:
        yield "\n**Against the computer**"
    for game, levels in groupby(records, key=lambda each: each.game):
        told = (f"{each.level} {each.wins} of {each.games}" for each in levels)
        yield f"{ladder_title(game)}, won: {' · '.join(told)}"


def _chart(career: Career, name: str, key: str) -> Art | None:
    for ranking in career.rankings:
        if ranking.game == key:
            return Art(partial(draw_progress, name, ladder_title(key), career.ratings, ranking.place.games))
    return None


def _ratings(career: Career, own: bool) -> Iterator[str]:
    yield f"**{escape(season_name(career.season))}**"
    if not career.rankings:
        yield f"No rating yet. {HOW_TO_JOIN}" if own else "No rating yet."
        return
    yield from map(_ranking, career.rankings)
    ratings = career.ratings
    span = "game" if len(ratings) == 2 else f"{len(ratings) - 1} games"
    yield (
        f"Last {span}: from {figure(ratings[0])} to {figure(ratings[-1])}, "
        f"lowest {figure(min(ratings))}, highest {figure(max(ratings))}"
    )


def _ranking(ranking: Ranking) -> str:
    place = ranking.place
    return (
        f"{ladder_title(ranking.game)}: **{shown_rating(place)}** · "
        f"{ordinal(place.rank)} of {ranking.players} · "
        f"won {place.wins} of {place.games}"
    )


def _without_hidden(career: Career, may_show: Callable[[int], bool]) -> Career:
    """A best score is on the leaderboard anyway, so it loses only its match's number."""
    best = [
        each if may_show(each.channel_id) else each._replace(match_id=0)
        for each in career.records.best_scores
    ]
    recent = [game for game in career.recent if may_show(game.channel_id)]
    return replace(career, records=career.records._replace(best_scores=best), recent=recent)


def _history(career: Career, key: str, rivals: Sequence[str]) -> Iterator[str]:
    if career.records.games:
        yield "\n**Records** (rated games, all seasons)"
        yield from _records(career.records)
    if career.rivalries:
        yield "\n**Head to head**"
        yield from map(_rivalry, career.rivalries, rivals)
    if career.recent:
        yield "\n**Recent games**"
        yield from (_recent(game, titled=key == OVERALL) for game in career.recent)
        yield "-# Watch one again with `/replay` and its match number."


def _records(records: Records) -> Iterator[str]:
    streak = f" · {records.longest_streak} in a row at best" if records.longest_streak > 1 else ""
    yield f"Won {records.wins} of {records.games} ({records.wins / records.games:.0%}){streak}"
    yield f"Highest rating: {figure(records.peak_rating)}"
    for best in records.best_scores:
        where = f" (match {best.match_id})" if best.match_id else ""
        yield f"Best score in {ladder_title(best.game)}: {figure(best.score)}{where}"


def _rivalry(rivalry: Rivalry, name: str) -> str:
    level = f", level {rivalry.level}" if rivalry.level else ""
    return f"Against {escape(name)}: ahead {rivalry.ahead}, behind {rivalry.behind}{level}"


def _recent(game: RecentGame, titled: bool) -> str:
    if game.change is not None:
        stake = (
            f"rating {'+' * (game.change > 0)}{figure(game.change)}" if game.change else "rating unchanged"
        )
    elif game.rank is None:
        stake = "unrated, in a seat taken over"
    else:
        stake = "unrated, with the computer" if game.computers else "unrated"
    title = [ladder_title(game.game)] if titled else []
    return " · ".join(
        [f"`Match {game.match_id}`", *title, _finish(game), stake, f"<t:{int(game.ended_at)}:R>"]
    )


def _finish(game: RecentGame) -> str:
    if game.abandoned:
        return "left the game"
    points = counted(abs(game.score), "point")
    points = f"−{points}" if game.score < 0 else points
    if game.place == 1:
        return f"**{'shared the win' if game.sharers else 'won'}** with {points}"
    finish = f"{'joint ' * bool(game.sharers)}{ordinal(game.place)} of {game.seats} with {points}"
    if game.rank in (None, game.place):
        return finish
    return f"{finish}, and {ordinal(game.rank or 0)} of those who started"
