"""The announcement of a season's end. It is edited if a void, a ban or an erasure changes the podium."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, groupby

from bot.host.host import Host
from bot.ladder.choices import BoardChoice
from bot.ladder.season_names import drawn_name, season_name
from bot.ladder.wording import games_won, ladder_title, player_count, roster
from bot.ui.job import Job
from bot.ui.message import Art, Button, Message
from bot.ui.roster import Roster
from bot.ui.routes import Verb, route
from bot.ui.text import NAME_LIMIT, escape, shorten
from data.bulletins import Bulletin
from data.ladder.pages import LadderRow
from data.ladder.podiums import Podium, read_podium
from data.ladder.seasons import Season, seasons
from data.ladder.standings import OVERALL, PROVEN_AFTER
from render.kit.lettering import name_label
from render.ladder.podium import Champion, Step, draw_podium
from words import all_of, figure, tr, tr_plural

MOST_NAMED = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NAME_LENGTHS = (NAME_LIMIT, 12, 8)


async def bulletin(host: Host, bulletin: Bulletin) -> Job:
    number = int(bulletin.subject)
    async with host.db.read() as session:
        by_number = {season.number: season for season in await seasons(session, bulletin.guild_id)}
        podium = await read_podium(session, bulletin.guild_id, number)
    return Job(announcement, by_number[number], by_number[number + 1], podium, by_mention=bulletin.nameless)


def announcement(ended: Season, begun: Season, podium: Podium | None, *, by_mention: bool = False) -> Message:
    title = "## 🏆 " + tr("{season} is over", season=escape(season_name(ended)))
    onward = tr("**{season}** has begun, and everyone starts level.", season=escape(season_name(begun)))
    if podium is None:
        # Translators: "its" is the season that has just ended.
        return Message("\n".join([title, tr("Nobody is left on its ladder."), onward]))
    names = roster(chain(podium.places, *podium.champions.values()), by_mention=by_mention)
    steps = [list(places) for _, places in groupby(podium.places, key=lambda place: place.rank)]
    matches = tr_plural("{count} rated match", "{count} rated matches", podium.matches)
    size = f"{player_count(podium.players)} · {matches}"
    champions = podium.champions if len(podium.champions) > 1 else {}  # With one game, the podium says it.
    lines = [title, *(_step_line(step, names) for step in steps)]
    lines += [
        # Translators: Who has the highest rating in that game.
        tr("Best at {game}: {names}", game=ladder_title(game), names=_named(top, names))
        for game, top in champions.items()
    ]
    lines += [f"-# {size}", onward]
    if behind := [place for place in podium.places if place.unproven and not podium.places[0].unproven]:
        lines.append(f"-# {_why_behind(behind, names)}")
    standings = Button(tr("Final standings"), route(Verb.LADDER, BoardChoice(OVERALL, season=ended.number)))
    return Message("\n".join(lines), [[standings]], _art(ended, size, steps, champions, names))


def _why_behind(unproven: Sequence[LadderRow], names: Roster) -> str:
    return tr_plural(
        "{names}: under {count} game played to the end, so placed after those with more.",
        "{names}: under {count} games played to the end, so placed after those with more.",
        PROVEN_AFTER,
        names=_named(unproven, names),
    )


def _step_line(places: Sequence[LadderRow], names: Roster) -> str:
    first, rating = places[0], figure(places[0].rating)
    if len(places) == 1:
        record = [tr("rating {rating}", rating=rating), games_won(first)]
    else:
        # Translators: Said of players who share a place.
        record = [tr("rating {rating} each", rating=rating)]
    return " · ".join([f"{_MEDALS[first.rank]} {_named(places, names)}", *record])


def _named(places: Sequence[LadderRow], names: Roster) -> str:
    return all_of(_at_most([f"**{names[place.user_id]}**" for place in places]))


def _drawn(places: Sequence[LadderRow], names: Roster, length: int = NAME_LIMIT) -> list[str]:
    return _at_most([name_label(shorten(names.drawn[place.user_id], length)) for place in places])


def _at_most(names: list[str]) -> list[str]:
    if len(names) <= MOST_NAMED:
        return names
    kept = MOST_NAMED - 1
    # Translators: ends a list of players, as in "Ann, Bo and 3 others".
    return [*names[:kept], tr_plural("{count} other", "{count} others", len(names) - kept)]


def _art(
    season: Season,
    size: str,
    steps: Sequence[Sequence[LadderRow]],
    champions: Mapping[str, Sequence[LadderRow]],
    names: Roster,
) -> Art:
    drawn = [Step(places[0].rank, _drawn(places, names), figure(places[0].rating)) for places in steps]
    best = [Champion(ladder_title(game), _versions(top, names)) for game, top in champions.items()]
    return Art(partial(draw_podium, drawn_name(season), size, drawn, best))


def _versions(top: Sequence[LadderRow], names: Roster) -> list[str]:
    """Ever shorter ways to say who was best at a game."""
    if len(top) == 1:
        return _drawn(top, names)
    return [*(all_of(_drawn(top, names, length)) for length in _NAME_LENGTHS), player_count(len(top))]
