"""A page of a server's leaderboard, in text and as a picture, with the ways to other pages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.games.registry import offered
from bot.host.host import Host
from bot.ladder.choices import POST, BoardChoice, ProfileChoice
from bot.ladder.wording import (
    HOW_TO_JOIN,
    PROVISIONAL_NOTE,
    game_menu,
    ladder_key,
    ladder_title,
    roster,
    season_name,
    shown_rating,
)
from bot.messages import copies
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Art, Button, Entry, Menu, Message, Row
from bot.ui.roster import Roster
from bot.ui.routes import Verb, route
from bot.ui.text import counted, escape, listed, ordinal, quote
from data.bulletins import Bulletin
from data.database import Database
from data.ladder.pages import LadderRow, Page, read_page
from data.ladder.seasons import Season, seasons
from data.ladder.standings import find_ladder
from render.kit.chart import figure
from render.kit.lettering import legible
from render.ladder.leaderboard import PictureRow, draw_leaderboard

_SORTS = {"rating": "rating", "wins": "wins", "best": "best score"}
_HEADINGS = ("Rating", "Games", "Wins", "Best")
_FIRST_SEASON = Season(1, "Season 1", 0)


async def leaderboard(
    db: Database,
    guild_id: int,
    viewer_id: int | None,
    *,
    game: str | None,
    sort: str = "rating",
    season: int | None = None,
    page: int = 0,
    postable: bool = False,
    by_mention: bool = False,
) -> Message:
    """`game` None is the overall ladder, and `season` None the present one. Pages count from 0.

    With no viewer it is worded for a whole channel.
    """
    key = ladder_key(game)
    if sort not in _SORTS:
        raise Refusal(
            f"The ladder can't be sorted by {quote(sort)}. Choose {listed([*_SORTS.values()], 'or')}."
        )
    async with db.read() as session:
        every = await seasons(session, guild_id) or [_FIRST_SEASON]
        chosen = _choose_season(every, season)
        ladder = await find_ladder(session, guild_id, chosen.number, key)
        found = await read_page(session, ladder, sort, page, viewer_id or 0) if ladder else Page()
    names = roster([*found.places, *filter(None, [found.own])], by_mention=by_mention)
    here = BoardChoice(key, sort, chosen.number, found.number)
    text = _text(here, chosen, found, names, over=chosen != every[0], public=viewer_id is None)
    rows: list[Row] = [[Button("Open the leaderboard", str(here))]]
    if viewer_id is not None:
        rows = _controls(here, every, found, names, postable)
    return Message(text, rows, _art(here, chosen, found, names) if found.places else None)


async def bulletin(host: Host, bulletin: Bulletin) -> Message | None:
    """The post that an admin keeps. Its first line is its own, since a resend looks for it by that."""
    if bulletin.subject and bulletin.subject not in offered():
        return None
    page = await leaderboard(
        host.db, bulletin.guild_id, None, game=bulletin.subject or None, by_mention=bulletin.nameless
    )
    title, _, ladder = page.text.partition("\n")
    return replace(page, text=f"{title} (live)\n{ladder}").routed(route(Verb.LADDER, ""))


async def season_entries(db: Database, guild_id: int) -> list[Entry]:
    """Every season, the present one first. An entry's choice is the season's number, as "#2"."""
    async with db.read() as session:
        every = await seasons(session, guild_id)
    return [_season_entry(season, every, f"#{season.number}") for season in every]


def _choose_season(every: Sequence[Season], number: int | None) -> Season:
    for season in every:
        if number in (None, season.number):
            return season
    known = f"Choose one from 1 to {len(every)}." if len(every) > 1 else "It is still in its first."
    raise Refusal(f"This server has no season {number}. {known}")


def _season_entry(season: Season, every: Sequence[Season], choice: str) -> Entry:
    began = datetime.fromtimestamp(season.started_at, UTC)
    label = season_name(season) + (" (now)" if season == every[0] else "")
    return Entry(label, choice, f"Season {season.number}, from {began.day} {began:%B %Y}")


def _runs(page: Page) -> list[Sequence[LadderRow]]:
    """The page, with the viewer's row above or below it if it belongs to another."""
    if page.own is None or page.own_page == page.number:
        return [page.places]
    return [[page.own], page.places] if page.own_page < page.number else [page.places, [page.own]]


def _scope(here: BoardChoice, page: Page) -> str:
    paging = f" · page {page.number + 1} of {page.last + 1}" if page.last else ""
    return f"by {_SORTS[here.sort]}{paging}"


def _text(here: BoardChoice, season: Season, page: Page, names: Roster, over: bool, public: bool) -> str:
    title = f"### 🏆 Leaderboard: {ladder_title(here.game)}"
    when = f"**{escape(season_name(season))}**{' (ended)' if over else ''}"
    if not page.places:
        empty = (
            "Nobody was rated here that season." if over else f"Nobody is on this ladder yet. {HOW_TO_JOIN}"
        )
        return f"{title}\n{when}\n{empty}"
    runs = _runs(page)
    lines = [
        title,
        f"{when} · {counted(page.players, 'player')} · {_scope(here, page)}",
        "\n…\n".join(
            "\n".join(_line(place, names, here.sort, place == page.own) for place in run) for run in runs
        ),
    ]
    if page.own is None and not public:
        lines.append(
            "You had no rating here that season." if over else f"You aren't on it yet. {HOW_TO_JOIN}"
        )
    if any(place.provisional for run in runs for place in run):
        lines.append(PROVISIONAL_NOTE)
    return "\n".join(lines)


def _figures(place: LadderRow) -> dict[str, str]:
    return {
        "rating": f"rating {shown_rating(place)}",
        "games": counted(place.games, "game"),
        "wins": counted(place.wins, "win"),
        "best": "no score" if place.best is None else f"best {figure(place.best)}",
    }


def _line(place: LadderRow, names: Roster, sort: str, own: bool) -> str:
    # A line that began "1." would be a list to Discord, which renumbers shared ranks.
    name = names[place.user_id]
    figures = (f"**{words}**" if column == sort else words for column, words in _figures(place).items())
    return f"`{ordinal(place.rank)}` {f'**{name} (you)**' if own else name} · {' · '.join(figures)}"


def _art(here: BoardChoice, season: Season, page: Page, names: Roster) -> Art:
    runs, title, scope = _runs(page), ladder_title(here.game), _scope(here, page)
    told = (
        f"{ordinal(place.rank)} {names.drawn[place.user_id]}{' (you)' * (place == page.own)}, "
        f"{_figures(place)[here.sort]}"
        for run in runs
        for place in run
    )
    alt = f"Leaderboard: {title}, {season_name(season)}, {scope}. {'; '.join(told)}."
    subtitle = f"{legible(season_name(season), f'Season {season.number}')} · {scope}"
    rows = [[_picture_row(place, names, place == page.own) for place in run] for run in runs]
    lead = _HEADINGS.index(here.sort.capitalize())
    return Art(partial(draw_leaderboard, title, subtitle, _HEADINGS, lead, rows, alt))


def _picture_row(place: LadderRow, names: Roster, own: bool) -> PictureRow:
    best = "–" if place.best is None else figure(place.best)
    return PictureRow(
        place.rank,
        names.drawn[place.user_id],
        (figure(place.rating), str(place.games), str(place.wins), best),
        own,
        place.provisional,
    )


def _controls(
    here: BoardChoice, every: Sequence[Season], page: Page, names: Roster, postable: bool
) -> list[Row]:
    top = here._replace(page=0)
    rows: list[Row] = [_pager(here, page)] if page.last else []
    if page.places:
        others = [sort for sort in _SORTS if sort != here.sort]
        sorts = [Button(f"By {_SORTS[sort]}", str(top._replace(sort=sort))) for sort in others]
        rows.append([*sorts, copies.button(f"{POST}{here}")] if postable else sorts)
    rows.append(game_menu(here.game, lambda key: top._replace(game=key)))
    if len(every) > 1:
        rows.append(_season_menu(top, every))
    if page.places:
        places = [place for run in _runs(page) for place in run]
        rows.append(Menu("Open a profile", [_profile_entry(place, names, here.game) for place in places]))
    return rows


def _pager(here: BoardChoice, page: Page) -> list[Button]:
    # One button for each page, since Discord refuses two with the same choice; the later label wins.
    labels = {0: "First", page.last: "Last"}
    if page.own:
        labels[page.own_page] = "My place"
    labels |= {page.number - 1: "Previous", page.number + 1: "Next"}
    return [
        Button(label, str(here._replace(page=number)), "primary" if label == "Next" else "plain")
        for number, label in sorted(labels.items())
        if 0 <= number <= page.last and number != page.number
    ]


def _season_menu(top: BoardChoice, every: Sequence[Season]) -> Menu:
    """The present season and those nearest to the one shown, so that any can be reached."""
    others = [season for season in every if season.number != top.season]
    others.sort(key=lambda season: (season != every[0], abs(season.number - top.season)))
    nearest = sorted(others[:MAX_ENTRIES], reverse=True)
    entries = [_season_entry(season, every, str(top._replace(season=season.number))) for season in nearest]
    return Menu("Change season", entries)


def _profile_entry(place: LadderRow, names: Roster, game: str) -> Entry:
    return Entry(names.plain[place.user_id], str(ProfileChoice(place.user_id, game)), ordinal(place.rank))
