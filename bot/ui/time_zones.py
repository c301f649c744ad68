"""A time zone from what people call theirs: a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from astral.geocoder import all_locations, database

from bot.refusal import Refusal
from bot.ui.place_names import CITIES, COUNTRY_NAMES, MAIN_ZONES, SPOKEN
from bot.ui.text import listed, quote
from bot.ui.typed import meant, words

MOST_OFFERED = 7

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−–])\s*(\d{1,2})(?:[.,](0|50?|75)|[:.h]?(\d\d))?", re.IGNORECASE)
_FIXED = re.compile(r"Etc/GMT([-+])(\d+)")
_FAR_AHEAD = datetime(2100, 1, 1, tzinfo=UTC)
"""Past every change of law in the database, so that a zone follows its standing rule."""


def read_zone(typed: str) -> str:
    """Raises `Refusal`, with the zones that it could be."""
    found = _zones_meant(typed)
    if len(found) == 1:
        return found[0]
    if not found:
        raise Refusal(
            f"{quote(typed)} does not name one time zone: "
            "type your country or a big city near you, and choose from the list. `UTC+2` will do too."
        )
    options = [f"`{name}`" for name in list(_cities_called(typed) or found)[:MOST_OFFERED]]
    others = " If none fits, type a big city near you." * (len(found) > MOST_OFFERED)
    raise Refusal(f"Which time zone is {quote(typed)}: {listed(options, 'or')}?{others}")


def suggest_zones(typed: str) -> list[str]:
    begun = " ".join(words(typed))
    starting = (
        zone
        for zone, names in sorted(_names().items())
        if any(f" {begun}" in f" {' '.join(words(name))}" for name in names)
    )
    return list(dict.fromkeys([*_zones_meant(typed), *starting]))


def zone_label(zone: str) -> str:
    """A zone that stands in for an offset with minutes shows that offset, and any summer time."""
    if fixed := _FIXED.fullmatch(zone):  # The database counts a fixed offset backwards.
        return _offset_label(int(fixed[2]) * (60 if fixed[1] == "-" else -60))
    winter, summer = min(_clocks(zone)), max(_clocks(zone))
    if winter % 60 == 0:
        return zone
    return f"{zone} ({_offset_label(winter)}{f', {_offset_label(summer)} in summer' * (summer != winter)})"


def _offset_label(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'−' if minutes < 0 else '+'}{hours}" + f":{rest:02}" * bool(rest)


def _zones_meant(typed: str) -> list[str]:
    if offset := _OFFSET.fullmatch(typed.strip()):
        sign, hours, fraction, minutes = offset.groups("0")
        total = round(float(f"{hours}.{fraction}") * 60) + int(minutes)
        return _zones_at(total if sign == "+" else -total) if int(minutes) < 60 else []
    key = "_".join(typed.partition("(")[0].split()).casefold()
    if "/" in key or re.search(r"\d", key):  # Here a sign matters, so only the very name will do.
        return [zone for zone in _keys() if zone.casefold() == key]
    if cities := _cities_called(typed):
        return list(cities.values())
    older_names = [zone for zone in _keys() if "/" in zone and zone.casefold().endswith(f"/{key}")]
    return _one_for_each_clock(meant(_plain(typed), _names())) or older_names[:1] or _city_in_country(typed)


def _city_in_country(typed: str) -> list[str]:
    """Such as "Birmingham, UK"."""
    city, comma, country = typed.partition(",")
    if not comma:
        return []
    return [zone for zone in _zones_meant(city) if zone in meant(_plain(country), _names())]


def _zones_at(minutes: int) -> list[str]:
    """The database has fixed zones only for whole hours. For the rest, a place that keeps the offset."""
    if minutes % 60 == 0:
        return [key for key in _keys() if key == f"Etc/GMT{-minutes // 60:+}"]
    at_times = _one_for_each_clock(zone for zone in _names() if minutes in _clocks(zone))
    return [zone for zone in at_times if set(_clocks(zone)) == {minutes}] or at_times


def _cities_called(typed: str) -> dict[str, str]:
    """The zone of each city in `CITIES` with that name, by a fuller name such as "Portland, Maine"."""
    return {
        f"{city}, {region}": zone
        for city, regions in CITIES.items()
        if words(city) == words(_plain(typed))
        for region, zone in regions.items()
    }


def _one_for_each_clock(zones: Iterable[str]) -> list[str]:
    """The main zones first, and none whose clocks always agree with those of an earlier one."""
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
    """One spelling for "the U.S." and "US", and for "Saint Paul" and "St. Paul"."""
    name = re.sub(r"^\s*the\s+|(?<=\b\w)\.", "", name, flags=re.IGNORECASE)
    return re.sub(r"\bsaint\b", "St", name, flags=re.IGNORECASE)


@cache
def _keys() -> list[str]:
    return sorted(available_timezones())


@cache
def _names() -> dict[str, list[str]]:
    countries = {code: name for code, name, *_ in _table("iso3166.tab")}
    names: dict[str, list[str]] = defaultdict(list)
    for code, _, zone, *_ in _table("zone.tab"):
        names[zone] += [zone.rpartition("/")[2].replace("_", " "), countries[code]]
        names[zone] += COUNTRY_NAMES[code].split(", ") if code in COUNTRY_NAMES else []
    known = {tuple(words(name)) for name in [*CITIES, *(each[0] for each in names.values())]}
    renamed = {row[2]: row[1] for row in _table("tzdata.zi", " ") if row[0] == "L" and row[2] not in names}
    for city in all_locations(database()):
        zone = renamed.get(city.timezone, city.timezone)
        if zone in names and tuple(words(_plain(city.name))) not in known:
            names[zone].append(_plain(city.name))
    for name in CITIES:
        for fuller_name, zone in _cities_called(name).items():
            names[zone].append(fuller_name)
    for zone, spoken in SPOKEN.items():
        names[zone] += spoken.split(", ")
    return dict(names)


def _table(name: str, separator: str = "\t") -> list[list[str]]:
    text = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8")
    return [line.split(separator) for line in text.splitlines() if not line.startswith("#")]
