"""Writes `words/locales/messages.pot`: every text that a translator must translate.

Run it after changing any words. The tests fail while the template is out of date.
"""

import sys
import tomllib
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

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
WORDS_IN_CONTENT = {"name", "flavour", "place", "title", "story", "label", "text"}
WORDS_IN_LESSONS = {"farewell", "title", "idea", "task", "hint", "praise", "say"}
"""These two sets are the TOML keys whose values are shown to players."""


def source_files() -> list[Path]:
    return sorted(path for package in ("bot", "render", "words") for path in (ROOT / package).rglob("*.py"))


def template() -> bytes:
    catalogue = Catalog()
    for path in source_files():
        with redirect_stderr(StringIO()):  # Babel warns of a blank filled by an f-string, which is harmless.
            found = extract_from_file("python", path, CALLS, ("Translators:",), strip_comment_tags=True)
        for _, text, comments, context in found:
            catalogue.add(text, locations=[_where(path)], auto_comments=comments, context=context)
    for path, text in _written_as_data():
        catalogue.add(text, locations=[_where(path)], context=CONTENT)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "90% of" for a blank.
    write_po(written := BytesIO(), catalogue, width=0, omit_header=True, include_lineno=False)
    return b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n' + written.getvalue()


def _written_as_data() -> Iterator[tuple[Path, str]]:
    for folder, keys in (("content", WORDS_IN_CONTENT), ("lessons", WORDS_IN_LESSONS)):
        for path in sorted((ROOT / "data" / folder).rglob("*.toml")):
            for text in _values(tomllib.loads(path.read_text(encoding="utf-8")), keys):
                yield path, text
    for path in sorted(ROOT.glob("engine/*/game.py")):
        game = game_class(path.parent.name)
        yield path, game.title
        for option in game.option_specs:
            for text in (option.name, option.help, *option.choices):
                yield path, text


def _values(table: object, keys: set[str]) -> Iterator[str]:
    """The text under any of those keys, at any depth."""
    if isinstance(table, list):
        for item in table:
            yield from _values(item, keys)
    elif isinstance(table, dict):
        for key, value in table.items():
            yield from [value] if key in keys and isinstance(value, str) else _values(value, keys)


def _where(path: Path) -> tuple[str, int]:
    return path.relative_to(ROOT).as_posix(), 0


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
