"""A page of a server's leaderboard, in text and as a picture, with the ways to other pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.games.fitting import lines, sentences
from bot.ladder import wording
from bot.ladder.choices import POST, BoardChoice, ProfileChoice
from bot.ladder.season_names import drawn_name, numbered, season_entry, season_name
from bot.ladder.wording import HOW_TO_JOIN, ladder_title
from bot.messages import copies
from bot.ui.message import MAX_ENTRIES, Art, Button, Entry, Menu, Message, Row
from bot.ui.roster import Roster
from bot.ui.text import escape
from data.ladder.pages import SORTS, LadderRow, Page
from data.ladder.seasons import Season
from render.ladder.leaderboard import PictureRow, draw_leaderboard
from words import Phrase, figure, ordinal, tr, tr_context, tr_plural

_ORDERS = {
    "rating": Phrase.in_context("how a leaderboard is sorted", "by rating"),
    "wins": Phrase.in_context("how a leaderboard is sorted", "by wins"),
    "best": Phrase.in_context("how a leaderboard is sorted", "by best score"),
}
_SORT_BUTTONS = {
    "rating": Phrase.in_context("a button that sorts a leaderboard", "By rating"),
    "wins": Phrase.in_context("a button that sorts a leaderboard", "By wins"),
    "best": Phrase.in_context("a button that sorts a leaderboard", "By best score"),
}
_HEADINGS = {
    "rating": Phrase.in_context("a narrow column's heading", "Rating"),
    # Translators: how many games someone has played.
    "games": Phrase.in_context("a narrow column's heading", "Games"),
    "wins": Phrase.in_context("a narrow column's heading", "Wins"),
    # Translators: someone's best score.
    "best": Phrase.in_context("a narrow column's heading", "Best"),
}


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """The facts of one page of a leaderboard."""

    game: str
    sort: str
    season: Season
    seasons: Sequence[Season]
    """All of the server's seasons, the present one first."""
    page: Page

    @property
    def here(self) -> BoardChoice:
        """The choice that opens this page."""
        return BoardChoice(self.game, self.sort, self.season.number, self.page.number)

    @property
    def over(self) -> bool:
        return self.season != self.seasons[0]

    @property
    def runs(self) -> list[Sequence[LadderRow]]:
        """The page's rows, with the viewer's row above or below them if it belongs to another page."""
        page = self.page
        if page.own is None or page.own_page == page.number:
            return [page.places]
        return [[page.own], page.places] if page.own_page < page.number else [page.places, [page.own]]

    @property
    def places(self) -> list[LadderRow]:
        """Every row that is shown, the viewer's included."""
        return [place for run in self.runs for place in run]


def private(board: Leaderboard, *, postable: bool) -> Message:
    """The page for one viewer, with every way to another."""
    names = _names(board)
    text = _text(board, _title(board, live=False), names, _why_not_listed(board))
    return Message(text, _controls(board, names, postable), _art(board, names))


def public(board: Leaderboard, *, live: bool = False, by_mention: bool = False) -> Message:
    """The page for a whole channel. A `live` one has its own first line, by which a resend looks for it."""
    names = _names(board, by_mention)
    button = Button(tr("Open the leaderboard"), str(board.here))
    return Message(_text(board, _title(board, live), names), [[button]], _art(board, names))


def _names(board: Leaderboard, by_mention: bool = False) -> Roster:
    return wording.roster([*board.page.places, *filter(None, [board.page.own])], by_mention=by_mention)


def _title(board: Leaderboard, live: bool) -> str:
    if live:
        # Translators: the heading of a post that updates itself.
        return tr("Leaderboard: {game} (live)", game=ladder_title(board.game))
    return tr("Leaderboard: {game}", game=ladder_title(board.game))


def _why_not_listed(board: Leaderboard) -> str:
    if board.page.own:
        return ""
    if board.over:
        return tr("You had no rating here that season.")
    # Translators: "it" is the leaderboard above.
    return sentences(tr("You aren't on it yet."), str(HOW_TO_JOIN))


def _scope(board: Leaderboard) -> str:
    """How the ladder is sorted and, if it has several pages, which this is."""
    order, page = str(_ORDERS[board.sort]), board.page
    paging = tr("page {page} of {pages}", page=page.number + 1, pages=page.last + 1)
    return f"{order} · {paging}" if page.last else order


def _text(board: Leaderboard, title: str, names: Roster, for_the_viewer: str = "") -> str:
    heading, season = f"### 🏆 {title}", f"**{escape(season_name(board.season))}**"
    if board.over:
        # Translators: Marks a past season.
        season = tr("{season} (ended)", season=season)
    if not board.page.places:
        if board.over:
            return lines(heading, season, tr("Nobody was rated here that season."))
        return lines(heading, season, sentences(tr("Nobody is on this ladder yet."), str(HOW_TO_JOIN)))
    return lines(
        heading,
        f"{season} · {wording.player_count(board.page.players)} · {_scope(board)}",
        "\n…\n".join(lines(*(_line(board, place, names) for place in run)) for run in board.runs),
        for_the_viewer,
        wording.provisional_note() if any(place.provisional for place in board.places) else "",
    )


def _figures(place: LadderRow) -> dict[str, str]:
    return {
        "rating": tr("rating {rating}", rating=wording.shown_rating(place)),
        # Translators: A game here is one match that was played.
        "games": tr_plural("{count} game", "{count} games", place.games),
        "wins": tr_plural("{count} win", "{count} wins", place.wins),
        "best": (
            # Translators: The player has no best score yet.
            tr("no score")
            if place.best is None
            # Translators: A player's best score in any one game.
            else tr("best {score}", score=figure(place.best))
        ),
    }


def _as_the_viewer(name: str) -> str:
    return tr("{name} (you)", name=name)


def _line(board: Leaderboard, place: LadderRow, names: Roster) -> str:
    # A line that began "1." would be a list to Discord, which renumbers shared ranks.
    name = f"**{_as_the_viewer(names[place.user_id])}**" if place == board.page.own else names[place.user_id]
    figures = (f"**{text}**" if column == board.sort else text for column, text in _figures(place).items())
    return f"`{ordinal(place.rank)}` {name} · {' · '.join(figures)}"


def _art(board: Leaderboard, names: Roster) -> Art | None:
    if not board.page.places:
        return None
    title, scope = ladder_title(board.game), _scope(board)
    subtitles = [f"{drawn_name(board.season)} · {scope}", f"{numbered(board.season)} · {scope}", scope]
    headings, lead = [str(each) for each in _HEADINGS.values()], list(_HEADINGS).index(board.sort)
    rows = [[_picture_row(place, names, place == board.page.own) for place in run] for run in board.runs]
    return Art(partial(draw_leaderboard, title, subtitles, headings, lead, rows, _alt(board, names)))


def _alt(board: Leaderboard, names: Roster) -> str:
    def row(place: LadderRow) -> str:
        name = names.drawn[place.user_id]
        name = _as_the_viewer(name) if place == board.page.own else name
        return f"{ordinal(place.rank)} {name}, {_figures(place)[board.sort]}"

    # Translators: describes a picture. {order} reads like "by wins", and {rows} like "1st Ann, 3 wins; …".
    return tr(
        "Leaderboard: {game}, {season}, {order}. {rows}.",
        game=ladder_title(board.game),
        season=season_name(board.season),
        order=_scope(board),
        rows="; ".join(map(row, board.places)),
    )


def _picture_row(place: LadderRow, names: Roster, own: bool) -> PictureRow:
    best = "–" if place.best is None else figure(place.best)
    figures = (figure(place.rating), str(place.games), str(place.wins), best)
    return PictureRow(place.rank, names.drawn[place.user_id], figures, own, place.provisional)


def _controls(board: Leaderboard, names: Roster, postable: bool) -> list[Row]:
    top = board.here._replace(page=0)
    rows: list[Row] = [_pager(board.here, board.page)] if board.page.last else []
    if board.page.places:
        others = [sort for sort in SORTS if sort != board.sort]
        sorts = [Button(str(_SORT_BUTTONS[sort]), str(top._replace(sort=sort))) for sort in others]
        rows.append([*sorts, copies.button(f"{POST}{board.here}")] if postable else sorts)
    rows.append(wording.game_menu(board.game, lambda key: top._replace(game=key)))
    if len(board.seasons) > 1:
        rows.append(_season_menu(top, board.seasons))
    if board.page.places:
        profiles = [_profile_entry(place, names, board.game) for place in board.places]
        rows.append(Menu(tr("Open a profile"), profiles))
    return rows


def _pager(here: BoardChoice, page: Page) -> list[Button]:
    # One button for each page, since Discord refuses two with the same choice; the later label wins.
    labels = {0: tr_context("page", "First"), page.last: tr_context("page", "Last")}
    if page.own:
        # Translators: a button that turns to the leaderboard's page with the reader on it.
        labels[page.own_page] = tr("My place")
    following = page.number + 1
    labels |= {page.number - 1: tr_context("page", "Previous"), following: tr_context("page", "Next")}
    return [
        Button(label, str(here._replace(page=number)), "primary" if number == following else "plain")
        for number, label in sorted(labels.items())
        if 0 <= number <= page.last and number != page.number
    ]


def _season_menu(top: BoardChoice, every: Sequence[Season]) -> Menu:
    """The present season and those nearest to the one shown, so that any can be reached."""
    others = [season for season in every if season.number != top.season]
    others.sort(key=lambda season: (season != every[0], abs(season.number - top.season)))
    entries = [
        season_entry(season, str(top._replace(season=season.number)), present=season == every[0])
        for season in sorted(others[:MAX_ENTRIES], reverse=True)
    ]
    # Translators: An empty menu of seasons, whose ladders can be shown.
    return Menu(tr("Change season"), entries)


def _profile_entry(place: LadderRow, names: Roster, game: str) -> Entry:
    return Entry(names.plain[place.user_id], str(ProfileChoice(place.user_id, game)), ordinal(place.rank))
