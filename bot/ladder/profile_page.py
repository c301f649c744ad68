"""One person's profile in one server: ratings and their chart, records, head-to-head and recent games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from bot.ladder import wording
from bot.ladder.choices import POST, BoardChoice, ProfileChoice
from bot.ladder.recent_games import recent_line
from bot.ladder.season_names import season_name
from bot.ladder.wording import HOW_TO_JOIN, ladder_title
from bot.messages import copies, levels
from bot.messages.tournament_names import full_title
from bot.ui.message import Art, Button, Message, Row
from bot.ui.text import Names, escape
from data.computer_results import LevelRecord
from data.ladder.careers import Career, Ranking, Records, Rivalry
from data.ladder.standings import OVERALL
from data.match_model import Player
from data.punctuality import DAYS, Punctuality
from data.tournament_model import Tournament
from engine.levels import EIGHT_LEVELS, level_number
from render.ladder.progress import draw_progress
from words import figure, headed, ordinal, tr, tr_plural

TITLES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Profile:
    """The facts of a profile, in one game or in all."""

    player: Player
    """Their name is empty if the server has never known them."""
    game: str
    career: Career | None
    has_played: bool
    """Whether they have finished this game here, even if only in channels that may not be shown."""
    turns: Punctuality
    levels: Sequence[LevelRecord]
    titles: Sequence[Tournament]
    """The tournaments that they have won, newest first. As with `levels`, every game's are here."""


def barred(*, own: bool) -> Message:
    if own:
        return Message(tr("An admin has barred you from this server's games, so there is no profile."))
    return Message(tr("An admin has barred this player from this server's games, so there is no profile."))


def page(profile: Profile, viewer_id: int | None, *, postable: bool) -> Message:
    """The profile for one viewer or, with none, for a whole channel."""
    player, game, career = profile.player, profile.game, profile.career
    rivals, own = career.rivalries if career else (), viewer_id == player.id
    names = Names(
        # Translators: stands in for the name of someone unknown, in a heading or as a sentence's subject.
        [player.name or tr("This player"), *(each.name for each in rivals)],
        [player.username, *(each.username for each in rivals)],
    )
    heading, rows = headed(f"### {names[0]}", ladder_title(game)), _controls(profile, viewer_id, postable)
    habits = [
        *_titles([each for each in profile.titles if game in (OVERALL, each.game)]),
        _punctuality(profile.turns),
        *_against_computers([each for each in profile.levels if game in (OVERALL, each.game)]),
    ]
    if career is None or not profile.has_played:
        opening = heading if profile.titles or profile.levels else _nothing_yet(names[0], game, own)
        return Message("\n".join([opening, *habits]), rows)
    lines = [heading, *_ratings(career, own), *habits, *_history(career, game, names.plain[1:])]
    if any(ranking.place.provisional for ranking in career.rankings):
        lines.append(wording.provisional_note())
    return Message("\n".join(lines), rows, _chart(career, names.drawn[0], game))


def _controls(profile: Profile, viewer_id: int | None, postable: bool) -> list[Row]:
    buttons = [Button(tr("Leaderboard"), str(BoardChoice(profile.game)))]
    if postable and profile.has_played:
        buttons.append(copies.button(f"{POST}{ProfileChoice(profile.player.id, profile.game)}"))
    if profile.career and viewer_id is not None:
        return [buttons, wording.game_menu(profile.game, partial(ProfileChoice, profile.player.id))]
    return [buttons]


def _nothing_yet(name: str, game: str, own: bool) -> str:
    if own and game == OVERALL:
        return tr("You haven't finished a game in this server yet. Start one with `/play`.")
    if own:
        return tr(
            "You haven't finished a game of {game} in this server yet. Start one with `/play`.",
            game=ladder_title(game),
        )
    if game == OVERALL:
        return tr("{name} hasn't finished a game in this server yet. Invite them with `/play`.", name=name)
    return tr(
        "{name} hasn't finished a game of {game} in this server yet. Invite them with `/play`.",
        name=name,
        game=ladder_title(game),
    )


def _titles(won: Sequence[Tournament]) -> Iterator[str]:
    latest = " · ".join(f"**{escape(full_title(each))}**" for each in won[:TITLES_SHOWN])
    if len(won) > TITLES_SHOWN:
        yield tr_plural(
            "🏆 Champion of {tournaments} · and {count} more",
            "🏆 Champion of {tournaments} · and {count} more",
            len(won) - TITLES_SHOWN,
            tournaments=latest,
        )
    elif won:
        yield tr("🏆 Champion of {tournaments}", tournaments=latest)


def _punctuality(turns: Punctuality) -> str:
    # Translators: the share of their turns that a player took in time. "New" is too few turns to tell.
    share = tr("On time: **new**") if turns.new else tr("On time: **{percent}%**", percent=turns.percent)
    # Translators: follows "On time: 80%". {days} is 90.
    so_far = tr_plural(
        "({on_time} of {count} turn in {days} days)",
        "({on_time} of {count} turns in {days} days)",
        turns.turns,
        on_time=turns.on_time,
        days=DAYS,
    )
    return f"{share} {so_far}" if turns.turns else share


def _section(title: str) -> str:
    return f"\n**{title}**"


def _against_computers(records: Sequence[LevelRecord]) -> Iterator[str]:
    if records:
        yield _section(tr("Against the computer"))
    for game, group in groupby(records, key=lambda each: each.game):
        played = [each for each in group if each.level in EIGHT_LEVELS]
        if beaten := [each.level for each in played if each.wins]:
            # Translators: {level} reads like "Level 3 (keen)".
            yield tr(
                "{game}, highest beaten: **{level}**", game=ladder_title(game), level=levels.title(beaten[-1])
            )
        else:
            yield tr("{game}: no level beaten yet", game=ladder_title(game))
        by_level = " · ".join(
            # Translators: games won against one level of computer.
            tr(
                "Level {number}: won {wins} of {games}",
                number=level_number(each.level),
                wins=each.wins,
                games=each.games,
            )
            for each in played
        )
        if by_level:
            yield f"-# {by_level}"


def _chart(career: Career, name: str, game: str) -> Art | None:
    for ranking in career.rankings:
        if ranking.game == game:
            return Art(partial(draw_progress, name, ladder_title(game), career.ratings, ranking.place.games))
    return None


def _ratings(career: Career, own: bool) -> Iterator[str]:
    yield f"**{escape(season_name(career.season))}**"
    if not career.rankings:
        unrated = tr("No rating yet.")
        yield f"{unrated} {HOW_TO_JOIN}" if own else unrated
        return
    yield from map(_ranking, career.rankings)
    ratings = career.ratings
    # Translators: how a player's rating has moved. The other blanks are ratings.
    yield tr_plural(
        "Last game: from {first} to {last}, lowest {lowest}, highest {highest}",
        "Last {count} games: from {first} to {last}, lowest {lowest}, highest {highest}",
        len(ratings) - 1,
        first=figure(ratings[0]),
        last=figure(ratings[-1]),
        lowest=figure(min(ratings)),
        highest=figure(max(ratings)),
    )


def _ranking(ranking: Ranking) -> str:
    place = ranking.place
    # Translators: a place in a ranking, such as "2nd of 14".
    rank = tr("{place} of {players}", place=ordinal(place.rank), players=ranking.players)
    rating = headed(ladder_title(ranking.game), f"**{wording.shown_rating(place)}**")
    return " · ".join([rating, rank, wording.games_won(place)])


def _history(career: Career, game: str, rivals: Sequence[str]) -> Iterator[str]:
    if career.records.games:
        yield "\n" + tr("**Records** (rated games, all seasons)")
        yield from _records(career.records)
    if career.rivalries:
        # Translators: Heads a player's results against each rival.
        yield _section(tr("Head to head"))
        yield from map(_rivalry, career.rivalries, rivals)
    if career.recent:
        yield _section(tr("Recent games"))
        yield from (recent_line(each, titled=game == OVERALL) for each in career.recent)
        yield "-# " + tr("Watch one again with `/replay` and its match number.")


def _records(records: Records) -> Iterator[str]:
    percent = round(records.wins / records.games * 100)
    # Translators: a player's record. {wins} and {games} are numbers of games.
    won = tr("Won {wins} of {games} ({percent}%)", wins=records.wins, games=records.games, percent=percent)
    # Translators: a player's longest run of wins.
    streak = tr_plural("{count} in a row at best", "{count} in a row at best", records.longest_streak)
    yield f"{won} · {streak}" if records.longest_streak > 1 else won
    yield tr("Highest rating: {rating}", rating=figure(records.peak_rating))
    for best in records.best_scores:
        game, score = ladder_title(best.game), figure(best.score)
        if best.match_id:
            yield tr(
                "Best score in {game}: {score} (match {number})", game=game, score=score, number=best.match_id
            )
        else:
            yield tr("Best score in {game}: {score}", game=game, score=score)


def _rivalry(rivalry: Rivalry, name: str) -> str:
    record = {"name": escape(name), "ahead": rivalry.ahead, "behind": rivalry.behind}
    if rivalry.level:
        # Translators: how many times a player finished ahead of a rival, behind them, and tied with them.
        return tr(
            "Against {name}: ahead {ahead}, behind {behind}, level {tied}", tied=rivalry.level, **record
        )
    # Translators: how many times a player finished ahead of a rival, and behind them.
    return tr("Against {name}: ahead {ahead}, behind {behind}", **record)
