"""Looks English text up in the reader's gettext catalogue. What a catalogue lacks stays English."""

import os
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from words.reader import ENGLISH, language

FOLDER = Path(__file__).parent / "locales"
"""Holds the template, `messages.pot`, and a file such as `de.po` for each language but English."""
CONTENT = "content"
"""The context of text that is written as data: in a game's content or lessons, or as its title or options."""


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that the bot speaks: English, and one for each `.po` file."""
    return ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))


@cache
def digests() -> dict[str, str]:
    """By its code, a hash of each language's file, which changes with any translation."""
    return {path.stem: sha256(path.read_bytes()).hexdigest() for path in FOLDER.glob("*.po")}


def tr(text: str, /, **blanks: object) -> str:
    """Translate a whole sentence or label, and fill in its `{named}` blanks."""
    return _catalogue(language()).gettext(text).format_map(blanks)


def tr_context(context: str, text: str, /, **blanks: object) -> str:
    """Translate text that could mean two things. The context tells a translator which, and is not shown."""
    return _catalogue(language()).pgettext(context, text).format_map(blanks)


def tr_plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translate text whose form depends on a number. That fills `{count}`, unless a blank is so named."""
    return _catalogue(language()).ngettext(one, many, abs(count)).format_map({"count": count} | blanks)


def tr_content(text: str) -> str:
    """Translate text from data, such as a card's name. A host's own text stays as they wrote it."""
    return _catalogue(language()).pgettext(CONTENT, text) if text else ""


class Phrase:
    """Text for a constant or a table, which is made before any reader is known.

    `str(phrase)` translates it, and so does `phrase.fill(name=...)`, with more blanks.
    """

    __slots__ = ("blanks", "context", "text")

    def __init__(self, text: str, /, **blanks: object) -> None:
        self.text, self.blanks, self.context = text, blanks, ""

    @classmethod
    def in_context(cls, context: str, text: str, /, **blanks: object) -> "Phrase":
        """A phrase that could mean two things, as for `tr_context`."""
        phrase = cls(text, **blanks)
        phrase.context = context
        return phrase

    @classmethod
    def of_content(cls, text: str) -> "Phrase":
        """A phrase for text from data, as for `tr_content`."""
        return cls.in_context(CONTENT, text)

    def fill(self, **more: object) -> str:
        if self.context == CONTENT:
            return tr_content(self.text)
        blanks = self.blanks | more
        return tr_context(self.context, self.text, **blanks) if self.context else tr(self.text, **blanks)

    def __str__(self) -> str:
        return self.fill()

    def __repr__(self) -> str:
        return f"Phrase({self.text!r})"


@cache
def _catalogue(code: str) -> NullTranslations:
    """Compile a language's `.po` file when it is first needed, so that there is no build step."""
    path = FOLDER / f"{code}.po"
    if not path.is_file():
        return NullTranslations()
    return GNUTranslations(BytesIO(_compiled(path)))


def _compiled(path: Path) -> bytes:
    """A `.po` file as a `.mo` file. That is slow to make, so it is kept beside it, as bytecode is."""
    source, kept = path.read_bytes(), path.parent / "__pycache__" / f"{path.stem}.compiled"
    stamp = sha256(source).digest()
    with suppress(OSError):
        saved = kept.read_bytes()
        if saved.startswith(stamp) and saved.endswith(stamp):  # The second shows that it was written whole.
            return saved[len(stamp) : -len(stamp)]
    write_mo(compiled := BytesIO(), read_po(BytesIO(source)))
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(stamp + compiled.getvalue() + stamp)
        draft.replace(kept)
    return compiled.getvalue()
