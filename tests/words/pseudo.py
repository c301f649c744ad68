"""A made-up language that shows which words have come through the catalogue.

Each text is accented, a third longer, and set in «brackets», so "Take back" becomes "«Ťàķķé ƀàçķ»".
Plain letters in a message are English that escaped, and a bracket left open is a cut.
"""

import math
import re
from io import BytesIO
from string import ascii_letters

from babel.messages.pofile import read_po, write_po

from words import catalogue

PSEUDO = "be"
"""Babel must know the code. It writes Belarusian lists and durations in Cyrillic, so they are not English."""
TEMPLATE = catalogue.FOLDER / "messages.pot"

_ACCENTS = str.maketrans(ascii_letters, "àбçđéфğħíĵķłмñöпяřšťüвŵжýžÀБÇĐÉФĞĦÍĴĶŁМÑÖПЯŘŠŤÜВŴЖÝŽ")
_NOT_WORDS = r"`[^`]*`|<[^<>\s]+>|https?://\S+|(?<![\w>])/[a-z][a-z-]*"
"""A translator leaves these alone: what is typed, Discord's own tags, links and commands."""
_ZONES = r"\bUTC\b|\b(?:Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific)/\S+"
_KEPT = re.compile(r"(\{[^{}]*\}|" + _NOT_WORDS + ")")
_LINE = re.compile(r"(\s*(?:-# |#+ |- |> |\d+\. )?)(.*?)(\s*)")


def translate(english):
    return "\n".join(map(_translate_line, english.split("\n")))


def _translate_line(line):
    markdown, text, space = _LINE.fullmatch(line).groups()
    parts = _KEPT.split(text)
    letters = sum(c in ascii_letters for c in "".join(parts[::2]))
    if not letters:
        return line
    extra, seen = max(0, math.ceil(len("".join(parts[::2])) / 3) - 2), 0  # The brackets count as two.

    def stretched(found):
        nonlocal seen
        seen += 1
        return found[0] * (1 + seen * extra // letters - (seen - 1) * extra // letters)

    parts[::2] = [re.sub("[A-Za-z]", stretched, part).translate(_ACCENTS) for part in parts[::2]]
    return f"{markdown}«{''.join(parts)}»{space}"


def install(folder):
    """Write the language's `.po` file there, as a translator would from the template, and load it."""
    with TEMPLATE.open("rb") as file:
        messages = read_po(file)
    messages.fuzzy = False
    for message in filter(lambda each: each.id, messages):
        if message.pluralizable:
            message.string = tuple(map(translate, message.id))
        elif (message.context or "").startswith("typed"):
            message.string = ", ".join(map(translate, message.id.split(", ")))
        else:
            message.string = translate(message.id)
    write_po(written := BytesIO(), messages)
    (folder / f"{PSEUDO}.po").write_bytes(written.getvalue())
    use(folder)


def use(folder):
    """Load the language that `install` wrote there, leaving the real catalogues' folder as it was."""
    real, catalogue.FOLDER = catalogue.FOLDER, folder
    try:
        catalogue._catalogue(PSEUDO)
    finally:
        catalogue.FOLDER = real


def english_in(text, names=()):
    """The words in plain letters, but for these names, and for letters that stand alone, as in "T3"."""
    text = re.sub(f"{_ZONES}|{_NOT_WORDS}", " ", text.replace("\\", "").replace("\u200b", ""))
    return [word for word in re.findall("[A-Za-z]{2,}", text) if not any(word in name for name in names)]


def is_cut(text):
    return text.count("«") != text.count("»")
