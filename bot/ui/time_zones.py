"""A time zone from what people call theirs: a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from bot.refusal import Refusal
from bot.ui.place_names import ABBREVIATIONS, BIG_CITIES, COUNTRY_NICKNAMES, MAIN_ZONES, NAMESAKES
from bot.ui.text import quote
from bot.ui.typed import fold, meant, spellings, words
from words import ENGLISH, Phrase, any_of, cache_by_language, language, tr

MOST_OFFERED = 7

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−–ー])\s*(\d{1,2})(?:[.,](0|50?|75)|[:.h]?(\d\d))?")
_FIXED = re.compile(r"Etc/GMT([-+])(\d+)")
_FAR_AHEAD = datetime(2100, 1, 1, tzinfo=UTC)
"""Past every change of law in the database, so that a zone follows its standing rule."""
_NO_COUNTRY = ("001", "ZZ")
"""Babel files fixed offsets under these codes, for "the world" and "unknown"."""


def read_zone(typed: str) -> str:
    """The one zone that the text means, such as "Europe/Paris". Raises `Refusal`, naming any choices."""
    found = _zones_meant(typed)
    if len(found) == 1:
        return found[0]
    if not found:
        raise Refusal(
            tr(
                "{typed} does not name one time zone: "
                "type your country or a big city near you, and choose from the list. `UTC+2` will do too.",
                typed=quote(typed),
            )
        )
    choices = any_of(f"`{name}`" for name in list(_namesakes(typed) or found)[:MOST_OFFERED])
    sentences = [tr("Which time zone is {typed}: {choices}?", typed=quote(typed), choices=choices)]
    if len(found) > MOST_OFFERED:
        sentences.append(tr("If none fits, type a big city near you."))
    raise Refusal(" ".join(sentences))


def suggest_zones(typed: str) -> list[str]:
    """The zones for autocomplete: those that the text means, then those with a name that it begins."""
    begun = " ".join(words(typed))
    starting = (
        zone
        for zone, names in sorted(_names().items())
        if any(f" {begun}" in f" {' '.join(words(name))}" for name in names)
    )
    return list(dict.fromkeys([*_zones_meant(typed), *starting]))


def zone_label(zone: str) -> str:
    """How a zone is shown, which `read_zone` reads back. An offset with minutes is added in brackets."""
    if fixed := _FIXED.fullmatch(zone):  # The database counts a fixed offset backwards.
        return _offset_label(int(fixed[2]) * (60 if fixed[1] == "-" else -60))
    winter, summer = min(_clocks(zone)), max(_clocks(zone))
    if winter % 60 == 0:
        return zone
    offsets = _offset_label(winter)
    if summer != winter:
        # Translators: A time zone's two offsets, as in "UTC+9:30, UTC+10:30 in summer".
        offsets = tr("{usual}, {summer} in summer", usual=offsets, summer=_offset_label(summer))
    return f"{zone} ({offsets})"


def _offset_label(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'−' if minutes < 0 else '+'}{hours}" + f":{rest:02}" * bool(rest)


def _zones_meant(typed: str) -> list[str]:
    typed = fold(typed)
    if offset := _OFFSET.fullmatch(typed):
        sign, hours, fraction, minutes = offset.groups("0")
        total = round(float(f"{hours}.{fraction}") * 60) + int(minutes)
        return _zones_at(total if sign == "+" else -total) if int(minutes) < 60 else []
    key = "_".join(typed.partition("(")[0].split())
    if "/" in key or re.search(r"\d", key):  # Here a sign matters, so only the very name will do.
        return [zone for zone in _keys() if zone.casefold() == key]
    if cities := _namesakes(typed):
        return list(cities.values())
    older_names = [zone for zone in _keys() if "/" in zone and zone.casefold().endswith(f"/{key}")]
    return _one_for_each_clock(_zones_called(typed)) or older_names[:1] or _city_in_country(typed)


def _zones_called(name: str) -> list[str]:
    return meant(_plain(name), _names(), within_runs=False)


def _city_in_country(typed: str) -> list[str]:
    """The zones meant by a city with its country, such as "Birmingham, UK"."""
    city, comma, country = typed.partition(",")
    if not comma:
        return []
    return [zone for zone in _zones_meant(city) if zone in _zones_called(country)]


def _zones_at(minutes: int) -> list[str]:
    """The zones with that offset: a fixed one for whole hours, and otherwise places that keep it."""
    if minutes % 60 == 0:
        return [key for key in _keys() if key == f"Etc/GMT{-minutes // 60:+}"]  # not shown
    at_times = _one_for_each_clock(zone for zone in _names() if minutes in _clocks(zone))
    return [zone for zone in at_times if set(_clocks(zone)) == {minutes}] or at_times


def _namesakes(typed: str) -> dict[str, str]:
    """The zone of each city in `NAMESAKES` with that name, by a fuller name such as "Portland, Maine"."""
    return {
        f"{city}, {region}": zone
        for city, regions in NAMESAKES.items()
        if words(city) == words(_plain(typed))
        for region, zone in regions.items()
    }


def _one_for_each_clock(zones: Iterable[str]) -> list[str]:
    """The zones, main ones first, without any whose clocks always agree with those of an earlier one."""
    given = list(zones)
    distinct: dict[tuple[int, ...], str] = {}
    for zone in [*(main for main in MAIN_ZONES.split() if main in given), *given]:
        distinct.setdefault(_clocks(zone), zone)
    return list(distinct.values())


@cache
def _clocks(zone: str) -> tuple[int, ...]:
    """The zone's minutes ahead of UTC, in each week of a year."""
    weeks = ((_FAR_AHEAD + timedelta(weeks=week)).astimezone(ZoneInfo(zone)) for week in range(52))
    return tuple((week.utcoffset() or timedelta()) // timedelta(minutes=1) for week in weeks)


def _plain(name: str) -> str:
    """A place's name in one spelling, so that "the U.S." is "US", "Saint" is "St" and "and" is "&"."""
    name = re.sub(r"^\s*the\s+|(?<=\b\w)\.", "", name, flags=re.IGNORECASE)
    name = re.sub(r"\band\b", "&", name, flags=re.IGNORECASE)
    return re.sub(r"\bsaint\b", "St", name, flags=re.IGNORECASE)  # not shown


@cache
def _keys() -> list[str]:
    return sorted(available_timezones())


@cache_by_language
def _names() -> dict[str, list[str]]:
    """Every name that each zone goes by, in English and in the reader's language."""
    locales = [Locale.parse(code) for code in dict.fromkeys((ENGLISH, language()))]
    names: dict[str, list[str]] = defaultdict(list)
    for country, zones in get_global("territory_zones").items():
        for zone in set(zones).intersection(_keys()) if country not in _NO_COUNTRY else ():
            names[zone] += [zone.rpartition("/")[2].replace("_", " ")]
            names[zone] += [get_timezone_location(zone, each, return_city=True) for each in locales]
            names[zone] += [each.territories[country] for each in locales if country in each.territories]
            names[zone] += _split(COUNTRY_NICKNAMES[country]) if country in COUNTRY_NICKNAMES else []
    for zone, listed in (*BIG_CITIES.items(), *ABBREVIATIONS.items()):
        names[zone] += _split(listed)
    for zone in ABBREVIATIONS:
        names[zone] += [name for each in locales for name in _names_of_its_time(zone, each)]
    for city in NAMESAKES:
        for fuller_name, zone in _namesakes(city).items():
            names[zone].append(fuller_name)
    return {zone: list(dict.fromkeys(map(_plain, names[zone]))) for zone in sorted(names)}


def _split(names: str | Phrase) -> list[str]:
    return names.split(", ") if isinstance(names, str) else spellings(names)


def _names_of_its_time(zone: str, locale: Locale) -> list[str]:
    """What a language calls the time that a zone keeps, such as "Eastern Time" and "EST"."""
    by_length = locale.meta_zones.get(get_global("meta_zones").get(zone), {})
    return [name for names in by_length.values() for name in names.values()]
