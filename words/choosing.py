"""Which of the bot's languages somebody gets, and what each language calls itself."""

from babel import Locale, negotiate_locale

from words.catalogue import languages
from words.reader import ENGLISH


def language_for(*wishes: str) -> str:
    """The language for the first wish that the bot can meet, or else English.

    A wish is one of `languages()`, or a locale of Discord's or a browser's: "es-419" gives "es".
    """
    codes = {code.lower(): code for code in languages()}
    found = negotiate_locale([wish.replace("-", "_") for wish in wishes], codes)
    return codes[found.lower()] if found else ENGLISH


def own_name(code: str) -> str:
    """A language's name in that language, as it stands in a sentence: "Deutsch", "français"."""
    return Locale.parse(code).display_name or code


def own_names() -> dict[str, str]:
    """By its code, each language's name for a list: "Deutsch", "Français"."""
    return {code: own_name(code)[:1].upper() + own_name(code)[1:] for code in languages()}
