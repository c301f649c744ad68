"""What people type is taken in each real language, and in English."""

import re

import pytest

from bot.commands import match_lookup
from bot.games.registry import load_games
from bot.games.seeker import keywords, parsing
from bot.games.seeker.wording import moment_label
from bot.messages import rulebook
from bot.refusal import Refusal
from bot.ui.durations import read_duration, read_quiet_hours
from bot.ui.time_zones import read_zone
from bot.ui.typed import fold, listed, meant
from data.keys import Key
from engine.seeker.actions import Cast
from engine.seeker.content import SPELL_NAMES
from engine.seeker.forecast import moments
from engine.seeker.squares import DIRECTIONS, EAST, NORTH, SOUTH, WEST
from render.seeker.names import compass_letter, direction_name, spell_title
from render.towers.names import spell_name
from tests.bot.games.seeker.evening import ANN
from tests.bot.games.seeker.test_commands import THREE, holding, planned
from tests.bot.games.towers.desks import Turn
from tests.bot.games.towers.test_casting import TRACK
from words import duration, languages, speaking

HOUR, DAY = 3600, 24 * 3600
NIGHT, LATER = (22 * 60, 7 * 60), (22 * 60 + 30, 7 * 60)
READINGS = {
    read_duration: {
        "de": {"2 Tage": 2 * DAY, "1,5 Std": 1.5 * HOUR, "1 Tag und 2 Std.": 26 * HOUR, "10m": 600},
        "es": {"2 días": 2 * DAY, "2 DIAS": 2 * DAY, "1 hora y media": 1.5 * HOUR},
        "fr": {"3 jours": 3 * DAY, "3j": 3 * DAY, "1h30": 1.5 * HOUR, "1 h 30": 1.5 * HOUR},
        "ja": {
            "2日": 2 * DAY,
            "２日間": 2 * DAY,
            "90分": 1.5 * HOUR,
            "1時間半": 1.5 * HOUR,
            "１２ｈ": 12 * HOUR,
        },
        "pt_BR": {"2 dias": 2 * DAY, "1 dia e 2 horas": 26 * HOUR, "1 semana": 7 * DAY},
    },
    read_quiet_hours: {
        "de": {"22 Uhr bis 7 Uhr": NIGHT, "von 22:30 bis 7 Uhr": LATER, "aus": None},
        "es": {"de 22 a 7": NIGHT, "de las 10:30 p. m. a las 7 a. m.": LATER},
        "fr": {"de 22h30 à 7h": LATER, "22 h - 7 h": NIGHT},
        "ja": {
            "22時〜7時": NIGHT,
            "２２ー７": NIGHT,
            "22時30分から7時まで": LATER,
            "午後10時半～午前7時": LATER,
        },
        "pt_BR": {"das 22h às 7h": NIGHT, "22h30-7h": LATER},
    },
    read_zone: {
        "de": {"Köln": "Europe/Berlin", "munchen": "Europe/Berlin", "Cologne": "Europe/Berlin"},
        "es": {"Sevilla": "Europe/Madrid", "Córdoba, España": "Europe/Madrid"},
        "fr": {"Allemagne": "Europe/Berlin", "geneve": "Europe/Zurich"},
        "ja": {
            "大阪": "Asia/Tokyo",
            "ろんどん": "Europe/London",
            "ﾊﾟﾘ": "Europe/Paris",
            "ＵＴＣ＋９": "Etc/GMT-9",
        },
        "pt_BR": {"Brasília": "America/Sao_Paulo", "Alemanha": "Europe/Berlin"},
    },
    parsing.direction_in: {
        "de": {"o": EAST, "e": EAST, "nach Süden": SOUTH, "sud": SOUTH, "so": None},
        "es": {"o": WEST, "al este": EAST, "no": None},
        "fr": {"o": WEST, "w": WEST, "vers l’ouest": WEST, "nord est": None},
        "ja": {"北へ": NORTH, "にし": WEST, "ミナミ": SOUTH, "Ｅ": EAST, "北東": None},
        "pt_BR": {"l": EAST, "o": WEST, "para o leste": EAST},
    },
}


@pytest.fixture(params=languages())
def _each_language(request):
    with speaking(request.param):
        yield


@pytest.mark.parametrize("read", READINGS)
def test_each_language_is_read_as_its_speakers_type_it(read):
    for code, readings in READINGS[read].items():
        with speaking(code):
            assert {typed: read(typed) for typed in readings} == readings


@pytest.mark.parametrize(
    ("read", "code", "typed"),
    [
        (read_duration, "fr", "2 Tage"),
        (read_duration, "ja", "22時"),
        (read_duration, "de", "2 Monate"),
        (read_quiet_hours, "de", "halb 11 bis 7"),
        (read_zone, "ja", "ドン"),
    ],
)
def test_another_language_or_a_part_of_a_word_is_not_guessed_at(read, code, typed):
    with speaking(code), pytest.raises(Refusal):
        read(typed)


def test_folding_drops_accents_and_widths_but_keeps_voicing_marks_and_hangul():
    assert fold(" Ａ８\u3000SÜDEN Straße ﾊﾞﾘ パリ 한글") == "a8 suden strasse ばり ぱり 한글"
    assert match_lookup.number("＃１２") == 12
    assert meant("田中", {1: ["田中太郎"], 2: ["中田"]}) == [1]


@pytest.mark.usefixtures("_each_language")
class TestInEachLanguage:
    def test_the_examples_in_a_refusal_work(self):
        for read in (read_duration, read_quiet_hours, parsing.read_timing):
            with pytest.raises(Refusal) as refused:
                read("?")
            examples = re.findall("`(.+?)`", str(refused.value))
            assert examples and len(set(map(read, examples))) == len(examples)

    def test_what_is_shown_is_read_back(self):
        for seconds in (120, HOUR, 26.5 * HOUR, 3 * DAY + 60):
            assert read_duration(duration(seconds)) == seconds
        for way in DIRECTIONS:
            names = direction_name(way), compass_letter(way), keywords.DIRECTION_WORDS[way]
            names += tuple(listed(keywords.OTHER_DIRECTION_WORDS[way]))
            assert set(map(parsing.direction_in, names)) == {way}
        for timing, names in keywords.TIMINGS.items():
            assert set(map(parsing.read_timing, listed(names))) == {timing}
        for timed in moments(Cast("hex")):
            assert parsing.read_timing(moment_label(timed)) == ("after" if timed.after else "before")

    def test_a_seeker_spell_is_cast_by_its_name_and_its_targets_label(self):
        evening = holding(*SPELL_NAMES)
        player = evening.presenter._player(evening.desk(ANN))
        assert [parsing.read_spell(player, spell_title(spell)) for spell in SPELL_NAMES] == list(SPELL_NAMES)
        for cast in (Cast("blink", 1, player.board.parse("C4")), Cast("veer", 0, direction=WEST)):
            evening = holding(cast.spell, wizards=THREE, stacks=[["red"], [], []])
            label = player.aim_labels(cast)[0].replace("C4", "Ｃ４")
            evening.cast(ANN, f"{spell_title(cast.spell)} {label}")
            assert planned(evening) == [cast]

    def test_each_towers_spell_is_cast_by_its_name_and_the_example_in_its_refusal(self):
        turn = Turn(TRACK, potions=2)
        desk = turn.desk()
        for spell in turn.presenter.game.rules.costs:
            typed = {"spell": spell_name(spell)}
            with pytest.raises(Refusal) as refused:
                turn.presenter.command(desk, "cast", typed | {"target": "?"})
            examples = re.findall("`(.+?)`", str(refused.value))
            casts = {
                turn.presenter.command(desk, "cast", typed | {"target": each}).actions[0] for each in examples
            }
            assert len(casts) == len(examples) > 0

    def test_a_topic_is_found_by_a_spells_name(self):
        game = load_games().current("seeker", {})
        assert spell_title("rebound") in rulebook.topic(game, Key(0), spell_title("rebound").upper()).text
