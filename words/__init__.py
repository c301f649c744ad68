"""Every word that a Discord user sees, in the reader's language.

Write each text whole and in English where it is used, with named blanks:

    tr("{name} took the gold book.", name=names[seat])
    tr_plural("You have {count} try left.", "You have {count} tries left.", left)
    tr_context("a spell", "Switch")
    TOO_LATE = Phrase("That round is over.")  # A constant is translated when it is used.

Then run `python scripts/extract_words.py`, which lists them all in `words/locales/messages.pot`.
"""

from words.catalogue import Phrase, digests, languages, tr, tr_content, tr_context, tr_plural
from words.choosing import language_for, own_name, own_names
from words.formats import (
    all_of,
    any_of,
    columns,
    day_and_month,
    decimal,
    duration,
    figure,
    full_date,
    headed,
    hour_mark,
    month_and_year,
    ordinal,
    parts_of_the_day,
    series,
    signed,
    unit_names,
    with_full_stop,
)
from words.reader import ENGLISH, cache_by_language, language, speak, speaking

__all__ = [
    "ENGLISH",
    "Phrase",
    "all_of",
    "any_of",
    "cache_by_language",
    "columns",
    "day_and_month",
    "decimal",
    "digests",
    "duration",
    "figure",
    "full_date",
    "headed",
    "hour_mark",
    "language",
    "language_for",
    "languages",
    "month_and_year",
    "ordinal",
    "own_name",
    "own_names",
    "parts_of_the_day",
    "series",
    "signed",
    "speak",
    "speaking",
    "tr",
    "tr_content",
    "tr_context",
    "tr_plural",
    "unit_names",
    "with_full_stop",
]
