"""What a season is called: an organiser's own name for it, its month, or its number."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import count

from bot.refusal import Refusal
from bot.ui.message import Entry
from bot.ui.text import clean, escape, quote
from bot.ui.typed import fold, in_both_languages, meant
from data.ladder.seasons import Season
from render.kit.lettering import legible
from words import any_of, full_date, month_and_year, tr

_ROOM_BEFORE_A_REPEAT = 26
_MOST_OFFERED = 6


def season_name(season: Season) -> str:
    """A name such as "Spring", "Spring (2)", "May 2026" or "Season 3". It may be users' text."""
    given = month_and_year(*season.month) if season.month else numbered(season)
    if season.repeat == 1:
        return clean(season.name, given)
    return f"{clean(season.name[:_ROOM_BEFORE_A_REPEAT], given)} ({season.repeat})"


def numbered(season: Season) -> str:
    return tr("Season {number}", number=season.number)


def drawn_name(season: Season) -> str:
    """The season's name for a picture, or its number if the font cannot draw that."""
    return legible(season_name(season), numbered(season))


def season_entry(season: Season, choice: str, *, present: bool) -> Entry:
    began = full_date(datetime.fromtimestamp(season.started_at, UTC))
    description = tr("Season {number}, from {date}", number=season.number, date=began)
    return Entry(_label(season, present), choice, description)


def suggestions(every: Sequence[Season]) -> list[Entry]:
    """An autocomplete entry for each of a server's seasons. Its choice is the season's number, as "#2"."""
    return [season_entry(season, _code(season), present=season == every[0]) for season in every]


def season_meant(typed: str, every: Sequence[Season]) -> Season:
    """The one season that a choice, a number or a name stands for. Raises `Refusal` if there is not one."""

    def spellings(season: Season) -> list[str]:
        return [str(season.number), season_name(season), _label(season, season == every[0])]

    found = [season for season in every if _code(season) == fold(typed)] or meant(
        typed, {season: _also_in_english(spellings, season) for season in every}
    )
    if len(found) > 1:
        offered = any_of(
            f"`{_code(each)}` ({escape(_label(each, each == every[0]))})" for each in found[:_MOST_OFFERED]
        )
        raise Refusal(tr("Which season is {typed}: {seasons}?", typed=quote(typed), seasons=offered))
    if not found:
        raise Refusal(
            tr("This server has no season called {typed}: choose one from the list.", typed=quote(typed))
        )
    return found[0]


def namesake(name: str, every: Sequence[Season]) -> Season | None:
    """The season that goes by that name already, in the reader's language or in English."""
    return next((season for season in every if name.casefold() in _folded_names(season)), None)


def told_apart(season: Season, earlier: Sequence[Season]) -> Season:
    """A new season, with the lowest `repeat` that gives it a name of its own."""
    used = {name for each in earlier for name in _folded_names(each)}
    candidates = (season._replace(repeat=repeat) for repeat in count(1))
    return next(each for each in candidates if used.isdisjoint(_folded_names(each)))


def _code(season: Season) -> str:
    return f"#{season.number}"


def _label(season: Season, present: bool) -> str:
    # Translators: marks the present season in a list of them.
    return tr("{season} (now)", season=season_name(season)) if present else season_name(season)


def _folded_names(season: Season) -> list[str]:
    return _also_in_english(lambda each: [season_name(each).casefold()], season)


def _also_in_english(spellings: Callable[[Season], list[str]], season: Season) -> list[str]:
    return [name for names in in_both_languages(lambda: spellings(season)) for name in names]
