"""What is typed is matched exactly, then as whole words, and never guessed at."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.games.seeker.parsing import direction_in, read_timing
from bot.refusal import Refusal
from bot.ui.durations import read_duration, read_quiet_hours
from bot.ui.place_names import BIG_CITIES, NAMESAKES
from bot.ui.time_zones import read_zone, suggest_zones, zone_label
from bot.ui.typed import meant
from tests.bot.harness import menus, open_club, text
from words import speaking

ZONES = {
    "MST": "America/Denver",
    "São Paulo": "America/Sao_Paulo",
    "CET": "Europe/Paris",
    "utc+2": "Etc/GMT-2",
    "GMT -5": "Etc/GMT+5",
    "UTC+5:30": "Asia/Kolkata",
    "Mumbai": "Asia/Kolkata",
    "Calcutta": "Asia/Calcutta",
    "japan": "Asia/Tokyo",
    "new york": "America/New_York",
    "Paris": "Europe/Paris",
    "europe/amsterdam": "Europe/Amsterdam",
    "UTC": "UTC",
    "UTC+9:30": "Australia/Darwin",
    "+0545": "Asia/Kathmandu",
    "GMT+6.5": "Asia/Yangon",
    "UAE": "Asia/Dubai",
    "Germany": "Europe/Berlin",
    "Argentina": "America/Argentina/Buenos_Aires",
    "Seattle": "America/Los_Angeles",
    "Cook Islands": "Pacific/Rarotonga",
    "Trinidad and Tobago": "America/Port_of_Spain",
    "Turkey": "Europe/Istanbul",
    "Central European Time": "Europe/Paris",
    "portland maine": "America/New_York",
    "Birmingham, UK": "Europe/London",
}


@pytest.mark.parametrize("typed", ZONES)
def test_a_time_zone_is_known_by_city_country_abbreviation_or_offset(typed):
    assert read_zone(typed) == ZONES[typed] == suggest_zones(typed)[0]


@pytest.mark.parametrize(
    "typed", ["ster", "Amsterd", "IST", "", "utc+99", "utc+4:90", "utc+7:30", "Paris, USA", "../etc/passwd"]
)
def test_any_other_time_zone_is_a_question(typed):
    with pytest.raises(Refusal):
        read_zone(typed)


def offered(typed):
    """The zones of the answers in the question that is asked."""
    with pytest.raises(Refusal, match="Which time zone") as asked:
        read_zone(typed)
    return [read_zone(answer) for answer in re.findall("`(.+?)`", str(asked.value))]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Portland", ["Los_Angeles", "New_York"]),
        ("San José", ["Los_Angeles", "Costa_Rica"]),
        ("Saint Petersburg", ["Moscow", "New_York"]),
        ("Córdoba", ["Cordoba", "Madrid"]),
        *(
            (usa, ["New_York", "Chicago", "Denver", "Los_Angeles"])
            for usa in ("USA", "the U.S.", "United States")
        ),
        ("Brazil", ["Sao_Paulo", "Manaus"]),
        ("Canada", ["Toronto", "Vancouver"]),
        ("Russia", ["Moscow"]),
        ("UTC+10:30", ["Adelaide", "Lord_Howe"]),
    ],
)
def test_a_name_in_several_zones_gets_a_short_list_with_the_likeliest_first(typed, first):
    zones = offered(typed)
    assert [zone.rpartition("/")[2] for zone in zones[: len(first)]] == first
    assert len(zones) <= 7 and suggest_zones(typed)[: len(zones)] == zones


@pytest.mark.parametrize(
    ("code", "typed", "zone"),
    [
        ("de", "Deutschland", "Europe/Berlin"),
        ("de", "Wien", "Europe/Vienna"),
        ("de", "MEZ", "Europe/Paris"),
        ("es", "Nueva York", "America/New_York"),
        ("fr", "Royaume-Uni", "Europe/London"),
        ("ja", "東京", "Asia/Tokyo"),
        ("pt_BR", "Lisboa", "Europe/Lisbon"),
    ],
)
def test_a_place_is_known_in_the_readers_language_as_well_as_in_english(code, typed, zone):
    with speaking(code):
        assert read_zone(typed) == zone == suggest_zones(typed)[0]
        assert all(read_zone(each) == ZONES[each] for each in ("Germany", "new york", "MST", "Mumbai"))
    with pytest.raises(Refusal):
        read_zone(typed)


def test_every_big_city_names_its_zone():
    for zone, cities in BIG_CITIES.items():
        assert {read_zone(city) for city in str(cities).split(", ")} == {zone}


def test_every_answer_for_a_city_with_namesakes_is_taken():
    for city, regions in NAMESAKES.items():
        assert (offered(city) if len(regions) > 1 else [read_zone(city)]) == list(regions.values())


@pytest.mark.parametrize("minutes", [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 765, 825])
def test_an_offset_with_minutes_is_kept_all_year_or_its_summer_time_is_shown(minutes):
    typed = f"UTC{'−' if minutes < 0 else '+'}{abs(minutes) // 60}:{abs(minutes) % 60}"
    zone = read_zone(typed)
    kept = {datetime(2027, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7)}
    assert timedelta(minutes=minutes) in kept and typed in zone_label(zone)
    assert (len(kept) > 1) == ("in summer" in zone_label(zone)) == (minutes in (-210, -150, 765, 825))


def test_every_zone_that_is_suggested_is_read_back_by_its_value_and_its_label():
    zones = [*suggest_zones(""), "Etc/GMT-2", "Etc/GMT+11"]
    assert len(zones) > 400 and "Europe/Amsterdam" in suggest_zones("amst")
    assert all(read_zone(zone) == read_zone(zone_label(zone)) == zone for zone in zones)


def test_times_as_much_of_europe_writes_them():
    assert read_duration("1h30") == 5400
    assert read_quiet_hours("22h-7h") == (22 * 60, 7 * 60)
    assert read_quiet_hours("22h30 - 7h") == (22 * 60 + 30, 7 * 60)


@pytest.mark.parametrize(
    ("code", "typed", "hours"),
    [
        ("en", "11 at night to 7 in the morning", (23, 7)),
        ("de", "von 11 Uhr abends bis 6 Uhr morgens", (23, 6)),
        ("de", "von 23 Uhr abends bis 2 Uhr nachts", (23, 2)),
        ("es", "de 10 de la noche a 7", (22, 7)),
        ("fr", "de 10h du soir à 7h du matin", (22, 7)),
        ("ja", "夜11時から朝7時まで", (23, 7)),
        ("ja", "夜12時から朝7時", (0, 7)),
        ("pt_BR", "das 10 da noite às 7 da manhã", (22, 7)),
    ],
)
def test_quiet_hours_are_read_with_the_parts_of_the_day(code, typed, hours):
    with speaking(code):
        assert read_quiet_hours(typed) == (hours[0] * 60, hours[1] * 60)


def test_an_exact_name_beats_whole_words_and_part_of_a_word_is_nothing():
    seasons = {1: ["Spring"], 2: ["Spring Cup"], 3: ["Winter Cup"], 4: ["🏆"]}
    found = [meant(typed, seasons) for typed in ("spring", "cup", "WINTER", "ring", "🏆", "!")]
    assert found == [[1], [2, 3], [3], [], [4], []]


def test_an_everyday_word_is_no_direction_and_no_moment():
    assert [direction_in(typed) for typed in ("no", "so", "we", "n", "Sou")] == [None, None, None, 0, 2]
    for typed in ("army", "nowhere", "before or after"):
        with pytest.raises(Refusal):
            read_timing(typed)


async def test_a_topic_or_a_season_that_could_be_several_is_asked_about(tmp_path):
    async with open_club(tmp_path / "test.db") as club:
        admin = club.admin()
        assert "say nothing of" in text(await admin.slash("rules", game="seeker", topic="orta"))
        asked = await admin.slash("rules", game="horizon", topic="crew to")
        assert "Which do you mean?" in text(asked) and len(menus(asked)[0]["options"]) > 1
        for name in ("Spring", "Spring Cup", "Winter Cup"):
            await admin.slash("admin season", name=name)
        assert "**Spring** (ended)" in text(await admin.slash("leaderboard", season="spring"))
        assert "Which season" in text(await admin.slash("leaderboard", season="cup"))
