"""The template lists every text, and no text for a Discord user bypasses it."""

import runpy

import pytest
from babel.messages.pofile import read_po

from tests.words.pseudo import TEMPLATE
from tests.words.source_scan import ROOT, entries, faults, report, sources
from words.catalogue import CONTENT


def test_the_template_is_up_to_date():
    template = runpy.run_path(str(ROOT / "scripts" / "extract_words.py"))["template"]()
    is_current = template.splitlines() == TEMPLATE.read_bytes().splitlines()
    assert is_current, "Run `python scripts/extract_words.py`."


def test_the_extractor_misses_no_call():
    with TEMPLATE.open("rb") as file:
        listed = read_po(file)
    called = [(path, *entry) for path in sources() for entry in entries(path.read_text(encoding="utf-8"))]
    assert len(called) > 2000
    assert [(path, line) for path, line, context, text in called if not listed.get(text, context)] == []


def test_text_from_data_tells_a_translator_what_it_is():
    with TEMPLATE.open("rb") as file:
        notes = {each.id: " ".join(each.auto_comments) for each in read_po(file) if each.context == CONTENT}
    assert all(notes.values()) and not any("“”" in note for note in notes.values())
    assert notes["Here"].startswith("A port's name")
    assert "“Open Wide”" in notes["Wrong tooth."]


def test_all_words_go_through_the_catalogue_whole_and_with_their_blanks():
    assert len(sources()) > 200
    assert not (found := report(sources())), "\n".join(found)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('Button("Resign", "resign")', "outside the catalogue"),
        ('f"{name} wins"', "outside the catalogue"),
        ('tr("{name} wins.", name="The computer")', "outside the catalogue"),
        ('tr(f"{name} wins.")', "must be a literal"),
        ("""f"- {tr('Resign')}" """, "inside an f-string"),
        ('tr("{} wins.")', "plain name"),
        ('tr("{name} wins.", who=name)', "blanks and arguments differ"),
        ('tr(", and wins")', "a piece of a sentence"),
    ],
)
def test_the_scan_finds_each_kind_of_fault(source, fault):
    ((_, found),) = faults(source)
    assert fault in found
