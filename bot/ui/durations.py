"""Lengths of time and hours of the day, as people type and read them."""

import re

from bot.host.quiet_hours import LONGEST
from bot.refusal import Refusal
from bot.ui.text import quote
from words import tr

SHORTEST_LIMIT, LONGEST_LIMIT = 2 * 60, 7 * 24 * 3600
_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 24 * 3600),
    **dict.fromkeys(("w", "week", "weeks"), 7 * 24 * 3600),
}
_PART = r"(\d{1,7}(?:[.,]\d{1,2})?)\s*([a-z]+)"
_HOUR = r"(\d{1,2})(?:[:.h]?(\d\d)|\s*h)?\s*(am|pm)?"


def read_duration(typed: str) -> int:
    """The seconds in a time limit such as "90m" or "1 day 12 hours". Raises `Refusal` for anything else."""
    text = typed.strip().lower()[:100]
    text = re.sub(r"(\d\s*(?:h|hrs?)[0-5]\d)$", r"\1m", text)  # 1h30
    parts = re.findall(_PART, text)
    if not parts or re.sub(rf"{_PART}|and|[\s,]", "", text) or any(unit not in _UNITS for _, unit in parts):
        raise Refusal(
            tr(
                "{typed} is not a length of time: give a unit, as in `10m`, `12h` or `2 days`.",
                typed=quote(typed),
            )
        )
    seconds = round(sum(float(number.replace(",", ".")) * _UNITS[unit] for number, unit in parts))
    if not SHORTEST_LIMIT <= seconds <= LONGEST_LIMIT:
        raise Refusal(
            tr("{typed} is out of range: choose a time from 2 minutes to 7 days.", typed=quote(typed))
        )
    return seconds


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    """The start and end of a span such as "22-7" or "11pm-8am", in minutes after midnight. None for "off"."""
    text = typed.strip().lower()
    if text in ("off", "none", "no"):
        return None
    found = re.fullmatch(rf"{_HOUR}\s*(?:-|–|—|to|until)\s*{_HOUR}", text)
    start, end = (
        (_minute_of_day(*found.groups()[:3]), _minute_of_day(*found.groups()[3:])) if found else (None, None)
    )
    if start is None or end is None:
        raise Refusal(
            tr(
                "{typed} is not a span of hours: write it as `22-7` or `23:30-08:00`, or `off`.",
                typed=quote(typed),
            )
        )
    if not 0 < (end - start) % (24 * 60) * 60 <= LONGEST:
        raise Refusal(tr("Quiet hours last up to 12 hours: use the 24-hour clock, as in `22-7`."))
    return start, end


def quiet_hours_label(span: tuple[int, int]) -> str:
    """What `read_quiet_hours` gave, written as "22:00 to 07:00"."""
    start, end = (f"{minute // 60:02}:{minute % 60:02}" for minute in span)
    # Translators: Two times of day, as in "22:00 to 07:00".
    return tr("{start} to {end}", start=start, end=end)


def _minute_of_day(hour: str, minute: str | None, half: str | None) -> int | None:
    hours_in, minutes_in = int(hour), int(minute or 0)
    if minutes_in > 59 or hours_in > (12 if half else 24):
        return None
    if half:
        hours_in = hours_in % 12 + (12 if half == "pm" else 0)
    return (hours_in * 60 + minutes_in) % (24 * 60)
