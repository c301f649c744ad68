"""Lists, lengths of time, dates and numbers, as the reader's language writes them."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache, reduce
from unicodedata import east_asian_width

from babel import Locale
from babel.dates import format_date, format_skeleton, get_period_names
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from babel.units import format_unit

from words.catalogue import Phrase, tr
from words.reader import ENGLISH, language

_ORDINALS = {
    "one": Phrase.in_context("ordinal of the class 'one'", "{number}st"),
    "two": Phrase.in_context("ordinal of the class 'two'", "{number}nd"),
    "few": Phrase.in_context("ordinal of the class 'few'", "{number}rd"),
    "other": Phrase.in_context("ordinal of any other class", "{number}th"),
}

_PARTS_OF_THE_DAY = {
    "am": "am",
    "morning": "am",
    "pm": "pm",
    "afternoon": "pm",
    "evening": "pm",
    "night": "night",
}
_SPACE_BY_KANJI = re.compile(" (?=[一-龥])|(?<=[一-龥]) ")
"""Babel writes "2 日 3 時間", which people write with no spaces."""
_MAY_BE_WIDE = re.compile("[\u1100-\U0001efff]")
"""Emoji come after these. They are as wide in every language, and the limits allow for them."""


def all_of(items: Iterable[str]) -> str:
    """A list such as "East, South and West"."""
    listed = list(items)
    if len(listed) == 2:  # Babel's Japanese has only a comma, which is unclear in a longer list.
        return _euphonious(tr("{first} and {second}", first=listed[0], second=listed[1]), listed[1])
    return _euphonious(format_list(listed, "standard", _locale(language())), listed[-1]) if listed else ""


def any_of(items: Iterable[str]) -> str:
    """A list such as "East, South or West"."""
    listed = list(items)
    return _euphonious(format_list(listed, "or", _locale(language())), listed[-1]) if listed else ""


def _euphonious(listed: str, last: str) -> str:
    """Spanish changes its "or" and "and" before the same sound: "Sur u Oeste", "Ana e Inés"."""
    if language() == "es":
        for usual, changed, sound in ((" o ", " u ", r"\W*h?[oó]|8"), (" y ", " e ", r"\W*h?[ií](?![aeo])")):
            if listed.endswith(usual + last) and re.match(sound, last, re.IGNORECASE):
                return listed.removesuffix(usual + last) + changed + last
    return listed


def series(items: Iterable[str]) -> str:
    """A list with no word before its last item, such as "East, South, West"."""
    listed = list(items)
    return reduce(_separated(language()).format, listed) if listed else ""


@cache
def _separated(code: str) -> str:
    # Babel's own styles for a series raise KeyError in German, Spanish and French.
    pattern: str = _locale(code).list_patterns["standard"]["middle"]
    return pattern


def with_full_stop(label: str) -> str:
    """A label or a list that stands among sentences, such as "Round 3."."""
    # Translators: Only the full stop is yours. {label} is a heading, a name or a list.
    return tr("{label}.", label=label)


def headed(head: str, rest: str) -> str:
    """Two parts with the language's colon between them, such as "North: +4". Either may be empty."""
    # Translators: Only the colon is yours. {head} is a name, a move or a price, and {rest} tells of it.
    return tr("{head}: {rest}", head=head, rest=rest) if head and rest else head or rest


def duration(seconds: float) -> str:
    """A length of time to the minute, such as "2 days 3 hours" or "36 hours". Empty under half a minute."""
    days, minutes = divmod(round(seconds / 60), 24 * 60)
    if days == 1:
        days, minutes = 0, minutes + 24 * 60
    parts = ((days, "duration-day"), (minutes // 60, "duration-hour"), (minutes % 60, "duration-minute"))
    text = " ".join(format_unit(count, unit, locale=_locale(language())) for count, unit in parts if count)
    return _SPACE_BY_KANJI.sub("", text)


def columns(text: str) -> int:
    """How many Latin letters would take as much room as this text. A Japanese character counts as two."""
    if text.isascii():
        return len(text)
    return len(text) + sum([east_asian_width(each) in ("W", "F") for each in _MAY_BE_WIDE.findall(text)])


def unit_names(unit: str) -> set[str]:
    """Each way to write a unit of time after a number, such as "day", "days" and "d" for the unit "day"."""
    return {
        re.sub(
            r"[\d.,]", "", format_unit(count, f"duration-{unit}", length, locale=_locale(language()))
        ).strip()
        for count in (1, 1.5, 2, 5)
        for length in ("long", "short", "narrow")
    } - {""}


def hour_mark() -> str:
    """What is written with an hour of the day, such as "Uhr" in German. Many languages have nothing."""
    return (
        format_skeleton("H", datetime(2000, 1, 1, 22), locale=_locale(language())).replace("22", "").strip()
    )


def parts_of_the_day() -> dict[str, list[str]]:
    """Under "am", "pm" and "night", what is written with an hour of the 12-hour clock, such as "morgens"."""
    parts: dict[str, list[str]] = {"night": [], "am": [], "pm": []}  # French's night is also its morning.
    for width in ("abbreviated", "wide"):
        for period, name in get_period_names(width, "format", _locale(language())).items():
            if part := _PARTS_OF_THE_DAY.get(period.rstrip("12")):
                parts[part] += [name, name.replace(".", "")]
    return parts


def ordinal(number: int) -> str:
    """A place in a ranking, such as "2nd"."""
    kind = _locale(language()).ordinal_form(number)
    return _ORDINALS.get(kind, _ORDINALS["other"]).fill(number=number)


def day_and_month(day: date) -> str:
    """A date such as "Tue 29 Dec"."""
    return format_skeleton("MMMEd", day, locale=_locale(language()))


def full_date(day: date) -> str:
    """A date such as "29 December 2026"."""
    return format_date(day, "long", locale=_locale(language()))


def figure(number: float) -> str:
    """The nearest whole number, with a real minus sign, such as "−3"."""
    return str(round(number)).replace("-", "−")


def signed(number: int) -> str:
    """A gain or a loss, such as "+4", "+0" or "−1"."""
    return "+" * (number >= 0) + figure(number)


def decimal(number: float, places: int | None = None) -> str:
    """A number such as "4.5", to so many decimal places or else to as few as it needs."""
    digits = f"{number:g}" if places is None else f"{number:.{places}f}"
    return digits.replace(".", get_decimal_symbol(_locale(language())))


def month_and_year(year: int, month: int) -> str:
    """A month such as "December 2026"."""
    return format_skeleton("yMMMM", date(year, month, 1), locale=_locale(language()))


@cache
def _locale(code: str) -> Locale:
    """The bot's English is British, which has no comma before a list's "and"."""
    return Locale.parse("en_GB" if code == ENGLISH else code)
