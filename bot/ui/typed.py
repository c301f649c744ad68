"""What a person typed is matched exactly, then as whole words. Anything else is a question, not a guess.

It may be in their own language or in English. Where the two disagree, their own decides.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from words import ENGLISH, Phrase, language, speaking

T = TypeVar("T")

_UNSPACED = "\u0e00-\u0e7f\u3005\u3041-\u3096\u30fc\u3400-\u9fff"
"""Thai, kana and Chinese characters, once folded. Their words have no spaces between them."""
_SPACED_LETTER = rf"[^\W\d_{_UNSPACED}]"
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
"""Not every combining mark: Japanese voicing marks make other letters."""
_KATAKANA = {code: chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
_FOLDED = _ACCENTS | _KATAKANA | str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "、": ",", "〜": "~"})


def fold(text: str) -> str:
    """The text for matching: lower case and hiragana, without accents, full-width forms or extra spaces."""
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(unicodedata.normalize("NFC", apart.translate(_FOLDED)).split())


def words(text: str) -> list[str]:
    """The folded words of a text, without punctuation. A run of a script that has no spaces is one word."""
    return re.findall(rf"[{_UNSPACED}]+|[^\W_{_UNSPACED}]+", fold(text))


def in_both_languages(make: Callable[[], T]) -> list[T]:
    """What the function gives in the reader's language and then, unless that is English, in English."""
    own = make()
    if language() == ENGLISH:
        return [own]
    with speaking(ENGLISH):
        return [own, make()]


def listed(phrase: Phrase) -> list[str]:
    """The items of a catalogue entry that lists ways to type one thing. The first is the one to show."""
    return [item.strip() for item in re.split("[,、，]", str(phrase)) if item.strip()]


def spellings(phrase: Phrase) -> list[str]:
    """The items that a catalogue entry lists, in the reader's language and in English."""
    return [item for items in in_both_languages(lambda: listed(phrase)) for item in items]


def pattern_for(terms: Iterable[str]) -> str:
    """A pattern that finds any of the terms in folded text, as whole words and the longest first."""

    def whole(term: str) -> str:
        before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, term[0]) else ""
        after = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, term[-1]) else ""
        return before + re.escape(term) + after

    longest_first = sorted(set(map(fold, terms)) - {""}, key=lambda term: (-len(term), term))
    return f"(?:{'|'.join(map(whole, longest_first))})"


def by_spelling(names: Callable[[], Mapping[T, Iterable[str]]]) -> dict[str, T]:
    """Each option by each of its folded names in both languages. A name in both means the reader's option."""
    return {
        fold(name): option
        for options in reversed(in_both_languages(names))
        for option in options
        for name in options[option]
    }


def mentioned(typed: str, options: Mapping[str, T]) -> list[T]:
    """The options that the text names anywhere, each once. They are given as `by_spelling` makes them."""
    return list(dict.fromkeys(options[name] for name in re.findall(pattern_for(options), fold(typed))))


def named(typed: str, options: Mapping[T, Iterable[str]]) -> list[T]:
    """The options with the text as a whole name: letter for letter if any has, or else once it is folded."""
    text, wanted = " ".join(typed.casefold().split()), words(typed)
    return [option for option, names in options.items() if text in map(str.casefold, names)] or [
        option for option, names in options.items() if wanted and wanted in map(words, names)
    ]


def meant(typed: str, options: Mapping[T, Iterable[str]], *, within_runs: bool = True) -> list[T]:
    """The options that the text could mean, given the names of each. Act only if there is just one.

    In a script without spaces any part of a name counts as a word, unless `within_runs` is false.
    """
    names, wanted = {option: list(given) for option, given in options.items()}, words(typed)

    def has_every_word(name: str) -> bool:
        known = words(name)
        return all(among(word, known) if within_runs else word in known for word in wanted)

    return named(typed, names) or [each for each in names if wanted and any(map(has_every_word, names[each]))]


def among(word: str, known: Iterable[str]) -> bool:
    """Whether a folded word is one of the known ones or, in a script without spaces, part of one."""
    unspaced = re.match(f"[{_UNSPACED}]", word)
    return any(word in each if unspaced else word == each for each in known)


def abbreviates(typed: str, name: str, shortest: int = 2) -> bool:
    """Whether each typed word begins a word of the name, as "adv tower" does for "Advance a Tower".

    Use it for a game's own few words, and never for the names of people or places, which are too many.
    """
    starts, whole = words(typed), words(name)
    return bool(starts) and all(
        any(word == start or (len(start) >= shortest and word.startswith(start)) for word in whole)
        for start in starts
    )
