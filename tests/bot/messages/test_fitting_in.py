"""Labels and footers keep within their limits by saying less, and are never cut mid-word."""

import pytest

from bot.commands.play import suggest_duration
from bot.games.contract import LABEL_LIMIT
from bot.host.match_view import MatchView
from bot.messages import panels, wording
from bot.ui.durations import read_duration
from bot.ui.message import FOOTER_LIMIT
from data.match_model import Match, Seat
from data.name_codes import ERASED
from data.places import Place
from tests.words.pseudo import PSEUDO, english_in, is_cut
from words import ENGLISH, speaking

SNOWFLAKE = 10**18
NOW = 1_800_000_000.0
NAMES = [letter * 32 for letter in "АБВГДЖ"]


def table(names, on_holiday=False):
    """A live match that waits for everyone."""
    seats = [
        Seat(name=name, user_id=seat + 1, holiday_until=NOW if on_holiday else None)
        for seat, name in enumerate(names)
    ]
    match = Match(
        id=1234, guild_id=SNOWFLAKE, game="seeker", options={}, time_limit=3600, creator_id=1, seats=seats
    )
    match.status, match.content, match.deadline = "live", "digest", NOW
    match.waiting = list(range(len(seats)))
    return MatchView(match, Place(match.id, SNOWFLAKE), {}, NOW, 0.0, None)


@pytest.mark.parametrize("language", [ENGLISH, PSEUDO])
@pytest.mark.parametrize("on_holiday", [False, True])
@pytest.mark.parametrize("names", [NAMES[:2], NAMES[:4], NAMES, [name[:2] + "_" * 30 for name in NAMES]])
def test_a_footer_fits_however_many_long_names_are_awaited(pseudo_folder, language, on_holiday, names):
    view = table(names, on_holiday)
    with speaking(language):
        for footer in (wording.status_line(view), panels.footer(view, 0)):
            assert len(footer) < FOOTER_LIMIT and not is_cut(footer)
            assert f"<t:{NOW:.0f}:R>" in footer and ("🏖️" in footer) == on_holiday


def test_a_footer_names_who_is_on_holiday_while_it_has_room():
    assert wording.status_line(table(NAMES[:2], on_holiday=True)).count("is away until") == 2
    crowded = wording.status_line(table(NAMES, on_holiday=True))
    assert crowded.endswith("someone is on holiday") and all(name in crowded for name in NAMES)


def test_a_matchs_label_shortens_its_players_names_and_never_its_title():
    match = table(NAMES).match
    assert wording.title_and_rivals(match, 1, LABEL_LIMIT) == "Seeker of Spells #1234 · ББББББББ…"
    assert wording.title_and_rivals(match, 1, 20) == "Seeker of Spells #1234"


def test_our_own_words_for_a_player_are_shown_whole_or_left_out():
    view = table(["Ada", "Bo", ERASED, NAMES[0]])
    assert wording.rivals(view.match, 1, 12) == "Bo, …"
    assert wording.rivals(view.match, 1, 24) == "Bo, A former player, АА…"
    assert wording.short_names(view.match, view.place, 4) == ["Ada", "Bo", "A former player", "ААА…"]
    del view.match.seats[1]
    assert wording.title_and_rivals(view.match, 1, LABEL_LIMIT) == wording.title(view.match)


async def test_a_suggested_time_is_shown_in_the_readers_language_and_can_be_read_back(pseudo_folder):
    with speaking(PSEUDO):
        choices = await suggest_duration(None, "")
    assert not any(english_in(choice.name) for choice in choices)
    assert [read_duration(choice.value) for choice in choices[:2]] == [24 * 3600, 120]
