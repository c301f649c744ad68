"""Every word that a Discord user sees, in the reader's language.

Write each text whole and in English where it is used, with named blanks:

    tr("{name} took the gold book.", name=names[seat])
    tr_plural("You have {count} try left.", "You have {count} tries left.", left)
    tr_context("a spell", "Switch")
    TOO_LATE = Phrase("That round is over.")  # A constant is translated when it is used.

Then run `python scripts/extract_words.py`, which lists them all in `words/locales/messages.pot`.
"""

from words.catalogue import Phrase, languages, tr, tr_content, tr_context, tr_plural
from words.formats import (
    all_of,
    any_of,
    day_and_month,
    decimal,
    duration,
    figure,
    full_date,
    month_and_year,
    ordinal,
    series,
    signed,
    with_full_stop,
)
from words.reader import ENGLISH, cache_by_language, language, speak, speaking

__all__ = [
    "ENGLISH",
    "Phrase",
    "all_of",
    "any_of",
    "cache_by_language",
    "day_and_month",
    "decimal",
    "duration",
    "figure",
    "full_date",
    "language",
    "languages",
    "month_and_year",
    "ordinal",
    "series",
    "signed",
    "speak",
    "speaking",
    "tr",
    "tr_content",
    "tr_context",
    "tr_plural",
    "with_full_stop",
]
