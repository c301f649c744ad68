"""Each real language's catalogue is whole and well formed, and each game can be played in it on a phone."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from bot.games.contract import LABEL_LIMIT
from engine.registry import GAME_KEYS
from tests.bot.lessons.pupil import LESSONS
from tests.conformance.cases import DEPTH, cases_of
from tests.words.playthrough import Playthrough, desks
from tests.words.proofreader import leftover_english
from tests.words.source_scan import button_labels, sources
from words import catalogue, columns, languages, speaking

CODES = languages()[1:]
_BLANK = re.compile(r"\{[^{}]*\}")
_KEPT = re.compile(
    r"`[^`]*`|[*`{}\n]|~~|\|\||__|(?m:^(?:-# |#+ |- |> ))|https?://[\w./-]*\w|[\U0001f300-\U0001faff]"
)
"""Markdown, line breaks, stray braces, what is typed, links and emoji."""


@cache
def entries_of(name):
    with (catalogue.FOLDER / name).open("rb") as file:
        return {(each.context, _forms(each.id)[0]): each for each in read_po(file) if each.id}


def _forms(text):
    return [text] if isinstance(text, str) else list(text)


@cache
def labels():
    return {label for path in sources() for label in button_labels(path.read_text(encoding="utf-8"))}


def faults_in(english, translations):
    """What is wrong with the forms of one translation. Only the last of several must show its count."""
    blanks = set(_BLANK.findall(" ".join(english)))
    for number, text in enumerate(translations, 1):
        source = english[-1] if number == len(translations) else english[0]
        needed = set(_BLANK.findall(source)) - ({"{count}"} if number < len(translations) else set())
        if not needed <= set(_BLANK.findall(text)) <= blanks | ({"{count}"} if len(english) > 1 else set()):
            yield "its blanks differ"
        if sorted(_KEPT.findall(_BLANK.sub("x", text))) != sorted(_KEPT.findall(_BLANK.sub("x", source))):
            yield "its markdown, links or emoji differ"
        if found := leftover_english(_BLANK.sub(" ", text)):
            yield f"it has English: {found}"


def badly_named_buttons(entries):
    """Each entry that puts a button's name in bold, but not the name that the button has."""
    names = {}
    for context, english in labels():
        names.setdefault(english.rstrip("…"), set()).add(
            _forms(entries[context, english].string)[0].rstrip("…")
        )
    for (_, english), entry in entries.items():
        for bold in re.findall(r"\*\*([^*{]+?)…?\*\*", english):
            if bold in names and not any(f"**{name}" in _forms(entry.string)[0] for name in names[bold]):
                yield f"{entry.string!r} should name {names[bold]}"


def test_the_bot_speaks_six_languages():
    assert set(languages()) >= {"en", "de", "es", "fr", "ja", "pt_BR"}


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_complete_and_keeps_blanks_markdown_and_buttons_names(code):
    entries, faults = entries_of(f"{code}.po"), []
    is_current = entries.keys() == entries_of("messages.pot").keys()
    assert is_current, "Run `python scripts/extract_words.py`."
    with speaking(code):
        for key, entry in entries.items():
            forms = _forms(entry.string)
            if entry.fuzzy or not all(forms):
                faults.append(f"{entry.id!r} is not translated")
                continue
            faults += [f"{entry.string!r}: {fault}" for fault in faults_in(_forms(entry.id), forms)]
            if key in labels() and max(columns(_BLANK.sub("99", each)) for each in forms) > LABEL_LIMIT:
                faults.append(f"{entry.string!r} is too wide for a button")
    faults += badly_named_buttons(entries)
    assert len(labels()) > 80 and not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        (["{name} wins."], ["{Name} gewinnt."], "blanks"),
        (["{count} book", "{count} books"], ["Ein Buch", "Bücher"], "blanks"),
        (["Press **Join**."], ["Drücke **Mitspielen*."], "markdown"),
        (["Use `/play`."], ["Nutze `/spielen`."], "markdown"),
        (["Take the book."], ["Nimm the Buch."], "English"),
    ],
)
def test_each_kind_of_fault_in_a_translation_is_found(english, german, fault):
    with speaking("de"):
        (found,) = faults_in(english, german)
    assert fault in found


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_game_is_played_in_each_language_with_no_english_and_no_limit_broken(key, proofreader):
    """Each language gets other moments of one game. `CONFORMANCE_DEPTH=2` shows it far more."""
    show, fullest = Playthrough(proofreader), cases_of(key)[-1]
    for number, code in enumerate(CODES):
        with speaking(code):
            for case in [fullest] if DEPTH == 1 else cases_of(key)[-3:]:
                some = desks(case)[number::3] if DEPTH == 1 else desks(case)
                show.rules(case)
                show.posts(case)
                show.panels(case, some)
                show.typed_commands(case, some[:DEPTH])
            for lesson in LESSONS:
                if lesson[0] == key:
                    show.lesson(*lesson, failures=DEPTH - 1)
    assert proofreader.lines_drawn and not proofreader.faults, proofreader.faults
