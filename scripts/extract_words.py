"""Writes `words/locales/messages.pot`: every text that a translator must translate.

It also brings each language's `.po` file into line, where a new text is empty and a changed one fuzzy.
Run it after changing any words. To start a language, give its code: `python scripts/extract_words.py it`.
"""

import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from engine.registry import game_class  # noqa: E402
from words.catalogue import CONTENT, FOLDER  # noqa: E402

TEMPLATE = FOLDER / "messages.pot"
CALLS = {
    "tr": (1,),
    "tr_plural": (1, 2),
    "tr_context": ((1, "c"), 2),
    "Phrase": (1,),
    "in_context": ((1, "c"), 2),
    "described": (1,),
}
"""The functions whose arguments are words, and which arguments, as Babel's `keywords`."""
WORDS_IN_CONTENT = {
    "name": "A name.",
    "ports.name": "A port's name, on a sea chart and on buttons. Keep it short.",
    "crew.name": "A crew member's name. Keep it short, for buttons.",
    "legends.name": "A crew member's name, which a quest's story may use too.",
    "flavour": "A joke on the card of {name}.",
    "place": "Where the quest “{title}” is set.",
    "title": "A quest's title.",
    "story": "The story of the quest “{title}”.",
    "label": "A choice in the quest “{title}”. Keep it short, for a button.",
    "short": "The choice “{label}” in at most 24 characters, for a button that also ends the turn.",
    "text": "An ending of the quest “{title}”, after the choice “{label}”.",
}
WORDS_IN_LESSONS = {
    "farewell": "Said after a game's last lesson.",
    "title": "A lesson's title.",
    "idea": "What the lesson “{title}” teaches.",
    "task": "What to do in the lesson “{title}”.",
    "hint": "The hint in the lesson “{title}”.",
    "praise": "Said on passing the lesson “{title}”.",
    "say": "Said after a mistake in the lesson “{title}”.",
}
"""The TOML keys whose values are shown to players, each with a note for the translator.

"ports.name" is the note for `name` in one kind of table. A note's blanks are keys of the text's own table,
or of one around it.
"""
HEADER = """\
# Keep each {blank}, emoji and line break, and the markdown. Blanks may change places.
# Text in `backticks` is typed in English, so leave it as it is.
# Words in **bold** often name a button. Translate them as you do that button's own entry.
# The gender of a player, or of whatever else fills a blank, is not known.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def source_files() -> list[Path]:
    return sorted(path for package in ("bot", "render", "words") for path in (ROOT / package).rglob("*.py"))


def template() -> bytes:
    catalogue = Catalog()
    for path in source_files():
        with redirect_stderr(StringIO()):  # Babel warns of a blank filled by an f-string, which is harmless.
            found = extract_from_file("python", path, CALLS, ("Translators:",), strip_comment_tags=True)
        for _, text, comments, context in found:
            catalogue.add(text, locations=[_where(path)], auto_comments=comments, context=context)
    for path, text, note in _written_as_data():
        catalogue.add(text, locations=[_where(path)], auto_comments=[note], context=CONTENT)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "90% of" for a blank.
    write_po(written := BytesIO(), catalogue, width=0, omit_header=True, include_lineno=False)
    return HEADER.encode() + written.getvalue()


def brought_into_line(code: str, template: bytes) -> bytes:
    """A language's `.po` file with the template's entries, its own translations and its opening comment."""
    path = FOLDER / f"{code}.po"
    entries = read_po(BytesIO(path.read_bytes() if path.exists() else HEADER.encode()), code)
    entries.update(read_po(BytesIO(template)))
    for entry in entries:
        entry.flags.discard("python-format")
    fields = (
        "Content-Type: text/plain; charset=utf-8",
        f"Language: {code}",
        f"Plural-Forms: {entries.plural_forms}",
    )
    header = [entries.header_comment, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields), "", ""]
    write_po(
        written := BytesIO(), entries, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    return "\n".join(header).encode() + written.getvalue()


def _written_as_data() -> Iterator[tuple[Path, str, str]]:
    """Each text that is not in a call, with its file and a note for the translator."""
    for folder, notes in (("content", WORDS_IN_CONTENT), ("lessons", WORDS_IN_LESSONS)):
        for path in sorted((ROOT / "data" / folder).rglob("*.toml")):
            for text, note in _values(tomllib.loads(path.read_text(encoding="utf-8")), notes, "", {}):
                yield path, text, note
    for path in sorted(ROOT.glob("engine/*/game.py")):
        game = game_class(path.parent.name)
        yield path, game.title, "A game's title."
        for option in game.option_specs:
            yield (
                path,
                option.name,
                f"An option of {game.title}, as in “{option.name}: {option.choices[-1]}”.",
            )
            yield path, option.help, f"Describes the option “{option.name}”. At most 100 characters."
            for choice in option.choices:
                yield path, choice, f"A choice for the option “{option.name}” of {game.title}."


def _values(
    table: object, notes: dict[str, str], name: str, around: dict[str, object]
) -> Iterator[tuple[str, str]]:
    """The text under any key that has a note, at any depth, with that note filled in."""
    if isinstance(table, list):
        for item in table:
            yield from _values(item, notes, name, around)
    elif isinstance(table, dict):
        known = defaultdict(str, around | table)
        for key, value in table.items():
            if key in notes and isinstance(value, str):
                yield value, notes.get(f"{name}.{key}", notes[key]).format_map(known)
            else:
                yield from _values(value, notes, key, known)


def _where(path: Path) -> tuple[str, int]:
    return path.relative_to(ROOT).as_posix(), 0


if __name__ == "__main__":
    TEMPLATE.write_bytes(extracted := template())
    for each in {path.stem for path in FOLDER.glob("*.po")} | set(sys.argv[1:]):
        (FOLDER / f"{each}.po").write_bytes(brought_into_line(each, extracted))
