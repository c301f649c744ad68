"""The announcement of a season's end. It is edited if a void, a ban or an erasure changes the podium."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, groupby

from bot.host.host import Host
from bot.ladder.choices import BoardChoice
from bot.ladder.wording import ladder_title, roster, season_name
from bot.ui.message import Art, Button, Message
from bot.ui.roster import Roster
from bot.ui.routes import Verb, route
from bot.ui.text import counted, escape, listed
from data.bulletins import Bulletin
from data.ladder.pages import LadderRow
from data.ladder.podiums import Podium, read_podium
from data.ladder.seasons import Season, seasons
from data.ladder.standings import OVERALL, PROVEN_AFTER
from render.kit.chart import figure
from render.kit.lettering import legible
from render.ladder.podium import Step, draw_podium

MOST_NAMED = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def bulletin(host: Host, bulletin: Bulletin) -> Message:
    number = int(bulletin.subject)
    async with host.db.read() as session:
        by_number = {season.number: season for season in await seasons(session, bulletin.guild_id)}
        podium = await read_podium(session, bulletin.guild_id, number)
    return announcement(by_number[number], by_number[number + 1], podium, by_mention=bulletin.nameless)


def announcement(ended: Season, begun: Season, podium: Podium | None, *, by_mention: bool = False) -> Message:
    title = f"## 🏆 {escape(season_name(ended))} is over"
    onward = f"**{escape(season_name(begun))}** has begun, and everyone starts level."
    if podium is None:
        return Message(f"{title}\nNobody is left on its ladder.\n{onward}")
    names = roster(chain(podium.places, *podium.champions.values()), by_mention=by_mention)
    steps = [list(places) for _, places in groupby(podium.places, key=lambda place: place.rank)]
    size = f"{counted(podium.players, 'player')} · {counted(podium.matches, 'rated match', 'rated matches')}"
    lines = [title, *(_step_line(step, names) for step in steps)]
    lines += [f"Best at {title}: {_named(top, names)}" for title, top in _champions(podium).items()]
    lines += [f"-# {size}", onward]
    if behind := [place for place in podium.places if place.unproven and not podium.places[0].unproven]:
        lines.append(
            f"-# {_named(behind, names)}: under {PROVEN_AFTER} games played to the end, "
            "so placed after those with more."
        )
    standings = Button("Final standings", route(Verb.LADDER, BoardChoice(OVERALL, season=ended.number)))
    return Message("\n".join(lines), [[standings]], _art(ended, size, steps, _champions(podium), names))


def _champions(podium: Podium) -> dict[str, Sequence[LadderRow]]:
    """By the game's title. If only one was played, the podium has said it all."""
    by_title = {ladder_title(game): top for game, top in podium.champions.items()}
    return by_title if len(by_title) > 1 else {}


def _step_line(places: Sequence[LadderRow], names: Roster) -> str:
    first = places[0]
    record = f" · won {first.wins} of {first.games}" if len(places) == 1 else " each"
    return f"{_MEDALS[first.rank]} {_named(places, names)} · rating {figure(first.rating)}{record}"


def _named(places: Sequence[LadderRow], names: Roster) -> str:
    return listed(_at_most([f"**{names[place.user_id]}**" for place in places]))


def _drawn(places: Sequence[LadderRow], names: Roster) -> list[str]:
    return _at_most([names.drawn[place.user_id] for place in places])


def _at_most(names: list[str]) -> list[str]:
    kept = MOST_NAMED - 1
    return names if len(names) <= MOST_NAMED else [*names[:kept], f"{len(names) - kept} others"]


def _art(
    season: Season,
    size: str,
    steps: Sequence[Sequence[LadderRow]],
    champions: Mapping[str, Sequence[LadderRow]],
    names: Roster,
) -> Art:
    drawn = [Step(places[0].rank, _drawn(places, names), figure(places[0].rating)) for places in steps]
    best = {title: listed(_drawn(top, names)) for title, top in champions.items()}
    title = legible(season_name(season), f"Season {season.number}")
    return Art(partial(draw_podium, title, size, drawn, best))
