import asyncio
import pickle
from datetime import date

import pytest
from PIL import Image

import words
from bot.games.fitting import label, small_print
from bot.ui.job import Job, compose
from bot.ui.message import Message
from render.kit.lettering import first_that_fits, write
from render.kit.sprites import SpriteCache
from tests.words.pseudo import PSEUDO, english_in, is_cut, translate
from words import Phrase, cache_by_language, catalogue, speak, speaking, tr, tr_content, tr_context, tr_plural

POLISH = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Language: pl\\n"

msgid "{name} wins"
msgstr "Wygrywa {name}"

msgctxt "a spell"
msgid "Switch"
msgstr "Zamiana"

msgid "{count} book"
msgid_plural "{count} books"
msgstr[0] "{count} księga"
msgstr[1] "{count} księgi"
msgstr[2] "{count} ksiąg"

#, fuzzy
msgid "Resign"
msgstr "Projekt"
"""


@pytest.fixture
def polish(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    with speaking("pl"):
        yield


def winner(name):
    return Message(tr("{name} wins", name=name))


def test_one_po_file_is_all_that_a_language_needs(polish):
    assert tr("{name} wins", name="Ada") == str(Phrase("{name} wins", name="Ada")) == "Wygrywa Ada"
    assert (tr_context("a spell", "Switch"), tr("Switch")) == ("Zamiana", "Switch")
    books = [tr_plural("{count} book", "{count} books", count) for count in (1, 3, 5, -1)]
    assert books == ["1 księga", "3 księgi", "5 ksiąg", "-1 księga"]


def test_what_is_missing_or_unchecked_stays_english(polish):
    assert (tr("Take back"), tr("Resign")) == ("Take back", "Resign")


def test_braces_in_a_name_or_in_a_hosts_content_are_only_text(polish):
    assert tr("{name} wins", name="{name.__class__}") == "Wygrywa {name.__class__}"
    assert tr_content("Port {0}") == str(Phrase.of_content("Port {0}")) == "Port {0}"
    assert tr_content("") == ""


def test_a_job_keeps_its_readers_language_through_pickling(polish):
    job = pickle.loads(pickle.dumps(Job(winner, "Ada")))
    with speaking(words.ENGLISH):
        assert compose(job)[0].message.text == "Wygrywa Ada"
        assert winner("Ada").text == "Ada wins"


async def test_each_task_has_its_own_language(pseudo_folder):
    async def say(code):
        speak(code)
        await asyncio.sleep(0)
        return tr("Take back")

    assert await asyncio.gather(say(PSEUDO), say("en")) == [translate("Take back"), "Take back"]


def test_what_holds_words_is_cached_apart_for_each_language(pseudo_folder):
    sprites = SpriteCache(2**20)
    worded = sprites(lambda: Image.new("L", (len(tr("Take back")), 1)))
    plain, remembered = sprites(lambda: Image.new("L", (1, 1))), cache_by_language(lambda: tr("Take back"))
    english = worded(), plain(), remembered()
    with speaking(PSEUDO):
        assert (worded().width, remembered()) == (12, translate("Take back"))
        assert plain() is english[1]
    assert worded() is english[0] and remembered() == "Take back"


def test_lists_lengths_of_time_and_dates_are_the_languages_own():
    def forms():
        lists = [join("abc") for join in (words.all_of, words.any_of, words.series)]
        return [*lists, words.duration(51 * 3600), words.month_and_year(2026, 12)]

    assert forms() == ["a, b and c", "a, b or c", "a, b, c", "2 days 3 hours", "December 2026"]
    assert words.day_and_month(date(2026, 12, 29)).replace(",", "") == "Tue 29 Dec"
    assert [*map(words.ordinal, (1, 2, 3, 4, 11, 12, 22))] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "12th",
        "22nd",
    ]
    with speaking("de"):
        assert forms() == ["a, b und c", "a, b oder c", "a, b, c", "2 Tage 3 Stunden", "Dezember 2026"]
    with speaking("ja"):
        assert forms() == ["a、b、c", "a、b、またはc", "a、b、c", "2日3時間", "2026年12月"]
        assert words.all_of("ab") == "aとb"


def test_spanish_changes_or_and_and_before_the_same_sound():
    with speaking("es"):
        assert [words.any_of(["Sur", last]) for last in ("Oeste", "Este")] == ["Sur u Oeste", "Sur o Este"]
        assert [words.all_of(["a", last]) for last in ("**Inés**", "hierro")] == [
            "a e **Inés**",
            "a y hierro",
        ]


@pytest.mark.parametrize(
    ("code", "written"),
    [("en", ["4.5", "6", "2.70", "3 May 2026"]), ("de", ["4,5", "6", "2,70", "3. Mai 2026"])],
)
def test_decimals_and_full_dates_are_the_languages_own(code, written):
    with speaking(code):
        decimals = [words.decimal(4.5), words.decimal(6.0), words.decimal(2.7, 2)]
        assert [*decimals, words.full_date(date(2026, 5, 3))] == written


def test_whole_numbers_have_a_real_minus_sign_and_gains_a_plus():
    assert [*map(words.figure, (3, -3, 1055.6, -0.2))] == ["3", "−3", "1056", "0"]
    assert [*map(words.signed, (4, 0, -1))] == ["+4", "+0", "−1"]


def test_an_overlong_label_gives_way_to_a_shorter_whole_one():
    versions = ("North: two green books and a gold one", "North: 3 books", "North")
    assert [label(*versions, limit=limit) for limit in (80, 34, 6, 2)] == [*versions, "North"]
    assert [first_that_fits(versions, 20, width) for width in (900, 200, 60)] == [*versions]


def test_a_quotation_and_its_note_become_one_line_of_small_print_with_no_stray_marks():
    assert small_print("You dive.\n> It rings.\n-# 1 + 2 = 3") == "-# You dive. It rings. 1 + 2 = 3"
    assert small_print("") == ""


def test_the_pseudo_language_is_a_third_longer_and_shows_english_and_cuts():
    text = translate("-# Press **My turn**, {name}, or use `/games`.")
    assert text.startswith("-# «") and "{name}" in text and "`/games`" in text
    assert len(translate("Nothing has changed here")) == 32
    assert english_in(text.format(name="Ада")) == [] and english_in(text.format(name="you")) == ["you"]
    assert is_cut(text[:-3]) and not is_cut(text)


@pytest.mark.parametrize(
    ("line", "how", "fault"),
    [
        ("Round 3", {}, "English in a picture"),
        (translate("Round three"), {"width": 40}, "cut in a picture"),
        (translate("Round three"), {"anchor": "rm"}, "runs off"),
    ],
)
def test_the_proofreader_finds_each_fault_in_a_picture(proofreader, line, how, fault):
    with speaking(PSEUDO):
        write(Image.new("RGB", (400, 60)), (10, 30), line, 20, **how)
    assert fault in proofreader.faults
