"""Lengths of time and hours of the day, as people type and read them."""

import re

from bot.host.quiet_hours import LONGEST
from bot.refusal import Refusal
from bot.ui.text import quote
from bot.ui.typed import by_spelling, fold, in_both_languages, listed, pattern_for, spellings
from words import (
    Phrase,
    all_of,
    cache_by_language,
    duration,
    hour_mark,
    parts_of_the_day,
    tr,
    tr_context,
    unit_names,
)

SHORTEST_LIMIT, LONGEST_LIMIT = 2 * 60, 7 * 24 * 3600
_UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": 24 * 3600, "week": 7 * 24 * 3600}
_MORE_UNIT_NAMES = {
    # Translators: Not shown. List, with commas, what people type for this unit after a number. The standard
    # names and abbreviations are known already, so give the others, such as "Tagen" or "日間" for days.
    "second": Phrase.in_context("typed for seconds", "sec, secs"),
    # Translators: Not shown. List, with commas, what people type for this unit after a number.
    "minute": Phrase.in_context("typed for minutes", "min, mins"),
    # Translators: Not shown. List, with commas, what people type for this unit after a number.
    "hour": Phrase.in_context("typed for hours", "hr, hrs"),
    # Translators: Not shown. List, with commas, what people type for this unit after a number: "日間".
    "day": Phrase.in_context("typed for days", "day, days"),
    # Translators: Not shown. List, with commas, what people type for this unit after a number, such as "週".
    "week": Phrase.in_context("typed for weeks", "wk, wks"),
}
# Translators: Not shown. List, with commas, what adds a half when typed AFTER a length of time or an hour of
# the day, as in "1 hour and a half": "y media", "et demie", "半". Never a word that takes a half away.
_AND_A_HALF = Phrase.in_context("typed after a time", "and a half")
# Translators: List, with commas, what people type to turn quiet hours off. The first is shown as an example.
_OFF = Phrase.in_context("typed for no quiet hours", "off, none, no")
# Translators: Not shown. List, with commas, what people type BETWEEN two times of day, as in "22 to 7".
_UNTIL = Phrase.in_context("typed between two times", "to, until")
# Translators: Not shown. List, with commas, other words that people type in "from 22 to 7 o'clock", which
# are ignored: "von", "de", "las", "das", "まで". Leave out the word between the two times.
_AROUND_TIMES = Phrase.in_context("typed around two times", "from, o'clock")
_DASH = "[-‐–—−ー~]"
"""A Japanese keyboard gives "ー" for the key with the hyphen."""


def read_duration(typed: str) -> int:
    """The seconds in a time limit such as "90m" or "1 day 12 hours". Raises `Refusal` for anything else."""
    units = _units()
    hours = rf"\d {_unit(3600)} |\d ?{_unit(3600)}"
    text = re.sub(rf"({hours})([0-5]\d)$", r"\1 \2 minutes", fold(typed)[:100])  # 1h30, 1 h 30
    half = pattern_for(spellings(_AND_A_HALF))
    part = rf"(\d{{1,7}}(?:[.,]\d{{1,2}})?) ?({pattern_for(units)})\.?( ?{half})?"
    joiner = pattern_for(in_both_languages(lambda: all_of(["", ""])))
    parts = re.findall(part, text)
    if not parts or re.sub(rf"{part}|{joiner}|[ ,]", "", text):
        raise Refusal(
            # Translators: {days} is "2 days" in your language.
            tr(
                "{typed} is not a length of time: give a unit, as in `10m`, `12h` or {days}.",
                typed=quote(typed),
                days=f"`{duration(2 * _UNITS['day'])}`",
            )
        )
    seconds = round(
        sum((float(number.replace(",", ".")) + bool(more) / 2) * units[unit] for number, unit, more in parts)
    )
    if not SHORTEST_LIMIT <= seconds <= LONGEST_LIMIT:
        raise Refusal(
            tr("{typed} is out of range: choose a time from 2 minutes to 7 days.", typed=quote(typed))
        )
    return seconds


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    """The start and end of a span such as "22-7" or "11pm-8am", in minutes after midnight. None for "off"."""
    text = fold(typed)
    if re.fullmatch(pattern_for(spellings(_OFF)), text):
        return None
    span = _bare(text[:100])
    for between in re.finditer(f"{_DASH}|{pattern_for(spellings(_UNTIL))}", span):
        start, end = _minute_of_day(span[: between.start()]), _minute_of_day(span[between.end() :])
        if start is not None and end is not None:
            break
    else:
        raise Refusal(
            # Translators: {off} is your first word under "typed for no quiet hours".
            tr(
                "{typed} is not a span of hours: write it as `22-7` or `23:30-08:00`, or {off}.",
                typed=quote(typed),
                off=f"`{listed(_OFF)[0]}`",
            )
        )
    if not 0 < (end - start) % (24 * 60) * 60 <= LONGEST:
        raise Refusal(tr("Quiet hours last up to 12 hours: use the 24-hour clock, as in `22-7`."))
    return start, end


def quiet_hours_label(span: tuple[int, int]) -> str:
    """What `read_quiet_hours` gave, written as "22:00 to 07:00"."""
    start, end = (f"{minute // 60:02}:{minute % 60:02}" for minute in span)
    # Translators: Two times of day, as in "22:00 to 07:00".
    return tr_context("times of day", "{start} to {end}", start=start, end=end)


def _bare(text: str) -> str:
    """Folded text without the words that only stand around times, such as "from"."""
    return " ".join(re.sub(pattern_for(spellings(_AROUND_TIMES)), "", text).split())


def _minute_of_day(text: str) -> int | None:
    """The minutes after midnight of a folded time such as "7", "22:30", "22h30", "10pm" or "22時半"."""
    halves = {_bare(name): half for name, half in by_spelling(parts_of_the_day).items()}
    half, mark = pattern_for(halves), f"(?:{_unit(3600)}|{pattern_for(['h', hour_mark()])})"
    found = re.fullmatch(
        rf"({half})? ?(\d{{1,2}})(?:(?:[:.]| ?{mark} ?)?(\d\d) ?{_unit(60)}?)? ?{mark}?"
        rf"( ?{pattern_for(spellings(_AND_A_HALF))})? ?({half})?",
        text.strip(),
    )
    if found is None:
        return None
    hour, minute = int(found[2]), int(found[3] or 0) + 30 * bool(found[4])
    which_half = halves.get(found[1] or found[5])
    if minute > 59 or hour > (12 if which_half == "am" else 24):
        return None
    if which_half and hour <= 12:
        is_late = which_half == "pm" or (which_half == "night" and 6 <= hour < 12)
        hour = hour % 12 + 12 * is_late
    return (hour * 60 + minute) % (24 * 60)


@cache_by_language
def _units() -> dict[str, int]:
    """The seconds in each unit of time, by each of its folded names."""
    return by_spelling(
        lambda: {size: [*unit_names(unit), *listed(_MORE_UNIT_NAMES[unit])] for unit, size in _UNITS.items()}
    )


def _unit(seconds: int) -> str:
    """A pattern for any name of the unit of that length."""
    return rf"(?:{pattern_for(name for name, size in _units().items() if size == seconds)}\.?)"
